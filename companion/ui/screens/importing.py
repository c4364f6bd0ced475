"""From a picked file or a backup to a list of what it brought, asking only what must be asked."""

import flet as ft

from companion.games import BOXES
from companion.transfer.importing import Outcome, Parcel, bring, clashes
from companion.transfer.own import Thing
from companion.transfer.recognising import WhichBoxError, read_file
from companion.ui.kit import look
from companion.ui.kit.buttons import bind, button, entry
from companion.ui.kit.pieces import Controls, art, heading, icon, note, row, text
from companion.ui.screens.saves import save_entry
from companion.ui.session import Session, Sheet

SIGNS = {
    "deck": ft.Icons.STYLE_OUTLINED,
    "mission": ft.Icons.FLAG_OUTLINED,
    "survivor": ft.Icons.PERSON_OUTLINE,
    "item": ft.Icons.BACKPACK_OUTLINED,
    "zones": ft.Icons.PLACE_OUTLINED,
}


def import_file(app: Session, name: str, content: bytes, box: str | None = None) -> None:
    try:
        parcel = read_file(content, name, box)
    except WhichBoxError as question:
        app.open_sheet(_box_sheet, name, content, question)
    else:
        receive(app, parcel, app.t("files.imported"))


def receive(app: Session, parcel: Parcel, title: str) -> None:
    if clashing := clashes(app.shelf, parcel):
        app.open_sheet(_clash_sheet, parcel, title, clashing)
    else:
        _bring(app, parcel, title, replacing=False)


def _bring(app: Session, parcel: Parcel, title: str, *, replacing: bool) -> None:
    outcome = bring(app.shelf, parcel, replacing=replacing)
    unseen = [warning for warning in app.shelf.warnings if warning not in app.warned]
    app.warned.update(unseen)
    app.open_sheet(_outcome_sheet, title, outcome, [app.t.refusal(warning) for warning in unseen])


def _box_sheet(app: Session, name: str, content: bytes, question: WhichBoxError) -> Sheet:
    boxes = (
        entry(
            app.t.of(box.name),
            bind(app.once, bind(import_file, app, name, content, box.id)),
            art(f"boxes/{box.id}", 32, box.accent),
        )
        for box in BOXES.values()
    )
    return Sheet(app.t("files.which_box"), [note(app.t.refusal(question)), *boxes])


def _clash_sheet(app: Session, parcel: Parcel, title: str, clashing: list[Thing]) -> Sheet:
    def answer(label: str, replacing: bool) -> ft.Control:
        go = bind(_bring, app, parcel, title, replacing=replacing)
        return button(label, bind(app.once, go), expand=True, least=56)

    answers = row([answer(app.t("files.keep_mine"), False), answer(app.t("files.take_theirs"), True)])
    return Sheet(app.t("files.clash_title"), [note(app.t("files.clash")), *_lines(app, clashing)], answers)


def _outcome_sheet(app: Session, title: str, outcome: Outcome, warnings: list[str]) -> Sheet:
    t = app.t
    new = outcome.games or outcome.added or outcome.beside or outcome.replaced
    body = [
        *(save_entry(app, save, fill=look.RAISED) for save in outcome.games),
        *_lines(app, outcome.added),
        *_lines(app, outcome.beside, t("files.beside")),
        *_lines(app, outcome.replaced, t("files.replaced")),
        *_lines(app, outcome.declined, t("files.declined")),
        note(t("files.identical", count=outcome.identical)) if outcome.identical else None,
        *(note(warning, look.WARNING) for warning in warnings),
    ]
    return Sheet(
        title if new else t("files.nothing_new"), body, button(t("app.done"), app.close_sheet, least=56)
    )


def _lines(app: Session, things: list[Thing], title: str = "") -> Controls:
    if things and title:
        yield heading(title)
    for thing in things:
        whose = app.t.of(BOXES[thing.box].name) if thing.box else ""
        words = " · ".join(filter(None, [app.t(f"files.{thing.kind}", name=thing.name), whose]))
        yield row([icon(SIGNS[thing.kind], look.MUTED), text(words, expand=True)], 12)
