from typing import Protocol

from companion.zombicide.cards import Enemy, SpawnDeck


class Library(Protocol):
    """The printed components, read-only. A game copies what it plays with when it is set up."""

    def spawn_deck(self, box: str) -> SpawnDeck: ...

    def enemies(self, box: str) -> dict[str, Enemy]: ...
