"""Dice with pips, each a single picture so that a large pool stays cheap to draw."""

from functools import cache

import flet as ft

from companion.ui.kit import look
from companion.ui.kit.pieces import spoken

ALL_OUT = look.COLOURS["orange"]

_CORNERS = ((30, 30), (70, 70), (70, 30), (30, 70))
_PIPS = {
    1: ((50, 50),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (50, 50)),
    4: _CORNERS,
    5: (*_CORNERS, (50, 50)),
    6: ((31, 27), (31, 50), (31, 73), (69, 27), (69, 50), (69, 73)),
}
_ROUNDED = 'rect x="4" y="4" width="92" height="92" rx="18"'
_CUT_CORNERS = 'path d="M22 4H78L96 22V78L78 96H22L4 78V22Z"'
_CRACK = "M58 4L40 34L62 52L42 72L50 96M40 34L22 40M62 52L80 46"


@cache
def _svg(face: int, colour: str, all_out: bool, hollow: bool) -> str:
    fill, ink = ("none", colour) if hollow else (colour, look.ON_COLOUR)
    shape = _CUT_CORNERS if all_out else _ROUNDED
    if all_out and face == 1:
        marks = f'<path d="{_CRACK}" fill="none" stroke="{ink}" stroke-width="8" stroke-linejoin="round"/>'
    else:
        marks = "".join(f'<circle cx="{x}" cy="{y}" r="9" fill="{ink}"/>' for x, y in _PIPS.get(face, ()))
    body = f'<{shape} fill="{fill}" stroke="{colour}" stroke-width="5" stroke-linejoin="round"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}{marks}</svg>'


def die_art(
    face: int, size: float, colour: str = look.INK, all_out: bool = False, *, hollow: bool = False
) -> ft.Control:
    """An All-Out die has cut corners, and a crack for its 1. Face 0 is a blank die."""
    picture = _svg(face, colour, all_out, hollow)
    return ft.Image(src=picture, width=size, height=size, exclude_from_semantics=True)


def die(face: int, size: float, *, hit: bool, all_out: bool = False, name: str) -> ft.Control:
    """A hit is solid, and anything else hollow."""
    colour = ALL_OUT if all_out else look.INK
    if all_out and face == 1:
        colour = look.DANGER
    elif not hit:
        colour = look.tint(colour, 0.55)
    return spoken(name, die_art(face, size, colour, all_out, hollow=not hit), container=True)
