import pytest
from django.apps import apps
from django_scopes import ScopeError

from schools.models import ApiToken, Membership, School, SchoolClass, SentForm, User
from schools.tenancy import SchoolOwned, school_scope
from telemetry.models import Price, S3Export

OUR_APPS = {"agents", "evals", "exams", "schools", "sources", "telemetry", "tutor"}


def test_every_table_but_schools_logins_and_the_operators_is_owned_by_a_school():
    ours = {model for model in apps.get_models() if model._meta.app_label in OUR_APPS}
    not_owned = {model for model in ours if not issubclass(model, SchoolOwned)}
    assert not_owned == {School, User, SentForm, Price, S3Export}


def test_every_owned_table_fails_closed_outside_a_scope(db):
    for model in apps.get_models():
        if issubclass(model, SchoolOwned):
            with pytest.raises(ScopeError):
                model._default_manager.count()


def test_a_scope_without_a_school_is_refused():
    with pytest.raises(ScopeError), school_scope(None):
        pass


def test_a_scope_shows_only_its_school(teacher, outsider, in_school):
    assert list(Membership.objects.all()) == [teacher]


@pytest.mark.parametrize("store", [lambda row: row.save(), lambda row: ApiToken.objects.bulk_create([row])])
def test_a_row_cannot_point_into_or_be_put_in_another_school(outsider, in_school, store):
    for row in (
        ApiToken(membership=outsider),
        ApiToken(membership_id=outsider.pk),
        ApiToken(membership_id=str(outsider.pk)),
        ApiToken(membership=outsider, school=outsider.school),
    ):
        with pytest.raises(ScopeError):
            store(row)


def test_a_class_cannot_take_in_another_schools_person(outsider, in_school):
    with pytest.raises(ScopeError):
        SchoolClass.objects.create(name="4B").teachers.add(outsider)


def test_a_person_in_two_schools_sees_one_at_a_time(teacher, school_class, other_school, client_of):
    with school_scope(other_school):
        Membership.objects.create(user=teacher.user, role="admin", name="Head")
        SchoolClass.objects.create(name="Lake class")
    client = client_of(teacher)
    assert "Lake class" not in client.get("/admin/classes/").text
    assert client.get("/admin/people/").status_code == 403

    client.post("/school/", {"school": other_school.pk})
    assert "Lake class" in client.get("/admin/classes/").text
    assert client.get(f"/admin/classes/{school_class.pk}/").status_code == 404


def test_nobody_switches_to_a_school_that_is_not_theirs(teacher, other_school, client_of):
    assert client_of(teacher).post("/school/", {"school": other_school.pk}).status_code == 404


def test_the_api_follows_the_token_and_not_the_session(teacher, school_class, outsider, api_of):
    api = api_of(outsider)
    api.force_login(teacher.user, "schools.sign_in.TypedUsernameBackend")
    assert api.get("/api/v1/classes/").json()["results"] == []
