"""The dashboards show exactly the faults and delays that were injected."""

# ruff: noqa: F811 - imported fixtures

import csv
import json
from datetime import timedelta
from decimal import Decimal
from functools import partial

import pytest
from django.db import OperationalError
from django.utils import translation
from django.utils.translation import gettext

from schools.personal_data import erase_student
from schools.tenancy import every_school, school_scope
from telemetry.alerts import raise_alert
from telemetry.calls import begin_model_call, begin_tool_call, current_step
from telemetry.dashboards.wording import duration_text, money_text, share_text
from telemetry.expiry import expire_payloads
from telemetry.models import ModelCall, Price, Step, ToolCall, Workflow
from telemetry.report import reports
from telemetry.sweep import resume_abandoned_workflows
from telemetry.totals.rollups import roll_up
from telemetry.workflows import cancel_workflow, run_workflow, start_workflow
from tests.telemetry.known_work import Page, clock, operator, play  # noqa: F401
from textio.errors import BadInput


@pytest.fixture
def head(client_of, school_admin, clock):
    return client_of(school_admin)


def report_of(workflow):
    with every_school():
        return next(reports(Workflow.objects.filter(pk=workflow.pk)))


def test_known_faults_and_delays_are_found_exactly_before_and_after_the_sweep(play, clock, head):
    def throttled_then_answered():
        clock.ask_model(2, fails="throttled")
        clock.wait(3 + 1)  # backing off, then waiting for its turn
        clock.ask_model(12, attempt=2, waited=1)

    def searches():
        for seconds in (1, 2, 3):
            clock.use_tool("search", seconds)
        clock.use_tool("search", 10, fails="timeout")

    write = partial(clock.use_tool, "write", 0.0001, inside=throttled_then_answered)
    first = play(write, searches, queued=4)
    play(lambda: 1 / 0, queued=8)
    Price.objects.create(model="openai:big", input_price=3000, output_price=15000)

    for _before_and_after in range(2):
        overview = Page(head, "")
        assert overview["outcomes"] == "Completed: 1Failed: 1"
        assert overview["workflow-rate"] == "50% 1 / 2"
        assert overview["step-rate"] == "66.7% 2 / 3"
        assert overview["tool-rate"] == "80% 4 / 5"
        assert overview["model-rate"] == "50% 1 / 2"
        assert overview["duration"] == "17.0 s p50 0 ms · p95 34.0 s"
        assert overview["queue-wait"] == "6.00 s p50 4.00 s · p95 8.00 s"
        assert overview["tokens"] == "≥ 100 + 10 Calls with no count: 1"
        assert overview["cost"] == "≥ 0.4500 USD Unpriced calls: 1"
        assert Page(head, "tools/").table("tools") == [
            ["search", "4", "75% 3 / 4", "4.00 s", "2.00 s", "10.0 s", "0 ms"],
            ["write", "1", "100% 1 / 1", "0.1 ms", "0.1 ms", "0.1 ms", "18.0 s"],
        ]
        tool = Page(head, overview.link("search"))
        assert tool.table("causes") == [["No answer in time", "1", "25%"]]
        assert [row[2] for row in tool.table("recent-calls")] == ["10.0 s", "3.00 s", "2.00 s", "1.00 s"]
        assert len(Page(head, "tool/" + tool.link("No answer")).table("recent-calls")) == 1
        assert Page(head, overview.link("openai:big"))["time"] == "7.00 s p50 2.00 s · p95 12.0 s"
        roll_up()

    page = Page(head, first.get_absolute_url())
    assert "spent 18.0 s on models, 16.0 s in tools and 0 ms on everything else" in page["critical-path"]
    assert "0.1 ms + 18.0 s in models" in page.text
    assert "Try 2" in page.text
    assert all(text in page.text for text in ("the prompt", "the reply", "It was throttled."))
    tools = report_of(first)["tool_distribution"]
    assert tools["write"]["average_execution_time"] == pytest.approx(0.0001)
    assert (tools["search"]["failed"], tools["search"]["average_execution_time"]) == (1, 4)


def test_a_workflow_whose_every_model_call_failed_never_looks_healthy(play, clock, head, client_of, teacher):
    workflow = play(partial(clock.use_tool, inside=partial(clock.ask_model, fails="refused_key")))
    [report] = json.loads(head.get("/admin/exports/files/report.json").getvalue())["report"]
    assert (report["status"], report["error"]) == (
        "partial",
        "Every call to the model failed. It was refused_key.",
    )
    label = "Partly done"
    overview = Page(head, "")
    assert overview["workflow-rate"] == "0% 0 / 1"
    assert "Every call to openai:big failed (1)." in overview["troubles"]
    assert overview["tokens"].startswith("unknown")
    assert Page(head, overview.link(label)).table("workflows")[0][1] == label
    assert "No data" in Page(head, "workflows/", status="completed").text
    assert Page(head, workflow.get_absolute_url())["outcome"] == label
    assert label in Page(client_of(teacher), "/admin/telemetry/workflow/").text


