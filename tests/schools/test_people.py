import io
import json
import re

import lxml.html
import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from schools.models import Membership, School, User
from schools.passwords import set_new_passwords
from schools.tenancy import school_scope
from tests.people import PASSWORD


def signs_in(username, password):
    return Client().post("/login/", {"username": username, "password": password}).status_code == 302


def cards_on(response):
    return re.findall(r'typed username">(.*?)<.*?typed password">(.*?)<', response.text, re.DOTALL)


def adduser(*arguments):
    call_command("adduser", *arguments, stdout=(out := io.StringIO()), stderr=io.StringIO())
    return json.loads(out.getvalue())


@pytest.mark.parametrize("typed", ["student", "Student ", "ｓｔｕｄｅｎｔ"])
def test_a_username_is_read_as_a_child_types_it(student, typed):
    assert signs_in(typed, PASSWORD)


def test_wrong_passwords_lock_one_child_and_not_the_class(
    student, add_member, teacher, school_class, client_of
):
    add_member("neighbour")
    for spelling in ["student", "STUDENT"] * 5:
        assert not signs_in(spelling, "wrong")
    assert not signs_in("student", PASSWORD)
    assert signs_in("neighbour", PASSWORD)

    [card] = cards_on(client_of(teacher).post(f"/admin/people/{student.pk}/password/"))
    assert signs_in(*card)


def test_a_new_password_ends_old_sessions_and_tokens(student, teacher, school_class, client_of, api_of):
    old_device, old_token = client_of(student), api_of(student)
    client_of(teacher).post(f"/admin/classes/{school_class.pk}/students/", {"students": [student.pk]})
    assert old_device.get("/account/").status_code == 302
    assert old_token.get("/api/v1/assignments/").status_code == 401
    assert not signs_in("student", PASSWORD)


def test_a_teacher_resets_only_their_own_students(student, colleague, school_admin, school_class, client_of):
    for person in (student, school_admin):
        assert client_of(colleague).post(f"/admin/people/{person.pk}/password/").status_code == 404


def test_a_school_cannot_take_over_a_login_that_another_school_uses(
    outsider, school, school_admin, client_of
):
    with school_scope(school):
        here = Membership.objects.create(user=outsider.user, role="teacher", name="Visitor")
    response = client_of(school_admin).post(f"/admin/people/{here.pk}/password/", follow=True)
    assert "only the operator" in response.text
    assert signs_in("outsider", PASSWORD)


def test_an_admin_adds_a_teacher_who_can_sign_in(school_admin, client_of):
    [card] = cards_on(client_of(school_admin).post("/admin/people/", {"name": "王老师", "role": "teacher"}))
    assert signs_in(*card)


def test_a_taken_username_never_attaches_its_owner(school_admin, outsider, client_of, in_school):
    form = {"name": "New", "role": "teacher", "username": "OUTSIDER"}
    assert "is taken" in client_of(school_admin).post("/admin/people/", form).text
    assert list(Membership.objects.all()) == [school_admin]


def test_the_last_admin_stays(school_admin, client_of):
    form = {"name": "Head", "role": "teacher", "is_active": "on"}
    assert (
        "at least one active admin"
        in client_of(school_admin).post(f"/admin/people/{school_admin.pk}/", form).text
    )
    school_admin.refresh_from_db()
    assert school_admin.is_admin


def test_someone_inactive_loses_pages_and_api(school_admin, teacher, client_of, api_of):
    pages, api = client_of(teacher), api_of(teacher)
    client_of(school_admin).post(f"/admin/people/{teacher.pk}/", {"name": "T", "role": "teacher"})
    assert pages.get("/admin/classes/").status_code == 403
    assert api.get("/api/v1/classes/").status_code == 401


def test_a_co_teacher_comes_from_the_school_and_gets_the_class(
    teacher, colleague, outsider, school_class, client_of
):
    page = f"/admin/classes/{school_class.pk}/"
    assert "Outsider" not in client_of(teacher).get(f"{page}settings/").text
    refused = client_of(teacher).post(f"{page}settings/", {"name": "4B", "teachers": [outsider.pk]})
    assert refused.context["form"].errors
    assert client_of(colleague).get(page).status_code == 404

    client_of(teacher).post(f"{page}settings/", {"name": "4B", "teachers": [teacher.pk, colleague.pk]})
    assert client_of(colleague).get(page).status_code == 200


def test_a_class_through_the_api(teacher, student, outsider, api_of):
    api = api_of(teacher)
    refused = api.post("/api/v1/classes/", {"name": "5A", "students": ["student", "outsider", "teacher"]})
    assert (refused.status_code, "outsider, teacher" in refused.json()["detail"]) == (400, True)
    assert api.post("/api/v1/classes/", {"name": "5A", "students": ["Student"]}).status_code == 201
    assert [one["students"] for one in api.get("/api/v1/classes/").json()["results"]] == [["student"]]
    assert api_of(student).post("/api/v1/classes/", {"name": "Mine"}).status_code == 403


def test_a_token_is_replaced_and_revoked(teacher, client_of):
    def opens(token):
        return (
            Client().get("/api/v1/classes/", headers={"Authorization": f"Bearer {token}"}).status_code == 200
        )

    client = client_of(teacher)
    first, second = (client.post("/account/token/").context["token"] for _ in range(2))
    assert (opens(first), opens(second)) == (False, True)
    client.post("/account/token/", {"revoke": ""})
    assert not opens(second)


