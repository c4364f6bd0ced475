"""A one-button page behind the real server, so that hosting is tested apart from the screens."""

import asyncio
import gc
import itertools
import sys

import flet as ft
from flet.messaging.session import Session
from flet_web.fastapi.flet_app import FletApp

from companion.hosting.server import host, listen


@ft.component
def Counter(note):
    count, set_count = ft.use_state(0)
    preferences = ft.use_ref(ft.SharedPreferences).current

    async def add():
        await preferences.set("count", count + 1)
        set_count(count + 1)

    return ft.Column(
        [
            ft.Text(f"{note}: count {count}"),
            ft.Button("Add", on_click=add),
            ft.Column([ft.Text(f"Row {row}.") for row in range(12)], scroll=ft.ScrollMode.AUTO, height=100),
        ]
    )


pages = itertools.count(1)


async def show_what_is_kept(page):
    shown = ft.Text()
    page.add(shown)
    while page.session.connection:
        gc.collect()
        kinds = [type(thing) for thing in gc.get_objects()]
        shown.value = f"Other sockets: {kinds.count(FletApp) - 1}. Other pages: {kinds.count(Session) - 1}."
        page.update()
        await asyncio.sleep(0.5)


async def open_slowly(page):
    page.add(ft.Text("Opening"))
    while page.session.connection:
        await asyncio.sleep(0.1)


async def opened(page):
    if special := {"/kept": show_what_is_kept, "/slow": open_slowly}.get(page.route):
        await special(page)
    else:
        page.render(Counter, f"Page {next(pages)}")


if __name__ == "__main__":
    host(opened, listen(int(sys.argv[-1])))
