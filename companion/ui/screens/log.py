"""Everything that happened, newest first."""

from dataclasses import dataclass
from datetime import datetime

import flet as ft

from companion.table import Step
from companion.ui.families import family_of
from companion.ui.kit.buttons import bind, button
from companion.ui.kit.frames import screen
from companion.ui.kit.pieces import column, note, panel, row, text
from companion.ui.session import Session

PAGE = 30


@dataclass
class LogLength:
    steps: int = PAGE


def log_screen(app: Session) -> ft.Control:
    length = app.draft(LogLength)
    steps = app.table.log(length.steps + 1)
    older = button(app.t("log.older"), bind(app.edit, length, steps=length.steps + PAGE))
    body = [
        *(_step(app, step) for step in steps[: length.steps]),
        older if len(steps) > length.steps else None,
    ]
    return screen(app, app.t("log.title"), body)


def _step(app: Session, step: Step) -> ft.Control:
    state = app.table.state
    sentence = family_of(state.box).sentence
    lines = "\n".join(filter(None, (sentence(app.t, state, event) for event in step.events)))
    when = note(datetime.fromisoformat(step.at).astimezone().strftime("%H:%M"))
    words = column([text(lines, 14), note(step.by) if step.by else None], 2, expand=True)
    return panel(row([when, words], 12, vertical_alignment=ft.CrossAxisAlignment.START), padding=10)
