import pytest
from django.db import connection

from evals.scripted.tutor import tutor
from exams.models import Answer, Attempt
from schools.classes import add_students, create_class
from schools.models import Membership, User
from schools.tenancy import every_school, school_scope
from telemetry.models import Step, ToolCall
from tutor.models import ScenarioAssignment

EXAM = {
    "format": "examgen/1",
    "title": "Plants",
    "questions": [{"type": "blank", "stem": "Leaves take in ______.", "blanks": [{"answers": ["light"]}]}],
}


@pytest.fixture
def classmate(add_member, teacher, student, school_class, api_of):
    """Has sat the exam, as the student has."""
    classmate = add_member("classmate")
    with school_scope(teacher.school):
        school_class.students.add(classmate)
    exam = api_of(teacher).post("/api/v1/exams/", EXAM).json()["id"]
    opened = api_of(teacher).post(
        f"/api/v1/exams/{exam}/assignments/", {"class": school_class.pk, "minutes": 9}
    )
    for person, typed in [(student, "阳光"), (classmate, "rain")]:
        api = api_of(person)
        attempt = api.post(f"/api/v1/assignments/{opened.json()['id']}/attempts/").json()
        url = f"/api/v1/attempts/{attempt['id']}"
        api.put(f"{url}/answers/{attempt['questions'][0]['id']}/", {"value": [typed], "revision": 1})
        api.post(f"{url}/submit/")
    return classmate


def test_the_export_holds_this_students_work_alone(
    classmate, student, teacher, colleague, outsider, client_of
):
    page = f"/admin/people/{student.pk}/export/"
    export = client_of(teacher).get(page).text
    assert all(text in export for text in ("阳光", "Leaves take in", "Plants", "4B"))
    assert not any(text in export for text in ("rain", "light", "md5", "digest"))
    assert [client_of(person).get(page).status_code for person in (colleague, outsider, student)] == [
        404,
        404,
        403,
    ]


def test_erasing_leaves_nothing_of_the_student(
    classmate, student, teacher, school_admin, client_of, in_school
):
    page = f"/admin/people/{student.pk}/erase/"
    assert client_of(teacher).post(page).status_code == 403
    client_of(school_admin).post(page)
    assert not User.objects.filter(username="student").exists()
    assert (Attempt.objects.get().student, Answer.objects.get().value) == (classmate, ["rain"])


def test_erasing_in_one_school_keeps_the_other(student, school_admin, other_school, client_of):
    with school_scope(other_school):
        elsewhere = Membership.objects.create(user=student.user, role="student", name="Bo")
    client_of(school_admin).post(f"/admin/people/{student.pk}/erase/")
    with every_school():
        assert list(student.user.memberships.all()) == [elsewhere]


def test_a_class_with_answers_cannot_be_deleted(classmate, teacher, school_class, client_of, in_school):
    assert (
        "has exams" in client_of(teacher).post(f"/admin/classes/{school_class.pk}/delete/", follow=True).text
    )
    assert Answer.objects.count() == 2


def whole_database():
    with connection.cursor() as cursor:
        tables = connection.introspection.table_names()
        return repr([cursor.execute(f'SELECT * FROM "{table}"').fetchall() for table in tables])


@pytest.fixture
def talk(scripted_model, student, api_of):
    scripted_model(tutor)

    def say(scenario, text):
        api = api_of(student)
        started = api.post("/api/v1/conversations/", {"scenario": scenario}).json()
        assert api.post(f"/api/v1/conversations/{started['id']}/turns/", {"text": text}).status_code < 300

    return say


def test_a_teachers_export_holds_no_work_set_by_another_class(
    classmate, student, teacher, colleague, school_admin, in_school, client_of, talk
):
    club = create_class("Chess club", colleague)
    add_students(club, [student], school_admin)
    ScenarioAssignment.objects.create(school_class=club, scenario_id="hotel_checkin")
    talk("hotel_checkin", "I want a room with a marmalade sofa")

    def holds(person):
        export = client_of(person).get(f"/admin/people/{student.pk}/export/").text
        return [text in export for text in ("阳光", "Plants", "marmalade", "Chess club")]

    assert holds(teacher) == [True, True, False, False]
    assert holds(colleague) == [False, False, True, True]
    assert holds(school_admin) == [True] * 4


def test_their_words_are_in_the_export_and_nowhere_after_erasing(
    transactional_db, classmate, student, school_admin, in_school, client_of, talk, run_waiting
):
    Membership.objects.filter(pk=student.pk).update(name="Zuleika")
    talk("hotel_checkin", "I want a room with a marmalade sofa")
    run_waiting()
    step = Step.objects.filter(workflow__started_by=student).first()
    ToolCall.objects.create(workflow=step.workflow, step=step, name="look_up", input="marmalade")
    client, page = client_of(school_admin), f"/admin/people/{student.pk}/"

    records = client.get(f"{page}export/").json()["records"]
    assert all("marmalade" in repr(records[table]) for table in ("modelcall", "toolcall", "turn"))
    markers = ["marmalade", "Zuleika", "阳光", "u9633", student.pk.hex, str(student.pk)]
    assert len([marker for marker in markers if marker in whole_database()]) >= 4
    client.post(f"{page}erase/")
    assert [marker for marker in markers if marker in whole_database()] == []
