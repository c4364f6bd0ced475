"""One survivor: a turn's XP in one tap, and every correction."""

from collections.abc import Callable
from dataclasses import dataclass

import flet as ft

from companion.ui.kit import look
from companion.ui.kit.buttons import bind, button, choice, entry, field, key
from companion.ui.kit.frames import number_sheet
from companion.ui.kit.pieces import grid, heading, row
from companion.ui.session import Session, Sheet
from companion.ui.zombicide.scene import box_of, game_of


@dataclass
class NewName:
    typed: str


def survivor_sheet(app: Session, name: str) -> Sheet | None:
    t, box, survivor = app.t, box_of(app), game_of(app).survivor(name)
    if survivor is None:
        return None
    new_name = app.sheet_draft(NewName, lambda: NewName(name))

    def rename() -> None:
        app.do_and_close("rename", survivor=name, name=new_name.typed)

    gains = [
        key(f"+{amount}", bind(app.do_and_close, "xp", survivor=name, amount=amount), least=56)
        for amount in range(1, 9)
    ]
    less = key("−1", bind(app.do, "xp", survivor=name, amount=-1) if survivor.xp else None, least=56)
    other = key("…", bind(app.open_sheet, xp_sheet, name), name=t("survivor.other_amount"), least=56)
    states = {state: t(f"state.{state}") for state in ("active", "dead", "exited")}
    body = [
        heading(f"{survivor.xp} {t.of(box.xp_name)} · {t(f'level.{survivor.level}')}"),
        grid([*gains[:4], less, *gains[4:], other], 5),
        heading(t("survivor.state")),
        choice(
            states,
            survivor.state,
            lambda state: app.do_and_close("state", survivor=name, state=state),
            box.accent,
        ),
        row(
            [
                field(
                    t("survivor.name"),
                    new_name.typed,
                    lambda typed: setattr(new_name, "typed", typed),
                    rename,
                    expand=True,
                ),
                button(t("app.save"), rename),
            ],
            margin=ft.Margin.only(top=8),
        ),
        entry(
            t("survivor.remove"),
            bind(app.do_and_close, "remove_survivor", survivor=name),
            ft.Icons.PERSON_REMOVE_OUTLINED,
            colour=look.DANGER,
        ),
    ]
    return Sheet(name, body)


def xp_sheet(app: Session, name: str) -> Sheet:
    actions: dict[str, Callable[[int], object]] = {
        app.t("survivor.take_back"): lambda amount: app.do_and_close("xp", survivor=name, amount=-amount),
        app.t("app.add"): lambda amount: app.do_and_close("xp", survivor=name, amount=amount),
    }
    return number_sheet(app, f"{name}: {app.t.of(box_of(app).xp_name)}", actions)
