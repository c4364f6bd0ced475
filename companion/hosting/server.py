"""The app as a web page on loopback, with nothing fetched from the internet."""

import contextlib
import errno
import socket
from pathlib import Path

import flet as ft
import flet_web.fastapi
import uvicorn
from starlette.routing import Mount, WebSocketRoute
from starlette.types import ASGIApp

from companion.engine.errors import RefusalError
from companion.hosting.guard import guarded
from companion.hosting.pages import ASSETS, PageOpener, announce, page_opener
from companion.hosting.patches import patch_flet

LOOPBACK = "127.0.0.1"


def serve(port: int, data_dir: Path | None) -> None:
    """Serve the games in `data_dir` until interrupted."""
    with listen(port) as listener:
        host(page_opener(data_dir), listener)


def listen(port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise RefusalError("port_unknown", port=port)
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise RefusalError("port_in_use", port=port) from error
        raise RefusalError("port_refused", port=port, cause=error.strerror) from error


def url_of(listener: socket.socket) -> str:
    return f"http://{LOOPBACK}:{listener.getsockname()[1]}"


def host(opener: PageOpener, listener: socket.socket) -> None:
    patch_flet()
    config = uvicorn.Config(_web_app(opener), log_level="warning", timeout_graceful_shutdown=2)
    announce("hosting.serving", url=url_of(listener))
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _web_app(opener: PageOpener) -> ASGIApp:
    app = flet_web.fastapi.app(
        opener,
        assets_dir=str(ASSETS),
        no_cdn=True,
        web_renderer=ft.WebRenderer.CANVAS_KIT,
        session_timeout_seconds=10,  # a dropped page is never resumed
    )
    # Only the client's files and its socket: no API docs and no OAuth callback.
    app.router.routes = [route for route in app.routes if isinstance(route, Mount | WebSocketRoute)]
    return guarded(app)
