"""The campaign during a mission: rewards that wait, bonus actions and knock-outs."""

import flet as ft

from companion.ui.kit import look
from companion.ui.kit.buttons import bind, button, entry
from companion.ui.kit.pieces import Controls, icon, note, panel, row, strong
from companion.ui.session import Session, Sheet
from companion.ui.zombicide.scene import game_of
from companion.ui.zombicide.sentences import clock_time
from companion.ui.zombicide.skill_picker import skill_entry, skill_file
from companion.ui.zombicide.skills import badge
from companion.zombicide.campaign.progress import may_borrow
from companion.zombicide.state import Game
from companion.zombicide.survivor import Survivor


def badges(app: Session, game: Game) -> Controls:
    t, sheets = app.t, game.campaign.team if game.campaign else ()
    return [
        *(_deadline(app, game, survivor) for survivor in game.survivors if survivor.deadline is not None),
        *(milestone_badge(app, one.name) for one in sheets if one.unclaimed),
        *(
            badge(
                app,
                t("sheet.borrow_waits", name=one.name),
                bind(app.open_sheet, skills_sheet, one.name, "borrow_skill"),
            )
            for one in sheets
            if may_borrow(game, one.name)
        ),
    ]


def milestone_badge(app: Session, name: str) -> ft.Control:
    return badge(app, app.t("sheet.milestone_waits", name=name), bind(app.open_sheet, milestone_sheet, name))


def _deadline(app: Session, game: Game, survivor: Survivor) -> ft.Control:
    t, rounds_left = app.t, (survivor.deadline or 0) - game.round
    when = (
        t("knock_out.round", round=survivor.deadline)
        if game.hour is None
        else clock_time((game.hour + rounds_left) % 24)
    )
    colour = look.WARNING if rounds_left > 0 else look.DANGER
    words = t(
        "knock_out.deadline" if rounds_left > 0 else "knock_out.last_chance", name=survivor.name, when=when
    )
    rescue = button(
        t("state.rescued"),
        bind(app.do, "rescue", survivor=survivor.name),
        name=t("knock_out.rescue", name=survivor.name),
    )
    return panel(
        row([icon(ft.Icons.HOURGLASS_BOTTOM, colour), strong(words, 14, colour, expand=True), rescue]),
        colour,
        padding=ft.Padding(10, 3, 3, 3),
    )


def survivor_buttons(app: Session, survivor: Survivor) -> ft.Control | None:
    t, game, name = app.t, game_of(app), survivor.name
    sheet = game.campaign.sheet(name) if game.campaign else None
    buttons = []
    if sheet and sheet.bonus_actions:
        left = sheet.bonus_actions - sheet.bonus_spent
        spend = bind(app.do, "bonus_action", survivor=name) if left else None
        buttons.append(
            button(
                t("sheet.bonus_left", left=left, count=sheet.bonus_actions),
                spend,
                ft.Icons.BOLT,
                pad=4,
                expand=True,
            )
        )
    if game.options.knock_outs and survivor.state == "active" and not game.options.wounds:
        buttons.append(
            button(
                t("knock_out.button"),
                bind(app.do_and_close, "knock_out", survivor=name),
                colour=look.DANGER,
                expand=True,
            )
        )
    return row(buttons, 4) if buttons else None


def milestone_sheet(app: Session, name: str) -> Sheet | None:
    t, campaign = app.t, game_of(app).campaign
    sheet = campaign.sheet(name) if campaign else None
    if sheet is None or not sheet.unclaimed:
        return None
    body = [
        entry(
            t("sheet.bonus_action"),
            bind(app.do_and_close, "milestone", survivor=name),
            ft.Icons.BOLT,
            detail=t("sheet.bonus_hint"),
            name=t("sheet.bonus_action"),
            least=64,
        ),
        entry(
            t("sheet.campaign_skill"),
            bind(app.open_sheet, skills_sheet, name, "milestone"),
            ft.Icons.AUTO_AWESOME,
            detail=t("sheet.skill_hint"),
            name=t("sheet.campaign_skill"),
            least=64,
        ),
    ]
    return Sheet(t("sheet.milestone", name=name, cxp=sheet.unclaimed[0]), body)


def skills_sheet(app: Session, name: str, do: str) -> Sheet | None:
    campaign, file = game_of(app).campaign, skill_file(app)
    sheet = campaign.sheet(name) if campaign else None
    if sheet is None:
        return None
    offered = (
        skill_entry(app, file, ref, bind(app.do_and_close, do, survivor=name, skill=ref))
        for ref in file.campaign
        if ref not in sheet.skills
    )
    hint = note(app.t("sheet.borrow_hint")) if do == "borrow_skill" else None
    return Sheet(f"{name}: {app.t('sheet.campaign_skill')}", [hint, *offered], tall=True)
