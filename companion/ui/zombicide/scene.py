"""The open game, as the Zombicide screens reach it."""

from companion import games
from companion.ui.session import Session
from companion.zombicide.play import Box
from companion.zombicide.state import Game


def game_of(app: Session) -> Game:
    game: Game = app.table.state
    return game


def box_named(box: str) -> Box:
    return games.BOXES[box]


def box_of(app: Session) -> Box:
    return box_named(game_of(app).box)


def in_box_words(app: Session, key: str) -> str:
    """The text `<box>_<key>`, where this box's rulebook has a word of its own."""
    own = f"{game_of(app).box}_{key}"
    return app.t(own if app.t.has(own) else key)
