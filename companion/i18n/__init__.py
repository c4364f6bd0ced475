"""Sentences in Polish and English.

Each file in `texts/` holds one area, with both languages side by side so that neither is forgotten.
`{name}` inserts a fact, and `{count|karta|karty|kart}` picks the plural form for one.
"""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any, Literal

from companion.engine.errors import RefusalError
from companion.engine.faults import Fault
from companion.engine.model import Event, Json, Text

Language = Literal["en", "pl"]
LANGUAGES: tuple[Language, ...] = ("pl", "en")

_SLOT = re.compile(r"\{(\w+)((?:\|[^|{}]*)*)\}")


@cache
def texts() -> dict[str, dict[str, str]]:
    """Every text by its `section.name` key."""
    found: dict[str, dict[str, str]] = {}
    for file in sorted((Path(__file__).parent / "texts").glob("*.toml")):
        for section, entries in tomllib.loads(file.read_text("utf-8")).items():
            found |= {f"{section}.{name}": entry for name, entry in entries.items()}
    return found


def plural_form(language: Language, count: int) -> int:
    count = abs(count)
    if count == 1:
        return 0
    if language == "en" or (count % 10 in (2, 3, 4) and count % 100 not in (12, 13, 14)):
        return 1
    return 2


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def language_of(locale: str | None) -> Language:
    return "pl" if (locale or "").lower().startswith("pl") else "en"


class Words:
    """Call it with a key and facts to get the sentence."""

    def __init__(self, language: Language) -> None:
        self.language = language

    def __call__(self, key: str, /, **facts: Any) -> str:
        def fill(slot: re.Match[str]) -> str:
            fact, forms = facts[slot[1]], slot[2].split("|")[1:]
            return forms[plural_form(self.language, fact)] if forms else self.of(fact)

        return _SLOT.sub(fill, texts()[key][self.language])

    def has(self, key: str) -> bool:
        return key in texts()

    def of(self, fact: Any) -> str:
        """A fact as words: data that comes in both languages is read in this one."""
        if isinstance(fact, Text):
            return fact.pl if self.language == "pl" else fact.en
        if isinstance(fact, Fault):
            return ": ".join(filter(None, [fact.key, self(f"fault.{fact.reason}", **fact.facts)]))
        if isinstance(fact, dict):
            return str(fact[self.language])
        if isinstance(fact, list | tuple):
            return ("; " if fact and isinstance(fact[0], Fault) else ", ").join(map(self.of, fact))
        return str(fact)

    def event(self, section: str, event: Event, facts: Json) -> str:
        """`<kind>`, or `<kind>_<fact>` where a fact that holds has a wording of its own."""
        plain = f"{section}.{event['kind']}"
        return self(
            next((f"{plain}_{fact}" for fact in event if event[fact] and self.has(f"{plain}_{fact}")), plain),
            **facts,
        )

    def refusal(self, error: RefusalError) -> str:
        return self(f"error.{error.reason}", **error.facts)


@cache
def words(language: Language) -> Words:
    return Words(language)
