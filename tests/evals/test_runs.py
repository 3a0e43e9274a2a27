import time
from datetime import timedelta

import pytest
from django.utils import timezone

from agents.models import Conversation
from evals import runs
from evals.models import SuiteRun
from evals.sandbox import _key
from evals.scripted import Fault, ToolUse
from evals.scripted.exam_writer import ExamWriter
from evals.suite_files import suite_from
from exams.authoring.edits import create_exam
from exams.models import BankQuestion, Exam
from exams.question_types.blank import BLANK, Blanks
from exams.questions import Blank, ExamContent, Question
from schools.models import Membership, School, User
from schools.tenancy import every_school, school_scope
from sources.library import add_to_library
from sources.models import Source
from telemetry.models import ModelCall, Price, ToolCall, Workflow
from telemetry.queues import queue_of
from telemetry.sweep import resume_abandoned_workflows

SUM = ToolUse("calculate", {"expression": "6*7"})


def suite(*names, **checks):
    return {"cases": [{"id": name, "input": name, **checks} for name in names]}


def statuses(result):
    return [case["status"] for case in result["cases"]]


def checks(case):
    return {check["name"]: check["result"] for check in case["checks"]}


def test_tools_are_read_from_telemetry_and_a_right_number_without_them_shows_as_that(evaluate, model):
    model({"honest": [SUM, "It is 42."], "boaster": "I called calculate and got 42.", "wrong": "It is 41."})
    result = evaluate(suite("honest", "boaster", "wrong", tools="calculate", keywords="42"))
    assert statuses(result) == ["passed", "failed", "failed"]
    assert checks(result["cases"][1]) == {"answered": "passed", "keywords": "passed", "tools": "failed"}
    assert [case["right_without_calculator"] for case in result["cases"]] == [False, True, False]
    assert "boaster: failed The answer is right, but was reached without the calculator." in result["stderr"]
    assert (result["exit"], result["right_without_calculator"], result["suspect_checks"]) == (0, 1, [])
    assert (result["pass_rate"], result["interval"]) == (1 / 3, [0.0615, 0.7923])
    with every_school():
        assert f"step={ToolCall.objects.get(name='calculate').step_id}" in result["cases"][0]["trace"]


def test_a_check_that_fails_everywhere_is_a_suspect(evaluate, model):
    model({"a": [SUM, "42"], "b": [SUM, "42"]})
    result = evaluate(suite("a", "b", tools="calculator", keywords="42"))
    assert (result["suspect_checks"], result["right_without_calculator"]) == (["tools"], 0)
    assert "Suspect the check" in result["stderr"]


def test_the_cold_start_and_the_judge_are_in_neither_the_time_nor_the_cost(evaluate, model):
    asked = []
    server = model({"Say OK.": lambda request: asked.append("warm-up") or time.sleep(0.3) or "OK",
                    "a": lambda request: asked.append("a") or "Yes"})  # fmt: skip
    unpriced = evaluate(suite("a", rubric="It agrees."))
    assert (asked, server.calls) == (["warm-up", "a"], 3)
    assert unpriced["cost"] == unpriced["judge_cost"] == {"amounts": None, "unpriced_calls": 1}
    with every_school():
        warm_up, case, judge = ModelCall.objects.select_related("step")
    assert warm_up.finished_at < case.step.started_at < case.step.finished_at < judge.started_at
    assert case.seconds <= unpriced["latency"]["p50"] <= case.step.seconds
    assert unpriced["tokens"] == {"input": case.input_tokens, "output": case.output_tokens}
    assert unpriced["prompt_versions"] == {
        "assistant": [case.prompt_version],
        "judge_reply": [judge.prompt_version],
    }
    Price.objects.create(model="openai:scripted", input_price=500_000, output_price=0)
    assert evaluate(None, "--resume")["cost"] == {
        "amounts": {"USD": case.input_tokens / 2},
        "unpriced_calls": 0,
    }


