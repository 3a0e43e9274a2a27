"""Doctor, readiness, logs, secret files and the deployment check."""

import json
import logging
import os
import shutil
import subprocess
import sys
from datetime import timedelta
from types import SimpleNamespace

import pytest
import redis
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError, connection
from django.utils import timezone

from evals.stack import services
from evals.stack.parts import free_port
from examgen import worker
from examgen.environment import load_secret_files
from examgen.operations.diagnosis import diagnose
from examgen.operations.logs import JsonFormatter
from telemetry.models import Workflow
from telemetry.workflows import run_workflow, start_workflow
from tests.installation import skip_without_services, wait_for


@pytest.fixture
def closed_port():
    return free_port()


def failures(**options):
    return {one.part: one.detail for one in diagnose(**options) if one.health == "failed"}


def examgen(folder, *arguments, **environment):
    inherited = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    inherited |= {"EXAMGEN_DATA_DIR": str(folder), "DATABASE_URL": ""}
    command = [sys.executable, "-m", "examgen", *arguments]
    return subprocess.run(command, env=inherited | environment, capture_output=True, text=True)


def test_doctor_finds_nothing_wrong_with_a_sound_installation(transactional_db, scripted_model):
    model = scripted_model(lambda request: "ready")
    assert failures() == {}
    assert len(model.requests) == 1


@pytest.mark.processes
def test_doctor_names_each_part_that_is_away_and_no_password(tmp_path, closed_port):
    result = examgen(
        tmp_path,
        "doctor",
        DATABASE_URL=f"postgresql://examgen:very-secret@127.0.0.1:{closed_port}/examgen",
        REDIS_URL=f"redis://:very-secret@127.0.0.1:{closed_port}/0",
        EXAMGEN_MODEL_TRIES="1",
    )
    failed = {
        one["part"]: one["detail"] for one in json.loads(result.stdout)["parts"] if one["health"] != "ok"
    }
    assert result.returncode == 1
    assert "DATABASE_URL" in failed["database"]
    assert "REDIS_URL" in failed["broker"]
    assert "OPENAI_BASE_URL" in failed["model"]
    assert "very-secret" not in result.stdout + result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.processes
def test_doctor_names_a_damaged_database_file(tmp_path):
    (tmp_path / "examgen.sqlite3").write_bytes(b"not a database" * 500)
    result = examgen(tmp_path, "doctor", "--no-model")
    assert (result.returncode, "Restore a backup" in result.stderr) == (1, True)


def test_doctor_names_work_that_nobody_takes(in_school):
    start_workflow(in_school, "generate", "nobody.listens")
    assert failures(call_models=False) == {}
    Workflow.objects.update(created_at=timezone.now() - timedelta(minutes=3))
    assert "examgen serve" in failures(call_models=False)["worker"]


def test_an_embedded_tutor_is_fetched_before_the_first_student_needs_it(settings, monkeypatch):
    settings.EXAMGEN_TUTOR_MODEL = settings.EXAMGEN_TUTOR_SIMPLE_MODEL = "local:small/tutor"
    settings.EXAMGEN_MODEL, settings.EXAMGEN_CHECK_MODEL = "openai:large", ""
    monkeypatch.setattr(worker, "prepare_in_background", (fetched := []).append)
    worker.prepare_models()
    assert fetched == ["small/tutor"]


def test_a_full_disk_is_named_and_not_ready(db, client, monkeypatch):
    assert client.get("/ready").json()["status"] == "ready"
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=5_000_000))
    assert "5 MB are free" in failures(call_models=False)["disk"]
    assert client.get("/ready").status_code == 503


def test_a_site_without_its_database_is_alive_but_not_ready(db, client):
    def away(*arguments):
        raise OperationalError("at db.internal")

    with connection.execute_wrapper(away):
        alive, ready = client.get("/health"), client.get("/ready")
    assert (alive.status_code, ready.status_code, ready.json()["database"]) == (200, 503, "failed")
    assert "db.internal" not in ready.text


