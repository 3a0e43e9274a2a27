import threading

import pytest

from agents.local import local_spec
from agents.local.turns import Turns, slot_parameters, someone_waiting


class Call(threading.Thread):
    def __init__(self, turns, urgent):
        super().__init__(daemon=True)
        self.turns, self.urgent = turns, urgent
        self.began, self.may_end = threading.Event(), threading.Event()
        self.start()

    def run(self):
        if self.urgent:
            with someone_waiting():
                self.take_turn()
        else:
            self.take_turn()

    def take_turn(self):
        with self.turns:
            self.began.set()
            self.may_end.wait(20)


def test_a_reply_starts_beside_an_exam_whose_next_call_then_gives_way():
    turns = Turns()
    first = Call(turns, urgent=False)
    assert first.began.wait(20)
    second, reply = Call(turns, urgent=False), Call(turns, urgent=True)
    assert reply.began.wait(20)

    assert turns.must_give_way()
    first.may_end.set()
    assert not second.began.wait(0.1)
    reply.may_end.set()
    assert second.began.wait(20)
    assert not turns.must_give_way()
    second.may_end.set()


def test_endless_talk_does_not_halt_an_exam():
    turns = Turns(longest_giving_way=0.01)
    reply = Call(turns, urgent=True)
    assert reply.began.wait(20)

    exam = Call(turns, urgent=False)
    assert exam.began.wait(10)
    exam.may_end.set()
    reply.may_end.set()


@pytest.mark.parametrize(
    ("name", "spec"),
    [("", ""), (" local ", ""), ("local: owner/repo:Q8_0", "owner/repo:Q8_0"), ("openai:local", None)],
)
def test_the_spec_of_a_model_name(name, spec):
    assert local_spec(name) == spec


@pytest.mark.parametrize("slots", ["1", "2", "4"])
def test_the_two_calls_that_may_run_at_once_never_share_a_named_slot(slots, monkeypatch):
    monkeypatch.setenv("EXAMGEN_LOCAL_SLOTS", slots)
    background = slot_parameters()
    with someone_waiting():
        urgent = [slot_parameters(dialogue) for dialogue in (None, *range(6))]
    assert all(bool(one) == bool(background) == (slots != "1") for one in urgent)
    assert not background or background not in urgent
