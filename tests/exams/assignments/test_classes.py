"""One assignment for several classes, its access code, and papers with pools and rubrics."""

from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

import pytest
from django.urls import reverse
from django.utils import timezone

from exams.assignments import clock, roster
from exams.assignments.hand_in import submit_attempt
from exams.assignments.publication import change_settings, publish_exam
from exams.assignments.release import with_secret_keys
from exams.authoring.edits import create_exam
from exams.models import Assignment, Attempt
from exams.question_types.written import Scheme
from exams.questions import ExamContent, Question, RubricLine, Section
from exams.sitting.errors import NotOpen
from exams.sitting.new_attempts import CodeRefused, start_attempt
from exams.sitting.saves import save_answer
from exams.sitting.standings import standing_at, standings_of
from schools.models import SchoolClass
from schools.personal_data import export_student
from tests.classroom import QUESTIONS, RIGHT, fresh, sit
from tests.exams.assignments.test_pages import fill_in, url
from textio.errors import BadInput

HOUR = timedelta(hours=1)


@pytest.fixture
def zoe(add_member, in_school):
    return add_member("zoe")


@pytest.fixture
def later_class(zoe, teacher, colleague):
    made = SchoolClass.objects.create(name="9Z")
    made.teachers.add(teacher, colleague)
    made.students.add(zoe)
    return made


@pytest.fixture
def both(exam, school_class, later_class, teacher):
    return lambda **settings: publish_exam(exam, [school_class, later_class], by=teacher, **settings)


def test_each_class_sits_in_its_own_time_and_keys_wait_for_the_last(
    both, school_class, later_class, student, zoe, enrol, wait
):
    now, twice, mover = timezone.now(), enrol("twice"), enrol("mover")
    later_class.students.add(twice)
    times = {later_class: {"opens_at": now + 2 * HOUR, "closes_at": now + 3 * HOUR}}
    assignment = both(closes_at=now + HOUR, class_times=times, release_keys="on_submit")
    first = sit(assignment, student, **RIGHT)
    clock.set_allowance(assignment, student, minutes=30)
    clock.set_allowance(assignment, zoe, minutes=10)
    with pytest.raises(NotOpen, match="hasn't opened"):
        start_attempt(assignment, zoe)

    moved = start_attempt(assignment, mover)
    school_class.students.remove(mover)
    later_class.students.add(mover)
    change_settings(assignment, by=None, title="Renamed")
    assert (fresh(moved).deadline, standing_at(fresh(moved)).phase) == (now + HOUR, "open")
    by_class = roster.students_by_class(fresh(assignment))
    assert by_class == {school_class: [mover, student, twice], later_class: [zoe]}

    wait(minutes=100)
    assert [standings_of(one)[0].phase for one in (student, twice, zoe)] == ["closed", "upcoming", "upcoming"]
    assert not standing_at(first).released.keys
    wait(minutes=21)
    assert [start_attempt(assignment, one).deadline - now for one in (twice, zoe)] == [
        3 * HOUR,
        3 * HOUR + HOUR / 6,
    ]
    wait(minutes=62)
    assert not standing_at(first).released.keys and with_secret_keys() == {assignment.pk}
    wait(minutes=10)  # the longer extra time in the first class ended long ago
    assert standing_at(first).released.explanations and not with_secret_keys()


def test_a_teacher_of_one_class_sees_and_changes_only_that_class(
    both, client_of, colleague, teacher, school_class, later_class, student, zoe
):
    assignment, client = both(minutes=20), client_of(colleague)
    theirs, others = start_attempt(assignment, zoe), start_attempt(assignment, student)
    page = client.get(url("detail", assignment)).text
    assert str(zoe.pk) in page and str(student.pk) not in page
    assert "0 of 1 finished" in client.get(url("list")).text
    assert (
        list(roster.attempts_seen_by(colleague))
        == list(roster.attempts_of(assignment, colleague))
        == [theirs]
    )
    for address in (
        url("student", assignment, student),
        url("reopen_for_student", assignment, student),
        f"{url('close', assignment)}?class={school_class.pk}",
        f"{url('delete', assignment)}?class={school_class.pk}",
    ):
        assert client.post(address, {"minutes": 5}).status_code == 404
    for name, sent in (("delete", {"with_attempts": 2}), ("release", {"release_keys": "released"})):
        assert "classes that you don" in client.post(url(name, assignment), sent, follow=True).text
    fill_in(
        client,
        url("settings", assignment),
        title="Mine",
        **{f"closes_at-{later_class.pk}": "2090-01-01T09:00"},
    )
    saved = fresh(assignment)
    assert (saved.title, saved.closes_at, saved.classes[1].closes_at.year) == ("Mixed bag", None, 2090)

    client.post(url("extend", assignment), {"minutes": 10})
    assert [(fresh(one).deadline - one.started_at).seconds for one in (theirs, others)] == [30 * 60, 20 * 60]
    client.post(url("close", assignment))
    assert (fresh(theirs).is_open, fresh(others).is_open) == (False, True)
    client_of(teacher).post(url("close", assignment))
    client_of(teacher).post(
        f"{url('reopen', assignment)}?class={later_class.pk}", {"minutes": 5, "resume": "on"}
    )
    assert (fresh(theirs).is_open, fresh(others).is_open) == (True, False)
    assert standings_of(student)[0].phase == "closed"
    later_class.students.remove(zoe)
    assert list(roster.students_of(assignment, colleague)) == [zoe]


