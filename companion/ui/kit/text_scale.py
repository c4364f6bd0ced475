"""The device's text size. Flet applies it without telling, so it is measured from a line of text."""

from collections.abc import Callable

import flet as ft

LARGE = 1.4
_RULER = 20
_MOST_GROWTH = 8


def scale() -> float:
    try:
        return float(ft.context.page.session.store.get("text_scale") or 1)
    except RuntimeError:  # drawn for no page
        return 1


def large() -> bool:
    return scale() >= LARGE


def damped(size: float) -> float:
    """Headings grow less than small print, as on Android, so that their words stay whole."""
    factor = scale()
    return size if factor <= 1 else (size + (factor - 1) * min(size, _MOST_GROWTH)) / factor


def ruler(changed: Callable[[], object]) -> ft.Control:
    def measured(event: ft.LayoutSizeChangeEvent[ft.LayoutControl]) -> None:
        if event.height and (factor := round(event.height / _RULER, 1)) != scale():
            event.page.session.store.set("text_scale", factor)
            changed()

    line = ft.Text(" ", size=_RULER, style=ft.TextStyle(height=1), on_size_change=measured)
    return ft.Container(ft.Semantics(content=line, exclude_semantics=True), left=0, top=0, key="ruler")
