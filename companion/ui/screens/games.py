"""The saved games."""

from datetime import datetime

import flet as ft

from companion.games import BOXES
from companion.shelf import SaveInfo
from companion.ui.families import family_of
from companion.ui.kit import look
from companion.ui.kit.buttons import bind, entry, icon_button, main_button
from companion.ui.kit.frames import confirm_sheet, screen
from companion.ui.kit.pieces import art, icon, row, text
from companion.ui.session import Session


def games_screen(app: Session) -> ft.Control:
    saves = [_save(app, save) for save in app.shelf.saves()]
    return screen(
        app,
        app.t("games.title"),
        saves or [text(app.t("games.none"), colour=look.MUTED)],
        main_button(app.t("new.title"), bind(app.go, "/new"), look.ACCENT),
    )


def _open(app: Session, save: SaveInfo) -> None:
    if app.attempt(lambda: app.shelf.open(save.id)):
        app.go("/")


def _save(app: Session, save: SaveInfo) -> ft.Control:
    t, box = app.t, BOXES.get(save.box)
    name = t.of(box.name) if box else save.id
    if save.problem or box is None:
        sign: ft.Control = icon(ft.Icons.WARNING_AMBER, look.DANGER, 40)
        detail = t.refusal(save.problem) if save.problem else save.box
    else:
        sign = art(f"boxes/{box.id}", 40, box.accent)
        when = datetime.fromisoformat(save.played_at).astimezone().strftime(t("app.date_time"))
        detail = f"{family_of(box.id).summary(t, save.summary)}\n{when}"
    is_open = app.shelf.current is not None and app.shelf.current.id == save.id
    ask = bind(
        app.open_sheet,
        confirm_sheet,
        t("games.delete_title", name=name),
        t("games.delete_warning", detail=detail),
        t("app.delete"),
        bind(app.shelf.delete, save.id),
    )
    edge = box.accent if box and is_open else None
    return row(
        [
            entry(
                name,
                bind(_open, app, save),
                sign,
                detail=detail,
                fill=look.SURFACE,
                edge=edge,
                least=76,
                expand=True,
            ),
            icon_button(f"{t('app.delete')}: {name}", ft.Icons.DELETE_OUTLINE, ask, colour=look.MUTED),
        ],
        4,
        key=save.id,
    )
