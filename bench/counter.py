"""A bare Flet counter, to compare the table with: `python -m bench.counter --port N`."""

import socket
import sys

import flet as ft
import flet_web.fastapi
import uvicorn


@ft.component
def counter() -> ft.Control:
    count, set_count = ft.use_state(0)
    return ft.Column([ft.Text(f"Count {count}"), ft.Button("Add", on_click=lambda: set_count(count + 1))])


def main(page: ft.Page) -> None:
    page.render(counter)


if __name__ == "__main__":
    app = flet_web.fastapi.app(main, no_cdn=True, web_renderer=ft.WebRenderer.CANVAS_KIT)
    listener = socket.create_server(("127.0.0.1", int(sys.argv[-1])))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"http://127.0.0.1:{listener.getsockname()[1]} ", flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
