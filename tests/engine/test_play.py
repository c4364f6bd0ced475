import pytest

from companion.engine.errors import RefusalError
from companion.engine.model import Model
from companion.engine.play import Mechanic, Play


class Total(Model):
    amount: int


ADDING, DOUBLING, ECHO = Mechanic("adding"), Mechanic("doubling"), Mechanic("echo")


@ADDING.command("add", Total)
def add(play, command):
    play.set(amount=play.state.amount + command.amount)
    play.emit("added")
    play.emit("done", amount=play.state.amount)


@DOUBLING.on("added")
def double(play, _):
    play.set(amount=play.state.amount * 2)
    play.emit("doubled")


@ECHO.on("added")
def echo(play, _):
    play.emit("added")


def refusal(command, *mechanics):
    with pytest.raises(RefusalError) as refused:
        Play(Total(amount=0), [ADDING, *mechanics]).run(command)
    return refused.value


def test_listeners_run_at_once_and_the_old_state_is_untouched():
    before = Total(amount=1)
    play = Play(before, [ADDING, DOUBLING])
    play.run({"do": "add", "amount": 2})
    assert play.events == [{"kind": "added"}, {"kind": "doubled"}, {"kind": "done", "amount": 6}]
    assert before.amount == 1


@pytest.mark.parametrize("command", [{}, {"do": "subtract"}, {"do": ["add"]}])
def test_an_unknown_command_is_refused(command):
    assert refusal(command).reason == "unknown_command"


@pytest.mark.parametrize(
    ("fields", "named"), [({}, "amount"), ({"amount": "x"}, "amount"), ({"amount": 1, "typo": 1}, "typo")]
)
def test_a_bad_field_is_named(fields, named):
    refused = refusal({"do": "add", **fields})
    assert refused.reason == "bad_command"
    assert [fault.key for fault in refused.facts["faults"]] == [named]


def test_rules_that_set_each_other_off_for_ever_are_refused():
    assert refusal({"do": "add", "amount": 1}, ECHO).reason == "endless"
