import pytest

from agents.model_choice.changes import change_model, checked_choice
from agents.models import ModelRole, SchoolModel
from evals.catalogue import suite_named
from evals.models import Measurement
from evals.runs import offered_models, start_run
from exams.models import Exam, QuestionVersion
from schools.tenancy import school_scope
from tests.browser import assert_accessible


def test_a_run_never_takes_the_operators_model_for_the_schools(
    in_school, school_admin, own, operators, run_waiting
):
    def run_one():
        return start_run(suite_named("generation"), only=["passage"])

    for role in ModelRole:
        change_model(role, checked_choice(role, **own.choice), school_admin)
    assert offered_models() == [f"openai:scripted @ {own.url.removeprefix('http://')}/v1", "openai:scripted"]
    first = run_one()
    run_waiting()
    assert first.results.get().details["questions"] and own.calls
    second = run_one()
    for role in ModelRole:
        change_model(role, None, school_admin)
    run_waiting()
    second.workflow.refresh_from_db()
    assert "no longer has" in second.workflow.error and not operators.calls


def test_a_teacher_sees_the_model_and_whom_to_ask(
    school, school_admin, teacher, api_of, client_of, operators, run_waiting, settings
):
    asked = {"subject": "geography", "grade": 5, "count": 1}
    api_of(teacher).post("/api/v1/generations/", asked, format="json")
    run_waiting()
    with school_scope(school):
        versions = QuestionVersion.objects.all()
        address = Exam.objects.get().get_absolute_url()
        page = client_of(teacher).get(address).text
        assert ">scripted</span>" in page and "whom-to-ask" not in page
        settings.EXAMGEN_MODEL = "local"
        versions.update(model="local:/srv/small.gguf")
        assert "whom-to-ask" not in client_of(teacher).get(address).text
        versions.update(verdict="needs_review")
    page = client_of(teacher).get(address).text
    assert "ask an admin (Head)" in page and "The built-in model (small.gguf)" in page and "/srv" not in page


@pytest.mark.browser
def test_an_admin_lists_tests_measures_and_saves(school, school_admin, page_of, own, operators, run_waiting):
    from playwright.sync_api import expect

    page = page_of(school_admin, phone=True)
    page.goto("/admin/models/")
    page.click("#write >> text=Choose a model")
    stale = page.context.new_page()
    stale.goto(page.url)
    page.select_option("[name=service]", "deepseek")
    expect(page.locator("#destination")).to_have_text("api.deepseek.com")
    page.select_option("[name=service]", "other")
    page.fill("[name=base_url]", own.choice["base_url"])
    page.fill("[name=api_key]", "mistyped-key")
    page.fill("[name=model]", "typed")
    page.click("#test")
    page.wait_for_selector("#outcome >> text=not a key of ours")
    assert page.input_value("[name=api_key]") == "mistyped-key" and "mistyped-key" not in page.content()

    page.fill("[name=api_key]", own.key)
    page.click("#list")
    page.select_option("#listed-models", "scripted")
    page.dblclick("#test")
    page.wait_for_selector("text=Examgen can use this model")
    assert own.calls == 1 + 5 and not operators.calls

    page.click("text=Its prices")
    page.fill("[name=input_price]", "2")
    page.fill("[name=output_price]", "8")
    page.click("#measure")
    page.wait_for_selector("text=Measuring: 0 of 12 done")
    run_waiting()
    page.wait_for_selector("#measured:not([hx-get])")
    expect(page.locator("#measured tr", has_text="Questions written").locator("td")).to_have_text(
        ["4 / 4"] * 2
    )
    expect(page.locator("#measured tr", has_text="Cost").locator("td")).to_contain_text(["USD", "unknown"])
    assert operators.calls and own.keys == {"mistyped-key", own.key}
    assert_accessible(page)

    page.check("[name=also][value=check]")
    page.click("#save")
    page.wait_for_selector("text=Saved.")
    expect(page.locator("#check .badge.success")).to_have_count(4)
    assert own.key not in page.content()
    assert_accessible(page)

    stale.select_option("[name=service]", "local")
    stale.click("#save")
    stale.wait_for_selector("text=after you opened the page")
    page.once("dialog", lambda dialog: dialog.accept())
    with page.expect_navigation():
        page.click("#write >> text=Use the operator's model")
    with school_scope(school):
        assert [row.role for row in SchoolModel.objects.all()] == [
            "check"
        ] and not Measurement.objects.exists()
