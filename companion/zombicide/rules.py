from companion.engine.model import Event, Json
from companion.engine.play import parse
from companion.zombicide.abilities import skills_of
from companion.zombicide.library import Library
from companion.zombicide.mechanics.spawn import draws_left
from companion.zombicide.play import Box, GamePlay
from companion.zombicide.setup import NewGame, set_up
from companion.zombicide.state import Game


class Zombicide:
    """One box as a `Ruleset`."""

    state_type = Game

    def __init__(self, box: Box, library: Library) -> None:
        self.box = box
        self.library = library

    def start(self, command: Json) -> tuple[Game, list[Event]]:
        play = set_up(parse(NewGame, command), self.box, self.library)
        return play.state, play.events

    def apply(self, state: Game, command: Json) -> tuple[Game, list[Event]]:
        play = GamePlay(state, self.box, self.library)
        play.run(command)
        return play.state, play.events

    def view(self, state: Game) -> Json:
        return {
            "box": state.box,
            "round": state.round,
            "level": state.level,
            "hour": state.hour,
            "night": state.night,
            "horde": dict(state.horde),
            "spawn_tokens": state.spawn_tokens,
            "zones": [zone.model_dump(include={"id", "colour", "name", "active"}) for zone in state.zones],
            "necromancers": len(state.necromancers),
            "draws_left": draws_left(state),
            "deck_left": len(state.deck.pile),
            "first_player": state.first_player,
            "lost": state.lost,
            "survivors": {
                survivor.name: {
                    "xp": survivor.xp,
                    "level": survivor.level,
                    "state": survivor.state,
                    "wounds": survivor.wounds,
                    "skills": list(skills_of(survivor)),
                    "gear": {held.id: held.item for held in survivor.gear},
                }
                for survivor in state.survivors
            },
        }

    def summary(self, state: Game) -> Json:
        return {
            "round": state.round,
            "level": state.level,
            "names": [survivor.name for survivor in state.survivors],
            "result": state.result,
        }
