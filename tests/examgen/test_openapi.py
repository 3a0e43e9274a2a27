"""The schema describes every route, and the routes keep to it. FUZZ_EXAMPLES=200 makes a long run."""

import base64
import json
import os
import re

import httpx
import pytest
from django.urls import URLResolver, get_resolver
from drf_spectacular.drainage import GENERATOR_STATS, reset_generator_stats
from drf_spectacular.validation import validate_schema
from hypothesis import Phase, given, settings, strategies
from rest_framework.views import APIView

from agents.generation.actions import start_generation
from agents.generation.request import read_request
from evals.catalogue import suite_named
from evals.runs import start_run
from evals.scripted.exam_writer import ExamWriter
from evals.scripted.tutor import tutor
from examgen.openapi import schema_json
from exams.sitting.new_attempts import start_attempt
from schools.tokens import issue_token
from tests.browser import assert_accessible
from tests.classroom import answer, exam, publish, sit  # noqa: F401
from tutor.conversation.lifecycle import end_conversation, start_conversation
from tutor.conversation.turns import take_turn

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "4"))


def routes(patterns, prefix="/"):
    for pattern in patterns:
        address = prefix + re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", str(pattern.pattern))
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, address)
        else:
            yield address, getattr(pattern.callback, "view_class", None)


def test_every_route_is_described_without_a_warning():
    reset_generator_stats()
    schema = json.loads(schema_json.__wrapped__())
    assert not GENERATOR_STATS
    validate_schema(schema)
    posts = [
        schema["paths"][f"/api/v1/{at}/"]["post"] for at in ("exams", "assignments/{assignment_id}/attempts")
    ]
    assert [one["requestBody"]["required"] for one in posts] == [True, False]

    served = {
        (address, method)
        for address, view in routes(get_resolver().url_patterns)
        if address.startswith("/api/v1/") or (view and issubclass(view, APIView))
        for method in ("get", "post", "put", "patch", "delete")
        if view is None or hasattr(view, method)
    }
    described = {
        (address, method)
        for address, operations in schema["paths"].items()
        for method, operation in operations.items()
        if operation.get("summary") and "401" in operation["responses"] and operation["security"]
    }
    assert ("/workflows/run", "post") in served
    assert served == described, "Give each handler a schools.api.schema.describe."


@pytest.fixture
def real_values(publish, exam, teacher, student, school_admin, scripted_model, run_waiting, settings):  # noqa: F811
    """By a parameter's or field's name. No worker runs afterwards, so no made-up link is ever fetched."""
    scripted_model(ExamWriter())
    generation = start_generation(read_request(subject="geography", grade=6, count=3), started_by=teacher)
    run_waiting()
    scripted_model(tutor)
    run = start_run(suite_named("simple_qa"), limit=1, started_by=school_admin)
    ended = start_conversation(student, "hotel_checkin")
    take_turn(ended, "I have reservation for two night.")
    end_conversation(ended)
    run_waiting()
    settings.EXAMGEN_RUN_SECONDS = 0
    assignment = publish(attempts_allowed=2, minutes=30, release_keys="released")
    finished = sit(assignment, student, q1=["Frog"], q3=["Sydney"])
    attempt = start_attempt(assignment, student)
    answer(attempt, "q2", "Kite")
    return {
        "generation_id": [generation.pk],
        "exam_id": [exam.pk, generation.exam_id],
        "assignment_id": [assignment.pk],
        "attempt_id": [attempt.pk, finished.pk],
        "question_id": ["q3", "q1"],
        "name": ["json", "aiken", "xlsx"],
        "class": [assignment.classes[0].school_class_id],
        "conversation_id": [start_conversation(student, "hotel_checkin").pk, ended.pk],
        "scenario": ["hotel_checkin"],
        "suite": ["simple_qa"],
        "run_id": [run.pk],
        "earlier_id": [run.pk],
    }


def ends_something(operation):
    return operation.method == "delete" or operation.path.endswith(("/end/", "/submit/"))


def test_made_up_requests_get_the_replies_that_the_schema_promises(
    live_server, real_values, teacher, student, school_admin
):
    import schemathesis
    from schemathesis.specs.openapi import checks

    promises = [
        checks.status_code_conformance,
        checks.content_type_conformance,
        checks.response_schema_conformance,
    ]
    tokens = {one.role: issue_token(one) for one in (teacher, student, school_admin)}
    schema = schemathesis.openapi.from_dict(
        httpx.get(f"{live_server.url}/api/schema/", trust_env=False).json()
    )
    statuses, faults = set(), {}

    def call(role, case, real):
        for values in (case.path_parameters, case.body) if real is not None else ():
            for name in real_values.keys() & values.keys() if isinstance(values, dict) else ():
                values[name] = str(real_values[name][real % len(real_values[name])])
        headers = {"Authorization": f"Bearer {tokens[role]}"}
        response = case.call(live_server.url, headers=headers, allow_redirects=False)
        statuses.add(response.status_code)
        try:
            case.validate_response(response, checks=promises)  # no route promises a 500
        except BaseExceptionGroup as failures:
            faults[case.operation.label] = (
                f"{failures.exceptions[0]}\n{case.path_parameters} {case.body!r:.500}"
            )

    for operation in sorted((found.ok() for found in schema.get_all_operations()), key=ends_something):
        allowed = operation.definition.raw["x-roles"]
        cases = strategies.one_of(
            operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode
        )
        for role in allowed if allowed == ["admin"] else ["teacher", "student"]:
            run = given(strategies.just(role), cases, strategies.sampled_from([0, 1, 0, 2, None]))(call)
            settings(max_examples=EXAMPLES if role in allowed else 1, phases=[Phase.generate])(run)()

    assert not faults, "\n\n".join(f"{label}: {fault}" for label, fault in faults.items())
    assert statuses >= {200, 201, 400, 403, 404}


def test_a_malformed_id_is_a_404_in_json(teacher, api_of):
    response = api_of(teacher).get("/api/v1/exams/7/")
    assert (response.status_code, list(response.json())) == (404, ["detail"])


def test_a_cursor_with_an_impossible_time_is_a_404(teacher, api_of):
    cursor = base64.b64encode(b"p=9999-12-31T23:59:59-23:00").decode()
    assert api_of(teacher).get("/api/v1/exams/", {"cursor": cursor}).status_code == 404


@pytest.mark.browser
def test_the_reference_is_accessible_and_works_offline_under_the_csp(page_of, in_school, teacher):
    page, complaints = page_of(teacher), []
    page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    assert "default-src 'self'" in page.goto("/api/docs/").headers["content-security-policy"]
    page.get_by_role("button", name="Authorize", exact=True).click()
    page.locator(".modal-ux input").fill(issue_token(teacher))
    page.locator(".modal-ux button.authorize").click()
    page.locator(".modal-ux .btn-done").click()
    page.get_by_text("Store an exam, and check it by code").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    assert page.locator(".live-responses-table tbody .response-col_status").inner_text() == "201"
    assert page.url.endswith("#/exams/post_exams")
    assert complaints == []
    assert_accessible(page)