def test_a_class_is_added_later_and_withdrawn(
    client_of, teacher, publish, school_class, later_class, student, zoe, wait
):
    assignment, client = publish(closes_at=timezone.now() + HOUR), client_of(teacher)
    first = sit(assignment, student)
    clock.close_assignment(assignment)
    wait(hours=2)
    adding = {"add": "", "add-school_class": later_class.pk}
    assert "9Z: The closing time" in client.post(url("settings", assignment), adding).text
    client.post(url("settings", assignment), adding | {"add-closes_at": "2090-01-01T09:00"})
    assert (standings_of(zoe)[0].may_start, standing_at(first).phase) == (True, "closed")
    assert not standing_at(first).released.keys
    for one in (school_class, later_class):
        client.post(f"{url('delete', assignment)}?class={one.pk}")
    assert fresh(assignment).class_names == str(school_class) and standing_at(first).released.keys


def test_the_api_and_the_form_publish_to_several_classes(
    api_of, client_of, teacher, exam, school_class, later_class
):
    ids, address = [str(school_class.pk), str(later_class.pk)], f"/api/v1/exams/{exam.pk}/assignments/"
    times = [{"class": ids[1], "closes_at": "2090-01-01T09:00:00Z"}]
    reply = api_of(teacher).post(address, {"classes": ids, "class_times": times}, format="json").json()
    assert (reply["class"], reply["classes"]) == (ids[0], ids)
    assert [bool(one["closes_at"]) for one in reply["class_times"]] == [False, True]
    for bad in (
        {},
        {"classes": []},
        {"class": ids[0], "classes": ids},
        {"class": ids[0], "class_times": times},
    ):
        assert api_of(teacher).post(address, bad, format="json").status_code == 400
    assert Assignment.objects.count() == 1

    typed = {"school_class": ids, f"opens_at-{ids[1]}": "2090-01-01T09:00", "closes_at": "2089-01-01T09:00"}
    refused = fill_in(client_of(teacher), url("new", exam), **typed).text
    assert "9Z: The closing time must be after" in refused and "2090-01-01T09:00" in refused
    fill_in(client_of(teacher), url("new", exam), **typed | {"closes_at": ""})
    assert [one.opens_at and one.opens_at.year for one in Assignment.objects.first().classes] == [None, 2090]


def test_an_access_code_is_needed_to_start_and_guesses_are_limited(
    publish, student, teacher, client_of, api_of, wait
):
    assignment = publish(access_code="Tiger 42")
    assert "Tiger 42" in client_of(teacher).get(url("detail", assignment)).text
    for typed, cause in [("", "Enter the"), *[("lion", "isn't the")] * 5, ("Tiger 42", "Too many")]:
        with pytest.raises(CodeRefused, match=cause):
            start_attempt(assignment, student, access_code=typed)
    home = client_of(student).get("/", follow=True).text
    assert 'name="access_code"' in home and "Tiger" not in home
    assert "Tiger" not in str(export_student(student))
    wait(seconds=61)
    address = f"/api/v1/assignments/{assignment.pk}/attempts/"
    assert api_of(student).post(address, {"access_code": "lion"}).json()["code"] == "access_code"
    assert assignment.allowances.get().wrong_codes == 6
    wait(seconds=61)
    client_of(student).post(
        reverse("sitting:start", args=[assignment.pk]), {"access_code": " ｔＩＧＥＲ４　2"}
    )
    assert start_attempt(assignment, student) == Attempt.objects.get()


def test_counts_allow_for_pools_and_points_for_rubrics(in_school, school_class, student, teacher, client_of):
    rubric = (RubricLine("States it", Decimal(4)),)
    proof = Question(
        "written", "Prove it.", Scheme(rubric=rubric), points=Decimal(4), section="b", part="(1)"
    )
    questions = (*(replace(one, section="a") for one in QUESTIONS), proof)
    sections = (Section("a", "Pool", draw=2), Section("b", "Proof"))
    exam = create_exam(ExamContent(questions, "Paper", sections=sections), by=teacher)
    refusal = r"Question 3 \(1\): The rubric adds up to 4"
    with pytest.raises(BadInput, match=refusal):
        publish_exam(exam, school_class, by=teacher, points={"q4": Decimal(5)})
    assignment = publish_exam(exam, school_class, by=teacher)
    with pytest.raises(BadInput, match=refusal):
        change_settings(assignment, by=teacher, points={"q4": Decimal(5)})
    assert "3 (1) Prove it." in client_of(teacher).get(url("settings", assignment)).text
    assert [(one.question_count, one.total) for one in standings_of(student)] == [(3, 6)]

    attempt = start_attempt(assignment, student)
    save_answer(student, attempt.pk, "q4", ["Because."], 1)
    assert "1 of 3 answered" in client_of(teacher).get(url("detail", assignment)).text
    submit_attempt(attempt)
    for page in (client_of(student).get("/", follow=True), client_of(teacher).get(url("detail", assignment))):
        assert "0 / 6" in page.text and "Incomplete" in page.text
