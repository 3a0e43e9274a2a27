from datetime import UTC, datetime
from html.parser import HTMLParser

import pytest
from django.db import connection
from django.template.loader import render_to_string
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from exams.assignments import clock
from exams.models import Assignment
from exams.sitting.new_attempts import start_attempt
from schools.models import SchoolClass
from tests.classroom import QUESTIONS, RIGHT, answer, fresh, single, sit


class FormValues(HTMLParser):
    """What a browser would post if nothing were touched."""

    def __init__(self, response):
        super().__init__()
        self.values = {}
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if tag == "select":
            self.select = given["name"]
        elif tag == "option" and ("selected" in given or self.select not in self.values):
            self.values[self.select] = given["value"]
        elif tag == "input" and (given["type"] != "checkbox" or "checked" in given):
            self.values[given["name"]] = given.get("value", "on" if given["type"] == "checkbox" else "")


def url(name, *rows):
    return reverse(f"assignments:{name}", args=[row.pk for row in rows])


def fill_in(client, address, **changes):
    return client.post(address, FormValues(client.get(address)).values | changes)


@pytest.fixture
def client(client_of, teacher, school_class):
    return client_of(teacher)


def test_the_form_publishes_as_it_stands(client, exam, school_class):
    response = fill_in(client, url("new", exam))
    assignment = Assignment.objects.get()
    assert response.url == url("detail", assignment)
    assert (assignment.classes[0].school_class, assignment.title) == (school_class, "Mixed bag")
    assert (assignment.release_scores, assignment.closes_at) == ("on_submit", None)


def test_the_form_sets_points(client, exam):
    fill_in(client, url("new", exam), **{f"points-{b'q2'.hex()}": "2.5"})
    assert [item.points for item in Assignment.objects.get().items.all()] == [1, 2.5, 1]


@pytest.mark.parametrize(
    ("zone", "opens", "closes", "in_utc"),
    [
        ("Asia/Shanghai", "2090-05-04T10:00", "2090-05-04T10:20", [(5, 4, 2, 0), (5, 4, 2, 20)]),
        ("Europe/London", "2090-03-26T00:30", "2090-03-26T02:30", [(3, 26, 0, 30), (3, 26, 1, 30)]),
        # The clocks go back, and 01:30 comes twice: it opens at the first and closes at the second.
        ("Europe/London", "2090-10-29T01:30", "2090-10-29T01:30", [(10, 29, 0, 30), (10, 29, 1, 30)]),
    ],
)
def test_times_are_the_schools(client, exam, school, zone, opens, closes, in_utc):
    school.time_zone = zone
    school.save()
    fill_in(client, url("new", exam), opens_at=opens, closes_at=closes)
    assignment = Assignment.objects.get()
    assert [assignment.opens_at, assignment.closes_at] == [
        datetime(2090, *time, tzinfo=UTC) for time in in_utc
    ]
    assert FormValues(client.get(url("settings", assignment))).values["closes_at"] == closes


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"closes_at": "2090-03-26T01:30"}, "clocks go forward"),
        ({"closes_at": "9999-12-31T23:59"}, "valid date"),
        ({"closes_at": "soon"}, "valid date"),
        ({"closes_at": "2001-01-01T09:00"}, "after the opening"),
        ({"minutes": "0"}, "greater than or equal to 1"),
    ],
)
def test_a_refused_form_names_the_cause_and_keeps_what_was_typed(client, exam, school, typed, cause):
    school.time_zone = "Europe/London"
    school.save()
    response = fill_in(client, url("new", exam), title="Friday", **typed)
    assert cause in response.text
    assert FormValues(response).values.items() >= {"title": "Friday", **typed}.items()
    assert not Assignment.objects.exists()


def test_a_teacher_publishes_only_to_their_own_classes(client, exam):
    fill_in(client, url("new", exam), school_class=SchoolClass.objects.create(name="5C").pk)
    assert not Assignment.objects.exists()


def test_a_settings_page_left_open_doesnt_undo_an_extension(client, publish):
    assignment = publish(minutes=20, shuffle_options=True)
    stale = FormValues(client.get(url("settings", assignment))).values
    clock.extend_assignment(assignment, 10)
    del stale["shuffle_options"]
    client.post(url("settings", assignment), stale | {"title": "Renamed"})
    saved = fresh(assignment)
    assert (saved.title, saved.minutes, saved.shuffle_options) == ("Renamed", 30, False)
    assert saved.opens_at == assignment.opens_at


def test_the_live_view_shows_who_has_started_saved_and_finished(client, publish, student, enrol, wait):
    assignment = publish(minutes=20)
    answer(start_attempt(assignment, enrol("ann")), "q1", "Frog")
    wait(minutes=21)
    sit(assignment, enrol("ben"), **RIGHT)
    attempt = start_attempt(assignment, enrol("cai"))
    answer(attempt, "q1", "Frog")
    answer(attempt, "q3", " ")

    response = client.get(url("detail", assignment), {"phase": "open"}, headers={"HX-Request": "true"})

    ann, ben, cai, absent = response.text.split("<tr>")[2:]
    assert "Time ran out" in ann and "1 / 3" in ann
    assert "Handed in" in ben and "3 / 3" in ben
    assert "1 of 3 answered" in cai and "Last saved" in cai
    assert "Not started" in absent
    assert "HX-Refresh" not in response


