"""Each test fails without one of the patches to Flet's internals."""

import pytest

from tests.browser.phone import Server

KEEP_SOCKET = """
window.WebSocket = class extends WebSocket {
    constructor(...given) { super(...given); window.lastSocket = this; }
};
"""


@pytest.fixture
def counter():
    with Server(["-m", "tests.hosting.counter"]) as running:
        yield running
        assert "Traceback" not in running.output(), running.output()


def test_a_page_repaints_after_its_connection_drops(counter, phone):
    player = phone()
    player.page.add_init_script(KEEP_SOCKET)
    player.open(counter.url).tap("Add")
    player.see("Page 1: count 1")

    player.page.evaluate("lastSocket.close()")

    player.see("Page 2: count 0")
    player.tap("Add")
    player.see("Page 2: count 1")


def test_a_page_left_open_still_reaches_its_services_after_a_restart(counter, phone):
    player = phone().open(counter.url)
    player.tap("Add")
    player.see("count 1")

    counter.kill()
    counter.start()

    player.see("count 0")
    player.tap("Add")
    player.see("count 1")


def test_a_closed_page_is_not_kept(counter, phone):
    watcher = phone().open(f"{counter.url}/kept")
    player = phone().open(counter.url)
    watcher.see("Other sockets: 1. Other pages: 1.")

    player.page.close()

    watcher.see("Other sockets: 0. Other pages: 0.")


def test_a_socket_that_never_asked_for_a_page_is_not_kept(counter, phone):
    watcher = phone()
    watcher.page.add_init_script("window.BareSocket = WebSocket")
    watcher.open(f"{counter.url}/kept").see("Other sockets: 0.")
    watcher.page.evaluate("void (window.idle = new BareSocket(`ws://${location.host}/ws`))")
    watcher.see("Other sockets: 1. Other pages: 0.")

    watcher.page.evaluate("idle.close()")

    watcher.see("Other sockets: 0. Other pages: 0.")


def test_a_page_may_close_while_it_is_still_opening(counter, phone):
    watcher = phone().open(f"{counter.url}/kept")
    player = phone().open(f"{counter.url}/slow")
    player.see("Opening")
    watcher.see("Other pages: 1.")

    player.page.close()

    watcher.see("Other sockets: 0. Other pages: 0.")
    assert "Traceback" not in counter.output()
