"""A one-button page behind the real server, so that hosting is tested apart from the screens."""

import sys

import flet as ft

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


pages = []


async def opened(page):
    pages.append(page)
    page.render(Counter, f"Page {len(pages)}")


if __name__ == "__main__":
    host(opened, listen(int(sys.argv[-1])))
