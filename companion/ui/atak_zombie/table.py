"""The table: the turn on top, the step in hand, the bases, and the next step under the thumb."""

import flet as ft

from companion.atak_zombie.defence import threatened
from companion.atak_zombie.scoring import strongest_and_weakest
from companion.atak_zombie.state import LAST_TURN, Game
from companion.atak_zombie.turns import next_step
from companion.ui.atak_zombie.barricades import calculator_sheet
from companion.ui.atak_zombie.base_card import base_card
from companion.ui.atak_zombie.scene import ACCENT, game_of
from companion.ui.atak_zombie.score import scores
from companion.ui.atak_zombie.sentences import describe_step
from companion.ui.atak_zombie.steps import boards_sheet, step_panel
from companion.ui.atak_zombie.town import town_sheet
from companion.ui.header import header
from companion.ui.kit import look
from companion.ui.kit.buttons import bind, choice, entry, main_button, side_button, stepper, tile
from companion.ui.kit.pieces import Controls, column, display, grid, heading, note, row, scrolling, spoken
from companion.ui.session import Session, Sheet


def table_screen(app: Session) -> ft.Control:
    t, game = app.t, game_of(app)
    turn = t("az.turn", round=game.round)
    lead = tile(
        turn,
        display(turn, 22, look.DANGER if game.horde_turn else look.INK),
        bind(app.open_sheet, _turn_sheet),
        fill=look.SURFACE,
    )
    top = [header(app, lead, describe_step, _menu), _time_track(app, game)]
    if game.over:
        body, bar = (
            scores(app, game),
            main_button(t("new.title"), None if app.guest else bind(app.go, "/new"), ACCENT),
        )
    else:
        top.append(_standings(app, game))
        cards = (ft.Container(base_card(app, game, base), expand=True) for base in game.bases)
        body, bar = [step_panel(app, game), grid(cards, 2 if app.wide else 1)], _bar(app, game)
    side = max(10, (app.width - 1000) / 2)
    return ft.Container(
        column([*top, scrolling(body, 6, key=f"{game.round} {game.step}"), bar], 6),
        padding=ft.Padding(side, 6, side, 10),
    )


def _time_track(app: Session, game: Game) -> ft.Control:
    def space(turn: int) -> ft.Control:
        colour = look.DANGER if turn % 5 == 0 else ACCENT
        return ft.Container(
            height=12 if turn % 5 == 0 else 6,
            border_radius=3,
            bgcolor=colour if turn <= game.round else look.tint(colour, 0.22),
            expand=True,
        )

    return spoken(
        app.t("az.turn_of", round=game.round, last=LAST_TURN), row(map(space, range(1, LAST_TURN + 1)), 3)
    )


def _standings(app: Session, game: Game) -> ft.Control:
    strongest, weakest = strongest_and_weakest(game)
    ranks = (
        app.t("az.all_equal")
        if strongest == weakest
        else app.t("az.standings", strongest=strongest, weakest=weakest)
    )
    return note(
        " · ".join([app.t("az.starter", name=game.starter), *([ranks] if game.keeps_bases else [])]), look.INK
    )


def _bar(app: Session, game: Game) -> ft.Control:
    t, token, coming = app.t, app.table.revision, next_step(game)
    end_turn = bind(app.do_once, token, "end_round")
    steps = side_button(t("az.steps"), ft.Icons.CHECKLIST, bind(app.open_sheet, _turn_sheet))
    if coming:
        onward = main_button(
            t("table.next_card"),
            bind(app.do_once, token, "step", step=coming),
            ACCENT,
            detail=t(f"az_step.{coming}"),
            expand=True,
        )
    else:
        open_fights = sum(
            threatened(one, game.horde_turn) for base in game.standing for one in base.barricades
        )
        detail = t("az.open_fights", count=open_fights) if open_fights and game.keeps_bases else ""
        onward = main_button(
            t("az.end_turn"), end_turn, look.MUTED if detail else look.INK, detail=detail, expand=True
        )
    onward.key = f"{game.round} {game.step}"
    return row([steps, onward], 6)


def _turn_sheet(app: Session) -> Sheet:
    t, game, token = app.t, game_of(app), app.table.revision
    reached = game.steps.index(game.step) if game.step in game.steps else -1

    end_turn = bind(app.do_once_and_close, token, "end_round")

    steps = (
        entry(
            t(f"az_step.{step}"),
            bind(app.do_and_close, "step", step=step),
            ft.Icons.CHECK_BOX if at < reached else ft.Icons.CHECK_BOX_OUTLINE_BLANK,
            colour=ACCENT if at == reached else look.INK,
            pad=6,
            expand=True,
        )
        for at, step in enumerate(game.steps)
    )
    body = [
        grid(steps, 2),
        stepper(
            t("az.turn_word"),
            game.round,
            lambda by: app.do("round", round=game.round + by),
            down=game.round > 1,
            up=game.round < LAST_TURN,
        ),
        heading(t("az.starting_player")),
        choice(
            {base.name: base.name for base in game.bases},
            game.starter,
            lambda name: app.do("starter", player=name),
            ACCENT,
        ),
    ]
    return Sheet(
        t("az.turn_of", round=game.round, last=LAST_TURN),
        body,
        entry(t("az.end_turn"), end_turn, ft.Icons.SKIP_NEXT),
    )


def _menu(app: Session) -> Controls:
    t = app.t
    return [
        entry(t("az.town"), bind(app.open_sheet, town_sheet), ft.Icons.STOREFRONT, expand=True),
        entry(t("az.boards"), bind(app.open_sheet, boards_sheet), ft.Icons.STRAIGHTEN, expand=True),
        entry(
            t("az.calculator"),
            bind(app.open_sheet, calculator_sheet),
            ft.Icons.CALCULATE_OUTLINED,
            expand=True,
        ),
    ]