def test_an_outage_is_an_error_and_resuming_plays_only_those_cases(evaluate, model):
    answers = {"a": "Yes", "away": Fault.SERVER_ERROR, "cut": Fault.CUT_STREAM, "rambles": Fault.TOKEN_LIMIT}
    model(answers)
    first = evaluate(suite(*answers), "--threshold", "0.5")
    assert statuses(first) == ["passed", "error", "error", "failed"]
    assert (first["exit"], first["status"], first["errors"], first["pass_rate"]) == (3, "partial", 2, 0.5)
    answers.update(a=Fault.SERVER_ERROR, away="Back", cut="Whole", rambles="Short")
    second = evaluate(None, "--resume", first["id"])
    assert statuses(second) == ["passed", "passed", "passed", "failed"]
    assert (second["exit"], second["id"]) == (0, first["id"])
    assert evaluate(None, "--resume", "--threshold", "0.75")["exit"] == 0
    assert evaluate(None, "--resume", "--threshold", "0.8")["exit"] == 1


@pytest.mark.parametrize(("fault", "code"), [(Fault.SERVER_ERROR, 3), (Fault.REFUSED_KEY, 1)])
def test_a_model_that_is_never_reached_has_no_rate_and_meets_no_threshold(
    evaluate, scripted_model, fault, code
):
    scripted_model(lambda request: fault)
    result = evaluate("simple_qa", "--limit", "2")
    assert [result[name] for name in ("exit", "errors", "failed", "pass_rate")] == [code, 2, 0, None]
    assert evaluate("simple_qa", "--limit", "1", "--threshold", "0")["exit"] == 1


def test_an_unreadable_judgement_is_unscored_and_the_judge_stays_when_the_model_changes(
    evaluate, model, settings
):
    judgements = {
        "good": {"reason": "Yes.", "verdict": "PASS"},
        "bad": {"reason": "No.", "verdict": "fail"},
        "vague": "Seven out of ten.",
        "away": Fault.SERVER_ERROR,
    }
    model({}, judge=lambda request: next(said for name, said in judgements.items() if name in request.user))
    settings.EXAMGEN_JUDGE_MODEL = "openai:judge"
    result = evaluate(suite(*judgements, rubric="It is polite."), "--model", "openai:new")
    assert statuses(result) == ["passed", "failed", "unscored", "error"]
    assert (result["pass_rate"], result["unscored"], result["model"]) == (0.5, 1, "openai:new")
    with every_school():
        used = set(ModelCall.objects.values_list("prompt_name", "model"))
    assert used == {("assistant", "openai:new"), ("judge_reply", "openai:judge")}


def test_a_run_neither_reads_nor_leaves_anything_in_the_school(evaluate, model, school, teacher, run_waiting):
    with school_scope(school):
        add_to_library(school, b"Lake Orrin is a private matter.", "private.txt")
        private = Question(BLANK.name, "A private compass shows ______.", Blanks((Blank(("north",)),)))
        create_exam(ExamContent((private,), "Private"))
    run_waiting()
    results = []
    steps = [
        ToolUse("search_knowledge", {"query": "Lake Orrin"}),
        ToolUse("search_bank", {"words": "compass"}),
        ToolUse("open_exam", {"title": "Private"}),
        ToolUse("check_exam"),
        ToolUse("start_exam", {"subject": "math", "grade": 4, "count": 2, "topics": "fractions"}),
        "Done.",
    ]
    model({"go": lambda request: results.extend(request.tool_results) or steps})
    questions = "## Fill in the blank\nA compass has a ______.\n- R:= needle"
    own = {
        "documents": [{"name": "Lakes", "text": "Lake Orrin is 143 metres deep."}],
        "exams": [{"title": "Magnets", "subject": "science", "grade": 4, "questions": questions}],
    }
    result = evaluate(
        own | suite("go", open_exam="Magnets", retrieves="Lakes", changes=2), "--school", "hill"
    )
    assert statuses(result) == ["passed"]
    read = " ".join(results)
    assert "143 metres" in read and "A compass has" in read and "private" not in read.lower()
    with every_school():
        tables = (School, User, Membership, Exam, BankQuestion, Source, Conversation)
        assert [table.objects.count() for table in tables] == [1, 1, 1, 1, 1, 1, 0]
        assert set(Workflow.objects.values_list("name", flat=True)) == {"index_source", "evaluation"}
        assert ToolCall.objects.filter(school=school).count() == 5


def test_an_empty_message_is_turned_away_before_any_model(evaluate, model):
    server = model({})
    result = evaluate("edge_cases", "--cases", "empty,only-spaces-zh")
    assert (statuses(result), server.calls) == (["passed", "passed"], 1)
    assert statuses(evaluate({"cases": [{"id": "a", "input": ""}]})) == ["failed"]


