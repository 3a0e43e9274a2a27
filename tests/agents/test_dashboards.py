"""The dashboards over the product's own workflows: figures, buttons, and the questions' quality."""

# ruff: noqa: F811 - imported fixtures

from dataclasses import replace

import pytest

from agents.assistant.conversations import ask_assistant
from agents.generation.actions import start_generation
from agents.generation.key_checks import check_exam
from agents.generation.request import read_request
from agents.models import Generation
from evals.scripted.exam_writer import ExamWriter
from evals.scripted.script import Fault, in_turn
from exams.assignments.publication import publish_exam
from exams.authoring.edits import edit_question, items_of
from exams.models import CheckStage
from exams.question_types.choice import Choice
from sources.library import add_to_library, index_state
from telemetry.models import ModelCall, ToolCall, Workflow
from telemetry.report import reports
from telemetry.totals.rollups import roll_up
from tests.agents.generation.conftest import generate  # noqa: F401
from tests.browser import assert_accessible
from tests.classroom import enrol, exam, fresh, sit  # noqa: F401
from tests.telemetry.known_work import Page, operator  # noqa: F401


class Writer(ExamWriter):
    """Its next questions meet these faults, and then it mends."""

    def __init__(self, *faults):
        super().__init__()
        self.faults = list(faults)

    def write(self, request):
        fault = self.faults.pop(0) if self.faults else None
        if fault == "wrong key":
            return super().write(request) | {"key": ["basalt"]}
        return fault or super().write(request)


@pytest.fixture
def head(client_of, school_admin):
    return client_of(school_admin)


def press(client, workflow, button):
    """The page that the button leads to."""
    return client.post(f"/admin/telemetry/workflow/{workflow.pk}/{button}/", follow=True)


def test_a_models_faults_and_delay_are_charged_to_the_model(scripted_model, generate, head):
    server = scripted_model(Writer(Fault.THROTTLE, Fault.SERVER_ERROR), delay=0.05)
    workflow = generate(count=1, types=["single"]).workflow
    calls = len(server.requests)
    roll_up()
    model = Page(head, "model/", name=fresh(workflow).model, subject="geography", kind="exam_generation")
    assert model["rate"].endswith(f" {calls - 2} / {calls}")
    assert sorted(row[:2] for row in model.table("causes")) == [
        ["The provider had an error", "1"],
        ["The provider limited the rate", "1"],
    ]
    tries = ModelCall.objects.filter(prompt_name="write")
    writing = ToolCall.objects.get(pk__in=tries.values("inside"))
    assert [(call.attempt, call.inside) for call in tries] == [(number, writing.pk) for number in (1, 2, 3)]
    tool = next(reports(Workflow.objects.all()))["tool_distribution"][writing.name]
    assert tool["average_model_time"] >= 3 * 0.05
    assert tool["average_execution_time"] + tool["average_model_time"] == pytest.approx(writing.seconds)


def test_retry_writes_only_the_missing_questions(scripted_model, generate, head, run_waiting, settings):
    settings.EXAMGEN_MODEL_TRIES = 1
    scripted_model(Writer(Fault.SERVER_ERROR))
    generation = generate(count=2, types=["single"])
    first = generation.workflow
    assert first.status == "partial"
    assert "/retry/" in Page(head, first.get_absolute_url()).source
    assert press(head, first, "retry").redirect_chain == press(head, first, "retry").redirect_chain
    run_waiting()
    again = fresh(generation).workflow
    assert (again.status, again.retry_of, again.started_by) == ("completed", first, first.started_by)
    assert again.steps.filter(name__startswith="question").count() == 1
    assert generation.exam.items.count() == 2
    assert Page(head, "")["outcomes"] == "Completed: 1Partly done: 1"
    assert "No questions are waiting" in press(head, again, "retry").text


