import pytest
from django.urls import reverse

from examgen.demo import SLUG, prepare_demo
from exams.assignments.publication import delete_assignment
from exams.models import Assignment, Exam, Origin, QuestionVersion
from exams.question_types import all_types
from exams.questions import Verdict
from exams.results.item_reports import past_uses
from exams.sitting.new_attempts import start_attempt
from schools.models import Membership, School
from schools.tenancy import school_scope
from telemetry.models import Workflow

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(("machine", "label"), [("en_GB.UTF-8", "Sample exam"), ("zh_CN.UTF-8", "示例试卷")])
def test_the_demo_has_an_exam_to_sit_and_results_with_one_suspect_key(machine, label, monkeypatch, client_of):
    monkeypatch.setenv("LC_ALL", machine)
    _admin, teacher, student = (person for person, _password in prepare_demo())

    with school_scope(teacher.school):
        to_sit, finished = (
            Assignment.objects.get(closed_at=None),
            Assignment.objects.exclude(closed_at=None).get(),
        )
        assert to_sit.title.startswith(label) and finished.title.startswith(label)
        answers = start_attempt(to_sit, student).answers
        assert set(answers.values_list("item__version__type", flat=True)) == set(all_types())
        assert finished.attempts.exclude(finished_at=None).count() == 20
        uses = [use for item in finished.items.all() for use in past_uses([item.version])]
        assert [(item.label, figures.suggested_key) for item, figures in uses if figures.flags] == [
            ("q3", "B")
        ]
        assert not QuestionVersion.objects.filter(verdict=Verdict.REJECTED).exists()
        assert not QuestionVersion.objects.filter(origin=Origin.GENERATED).exists()
        assert not Workflow.objects.exists()
        for page in ("gradebook", "questions"):
            assert label in client_of(teacher).get(reverse(f"results:{page}", args=[finished.pk])).text


def test_an_older_demo_school_gets_the_samples_but_deleted_ones_stay_deleted(monkeypatch):
    with monkeypatch.context() as older:
        older.setattr("examgen.demo._give_samples", lambda *given: None)
        prepare_demo()
    prepare_demo()

    with school_scope(School.objects.get(slug=SLUG)):
        assert (Exam.objects.count(), Membership.objects.count()) == (2, 23)
        for assignment in Assignment.objects.all():
            delete_assignment(assignment, with_attempts=True)
        Exam.objects.all().delete()
        prepare_demo()
        assert (Exam.objects.count(), Membership.objects.count()) == (0, 23)
