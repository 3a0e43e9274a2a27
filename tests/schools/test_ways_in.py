"""OpenID Connect, the second factor, and resetting one's own password."""

# ruff: noqa: F811 - imported fixtures

import base64
import json
import os
import re
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP
from django.core.cache import cache
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from evals.stack.parts import free_port
from schools.models import LinkedLogin, Membership, School, SignInProvider
from schools.tenancy import school_scope
from tests.browser import assert_accessible
from tests.classroom import wait  # noqa: F401
from tests.installation import wait_for
from tests.people import PASSWORD

SETTINGS, CLASSES = reverse("schools:sign_in"), reverse("schools:classes")
KEY, OTHER_KEY = (ec.generate_private_key(ec.SECP256R1()) for _key in range(2))


@pytest.fixture
def addressed(in_school, teacher):
    Membership.objects.filter(pk=teacher.pk).update(email="teacher@example.org")
    return teacher


class Provider(BaseHTTPRequestHandler):
    """Its code is the token to give back."""

    def do_GET(self):
        issuer = self.server.issuer
        endpoints = dict.fromkeys(("issuer", "authorization_endpoint", "token_endpoint", "jwks_uri"), issuer)
        self.answer(endpoints | {"keys": [jwt.algorithms.ECAlgorithm.to_jwk(KEY.public_key(), as_dict=True)]})

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        self.answer({"id_token": form["code"]})

    def answer(self, body):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *words):
        pass


@pytest.fixture
def provider(addressed, school_admin, client_of, settings):
    with HTTPServer(("127.0.0.1", 0), Provider) as server:
        server.issuer = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        sent = {"save": "provider", "preset": "other", "issuer": server.issuer, "client_id": "examgen"}
        sent["client_secret"], head = "t0p-s3cret", client_of(school_admin)
        assert "private or local" in head.post(SETTINGS, sent).text
        settings.EXAMGEN_ALLOWED_FETCH_HOSTS = ["127.0.0.1"]
        assert "t0p-s3cret" not in head.post(SETTINGS, sent, follow=True).text
        yield server
        server.shutdown()


@pytest.fixture
def vouch(provider, school):
    def sign_in(client=None, key=KEY, query="", **claims):
        client = client or Client()
        sent = client.get(reverse("provider_start", args=[school.pk]) + query)["Location"]
        asked, now = dict(parse_qsl(urlsplit(sent).query)), int(time.time())
        usual = {"iss": provider.issuer, "aud": "examgen", "sub": "42", "iat": now, "exp": now + 60}
        usual |= {"nonce": asked["nonce"], "email": "Teacher@example.org", "email_verified": True}
        token = jwt.encode(usual | claims, key, "ES256" if key else "none")
        client.callback = f"{asked['redirect_uri']}?state={asked['state']}&code={token}"
        return client.get(client.callback, follow=True)

    return sign_in


def who(reply):
    return [one.name for one in reply.wsgi_request.memberships]


def test_a_bad_token_is_refused_with_its_cause(vouch, school_admin, client_of):
    faults = [
        ({"exp": 1_000}, "clock"),
        ({"key": OTHER_KEY}, "Signature verification failed"),
        ({"key": None}, "was refused"),
        ({"aud": "another"}, "Audience"),
        ({"azp": "another"}, "another application"),
        ({"iss": "https://other.example.org"}, "issuer"),
        ({"email_verified": False}, "linked to anyone"),
        ({"nonce": "earlier"}, "replay"),
    ]
    for fault, cause in faults:
        reply = vouch(**fault)
        assert (who(reply), cause in reply.text) == ([], True), fault
    assert "replay" in client_of(school_admin).get(SETTINGS).text
    assert who(vouch(browser := Client())) == ["Teacher"]
    assert "used already" in browser.get(browser.callback, follow=True).text
    assert who(Client().get(browser.callback, follow=True)) == []


def test_a_login_follows_the_subject_and_opens_only_that_school(
    vouch, teacher, student, other_school, client_of
):
    with school_scope(other_school):
        Membership.objects.create(user=teacher.user, role="admin", name="Head of Lake")
    assert who(vouch(browser := Client())) == ["Teacher"]
    assert browser.get(CLASSES, {"school": other_school.pk}).status_code == 403
    assert who(vouch(email="new@example.org", email_verified=False)) == ["Teacher"]
    assert who(vouch(sub="whoever got the address")) == []

    child = client_of(student)
    link = re.search(r"\?link=\w+", child.get(reverse("account")).text)[0]
    assert "someone else" in vouch(child, query=link).text
    vouch(child, query="?link=forged", sub="7", email="")
    assert not LinkedLogin.objects.filter(membership=student).exists()
    vouch(child, query=link, sub="7", email="")
    assert who(vouch(sub="7")) == ["Student"]

    type(teacher.user).objects.filter(pk=teacher.user_id).update(is_superuser=True)
    assert not browser.get("/").wsgi_request.user.is_authenticated
    assert "operator signs in" in vouch().text


def test_a_provider_that_is_down_locks_nobody_out(provider, school, client):
    SignInProvider.objects.update(issuer=f"http://127.0.0.1:{free_port()}")
    assert "be reached" in client.get(reverse("provider_start", args=[school.pk]), follow=True).text
    assert who(client.post("/login/", {"username": "head", "password": PASSWORD}, follow=True)) == ["Head"]


