"""A survivor's skills, each with what it does, and the picks that are waiting."""

from collections.abc import Callable

import flet as ft

from companion.ui.kit import look
from companion.ui.kit.buttons import bind, button, entry, icon_button
from companion.ui.kit.pieces import Controls, column, display, heading, icon, note, panel, row, strong
from companion.ui.session import Session, Sheet
from companion.ui.zombicide.profile_editor import profile_sheet
from companion.ui.zombicide.scene import game_of
from companion.ui.zombicide.skill_picker import skill_entry, skill_file, skill_picker_sheet
from companion.zombicide.abilities import actions_per_turn, free_actions, skills_of, waiting_choices
from companion.zombicide.cards import LEVELS
from companion.zombicide.skill import SkillFile, find_skill, skill_name, skill_text
from companion.zombicide.state import Game
from companion.zombicide.survivor import Survivor


def badge(app: Session, label: str, tap: Callable[[], object], colour: str = look.WARNING) -> ft.Control:
    """A choice that waits, and blocks nothing."""
    onward = icon(ft.Icons.CHEVRON_RIGHT, colour)
    return entry(
        label,
        tap,
        ft.Icons.AUTO_AWESOME,
        end=onward,
        colour=colour,
        fill=look.tint(colour, 0.14),
        least=look.TARGET,
    )


def badges(app: Session, game: Game) -> list[ft.Control]:
    return [
        badge(
            app,
            app.t("skills.waiting", name=one.name),
            bind(app.open_sheet, choice_sheet, one.name),
            look.COLOURS[waiting[0].level],
        )
        for one in game.survivors
        if game.options.dashboards and one.state == "active" and (waiting := waiting_choices(game, one))
    ]


def choice_sheet(app: Session, name: str) -> Sheet | None:
    t, game = app.t, game_of(app)
    survivor = game.survivor(name)
    waiting = waiting_choices(game, survivor) if survivor else []
    if survivor is None or not waiting:
        return None
    choice, file = waiting[0], skill_file(app)
    title = f"{name}: {t(f'level.{choice.level}')}"

    def pick(ref: str) -> None:
        app.do_and_close("pick_skill", survivor=name, skill=ref)

    body = [skill_entry(app, file, ref, bind(pick, ref), least=64) for ref in choice.options]
    if not (survivor.profile and getattr(survivor.profile, choice.level)):
        fill_in = bind(app.open_sheet, profile_sheet, name, bind(app.open_sheet, choice_sheet, name))
        body.append(entry(t("skills.fill_in"), fill_in, ft.Icons.EDIT, detail=t("skills.unknown_card")))
    body.append(
        entry(t("skills.any"), bind(app.open_sheet, skill_picker_sheet, title, pick), ft.Icons.SEARCH)
    )
    return Sheet(title, body)


def _described(
    app: Session, file: SkillFile, ref: str, colour: str, drop: ft.Control | None = None
) -> ft.Control:
    detail = note(app.t.of(skill_text(ref, file))) if find_skill(ref, file) else None
    words = column([strong(app.t.of(skill_name(ref, file)), 15, colour), detail], 0, expand=True)
    return panel(row([words, drop]), padding=ft.Padding(0, 2, 0, 2))


def skills_tab(app: Session, survivor: Survivor, back: Callable[[], object]) -> Controls:
    t, game, file, name = app.t, game_of(app), skill_file(app), survivor.name
    own = skills_of(survivor)
    droppable = {*survivor.extra_skills, *(pick.skill for pick in survivor.picks)}
    printed = {level: getattr(survivor.profile, level, ()) for level in LEVELS}

    def add(ref: str) -> None:
        if app.do("add_skill", survivor=name, skill=ref):
            back()

    def owned(ref: str) -> ft.Control:
        label = t("skills.drop", skill=skill_name(ref, file))
        drop = icon_button(
            label, ft.Icons.CLOSE, bind(app.do, "drop_skill", survivor=name, skill=ref), colour=look.MUTED
        )
        return _described(app, file, ref, look.INK, drop if ref in droppable else None)

    free = len(free_actions(game, survivor))
    actions = t("skills.actions", count=actions_per_turn(game, survivor)) + (
        t("skills.free_actions", count=free) if free else ""
    )
    ahead = [
        _described(app, file, ref, look.COLOURS[level])
        for level, refs in printed.items()
        for ref in refs
        if ref not in own
    ]
    return [
        display(actions, 20),
        badge(app, t("skills.waiting", name=name), bind(app.open_sheet, choice_sheet, name))
        if waiting_choices(game, survivor)
        else None,
        *map(owned, own),
        heading(t("skills.ahead")) if ahead else None,
        *ahead,
        None if all(printed.values()) else note(t("skills.unknown_card"), look.WARNING),
        row(
            [
                button(
                    t("skills.fill_in"),
                    bind(app.open_sheet, profile_sheet, name, back),
                    ft.Icons.EDIT,
                    expand=True,
                ),
                button(
                    t("skills.add"),
                    bind(app.open_sheet, skill_picker_sheet, t("skills.add"), add),
                    ft.Icons.ADD,
                    expand=True,
                ),
            ]
        ),
    ]
