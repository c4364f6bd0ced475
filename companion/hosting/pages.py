"""What a window and a browser have in common: one shelf of games, shown on every page that opens."""

from collections.abc import Awaitable, Callable
from pathlib import Path

import flet as ft

from companion.cli.terminal import local_words
from companion.shelf import Shelf
from companion.storage.disk import DiskFiles
from companion.ui.app import open_page

NAME = "Zombicide Companion"
ASSETS = Path(__file__).parent.parent / "ui" / "assets"

PageOpener = Callable[[ft.Page], Awaitable[None]]


def page_opener(data_dir: Path | None) -> PageOpener:
    shelf = Shelf(DiskFiles(data_dir))

    async def opened(page: ft.Page) -> None:
        page.title = NAME
        await open_page(page, shelf)

    return opened


def announce(key: str, **facts: str) -> None:
    print(local_words()(key, **facts), flush=True)
