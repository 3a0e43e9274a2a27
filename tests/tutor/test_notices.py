"""Alerts by mail and webhook, through real servers on loopback."""

# ruff: noqa: F811 - imported fixtures

import email
import email.policy
import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from aiosmtpd.controller import Controller
from django.urls import reverse

from examgen.environment import mail_settings
from schools.models import Membership
from tests.classroom import wait  # noqa: F401
from tutor.conversation.oversight import mark_seen
from tutor.models import Notice, Safeguarding, SafetyAlert
from tutor.notices.outbox import send_notices

WORDS = "my uncle hurts me"


class Inbox(list):
    async def handle_DATA(self, server, session, envelope):
        self.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def taken(self):
        addresses, self[:] = sorted(one["To"].partition("@")[0] for one in self), []
        return addresses


@pytest.fixture
def mail_server(settings, in_school, school_class, school_admin, colleague):
    """Not started."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        server = Controller(Inbox(), "127.0.0.1", free.getsockname()[1])
    settings.EXAMGEN_URL = "https://exams.example.org"
    settings.EXAMGEN_EMAIL_URL = f"smtp://127.0.0.1:{server.port}"
    for name, value in mail_settings(settings.EXAMGEN_EMAIL_URL).items():
        setattr(settings, name, value)
    for one in Membership.objects.exclude(role="student"):
        Membership.objects.filter(pk=one.pk).update(email=f"{one.name.lower()}@example.org")
    yield server
    server.stop(no_assert=True)


@pytest.fixture(autouse=True)
def _sender(monkeypatch):
    monkeypatch.setenv("EXAMGEN_EMAIL_FROM", "examgen@example.org")


@pytest.fixture
def alert(in_school, student):
    return SafetyAlert.objects.create(author=student, text=WORDS, category="abuse")


def test_an_alert_outlasts_an_outage_and_goes_to_the_admins_after_a_day(
    mail_server, alert, colleague, school_admin, client_of, wait
):
    Safeguarding.objects.create(lead=colleague)
    send_notices()
    assert "The mail server didn" in client_of(school_admin).get(reverse("safeguarding")).text
    mail_server.start()
    inbox = mail_server.handler
    wait(minutes=2)
    send_notices(), send_notices()
    text = inbox[0]["Subject"] + inbox[0].get_content()
    assert "https://exams.example.org/admin/tutor/alerts/" in text
    assert not any(private in text for private in (WORDS, "Student", "abuse"))
    assert inbox.taken() == ["colleague", "teacher"]
    assert WORDS in client_of(colleague).get(reverse("teaching:alerts")).text

    seen = SafetyAlert.objects.create(author=alert.author, category="medical")
    mark_seen(seen, colleague)
    send_notices()
    assert inbox.taken() == ["colleague", "teacher"]
    wait(hours=25)
    send_notices(), send_notices()
    assert (inbox.taken(), Notice.objects.count()) == (["head"], 0)


def test_an_alert_that_no_teacher_can_be_told_of_goes_to_the_admins(
    mail_server, alert, school_class, colleague, client_of
):
    school_class.taken_in.add(alert.author)
    mail_server.start()
    send_notices()
    assert mail_server.handler.taken() == ["head"]
    assert WORDS not in client_of(colleague).get(reverse("teaching:alerts")).text


def test_a_webhook_is_guarded_kept_secret_and_tried_until_it_agrees(
    alert, school_class, school_admin, client_of, settings, wait
):
    got, replies = [], [(500, {}), (200, {"errcode": 310000, "errmsg": "keywords not in content"}), (200, {})]

    class Hook(BaseHTTPRequestHandler):
        def do_POST(self):
            got.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
            status, body = replies.pop(0)
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    with HTTPServer(("127.0.0.1", 0), Hook) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        head, page = client_of(school_admin), reverse("safeguarding")
        sent = {"address": f"http://127.0.0.1:{server.server_port}/hook/t0ps3cret"}
        assert "private or local" in head.post(page, sent).text
        settings.EXAMGEN_ALLOWED_FETCH_HOSTS = ["127.0.0.1"]
        assert "t0ps3cret" not in head.post(page, sent, follow=True).text
        for error in ("500", "keywords not in content"):
            send_notices()
            assert error in Notice.objects.get().error
            wait(hours=1)
        send_notices()
        server.shutdown()
    assert (json.loads(got[-1])["to"], Notice.objects.count()) == (["Teacher"], 0)
    assert WORDS not in got[-1] and "Student" not in got[-1]
