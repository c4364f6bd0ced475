"""The whole campaign: what comes next, each survivor's progress, and the missions so far."""

from dataclasses import dataclass
from datetime import date

import flet as ft

from companion.content import library
from companion.ui.kit import look
from companion.ui.kit.buttons import bind, button, choice, entry, field, main_button, stepper, tile
from companion.ui.kit.files import save_file
from companion.ui.kit.pieces import (
    Controls,
    column,
    display,
    flow,
    grid,
    heading,
    icon,
    note,
    panel,
    row,
    text,
)
from companion.ui.screens.exports import export_reminder
from companion.ui.session import Session, Sheet
from companion.ui.zombicide.campaign import at_table
from companion.ui.zombicide.campaign.next_game import start_button, zones_for
from companion.ui.zombicide.campaign.printout import printout
from companion.ui.zombicide.campaign.sheet import Writing, achievement_field, campaign_sheet, cxp_track
from companion.ui.zombicide.campaign.words import achievement_name, kept_name, mission_title
from companion.ui.zombicide.mission_picker import facts_line, zone_count
from companion.ui.zombicide.profile_editor import known_names
from companion.ui.zombicide.scene import box_of, game_of
from companion.ui.zombicide.skill_picker import skill_file
from companion.ui.zombicide.skills import badge
from companion.zombicide.campaign import sheets
from companion.zombicide.campaign.sheets import Campaign, Played
from companion.zombicide.state import Game


def overview(app: Session, game: Game, campaign: Campaign) -> tuple[Controls, ft.Control | None]:
    t = app.t
    coming, start = _next_mission(app, campaign) if campaign.between else ([], None)
    heirless = [
        sheet.name for sheet in campaign.sheets if sheet.dead and not sheet.successor and campaign.between
    ]

    def export() -> None:
        save_file(app, "campaign-sheets.html", printout(t, game, campaign, skill_file(app)).encode())

    body = [
        export_reminder(app),
        *coming,
        *(
            badge(app, t("campaign.pick_successor", name=name), bind(app.open_sheet, _newcomer_sheet, name))
            for name in heirless
        ),
        *(at_table.milestone_badge(app, one.name) for one in campaign.team if one.unclaimed),
        heading(t("campaign.sheets")),
        grid(
            (_progress(app, game, sheet) for sheet in sorted(campaign.sheets, key=lambda sheet: sheet.dead)),
            2 if app.wide else 1,
        ),
        *team_achievements(app, campaign),
        heading(t("campaign.missions")),
        *(_played(app, campaign, at, played) for at, played in enumerate(campaign.history)),
        entry(t("campaign.record"), bind(app.open_sheet, _record_sheet, None), ft.Icons.EDIT_CALENDAR),
        heading(t("dashboard.more")),
        entry(t("review.last_game"), bind(app.go, "/review"), ft.Icons.INSIGHTS),
        entry(t("campaign.print"), export, ft.Icons.PRINT_OUTLINED),
        entry(
            t("campaign.new_sheet"), bind(app.open_sheet, _newcomer_sheet, None), ft.Icons.PERSON_ADD_OUTLINED
        ),
        entry(t("campaign.correct"), bind(app.open_sheet, _correct_sheet), ft.Icons.EDIT),
    ]
    return body, start


def _next_mission(app: Session, campaign: Campaign) -> tuple[Controls, ft.Control | None]:
    t, accent = app.t, box_of(app).accent
    after_loss = (
        campaign.start
        and campaign.history
        and campaign.history[-1].result == "lost"
        and campaign.start.sheets != campaign.sheets
    )
    replay = badge(app, t("debrief.replay"), bind(app.do, "replay_mission")) if after_loss else None
    if campaign.complete:
        return [panel(display(t("campaign.complete"), 26, look.GOOD), look.GOOD)], None
    draft = zones_for(app, campaign.mission_id)
    lost = (
        panel(
            column([display(t("campaign.lost"), 26, look.DANGER), text(t("campaign.lost_hint"))], 2),
            look.DANGER,
        )
        if campaign.lost
        else None
    )
    card = [
        display(mission_title(t, campaign, campaign.mission), 24, accent),
        note(facts_line(t, library().mission(campaign.mission_id))),
        *zone_count(app, draft.zones, lambda count: app.edit(draft, zones=count), accent),
    ]
    return [lost, replay, panel(column(card, 4), padding=ft.Padding(6, 12, 6, 8))], start_button(
        app, t("campaign.start", mission=campaign.mission), draft
    )