def test_nothing_to_measure_is_no_data(play, head):
    for url in ("", "workflows/", "tools/", "models/", "tool/?name=x", "model/?name=%00", "quality/"):
        assert "No data" in Page(head, url)["figures"]
    play()
    overview = Page(head, "")
    assert {overview[name] for name in ("step-rate", "tool-rate", "model-rate", "tokens", "cost")} == {
        "no data"
    }


def test_work_that_no_worker_takes_ends_the_all_clear(play, clock, head, in_school):
    play(clock.use_tool)
    start_workflow(in_school, "trial", "none", enqueue=False)
    assert "Nothing failed" in Page(head, "").text
    clock.wait(minutes=6)
    page = Page(head, "")
    assert page["waiting"].startswith("Workflows waiting for a worker: 1.")
    assert "Nothing failed" not in page.text


def test_the_critical_path_passes_over_steps_that_ran_beside_a_longer_one(play, clock, head):
    began = clock.now

    def between(start, end):
        def work():
            with every_school():
                Step.objects.filter(status="running").update(started_at=began + timedelta(seconds=start))
            clock.now = began + timedelta(seconds=start)
            clock.ask_model(end - start)

        return work

    workflow = play(between(0, 2), between(2, 5), between(2, 9), between(5, 7), between(10, 11))
    path = Page(head, workflow.get_absolute_url())["critical-path"]
    assert "step 1 → step 3 → step 5 The chain" in path
    assert "10.0 s on models, 0 ms in tools and 1.00 s on everything else" in path


def test_an_abandoned_call_is_a_failure_with_no_duration(play, clock, head):
    def crash():
        begin_tool_call("search")
        raise SystemExit

    with pytest.raises(SystemExit):
        play(crash)
    assert Page(head, "tool/", name="search")["rate"] == "no data"
    roll_up()
    clock.wait(hours=1)
    resume_abandoned_workflows()
    with every_school():
        workflow = Workflow.objects.get()
    run_workflow(workflow.pk, lambda run: run.step("step 1", partial(clock.use_tool, "search", 2)))
    roll_up()
    tool = Page(head, "tool/", name="search")
    assert tool["rate"] == "50% 1 / 2"
    assert tool["time"] == "2.00 s p50 2.00 s · p95 2.00 s Calls with no known end: 1"
    page = Page(head, workflow.get_absolute_url())
    assert all(text in page.text for text in ("no known end", "Try 2", "after its worker stopped: 1"))


def table_row(client):
    [row] = csv.DictReader(client.get("/admin/exports/files/workflows.csv").getvalue().decode().splitlines())
    return row


def test_what_is_still_running_is_no_failure(play, clock, head):
    def under_way():
        begin_tool_call("search")
        raise SystemExit

    with pytest.raises(SystemExit):
        play(clock.use_tool, under_way)
    row = table_row(head)
    assert [row[name] for name in ("total_steps", "failed_steps", "step_completion_rate")] == [
        "2",
        "0",
        "1.000000",
    ]
    assert (row["failed_tool_calls"], row["tool_call_success_rate"]) == ("0", "1.000000")
    assert Page(head, "workflows/").table("workflows")[0][-1] == "0 / 1"


def test_a_cancelled_workflow_keeps_its_model_time_and_has_no_failure(play, clock, head):
    def cancelled_while_asking():
        step, recorder = current_step.get()
        begin_tool_call("write")
        clock.wait(1)
        begin_model_call(model="openai:big")
        recorder.write()
        clock.wait(30)
        cancel_workflow(step.workflow)

    workflow = play(cancelled_while_asking)
    clock.wait(hours=1)
    page = Page(head, workflow.get_absolute_url())
    assert "spent 30.0 s on models, 1.00 s in tools and 0 ms on everything else" in page["critical-path"]
    report = report_of(workflow)
    assert report["tool_distribution"]["write"]["average_model_time"] == 30
    assert [(step["status"], step["execution_time"]) for step in report["steps"]] == [("cancelled", 31)]
    assert (table_row(head)["failed_steps"], report["model_call_statistics"]["failed"]) == ("0", 0)
    for _before_and_after in range(2):
        assert not Page(head, "").tree.xpath("//*[@id='troubles']")
        roll_up()


