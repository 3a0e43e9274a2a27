"""Quotas are by the minute, as OpenAI's and Gemini's are. Here the minute is short, and so are the waits."""

import threading
import time

import pytest

from agents.prompt_files import Prompt
from agents.providers import admission, forget_models, model_for
from agents.providers.errors import ModelUnavailable
from agents.providers.requests import ask_text
from evals.scripted import Fault, in_turn
from evals.scripted.exam_writer import ExamWriter
from exams.authoring.edits import exam_content
from telemetry.limits import note_throttled, why_waiting

MINUTE = 2


def limited(script, calls, seconds):
    """The minute begins when the quota is spent, so that a slow machine is throttled too."""
    lock, used, opens_at = threading.Lock(), 0, 0

    def answer(request):
        nonlocal used, opens_at
        with lock:
            if time.monotonic() < opens_at:
                return Fault.THROTTLE
            used += 1
            if used % calls == 0:
                opens_at = time.monotonic() + seconds
        return script(request)

    return answer


def test_a_throttled_exam_slows_down_says_so_and_is_checked_in_full(
    generate, scripted_model, settings, monkeypatch
):
    settings.EXAMGEN_MODEL_BACKOFF, settings.EXAMGEN_MODEL_PATIENCE = MINUTE / 60, 60
    notes = set()

    def note(workflow):
        note_throttled(workflow)
        notes.add(why_waiting(workflow))

    monkeypatch.setattr(admission, "note_throttled", note)
    scripted_model(limited(ExamWriter(), 50, MINUTE))
    generation = generate(count=20)
    assert [each.check.verdict for each in exam_content(generation.exam).questions] == ["checked"] * 20
    assert any("has slowed down" in note for note in notes)
    assert why_waiting(generation.workflow) == ""


def test_a_quota_that_never_returns_ends_in_a_failure_and_a_person_never_waits_for_it(
    scripted_model, settings
):
    server = scripted_model(in_turn(Fault.THROTTLE))

    def tries_before_failing():
        server.requests.clear()
        with pytest.raises(ModelUnavailable, match="Rate limit reached"):
            ask_text(model_for("writer"), Prompt("sum", "v1", "2 + 2?"), max_tokens=5)
        return server.calls

    settings.EXAMGEN_MODEL_PATIENCE, settings.EXAMGEN_MODEL_TRIES = 600, 1
    with admission.impatient():
        assert tries_before_failing() == 1
    forget_models()
    settings.EXAMGEN_MODEL_PATIENCE = 1
    assert tries_before_failing() > 1
