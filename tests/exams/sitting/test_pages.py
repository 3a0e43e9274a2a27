"""The student's pages as a browser without JavaScript meets them."""

import io
import re
from dataclasses import replace
from datetime import timedelta
from fractions import Fraction

import PIL.Image
import pytest
from django.db import connection
from django.template.loader import render_to_string
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from exams.assignments import clock
from exams.assignments.marks import mark_attempts
from exams.assignments.publication import change_settings
from exams.display import show_questions
from exams.models import Attempt
from exams.question_types.choice import Choice
from exams.questions import Image
from exams.results.paper import paper_version, publish_on_paper
from exams.results.paper_answers import enter_paper_answers
from exams.sitting.new_attempts import start_attempt
from tests.classroom import QUESTIONS, RIGHT, answer, blank, fresh, multiple, single, sit, value_of
from textio.errors import BadInput

HOME = "/exams/"


@pytest.fixture
def client(client_of, student):
    return client_of(student)


def url(name, row, *more):
    return reverse(f"sitting:{name}", args=[row.pk, *more])


def hidden_fields(response):
    return dict(re.findall(r'name="(shown-[\w-]+)"(?: value="(\w*)")?', response.text))


def picture(colour):
    data = io.BytesIO()
    PIL.Image.new("RGB", (8, 8), colour).save(data, "PNG")
    return Image.of(data.getvalue(), "image/png", f"A {colour} square")


def sees(client, attempt):
    text = client.get(url("result", attempt)).text
    signs = {"score": 'id="score"', "keys": "Canberra", "marks": "Wrong", "explanations": "breeds in ponds"}
    return {name for name, sign in signs.items() if sign in text}


def test_the_plain_form_leads_from_start_to_a_score(client, publish):
    assignment = publish()
    assert url("start", assignment) in client.get(HOME).text
    page = client.post(url("start", assignment), follow=True)
    attempt = assignment.attempts.get()
    fields = {"answer-1": value_of(attempt, "q1", ["Frog"]), "answer-3": "Canberra", "flag-1": "on"}

    warning = client.post(
        url("attempt", attempt), hidden_fields(page) | fields | {"hand_in": ""}, follow=True
    )
    assert "haven't answered 1 question." in warning.text and "You flagged 1 question" in warning.text
    assert fresh(attempt).is_open

    assert "2 / 3" in client.post(url("hand_in", attempt), follow=True).text
    assert "2 / 3" in client.get(HOME).text
    assert client.get(url("attempt", attempt)).url == url("result", attempt)


def test_a_stale_form_saves_only_what_was_changed_on_it(client, publish, student):
    attempt = start_attempt(publish(), student)
    stale = hidden_fields(client.get(url("attempt", attempt)))
    answer(attempt, "q1", "Frog")
    answer(attempt, "q3", "Canberra")
    client.post(
        url("attempt", attempt), stale | {"answer-2": value_of(attempt, "q2", RIGHT["q2"]), "answer-3": ""}
    )
    assert "3 / 3" in client.post(url("attempt", attempt), {"hand_in": ""}, follow=True).text


def test_an_oversized_answer_is_refused_and_the_others_are_saved(client, publish, student):
    attempt = start_attempt(publish(), student)
    answer(attempt, "q3", "Canberra")
    fields = {"answer-1": value_of(attempt, "q1", ["Frog"]), "answer-3": "x" * 1001, "hand_in": ""}
    response = client.post(
        url("attempt", attempt), hidden_fields(client.get(url("attempt", attempt))) | fields
    )
    assert "longer than 1000 characters" in response.text and "x" * 1001 in response.text
    assert [one.value for one in attempt.answers.all()] == [fields["answer-1"], [], ["Canberra"]]
    assert fresh(attempt).is_open


