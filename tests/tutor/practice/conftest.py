import pytest

from exams.authoring.edits import create_exam, delete_exam, items_of
from exams.authoring.versions import approve
from exams.questions import ExamContent
from exams.sharing.changes import share_exam
from tests.classroom import enrol, exam, wait  # noqa: F401
from tests.classroom import publish as publish_privately  # noqa: F401


@pytest.fixture
def publish(publish_privately, teacher):  # noqa: F811
    """Shared with the school, so that it is practice's own rules that keep a question back."""

    def shared(*questions, **settings):
        assignment = publish_privately(*questions, **settings)
        share_exam(assignment.exam, by=teacher, school="edit")
        return assignment

    return shared


@pytest.fixture
def draft(in_school, teacher):
    """draft(question, ...) is an exam whose questions the teacher has approved."""

    def make(*questions, title="Quiz", approved=True, **heading):
        made = create_exam(ExamContent(questions, title, **heading))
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
