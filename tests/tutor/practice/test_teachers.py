from uuid import uuid4

import lxml.html
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from agents.models import Generation
from evals.scripted.exam_writer import ExamWriter
from exams.assignments.clock import close_assignment
from exams.assignments.progress import summaries
from exams.assignments.publication import SETTINGS, publish_exam
from exams.assignments.roster import students_of
from exams.models import Assignment, Exam
from exams.results.gradebook import class_gradebook
from exams.sitting.standings import standings_of
from schools.classes import add_students
from schools.models import School, SchoolClass
from schools.personal_data import erase_student
from telemetry.models import Workflow
from tests.classroom import blank, sit
from tests.tutor.practising import AT_ONCE, book, choose, doubling, items_in
from textio.errors import BadInput
from tutor.practice.heat_map import heat_map_of
from tutor.practice.sets import start_mistakes_set
from tutor.profile.learner import Learner
from tutor.profile.mastery import TOPICS_PER_PAGE
from tutor.profile.words import add_word


def test_the_heat_map_takes_the_same_queries_for_any_class(
    publish, enrol, school_class, teacher, student, client_of
):
    client, address = client_of(teacher), f"/admin/classes/{school_class.pk}/mastery/"
    assert "No marked answers yet" in client.get(address).text
    first = publish(doubling(1), doubling(2, "Twice"))
    sit(first, student, q1=["2"], q2=["0"])
    with CaptureQueriesContext(connection) as few:
        client.get(address)
    count = len(few)
    second = publish(doubling(3, "Other"))
    for name in ("x", "y", "z"):
        sit(first, classmate := enrol(name), q1=["0"], q2=["0"])
        sit(second, classmate, q1=["6"])
    with CaptureQueriesContext(connection) as many:
        assert "Needs work" in client.get(address).text
    assert len(many) == count
    found = heat_map_of(school_class, teacher)
    assert [(str(one.topic), one.percent) for one in found.topics] == [
        ("Twice", 0),
        ("Doubling", 25),
        ("Other", 100),
    ]
    assert [cell and cell.percent for cell in dict(found.rows)[student]] == [0, 100, None]


def test_only_the_classs_teachers_see_it(
    in_school, school_class, teacher, colleague, outsider, student, client_of
):
    base = f"/admin/classes/{school_class.pk}"
    for who, status in ((teacher, 200), (colleague, 404), (outsider, 404), (student, 403)):
        client = client_of(who)
        assert client.get(f"{base}/mastery/").status_code == status
        assert client.get(f"{base}/mastery/{student.pk}/").status_code == status
        assert client.post(f"{base}/remedial/", {"students": student.pk}, follow=True).status_code == status
    assert not Exam.objects.exists()


def test_a_remedial_exam_goes_to_just_those_students(
    transactional_db,
    draft,
    bank,
    enrol,
    school_class,
    teacher,
    student,
    client_of,
    scripted_model,
    run_waiting,
):
    scripted_model(ExamWriter())
    able = enrol("able")
    exam = draft(doubling(1), doubling(2, "Known"), subject="math", grade=3, language="en")
    sat = publish_exam(exam, school_class, by=teacher)
    sit(sat, student, q1=["0"], q2=["4"])
    sit(sat, able, q1=["2"], q2=["4"])
    bank(doubling(3), doubling(4), doubling(5, "Known"))
    client, address = client_of(teacher), f"/admin/classes/{school_class.pk}/remedial/"
    assert "No weak topic" in client.post(address, {"students": able.pk}, follow=True).text
    assert "Tick at least one" in client.post(address, follow=True).text
    assert "has left the class" in client.post(address, {"students": [student.pk, uuid4()]}, follow=True).text

    client.post(address, {"students": student.pk})
    remedial = Exam.objects.get(title="Catching up: Doubling")
    assert sorted(str(item.version) for item in remedial.items.all()) == [
        "What is double 3?",
        "What is double 4?",
    ]
    run_waiting()
    assert remedial.items.count() == 10
    assert Generation.objects.get().school_class == school_class  # so the writer avoids what it has sat

    form = client.get(f"/admin/assignments/new/{remedial.pk}/").context["form"]
    shown = {name: form[name].value() for name in (*SETTINGS, "school_class", "students")}
    client.post(f"/admin/assignments/new/{remedial.pk}/", {name: v for name, v in shown.items() if v})
    assignment = Assignment.objects.get(exam=remedial)
    assert (len(standings_of(student)), len(standings_of(able))) == (2, 1)
    assert client_of(able).post(f"/exams/{assignment.pk}/start/").status_code == 404
    assert (list(students_of(assignment)), summaries([assignment])[0].students) == ([student], 1)
    results = class_gradebook(school_class)[1]
    assert (results[student][1].standing, results[able][1].standing) == ("Not started", "Not assigned")

    erase_student(student)
    assert len(standings_of(able)) == 1


def test_at_the_budget_a_remedial_exam_has_what_the_bank_has(
    draft, bank, school_class, teacher, student, client_of
):
    sat = publish_exam(draft(doubling(1)), school_class, by=teacher)
    sit(sat, student, q1=["0"])
    School.objects.update(monthly_token_budget=0)
    client, address = client_of(teacher), f"/admin/classes/{school_class.pk}/remedial/"
    assert "model tokens" in client.post(address, {"students": student.pk}, follow=True).text
    assert Exam.objects.count() == 1
    bank(doubling(2))
    assert "model tokens" in client.post(address, {"students": student.pk}, follow=True).text
    assert Exam.objects.get(title__startswith="Catching").items.count() == 1


