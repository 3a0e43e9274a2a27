from dataclasses import replace

import pytest

from agents.generation.actions import start_generation
from agents.generation.drafts.inspection import inspect
from agents.generation.reference import read_reference
from agents.generation.request import read_request
from agents.generation.writers import writer_for
from agents.models import Generation
from agents.providers import forget_models, model_for
from evals.scripted.exam_writer import ExamWriter
from tests.agents.generation.small_model import brief_for


@pytest.fixture
def model(scripted_model):
    return scripted_model(ExamWriter())


@pytest.fixture
def generate(transactional_db, in_school, teacher, run_waiting):
    """generate(count=3, reference="...") runs a whole generation, and gives it as it ended."""

    def run(reference="", school_class=None, exam=None, **asked):
        request = read_request(**{"subject": "geography", "grade": 6, "count": 3} | asked)
        if isinstance(reference, str):
            reference = read_reference(text=reference)
        generation = start_generation(
            request, started_by=teacher, reference=reference, school_class=school_class, exam=exam
        )
        run_waiting()
        return Generation.objects.get(pk=generation.pk)

    return run


@pytest.fixture
def embedded(scripted_model, settings, monkeypatch):
    def start(script):
        server = scripted_model(script)
        monkeypatch.setenv("EXAMGEN_LOCAL_URL", server.url)
        settings.EXAMGEN_MODEL = settings.EXAMGEN_CHECK_MODEL = "local"
        forget_models()
        return server

    return start


@pytest.fixture
def drafted(embedded):
    """`reply` answers every call but the yes-or-no ones, which get `alike`."""

    def write(reply, *arguments, findings=(), answers=(), alike="Yes", **asked):
        script = reply if callable(reply) else lambda request: reply
        embedded(lambda request: script(request) if request.schema else alike)
        brief = replace(brief_for(*arguments, **asked), findings=findings, answers=answers)
        draft = writer_for(model_for("writer")).write(brief)
        assert inspect(draft.question, brief) == []
        return draft

    return write


@pytest.fixture
def written(drafted):
    return lambda *arguments, **asked: drafted(*arguments, **asked).question