def _progress(app: Session, game: Game, sheet: sheets.Sheet) -> ft.Control:
    t, colour = app.t, look.MUTED if sheet.dead or sheet.resting else box_of(app).accent
    facts = [
        t("state.dead") if sheet.dead else t("sheet.resting") if sheet.resting else "",
        t("campaign.rewards", bonus=sheet.bonus_actions, skills=len(sheet.skills)) if sheet.rewards else "",
        ", ".join(kept_name(t, game, item) for item in sheet.kept),
    ]
    detail, cxp = " · ".join(filter(None, facts)), f"{sheet.cxp} {t('sheet.cxp')}"
    content = [
        row([display(sheet.name, 20, expand=True), display(cxp, 20, colour)]),
        cxp_track(sheet.cxp, colour, look.RAISED, look.INK, sheets.MOST_CXP),
        note(detail) if detail else None,
    ]
    return tile(
        f"{sheet.name}: {cxp}. {detail}",
        column(content, 4),
        bind(app.open_sheet, campaign_sheet, sheet.name),
        fill=look.SURFACE,
        least=64,
        expand=True,
    )


def team_achievements(app: Session, campaign: Campaign) -> Controls:
    t = app.t
    names = {one: achievement_name(t, campaign, one) for one in campaign.achievements}
    earned = (
        button(
            name,
            bind(app.do, "achievement", name=one, earned=False),
            ft.Icons.CLOSE,
            name=t("skills.drop", skill=name),
        )
        for one, name in names.items()
    )
    return [
        heading(t("campaign.team_achievements")),
        flow(earned) if names else None,
        achievement_field(app, app.draft(Writing), None),
    ]


def _played(app: Session, campaign: Campaign, at: int, played: Played) -> ft.Control:
    t, won = app.t, played.result == "won"
    facts = [
        t(f"campaign.{played.result}_mission"),
        played.date,
        t("campaign.rounds", count=played.rounds) if played.rounds else "",
    ]
    sign = icon(ft.Icons.EMOJI_EVENTS if won else ft.Icons.HEART_BROKEN, look.GOOD if won else look.DANGER)
    return entry(
        mission_title(t, campaign, played.mission),
        bind(app.open_sheet, _record_sheet, at),
        sign,
        detail=" · ".join(filter(None, facts)),
        fill=look.SURFACE,
    )


@dataclass
class Line:
    mission: int
    result: str
    date: str
    rounds: int | None = None


def _record_sheet(app: Session, at: int | None) -> Sheet | None:
    t, campaign, accent = app.t, game_of(app).campaign, box_of(app).accent
    if campaign is None or (at is not None and at >= len(campaign.history)):
        return None
    blank = Line(min(campaign.mission, campaign.length), "won", date.today().isoformat())
    line = app.sheet_draft(Line, lambda: blank if at is None else Line(**dict(campaign.history[at])))
    body = [
        stepper(
            t("mission.title"),
            line.mission,
            lambda by: app.edit(line, mission=line.mission + by),
            down=line.mission > 1,
            up=line.mission < campaign.length,
        ),
        choice(
            {result: t(f"table.we_{result}") for result in ("won", "lost")},
            line.result,
            lambda result: app.edit(line, result=result),
            accent,
        ),
        field(t("campaign.date"), line.date, lambda typed: setattr(line, "date", typed.strip())),
        note(t("campaign.record_hint"))
        if at is None
        else button(t("app.delete"), bind(app.do_and_close, "forget_mission", line=at), colour=look.DANGER),
    ]
    return Sheet(
        t("campaign.record"),
        body,
        main_button(
            t("app.save"), lambda: app.do_and_close("record_mission", **vars(line), replaces=at), accent
        ),
    )


@dataclass
class Typed:
    words: str = ""


def _newcomer_sheet(app: Session, succeeds: str | None) -> Sheet | None:
    t, campaign, typed = app.t, game_of(app).campaign, app.sheet_draft(Typed)
    if campaign is None:
        return None

    def add(name: str) -> None:
        app.do_and_close("new_sheet", survivor=name, succeeds=succeeds)

    free = (
        button(name, bind(add, name))
        for name in known_names(app, box_of(app))
        if campaign.sheet(name) is None
    )
    typing = field(
        t("survivor.name"),
        typed.words,
        lambda words: setattr(typed, "words", words),
        lambda: add(typed.words),
        expand=True,
    )
    title = t("campaign.pick_successor", name=succeeds) if succeeds else t("campaign.new_sheet")
    return Sheet(
        title,
        [note(t("campaign.successor_hint")) if succeeds else None, flow(free)],
        row([typing, button(t("app.add"), lambda: add(typed.words))]),
    )


def _correct_sheet(app: Session) -> Sheet | None:
    t, campaign = app.t, game_of(app).campaign
    if campaign is None:
        return None
    typed, number = app.sheet_draft(Typed, lambda: Typed(campaign.name)), campaign.mission

    def rename() -> None:
        app.do_and_close("campaign", name=typed.words)

    move = stepper(
        t("campaign.next_mission"),
        number,
        lambda by: app.do("campaign", mission=number + by),
        down=number > 1,
        up=number <= campaign.length,
    )
    typing = field(
        t("campaign.name"), typed.words, lambda words: setattr(typed, "words", words), rename, expand=True
    )
    return Sheet(
        t("campaign.correct"),
        [
            move if campaign.between else None,
            row([typing, button(t("app.save"), rename)], margin=ft.Margin.only(top=6)),
        ],
    )
