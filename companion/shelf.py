"""The saved games of one device, and what it remembers between them."""

import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Protocol

from companion import games as all_games
from companion.engine.errors import RefusalError
from companion.engine.model import Json
from companion.engine.ruleset import Ruleset
from companion.storage.files import Files, reading
from companion.storage.formats import decode, encode
from companion.storage.journal import Journal, erase
from companion.storage.preferences import Preferences
from companion.storage.snapshot import restored
from companion.table import Subscribers, Table

_GAMES = "games"
_CURRENT = "current.json"
_PREFERENCES = "preferences.json"
_ID = re.compile(r"[A-Za-z0-9_-]+")


class Games(Protocol):
    def ruleset(self, box: str, /) -> Ruleset[Any]: ...

    def box_of(self, command: Json, /) -> str: ...


@dataclass(frozen=True)
class SaveInfo:
    """A line in the list of saves. With a `problem` the game will not open, and the rest is empty."""

    id: str
    box: str = ""
    played_at: str = ""
    summary: Json = field(default_factory=dict)
    problem: RefusalError | None = None


class Shelf:
    def __init__(self, files: Files, games: Games = all_games) -> None:
        self._files = files
        self._games = games
        self._tables: dict[str, Table[Any]] = {}
        self._listed: dict[str, SaveInfo] = {}
        self._preferences = Preferences(files, _PREFERENCES)
        self._subscribers = Subscribers()
        self.current: Table[Any] | None = None
        """The game started, opened or played last. None until `start`, `open` or `resume`."""

    @property
    def warnings(self) -> list[RefusalError]:
        """What went wrong with the preferences. A game's own damage is in `Table.warnings`."""
        return self._preferences.warnings

    def start(self, command: Json, by: str = "") -> Table[Any]:
        ruleset = self._games.ruleset(self._games.box_of(command))
        if command.get("seed") is None:
            command = {**command, "seed": secrets.token_hex(8)}
        id = f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"
        return self._put_out(Table.start(id, ruleset, self._journal(id), command, by))

    def open(self, id: str) -> Table[Any]:
        if id in self._tables:
            return self._put_out(self._tables[id])
        self._require(id)
        journal = self._journal(id)
        table = self._read(id, journal)
        journal.repair()
        return self._put_out(table)

    def resume(self) -> Table[Any] | None:
        """None without saves. If that game will not open it is refused, never swapped for another."""
        if self.current is not None:
            return self.current
        id = self._marked()
        if id is None or not self._exists(id):
            id = next((save.id for save in self.saves()), None)
        return None if id is None else self.open(id)

    def saves(self) -> list[SaveInfo]:
        with reading(_GAMES):
            ids = [id for id in self._files.list(_GAMES) if _ID.fullmatch(id)]
        saves = [save for id in ids if (save := self._info(id))]
        return sorted(saves, key=lambda save: (save.played_at, save.id), reverse=True)

    def delete(self, id: str) -> None:
        self._require(id)
        self._listed.pop(id, None)
        erase(self._files, f"{_GAMES}/{id}")
        if table := self._tables.pop(id, None):
            table.close()
            if table is self.current:
                self.current = None
        self._subscribers.notify()

    def recall(self, key: str, default: Any = None) -> Any:
        return self._preferences.recall(key, default)

    def remember(self, key: str, value: Any) -> None:
        self._preferences.remember(key, value)

    def subscribe(self, callback: Callable[[], object]) -> Callable[[], None]:
        """Call back when another game becomes `current` or one is deleted. For taps, see the table."""
        return self._subscribers.add(callback)

    def _journal(self, id: str) -> Journal:
        return Journal(self._files, f"{_GAMES}/{id}")

    def _exists(self, id: str) -> bool:
        with reading(f"{_GAMES}/{id}"):
            return bool(_ID.fullmatch(id) and self._files.list(f"{_GAMES}/{id}"))

    def _require(self, id: str) -> None:
        if not self._exists(id):
            raise RefusalError("no_such_save", id=id)

    def _read(self, id: str, journal: Journal) -> Table[Any]:
        if journal.last is None:
            raise RefusalError("save_lost", folder=f"{_GAMES}/{id}")
        saved = journal.state(journal.last.revision)
        ruleset = self._games.ruleset(str(saved.get("box")))
        return Table(id, ruleset, journal, restored(ruleset.state_type, saved))

    def _info(self, id: str) -> SaveInfo | None:
        if id in self._tables:
            return _describe(self._tables[id])
        try:
            # The folder is locked, so a game that is not open cannot change.
            if id not in self._listed and self._exists(id):
                self._listed[id] = _describe(self._read(id, self._journal(id)))
        except RefusalError as problem:
            return SaveInfo(id, problem=problem)
        return self._listed.get(id)

    def _put_out(self, table: Table[Any]) -> Table[Any]:
        if table.id not in self._tables:
            self._tables[table.id] = table
            table.subscribe(lambda: self._put_out(table))
        if table is not self.current:
            self.current = table
            self._mark(table.id)
            self._subscribers.notify()
        return table

    def _marked(self) -> str | None:
        with suppress(OSError):
            if isinstance(id := decode(self._files.read(_CURRENT)), str):
                return id
        return None

    def _mark(self, id: str) -> None:
        try:
            if id != self._marked():
                self._files.write(_CURRENT, encode(id))
        except OSError:
            # A game opens on a full disk too. With no mark, `resume` goes by the time of the last tap.
            with suppress(OSError):
                self._files.delete(_CURRENT)


def _describe(table: Table[Any]) -> SaveInfo:
    return SaveInfo(table.id, table.state.box, table.played_at, table.ruleset.summary(table.state))
