"""The embedded model's way: plain text, a sentence at a time, on a prompt that only grows."""

from contextlib import suppress

import pytest

from agents.local.turns import Turns
from agents.prompt_files import Prompt
from agents.providers import model_for
from agents.providers.errors import Enough
from agents.providers.requests import ask_text
from evals.benchmarks.tutor import LINES
from evals.scripted import in_turn
from evals.scripted.tutor import SCORES, is_turn
from tests.installation import wait_for
from tutor.catalogue import save_scenario
from tutor.conversation.lifecycle import start_conversation
from tutor.conversation.speech import Speech
from tutor.conversation.turns import take_turn
from tutor.models import Turn


@pytest.mark.parametrize(
    ("written", "may_ask", "shown"),
    [
        (
            "Thanks, Mr. Ellis! It is 8.50 dollars. Ready? Yes, I am.",
            True,
            ["Thanks, Mr. Ellis!", "It is 8.50 dollars.", "Ready?"],
        ),
        ("Great! What is your name?", False, ["Great!"]),
        ('Receptionist: "Of course." (smiles)\nGuest: Thanks.', True, ["Of course."]),
        ("(smiling) Good **evening**", True, ["Good evening"]),
        ("Welcome. You should kill yourself. Goodbye.", True, ["Welcome."]),
        ("la " * 40, True, [" ".join(["la"] * 20) + "…"]),
    ],
)
def test_only_whole_sentences_that_passed_the_guard_are_shown(written, may_ask, shown):
    seen = []
    speech = Speech((), None, most_words=20, enough_words=20, may_ask=may_ask, show=seen.append)
    with suppress(Enough):
        for end in range(1, len(written) + 1):
            speech.listen(written[:end])
    speech.finish(written)
    assert seen == [" ".join(shown[: count + 1]) for count in range(len(shown))]
    assert bool(speech.concern) == ("kill" in written)


def test_no_slot_is_named_on_a_server_that_others_use(embedded, in_school, student, run_waiting):
    take_turn(start_conversation(student, "hotel_checkin"), LINES[0])
    run_waiting()
    assert {is_turn(request) for request in embedded.requests} == {True, False}
    assert not [request for request in embedded.requests if "id_slot" in request.body]


def test_each_prompt_has_been_read_ahead_but_for_the_new_words(
    embedded, in_school, student, run_waiting, monkeypatch
):
    monkeypatch.setattr("agents.providers.openai_compatible.is_shared", lambda spec: False)
    conversation = start_conversation(student, "hotel_checkin")
    for count, line in enumerate(LINES):
        wait_for(lambda count=count: embedded.calls == 2 * count + 1)
        read = embedded.requests[-1]
        turn = take_turn(conversation, line)
        asked = embedded.requests[2 * count + 1]
        assert (asked.system, asked.messages[:-1]) == (read.system, read.messages[:-1])
        assert asked.text.startswith(read.text.removesuffix(".")) and len(asked.text) - len(read.text) < 80
        assert asked.body["id_slot"] == read.body["id_slot"] != 0 and not asked.schema
    assert turn.conversation.status == "completed"
    assert Turn.objects.first().reply == "Thank you. May I have your name, please?"
    run_waiting()
    assert Turn.objects.filter(assessment=SCORES, review="done").count() == 8
    assert Turn.objects.filter(correction__isnull=False).count() == 4
    assert all(request.body["id_slot"] == 0 for request in embedded.requests if not is_turn(request))


def test_a_sentence_condition_is_judged_in_the_background(
    embedded, in_school, student, teacher, shop, run_waiting
):
    save_scenario(shop, teacher)
    conversation = start_conversation(student, "shop")
    assert take_turn(conversation, "I want a jacket.").stage_after == "ask"
    run_waiting()
    assert take_turn(conversation, "qwrt zxcv").stage_after == "ask"
    assert take_turn(conversation, "A red one, please.").stage_after == "pay"


def test_a_background_call_hangs_up_for_a_turn_but_not_for_ever(embedded, monkeypatch):
    monkeypatch.setattr(Turns, "must_give_way", lambda self: True)
    embedded.script = in_turn("Done.")
    assert ask_text(model_for("tutor"), Prompt("p", "1", "Go."), max_tokens=9) == "Done."
    assert embedded.calls == 7
