"""At a shared table, each phone may follow its own survivors."""

from dataclasses import dataclass

import flet as ft

from companion.ui.kit import look
from companion.ui.kit.buttons import bind, button, tick
from companion.ui.kit.pieces import note, row
from companion.ui.session import Session, Sheet
from companion.ui.zombicide.scene import box_of, game_of
from companion.zombicide.state import Game
from companion.zombicide.survivor import Survivor


@dataclass
class Glance:
    at_all: bool = False


def _mine(app: Session, game: Game) -> list[Survivor]:
    return [one for one in game.survivors if one.name in app.following]


def in_view(app: Session, game: Game) -> list[Survivor]:
    mine = _mine(app, game)
    if mine and not app.draft(Glance).at_all:
        return mine
    return [*mine, *(one for one in game.survivors if one not in mine)]


def bar(app: Session, game: Game) -> list[ft.Control]:
    if not app.shared or len(game.survivors) < 2:
        return []
    t, glance = app.t, app.draft(Glance)
    pick = button(
        t("following.title"),
        bind(app.open_sheet, _sheet),
        ft.Icons.PERSON_PIN_OUTLINED,
        fill=look.SURFACE,
        expand=True,
    )
    flip = None
    if 0 < len(_mine(app, game)) < len(game.survivors):
        label = (
            t("following.only_mine") if glance.at_all else t("following.show_all", count=len(game.survivors))
        )
        flip = button(label, bind(app.edit, glance, at_all=not glance.at_all), fill=look.SURFACE, expand=True)
    return [row([pick, flip], 4)]


def _sheet(app: Session) -> Sheet:
    game = game_of(app)
    mine = [one.name for one in _mine(app, game)]

    def line(name: str) -> ft.Control:
        others = [other for other in mine if other != name]
        return tick(
            name, name in mine, lambda on: app.follow([*others, name] if on else others), box_of(app).accent
        )

    return Sheet(
        app.t("following.title"), [note(app.t("following.hint")), *(line(one.name) for one in game.survivors)]
    )
