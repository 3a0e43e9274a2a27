import pytest

from exams.authoring.edits import create_exam, delete_exam, items_of
from exams.authoring.versions import approve
from exams.questions import ExamContent
from tests.classroom import enrol, exam, publish, wait  # noqa: F401


@pytest.fixture
def draft(in_school, teacher):
    """draft(question, ...) is an exam whose questions the teacher has approved."""

    def make(*questions, title="Quiz", approved=True, **heading):
        made = create_exam(ExamContent(questions, title, **heading), by=teacher)
        for item in items_of(made) if approved else ():
            approve(item.version, teacher)
        return made

    return make


@pytest.fixture
def bank(draft):
    """bank(question, ...) gives their versions, which no exam holds."""

    def add(*questions, **options):
        holder = draft(*questions, **options)
        versions = [item.version for item in items_of(holder)]
        delete_exam(holder)
        return versions

    return add
