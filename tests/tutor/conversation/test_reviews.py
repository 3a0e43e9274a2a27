from datetime import timedelta

import numpy as np
import pytest
from django.core.cache import cache
from django.utils import timezone

from evals.benchmarks.tutor import LINES
from evals.scripted import Fault
from evals.scripted.tutor import is_turn, tutor, tutor_leaving_corrections
from telemetry.kinds import retry_workflow
from telemetry.models import Workflow
from tutor.catalogue import save_scenario
from tutor.conversation import notes
from tutor.conversation.corrections import shown_correction
from tutor.conversation.lifecycle import end_conversation, start_conversation
from tutor.conversation.report import closing_report
from tutor.conversation.reviews import review_turn
from tutor.conversation.suggestions import next_conversation
from tutor.conversation.turns import take_turn
from tutor.conversation.words import tap_word
from tutor.models import Conversation, Note, ScenarioAssignment, Turn
from tutor.profile.language_mistakes import commonest_mistakes, record_mistake
from tutor.profile.words import words_to_learn


def shown():
    return [found.corrected if (found := shown_correction(turn)) else None for turn in Turn.objects.all()]


def test_corrections_land_beside_their_turns_in_any_order_and_once(hotel, model, student):
    model.script = tutor_leaving_corrections
    turns = [
        take_turn(hotel, line) for line in ("I have reservation.", "We have reservation.", "He go home.")
    ]
    assert shown() == [None] * 3 and model.calls == 3
    for turn in reversed(turns):
        review_turn(turn)
    assert shown() == [None, "We have a reservation.", "He goes home."]
    assert [(one.kind, one.count) for one in commonest_mistakes(student)] == [
        ("article", 2),
        ("agreement", 1),
    ]
    assert [mistake.times for mistake in closing_report(hotel).mistakes] == [2, 1]


def test_corrections_wait_for_the_end_if_the_student_prefers(in_school, student, model):
    start_conversation(student, "restaurant_order", corrections="at_end")
    conversation = start_conversation(student, "hotel_checkin")
    take_turn(conversation, "I have reservation.")
    assert shown() == [None]
    end_conversation(conversation)
    assert shown() == ["I have a reservation."]


def test_a_failed_correction_is_owned_up_to(run_waiting, hotel, model):
    model.script = lambda r: (
        {"reply": "Welcome."} if is_turn(r) else tutor(r) if r.schema else Fault.REFUSED_KEY
    )
    take_turn(hotel, "I have reservation.")
    assert not closing_report(hotel).is_complete
    run_waiting()
    report = closing_report(hotel)
    assert (report.is_complete, report.unchecked, report.scores["grammar"]) == (True, 1, 3)
    assert Workflow.objects.get(name="tutor_review").status == "partial"
    model.script = tutor
    retry_workflow(Workflow.objects.get(name="tutor_review"))
    run_waiting()
    assert shown() == ["I have a reservation."]


def test_borrowed_and_tapped_words_are_kept_to_learn(run_waiting, hotel, model, student):
    turn = take_turn(hotel, "I need a 毛巾 please")
    assert "English for: 毛巾" in model.requests[0].system
    run_waiting()
    turn.refresh_from_db()
    assert turn.glosses == [["毛巾", "towel"]]
    assert (tap_word(hotel, "Welcome").level, tap_word(hotel, "welcome").chinese) == ("A1", "欢迎")
    assert {word.text for word in words_to_learn(student)} == {"towel", "welcome"}
    assert Workflow.objects.filter(name="tutor_word").count() == 1


def test_the_cache_holds_ten_turns_and_losing_it_loses_nothing(hotel, model):
    model.script = lambda request: {"reply": "I see.", "facts": [f"fact {request.user}"]}
    for number in range(1, 13):
        take_turn(hotel, f"Hello {number}")
    cached = cache.get(hotel.cache_key)
    assert [turn["number"] for turn in cached["turns"]] == list(range(3, 13))
    take_turn(hotel, "Hello 13")
    from_cache = cache.get(hotel.cache_key)
    Turn.objects.filter(number=13).delete()
    Conversation.objects.update(turn_count=12)
    cache.clear()
    take_turn(hotel, "Hello 13")
    assert cache.get(hotel.cache_key) == from_cache
    before, after = model.requests[-2:]
    assert before.messages == after.messages and len(after.messages) == 21
    assert "fact Hello 1;" in after.system


def test_notes_are_embedded_in_the_background_and_the_nearest_join_the_prompt(
    run_waiting, hotel, model, student, settings, monkeypatch
):
    class Encoder:
        def encode(self, texts):
            """Each text points its own way, and those about a reservation lean towards each other."""
            rows = np.eye(50, dtype="<f4")[len(texts) : 2 * len(texts)]
            rows[:, 0] = ["reservation" in text for text in texts]
            return [(row / np.linalg.norm(row)).tobytes() for row in rows]

    settings.EXAMGEN_EMBEDDING_MODEL = "some"
    monkeypatch.setattr(notes, "fetch_encoder", Encoder)
    take_turn(hotel, LINES[0])
    for number in range(8):
        notes.add_note(hotel, f"Trivia {number}")
    end_conversation(hotel)
    run_waiting()
    assert not Note.objects.filter(vector=None).exists()
    long_ago = timezone.now() - timedelta(days=31)
    Note.objects.create(
        student=student, scenario_id="hotel_checkin", text="Stale", relevance=1, created_at=long_ago
    )
    Note.objects.create(student=student, scenario_id="job_interview", text="Elsewhere", relevance=1)
    again = start_conversation(student, "hotel_checkin")
    assert len(again.notes) == 5 and not {"Stale", "Elsewhere"} & set(again.notes)
    take_turn(again, "Hello")
    assert 'for "Good evening, I have a reservation."' in model.requests[-1].system


def test_notes_keep_within_their_tokens(hotel, student):
    for letter in "甲乙丙丁戊":
        notes.add_note(hotel, letter * 100)
    assert len(notes.notes_for(student, hotel.scenario)) == 2


@pytest.mark.parametrize(("kind", "expected"), [(None, "hotel_checkin"), ("tense", "shop")])
def test_the_next_scenario_comes_from_the_profile_unless_one_is_set(
    in_school, school_class, teacher, student, shop, kind, expected
):
    save_scenario(shop | {"level": "A2", "title": "Shopping"}, teacher)
    if kind:
        record_mistake(student, kind, "I go yesterday")
    assert next_conversation(student).scenario.id == expected
    ScenarioAssignment.objects.create(school_class=school_class, scenario_id="job_interview")
    assert (next_conversation(student).scenario.id, next_conversation(student).is_assigned) == (
        "job_interview",
        True,
    )
