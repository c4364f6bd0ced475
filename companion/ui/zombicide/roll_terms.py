"""A pool, itemised."""

import flet as ft

from companion.i18n import signed
from companion.ui.kit import look
from companion.ui.kit.pieces import column, note, row, strong, text
from companion.ui.session import Session
from companion.ui.zombicide.scene import game_of
from companion.ui.zombicide.skill_picker import skill_file
from companion.zombicide.dice import Plan, Term
from companion.zombicide.skill import skill_name


def itemised(app: Session, fullest: Plan, plain: Plan) -> ft.Control:
    """Terms that come only with going All-Out are in its colour."""
    t, game = app.t, game_of(app)
    if fullest.area:
        return text(t(f"area_rule.{fullest.area}"))

    if fullest.automatic:
        return text(t("attack.no_roll"))

    def source(term: Term) -> str:
        if term.source == "item":
            return t.of(game.items[term.id].name)
        return (
            t.of(skill_name(term.id, skill_file(app))) if term.source == "skill" else t(f"source.{term.id}")
        )

    lines, seen = [], set()
    for term in fullest.terms:
        amount = signed(term.amount) if term.what in seen else str(term.amount)
        seen.add(term.what)
        colour = look.INK if term in plain.terms else look.COLOURS["orange"]
        words = t(f"term.{term.what}", amount=amount, count=term.amount)
        lines.append(row([strong(words, 13, colour, expand=2), note(source(term), expand=3)]))
    return column(lines, 1)
