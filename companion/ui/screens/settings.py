import flet as ft

from companion.i18n import Language
from companion.ui.families import family_of
from companion.ui.kit.buttons import bind, choice, entry
from companion.ui.kit.frames import screen
from companion.ui.kit.pieces import Controls, heading, note, present
from companion.ui.screens.share import display_entry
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
        *_table_wide(app),
        *this_game,
        heading(t("settings.about")),
        note(t("app.unofficial")),
        note(t("settings.credits")),
    ]
    return screen(app, t("settings.title"), body)


def _table_wide(app: Session) -> Controls:
    t = app.t
    share = entry(t("share.title"), bind(app.go, "/share"), ft.Icons.QR_CODE_2) if app.sharing else None
    places = present([share, display_entry(app)])
    name = note(t("share.known_as", by=app.by)) if app.shared else None
    return [heading(t("share.screens")), *places, name] if places else []
