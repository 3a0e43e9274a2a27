"""Every form of every page, found by opening the pages, so that a new one is covered too."""

import pytest
from django.test import Client

from schools.models import Membership
from schools.tenancy import every_school, school_scope
from tests.permissions.forms import changed, forms_of_every_page, rows_of, undone
from tests.permissions.world import build_world

# A test that sent only refused forms would pass, so these at least must change something.
MUST_ACT = {
    "admin": {
        "api_token",
        "assignments:extend",
        "assignments:new",
        "authoring:duplicate",
        "schools:classes",
        "schools:new_password",
        "schools:people",
        "schools:settings",
        "sources:upload",
    },
    "student": {"conversation:end", "sitting:hand_in"},
}


@pytest.fixture(params=sorted(MUST_ACT))
def who(request):
    return request.param


@pytest.fixture
def person(who, teacher, student):
    if who == "admin":
        teacher.role = who
        teacher.save()
    return teacher if who == "admin" else student


@pytest.fixture
def client(person, client_of):
    return client_of(person)


@pytest.fixture
def forms(school, teacher, student, school_class, client, settings):
    settings.EXAMGEN_SPEECH_MODEL = ""
    with school_scope(school):
        world = build_world(school, teacher, student, school_class)
    return forms_of_every_page(client, world)


def test_a_form_sent_twice_acts_once(who, school, client, forms):
    before, acted, faults = rows_of(school), set(), []
    for form in forms:
        with undone(client):
            first, once = form.send(client), rows_of(school)
            second = form.send(client)
            if tables := changed(once, rows_of(school)):
                faults.append((form.name, "changed again", tables))
            if changed(before, once):
                acted.add(form.name)
                if (first.get("Location"), first.getvalue()) != (second.get("Location"), second.getvalue()):
                    faults.append((form.name, "answered differently"))
    assert not faults
    assert not MUST_ACT[who] - acted


@pytest.mark.parametrize("change", ["switched in another tab", "made inactive"])
def test_a_form_sent_after_a_change_of_school_never_acts_on_the_other(
    who, change, school, other_school, person, client: Client, forms
):
    with every_school():
        Membership.objects.create(school=other_school, user=person.user, role=person.role, name="Again")
        Membership.objects.filter(pk=person.pk).update(is_active=change != "made inactive")
    if change != "made inactive":
        assert client.post("/school/", {"school": other_school.pk}).status_code == 302
    assert client.get("/account/").wsgi_request.school == other_school

    own, other, acted, faults = rows_of(school), rows_of(other_school), set(), []
    for form in forms:
        with undone(client):
            form.send(client)
            if tables := changed(other, rows_of(other_school)):
                faults.append((form.name, tables))
            if changed(own, rows_of(school)):
                acted.add(form.name)
    assert not faults
    assert not (acted if change == "made inactive" else MUST_ACT[who] - acted)
