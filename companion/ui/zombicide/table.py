"""The table screen: status on top, survivors or cards in the middle, the next tap under the thumb."""

from dataclasses import dataclass

import flet as ft

from companion.ui.header import header
from companion.ui.kit import look
from companion.ui.kit.buttons import bind, entry, side_button, tile
from companion.ui.kit.frames import page_frame, screen
from companion.ui.kit.pieces import Controls, column, display, icon, present, row, scrolling
from companion.ui.session import Session
from companion.ui.zombicide import (
    actions,
    attack,
    banners,
    forecast,
    horde,
    lookup,
    mission,
    necromancer,
    noise,
    skills,
    spawn_cards,
    survivors,
    zones,
)
from companion.ui.zombicide.campaign import at_table
from companion.ui.zombicide.campaign.debrief import debrief_pages
from companion.ui.zombicide.campaign.overview import overview
from companion.ui.zombicide.danger import level_bar
from companion.ui.zombicide.decks.mid_game import deck_sheet
from companion.ui.zombicide.round_sheet import finish_sheet, round_sheet
from companion.ui.zombicide.scene import game_of
from companion.ui.zombicide.sentences import clock_time, describe_step
from companion.zombicide.campaign.keeping import has_keep_values
from companion.zombicide.state import Game

SIDE_WIDTH = 420
ROW = look.TARGET + 8


@dataclass
class Peek:
    """On a phone the cards cover the survivors. This shows the survivors until the next card."""

    at: tuple[int, int] | None = None


def table_screen(app: Session) -> ft.Control:
    game = game_of(app)
    if game.campaign and game.campaign.between:
        return _titled(
            app, game.campaign.name or app.t("campaign.title"), *overview(app, game, game.campaign)
        )
    if game.debrief and game.debrief.page:
        return _titled(app, app.t("debrief.title"), *debrief_pages(app, game, game.debrief))
    top = header(app, _round_button(app, game), describe_step, _menu)
    by_hand = game.tracks_xp and game.level_by_hand is not None
    status = present([level_bar(app, game.level, by_hand), horde.panel_for(app, game)])
    alerts = present([*banners.banners(app, game), *necromancer.rows(app, game)])
    badges = present([*at_table.badges(app, game), *skills.badges(app, game), *mission.badges(app, game)])
    team = present([*survivors.rows(app, game), noise.panel_for(app, game)])
    strip = zones.strip_for(app, game)
    dealing = bool(spawn_cards.on_show(game))

    if app.wide:
        side = min(SIDE_WIDTH, app.width * 0.48)
        cards = spawn_cards.cards_area(app, game, app.width - side - 36, app.height - 3 * ROW)
        listed = [*status, mission.strip(app, game), *alerts, *badges, *team]
        left = column([top, scrolling(listed, 6)], 6, width=side)
        ahead = None if dealing else forecast.panel_for(app, game)
        right = column([scrolling([ahead, *cards], 6), strip, actions.action_bar(app, game)], 6, expand=True)
        body: ft.Control = row([left, right], 12, vertical_alignment=ft.CrossAxisAlignment.STRETCH)
        return ft.Container(body, padding=12 if app.height > 500 else 6)

    peek, now = app.draft(Peek), (game.round, len(game.dealt))
    show_cards = not team or (dealing and peek.at != now)
    goals = None if dealing and show_cards else mission.strip(app, game)
    flip = None
    if team and show_cards:
        flip = side_button(app.t("table.survivors"), ft.Icons.GROUPS, bind(app.edit, peek, at=now))
    elif team and dealing:
        flip = side_button(app.t("table.cards"), ft.Icons.STYLE, bind(app.edit, peek, at=None))
    # Dealt cards must be read now, while a badge can wait.
    alerts, later = (alerts, badges) if dealing and show_cards else ([*alerts, *badges], [])
    room = app.height - 32 - ROW * (3 + len(status) + len(alerts) + by_hand)
    shown = spawn_cards.cards_area(app, game, app.width - 20, room) if show_cards else team
    ahead = None if dealing and show_cards else forecast.panel_for(app, game)
    rest = [ahead, *shown] if show_cards else [*shown, ahead]
    middle = scrolling([goals, *alerts, *rest, *later], 6, key=f"middle {now} {show_cards}")
    body = column([top, *status, middle, strip, actions.action_bar(app, game, flip)], 6)
    return ft.Container(body, padding=ft.Padding(10, 6, 10, 10))


def _titled(app: Session, title: str, body: Controls, footer: ft.Control | None) -> ft.Control:
    lead = display(title, 22, expand=True, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS)
    frame = page_frame(app, header(app, lead, describe_step, lambda _: ()), body, footer)
    debrief = game_of(app).debrief
    frame.key = f"page {debrief and debrief.page}"  # each page starts scrolled to its top
    return frame


def campaign_screen(app: Session) -> ft.Control:
    game = game_of(app)
    if game.campaign is None:
        return table_screen(app)
    return screen(app, game.campaign.name or app.t("campaign.title"), *overview(app, game, game.campaign))


def _round_button(app: Session, game: Game) -> ft.Control:
    t = app.t
    name = t("table.round", round=game.round)
    lines: list[ft.Control] = [display(name, 22 if game.hour is None else 17, no_wrap=True)]
    if game.hour is not None:
        colour = look.NIGHT if game.night else look.WARNING
        when = clock_time(game.hour) + (f" {t('table.night')}" if game.night else "")
        sign = icon(ft.Icons.BEDTIME if game.night else ft.Icons.WB_SUNNY, colour, 16)
        lines.append(row([sign, display(when.upper(), 17, colour, no_wrap=True)], 4, tight=True))
        name += f", {when}"
    content = column(lines, 0, horizontal_alignment=ft.CrossAxisAlignment.START)
    fill = look.tint(look.NIGHT, 0.16) if game.night else look.SURFACE
    return tile(name, content, bind(app.open_sheet, round_sheet), fill=fill)


def _menu(app: Session) -> Controls:
    t, game = app.t, game_of(app)
    with_wizard = game.campaign or has_keep_values(game)
    finish = bind(app.do_and_close, "debrief") if with_wizard else bind(app.open_sheet, finish_sheet)
    places = [
        ("campaign.title", ft.Icons.MENU_BOOK, bind(app.go, "/campaign")) if game.campaign else None,
        ("lookup.title", ft.Icons.SEARCH, bind(lookup.open_lookup, app)),
        ("table.enter_card", ft.Icons.PIN_OUTLINED, bind(app.open_sheet, actions.card_number_sheet)),
        ("builder.title", ft.Icons.STYLE_OUTLINED, bind(app.open_sheet, deck_sheet)),
        ("table.survivors", ft.Icons.GROUPS, bind(app.open_sheet, survivors.team_sheet)),
        ("attack.dice_title", ft.Icons.CASINO_OUTLINED, bind(attack.open_dice, app)),
        ("review.title", ft.Icons.INSIGHTS, bind(app.go, "/review")),
        ("debrief.title" if with_wizard else "table.finish", ft.Icons.FLAG_OUTLINED, finish),
    ]
    return [entry(t(label), tap, sign, expand=True) for label, sign, tap in filter(None, places)]
