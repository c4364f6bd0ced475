"""The only list of games."""

from functools import cache
from typing import Any

from companion.content import library
from companion.engine.errors import RefusalError
from companion.engine.model import Json
from companion.engine.ruleset import Ruleset
from companion.zombicide.boxes.black_plague import BLACK_PLAGUE
from companion.zombicide.boxes.green_horde import GREEN_HORDE
from companion.zombicide.boxes.invader import INVADER
from companion.zombicide.boxes.second_edition import SECOND_EDITION
from companion.zombicide.rules import Zombicide

BOXES = {box.id: box for box in (GREEN_HORDE, BLACK_PLAGUE, INVADER, SECOND_EDITION)}

STARTS = ("new", "new_campaign")
"""The commands that begin a game."""


@cache
def ruleset(box: str) -> Ruleset[Any]:
    if box not in BOXES:
        raise RefusalError("no_box", box=box, boxes=list(BOXES))
    return Zombicide(BOXES[box], library())


def box_of(command: Json) -> str:
    return str(command.get("box", SECOND_EDITION.id if command.get("do") == "new_campaign" else ""))