def test_model_time_lost_in_a_crash_is_not_shown_as_none_spent(play, clock, head):
    def crash():
        begin_model_call(model="openai:big")
        raise SystemExit

    with pytest.raises(SystemExit):
        play(crash)
    clock.wait(hours=1)
    resume_abandoned_workflows()
    with every_school():
        workflow = Workflow.objects.get()
    run_workflow(workflow.pk, lambda run: run.step("step 1", partial(clock.wait, 2)))
    path = Page(head, workflow.get_absolute_url())["critical-path"]
    assert "spent no data on models" in path
    assert "Model calls with no known end: 1." in path


def test_a_reason_stored_in_chinese_is_read_in_english(play, head, client_of, teacher):
    reason = "The workflow ended before this did."

    def fail():
        raise_alert("trial", gettext(reason))
        raise BadInput(gettext(reason))

    with translation.override("zh-hans"):
        workflow, chinese = play(fail), gettext(reason)
    assert report_of(workflow)["error"] == chinese != reason
    pages = [
        (head, ""),
        (head, workflow.get_absolute_url()),
        (client_of(teacher), "/admin/telemetry/workflow/"),
    ]
    for client, url in pages:
        text = Page(client, url).text
        assert (reason in text, chinese in text) == (True, False)


def test_a_stale_price_page_overwrites_nothing_unseen(operator):
    price = Price.objects.create(model="openai:big", input_price=1, output_price=2)
    [form] = Page(operator, "prices/").tree.xpath("//form[.//*[@name='form-TOTAL_FORMS']]")
    shown = dict(form.form_values())
    Price.objects.update(input_price=5)

    def save(**typed):
        return operator.post(
            "/admin/dashboards/prices/", shown | {f"form-0-{name}": typed[name] for name in typed}
        )

    assert save(output_price=3).status_code == 302
    assert "after you opened the page" in save(input_price=9).text
    price.refresh_from_db()
    assert (price.input_price, price.output_price, Price.objects.count()) == (5, 3, 1)
    Price.objects.all().delete()
    assert save(output_price=4).status_code == 200
    assert not Price.objects.exists()


def test_downloads_name_the_school_of_their_page(head, school):
    links = Page(head, "/admin/exports/").tree.xpath("//a[contains(@href, '/files/')]/@href")
    assert [link.partition("?")[2] for link in links] == [f"school={school.pk}"] * 3


def test_filters_narrow_the_figures_and_the_lists_alike(play, clock, head):
    def work(model):
        return partial(clock.use_tool, inside=partial(clock.ask_model, model=model))

    for days, kind, subject, model in [
        (400, "trial", "math", "a"),
        (20, "trial", "math", "a/b c"),
        (3, "trial", "历史", "a"),
        (0, "other", "math", "a"),
    ]:
        clock.wait(days=-days)
        play(work(model), kind=kind, subject=subject)
        clock.wait(days=days)
    expected = [
        ({"period": "24h"}, 1),
        ({}, 2),
        ({"period": "month"}, 2),
        ({"period": "30d"}, 3),
        ({"period": "12m"}, 3),
        ({"period": "all"}, 4),
        ({"subject": "历史"}, 1),
        ({"period": "all", "model": "a/b c"}, 1),
        ({"period": "all", "model": "a", "subject": "math", "kind": "trial"}, 1),
    ]
    for _before_and_after in range(2):
        for query, count in expected:
            tool = Page(head, "tool/", name="search", **query)
            assert (tool["calls"], len(tool.table("recent-calls"))) == (str(count), count), query
        assert "No data" in Page(head, "", model="gone").text
        roll_up()
    assert head.get("/admin/dashboards/?period=never").status_code == 400


def test_long_lists_page_without_losing_rows_made_at_the_same_moment(play, clock, head):
    play(lambda: [clock.use_tool() for _each in range(30)] and None)
    first = Page(head, "tool/", name="search", before="nonsense")
    second = Page(head, "tool/" + first.link("Older"))
    links = [link for page in (first, second) for link in page.tree.xpath("//*[@id='recent-calls']//a/@href")]
    assert len(links) == len(set(links)) == 30


