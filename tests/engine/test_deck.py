from companion.engine.chance import Chance
from companion.engine.deck import Deck

DECK = Deck(pile=("a", "b", "a"), discards=("a", "c"))


def test_one_copy_is_taken_from_the_pile_before_the_discards():
    assert DECK.without("a") == Deck(pile=("b", "a"), discards=("a", "c"))
    assert DECK.without("c") == Deck(pile=("a", "b", "a"), discards=("a",))


def test_taking_a_card_that_is_not_there_changes_nothing():
    assert DECK.without("z") == DECK


def test_a_reshuffle_returns_every_copy_to_the_pile():
    _, deck = DECK.discarding("d").reshuffled(Chance(seed="s"), "spawn")
    assert (sorted(deck.pile), deck.discards) == (list("aaabcd"), ())


def test_each_reshuffle_gives_a_new_order():
    deck = Deck(discards=tuple("abcdefghijkl"))
    chance, first = deck.reshuffled(Chance(seed="s"), "spawn")
    assert deck.reshuffled(chance, "spawn")[1] != first
