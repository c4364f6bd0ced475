import json

import pytest

from companion.cli import main

SIZES = {"green_horde": 54, "black_plague": 54, "invader": 54, "second_edition": 40}


@pytest.fixture
def decks(capsys):
    def run(*arguments):
        assert main(["decks", *arguments]) == 0
        return capsys.readouterr().out

    return run


def test_the_list_gives_each_deck_its_size_and_its_gaps(decks):
    listed = {deck["id"]: deck for deck in json.loads(decks("list", "--json"))}
    assert {id: listed[id]["cards"] for id in SIZES} == SIZES
    assert listed["horde_box"]["gaps"] == ["horde_symbols", "single_source"]
    assert set(listed["wulfsburg"]["boxes"]) == {"black_plague", "green_horde"}
    rows = {row.split()[0]: row for row in decks("list").splitlines()[1:]}
    assert list(rows) == list(listed)
    assert rows["wulfsburg"].endswith(" 8")
    assert "Horde symbols unknown" in rows["horde_box"]
    assert "Horde symbols unknown" in decks("show", "horde_box").splitlines()[0]


@pytest.mark.parametrize("box", SIZES)
@pytest.mark.parametrize(("locale", "heading"), [("en_GB.UTF-8", "Yellow"), ("pl_PL.UTF-8", "Żółty")])
def test_a_deck_is_shown_card_by_card_in_words(decks, monkeypatch, box, locale, heading):
    monkeypatch.setenv("LC_ALL", locale)
    cards = json.loads(decks("show", box, "--json"))["cards"]
    title, _, header, *rows = decks("show", box).splitlines()
    assert str(SIZES[box]) in title
    assert [int(row.split()[0]) for row in rows] == [card["number"] for card in cards]
    assert not any("_" in row for row in rows)
    for row, card in zip(rows, cards, strict=True):
        if card["kind"] == "spawn" and card["yellow"]:
            assert row[header.index(heading) :].startswith(f"{card['yellow']['count']} × ")


def test_an_unknown_deck_is_refused_with_the_known_ones(capsys):
    assert main(["decks", "show", "../chess"]) == 1
    printed = capsys.readouterr()
    assert printed.out == ""
    assert all(id in printed.err for id in ("../chess", *SIZES))


@pytest.mark.parametrize("id", [*SIZES, "rat_king_and_swamp_troll"])
@pytest.mark.parametrize("form", ["--csv", "--toml"])
def test_a_deck_shown_as_a_file_checks_as_the_same_cards(decks, tmp_path, id, form):
    file = tmp_path / "deck.txt"
    file.write_text(decks("show", id, form), "utf-8")
    printed = json.loads(decks("show", id, "--json"))["cards"]
    for card in printed:
        del card["note"], card["confidence"]
    assert json.loads(decks("check", str(file), "--json")) == {"cards": printed}


def test_the_box_says_whose_enemies_are_named(decks, tmp_path):
    file = tmp_path / "talia.csv"
    file.write_text("Karta;Niebieski;Żółty;Pomarańczowy;Czerwony\n7;-;-;-;Łowca x4\n", "cp1250")

    def red(*box):
        return json.loads(decks("check", str(file), "--json", *box))["cards"][0]["red"]

    assert red() == {"enemy": "runner", "count": 4}
    assert red("--box", "invader")["enemy"] == "hunter"
    assert "4 × Orc Runner" in decks("check", str(file), "--box", "green_horde")


@pytest.mark.parametrize(
    ("arguments", "named"),
    [(["deck.csv"], "line 2, red"), (["gone.csv"], "gone.csv"), (["deck.csv", "--box", "chess"], "chess")],
)
def test_faults_go_to_standard_error(capsys, monkeypatch, tmp_path, arguments, named):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "deck.csv").write_text("card,kind,blue,yellow,orange,red\n1,spawn,-,-,-,4 dragon\n")
    assert main(["decks", "check", *arguments, "--json"]) == 1
    printed = capsys.readouterr()
    assert printed.out == ""
    assert named in printed.err
