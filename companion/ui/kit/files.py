"""Files into and out of the app, on every platform."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.ui.kit import look
from companion.ui.session import Session

Receive = Callable[[str, bytes], object]


def _picker(app: Session, purpose: str) -> ft.FilePicker:
    """One per purpose and page, kept because Flet drops a service that nothing refers to."""
    store, name = app.page.session.store, f"picker {purpose}"
    if not store.contains_key(name):
        store.set(name, ft.FilePicker())
    picker: ft.FilePicker = store.get(name)
    return picker


def open_file_button(app: Session, label: str, receive: Receive) -> ft.Control:
    """Flet's own button, because iOS opens a picker only from an `action`."""

    def picked(event: ft.FilePickerResultEvent) -> None:
        for file in event.files or ():
            app.attempt(partial(receive, file.name, file.bytes or b""))

    picker = _picker(app, label)
    picker.on_result = picked
    style = ft.ButtonStyle(
        bgcolor=look.RAISED,
        color=look.INK,
        shape=ft.RoundedRectangleBorder(radius=look.RADIUS),
        text_style=ft.TextStyle(font_family=look.BOLD, size=14),
        padding=ft.Padding.symmetric(horizontal=12, vertical=18),
    )
    return ft.FilledButton(
        label, icon=ft.Icons.FILE_OPEN_OUTLINED, action=ft.PickFiles(picker, with_data=True), style=style
    )


def save_file(app: Session, name: str, content: bytes) -> None:
    app.page.run_task(_picker(app, "save").save_file, file_name=name, src_bytes=content)
