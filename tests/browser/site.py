"""The offline site on a static host, and a browser that keeps its storage on disk as a phone's does."""

import contextlib
import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from filelock import FileLock
from playwright.sync_api import sync_playwright

from companion.hosting.site.build import build
from tests.browser.phone import FLAGS, LOAD_PATIENCE, Phone

HAS_BYTECODE = """async () => {
    const name = (await caches.keys()).find((name) => name.startsWith("companion-bytecode"));
    return Boolean(name) && (await (await caches.open(name)).keys()).length > 0;
}"""


def built_site(tmp_path_factory):
    """Built once for a run, whichever worker asks first. Copy it to change it."""
    base = tmp_path_factory.getbasetemp()
    site = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "built-site"
    with FileLock(site.with_suffix(".lock")):
        if not site.exists():
            build(site)
    return site


class _Files(SimpleHTTPRequestHandler):
    def send_head(self):
        self.server.asked.append(self.path)
        del self.headers["If-Modified-Since"]  # tests publish twice within a second
        return super().send_head()

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """Serves a folder on loopback until `stop()`. `asked` lists the paths requested."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=folder))
        self.asked = []
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()


@contextlib.contextmanager
def device(profile, locale="en-US"):
    """A browser whose storage outlives it, in `profile`."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=path, args=FLAGS, locale=locale, viewport={"width": 390, "height": 844}
        )
        with contextlib.closing(context):
            yield context


class Tab(Phone):
    def __init__(self, context):
        super().__init__(SimpleNamespace(new_page=lambda **_: context.new_page()))

    def open(self, url):
        self.page.goto(url)
        return self.started()

    def reload(self):
        self.page.reload()
        return self.started()

    def started(self):
        with self._explained("The site did not start"):
            self.page.locator("#loading").wait_for(state="detached", timeout=LOAD_PATIENCE * 1000)
        return self._wake_screen_reader()

    def told(self, sentence):
        """Wait for the loading screen to say it."""
        with self._explained(f"Was not told {sentence!r}"):
            self.page.locator("#loading").get_by_text(sentence).wait_for(timeout=LOAD_PATIENCE * 1000)

    def until(self, condition):
        """Wait for an async JavaScript function to return true."""
        for _ in range(LOAD_PATIENCE * 5):
            if self.page.evaluate(condition):
                return
            self._pause(0.2)
        raise AssertionError(f"Never true: {condition}")