def test_each_change_in_a_batch_gets_its_own_outcome(client, publish, student):
    attempt = start_attempt(publish(), student)
    sent = [
        ("answer", ["Canberra"], 5),
        ("flag", True, 9),
        ("answer", ["Perth"], 4),
        ("answer", 7, 6),
        ("flag", False, 8),
    ]
    changes = [
        {"kind": kind, "question": "q3", "value": value, "revision": number} for kind, value, number in sent
    ]
    outcomes = client.post(url("save", attempt), {"changes": changes}, "application/json").json()["outcomes"]
    assert [one["code"] for one in outcomes] == [
        "saved",
        "saved",
        "older_revision",
        "refused",
        "older_revision",
    ]
    assert (attempt.answers.last().value, attempt.answers.last().flagged) == (["Canberra"], True)
    for body in ("{", "[]", '{"changes": [1]}', '{"changes": [{"kind": []}]}', b"\xff"):
        assert client.post(url("save", attempt), body, "application/json").status_code == 400


def test_the_page_is_the_same_whatever_the_keys_are(client, publish, student):
    other_keys = (
        single(QUESTIONS[0].stem, "Lizard", "Frog", "Trout", key="Trout"),
        multiple(QUESTIONS[1].stem, "Kite", "Rhombus", "Cone", keys=["Kite", "Rhombus", "Cone"]),
        blank(QUESTIONS[2].stem, "A much longer name"),
    )

    def page(questions):
        text = client.get(url("attempt", start_attempt(publish(*questions), student))).text
        return re.sub(r"\w{64}|[0-9a-f-]{36}|[0-9a-f]{12,}", "", text)  # random ids, and the time

    assert page(QUESTIONS) == page(other_keys)


@pytest.mark.parametrize(
    ("setting", "shown"),
    [("scores", {"score"}), ("keys", {"keys", "marks"}), ("explanations", {"explanations"})],
)
def test_each_is_released_on_its_own(client, publish, student, teacher, setting, shown):
    assignment = publish(release_scores="by_hand", release_keys="by_hand", release_explanations="by_hand")
    attempt = sit(assignment, student, q1=["Trout"], q2=RIGHT["q2"])
    clock.close_assignment(assignment)
    assert sees(client, attempt) == set()
    change_settings(assignment, by=teacher, **{f"release_{setting}": "released"})
    assert sees(client, attempt) == shown
    assert ("1 / 3" in client.get(HOME).text) == (setting == "scores")


def test_keys_wait_for_the_last_students_extra_time(client, publish, student, enrol, wait):
    assignment, ben = publish(minutes=20, closes_at=timezone.now() + timedelta(minutes=20)), enrol("ben")
    clock.set_allowance(assignment, ben, percent=50)
    attempt = sit(assignment, student, q1=["Trout"])
    wait(minutes=29)
    assert sees(client, attempt) == {"score"}
    wait(minutes=2)
    assert sees(client, attempt) == {"score", "keys", "marks", "explanations"}
    clock.reopen_for_student(assignment, ben, 5)
    assert sees(client, attempt) == {"score"}


def test_keys_shown_on_handing_in_wait_for_the_last_attempt(client, publish, student):
    assignment = publish(attempts_allowed=2, release_keys="on_submit")
    first = sit(assignment, student)
    assert "keys" not in sees(client, first)
    second = start_attempt(assignment, student)
    assert "keys" not in sees(client, first)
    client.post(url("hand_in", second))
    assert "keys" in sees(client, first)


def test_waiting_pages_reload_only_when_something_has_changed(client, publish, student):
    assignment = publish()
    for address in (HOME, url("result", sit(assignment, student))):
        poll = re.search(r'hx-get="([^"]+)"', client.get(address).text)[1]
        assert client.get(poll, headers={"HX-Request": "true"}).status_code == 204
        publish() if address == HOME else clock.close_assignment(assignment)
        assert client.get(poll, headers={"HX-Request": "true"})["HX-Refresh"] == "true"


