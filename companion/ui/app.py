"""Opens a page, keeps it in step with the shelf, and draws the screen that its route names."""

import contextvars
import logging
from collections.abc import Callable
from typing import Any

import flet as ft

from companion.shelf import Shelf
from companion.ui.device import Device
from companion.ui.kit import look, text_scale
from companion.ui.kit.buttons import bind, button, icon_button
from companion.ui.kit.frames import SHEET_WIDTH, sheet_frame
from companion.ui.kit.part import guarded
from companion.ui.kit.pieces import column, panel, row, text
from companion.ui.routes import screen_at
from companion.ui.screens.join import come_in
from companion.ui.seats import Door, Sharing
from companion.ui.session import Session, Sheet, Toast

log = logging.getLogger(__name__)


async def open_page(
    page: ft.Page, shelf: Shelf, sharing: Sharing | None = None, door: Door | None = None
) -> None:
    page.title = "Zombicide Companion"
    page.fonts = look.FONTS
    page.theme_mode = ft.ThemeMode.DARK
    page.dark_theme = look.theme()
    page.bgcolor = look.GROUND
    page.padding = 0

    device = Device(page)
    await device.load()
    if page.session.connection is None:
        return  # gone already, so nothing would ever end its subscriptions
    app = Session(page, shelf, device, sharing, door)
    app.attempt(shelf.resume)
    if door:
        come_in(app)
    stop = _follow(app)

    def resized(event: ft.PageResizeEvent) -> None:
        app.width, app.height = event.width, event.height
        app.redraw()

    page.on_resize = resized
    page.on_route_change = lambda event: app.arrive(event.route)
    page.on_disconnect = page.on_close = lambda: stop()
    if page.platform == ft.PagePlatform.ANDROID and not page.web:
        _catch_back(app)
    page.render(_root, app, app.redraws)
    await _stay_awake(page)


def _follow(app: Session) -> Callable[[], None]:
    """Redraw whenever the open game changes, whoever changed it. Returns how to stop."""
    leave_table: list[Callable[[], None]] = []
    shown = app.shelf.current

    async def redraw() -> None:
        nonlocal shown
        if shown is not app.shelf.current:
            app.sheet = None  # its buttons were meant for the other game
            if app.guest and shown and app.shelf.current:
                app.say(Toast(app.t("join.other_game")))
            shown = app.shelf.current
        _report_damage(app)
        app.redraw()

    def changed(*_: Any) -> None:
        # As a task, so that it runs in this page's context and not that of the phone which tapped.
        # In a copy of the context, because `run_task` also makes this page the caller's current one.
        contextvars.copy_context().run(app.page.run_task, redraw)

    def tapped(*_: Any) -> None:
        # This page's own tap has asked for a redraw already.
        if not app.tapping or app.table.warnings:
            changed()

    def leave() -> None:
        while leave_table:
            leave_table.pop()()

    def follow_current(*_: Any) -> None:
        leave()
        if table := app.shelf.current:
            leave_table.append(table.subscribe(tapped))
        changed()

    sources = [source.subscribe(follow_current) for source in (app.shelf, app.sharing, app.door) if source]
    follow_current()
    _report_damage(app)

    def stop() -> None:
        for unsubscribe in sources:
            unsubscribe()
        leave()
        if app.door:
            app.door.leave()

    return stop


def _catch_back(app: Session) -> None:
    view = app.page.views[0]

    async def pressed() -> None:
        await view.confirm_pop(not app.back())

    view.can_pop, view.on_confirm_pop = False, pressed


def _report_damage(app: Session) -> None:
    for warnings in (app.shelf.warnings, app.shelf.current.warnings if app.shelf.current else []):
        if unseen := [warning for warning in warnings if warning not in app.warned]:
            app.warned.update(unseen)
            app.toast = Toast(" ".join(map(app.t.refusal, unseen)), problem=True)


async def _stay_awake(page: ft.Page) -> None:
    wakelock = ft.Wakelock()
    page.session.store.set("wakelock", wakelock)  # Flet drops a service that nothing refers to
    try:
        await wakelock.enable()
    except Exception:
        log.debug("The platform refused to keep the screen awake", exc_info=True)


@ft.component
def _root(app: Session, _redraws: object) -> ft.Control:
    sheet = _sheet(app) if app.sheet else None
    screen = ft.Container(_screen(app), key=app.route)
    layers: list[ft.Control] = [
        ft.Semantics(content=screen, exclude_semantics=app.sheet is not None, key="screen")
    ]
    if sheet and app.sheet:
        layers.append(ft.Container(sheet, key=f"sheet {app.sheets_opened}"))
    if app.toast:
        layers.append(_toast(app, app.toast))
    stack = ft.Stack(layers, fit=ft.StackFit.EXPAND, key=f"{app.t.language} {app.width} {text_scale.scale()}")
    return ft.SafeArea(ft.Stack([stack, text_scale.ruler(app.redraw)], fit=ft.StackFit.EXPAND), expand=True)


def _screen(app: Session) -> ft.Control:
    return guarded(screen_at(app), _way_out)(app)


def _way_out(app: Session, message: ft.Control) -> ft.Control:
    undo = button(app.t("table.undo"), bind(app.once, lambda: app.table.undo()), ft.Icons.UNDO)
    games = button(app.t("games.title"), bind(app.go, "/games"), ft.Icons.FOLDER_OPEN)
    return ft.Container(column([message, undo, None if app.guest else games]), padding=16)


def _draw_sheet(app: Session) -> ft.Control:
    sheet = app.sheet() if app.sheet else None
    if sheet is None:
        app.sheet = None
        return ft.Container()
    return sheet_frame(app, sheet)


_sheet = guarded(_draw_sheet, lambda app, message: sheet_frame(app, Sheet("", [message])))


def _toast(app: Session, toast: Toast) -> ft.Control:
    close = icon_button(app.t("app.dismiss"), ft.Icons.CLOSE, bind(app.say, None))
    message = ft.Semantics(content=text(toast.message, 14), live_region=True, container=True, expand=True)
    side = max(12, (app.width - SHEET_WIDTH) / 2)
    place: dict[str, Any] = {"top": 12} if app.sheet else {"bottom": 144}
    return panel(
        row([message, close], 0),
        look.DANGER if toast.problem else look.MUTED,
        padding=ft.Padding(14, 4, 0, 4),
        left=side,
        right=side,
        key="toast",
        **place,
    )