def code_for(typed_key):
    return TOTP(base64.b32decode(typed_key), 6, SHA1(), 30).generate(timezone.now().timestamp()).decode()


def test_a_required_second_factor_guards_every_staff_page(
    in_school, teacher, student, school_admin, client_of, wait
):
    head = client_of(school_admin)
    School.objects.update(requires_second_factor=True)
    assert client_of(student).get("/", follow=True).status_code == 200

    def enter(client, code):
        return client.post(f"{reverse('second_factor')}?next={CLASSES}", {"code": code}, follow=True)

    def set_up(client):
        key = client.get(CLASSES, follow=True).context["typed"]
        assert "That code is wrong" in enter(client, "000000x").text
        return key, enter(client, code_for(key)).context["codes"]

    key, recovery = set_up(first := client_of(teacher))
    assert first.get(CLASSES).status_code == 200
    second = client_of(teacher)
    for page in (CLASSES, "/", "/account/", "/admin/telemetry/workflow/", reverse("set_up_second_factor")):
        assert second.get(page, follow=True).wsgi_request.path == reverse("second_factor")
    assert "has been used" in enter(second, code_for(key)).text
    assert enter(second, recovery[0].upper()).wsgi_request.path == CLASSES

    third = client_of(teacher)
    for _try in range(5):
        assert who(enter(third, recovery[0])) == []
    wait(seconds=31)
    assert "Too many" in enter(third, code_for(key)).text
    wait(minutes=1)
    assert who(enter(third, code_for(key))) == ["Teacher"]

    set_up(head)
    head.post(reverse("schools:reset_sign_in", args=[teacher.pk]))
    assert set_up(third)[0] != key


def test_staff_reset_their_own_password_once_unless_the_login_is_shared(
    addressed, student, other_school, client, mailoutbox, settings
):
    settings.EXAMGEN_EMAIL_URL, settings.EXAMGEN_URL = "smtp://unused", "https://exams.example.org"
    settings.ALLOWED_HOSTS = ["*"]

    def ask(name):
        client.post(reverse("forgotten_password"), {"who": name}, headers={"Host": "forged.example.org"})

    def new_link():
        cache.clear(), mailoutbox.clear()
        for name in ("student", "nobody", "TEACHER@example.org", "teacher"):
            ask(name)
        (mail,) = wait_for(lambda: mailoutbox)
        return re.search(r"https://exams.example.org(\S+)", mail.body)[1]

    form = client.get(link := new_link())["Location"]
    client.post(form, dict.fromkeys(("new_password1", "new_password2"), "a-new-long-phrase"))
    assert who(client.post("/login/", {"username": "teacher", "password": "a-new-long-phrase"}, follow=True))
    assert "has expired" in Client().get(link, follow=True).text
    link = new_link()
    with school_scope(other_school):
        Membership.objects.create(user=addressed.user, role="admin", name="Head of Lake")
    assert "has expired" in Client().get(link, follow=True).text


@pytest.mark.skipif("OIDC_PROVIDER" not in os.environ, reason="OIDC_PROVIDER must name npm's oidc-provider.")
def test_signing_in_through_a_provider_that_we_did_not_write(
    page_of, browser, live_server, addressed, school_admin, settings
):
    settings.EXAMGEN_ALLOWED_FETCH_HOSTS, port = ["127.0.0.1"], free_port()
    page = page_of(school_admin)
    page.goto(SETTINGS)
    script = Path(__file__).with_name("openid_provider.mjs")
    command = ["node", script, os.environ["OIDC_PROVIDER"], str(port), page.inner_text("pre")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert any("listening" in line for line in server.stdout)
            page.select_option("[name=preset]", "other")
            for name, value in {
                "issuer": f"http://127.0.0.1:{port}",
                "client_id": "examgen",
                "client_secret": "s3cret+/=",
            }.items():
                page.fill(f"[name={name}]", value)
            page.click("[value=provider]")
            page.get_by_text("Saved.").wait_for()
            assert_accessible(page)

            def sign_in(subject):
                visitor = browser.new_context(base_url=live_server.url).new_page()
                visitor.goto(CLASSES)
                visitor.get_by_role("link", name="Sign in with your school account").click()
                visitor.fill("[name=login]", subject)
                visitor.fill("[name=password]", "any")
                visitor.keyboard.press("Enter")
                visitor.get_by_role("button", name="Continue").click()
                visitor.wait_for_url(f"{live_server.url}/**")
                return visitor

            assert "isn't linked to anyone" in sign_in("unproven").inner_text("main")
            visitor = sign_in("4711")
            assert (urlsplit(visitor.url).path, LinkedLogin.objects.get().subject) == (CLASSES, "4711")
            visitor.goto(reverse("set_up_second_factor"))
            assert_accessible(visitor)
            visitor.fill("[name=code]", code_for(visitor.inner_text("code")))
            visitor.get_by_role("button", name="Continue").dblclick()
            visitor.get_by_role("heading", name="Recovery codes").wait_for()
        finally:
            server.kill()