def test_adduser_gives_a_working_password_and_token(db):
    made = adduser("ann", "--school", "new", "--role", "teacher")
    assert signs_in(made["username"], made["password"])
    assert (
        Client().get("/api/v1/classes/", headers={"Authorization": f"Bearer {made['token']}"}).status_code
        == 200
    )

    assert adduser("ann", "--school", "second", "--role", "admin")["password"] is None
    assert signs_in("ann", made["password"])
    assert signs_in(
        "ann", adduser("ann", "--school", "new", "--role", "teacher", "--reset-password")["password"]
    )


@pytest.mark.parametrize(("name", "slug"), [("two words", "new"), ("ann", "no spaces")])
def test_adduser_refuses_bad_names_and_stores_nothing(db, name, slug):
    with pytest.raises(CommandError) as refusal:
        adduser(name, "--school", slug, "--role", "teacher")
    assert refusal.value.returncode == 2
    assert not User.objects.exists()


def set_active(admin_client, person, is_active):
    form = {"name": person.name, "role": person.role} | ({"is_active": "on"} if is_active else {})
    assert admin_client.post(f"/admin/people/{person.pk}/", form).status_code == 302


def test_reactivating_revives_no_session_or_token(school_admin, teacher, client_of, api_of):
    pages, api = client_of(teacher), api_of(teacher)
    for is_active in (False, True):
        set_active(client_of(school_admin), teacher, is_active)
    assert api.get("/api/v1/classes/").status_code == 401
    assert pages.get("/admin/classes/").url.startswith("/login/")
    pages.post("/login/", {"username": "teacher", "password": PASSWORD})
    assert pages.get("/admin/classes/").status_code == 200


@pytest.fixture
def visitor(outsider, school):
    """The other school's teacher, as this school's too."""
    with school_scope(school):
        return Membership.objects.create(user=outsider.user, role="teacher", name="Visitor")


def test_reactivating_in_one_school_leaves_the_other_open(school_admin, outsider, visitor, client_of, api_of):
    pages, apis = client_of(outsider), [api_of(outsider), api_of(visitor)]
    for is_active in (False, True):
        set_active(client_of(school_admin), visitor, is_active)
    assert [api.get("/api/v1/classes/").status_code for api in apis] == [200, 401]
    assert pages.get("/admin/classes/").wsgi_request.memberships == [outsider]
    assert client_of(outsider).get("/admin/classes/").wsgi_request.memberships == [outsider, visitor]


@pytest.mark.parametrize("way", ["account", "operator"])
def test_any_new_password_ends_tokens_in_every_school(way, outsider, visitor, teacher, client_of, api_of):
    apis = [api_of(one) for one in (outsider, visitor, teacher)]
    if way == "account":
        new = {"new_password1": "tall green door", "new_password2": "tall green door"}
        client_of(outsider).post("/account/", {"old_password": PASSWORD, **new})
    else:
        adduser("outsider", "--school", "lake", "--role", "teacher", "--reset-password")
    assert [api.get("/api/v1/classes/").status_code for api in apis] == [401, 401, 200]


def test_cards_made_at_once_by_two_teachers_void_none(in_school, student):
    first, second = (list(Membership.objects.select_related("user")) for _teacher in range(2))
    [card] = set_new_passwords(first)
    assert set_new_passwords(second) == []
    assert signs_in("student", card.password)


def opened(client, address):
    """A tab with this page's edit form. Call it with what is typed there to save."""
    [form] = lxml.html.fromstring(client.get(address).text).xpath("//form[.//*[@name='initial-name']]")
    shown = {}
    for name, value in form.form_values():
        shown.setdefault(name, []).append(value)
    return lambda **typed: client.post(address, shown | typed)


def test_a_stale_page_undoes_no_edit(in_school, school_admin, student, teacher, school_class, client_of):
    client = client_of(school_admin)
    pages = ["/admin/school/", f"/admin/people/{student.pk}/", f"/admin/classes/{school_class.pk}/settings/"]
    edits = [{"tutor_is_on": []}, {"is_active": []}, {"teachers": [school_admin.pk]}]
    for page, edit in zip(pages, edits, strict=True):
        first, stale, staler = (opened(client, page) for _tab in range(3))
        first(**edit)
        stale(name="New")
        assert "This was changed to “New”" in staler(name="Newer").text
    for row in (in_school, student, school_class):
        row.refresh_from_db()
        assert row.name == "New"
    assert (in_school.tutor_is_on, student.is_active) == (False, False)
    assert list(school_class.teachers.all()) == [school_admin]


def test_the_operators_stale_page_undoes_no_edit(school):
    client = Client()
    client.force_login(User.objects.create_superuser("operator"), "schools.sign_in.TypedUsernameBackend")
    stale = opened(client, f"/admin/schools/school/{school.pk}/change/")
    School.objects.update(name="Renamed", tutor_is_on=False)
    stale(concurrency_limit="2")
    school.refresh_from_db()
    assert (school.name, school.tutor_is_on, school.concurrency_limit) == ("Renamed", False, 2)
