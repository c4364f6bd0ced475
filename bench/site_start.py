"""How long the offline site takes to start from its cache, against a bare Flet and pydantic page.

The app resumes a game. The bare page shows one line, and is packed the plain way: Flet's own loader,
sources in a deflated zip, and a service worker that caches everything.
"""

import json
import shutil
import statistics
import tempfile
import time
import zipfile
from pathlib import Path
from typing import Any

import flet as ft
from flet_web import patch_font_manifest_json, patch_index_html

from companion.hosting.site.build import CLIENT, build
from companion.hosting.site.packages import Runtime, dependency_files, tree_of
from tests.browser.phone import Phone
from tests.browser.site import HAS_BYTECODE, Host, Tab, device

BARE_APP = """
import flet as ft
from pydantic import BaseModel

class Game(BaseModel):
    round: int

ft.run(lambda page: page.add(ft.Text(f"Round {Game(round=1).round}")))
"""
BARE_WORKER = """
addEventListener("install", (e) => e.waitUntil(caches.open("bare").then((cache) => cache.addAll(%s))));
addEventListener("fetch", (e) => e.respondWith(
  caches.match(e.request, { ignoreSearch: true }).then((kept) => kept ?? fetch(e.request))));
"""
# Timed inside the page, since Playwright looks less and less often as a wait goes on.
STOPWATCH = """
window.shownAt = new Promise((resolve) => {
    const timer = setInterval(() => {
        document.querySelector("flt-semantics-placeholder")?.click();
        if (document.getElementById("loading")) return;
        if (!document.querySelector("flt-semantics-host")?.innerHTML.includes("Round 1")) return;
        clearInterval(timer);
        resolve(performance.now() / 1000);
    }, 25);
    setTimeout(() => resolve(null), 120000);
});
"""


def build_bare(out: Path) -> None:
    unused = ("*.symbols", "*.map", "skwasm*", "wimp*", "experimental_*", "main.dart.wasm", "*.exe", ".*")
    shutil.copytree(CLIENT, out, ignore=shutil.ignore_patterns(*unused))
    with zipfile.ZipFile(out / "app.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for path, data in dependency_files(["flet", "pydantic"], Runtime.of(CLIENT)).items():
            archive.writestr(f"__pypackages__/{path}", data)
        archive.writestr("app.py", BARE_APP)
    index, bootstrap = out / "index.html", out / "flutter_bootstrap.js"
    patch_index_html(
        str(index),
        base_href="/",
        pyodide=True,
        pyodide_script_path="app.py",
        pyodide_version="bundled",
        app_package_url="app.zip",
        no_cdn=True,
        web_renderer=ft.WebRenderer.CANVAS_KIT,
        route_url_strategy=ft.RouteUrlStrategy.HASH,
    )
    patch_font_manifest_json(str(out / "assets/FontManifest.json"))
    index.write_bytes(index.read_bytes().replace(b'"pyodide/pyodide.mjs"', b'"./pyodide/pyodide.mjs"'))
    script = bootstrap.read_bytes().replace(b"    serviceWorkerSettings: {", b"    unused: {")
    bootstrap.write_bytes(script + b"\nnavigator.serviceWorker.register('worker.js');\n")
    (out / "worker.js").write_text(BARE_WORKER % json.dumps(["./", *tree_of(out)]))


def seconds_to_start(browser: Any, url: str) -> float:
    with browser.new_page() as page:
        page.add_init_script(STOPWATCH)
        page.goto(url)
        seconds = page.evaluate("shownAt")
    if seconds is None:
        raise TimeoutError(f"{url} did not start")
    return float(seconds)


def measure(starts: int = 3) -> dict[str, float]:
    """Medians of starts taken in turn, with both servers stopped."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        build(folder / "app")
        build_bare(folder / "bare")
        with device(folder / "profile") as browser:
            with Host(folder / "app") as app, Host(folder / "bare") as bare:
                began = time.perf_counter()
                tab = Tab(browser).open(app.url)
                first_visit = time.perf_counter() - began
                for tap in ("Green Horde", "4 zones", "Start"):
                    tab.tap(tap)
                tab.see("Round 1")
                tab.until(HAS_BYTECODE)
                tab.page.close()
                tab = Tab(browser)
                Phone.open(tab, bare.url)
                tab.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
                tab.page.close()
            pairs = [[seconds_to_start(browser, host.url) for host in (app, bare)] for _ in range(starts)]
    ours, plain = (statistics.median(seconds) for seconds in zip(*pairs, strict=True))
    return {
        "first_visit_seconds": first_visit,
        "app_seconds": ours,
        "bare_seconds": plain,
        "ratio": ours / plain,
    }
