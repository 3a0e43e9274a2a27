import json
import os
import re
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed

import httpx
import pytest

from agents.demo_routes.inputs import read_inputs
from agents.models import Generation
from evals.scripted.exam_writer import ExamWriter
from schools.tenancy import every_school, school_scope
from telemetry.workflows import start_workflow
from tests.installation import api_client, stack_or_skip

# As the demo's own page sends it.
INPUTS = {
    "reference": "", "grade": "6th", "subject": "Geography", "count": 2, "topics": "",
    "types": "singleChoice,fillInTheBlank", "difficulty": "low",
    "teacher_notes": "Use maps.", "comments": "Use maps.",
}  # fmt: skip
MARKDOWN = "## 单选题\n六边形有几条边？\n- ( ) 5\n- (x) 6\n\n## 填空题\n3 + 4 = ______\n- R:= 7\n"


def body(**inputs):
    return {"inputs": INPUTS | inputs, "response_mode": "streaming", "user": "abc-123"}


def outputs(response):
    assert response.json()["event"] == "workflow_finished"
    return response.json()["data"]["outputs"]["body"]


def link_in(message):
    return re.search(r"http://.*\Z", message)[0]


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        (
            {},
            {
                "grade": 6,
                "types": ("single", "blank"),
                "difficulty": "easy",
                "notes": "Use maps.",
                "language": "",
            },
        ),
        ({"grade": "高三", "subject": "数学"}, {"grade": 12, "subject": "math", "language": "zh"}),
        ({"grade": "初一", "subject": "英语"}, {"grade": 7, "subject": "english", "language": ""}),
        ({"grade": "一年级", "reference": "Rivers run to the sea."}, {"grade": 1, "language": ""}),
        (
            {"types": "", "count": "7", "difficulty": None},
            {"types": ("single", "multiple", "blank"), "count": 7},
        ),
        ({"types": "fillBlank, multipleChoice,", "count": ""}, {"types": ("blank", "multiple"), "count": 5}),
        ({"topics": "河流，山脉", "difficulty": "high"}, {"topics": ("河流", "山脉"), "difficulty": "hard"}),
        ({"comments": "No rivers.", "reference": " \n"}, {"notes": "Use maps.\nNo rivers."}),
    ],
)
def test_the_demos_dialects_are_understood(inputs, expected):
    request, _reference = read_inputs(json.dumps(body(**inputs), ensure_ascii=False).encode("utf-8-sig"))
    assert {name: getattr(request, name) for name in expected} == expected


def test_a_run_waits_then_links_to_its_exam_and_has_a_report(
    worker, scripted_model, teacher, api_of, client_of
):
    scripted_model(ExamWriter())
    api = api_of(teacher)
    response = api.post("/workflows/run", body(), HTTP_ACCEPT="text/event-stream")
    assert (response.status_code, response["Content-Type"]) == (200, "application/json")
    message = json.loads(outputs(response))["message"]
    assert "2 of 2" in message
    assert client_of(teacher).get(link_in(message)).status_code == 200

    one = api.get("/evaluation/report", {"workflow_id": response.json()["data"]["workflow_id"]}).json()
    assert (one["status"], one["report"]["status"]) == ("success", "completed")
    assert one["report"]["tool_call_statistics"]["success_rate"] == 1
    listed = json.loads(b"".join(api.get("/evaluation/report").streaming_content))
    assert listed == {"status": "success", "report": [one["report"]]}


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ("", "The request"),
        ("{", "isn't JSON"),
        ("[" * 100_000, "isn't JSON"),
        ('{"inputs": []}', "“inputs”"),
        (json.dumps(body(grade="13th")), "13th"),
        (json.dumps(body(grade="")), "grade"),
        (json.dumps(body(count=0)), "count"),
        (json.dumps(body(types="essay\ud800")), "essay"),
        (json.dumps(body(comments=7)), "comments"),
        (json.dumps(body(reference="ftp://files.example/a")), "http"),
    ],
    ids=lambda value: value[-25:],
)
def test_bad_input_is_refused_in_the_demos_shape(sent, cause, teacher, api_of):
    response = api_of(teacher).post("/workflows/run", sent, content_type="application/json")
    assert response.status_code == 400
    assert cause in outputs(response)["error"]
    with every_school():
        assert not Generation.objects.exists()


def test_only_staff_get_in_but_any_page_may_ask(client, student, teacher, api_of, client_of):
    for caller, status in [(client, 401), (client_of(teacher), 401), (api_of(student), 403)]:
        run = caller.post("/workflows/run")
        assert (run.status_code, list(outputs(run)), run["Access-Control-Allow-Origin"]) == (
            status,
            ["error"],
            "*",
        )
        assert list(caller.post("/upload_markdown").json()) == ["error"]
        assert caller.get("/evaluation/report").json()["status"] == "error"
    preflight = client.options("/workflows/run", headers={"Access-Control-Request-Method": "POST"})
    assert preflight.status_code == 204
    assert "Authorization" in preflight["Access-Control-Allow-Headers"]


