from typing import Any

from pydantic import ValidationError


class RefusalError(Exception):
    """Something a player asked for cannot be done, and nothing has changed.

    `reason` is a key under `error.` in the texts, and `facts` fill that sentence.
    """

    def __init__(self, reason: str, /, **facts: Any) -> None:
        super().__init__(reason, facts)
        self.reason = reason
        self.facts = facts


def faults(error: ValidationError, most: int = 3) -> str:
    """The first few faults as `field: cause`, without pydantic's boilerplate."""
    found = []
    for fault in error.errors(include_url=False)[:most]:
        where = ".".join(str(part) for part in fault["loc"])
        cause = fault["msg"].removeprefix("Value error, ")
        found.append(f"{where}: {cause}" if where else cause)
    return "; ".join(found)
