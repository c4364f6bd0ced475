from typing import Any


class RefusalError(Exception):
    """Something a player asked for cannot be done, and nothing has changed.

    `reason` is a key under `error.` in the texts, and `facts` fill that sentence.
    """

    def __init__(self, reason: str, /, **facts: Any) -> None:
        super().__init__(reason, facts)
        self.reason = reason
        self.facts = facts
