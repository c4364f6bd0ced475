"""Seeded, so each verdict is the same on every run. Too even a result fails like too uneven a one."""

from collections import Counter
from itertools import pairwise, product
from math import sqrt

import pytest

from companion.engine.chance import Chance

FACES = range(1, 7)
LIMIT = 3.3
"""Standard deviations: fair chance stays within them 999 times in 1000."""


def surprise(seen, cells, freedom=None, scale=1):
    """Chi-square against equal cells, as a normal deviate (Wilson and Hilferty)."""
    counts, cells = Counter(seen), list(cells)
    assert counts.keys() <= set(cells)
    expected, freedom = counts.total() / len(cells), freedom or len(cells) - 1
    statistic = scale * sum((counts[cell] - expected) ** 2 / expected for cell in cells)
    spread = 2 / (9 * freedom)
    return abs((statistic / freedom) ** (1 / 3) - (1 - spread)) / sqrt(spread)


def positions_surprise(orders):
    # Each card takes one place and each place one card, which fixes the table's margins.
    size = len(orders[0])
    places = (place for order in orders for place in enumerate(order))
    return surprise(places, product(range(size), repeat=2), (size - 1) ** 2, (size - 1) / size)


def test_every_card_is_as_likely_in_every_place():
    orders = [Chance(seed=str(seed)).shuffle("spawn", range(54))[1] for seed in range(2000)]
    assert positions_surprise(orders) < LIMIT


def test_reshuffles_within_one_game_are_as_even():
    chance, orders = Chance(seed="one game"), []
    for _ in range(2000):
        chance, order = chance.shuffle("spawn", range(20))
        orders.append(order)
    assert positions_surprise(orders) < LIMIT


def test_the_measure_catches_the_classic_bad_shuffle():
    orders = []
    for seed in range(2000):
        order = list(range(20))
        for at, other in enumerate(Chance(seed=str(seed)).below("spawn", [20] * 20)[1]):
            order[at], order[other] = order[other], order[at]
        orders.append(order)
    assert positions_surprise(orders) > LIMIT


@pytest.mark.parametrize("seed", ["a", "b", "0123456789abcdef"])
def test_every_face_is_as_likely(seed):
    assert surprise(Chance(seed=seed).roll("dice", 30_000)[1], FACES) < LIMIT


@pytest.mark.parametrize("run", [2, 3])
def test_a_die_does_not_depend_on_those_before_it(run):
    faces = Chance(seed="serial").roll("dice", 60_000)[1]
    runs = [faces[at : at + run] for at in range(0, len(faces), run)]
    assert surprise(runs, product(FACES, repeat=run)) < LIMIT


def test_neighbouring_seeds_do_not_roll_alike():
    firsts = [Chance(seed=str(seed)).roll("dice", 1)[1][0] for seed in range(12_000)]
    assert surprise(list(pairwise(firsts))[::2], product(FACES, repeat=2)) < LIMIT
