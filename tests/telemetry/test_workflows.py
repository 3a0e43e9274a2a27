import asyncio
import io
import json
import threading
from contextlib import suppress
from datetime import timedelta

import pytest
from celery import shared_task
from django.core.management import CommandError, call_command
from django.db import OperationalError, transaction
from django.utils import timezone

from schools.models import SchoolClass
from telemetry.calls import begin_model_call, begin_tool_call
from telemetry.models import ModelCall, Status, ToolCall, Workflow
from telemetry.sweep import MAX_TRIES, resend_waiting_workflows, resume_abandoned_workflows
from telemetry.workflows import Outcome, cancel_workflow, run_workflow, start_workflow

pytestmark = pytest.mark.django_db(transaction=True)
delivered = threading.Event()


@shared_task(name="tests.note_delivery")
def note_delivery(workflow_id):
    run_workflow(workflow_id, lambda run: None)
    delivered.set()


@pytest.fixture
def workflow(in_school, teacher):
    return start_workflow(in_school, "trial", "tests.note_delivery", started_by=teacher, enqueue=False)


def report(*arguments):
    call_command("report", *map(str, arguments), stdout=(out := io.StringIO()))
    return json.loads(out.getvalue())


def expire():
    Workflow.objects.update(lease_until=timezone.now() - timedelta(seconds=1))
    resume_abandoned_workflows()


def lose_the_database(*_):
    raise OperationalError


def test_the_report_counts_what_happened(workflow, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-very-secret")

    async def inside_an_event_loop():
        begin_tool_call("write", {"n": 1}).succeed("nul\0")
        begin_tool_call("write").fail("no good")
        begin_model_call(model="m").succeed("hi", input_tokens=7, output_tokens=2)
        begin_model_call(model="m", attempt=2).fail("refused sk-very-secret", cause="refused_key")

    def work(run):
        run.step("first", lambda: asyncio.run(inside_an_event_loop()))
        with pytest.raises(ZeroDivisionError):
            run.step("second", lambda: 1 / 0)
        return Outcome(Status.PARTIAL, "one missing")

    run_workflow(workflow.pk, work)
    shown = report(workflow.pk)
    assert (shown["status"], shown["error"]) == ("partial", "one missing")
    assert shown["tool_call_statistics"] == {"total": 2, "successful": 1, "failed": 1, "success_rate": 0.5}
    assert shown["step_statistics"] == {"total": 2, "completed": 1, "failed": 1, "completion_rate": 0.5}
    assert shown["model_call_statistics"]["input_tokens"] == 7
    assert ModelCall.objects.get(attempt=2).error == "refused [secret]"
    assert report() == [shown]


def test_an_unknown_workflow_is_bad_input():
    with pytest.raises(CommandError, match="no workflow") as refusal:
        report("nonsense")
    assert refusal.value.returncode == 2


def test_a_task_delivered_twice_works_once(workflow):
    turns = []

    def work(run):
        turns.append(run)
        run_workflow(workflow.pk, work)

    run_workflow(workflow.pk, work)
    run_workflow(workflow.pk, work)
    assert len(turns) == 1


def test_a_resumed_workflow_repeats_no_finished_step(workflow):
    def first_turn(run):
        run.step("one", lambda: "kept")
        lose_the_database()

    with pytest.raises(OperationalError):
        run_workflow(workflow.pk, first_turn)
    expire()
    run_workflow(workflow.pk, lambda run: Outcome(error=run.step("one", pytest.fail)))
    workflow.refresh_from_db()
    assert (workflow.status, workflow.error) == ("completed", "kept")


def test_a_step_stands_when_only_the_answer_to_its_commit_is_lost(workflow):
    def save(result):
        transaction.on_commit(lose_the_database)
        return SchoolClass.objects.create(name="once").name

    with pytest.raises(OperationalError):
        run_workflow(workflow.pk, lambda run: run.step("one", lambda: None, save))
    expire()
    run_workflow(workflow.pk, lambda run: Outcome(error=run.step("one", pytest.fail)))
    assert list(workflow.steps.values_list("status", "output")) == [("completed", "once")]


def test_calls_outlive_the_transaction_that_was_writing_them(workflow):
    def work(run):
        def ask():
            with suppress(OperationalError), run.held():
                begin_model_call(model="m").succeed("4", input_tokens=7)
                run._recorder.write()
                lose_the_database()

        run.step("one", ask)

    run_workflow(workflow.pk, work)
    assert list(ModelCall.objects.values_list("status", "input_tokens")) == [("completed", 7)]
    assert Workflow.objects.get().model == "m"


@pytest.mark.parametrize(
    ("interrupt", "status"), [(lambda w: expire(), "pending"), (cancel_workflow, "cancelled")]
)
def test_a_worker_that_lost_its_lease_stores_nothing(workflow, interrupt, status):
    def work(run):
        def slow():
            call = begin_tool_call("write")
            run._recorder.write()
            interrupt(workflow)
            call.succeed()

        run.step("one", slow, save=lambda _: SchoolClass.objects.create(name="late").name)

    run_workflow(workflow.pk, work)
    workflow.refresh_from_db()
    assert workflow.status == status
    assert not SchoolClass.objects.exists()
    assert (ToolCall.objects.get().status, workflow.steps.get().status) == ("failed", "failed")


def test_a_workflow_that_keeps_killing_its_worker_fails(workflow):
    for _ in range(MAX_TRIES):
        with pytest.raises(OperationalError):
            run_workflow(workflow.pk, lose_the_database)
        expire()
    workflow.refresh_from_db()
    assert (workflow.status, workflow.error) == ("failed", "The worker stopped 5 times while running this.")


def test_a_message_that_the_broker_lost_is_sent_again(workflow, worker):
    Workflow.objects.update(queued_at=timezone.now() - timedelta(minutes=5))
    resend_waiting_workflows()
    while workflow.status != "completed":
        assert delivered.wait(60)
        delivered.clear()
        workflow.refresh_from_db()


def test_the_admin_shows_a_workflow_to_its_teacher_and_their_admin(
    workflow, teacher, colleague, school_admin, student, add_member, other_school, client_of
):
    run_workflow(workflow.pk, lambda run: run.step("one", lambda: begin_tool_call("t", "<b>x</b>").succeed()))
    listing, page = "/admin/telemetry/workflow/", f"/admin/telemetry/workflow/{workflow.pk}/change/"
    for person in (teacher, school_admin):
        assert page in client_of(person).get(listing).text
        assert "&lt;b&gt;x" in client_of(person).get(page).text
    for person in (colleague, add_member("other-head", "admin", other_school)):
        assert "trial" not in client_of(person).get(listing).text
        assert client_of(person).get(page).status_code == 404
        assert "trial" not in client_of(person).get(page.replace("change", "history"), follow=True).text
    assert client_of(student).get(listing, follow=True).status_code == 403
