"""How one command is carried out: mechanics handle it, and hear each other's events."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from companion.engine.errors import RefusalError
from companion.engine.faults import faults_in
from companion.engine.model import Event, Json, Model

S = TypeVar("S", bound=Model)
P = TypeVar("P", bound="Play[Any]")
C = TypeVar("C", bound=Model)

MOST_EVENTS = 2000
DEEPEST_CHAIN = 40
"""Per command. Far above real play, but an edited deck or mission can loop."""

LARGEST_NUMBER = 2**31 - 1
"""In any field of a command. An index in the browser's Python can be no larger."""

VIEW_KEY = object()
"""Marks a number that the view uses as a key, and that may therefore come back as text."""

_LIMITS = {
    "less_than_equal": "above_limit",
    "greater_than_equal": "below_limit",
    "string_too_long": "text_too_long",
}


class Mechanic(Generic[P]):
    """One rule of a game: the commands it handles and the events it reacts to."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.commands: dict[str, tuple[type[Model], Callable[[P, Any], None]]] = {}
        self.listeners: dict[str, list[Callable[[P, Event], None]]] = {}

    def command(self, do: str, fields: type[C]) -> Callable[[Callable[[P, C], None]], Callable[[P, C], None]]:
        def register(handler: Callable[[P, C], None]) -> Callable[[P, C], None]:
            self.commands[do] = (fields, handler)
            return handler

        return register

    def on(self, *kinds: str) -> Callable[[Callable[[P, Event], None]], Callable[[P, Event], None]]:
        def register(listener: Callable[[P, Event], None]) -> Callable[[P, Event], None]:
            for kind in kinds:
                self.listeners.setdefault(kind, []).append(listener)
            return listener

        return register


class Play(Generic[S]):
    """One command in progress. States are replaced, never changed, so a refusal leaves no trace."""

    def __init__(self, state: S, mechanics: Iterable[Mechanic[Any]]) -> None:
        self.state = state
        self.mechanics = tuple(mechanics)
        self.events: list[Event] = []
        self._depth = 0

    def set(self, **changes: Any) -> None:
        self.state = self.state.but(**changes)

    def emit(self, kind: str, /, **facts: Any) -> Event:
        """Record what happened. Listeners run at once, in the order of the mechanics."""
        event = {"kind": kind, **facts}
        self.events.append(event)
        self._tell(event)
        return event

    def signal(self, kind: str) -> None:
        """A moment that mechanics may react to, but that is no news to the players."""
        self._tell({"kind": kind})

    def _tell(self, event: Event) -> None:
        if len(self.events) > MOST_EVENTS or self._depth > DEEPEST_CHAIN:
            raise RefusalError("endless")
        self._depth += 1
        for mechanic in self.mechanics:
            for listener in mechanic.listeners.get(event["kind"], ()):
                listener(self, event)
        self._depth -= 1

    def run(self, command: Json) -> None:
        do = command.get("do")
        for mechanic in self.mechanics:
            if isinstance(do, str) and do in mechanic.commands:
                fields, handler = mechanic.commands[do]
                handler(self, parse(fields, command))
                return
        raise RefusalError("unknown_command", do=str(do))


class NoFields(Model):
    pass


def parse(fields: type[C], command: Json) -> C:
    do, given = str(command.get("do")), {key: value for key, value in command.items() if key != "do"}
    try:
        parsed = fields.model_validate(given)
    except ValidationError as error:
        raise _over_limit(error) or RefusalError("bad_command", do=do, faults=faults_in(error)) from None
    for name, field in fields.model_fields.items():
        if name in given and (reason := _fault(given[name], getattr(parsed, name), field.metadata)):
            raise RefusalError(reason, do=do, field=name)
    return parsed


def _over_limit(error: ValidationError) -> RefusalError | None:
    """These can be typed on a screen, so they get a sentence in the player's language."""
    first, *others = error.errors()
    if others or first["type"] not in _LIMITS:
        return None
    (limit,) = first["ctx"].values()
    return RefusalError(_LIMITS[first["type"]], field=".".join(map(str, first["loc"])), limit=limit)


def _fault(given: object, parsed: object, marks: list[Any]) -> str | None:
    """Pydantic would read `true` as 1 and "no" as false, and its strict mode takes no list for a tuple."""
    if isinstance(parsed, bool):
        return None if isinstance(given, bool) else "needs_flag"
    if isinstance(parsed, int):
        if isinstance(given, bool) or (isinstance(given, str) and VIEW_KEY not in marks):
            return "needs_number"
        return "number_too_large" if abs(parsed) > LARGEST_NUMBER else None
    if isinstance(parsed, dict) and isinstance(given, dict):
        given, parsed = list(given.values()), tuple(parsed.values())
    pairs = zip(given, parsed, strict=False) if isinstance(parsed, tuple) and isinstance(given, list) else ()
    return next(filter(None, (_fault(one, other, marks) for one, other in pairs)), None)
