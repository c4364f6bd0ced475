"""The noise spots, with the loudest marked."""

from dataclasses import dataclass

import flet as ft

from companion.ui.kit import look
from companion.ui.kit.buttons import bind, button, chip, entry, field, icon_button, stepper, switch, tile
from companion.ui.kit.part import part
from companion.ui.kit.pieces import ONE_LINE, centred, column, display, flow, heading, icon, note, row, strong
from companion.ui.session import Session, Sheet
from companion.ui.zombicide.scene import box_of, game_of, in_box_words
from companion.zombicide.abilities import with_effect
from companion.zombicide.mechanics.noise import loudest, loudness, standing_in
from companion.zombicide.state import Game, Spot


def panel_for(app: Session, game: Game) -> ft.Control | None:
    if not game.options.noise:
        return None
    top = loudest(game)
    rows = [
        _spot_row(app, spot, loudness(game, spot), _who(app, game, spot), spot.id in top, len(top) > 1)
        for spot in game.spots
    ]
    add = icon_button(
        app.t("noise.add_spot"),
        ft.Icons.ADD_LOCATION_ALT_OUTLINED,
        bind(_add_spot, app),
        colour=look.MUTED,
        fill=look.SURFACE,
    )
    return row([column(rows, 4, expand=True), add], 4, vertical_alignment=ft.CrossAxisAlignment.START)


def _who(app: Session, game: Game, spot: Spot) -> str:
    here = standing_in(game, spot)
    if 1 < sum(not one.unheard for one in here) == sum(one.state == "active" for one in game.survivors):
        return app.t("noise.everyone")
    names = (f"({one.name})" if one.unheard else one.name for one in here)
    return ", ".join(names) or (app.t("noise.nobody") if game.survivors else "")


def _add_spot(app: Session) -> None:
    if app.once(lambda: app.table.tap({"do": "add_spot"})) and game_of(app).survivors:
        app.open_sheet(spot_sheet, game_of(app).spots[-1].id)


@part
def _spot_row(app: Session, spot: Spot, total: int, who: str, is_loudest: bool, tied: bool) -> ft.Control:
    t = app.t
    colour, mark, said = look.INK, None, ""
    if is_loudest:
        colour = look.WARNING
        word = strong(t("noise.tied" if tied else "noise.loudest"), 11, colour, no_wrap=True)
        mark = centred([icon(ft.Icons.CAMPAIGN, colour, 22), word])
        said = t("noise.tied_spoken" if tied else "noise.loudest")
    words = [strong(t.of(spot.name), 14, **ONE_LINE), note(who, **ONE_LINE) if who else None]
    face = tile(
        ". ".join(filter(None, [t("noise.spoken", spot=spot.name, count=total), said, who])),
        row([display(str(total), 28, colour), column(words, 0, expand=True), mark]),
        bind(app.open_sheet, spot_sheet, spot.id),
        fill=look.tint(colour, 0.12) if is_loudest else look.SURFACE,
        pad=10,
        expand=True,
    )
    more = tile(
        t("noise.add_one", spot=spot.name),
        centred([icon(ft.Icons.VOLUME_UP, look.MUTED, 16), display("+1", 18, no_wrap=True)]),
        bind(app.do, "noise", spot=spot.id),
        pad=0,
        width=look.TARGET,
    )
    return row([face, more], 4)


@dataclass
class SpotName:
    typed: str


def spot_sheet(app: Session, spot_id: int) -> Sheet | None:
    t, game = app.t, game_of(app)
    spot = next((spot for spot in game.spots if spot.id == spot_id), None)
    if spot is None:
        return None
    name = app.sheet_draft(SpotName, lambda: SpotName(""))

    def save() -> None:
        if name.typed.strip():
            app.do_and_close("name_spot", spot=spot_id, name=name.typed)
        else:
            app.close_sheet()

    def tokens(label: str, count: int, permanent: bool) -> ft.Control:
        return stepper(
            label,
            count,
            lambda amount: app.do("noise", spot=spot_id, amount=amount, permanent=permanent),
            down=count > 0,
        )

    naming = field(
        t("noise.name"), name.typed, lambda typed: setattr(name, "typed", typed), save, expand=True
    )
    remove = bind(app.do_and_close, "remove_spot", spot=spot_id)
    body = [
        *_team(app, game, spot),
        tokens(in_box_words(app, "noise.tokens"), spot.tokens, permanent=False),
        tokens(in_box_words(app, "noise.permanent"), spot.permanent, permanent=True),
        note(in_box_words(app, "noise.hint")),
        row([naming, button(t("app.save"), save)], margin=ft.Margin.only(top=6)),
        entry(t("noise.remove"), remove, ft.Icons.DELETE_OUTLINE, colour=look.DANGER)
        if len(game.spots) > 1
        else None,
    ]
    return Sheet(t("noise.spoken", spot=spot.name, count=loudness(game, spot)), body)


def _team(app: Session, game: Game, spot: Spot) -> list[ft.Control]:
    t, accent = app.t, box_of(app).accent
    team = [one for one in game.survivors if one.state == "active"]
    if not team:
        return []
    chips = [
        chip(
            one.name,
            one.spot == spot.id,
            bind(app.do, "move", spot=spot.id, survivor=one.name),
            accent,
            name=t("noise.move_here", name=one.name),
        )
        for one in team
    ]
    everyone = button(
        t("noise.everyone"),
        bind(app.do_and_close, "move", spot=spot.id) if any(one.spot != spot.id for one in team) else None,
        ft.Icons.GROUPS,
        name=t("noise.everyone_here"),
    )

    def silence(name: str, unheard: bool) -> ft.Control:
        return switch(
            t("noise.unheard", name=name),
            unheard,
            lambda on: app.do("unheard", survivor=name, unheard=on),
            accent,
            in_box_words(app, "noise.unheard_hint"),
        )

    quiet = [one for one in standing_in(game, spot) if one.unheard or with_effect(game, one, "unheard")]
    return [
        heading(t("noise.who")),
        flow([*chips, everyone]),
        *(silence(one.name, one.unheard) for one in quiet),
    ]
