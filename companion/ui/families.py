from companion import games
from companion.ui.family import Family
from companion.ui.zombicide.family import ZOMBICIDE
from companion.zombicide.state import Game

_BY_STATE: dict[type, Family] = {Game: ZOMBICIDE}


def family_of(box: str) -> Family:
    return _BY_STATE[games.ruleset(box).state_type]