def test_who_sees_what(play, clock, head, operator, client_of, teacher, student, outsider):
    ours = play(clock.use_tool)
    theirs = play(partial(clock.use_tool, "lake_tool"), by=outsider, subject="lake subject")
    childs = play(partial(clock.ask_model, fails="filtered"), by=student)
    with school_scope(outsider.school):
        raise_alert("slow", "Lake alert")
    roll_up()
    for url in ("", "workflows/", "tools/", "quality/", "prices/"):
        assert "lake" not in Page(head, url, school="lake").source.lower().replace("school=lake", "")
        assert client_of(teacher).get(f"/admin/dashboards/{url}").status_code == 403
    for action in ("cancel", "retry"):
        assert head.post(f"/admin/telemetry/workflow/{theirs.pk}/{action}/").status_code == 404
    assert Page(operator, "")["workflow-rate"] == "66.7% 2 / 3"
    assert Page(operator, "", school="lake")["workflow-rate"] == "100% 1 / 1"
    assert "the arguments" in Page(operator, ours.get_absolute_url()).text
    assert operator.get("/admin/telemetry/workflow/").url == "/admin/dashboards/workflows/"

    with every_school():
        whole = f"/admin/telemetry/workflow/{childs.pk}/calls/{ModelCall.objects.get().pk}/"
    for url in (childs.get_absolute_url(), "model/?name=openai:big"):
        assert "It was filtered." in Page(head, url).text
        assert not any(text in Page(operator, url).text for text in ("It was filtered.", "the prompt"))
    assert "the prompt" in Page(head, whole).text
    assert [each.get(whole).status_code for each in (operator, client_of(teacher), client_of(student))] == [
        403,
        404,
        403,
    ]


def test_only_the_operator_sets_prices_and_unknown_is_not_zero(play, clock, head, operator):
    play(clock.ask_model, partial(clock.ask_model, model="local", tokens=(None, None)))
    assert Page(head, "")["cost"] == "unknown Unpriced calls: 2"

    def add(client, model, price):
        row = {"model": model, "input_price": price, "output_price": price, "currency": "CNY"}
        form = {"TOTAL_FORMS": 1, "INITIAL_FORMS": 0} | {f"0-{name}": value for name, value in row.items()}
        return client.post(
            "/admin/dashboards/prices/", {f"form-{name}": value for name, value in form.items()}
        )

    assert add(head, "local", 0).status_code == 403
    assert [add(operator, "local", price).status_code for price in (-1, "NaN", 0, 1)] == [200, 200, 302, 200]
    assert Page(head, "")["cost"] == "≥ 0.00 CNY Unpriced calls: 1"
    add(operator, "openai:big", 100)
    assert Page(head, "")["cost"] == "0.0110 CNY"


def test_an_alert_is_shown_once_until_it_is_dismissed(in_school, head):
    for _repeat in range(3):
        raise_alert("fallback", "The tutor's model is <away>.")
    page = Page(head, "")
    assert page.text.count("The tutor's model is <away>.") == 1
    assert "×3" in page.text
    head.post(page.tree.xpath("//*[contains(@class, 'alert')]/form/@action")[0])
    assert "<away>" not in Page(head, "").text


def test_payloads_expire_but_totals_and_checkpoints_stay(play, clock, settings, client_of, school_admin):
    def database_away():
        raise OperationalError

    old = play(lambda: clock.use_tool(inside=clock.ask_model) or "the output")
    with pytest.raises(OperationalError):
        play(lambda: "the checkpoint", database_away)
    clock.wait(days=settings.EXAMGEN_PAYLOAD_DAYS - 1)
    assert expire_payloads() == 0
    clock.wait(days=2)
    head = client_of(school_admin)
    before = report_of(old), Page(head, "models/", period="all").table("models")
    assert [expire_payloads(), expire_payloads()] == [1, 0]
    assert (report_of(old), Page(head, "models/", period="all").table("models")) == before
    page = Page(head, old.get_absolute_url())
    assert "have expired" in page.text
    assert not any(
        f"the {what}" in page.text for what in ("prompt", "reply", "arguments", "result", "output")
    )
    with every_school():
        assert list(Step.objects.exclude(output__isnull=True).values_list("output", flat=True)) == [
            "the checkpoint"
        ]


def test_erasing_a_student_erases_their_words_at_once(play, clock, student, in_school):
    play(partial(clock.ask_model, fails="filtered"), by=student, said="hello")
    play(clock.use_tool)
    erase_student(student)
    assert list(ModelCall.objects.values_list("input", "error", "cause")) == [("", "", "filtered")]
    assert Workflow.objects.get(by_student=True).input == {}
    assert ToolCall.objects.get().input == "the arguments"


def test_rounding_hides_nothing():
    assert list(map(share_text, (0, 0.00001, 0.5, 0.99999, 1))) == ["0%", "<0.1%", "50%", ">99.9%", "100%"]
    assert list(map(duration_text, (0.000001, 0.9999, 119.7))) == ["0.001 ms", "1.00 s", "2 min 0 s"]
    assert money_text(Decimal("0.00001")) == "<0.0001"


def test_the_report_says_how_many_calls_its_token_sums_lack(play, clock, head):
    play(clock.ask_model, partial(clock.ask_model, tokens=(None, None)))
    [report] = json.loads(head.get("/admin/exports/files/report.json").getvalue())["report"]
    calls = report["model_call_statistics"]
    assert (report["status"], calls["input_tokens"], calls["calls_without_tokens"]) == ("completed", 100, 1)
