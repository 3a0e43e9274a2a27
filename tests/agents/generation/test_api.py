import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from telemetry.models import ToolCall

URL = "/api/v1/generations/"
ASKED = {"subject": "geography", "grade": 6, "count": 2, "types": ["single", "blank"], "topics": ["trade"]}


@pytest.fixture
def handout_url(settings):
    class Handout(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if self.path == "/handout" else 404)
            self.end_headers()
            self.wfile.write(b"Ostia sends its cargo to Rome every spring.")

    with HTTPServer(("127.0.0.1", 0), Handout) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        settings.EXAMGEN_ALLOWED_FETCH_HOSTS = ["127.0.0.1"]
        yield f"http://127.0.0.1:{server.server_port}/handout"
        server.shutdown()


def test_an_exam_is_written_from_a_link(
    run_waiting, in_school, api_of, teacher, outsider, model, handout_url
):
    api = api_of(teacher)
    accepted = api.post(URL, ASKED | {"reference": handout_url})
    assert (accepted.status_code, set(accepted.json())) == (202, {"id", "workflow_id"})
    url = f"{URL}{accepted.json()['id']}/"
    assert [api.get(url).json()[name] for name in ("status", "exam", "error")] == ["pending", None, None]

    run_waiting()

    done = api.get(url).json()
    assert (done["status"], [each["type"] for each in done["exam"]["questions"]]) == (
        "completed",
        ["single", "blank"],
    )
    assert "Ostia" in done["exam"]["questions"][0]["check"]["evidence"][0]["text"]
    assert ToolCall.objects.get(name="fetch_url_content").status == "completed"
    assert api_of(outsider).get(url).status_code == 404
    assert api_of(outsider).post(f"{url}cancel/").status_code == 404


def test_a_dead_link_fails_the_run_before_any_model_call(run_waiting, api_of, teacher, model, handout_url):
    api = api_of(teacher)
    started = api.post(URL, ASKED | {"reference": f"{handout_url}-gone"}).json()
    run_waiting()

    ended = api.get(f"{URL}{started['id']}/").json()
    assert (ended["status"], model.calls) == ("failed", 0)
    assert "404" in ended["error"]


def test_a_cancelled_run_shows_as_failed_and_can_be_retried(api_of, teacher):
    api = api_of(teacher)
    url = f"{URL}{api.post(URL, ASKED).json()['id']}/"
    api.post(f"{url}cancel/")
    assert [api.get(url).json()[name] for name in ("status", "error")] == ["failed", "Cancelled."]

    assert api.post(f"{url}retry/").status_code == 202
    assert api.get(url).json()["status"] == "pending"


@pytest.mark.parametrize(
    "body", [[], {}, ASKED | {"count": 101}, ASKED | {"reference": " "}, ASKED | {"class": "4B"}]
)
def test_a_bad_request_is_refused(api_of, teacher, body):
    assert api_of(teacher).post(URL, body).status_code == 400


def test_a_student_cannot_ask_for_an_exam(api_of, student):
    assert api_of(student).post(URL, ASKED).status_code == 403
