import pytest

from agents.generation.reference import read_reference
from agents.generation.request import read_request
from agents.generation.starting import start_generation
from agents.models import Generation
from evals.scripted.exam_writer import ExamWriter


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
