"""Ten missions through `companion play`, each evening a new process that reopens the save."""

import json
import subprocess
import sys
from pathlib import Path

RECORDING = Path(__file__).with_name("washington_campaign.jsonl")
RESUME = '{"do": "resume"}\n'


def test_the_whole_campaign(tmp_path):
    evenings = RECORDING.read_text("utf-8").split(RESUME)
    assert len(evenings) == 10
    for number, commands in enumerate(evenings):
        played = subprocess.run(
            [sys.executable, "-m", "companion", "play", "--data-dir", tmp_path],
            input=RESUME * bool(number) + commands,
            capture_output=True,
            encoding="utf-8",
            check=True,
        )
        replies = [json.loads(line) for line in played.stdout.splitlines()]
        assert [reply for reply in replies if not reply["ok"]] == []

    view = replies[-1]["view"]
    campaign, sheets = view["campaign"], {sheet["name"]: sheet for sheet in view["campaign"]["sheets"]}
    assert [(one["mission"], one["result"]) for one in campaign["history"]] == [
        (n, "won") for n in range(1, 11)
    ]
    # Anton reaches red in every mission, and Mindy orange.
    assert {name: one["cxp"] for name, one in view["survivors"].items() if one["cxp"]} == {
        "Anton": 20,
        "Mindy": 10,
    }
    assert [len(sheets[name]["rewards"]) for name in ("Anton", "Mindy")] == [7, 3]
    assert [name for name, sheet in sheets.items() if sheet["dead"]] == ["Tess"]
    assert sheets["Amy"]["achievements"] == ["praetorian"]
