"""Keeps other web sites away from the game.

Any page open in the player's browser can reach our ports: directly (it then names itself
in `Origin`), or by pointing its own domain at this machine (it then names itself in `Host`).
"""

from collections.abc import Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

OWN_NAMES = ("127.0.0.1", "localhost")
# Flet's client asks a CDN for a script even when told to use none; the browser refuses it under this.
POLICY = "script-src 'self' 'unsafe-inline' 'unsafe-eval' blob:; frame-ancestors 'self'"


def is_own(headers: Headers, names: Collection[str]) -> bool:
    host = headers.get("host", "").lower()
    own_origin = f"http://{host}"
    return host.partition(":")[0] in names and headers.get("origin", own_origin).lower() == own_origin


def guarded(app: ASGIApp, names: Collection[str]) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["Content-Security-Policy"] = POLICY
                headers["Cache-Control"] = "no-cache"  # file names stay the same across releases
            await send(message)

        if scope["type"] == "lifespan" or is_own(Headers(scope=scope), names):
            await app(scope, receive, send_with_policy)
        elif scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            await PlainTextResponse("Forbidden", status_code=403)(scope, receive, send)

    return guard