def test_a_shared_passage_is_shown_once(client, publish, student):
    passages = ["Once upon a time.", "Once upon a time.", "", "Once upon a time."]
    questions = [
        single(f"Part {n}?", "Yes", "No", key="Yes", passage=text) for n, text in enumerate(passages)
    ]
    text = client.get(url("attempt", start_attempt(publish(*questions), student))).text
    assert (text.count("Once upon a time."), text.count("Use the passage above question 1.")) == (1, 1)


def test_pictures_are_reached_only_through_ones_own_attempt(
    client, client_of, api_of, publish, student, enrol
):
    red, blue = picture("red"), picture("blue")
    publish(replace(QUESTIONS[0], images=(blue,)), opens_at=timezone.now() + timedelta(days=1))
    attempt = start_attempt(publish(replace(QUESTIONS[0], images=(red,))), student)
    address = url("image", attempt, red.digest)
    assert f'<img src="{address}" alt="A red square">' in client.get(url("attempt", attempt)).text
    assert client.get(address).content == red.data
    assert client.get(url("image", attempt, blue.digest)).status_code == 404
    assert client_of(enrol("ben")).get(address).status_code == 404
    (shown,) = api_of(student).get(f"/api/v1/attempts/{attempt.pk}/").json()["questions"][0]["images"]
    assert api_of(student).get(shown["url"], headers={"Accept": "image/*"}).content == red.data


def test_nobody_else_opens_an_attempt(client_of, publish, student, enrol, add_member, teacher):
    assignment = publish()
    attempt = start_attempt(assignment, student)
    for person, status in ((enrol("ben"), 404), (teacher, 403)):
        other = client_of(person)
        assert {
            other.get(url(name, attempt)).status_code for name in ("attempt", "clock", "hand_in", "result")
        } == {status}
        assert {other.post(url(name, attempt)).status_code for name in ("attempt", "hand_in")} == {status}
    elsewhere = client_of(add_member("cai"))
    assert elsewhere.post(url("start", assignment)).status_code == 404
    assert "Mixed bag" not in elsewhere.get(HOME).text


def test_a_student_who_left_the_class_keeps_their_result(client, publish, student, school_class):
    assignment = publish(attempts_allowed=2)
    sit(assignment, student, **RIGHT)
    school_class.students.remove(student)
    text = client.get(HOME).text
    assert "3 / 3" in text and url("start", assignment) not in text


def test_a_paper_exam_isnt_shown_as_missed_nor_reopened_online(client, exam, school_class, teacher, student):
    assignment = publish_on_paper(exam, school_class, by=teacher)
    assert "Mixed bag" not in client.get(HOME).text
    Attempt.objects.create(
        assignment=assignment, student=student, paper="A", finished_at=timezone.now(), score=2
    )
    assert "2 / 3" in client.get(HOME).text
    with pytest.raises(BadInput, match="on paper"):
        clock.reopen_for_student(assignment, student, 5)


def test_the_result_shows_the_regraded_key_and_its_explanation(client, publish, student):
    attempt = sit(publish(release_keys="on_submit", release_explanations="on_submit"), student)
    item = attempt.assignment.items.first()
    options = tuple(replace(one, correct=one.text == "Trout") for one in item.as_question().body.options)
    item.set_keys([replace(item.as_question(), body=Choice(options), explanation="")])
    item.save()
    text = client.get(url("result", attempt)).text
    assert "Right answer: C<" in text and "breeds in ponds" not in text


def test_typed_text_stays_text(client, publish, student):
    assignment = publish(release_keys="on_submit")
    attempt = start_attempt(assignment, student)
    answer(attempt, "q3", '"><b>bold</b>')
    for page in (client.get(url("attempt", attempt)), client.post(url("hand_in", attempt), follow=True)):
        assert "<b>" not in page.text and "&lt;b&gt;bold" in page.text


def test_the_questions_can_be_shown_without_an_attempt():
    questions = [QUESTIONS[0], blank("![a___b](/x___y.png) ______ and ______", "salt", "pepper")]
    html = render_to_string("sitting/questions.html", {"questions": show_questions(questions, str)})
    assert html.count('type="radio"') == 3
    assert re.findall(r'class="gap" role="img" aria-label="([^"]+)"', html) == ["Blank 1", "Blank 2"]


