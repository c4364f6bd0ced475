import flet as ft

from companion.i18n import Language
from companion.ui.families import family_of
from companion.ui.kit.buttons import choice
from companion.ui.kit.frames import screen
from companion.ui.kit.pieces import heading, note
from companion.ui.session import Session


def settings_screen(app: Session) -> ft.Control:
    t = app.t
    languages: dict[Language | None, str] = {
        None: t("settings.device_language"),
        "pl": "Polski",
        "en": "English",
    }
    this_game = family_of(app.table.state.box).settings(app) if app.shelf.current else ()
    body = [
        heading(t("settings.language")),
        choice(languages, app.shelf.recall("language", None), app.set_language),
        *this_game,
        heading(t("settings.about")),
        note(t("app.unofficial")),
        note(t("settings.credits")),
    ]
    return screen(app, t("settings.title"), body)
