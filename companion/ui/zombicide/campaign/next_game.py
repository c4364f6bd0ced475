"""Setting up the next game of a series: a campaign's mission, or a single game with the kept gear."""

from dataclasses import dataclass

import flet as ft

from companion.ui.kit.buttons import bind, entry, main_button
from companion.ui.kit.pieces import note
from companion.ui.session import Session, Sheet
from companion.ui.zombicide.mission_picker import (
    known_zones,
    mission_named,
    mission_picker_sheet,
    own_missions,
    remember_zones,
    title_of,
    zone_count,
)
from companion.ui.zombicide.profile_editor import own_profiles
from companion.ui.zombicide.scene import box_of, game_of


@dataclass
class NextZones:
    mission: str | None
    zones: int | None


def zones_for(app: Session, mission_id: str | None) -> NextZones:
    draft = app.draft(NextZones, lambda: NextZones("", None))
    if draft.mission != mission_id:
        draft.mission = mission_id
        draft.zones = known_zones(app, mission_id, mission_named(app, mission_id)) if mission_id else None
    return draft


def start_button(app: Session, label: str, draft: NextZones, **fields: object) -> ft.Control:
    token, box = app.table.revision, box_of(app)

    def start() -> None:
        if app.do_once(token, "next_game", zones=draft.zones, profiles=own_profiles(app, box), **fields):
            remember_zones(app, draft.mission, draft.zones)
            app.go("/")

    if draft.zones is None:
        return main_button(label, None, box.accent, detail=app.t("new.zones_first"))
    return main_button(label, start, box.accent)


def next_game_sheet(app: Session, mission_id: str | None = None) -> Sheet:
    t, box, draft = app.t, box_of(app), zones_for(app, mission_id)
    pick = bind(
        app.open_sheet, mission_picker_sheet, box, lambda picked: app.open_sheet(next_game_sheet, picked)
    )
    title = title_of(t, mission_id, mission_named(app, mission_id)) if mission_id else t("mission.pick")
    body = [
        note(t("debrief.chain_hint")),
        entry(title, pick, ft.Icons.FLAG_OUTLINED),
        *zone_count(app, draft.zones, lambda count: app.edit(draft, zones=count), box.accent),
    ]
    fields = {
        "mission": mission_id,
        "own_mission": own_missions(app).get(mission_id or ""),
        "hour": None if mission_id else game_of(app).hour,
    }
    return Sheet(t("debrief.next_game"), body, start_button(app, t("new.start"), draft, **fields))
