"""Setting up a game from a `new` command."""

from typing import Literal

from pydantic import Field

from companion.engine.chance import Chance
from companion.engine.deck import Deck
from companion.engine.errors import RefusalError
from companion.engine.model import Model, Name
from companion.zombicide.cards import Band
from companion.zombicide.equipment import Item
from companion.zombicide.library import Library
from companion.zombicide.mechanics import spawn
from companion.zombicide.mechanics.survivors import MOST_SURVIVORS, seat
from companion.zombicide.mechanics.zones import MOST_ZONES, place_token
from companion.zombicide.play import Box, GamePlay
from companion.zombicide.profile import Profile
from companion.zombicide.spawning import Colour
from companion.zombicide.state import Game, Options, Pace

STANDARD_TEAM = 6
TOKEN_LIMIT = 6


class NewGame(Model):
    box: str
    seed: str = Field(max_length=200, coerce_numbers_to_str=True)
    zones: int | None = Field(default=None, ge=0, le=MOST_ZONES)
    dormant: tuple[Colour, ...] = ()
    survivors: tuple[Name, ...] = ()
    team_size: int | None = Field(default=None, ge=1, le=MOST_SURVIVORS)
    """For a group that names nobody."""
    bands: tuple[Band, ...] | None = None
    hour: int | None = Field(default=None, ge=0, le=23)
    ultrared: bool = False
    pace: Pace = "all_zones"
    physical_deck: bool = False
    track: tuple[Literal["wounds", "gear", "dice", "noise"], ...] = ()
    equipment: str | None = None
    """An expansion whose equipment replaces the box's."""
    profiles: tuple[Profile, ...] = ()
    items: tuple[Item, ...] = ()
    """Cards that the players have filled in. With `profiles`, they take the place of bundled ones."""


def extra_tokens(box: Box, team_size: int) -> int:
    """One more token for each two survivors above six, rounded up."""
    return max(0, team_size - STANDARD_TEAM + 1) // 2 if box.tokens_for_large_teams else 0


def set_up(new: NewGame, box: Box, library: Library) -> GamePlay:
    if new.zones is None:
        raise RefusalError("zones_unknown")
    cards = {
        str(card.number): card
        for card in library.spawn_deck(box.id).cards
        if new.bands is None or card.band in (None, *new.bands)
    }
    if not cards:
        raise RefusalError("empty_deck")
    equipment = new.equipment or box.id
    if equipment not in box.sets:
        raise RefusalError("no_equipment_set", name=equipment, sets=box.sets)
    printed = library.equipment(equipment)
    skills = library.skills(box.sets).skills
    extra = extra_tokens(box, new.team_size or len(new.survivors))
    game = Game(
        box=box.id,
        chance=Chance(seed=new.seed),
        options=Options(pace=new.pace, ultrared=new.ultrared, physical_deck=new.physical_deck).but(
            **dict.fromkeys(new.track, True)
        ),
        enemies=library.enemies(box.id),
        cards=cards,
        deck=Deck(pile=tuple(cards)),
        skill_effects={name: skill.effect for name, skill in skills.items() if skill.effect},
        equipment=equipment,
        items=printed.items | {item.id: item for item in new.items},
        hour=new.hour,
        token_limit=TOKEN_LIMIT + extra,
    )
    play = GamePlay(game, box, library)
    play.emit("game_started", box=box.name.model_dump())
    spawn.shuffle(play)
    for _ in range(new.zones + extra):
        place_token(play, "red")
    for colour in new.dormant:
        place_token(play, colour, active=False)
    for name in new.survivors:
        seat(play, name, new.profiles)
    play.emit("table_set")
    if extra:
        play.notify("extra_tokens", count=extra)
    return play
