"""Join codes, and the brake on guessing them."""

import math
import secrets
import time
from collections.abc import Callable

from companion.engine.errors import RefusalError

LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that look alike
LENGTH = 6

FREE_GUESSES = 3
LONGEST_WAIT = 60
MEMORY = 600
"""Seconds for which a wrong guess counts against its address."""
MOST_A_MINUTE = 20
"""Wrong guesses from all addresses together."""


def new_code() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(LENGTH))


def is_code(value: object) -> bool:
    return isinstance(value, str) and len(value) == LENGTH and set(value) <= set(LETTERS)


class Lock:
    """One code. A guess that comes too soon is refused unread, so nothing sleeps and haste gains nothing."""

    def __init__(self, code: str, clock: Callable[[], float] = time.monotonic) -> None:
        self.code = code
        self._clock = clock
        self._wrong: list[tuple[float, str]] = []
        self._known: set[str] = set()

    def check(self, typed: str, address: str) -> None:
        guess = "".join(filter(str.isalnum, typed)).upper()
        if not guess:
            raise RefusalError("code_missing")
        now = self._clock()
        self._wrong = [(at, who) for at, who in self._wrong if now - at < MEMORY]
        if (wait := self._next_guess_at(address, now) - now) > 0:
            raise RefusalError("code_wait", seconds=math.ceil(wait))
        if not secrets.compare_digest(guess.encode(), self.code.encode()):
            self._wrong.append((now, address))
            raise RefusalError("code_wrong")
        self._known.add(address)

    def _next_guess_at(self, address: str, now: float) -> float:
        times = [now]
        own = [at for at, who in self._wrong if who == address]
        if len(own) >= FREE_GUESSES:
            times.append(own[-1] + min(LONGEST_WAIT, 5 * 2 ** (len(own) - FREE_GUESSES)))
        # A phone that has given the code before is not shut out by the guesses of strangers.
        if len(self._wrong) >= MOST_A_MINUTE and address not in self._known:
            times.append(self._wrong[-MOST_A_MINUTE][0] + 60)
        return max(times)