def test_the_chosen_students_must_be_in_the_class(
    exam, school_class, teacher, student, enrol, add_member, api_of
):
    classmate, stranger = enrol("classmate"), add_member("stranger")
    with pytest.raises(BadInput, match="Stranger"):
        publish_exam(exam, school_class, by=teacher, students=[stranger])
    address, body = f"/api/v1/exams/{exam.pk}/assignments/", {"class": school_class.pk}
    assert api_of(teacher).post(address, body | {"students": ["stranger"]}, format="json").status_code == 400
    made = api_of(teacher).post(address, body | {"students": ["student"]}, format="json").json()
    start = f"/api/v1/assignments/{made['id']}/attempts/"
    assert api_of(classmate).post(start).status_code == 404
    assert api_of(student).post(start).json()["questions"]


def test_a_remedial_exam_has_no_question_that_was_asked_and_leaves_the_books_alone(
    publish, draft, bank, enrol, school_class, teacher, student, client_of
):
    classmate, sat = enrol("classmate"), publish_exam(draft(doubling(1)), school_class, by=teacher)
    for who in (student, classmate):
        sit(sat, who, q1=["0"])
    close_assignment(sat)
    close_assignment(publish_exam(draft(doubling(2)), SchoolClass.objects.create(name="4C"), by=teacher))
    bank(doubling(1), blank("What is double 1?  ______", "2", topic="Doubling"), doubling(2), doubling(3))
    client_of(teacher).post(f"/admin/classes/{school_class.pk}/remedial/", {"students": student.pk})
    remedial = Exam.objects.get(title__startswith="Catching")
    assert [str(item.version) for item in remedial.items.all()] == ["What is double 3?"]
    Workflow.objects.update(status="failed")
    publish_exam(remedial, school_class, by=teacher, students=[student])
    assert book(classmate) == book(student) == ["What is double 1?"]


def test_taking_a_student_in_shows_only_the_work_set_by_ones_own_classes(
    publish, draft, school_class, teacher, colleague, school_admin, student, client_of
):
    sit(publish(doubling(1, "Elsewhere"), **AT_ONCE), student, q1=["0"])
    choose(items_in(start_mistakes_set(Learner(student)))[0], "3")
    add_word(student, "luggage")
    club = SchoolClass.objects.create(name="Club")
    club.teachers.add(colleague)
    add_students(club, [student], by=colleague)
    sit(publish_exam(draft(doubling(2, "Chess")), club, by=colleague), student, q1=["0"])

    def seen(who, of_class):
        base, client = f"/admin/classes/{of_class.pk}/mastery/", client_of(who)
        pages = client.get(base).text + client.get(f"{base}{student.pk}/").text
        return [
            word for word in ("Elsewhere", "Chess", "luggage", "Practice answers", "A2:") if word in pages
        ]

    assert seen(colleague, club) == ["Chess"]
    assert seen(teacher, school_class) == ["Elsewhere", "luggage", "Practice answers", "A2:"]
    assert len(seen(school_admin, club)) == 5
    client_of(colleague).post(f"/admin/classes/{club.pk}/remedial/", {"students": student.pk})
    assert Exam.objects.get(title__startswith="Catching").title == "Catching up: Chess"


def test_the_heat_map_shows_a_page_of_topics_at_a_time(publish, school_class, teacher, student, client_of):
    questions = [doubling(number, f"Topic {number:02}") for number in range(1, TOPICS_PER_PAGE + 2)]
    sit(publish(*questions), student, q1=["2"])
    client, address = client_of(teacher), f"/admin/classes/{school_class.pk}/mastery/"
    first, second = client.get(address).text, client.get(address, {"page": 2}).text
    assert (first.count(">Topic "), second.count(">Topic ")) == (TOPICS_PER_PAGE, 1)
    assert "?page=2" in first
    assert "Topic 01" in second


@pytest.mark.parametrize("leave", [lambda student: student.classes.clear(), erase_student])
def test_a_remedial_exam_whose_students_have_left_goes_to_nobody(
    publish, bank, enrol, school_class, teacher, student, client_of, api_of, leave
):
    enrol("classmate")
    sit(publish(doubling(1)), student, q1=["0"])
    bank(*map(doubling, range(2, 12)))
    client = client_of(teacher)
    client.post(f"/admin/classes/{school_class.pk}/remedial/", {"students": student.pk})
    remedial = Exam.objects.get(title__startswith="Catching")
    leave(student)
    address = f"/admin/assignments/new/{remedial.pk}/"
    page = lxml.html.fromstring(client.get(address, {"class": school_class.pk}).text)
    form = next(one for one in page.forms if "school_class" in one.fields)
    assert client.post(address, dict(form.form_values())).context["form"].errors
    by_api = api_of(teacher).post(f"/api/v1/exams/{remedial.pk}/assignments/", {"class": school_class.pk})
    assert by_api.status_code == 400
    assert not remedial.assignments.exists()
