"""What holds after any run of commands, played through the table and its saves."""

import re
from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from companion import games
from companion.engine.errors import RefusalError
from companion.i18n import LANGUAGES, words
from companion.shelf import Shelf
from companion.storage.files import MemoryFiles
from companion.ui.zombicide.card_face import face_of
from companion.ui.zombicide.sentences import sentence
from tests.zombicide.commands import commands, garbled, new_games
from tests.zombicide.evening import drawn

pytestmark = pytest.mark.parametrize("box", games.BOXES)

seeded = settings(
    max_examples=15, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)


class Run:
    """A random game. Iterating plays it, and yields the events of each accepted command."""

    def __init__(self, data, box, strategy=commands):
        self.files = MemoryFiles()
        self.table = Shelf(self.files).start(data.draw(new_games(box)))
        self.commands = data.draw(st.lists(strategy(box), min_size=20, max_size=40))

    def __iter__(self):
        yield self.table.log(1)[0].events
        for command in self.commands:
            before = self.table.state, self.table.revision
            try:
                events = self.table.tap(command)
            except RefusalError as refusal:
                # The table reports a state that the rules broke as a refusal too.
                assert refusal.reason != "invalid_state", refusal.facts
                assert all(words(language).refusal(refusal) for language in LANGUAGES)
                assert (self.table.state, self.table.revision) == before
            else:
                yield events


@seeded
@given(data=st.data())
def test_cards_are_conserved(box, data):
    run = Run(data, box)
    printed, revision = Counter(run.table.state.deck.pile), run.table.revision
    for _ in run:
        game = run.table.state
        for event in run.table.last_step.events if run.table.revision > revision else ():
            if event["kind"] == "game_started":
                printed = Counter(game.cards.keys())
            elif event["kind"] in ("card_added", "card_removed"):
                printed[str(event["card"])] += 1 if event["kind"] == "card_added" else -1
        revision = run.table.revision
        assert Counter(game.deck.pile + game.deck.discards) == printed
        for enemy, deck in game.variants.items():
            assert sorted(deck.pile + deck.discards) == sorted(game.enemies[enemy].variants)


@seeded
@given(data=st.data())
def test_undo_and_redo_restore_each_state_exactly(box, data):
    run = Run(data, box)
    # A tap that changes nothing makes no revision, and is not undone.
    by_revision = {}
    for _ in run:
        by_revision[run.table.revision] = run.table.state
    states = list(by_revision.values())
    table = Shelf(run.files).resume()
    for state in reversed(states[:-1]):
        table.undo()
        assert table.state == state
    assert table.last_step is None
    for state in states[1:]:
        table.redo()
        assert table.state == state


@seeded
@given(data=st.data())
def test_every_state_survives_saving(box, data):
    run = Run(data, box)
    for _ in run:
        reopened = Shelf(run.files).resume()
        assert (reopened.state, reopened.warnings) == (run.table.state, [])


@seeded
@given(data=st.data())
def test_draws_left_is_what_the_step_deals_when_no_card_changes_it(box, data):
    run = Run(data, box)
    rules, cards = run.table.ruleset, run.table.state.cards.values()
    plain = next(card.number for card in cards if card.kind in ("spawn", "extra_activation"))
    for _ in run:
        game = run.table.state
        for left in reversed(range(rules.view(game)["draws_left"])):
            game, events = rules.apply(game, {"do": "draw", "card": plain})
            assert (drawn(events), rules.view(game)["draws_left"]) == ([plain], left)
        with pytest.raises(RefusalError):
            rules.apply(game, {"do": "draw"})


@seeded
@given(data=st.data())
def test_every_event_and_card_reads_in_both_languages(box, data):
    run = Run(data, box)
    for events in run:
        game = run.table.state
        for t in map(words, LANGUAGES):
            lines = [sentence(t, game, event) for event in events]
            lines += [face_of(t, game, card).spoken for card in game.dealt]
            # A fact that is missing would be printed as Python's None.
            assert [line for line in lines if not line or re.search(r"None(?! is)", line)] == []


@seeded
@given(data=st.data())
def test_a_garbled_command_is_refused_or_understood(box, data):
    run = Run(data, box, lambda box: commands(box) | garbled(box))
    for events in run:
        assert all(sentence(words("pl"), run.table.state, event) for event in events)
