"""Handing an export to the player. Any game's screens may use it."""

import sys

import flet as ft

from companion.transfer import exporting
from companion.transfer.exporting import Export
from companion.ui.kit import look
from companion.ui.kit.buttons import bind, entry
from companion.ui.kit.files import save_file
from companion.ui.kit.pieces import icon
from companion.ui.session import Session, Toast


def send(app: Session, export: Export) -> None:
    def saved() -> None:
        app.shelf.note_exported(export.games)
        missing = f" {app.t('files.left_out', count=export.left_out)}" if export.left_out else ""
        app.say(Toast(app.t("files.saved", file=export.name) + missing, problem=bool(missing)))

    save_file(app, export.name, export.content, saved)


def export_game(app: Session, id: str) -> None:
    app.once(lambda: send(app, exporting.game(app.shelf, id)))


def export_reminder(app: Session) -> ft.Control | None:
    """A browser may clear a site's storage unasked, and the backups with it."""
    in_browser = sys.platform == "emscripten"
    if not in_browser or app.guest or not app.shelf.ended_since_export(app.table.id):
        return None
    return entry(
        app.t("files.reminder"),
        bind(export_game, app, app.table.id),
        icon(ft.Icons.SAVE_ALT, look.WARNING),
        detail=app.t("files.reminder_why"),
        fill=look.tint(look.WARNING, 0.14),
        edge=look.tint(look.WARNING, 0.5),
    )