def test_the_live_view_takes_no_more_queries_for_a_larger_class(client, publish, student, enrol):
    def queries(assignment):
        client.get(url("detail", assignment))  # the questions are read once
        with CaptureQueriesContext(connection) as captured:
            assert client.get(url("detail", assignment)).status_code == 200
        return len(captured)

    publish()  # so that another assignment holds the keys of each
    small = publish()
    sit(small, student)
    few = queries(small)
    large = publish(*QUESTIONS, *(single(f"Is {n} odd?", "Yes", "No", key="Yes") for n in range(1, 20, 2)))
    for number in range(6):
        answer(start_attempt(large, pupil := enrol(f"pupil{number}")), "q1", "Frog")
        clock.set_allowance(large, pupil, percent=10)
    assert queries(large) == few


def test_the_buttons_run_the_lesson(client, publish, student):
    assignment = publish(minutes=20, opens_at=datetime(2090, 1, 1, tzinfo=UTC))
    client.post(url("open", assignment))
    attempt = start_attempt(assignment, student)
    fill_in(client, url("student", assignment, student), percent=50)
    client.post(url("extend", assignment), {"minutes": 10})
    assert (fresh(attempt).deadline - attempt.started_at).seconds == 45 * 60
    assert "Minutes: " in client.post(url("extend", assignment), {"minutes": "ten"}, follow=True).text

    for reopen in (url("reopen", assignment), url("reopen_for_student", assignment, student)):
        client.post(url("close", assignment))
        assert not fresh(attempt).is_open
        client.post(reopen, {"minutes": 5, "resume": "on"})
        assert fresh(attempt).is_open

    client.post(url("release", assignment), {"release_keys": "released"})
    assert (fresh(assignment).release_keys, fresh(assignment).release_explanations) == (
        "released",
        "after_closing",
    )
    client.post(url("delete", assignment), {"with_attempts": "on"})
    assert not Assignment.objects.exists()


def test_only_the_classs_teachers_and_the_admins_get_in(
    client_of, publish, exam, student, colleague, outsider, school_admin
):
    assignment = publish()
    pages = [url("detail", assignment), url("settings", assignment), url("student", assignment, student)]
    buttons = [url(name, assignment) for name in ("open", "extend", "close", "reopen", "release", "delete")]
    for person, status in ((colleague, 404), (outsider, 404), (student, 403)):
        client = client_of(person)
        assert {client.get(page).status_code for page in pages} == {status}
        posts = [*pages[1:], *buttons, url("reopen_for_student", assignment, student)]
        assert {client.post(address, {"minutes": 5}).status_code for address in posts} == {status}
        assert "Mixed bag" not in client.get(url("list")).text
    assert client_of(outsider).get(url("new", exam)).status_code == 404
    assert {client_of(school_admin).get(page).status_code for page in pages} == {200}


def test_the_list_and_the_home_cards_count_who_has_finished(client, publish, teacher, student, enrol, rf):
    assignment = publish(attempts_allowed=2)
    sit(assignment, student)
    sit(assignment, student)
    start_attempt(assignment, enrol("ben"))
    enrol("gone", is_active=False)
    request = rf.get("/")
    request.membership = teacher
    for text in (
        client.get(url("list")).text,
        render_to_string("assignments/home_cards.html", {"request": request}),
    ):
        assert "1 of 2 finished · 1 working on it" in text


def test_an_exam_for_students_who_have_left_never_goes_to_the_whole_class(
    client, api_of, teacher, exam, school_class, student, enrol
):
    exam.meant_for.add(ben := enrol("ben"))

    def by_api():
        return api_of(teacher).post(f"/api/v1/exams/{exam.pk}/assignments/", {"class": school_class.pk})

    assert list(Assignment.objects.get(pk=by_api().json()["id"]).only_for.all()) == [ben]
    school_class.students.remove(ben)
    assert "for some students only" in fill_in(client, url("new", exam)).text
    assert (by_api().status_code, Assignment.objects.count()) == (400, 1)
    fill_in(client, url("new", exam), whole_class="on")
    assert Assignment.objects.filter(for_some=False).count() == 1


def test_a_stale_page_deletes_no_more_attempts_than_it_named(client, publish, student, enrol):
    sit(assignment := publish(), student)
    assert 'name="with_attempts" value="1"' in client.get(url("settings", assignment)).text
    sit(assignment, enrol("ben"))
    client.post(url("delete", assignment), {"with_attempts": "1"})
    assert assignment.attempts.count() == 2
