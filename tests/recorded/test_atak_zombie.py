"""Fifteen turns through `companion play`. The modifiers that it enters are test values, not printed ones."""

import json
from pathlib import Path

from companion.cli import main


def test_a_whole_game_ends_in_a_shared_win(capsys):
    main(["play", str(Path(__file__).with_name("atak_zombie.jsonl"))])
    replies = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [reply for reply in replies if not reply["ok"]] == []
    assert sorted({reply["view"]["round"] for reply in replies}) == list(range(1, 16))
    end = replies[-1]["view"]
    # Each has 4 people, 1 good, 5 barrels and 4 find cards.
    assert ([one["points"] for one in end["players"].values()], end["winners"]) == (
        [18, 18],
        ["Piotr", "Ola"],
    )
