import csv
import io
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from schools.models import User
from schools.tenancy import school_scope
from telemetry.exports import schedule
from telemetry.models import ModelCall, S3Export, Step, ToolCall, Workflow
from telemetry.totals.rollups import roll_up

START = datetime(2026, 3, 9, 8, 30, tzinfo=UTC)
TOOL_HEADER = (
    "workflow_id,workflow_name,tool_name,total_calls,successful_calls,failed_calls,success_rate,"
    "average_execution_time,status"
)
WORKFLOW_HEADER = (
    "workflow_id,workflow_name,status,execution_time,average_tool_execution_time,total_steps,completed_steps,"
    "failed_steps,step_completion_rate,total_tool_calls,successful_tool_calls,failed_tool_calls,"
    "tool_call_success_rate,timestamp"
)


def between(first, last, status="completed"):
    start, end = (START + timedelta(seconds=seconds) for seconds in (first, last))
    return {"created_at": start, "started_at": start, "finished_at": end, "status": status}


def record_workflow(school, **fields):
    """`write` takes 1 s of its own beside 18 s of a model's, then fails after 2 s."""
    with school_scope(school):
        workflow = Workflow.objects.create(name="exam_generation", **between(0, 30, "partial") | fields)
        step = Step.objects.create(workflow=workflow, name="one", **between(0, 25))
        Step.objects.create(workflow=workflow, name="two", **between(25, 30, "failed"))
        of = {"workflow": workflow, "step": step, "input": "Mia's words"}
        ToolCall.objects.create(name="write", **of, **between(0, 19))
        ModelCall.objects.create(model="m", input_tokens=70, **of, **between(0.5, 18.5))
        ToolCall.objects.create(name="write", cause="timeout", **of, **between(20, 22, "failed"))
        ToolCall.objects.create(name='=HYPERLINK("a,b")', **of, **between(23, 23.00003))
    return workflow


@pytest.fixture
def operator(db):
    client = Client()
    client.force_login(User.objects.create_superuser("root"), "schools.sign_in.TypedUsernameBackend")
    return client


def download(client, name):
    response = client.get(f"/admin/exports/files/{name}")
    assert response["Content-Disposition"].startswith("attachment")
    return b"".join(response.streaming_content).decode()


def test_an_admin_downloads_their_own_schools_figures(school, other_school, school_admin, client_of):
    own = record_workflow(school, id="12345678-1234-4234-8234-123456789012", by_student=True, error="Mia").pk
    record_workflow(other_school)
    client = client_of(school_admin)

    assert download(client, "tool_calls.csv").splitlines() == [
        TOOL_HEADER,
        f"{own},exam_generation,write,2,1,1,0.500000,1.500000,partial",
        f'{own},exam_generation,"\'=HYPERLINK(""a,b"")",1,1,0,1.000000,0.000030,partial',
    ]
    assert download(client, "workflows.csv").splitlines() == [
        WORKFLOW_HEADER,
        f"{own},exam_generation,partial,30.000000,1.000010,2,1,1,0.500000,3,2,1,0.666667,2026-03-09T08:30:00.000Z",
    ]
    text = download(client, "report.json")
    (report,) = json.loads(text)["report"]
    assert report["tool_distribution"]["write"]["average_model_time"] == 9
    assert "Mia" not in text
    assert client.get("/admin/exports/files/other.csv").status_code == 404


def test_the_operator_gets_every_school_and_a_teacher_nothing(
    school, other_school, operator, teacher, client_of
):
    assert json.loads(download(operator, "report.json"))["report"] == []
    for owner in (school, other_school):
        with school_scope(owner):
            Workflow.objects.bulk_create(Workflow(name="idle", status="pending") for _ in range(120))
    rows = list(csv.DictReader(io.StringIO(download(operator, "workflows.csv"))))
    assert len({row["workflow_id"] for row in rows}) == len(rows) == 240
    assert {(row["tool_call_success_rate"], row["execution_time"]) for row in rows} == {("", "")}
    assert len(json.loads(download(operator, "report.json"))["report"]) == 240
    for address in ("/admin/exports/", "/admin/exports/files/report.json"):
        assert client_of(teacher).get(address).status_code == 403


@pytest.fixture
def exporting(s3, settings, transactional_db):
    settings.EXAMGEN_EXPORT_S3_URL = f"s3://{s3.name}/district/"
    return s3


def sweep():
    if thread := schedule.export_when_due():
        thread.join()
    return thread is not None


