"""The two places where Flet's internals are changed. They are why its version is pinned exactly."""

import itertools
import secrets

from flet.controls.id_counter import ControlId
from flet_web.fastapi import app_manager


def patch_flet() -> None:
    # A page resumed after a dropped socket never repaints, so every connection gets a new one.
    app_manager.get_session = _no_session
    # Ids would repeat after a restart, and a page left open would take new services for its old ones.
    ControlId._counter = itertools.count(secrets.randbelow(2**30) + 3)


async def _no_session(session_id: str) -> None:
    return None
