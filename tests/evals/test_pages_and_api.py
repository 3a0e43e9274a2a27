import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from evals.models import SuiteRun
from evals.scripted import Fault, ToolUse
from schools.tenancy import school_scope
from telemetry.kinds import retry_workflow
from tests.browser import assert_accessible

API, HOME = "/api/v1/evaluations/", "/admin/evaluations/"
MINE = {"name": "mine", "cases": [{"id": name, "input": name, "keywords": "42"} for name in ("a", "b")]}


def test_an_admin_adds_runs_resumes_and_compares_over_rest(
    school_admin, api_of, client_of, model, run_waiting, settings
):
    answers = {"a": "42", "b": Fault.SERVER_ERROR}
    model(answers)
    api = api_of(school_admin)
    assert api.post(f"{API}suites/", MINE).status_code == 201
    assert api.get(f"{API}suites/").json()["results"][-1]["name"] == "mine"
    started = api.post(API, {"suite": "mine"})
    first = f"{API}{started.json()['id']}/"
    assert (started.status_code, api.get(first).json()["not_run"]) == (202, 2)
    assert api.post(f"{first}resume/").status_code == 400
    run_waiting()
    assert api.get(first).json()["errors"] == 1
    answers["b"] = lambda request: "42" if request.model == "new" else "41"
    assert api.post(f"{first}resume/").status_code == 202
    run_waiting()

    assert "isn't among" in api.post(API, {"suite": "mine", "model": "openai:new"}).json()["detail"]
    settings.EXAMGEN_EVAL_MODELS = ["openai:new"]
    second = f"{API}{api.post(API, {'suite': 'mine', 'model': 'openai:new'}).json()['id']}/"
    assert api.delete(f"{API}suites/mine/").status_code == 204
    run_waiting()
    compared = api.get(f"{second}compare/{started.json()['id']}/").json()
    assert ([case["change"] for case in compared["cases"]], compared["verdict"]) == (
        ["same", "better"],
        "unclear",
    )
    old = api.get(first).json()["model"]
    for url in ("models/", f"{second.split('/')[-2]}/compare/?with={started.json()['id']}"):
        page = client_of(school_admin).get(HOME + url)
        assert f"Only openai:new passed: 1. Only {old} passed: 0." in page.text
    assert [run["pass_rate"] for run in api.get(API).json()["results"]] == [1, 0.5]
    assert (api.delete(first).status_code, api.get(first).status_code) == (204, 404)


def test_a_stopped_run_can_be_retried_from_its_workflow(school_admin, api_of, model, run_waiting):
    model({})
    api = api_of(school_admin)
    run = f"{API}{api.post(API, {'suite': 'simple_qa', 'limit': 1}).json()['id']}/"
    assert api.post(f"{run}cancel/").json()["status"] == "cancelled"
    with school_scope(school_admin.school):
        retry_workflow(SuiteRun.objects.get().workflow)
    run_waiting()
    assert api.get(run).json()["failed"] == 1


def test_suites_and_runs_are_their_schools_admins_alone(
    school_admin, teacher, add_member, other_school, api_of, client_of
):
    api, stranger = api_of(school_admin), add_member("stranger", "admin", other_school)
    api.post(f"{API}suites/", MINE)
    run = api.post(API, {"suite": "mine"}).json()["id"]
    assert api_of(teacher).get(API).status_code == client_of(teacher).get(HOME).status_code == 403
    assert api_of(stranger).get(f"{API}{run}/").status_code == 404
    assert api_of(stranger).post(API, {"suite": "mine"}).status_code == 400
    assert api_of(stranger).delete(f"{API}suites/mine/").status_code == 404
    for page in (f"{run}/", "suites/mine/"):
        assert client_of(stranger).get(HOME + page).status_code == 404
        assert client_of(school_admin).get(HOME + page).status_code == 200


def test_bad_requests_name_their_cause(school_admin, api_of, client_of):
    api = api_of(school_admin)
    for body in ({}, [], {"suite": "simple_qa", "limit": 0}, {"suite": "simple_qa", "model": "local:/tmp/x"}):
        assert api.post(API, body).status_code == 400
    assert "built-in" in api.post(f"{API}suites/", MINE | {"name": "simple_qa"}).json()["detail"]
    file = SimpleUploadedFile("mine.yaml", b"cases:\n  - id: <b>\n    input: Hi\n")
    page = client_of(school_admin).post(HOME, {"upload": "1", "file": file})
    assert "mine.yaml, case 1 (&lt;b&gt;), field “id”" in page.text
    school_admin.school.monthly_token_budget = 0
    school_admin.school.save()
    assert api.post(API, {"suite": "simple_qa"}).status_code == 429
    assert "model tokens" in client_of(school_admin).post(HOME, {"suites": "simple_qa"}).text


@pytest.mark.browser
def test_from_upload_to_is_the_new_model_better(school_admin, page_of, model, worker, settings):
    using = [ToolUse("calculate", {"expression": "6*7"}), "It is 42."]
    model({"Six sevens?": lambda request: using if request.model == "new" else "<i>42</i>, I reckon."})
    settings.EXAMGEN_EVAL_MODELS = ["openai:new"]
    page = page_of(school_admin)
    page.goto(HOME)
    text = b"cases:\n  - id: sum\n    input: Six sevens?\n    keywords: 42\n    tools: calculate\n"
    page.set_input_files("[name=file]", {"name": "sums.yaml", "mimeType": "text/yaml", "buffer": text})
    page.get_by_role("button", name="Add the suite").click()
    for name, sign in (("", "<i>42</i>, I reckon."), ("openai:new", "It is 42.")):
        page.check("[value=sums]")
        page.select_option("[name=model]", name)
        page.get_by_role("button", name="Run the ticked suites").click()
        page.locator(".page-head .completed").wait_for()
        assert page.inner_text(".reply") == sign
        assert page.get_by_text("Right, without the calculator").count() == (not name)
        assert page.request.get(page.get_by_role("link", name="Trace").get_attribute("href")).ok
        assert_accessible(page)
        page.locator(".back").click()
    phone = page_of(school_admin, phone=True, language="zh-CN")
    phone.goto(HOME)
    for link in ("#two-models", "tbody th a"):
        assert_accessible(phone)
        phone.click(link)
    assert phone.locator(".reply").all_inner_texts() == ["<i>42</i>, I reckon.", "It is 42."]
    assert_accessible(phone)
