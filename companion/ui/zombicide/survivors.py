"""The survivors on the table screen, and the list of who is playing."""

from dataclasses import dataclass
from itertools import pairwise

import flet as ft

from companion.ui.kit import look, text_scale
from companion.ui.kit.buttons import bind, button, entry, field, key, tile
from companion.ui.kit.part import part
from companion.ui.kit.pieces import ONE_LINE, column, display, flow, grid, icon, note, row, text
from companion.ui.session import Session, Sheet
from companion.ui.zombicide import following, health
from companion.ui.zombicide.profile_editor import known_names, own_profiles
from companion.ui.zombicide.scene import box_of, game_of
from companion.ui.zombicide.sentences import standing
from companion.ui.zombicide.survivor_sheet import open_survivor
from companion.zombicide.mechanics.health import full_health
from companion.zombicide.state import Game
from companion.zombicide.survivor import THRESHOLDS, Survivor


def rows(app: Session, game: Game) -> list[ft.Control]:
    if not (game.options.xp or game.options.dashboards):
        return [_names_only(app, game)] if game.options.knock_outs and game.survivors else []
    box = box_of(app)
    return [
        _row(
            app,
            one,
            game.options.ultrared,
            one.name == game.first_player,
            full_health(game, box, one) if game.options.wounds else None,
        )
        for one in following.in_view(app, game)
    ] + following.bar(app, game)


def _names_only(app: Session, game: Game) -> ft.Control:
    """Knock-outs and sheets need the survivors even where XP stays on the cardboard."""
    names = (
        button(
            one.name,
            bind(open_survivor, app, one.name),
            colour=look.INK if one.state == "active" else look.MUTED,
            fill=look.SURFACE,
            expand=True,
        )
        for one in game.survivors
    )
    return grid(names, 3)


def xp_track(at: int) -> ft.Control:
    cells: list[ft.Control] = []
    for (level, start), (_, end) in pairwise(THRESHOLDS.items()):
        colour = look.COLOURS["red" if at >= THRESHOLDS["red"] else level]
        filled = min(1, max(0, (at - start) / (end - start)))
        cells.append(
            ft.ProgressBar(
                filled,
                color=colour,
                bgcolor=look.tint(colour, 0.2),
                bar_height=6,
                border_radius=3,
                expand=end - start + 3,
            )
        )
        cells.append(text(str(end), 10, look.MUTED))
    return row(cells, 3)


@part
def _row(app: Session, survivor: Survivor, ultrared: bool, first: bool, full: int | None) -> ft.Control:
    t, name, xp_name = app.t, survivor.name, app.t.of(box_of(app).xp_name)
    in_play = survivor.state == "active"
    colour = look.COLOURS[survivor.level] if in_play else look.MUTED
    status, near = standing(t, survivor, ultrared)
    counted_as = box_of(app).health_as
    wounds = f", {health.in_words(t, counted_as, survivor.wounds, full)}" if full else ""
    distance, large = text(status, 12, look.WARNING if near else look.MUTED), text_scale.large()
    pips = health.pips(counted_as, survivor.wounds, full, 14) if full and in_play else None
    title = row(
        [
            icon(ft.Icons.STAR, look.WARNING, 14) if first else None,
            display(name, 18, look.INK if in_play else look.MUTED, expand=True, **ONE_LINE),
            pips if large else distance,
        ],
        4,
    )
    track = ft.Container(distance if large else xp_track(survivor.on_track(ultrared)), expand=True)
    content = row(
        [
            display(str(survivor.xp), 28, colour, no_wrap=True),
            column([title, row([track, None if large else pips], 6)], 1, expand=True),
        ],
        10,
    )
    opened = tile(
        f"{name}: {survivor.xp} {xp_name}, {status}{wounds}",
        content,
        bind(open_survivor, app, name),
        fill=look.SURFACE,
        pad=10,
        least=54,
        expand=True,
    )
    gains = (
        key(
            f"+{amount}",
            bind(app.do, "xp", survivor=name, amount=amount),
            name=f"{name} +{amount}",
            width=look.TARGET,
            least=54,
        )
        for amount in (1, 5)
    )
    return row([opened, *(gains if in_play else ())], 4)


@dataclass
class Newcomer:
    typed: str = ""


def team_sheet(app: Session) -> Sheet:
    t, game, newcomer = app.t, game_of(app), app.sheet_draft(Newcomer)

    def seat(name: str) -> None:
        if name.strip() and app.do("add_survivor", survivor=name, profiles=own_profiles(app, box_of(app))):
            app.edit(newcomer, typed="")

    def add() -> None:
        seat(newcomer.typed)

    free = [name for name in known_names(app, box_of(app)) if not game.survivor(name)]
    roster = flow(button(name, bind(seat, name), ft.Icons.ADD) for name in free)
    listed = [
        entry(
            one.name,
            bind(open_survivor, app, one.name),
            ft.Icons.PERSON,
            detail=t(f"state.{one.state}"),
        )
        for one in game.survivors
    ]
    adding = row(
        [
            field(
                t("survivor.name"),
                newcomer.typed,
                lambda typed: setattr(newcomer, "typed", typed),
                add,
                expand=True,
            ),
            button(t("app.add"), add),
        ]
    )
    return Sheet(t("table.survivors"), [*(listed or [note(t("survivor.nobody"))]), roster], adding)
