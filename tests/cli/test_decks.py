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


def test_the_list_gives_each_deck_and_its_size(decks):
    rows = [row.split() for row in decks("list").splitlines()[1:]]
    assert {row[0]: int(row[-1]) for row in rows} == SIZES
    assert {deck["id"]: deck["cards"] for deck in json.loads(decks("list", "--json"))} == SIZES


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