def test_every_other_kind_is_cancelled_cleanly_and_really_runs_again(
    transactional_db, scripted_model, exam, school, teacher, operator, run_waiting, settings
):
    settings.EXAMGEN_EMBEDDING_MODEL = ""
    checks = check_exam(exam, started_by=teacher)
    source = add_to_library(school, b"Bees make honey from nectar.", "bees.txt")
    turn = ask_assistant("Hello", teacher=teacher)
    workflows = [checks, source.workflow, turn.workflow]
    for workflow in workflows:
        assert "finished yet" in press(operator, workflow, "retry").text
        press(operator, workflow, "cancel")
        assert fresh(workflow).status == "cancelled"
        assert "already finished" in press(operator, workflow, "cancel").text
    assert {item.version.check_stage for item in items_of(exam)} == {CheckStage.CODE}

    writer, greeting = ExamWriter(), in_turn("Good morning.")
    scripted_model(lambda request: (greeting if request.tools else writer)(request))
    for workflow in workflows:
        press(operator, workflow, "retry")
    run_waiting()
    assert [workflow.retries.get().status for workflow in workflows] == ["completed"] * 3
    assert {item.version.check_stage for item in items_of(exam)} == {CheckStage.DONE}
    assert (index_state(fresh(source)), fresh(turn).reply) == ("ready", "Good morning.")


def test_quality_counts_rejections_cache_hits_edits_and_flags(
    scripted_model, generate, head, operator, teacher, school_class, enrol, monkeypatch
):
    scripted_model(Writer("wrong key"))
    written = generate(count=8, types=["single"])
    generate(count=2, types=["single"], reuse=True)
    assignment = publish_exam(written.exam, school_class, by=teacher)
    *others, last = [item.label for item in assignment.items.all()]
    for number in range(24):
        answer, odd = ("amber", "basalt") if number < 14 else ("cotton", ("pepper", "cotton")[number % 2])
        sit(assignment, enrol(f"pupil{number}"), **dict.fromkeys(others, (answer,)), **{last: [odd]})
    first, second, *_rest = items_of(written.exam)
    edit_question(first, replace(first.as_question(), explanation="Reworded."), by=teacher)
    options = tuple(
        replace(each, correct=each.text == "pepper") for each in second.as_question().body.options
    )
    edit_question(second, replace(second.as_question(), body=Choice(options)), by=teacher)

    for client in (head, operator):
        page = Page(client, "quality/")
        [[made_by, *figures]] = page.table("by-prompt-table")
        assert made_by == f"openai:scripted write {first.version.prompt_version}"
        assert figures == [
            *("100% 8 / 8", "0% 0 / 8", "0% 0 / 8", "0% 0 / 8"),
            *("20% 2 / 10", "25% 2 / 8", "12.5% 1 / 8", "12.5% 1 / 8", "11.1% 1 / 9", "12.5% 1 / 8", "1.13"),
        ]
        [reason] = page.tree.xpath("//*[contains(@class, 'reasons')]//tbody/tr")
        assert (reason[0].text, reason[1].text) == ("The checks couldn't confirm its key ", "1")
    assert "No data" in Page(head, "quality/", subject="math").text
    monkeypatch.setattr("agents.quality.measures.MOST_REQUESTS", 0)
    assert "only the newest" in Page(head, "quality/").text


def test_a_question_that_was_never_written_counts_against_its_prompt(
    scripted_model, generate, head, settings
):
    settings.EXAMGEN_MODEL_TRIES = 1
    scripted_model(Writer(Fault.SERVER_ERROR))
    generate(count=2, types=["single"])
    [row] = Page(head, "quality/").table("by-prompt-table")
    assert (row[1], row[4], row[8]) == ("50% 1 / 2", "50% 1 / 2", "no data")


@pytest.mark.browser
def test_in_a_browser(scripted_model, generate, page_of, school_admin, run_waiting):
    scripted_model(Writer("wrong key", Fault.THROTTLE))
    generate(count=2)
    page = page_of(school_admin, phone=True)
    page.goto("/admin/dashboards/")
    assert_accessible(page)
    page.select_option("[name=subject]", "geography")
    page.wait_for_url("**subject=geography**")
    page.click("#tabs >> text=Tools")
    assert page.input_value("[name=subject]") == "geography"
    page.click("#tools a >> nth=0")
    assert_accessible(page)
    page.goto("/admin/dashboards/quality/")
    assert_accessible(page)

    waiting = start_generation(read_request(subject="geography", grade=5, count=1))
    page.goto(waiting.workflow.get_absolute_url())
    run_waiting()
    page.wait_for_selector(
        "#outcome >> text=" + Generation.objects.get(pk=waiting.pk).workflow.get_status_display()
    )
    page.click("details.model summary >> nth=0")
    assert page.locator("details[open] pre").first.is_visible()
    assert_accessible(page)
