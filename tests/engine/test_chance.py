from collections import Counter
from hashlib import sha256

from companion.engine.chance import Chance

CHANCE = Chance(seed="żółć")


def test_a_number_is_the_hash_of_seed_stream_and_counter():
    """A saved game's coming cards and rolls depend on this staying as it is."""
    expected = [int(sha256(f"żółć\0dice\0{count}".encode()).hexdigest(), 16) % 1000 for count in range(3)]
    assert CHANCE.below("dice", [1000] * 3)[1] == expected


def test_the_same_chance_repeats_and_a_used_one_moves_on():
    used, faces = CHANCE.roll("dice", 20)
    assert CHANCE.roll("dice", 20)[1] == faces != used.roll("dice", 20)[1]


def test_a_roll_never_changes_a_shuffle():
    rolled, _ = CHANCE.roll("dice", 5)
    assert rolled.shuffle("spawn", range(54))[1] == CHANCE.shuffle("spawn", range(54))[1]


def test_every_face_is_about_as_likely():
    faces = Counter(CHANCE.roll("dice", 6000)[1])
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(880 < count < 1120 for count in faces.values())


def test_every_order_is_about_as_likely():
    orders = Counter(Chance(seed=str(seed)).shuffle("spawn", "abc")[1] for seed in range(6000))
    assert [sorted(order) for order in orders] == [["a", "b", "c"]] * 6
    assert all(880 < count < 1120 for count in orders.values())
