import pytest

from companion.engine.errors import RefusalError
from companion.hosting.codes import FREE_GUESSES, MOST_A_MINUTE, Lock, is_code, new_code


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def refusal(lock, typed, address="phone"):
    with pytest.raises(RefusalError) as refused:
        lock.check(typed, address)
    return refused.value.facts.get("seconds", refused.value.reason)


def test_codes_differ():
    codes = {new_code() for _ in range(20)}
    assert len(codes) == 20
    assert all(map(is_code, codes))


def test_case_and_spacing_are_forgiven_but_not_other_letters():
    lock = Lock("ABC234")
    lock.check(" abc - 234\n", "phone")
    assert refusal(lock, "ąbc234") == "code_wrong"
    assert refusal(lock, "  ") == "code_missing"


def test_an_address_waits_ever_longer_and_its_guesses_are_not_read_meanwhile():
    clock = Clock()
    lock = Lock("ABC234", clock)
    for _ in range(FREE_GUESSES - 1):
        assert refusal(lock, "X") == "code_wrong"
    for wait in (5, 10, 20, 40, 60, 60):
        assert refusal(lock, "X") == "code_wrong"
        assert refusal(lock, "ABC234") == wait
        lock.check("ABC234", "another phone")
        clock.now += wait
    lock.check("ABC234", "phone")


def test_many_addresses_are_slowed_together_but_a_known_phone_comes_back():
    clock = Clock()
    lock = Lock("ABC234", clock)
    lock.check("ABC234", "known")
    for number in range(MOST_A_MINUTE):
        assert refusal(lock, "X", f"stranger {number}") == "code_wrong"
    assert refusal(lock, "ABC234", "newcomer") == 60
    lock.check("ABC234", "known")
    clock.now += 60
    lock.check("ABC234", "newcomer")
