import json
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import pytest

from evals.scripted import ScriptedOpenAI
from evals.scripted.exam_writer import ExamWriter

pytestmark = pytest.mark.processes
CHECKOUT = Path(__file__).resolve().parents[2]


@pytest.mark.parametrize(
    ("arguments", "environment", "message"),
    [
        (["frobnicate"], {}, "Unknown command"),
        (["worker"], {"REDIS_URL": ""}, "needs REDIS_URL"),
        (["report"], {"DATABASE_URL": "mysql://x"}, "DATABASE_URL must look like"),
        (["report"], {"EXAMGEN_LEASE_SECONDS": "soon"}, "EXAMGEN_LEASE_SECONDS must be a whole number"),
    ],
)
def test_bad_usage_exits_with_2_and_no_traceback(installation, arguments, environment, message):
    installation.environment |= environment
    result = installation.run(*arguments)
    assert (result.returncode, message in result.stderr, "Traceback" in result.stderr) == (2, True, False)


def test_a_taken_port_is_named(installation):
    with socket.create_server(("127.0.0.1", installation.port)):
        result = installation.run("serve", "--port", installation.port)
    assert (result.returncode, "Choose another with --port" in result.stderr) == (1, True)


@pytest.mark.first_start
def test_the_wheel_works_outside_the_checkout(installation, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={tmp_path}"]
    subprocess.run(build, cwd=CHECKOUT, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path)  # the commands run from this folder
    shown = installation.run(
        "shell", "-v0", "-c", "from django.conf import settings as s; print(s.ASSETS_DIR)"
    )
    assert Path(shown.stdout.strip()) == tmp_path.resolve() / "examgen"

    if installation.environment["DATABASE_URL"]:  # only SQLite is migrated unasked
        assert installation.run("migrate").returncode == 0
    with ScriptedOpenAI(ExamWriter()) as model:
        installation.environment |= model.environment
        exam = installation.json("generate", "--subject=geography", "--grade=5", "--count=3")
    assert [question["check"]["verdict"] for question in exam["questions"]] == ["checked"] * 3

    (tmp_path / "exam.json").write_text(json.dumps(exam | {"title": "期中试卷"}))
    assert installation.run("paper", "exam.json", "-o", "paper.pdf").returncode == 0
    installation.json("sheets", "exam.json", "--ids=7", "-o", "sheets.pdf")
    assert [sheet["id"] for sheet in installation.json("scan", "exam.json", "sheets.pdf")["sheets"]] == ["7"]

    installation.start()
    with httpx.Client(base_url=installation.address, trust_env=False) as site:
        assert "忘记密码" in site.get("/login/", headers={"Accept-Language": "zh-CN"}).text
        for name in ("css/site.css", "vendor/katex/katex.min.js", "django_htmx/htmx-2.min.js"):
            assert site.get(f"/static/{name}").status_code == 200
