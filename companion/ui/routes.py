"""Which screen each route shows."""

from collections.abc import Callable

import flet as ft

from companion.ui.families import family_of
from companion.ui.screens.games import games_screen
from companion.ui.screens.log import log_screen
from companion.ui.screens.new_game import new_game_screen
from companion.ui.screens.settings import settings_screen
from companion.ui.session import Session

Screen = Callable[[Session], ft.Control]

ANY_TIME: dict[str, Screen] = {"/new": new_game_screen, "/games": games_screen, "/settings": settings_screen}
IN_A_GAME: dict[str, Screen] = {"/log": log_screen}


def screen_at(app: Session) -> Screen:
    if app.route in ANY_TIME:
        return ANY_TIME[app.route]
    if app.shelf.current is None:
        return new_game_screen
    family = family_of(app.table.state.box)
    return IN_A_GAME.get(app.route) or family.screens.get(app.route) or family.screens["/"]
