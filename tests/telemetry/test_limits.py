import threading
from functools import partial
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from agents.parallel import in_parallel
from evals.scripted.exam_writer import ExamWriter
from exams.authoring.edits import add_question, create_exam
from exams.authoring.signals import questions_changed
from exams.models import Exam
from exams.questions import ExamContent
from schools.models import School
from telemetry.connections import release_connection
from telemetry.leases import claim
from telemetry.models import Workflow
from telemetry.workflows import start_workflow
from tests.classroom import QUESTIONS, RIGHT, exam, publish, sit  # noqa: F401

pytestmark = pytest.mark.django_db(transaction=True)
URL, ASKED = "/api/v1/generations/", {"subject": "geography", "grade": 6, "count": 2}
GENERATE = ("generate", "--subject", "geography", "--grade", "6", "--count", "1", "--school", "hill")


def limit(school, **limits):
    School.objects.filter(pk=school.pk).update(**limits)
    school.refresh_from_db()


def test_a_spent_budget_is_named_on_pages_in_the_api_and_by_commands(
    in_school, teacher, school_admin, outsider, api_of, client_of
):
    limit(in_school, monthly_token_budget=0)
    refusal = api_of(teacher).post(URL, ASKED)
    assert refusal.status_code == 429
    assert "has used its 0 model tokens" in refusal.json()["detail"]
    assert "本月" in api_of(teacher).post(URL, ASKED, HTTP_ACCEPT_LANGUAGE="zh-hans").json()["detail"]
    page = client_of(teacher).post(reverse("agents:sample"), {"language": "en"}, follow=True)
    assert "has used its 0 model tokens" in page.text
    with pytest.raises(CommandError, match="has used its 0 model tokens") as failure:
        call_command(*GENERATE)
    assert failure.value.returncode == 1
    assert not Exam.objects.exists()
    assert "The budget is spent" in client_of(school_admin).get(reverse("schools:settings")).text
    assert api_of(outsider).post(URL, ASKED).status_code == 202


def test_a_schools_admin_cannot_raise_its_limits(school, school_admin, client_of):
    limit(school, monthly_token_budget=5, concurrency_limit=1)
    sent = {"name": "Peak", "time_zone": "UTC", "monthly_token_budget": 9, "concurrency_limit": 9}
    client_of(school_admin).post(reverse("schools:settings"), sent)
    school.refresh_from_db()
    assert (school.name, school.monthly_token_budget, school.concurrency_limit) == ("Peak", 5, 1)


def test_a_budget_that_runs_out_stops_the_workflow(in_school, teacher, api_of, scripted_model, run_waiting):
    model = scripted_model(ExamWriter())
    limit(in_school, monthly_token_budget=1)
    started = api_of(teacher).post(URL, ASKED | {"count": 8, "topics": ["trade"]}).json()
    run_waiting()
    ended = api_of(teacher).get(f"{URL}{started['id']}/").json()
    assert ended["status"] == "failed"
    assert "has used its 1 model tokens" in ended["error"]
    assert model.calls == 1  # the plan


def test_editing_sitting_and_marking_go_on_at_the_limit(in_school, publish, teacher, student):  # noqa: F811
    limit(in_school, monthly_token_budget=0, concurrency_limit=1)
    item = add_question(create_exam(ExamContent((), "New"), by=teacher), QUESTIONS[0], by=teacher)
    questions_changed.send(Exam, exam=item.exam, versions=[item.version], by=teacher)
    item.version.refresh_from_db()
    assert item.version.check_stage != "pending"
    assert sit(publish(), student, **RIGHT).score == 3


def test_claims_that_race_stay_within_the_limit(in_school):
    limit(in_school, concurrency_limit=2)
    waiting = [start_workflow(in_school, "trial", "none") for _ in range(8)]
    together = threading.Barrier(len(waiting))

    def take(workflow):
        release_connection()
        together.wait()
        return claim(workflow)

    assert sum(map(bool, in_parallel(partial(take, one) for one in waiting))) == 2
    assert Workflow.objects.filter(status="pending").count() == 6
    with pytest.raises(CommandError, match=r"running at once \(2\). Try again"):
        call_command(*GENERATE, stderr=StringIO())