def test_the_schedule_writes_the_files_and_their_manifests(exporting, school, other_school, operator):
    record_workflow(school)
    assert [sweep(), sweep()] == [True, False]
    record_workflow(other_school, created_at=timezone.now())
    S3Export.objects.update(started_at=timezone.now() - timedelta(minutes=61))
    assert sweep()

    assert len(exporting.keys()) == 5
    for name in ("report.json", "tool_calls.csv", "workflows.csv"):
        assert exporting.read(f"district/{name}").decode() == download(operator, name)
    for table in ("tool_calls", "workflows"):
        assert json.loads(exporting.read(f"district/{table}.manifest.json")) == {
            "fileLocations": [{"URIs": [f"s3://{exporting.name}/district/{table}.csv"]}],
            "globalUploadSettings": {
                "format": "CSV",
                "delimiter": ",",
                "textqualifier": '"',
                "containsHeader": "true",
            },
        }
    assert "Workflows: 2." in operator.get("/admin/exports/").text


def test_one_of_many_workers_exports_and_no_sweep_waits_for_it(exporting, monkeypatch):
    together, may_finish, write = threading.Barrier(6), threading.Event(), schedule.write_to_bucket
    monkeypatch.setattr(schedule, "write_to_bucket", lambda *given: may_finish.wait(60) and write(*given))

    def worker(_number):
        together.wait()
        try:
            return schedule.export_when_due()
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        (running,) = filter(None, pool.map(worker, range(6)))
    with pytest.raises(CommandError, match="under way"):
        call_command("exportreports")
    assert exporting.keys() == []
    may_finish.set()
    running.join()
    assert len(exporting.keys()) == 5


def test_a_dead_workers_export_is_taken_over(exporting, settings):
    now = timezone.now()
    S3Export.objects.create(
        pk=settings.EXAMGEN_EXPORT_S3_URL, started_at=now, lease_until=now + schedule.LEASE
    )
    assert not sweep()
    S3Export.objects.update(lease_until=now)
    assert sweep()
    assert schedule.last_export().workflows == 0


def test_the_operator_sees_a_failure_until_a_retry_works(exporting, operator, school_admin, client_of):
    exporting.go_away()
    assert [sweep(), sweep()] == [True, False]
    assert "The last export failed: Could not connect" in operator.get("/admin/exports/").text
    assert "s3://" not in client_of(school_admin).get("/admin/exports/").text
    assert client_of(school_admin).post("/admin/exports/s3/").status_code == 403

    exporting.come_back()
    S3Export.objects.update(started_at=timezone.now() - schedule.RETRY_AFTER)
    assert sweep()
    assert "failed" not in operator.get("/admin/exports/").text


def test_the_command_exports_on_demand(s3, school, transactional_db, capsys):
    record_workflow(school)
    call_command("exportreports", "--to", f"s3://{s3.name}")
    printed = json.loads(capsys.readouterr().out)
    assert printed["workflows"] == 1
    assert sorted(printed["files"]) == [f"s3://{s3.name}/{key}" for key in s3.keys()]  # noqa: SIM118
    for arguments, code, cause in [
        ([], 2, "EXAMGEN_EXPORT_S3_URL must look like"),
        (["--to", "https://bucket.example"], 2, "--to must look like"),
        (["--to", "s3://no-such-bucket"], 1, "NoSuchBucket"),
    ]:
        with pytest.raises(CommandError, match=cause) as refused:
            call_command("exportreports", *arguments)
        assert refused.value.returncode == code


def test_metrics_need_their_token(client, settings, db):
    def status(header):
        return client.get("/metrics", headers={"Authorization": header}).status_code

    assert [status(""), status("Bearer ")] == [403, 403]
    settings.EXAMGEN_METRICS_TOKEN = "scrape-me"
    assert list(map(status, ["", "Bearer scrape", "Bearer é", "Bearer scrape-me"])) == [401, 401, 401, 200]


def test_metrics_count_what_was_stored_before_and_after_it_is_rolled_up(client, settings, school):
    settings.EXAMGEN_METRICS_TOKEN = "scrape-me"
    record_workflow(school)
    record_workflow(school)
    with school_scope(school):
        Workflow.objects.create(
            name="x", task="evals.x", status="pending", queued_at=timezone.now() - timedelta(hours=1)
        )

    for _time in range(2):
        text = client.get("/metrics", headers={"Authorization": "Bearer scrape-me"}).text
        samples = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
        found = {
            (one.name.removeprefix("examgen_"), *sorted(one.labels.values())): one.value for one in samples
        }
        assert found["workflows_total", "exam_generation", "hill", "partial"] == 2
        assert found["workflows_total", "exam_generation", "failed", "hill"] == 0
        assert found["tool_calls_total", "failed", "hill", "write"] == 2
        assert found["tool_call_failures_total", "hill", "timeout", "write"] == 2
        assert found["tool_call_seconds_sum", "hill", "write"] == 6
        assert found["model_call_seconds_sum", "hill", "m"] == 36
        assert found["tokens_total", "hill", "input", "m"] == 140
        assert ("tokens_total", "hill", "m", "output") not in found
        assert found["queue_workflows", "evals", "pending"] == 1
        assert found["queue_oldest_seconds", "evals"] >= 3600
        roll_up()
