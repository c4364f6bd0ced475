import tomllib
from pathlib import Path

import pytest

from companion.cli import main
from companion.engine.errors import RefusalError


@pytest.mark.parametrize(
    ("arguments", "call"),
    [
        ([], ("launch", None)),
        (["--data-dir", "d"], ("launch", Path("d"))),
        (["serve"], ("serve", 8550, None, False, None)),
        (["serve", "--port", "9000", "--data-dir", "d"], ("serve", 9000, Path("d"), False, None)),
        (["--data-dir", "d", "serve"], ("serve", 8550, Path("d"), False, None)),
        (["serve", "--lan", "--lan-address", "10.0.0.2"], ("serve", 8550, None, True, "10.0.0.2")),
    ],
)
def test_the_app_is_opened_or_served_as_asked(monkeypatch, arguments, call):
    calls = []
    monkeypatch.setattr("companion.hosting.launch.launch", lambda *given: calls.append(("launch", *given)))
    monkeypatch.setattr("companion.hosting.server.serve", lambda *given: calls.append(("serve", *given)))
    assert main(arguments) == 0
    assert calls == [call]


@pytest.mark.parametrize(
    ("ending", "status", "said"),
    [(RefusalError("game_deleted"), 1, "This game has been deleted.\n"), (KeyboardInterrupt(), 130, "")],
)
def test_a_refusal_or_an_interrupt_ends_without_a_traceback(monkeypatch, capsys, ending, status, said):
    def serve(*_):
        raise ending

    monkeypatch.setattr("companion.hosting.server.serve", serve)
    assert main(["serve"]) == status
    assert capsys.readouterr().err == said


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["serve", "--port", "70000"], "not a port"),
        (["serve", "--port", "-1"], "not a port"),
        (["play", "--data-dir", ""], "name is empty"),
        (["decks"], "ACTION"),
        (["dance"], "dance"),
    ],
)
def test_wrong_arguments_are_named(capsys, arguments, said):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert said in capsys.readouterr().err


def test_the_version_is_the_packages(capsys):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"companion {project['version']}\n"
