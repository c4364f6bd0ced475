import re
from pathlib import Path

from companion.atak_zombie.rules import MECHANICS
from companion.games import BOXES

ROOT = Path(__file__).parent.parent


def test_every_command_is_documented_with_its_fields():
    page = (ROOT / "docs" / "play-commands.md").read_text("utf-8")
    for rule in {*MECHANICS, *(rule for box in BOXES.values() for rule in box.mechanics)}:
        for do, (fields, _) in rule.commands.items():
            listed = ", ".join(
                name + "?" * (not one.is_required()) for name, one in fields.model_fields.items()
            )
            assert (f"`{do}` ({listed})" if listed and do != "roll" else f"`{do}`") in page


def test_every_link_between_pages_leads_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [
        (page, link)
        for page in pages
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    ]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