def test_a_model_that_is_away_is_an_error(worker, teacher, api_of):
    response = api_of(teacher).post("/workflows/run", body(count=1))
    assert response.status_code == 502
    with every_school():
        assert outputs(response) == {"error": Generation.objects.get().error}


def test_a_school_at_its_budget_is_told_so(school, teacher, api_of):
    school.monthly_token_budget = 0
    school.save()
    run = api_of(teacher).post("/workflows/run", body())
    rest = api_of(teacher).post("/api/v1/generations/", {"subject": "math", "grade": 1, "count": 1})
    assert (run.status_code, rest.status_code) == (429, 429)
    assert "model tokens for this month" in outputs(run)["error"]


def test_a_wait_that_runs_out_says_where_the_exam_will_be(settings, teacher, api_of):
    settings.EXAMGEN_RUN_SECONDS, settings.EXAMGEN_RUN_WAITERS = 0, 1
    for _time in range(2):  # the first gave its place back
        response = api_of(teacher).post("/workflows/run", body())
        assert response.status_code == 504
        assert "/admin/exams/" in link_in(outputs(response)["error"])


@pytest.mark.parametrize(
    ("encoding", "media_type"),
    [
        ("utf-8", "text/plain; charset=utf-8"),
        ("gbk", "application/x-www-form-urlencoded"),
        ("utf-16", "text/markdown"),
    ],
)
def test_markdown_becomes_an_exam(encoding, media_type, teacher, api_of, client_of):
    response = api_of(teacher).post("/upload_markdown", MARKDOWN.encode(encoding), content_type=media_type)
    assert "Questions saved: 2." in response.json()["message"]
    assert "六边形有几条边" in client_of(teacher).get(link_in(response.json()["message"])).text


def test_markdown_that_is_lost_is_named(teacher, api_of):
    def upload(text):
        return api_of(teacher).post("/upload_markdown", text.encode(), content_type="text/plain")

    assert "left out" in upload(MARKDOWN + "\n## 单选题\n没有选项的题目\n").json()["message"]
    for text in ("", "Just a note."):
        assert (upload(text).status_code, list(upload(text).json())) == (400, ["error"])


def test_reports_are_a_teachers_own_or_the_admins_schools(
    school, teacher, colleague, school_admin, outsider, api_of
):
    with school_scope(school):
        own = str(start_workflow(school, "trial", "none", started_by=teacher, enqueue=False).pk)
    for caller, sees in [(teacher, True), (school_admin, True), (colleague, False), (outsider, False)]:
        listed = json.loads(b"".join(api_of(caller).get("/evaluation/report").streaming_content))["report"]
        assert [report["workflow_id"] for report in listed] == [own] * sees
        assert api_of(caller).get("/evaluation/report", {"workflow_id": own}).status_code == (
            200 if sees else 404
        )
    assert api_of(teacher).get("/evaluation/report", {"workflow_id": "no\x00"}).status_code == 404


@pytest.fixture
def may_answer():
    return threading.Event()


@pytest.fixture
def site(request, scripted_model, may_answer):
    """gunicorn, with fewer database connections than waiters, where PostgreSQL is at hand; else waitress."""
    writer = ExamWriter()
    model = scripted_model(lambda asked: may_answer.wait(120) and writer(asked))
    if os.environ.get("TEST_DATABASE_URL"):
        with stack_or_skip(model.environment | {"EXAMGEN_DATABASE_CONNECTIONS": "6"}) as stack:
            yield stack
    else:
        installation = request.getfixturevalue("installation")
        installation.environment |= model.environment
        installation.start()
        yield installation


@pytest.mark.processes
@pytest.mark.uses_database
def test_more_runs_than_threads_leave_students_served(site, may_answer):
    runs, places = 80, 8
    teacher, student = api_client(site, "tess", "teacher"), api_client(site, "sam", "student")

    def run():
        return teacher.post(f"{site.address}/workflows/run", json=body(count=1), timeout=180)

    with ThreadPoolExecutor(runs) as pool:
        replies = as_completed([pool.submit(run) for _ in range(runs)], timeout=180)
        try:
            refused = [next(replies).result() for _ in range(runs - places)]
            assert student.get("assignments/").json()["results"] == []
            assert httpx.get(f"{site.address}/login/", trust_env=False).status_code == 200
        finally:
            may_answer.set()
        assert [reply.result().status_code for reply in replies] == [200] * places
    assert {(reply.status_code, reply.headers["Retry-After"]) for reply in refused} == {(503, "30")}
    assert "wasn't started" in outputs(refused[0])["error"]
    assert len(teacher.get("exams/").json()["results"]) == places
