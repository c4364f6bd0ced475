"""The wheel, installed away from the checkout, is the whole app."""

import json
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def run(*command, cwd, given=None):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        command, cwd=cwd, input=given, env=environment, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def folder_in(home, name):
    return Path(sysconfig.get_path(name, "venv", {"base": home, "platbase": home}))


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A new environment that holds the wheel and borrows only its dependencies from this one."""
    home = tmp_path_factory.mktemp("installed")
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", home, cwd=ROOT)
    venv.create(home, symlinks=os.name != "nt")
    (wheel,) = home.glob("*.whl")
    run(sys.executable, "-m", "pip", "--python", home, "install", "--no-deps", "--no-index", wheel, cwd=home)
    (folder_in(home, "purelib") / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    return home


def companion(home, *arguments, given=None):
    return run(folder_in(home, "scripts") / "companion", *arguments, cwd=home, given=given)


def test_it_lists_every_deck_of_the_checkout(home):
    decks = json.loads(companion(home, "decks", "list", "--json"))
    sizes = {deck["id"]: deck["cards"] for deck in decks}
    core = {"invader": 54, "black_plague": 54, "green_horde": 54, "second_edition": 40}
    assert core.items() <= sizes.items()
    assert decks == json.loads(run(sys.executable, "-m", "companion", "decks", "list", "--json", cwd=ROOT))


def test_it_deals_a_card(home):
    commands = [{"do": "new", "box": "green_horde", "zones": 2, "seed": "wheel"}, {"do": "draw"}]
    answers = companion(home, "play", given="\n".join(map(json.dumps, commands))).splitlines()
    _, drawn = map(json.loads, answers)
    assert "card_drawn" in [event["kind"] for event in drawn["events"]]
    assert drawn["view"]["deck_left"] == 53


def test_it_has_every_picture_and_font(home):
    def files(package):
        assets = package / "ui" / "assets"
        return {file.relative_to(assets) for file in assets.rglob("[!.]*") if file.is_file()}

    python = folder_in(home, "scripts") / "python"
    installed = Path(run(python, "-c", "import companion; print(*companion.__path__)", cwd=home).strip())
    assert installed.is_relative_to(home)
    assert Path("fonts/display.ttf") in files(installed)
    assert files(installed) == files(ROOT / "companion")
