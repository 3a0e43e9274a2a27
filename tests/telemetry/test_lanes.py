"""Who runs next, with the embedded worker and workflows that end when the test lets them."""

import sys
import threading
from collections import Counter

import pytest
from celery import shared_task
from django.core.management import CommandError, call_command
from django.db import transaction

from examgen.worker import EMBEDDED_PLACES
from schools.models import School
from schools.tenancy import every_school, school_scope
from telemetry import sweep, workflows
from telemetry.connections import release_connection
from telemetry.lanes import next_in_line
from telemetry.limits import why_waiting
from telemetry.models import Workflow
from telemetry.queues import Queue, in_queue, queue_of
from telemetry.workflows import run_workflow, start_workflow
from tests.installation import wait_for

pytestmark = pytest.mark.django_db(transaction=True)
let_go = threading.Event()
EXAM, CORRECTION, EVALUATION = TASKS = ("tests.hold", "tutor.tests.hold", "evals.tests.hold")
PLACES = EMBEDDED_PLACES[Queue.EXAMS]


def hold(workflow_id):
    run_workflow(workflow_id, lambda run: release_connection() or (let_go.wait(120) and None))


for name in TASKS:
    shared_task(name=name)(hold)


@shared_task(name="tests.broken")
def broken(workflow_id):
    raise ImportError("no such library")


@shared_task(name="tests.exits")
def exits(workflow_id):
    run_workflow(workflow_id, lambda run: sys.exit("A library gave up."))


@pytest.fixture
def holding(worker):
    let_go.clear()
    yield
    let_go.set()


def ask(school, task, count=1):
    with school_scope(school), transaction.atomic():
        return [start_workflow(school, "trial", task) for _ in range(count)]


@every_school()
def statuses(asked):
    return Counter(Workflow.objects.filter(pk__in=[one.pk for one in asked]).values_list("status", flat=True))


def test_a_backlog_holds_up_neither_another_school_nor_another_queue(school, other_school, holding):
    evaluations, backlog = ask(school, EVALUATION, 3), ask(school, EXAM, 30)
    wait_for(lambda: statuses(backlog)["running"] == PLACES)
    others = ask(other_school, EXAM) + ask(school, CORRECTION)
    wait_for(lambda: statuses(others) == {"running": 2})
    assert statuses(backlog) == {"running": PLACES, "pending": 30 - PLACES}
    assert statuses(evaluations) == {"running": 1, "pending": 2}
    let_go.set()
    wait_for(lambda: statuses(evaluations + backlog + others) == {"completed": 35})


def test_a_free_place_goes_to_the_school_with_the_fewest_running(school, other_school):
    first, second = ask(school, EXAM, 4), ask(other_school, EXAM, 3)
    taken, order = {}, []
    while workflow := next_in_line(Queue.EXAMS, 5, taken):
        taken[workflow.pk] = workflow.school_id
        order.append(workflow)
    assert order == [first[0], second[0], first[1], second[1], first[2]]


def test_beyond_the_schools_limit_workflows_wait_and_say_why(school, holding):
    School.objects.update(concurrency_limit=2)
    school.refresh_from_db()
    asked, correction = ask(school, EXAM, 4), ask(school, CORRECTION)
    wait_for(lambda: statuses(asked + correction) == {"running": 3, "pending": 2})
    assert "limit on workflows running at once (2)" in why_waiting(asked[3])
    let_go.set()
    wait_for(lambda: statuses(asked) == {"completed": 4})
    assert why_waiting(asked[3]) == ""


def test_work_is_found_without_a_message_and_a_broken_task_fails_it(school, worker, monkeypatch):
    monkeypatch.setattr(workflows, "wake_queue", lambda queue: None)
    asked = ask(school, "tests.broken")
    wait_for(lambda: statuses(asked) == {"failed": 1})


def test_a_task_that_ends_its_thread_frees_its_place_and_can_be_resumed(school, worker):
    asked = ask(school, "tests.exits")
    wait_for(lambda: statuses(asked) == {"running": 1})
    with every_school():
        Workflow.objects.update(status="pending", task=EXAM)  # as the sweep would, once its lease had run out
    let_go.set()
    wait_for(lambda: statuses(asked) == {"completed": 1})


def test_a_backlog_costs_the_broker_one_message_for_each_queue(school, monkeypatch):
    ask(school, EXAM, 20), ask(school, EVALUATION, 2)
    monkeypatch.setattr(sweep, "wake_queue", (sent := []).append)
    sweep.resend_waiting_workflows()
    assert sent == []
    sweep.resend_waiting_workflows(sweep.RESEND_AFTER * 0)
    assert sorted(sent) == ["evals", "exams"]


@pytest.mark.parametrize(("task", "queue"), [*zip(TASKS, Queue, strict=True), ("tutorial.x", "exams")])
def test_a_tasks_name_gives_its_queue(in_school, task, queue):
    start_workflow(in_school, "trial", task, enqueue=False)
    assert queue_of(task) == queue
    assert [one for one in Queue if Workflow.objects.filter(in_queue(one))] == [queue]


def test_the_worker_command_picks_queues_and_their_places(settings, monkeypatch):
    settings.REDIS_URL, served = "redis://127.0.0.1:9", []
    monkeypatch.setattr(
        "examgen.management.commands.worker.run_worker", lambda _, places: served.append(places)
    )
    call_command("worker")
    call_command("worker", "--concurrency=6", "--queues=exams, evals=2")
    assert served == [{"exams": 4, "tutor": 16, "evals": 1}, {"exams": 6, "evals": 2}]
    for queues in ("", "celery", "tutor=0", "tutor=many"):
        with pytest.raises(CommandError, match="--queues"):
            call_command("worker", f"--queues={queues}")
