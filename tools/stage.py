"""Copies what a native build needs to a folder of its own: `python tools/stage.py [FOLDER]`.

`flet build` packs its whole source folder, wants its assets in `assets/`, and may delete `build/` there.
"""

import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def stage(folder: Path) -> None:
    for name in ("companion", "decks", "missions"):
        shutil.rmtree(folder / name, ignore_errors=True)
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("main.py", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    assets = ROOT / "companion" / "ui" / "assets"
    shutil.copytree(assets, folder / "assets", dirs_exist_ok=True)
    shutil.copy(assets / "icons" / "icon-512.png", folder / "assets" / "icon.png")
    shutil.copy(assets / "icons" / "icon-maskable-512.png", folder / "assets" / "icon_android.png")


if __name__ == "__main__":
    stage(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "build" / "stage")
