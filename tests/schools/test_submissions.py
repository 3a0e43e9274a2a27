import re
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from schools import passwords, submissions
from schools.models import Membership, School, SentForm, User
from schools.tenancy import every_school
from tests.permissions.forms import forms_in


def form_on(client, address, action=None):
    forms = forms_in(client.get(address).text, address)
    return next(form for _button, form in forms if form.address == (action or address))


def with_values(form, **values):
    form.fields = [(name, values.get(name, value)) for name, value in form.fields]
    return form


def people_named(name):
    with every_school():
        return Membership.objects.filter(name=name).count()


def test_a_reload_shows_the_same_card_and_the_database_cannot(school_admin, client_of):
    client = client_of(school_admin)
    form = form_on(client, "/admin/people/")
    first = form.send(client)
    assert form.send(client).content == first.content
    assert "no-store" in form.send(client)["Cache-Control"]
    (card,) = first.context["cards"]
    card.person.user.refresh_from_db()
    assert card.person.user.check_password(card.password)
    assert card.password.encode() not in bytes(SentForm.objects.get().reply)


def test_a_second_click_waits_for_the_first(transactional_db, school_admin, client_of, monkeypatch):
    client, hash_password, waiting = client_of(school_admin), passwords.make_password, threading.Event()
    monkeypatch.setattr(passwords, "make_password", lambda text: waiting.wait(60) and hash_password(text))
    monkeypatch.setattr(submissions.time, "sleep", lambda _seconds: waiting.set())
    form = form_on(client, "/admin/people/")

    def click(own):
        try:
            return form.send(own).content
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(click, [client, client_of(school_admin)])
    assert waiting.is_set()
    assert (first, people_named("Zed")) == (second, 1)


def test_other_values_and_a_new_page_are_new_actions(school, school_admin, client_of):
    client = client_of(school_admin)
    form = form_on(client, "/admin/school/")
    form.fields = [pair for pair in form.fields if not pair[0].startswith("initial-")]
    for name in ("Three", "Two", "Three"):
        with_values(form, name=name).send(client)
        assert School.objects.get().name == name
    for _time in range(2):
        form_on(client, "/admin/people/").send(client)
    assert people_named("Zed") == 2


def test_a_repeat_brings_the_message_that_the_browser_dropped(school_admin, client_of):
    client = client_of(school_admin)
    form = form_on(client, "/admin/school/")
    form.send(client)
    del client.cookies["messages"]
    assert len(re.findall("Saved", client.get(form.send(client)["Location"]).text)) == 1


def test_a_form_that_crashed_can_be_sent_again(school_admin, client_of, monkeypatch):
    client = client_of(school_admin)
    client.raise_request_exception = False
    form = form_on(client, "/admin/people/")
    with monkeypatch.context() as broken:
        broken.setattr("schools.people.create_login", None)
        assert form.send(client).status_code == 500
    assert (form.send(client).status_code, people_named("Zed")) == (200, 1)


def test_someone_erased_as_their_form_arrives_is_refused(
    transactional_db, school_admin, client_of, monkeypatch
):
    client, read = client_of(school_admin), submissions.Submission.of
    form = form_on(client, "/admin/people/")

    def erase_and_read(*arguments):
        with every_school():
            User.objects.all().delete()
        return read(*arguments)

    monkeypatch.setattr(submissions.Submission, "of", erase_and_read)
    assert form.send(client).status_code == 403


def test_after_a_day_the_reply_is_gone_but_the_form_is_remembered(school_admin, client_of):
    client = client_of(school_admin)
    form = form_on(client, "/admin/people/")
    form.send(client)
    SentForm.objects.update(sent_at=timezone.now() - timedelta(hours=25))
    submissions.forget_sent_forms()
    assert (form.send(client).status_code, people_named("Zed")) == (409, 1)
    SentForm.objects.update(sent_at=timezone.now() - timedelta(days=15))
    submissions.forget_sent_forms()
    assert not SentForm.objects.exists()


@pytest.mark.browser
def test_a_stale_tab_saves_to_the_school_that_it_shows(school, other_school, school_admin, page_of):
    with every_school():
        Membership.objects.create(school=other_school, user=school_admin.user, role="admin", name="Head")
    hill = page_of(school_admin)
    hill.goto("/admin/school/")
    lake = hill.context.new_page()
    lake.goto("/admin/school/")
    lake.select_option("select[name=school]", label="Lake School")
    with lake.expect_navigation():
        lake.get_by_role("button", name="Switch").click()

    hill.fill("input[name=name]", "High Hill")
    with hill.expect_navigation():
        hill.press("input[name=name]", "Enter")
    assert hill.input_value("input[name=name]") == "High Hill"
    assert set(School.objects.values_list("name", flat=True)) == {"High Hill", "Lake School"}
