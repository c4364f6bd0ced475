"""The top of every game's table: undo, and the menu."""

from collections.abc import Callable
from dataclasses import dataclass

import flet as ft

from companion.games import GAMES
from companion.table import Step
from companion.ui.kit import look, text_scale
from companion.ui.kit.buttons import bind, entry, icon_button, tile
from companion.ui.kit.pieces import (
    CENTRED,
    ONE_LINE,
    Controls,
    art,
    centred,
    column,
    grid,
    heading,
    icon,
    note,
    row,
    strong,
    text,
)
from companion.ui.session import Session, Sheet, Toast

Describe = Callable[[Session, Step], str]


@dataclass
class ChosenBox:
    box: str | None = None


def header(
    app: Session, lead: ft.Control, describe: Describe, menu: Callable[[Session], Controls]
) -> ft.Control:
    step, token = app.table.last_step, app.table.revision
    what = describe(app, step) if step else ""
    label = app.t("share.undo_by", by=step.by) if step and step.by else app.t("table.undo")
    lines = column(
        [strong(label, 13, **ONE_LINE), text(what, 12, look.MUTED, **ONE_LINE) if what else None],
        0,
        expand=True,
    )
    undo = tile(
        f"{label}: {what}" if what else label,
        row([icon(ft.Icons.UNDO), lines], 6),
        bind(_undo, app, token, describe) if step else None,
        fill=look.SURFACE,
        pad=10,
        expand=True,
        # A new control for each step, so that a tap which was on its way cannot take back a newer one.
        key=f"undo {token}" if app.shared else "undo",
    )
    redo = None
    if next_step := app.table.next_step:
        name = f"{app.t('table.redo')}: {describe(app, next_step)}"
        redo = icon_button(
            name,
            ft.Icons.REDO,
            bind(app.once, lambda: app.table.redo(token)),
            fill=look.SURFACE,
            key=f"redo {token}" if app.shared else "redo",
        )
    open_menu = icon_button(
        app.t("table.menu"), ft.Icons.MENU, bind(app.open_sheet, _menu_sheet, menu), key="menu"
    )
    return row([lead, undo, redo, open_menu], 6)


def _undo(app: Session, token: int, describe: Describe) -> None:
    def undo() -> None:
        step = app.table.undo(token)
        wording = "share.undone_by" if step.by else "table.undone"
        app.say(Toast(app.t(wording, what=describe(app, step), by=step.by)))

    app.once(undo)


def _set_up(app: Session, box: str) -> None:
    app.draft(ChosenBox).box = box
    app.go("/new")


def _menu_sheet(app: Session, menu: Callable[[Session], Controls]) -> Sheet:
    t = app.t
    boxes = (
        tile(
            f"{t('new.title')}: {t.of(box.name)}",
            centred([art(f"boxes/{box.id}", 30, box.accent), note(t.of(box.name), look.INK, **CENTRED)], 2),
            bind(_set_up, app, box.id),
            pad=2,
            least=64,
            expand=True,
        )
        for box in GAMES.values()
    )
    places = [
        entry(t("log.title"), bind(app.go, "/log"), ft.Icons.HISTORY, expand=True),
        None
        if app.guest
        else entry(t("games.title"), bind(app.go, "/games"), ft.Icons.FOLDER_OPEN, expand=True),
        None
        if app.guest
        else entry(t("files.title"), bind(app.go, "/files"), ft.Icons.IMPORT_EXPORT, expand=True),
        entry(t("share.title"), bind(app.go, "/share"), ft.Icons.QR_CODE_2, expand=True)
        if app.sharing
        else None,
        entry(t("settings.title"), bind(app.go, "/settings"), ft.Icons.TUNE, expand=True),
    ]
    new_game = [] if app.guest else [heading(t("new.title")), grid(boxes, 2 if text_scale.large() else 3)]
    return Sheet(t("table.menu"), [grid([*menu(app), *places], 2), *new_game])
