import json
import re
import socket

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from companion.engine.errors import RefusalError
from companion.hosting.pages import ASSETS
from companion.hosting.server import listen, serve
from companion.i18n import LANGUAGES, words
from companion.ui.kit.look import FONTS
from tests.browser.phone import server


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with server(tmp_path_factory.mktemp("data")) as running:
        yield running
        assert "Traceback" not in running.output(), running.output()


def get(app, path, **headers):
    return httpx.get(app.url + path, headers=headers, trust_env=False, timeout=30)


def handshake(app, host, origin):
    """The status of a websocket request that reaches the server under another name."""
    with socket.create_connection(("127.0.0.1", app.port)) as link:
        try:
            with connect(f"ws://{host}/ws", sock=link, origin=origin) as opened:
                return opened.response.status_code
        except InvalidStatus as refusal:
            return refusal.response.status_code


def test_it_listens_on_loopback_only():
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_port_in_use_is_refused_by_number(tmp_path, language):
    with listen(0) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(RefusalError) as refusal:
            serve(port, tmp_path)
    assert refusal.value.reason == "port_in_use"
    assert str(port) in words(language).refusal(refusal.value)


@pytest.mark.parametrize("port", [-1, 65536])
def test_a_port_that_cannot_exist_is_refused(tmp_path, port):
    with pytest.raises(RefusalError, match="port_unknown"):
        serve(port, tmp_path)


def test_the_page_has_our_name_and_our_icons(app):
    page, manifest = get(app, "/").text, json.loads(get(app, "/manifest.json").text)
    assert "<title>Zombicide Companion</title>" in page
    assert manifest["name"] == "Zombicide Companion"
    icons = [icon["src"] for icon in manifest["icons"]] + re.findall(r'"([\w/-]+\.(?:png|svg))"', page)
    assert len(icons) == 7
    for icon in icons:
        assert get(app, f"/{icon}").content == (ASSETS / icon).read_bytes()


def test_our_fonts_load_before_the_first_frame(app):
    """Polish text drawn before its font arrives makes the client look for fallback fonts that we lack."""
    preloaded = {font["family"]: font["fonts"][0] for font in get(app, "/assets/FontManifest.json").json()}
    for family, file in FONTS.items():
        assert get(app, f"/assets/{preloaded[family]['asset']}").content == (ASSETS / file).read_bytes()


def test_there_is_no_api_to_browse(app):
    assert get(app, "/openapi.json").status_code == 404
    for route in ("/docs", "/redoc", "/oauth_callback"):
        assert get(app, route).text == get(app, "/").text


@pytest.mark.parametrize(
    ("host", "origin", "status"),
    [
        ("127.0.0.1:{port}", "http://127.0.0.1:{port}", 101),
        ("localhost:{port}", "http://localhost:{port}", 101),
        ("127.0.0.1:{port}", None, 101),
        ("127.0.0.1:{port}", "http://other.test", 403),
        ("127.0.0.1:{port}", "http://127.0.0.1:1", 403),
        ("127.0.0.1:{port}", "null", 403),
        ("other.test:{port}", "http://other.test:{port}", 403),
        ("localhost.other.test:{port}", None, 403),
    ],
)
def test_only_our_own_page_may_open_the_socket(app, host, origin, status):
    assert handshake(app, host.format(port=app.port), origin and origin.format(port=app.port)) == status


def test_files_are_not_served_under_a_foreign_name(app):
    assert get(app, "/", host="other.test").status_code == 403


def test_replies_are_not_held_back():
    with (
        listen(0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as link,
    ):
        assert link.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