def test_a_site_without_redis_still_takes_students(db, client, settings, closed_port):
    settings.REDIS_URL = f"redis://127.0.0.1:{closed_port}/0"
    ready = client.get("/ready")
    assert (ready.status_code, ready.json()["broker"]) == (200, "failed")


@pytest.mark.processes
def test_probes_share_a_connection_to_redis_and_follow_its_state(db, client, settings, tmp_path, closed_port):
    skip_without_services()
    server, settings.REDIS_URL = services.redis(tmp_path, closed_port), f"redis://127.0.0.1:{closed_port}/0"

    def broker():
        return client.get("/ready").json()["broker"]

    server.start()
    try:
        wait_for(lambda: broker() == "ok")
        with redis.Redis.from_url(settings.REDIS_URL) as watcher:
            before = watcher.info()["total_connections_received"]
            answers = [broker() for _probe in range(5)]
            assert watcher.info()["total_connections_received"] - before <= answers.count("failed") < 5
        server.freeze()
        assert broker() == "failed"
        server.restart()
        wait_for(lambda: broker() == "ok")
    finally:
        server.kill()


@pytest.fixture
def log_lines(caplog):
    caplog.set_level(logging.INFO)
    caplog.handler.setFormatter(JsonFormatter())
    return lambda: [json.loads(line) for line in caplog.text.splitlines()]


def test_a_request_is_logged_with_its_id_and_school_but_not_its_query(teacher, client_of, log_lines):
    reply = client_of(teacher).get("/admin/classes/?q=Mei", headers={"X-Request-ID": 'a"b'})
    [line] = [one for one in log_lines() if one["logger"] == "examgen.requests"]
    assert (line["route"], line["status"], line["school"]) == ("/admin/classes/", 200, str(teacher.school_id))
    assert line["request"] == reply["X-Request-ID"] != 'a"b'
    assert "Mei" not in json.dumps(line)


def test_a_line_from_a_step_names_its_workflow_and_no_secret(
    transactional_db, in_school, log_lines, monkeypatch
):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-very-secret")
    workflow = start_workflow(in_school, "generate", "none", enqueue=False)
    run_workflow(workflow.pk, lambda run: run.step("plan", lambda: logging.warning("a\nb sk-very-secret")))
    [line] = [one for one in log_lines() if one["logger"] == "root"]
    assert (line["workflow"], line["step"], line["message"]) == (str(workflow.pk), "plan", "a\nb [secret]")


@pytest.fixture
def token_file(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "")
    monkeypatch.setenv("HF_TOKEN_FILE", str(tmp_path / "token"))
    return tmp_path / "token"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_secret_comes_from_a_file_as_editors_save_it(token_file, encoding):
    token_file.write_bytes("s3cret\r\n".encode(encoding))
    load_secret_files()
    load_secret_files()  # a child process has both variables
    assert os.environ["HF_TOKEN"] == "s3cret"


@pytest.mark.parametrize("content", [None, b"", b"one\ntwo", b"\xff\x00", b"x" * 70_000], ids=range(5))
def test_a_bad_secret_file_is_named(token_file, content):
    if content is not None:
        token_file.write_bytes(content)
    with pytest.raises(ImproperlyConfigured, match=r"HF_TOKEN_FILE: .*token"):
        load_secret_files()


@pytest.mark.processes
def test_the_deployment_check_is_clean_behind_https(tmp_path):
    result = examgen(tmp_path, "check", "--deploy", "--fail-level=WARNING", EXAMGEN_HTTPS="1")
    assert result.returncode == 0, result.stderr


def test_pages_allow_no_inline_or_foreign_script(db, client):
    policy = client.get("/login/")["Content-Security-Policy"].split("; ")
    assert "default-src 'self'" in policy
    assert not any(rule.startswith("script-src") for rule in policy)
