"""What is wrong in a command or a file, as data that can be worded in either language."""

from collections.abc import Callable, Iterable
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

Location = tuple[int | str, ...]

MOST_TOLD = 3
_LONGEST_QUOTE = 50

_REASONS = {
    "missing": "missing",
    "extra_forbidden": "unknown_key",
    "union_tag_not_found": "no_kind",
    "string_pattern_mismatch": "pattern",
    "string_too_short": "empty",
    "string_too_long": "too_long",
    "too_short": "too_few",
    "too_long": "too_many",
    "greater_than_equal": "too_small",
    "less_than_equal": "too_large",
    "string_type": "not_text",
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "not_a_number"),
    **dict.fromkeys(("bool_type", "bool_parsing"), "not_a_flag"),
    **dict.fromkeys(("tuple_type", "list_type"), "not_a_list"),
    **dict.fromkeys(("dict_type", "model_type", "model_attributes_type"), "not_a_table"),
}


class Fault:
    """`reason` is a key under `fault.` in the texts. Raise it from a validator inside a `FaultsError`."""

    def __init__(self, reason: str, key: str = "", /, **facts: Any) -> None:
        self.reason = reason
        self.key = key
        self.facts = facts

    def __repr__(self) -> str:
        return f"Fault({self.reason!r}, {self.key!r}, {self.facts})"

    def under(self, key: str) -> "Fault":
        return Fault(self.reason, ".".join(filter(None, (key, self.key))), **self.facts)


class FaultsError(ValueError):
    def __init__(self, *found: Fault) -> None:
        super().__init__(*found)
        self.found = found


def quoted(written: object) -> str:
    """A file's own words, made fit for one line of a message."""
    plain = "".join(sign if sign.isprintable() else " " for sign in str(written)[: _LONGEST_QUOTE + 1])
    return plain if len(plain) <= _LONGEST_QUOTE else plain[:-1] + "…"


def _dotted(location: Location) -> str:
    return ".".join(map(quoted, location))


def faults_in(error: ValidationError, key_at: Callable[[Location], str] = _dotted) -> list[Fault]:
    """The first few, without pydantic's boilerplate."""
    listed = error.errors(include_url=False)
    # Pydantic counts a list as too short when its only entry is faulty.
    inside = {one["loc"][:depth] for one in listed for depth in range(len(one["loc"]))}
    own = [one for one in listed if not (one["type"] == "too_short" and one["loc"] in inside)]
    return [fault.under(key_at(one["loc"])) for one in own[:MOST_TOLD] for fault in _read(one)][:MOST_TOLD]


def _read(details: ErrorDetails) -> Iterable[Fault]:
    kind, context = details["type"], details.get("ctx", {})
    if isinstance(raised := context.get("error"), FaultsError):
        return raised.found
    if kind in ("literal_error", "union_tag_invalid"):
        allowed = str(context.get("expected") or context["expected_tags"]).replace(" or ", ", ")
        named = quoted(context.get("tag", details["input"]))
        return [Fault("not_one_of", named=named, allowed=allowed.replace("'", ""))]
    if kind in _REASONS:
        return [Fault(_REASONS[kind], **context)]
    return [Fault("other", cause=details["msg"])]