def test_queries_dont_grow_with_the_class_or_the_exam(client, publish, student, enrol):
    def queries(assignment):
        attempt, counts = start_attempt(assignment, student), []
        change = {"kind": "answer", "question": "q3", "value": ["Perth"], "revision": 1}
        for request in (
            lambda: client.get(url("attempt", attempt)),
            lambda: client.post(url("save", attempt), {"changes": [change]}, "application/json"),
            lambda: client.get(url("clock", attempt)),
            lambda: client.get(HOME),
        ):
            with CaptureQueriesContext(connection) as captured:
                assert request().status_code == 200
            counts.append(len(captured))
        return counts

    few = queries(publish())
    more = [single(f"Is {n} odd?", "Yes", "No", key="Yes", images=(picture("red"),)) for n in range(1, 60, 2)]
    large = publish(*QUESTIONS, *more, shuffle_options=True)
    for number in range(5):
        sit(large, enrol(f"pupil{number}"))
    assert queries(large) == few


@pytest.fixture
def two_blanks(publish, student):
    return start_attempt(publish(blank("______ and ______", "Paris", "Rome")), student)


def test_two_plain_forms_that_each_fill_a_blank_keep_both(client, two_blanks):
    shown = hidden_fields(client.get(url("attempt", two_blanks)))
    for typed in (["Paris", ""], ["", "Rome"]):
        client.post(url("attempt", two_blanks), shown | {"answer-1": typed})
    assert two_blanks.answers.get().value == ["Paris", "Rome"]


def test_each_blank_keeps_its_own_latest_change(client, two_blanks):
    def send(place, text, revision):
        change = {
            "kind": "answer",
            "question": "q1",
            "value": [text] * 2,
            "blank": place,
            "revision": revision,
        }
        reply = client.post(url("save", two_blanks), {"changes": [change]}, "application/json")
        return reply.json()["outcomes"][0]["code"]

    assert [send(1, "Rome", 9), send(0, "Paris", 5), send(0, "Paris", 5)] == ["saved"] * 3
    assert [send(1, "Oslo", 8), send(0, "Oslo", 4)] == ["older_revision"] * 2
    assert {send(place, "Oslo", 20) for place in (2, -1, "0", True)} == {"refused"}
    assert two_blanks.answers.get().value == ["Paris", "Rome"]
    answer(two_blanks, "q1", "Bern", revision=30)
    assert [send(1, "Oslo", 29), send(1, "Rome", 31)] == ["older_revision", "saved"]
    assert two_blanks.answers.get().value == ["Bern", "Rome"]


def test_a_blank_marked_right_by_hand_isnt_also_wrong(client, publish, student):
    attempt = sit(publish(QUESTIONS[2], release_keys="on_submit"), student, q1=["Sydney"])
    attempt.answers.update(override=Fraction(1))
    mark_attempts(attempt.assignment)
    text = client.get(url("result", attempt)).text
    assert "Right · 1 / 1" in text and "Wrong" not in text


def test_paper_b_is_shown_in_its_own_letters(client, publish, student, teacher):
    assignment = publish(*(single(f"Which is {n}?", *"12345", key=n) for n in "123"), release_keys="released")
    paper = paper_version(assignment, "B")
    enter_paper_answers(assignment, "B", {student: [one.variant.order[:1] for one in paper]}, by=teacher)
    text = client.get(url("result", assignment.attempts.get())).text
    shown = [[one.question.body.by_id[name] for name in one.variant.order] for one in paper]
    printed = ["ABCDE"[[option.correct for option in options].index(True)] for options in shown]
    assert re.findall(r"Right answer: (\w)", text) == printed
    assert re.findall(r'class="option chosen[^>]*>\s*<span class="letter">(\w)', text) == ["A"] * 3