def test_a_dead_workers_run_goes_on_and_its_sandbox_is_removed(in_school, model, run_waiting):
    model({})
    run = runs.start_run(suite_from({"name": "mine", "kind": "assistant", **suite("a", "b")}, "mine"))
    assert queue_of(run.workflow.task) == "evals"
    Workflow.objects.update(status="running", epoch=1, lease_until=timezone.now() - timedelta(seconds=1))
    School.objects.create(id=_key(run.workflow_id, 0), slug="left-behind")
    resume_abandoned_workflows()
    run_waiting()
    assert [result.status for result in SuiteRun.objects.get().results.all()] == ["passed", "passed"]
    assert School.objects.count() == 1


def test_runs_compare_case_by_case(evaluate, model):
    names = [f"c{number}" for number in range(7)]
    model({name: lambda request: "Yes" if request.model == "new" else "No" for name in names})
    before = evaluate(suite(*names, keywords="yes"))
    edited = suite(*names, "extra", keywords="yes")
    edited["cases"][0]["keywords"] = ["Yes", "yes"]
    after = evaluate(edited, "--model", "openai:new", "--compare", before["id"])["comparison"]
    assert [after[name] for name in ("better", "worse", "edited", "unpaired")] == [6, 0, 1, 1]
    assert (after["verdict"], after["differences"]["model: writer"]) == (
        "better",
        ["openai:scripted", "openai:new"],
    )
    assert evaluate(None, "--compare", after["after"]["id"], before["id"])["verdict"] == "worse"
    assert evaluate("simple_qa", "--compare", before["id"])["exit"] == 2


def test_generation_is_measured_and_an_outage_in_it_is_no_low_yield(evaluate, scripted_model):
    writer, down = ExamWriter(), []

    def script(request):
        if "Say what thinking" in request.system:
            return {"thinking": "recall"}
        return "OK" if "word OK" in request.user else Fault.SERVER_ERROR if down else writer(request)

    scripted_model(script)
    request = {"subject": "history", "grade": 5, "count": 4, "language": "en", "types": "single"}
    cases = [{"id": level, "difficulty": level, **request} for level in ("easy", "hard")]
    result = evaluate({"kind": "generation", "cases": cases})
    assert statuses(result) == ["passed", "failed"]
    assert [name for name, outcome in checks(result["cases"][1]).items() if outcome == "failed"] == [
        "difficulty"
    ]
    assert (result["yield"], result["duplicates"]["count"]) == ({"count": 8, "of": 8, "rate": 1}, 0)
    assert result["key_positions"] == dict.fromkeys("ABCD", 2)
    down.append(True)
    result = evaluate({"kind": "generation", "cases": cases[:1]})
    assert (statuses(result), result["yield"]["rate"]) == (["error"], None)
    with every_school():
        assert not Exam.objects.exists()


@pytest.mark.parametrize(
    "arguments",
    [
        [None],
        ["no_such_suite"],
        ["missing/file.yaml"],
        ["simple_qa", "--threshold", "80"],
        ["simple_qa", "--cases", "nobody"],
        ["simple_qa", "--exam", "x.json"],
        ["simple_qa", "--resume"],
        [None, "--resume", "nonsense"],
    ],
)
def test_bad_usage_exits_with_2_and_starts_nothing(evaluate, arguments):
    assert evaluate(*arguments)["exit"] == 2
    with every_school():
        assert not Workflow.objects.exists()


def test_a_tool_call_in_the_replys_text_is_no_answer(evaluate, model):
    model({"a": 'Let me see. {"name": "calculate", "arguments": {"expression": "42"}}'})
    assert checks(evaluate(suite("a", keywords="42"))["cases"][0])["answered"] == "failed"


def test_a_run_spends_its_own_schools_budget_and_stops_at_it(evaluate, model, school):
    server = model({})
    School.objects.update(monthly_token_budget=1)
    result = evaluate(suite("a", "b"), "--school", "hill")
    assert (statuses(result), result["exit"], server.calls) == (["error", "error"], 1, 1)
    assert "model tokens" in result["stderr"]


def test_the_warm_up_is_repeated_when_an_open_exam_changes_the_prompt(evaluate, scripted_model):
    asked = []
    scripted_model(
        lambda request: asked.append(("Open exam" in request.user, "Say OK" in request.user)) or "OK"
    )
    evaluate("tool_calling", "--cases", "multiply,new-exam,harder")
    assert asked == [(False, True), (False, False), (False, False), (True, True), (True, False)]
