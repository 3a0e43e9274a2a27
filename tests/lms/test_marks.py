"""Marks going back, and the files for an LMS to import."""

import csv
import io
from decimal import Decimal

from django.utils import timezone

from exams.assignments.publication import change_settings
from exams.formats.exam_json import question_from_json
from exams.hand_marks.marks import override_mark
from lms.marks import LEASE, send_marks
from lms.models import Account, Link, SentMark
from lms.people import untie
from schools.models import Membership
from tests.classroom import QUESTIONS, RIGHT, sit

ESSAY = question_from_json({"type": "written", "stem": "Why?", "model_answer": "Because.", "points": 2})


def test_only_released_complete_marks_go_back_and_each_change_follows(
    lms, add_to_course, publish, student, teacher, sweep
):
    assignment = add_to_course(publish(QUESTIONS[0], ESSAY, release_scores="by_hand"))
    bo = Membership.objects.get(name="Bo Chen")
    attempt = sit(assignment, student, q1=["Frog"], q2=["It is so."])
    sit(assignment, bo)
    sweep()
    assert not lms.scores

    change_settings(assignment, by=teacher, release_scores="released")
    sweep()  # nobody has opened the activity, so its column is looked for
    assert lms.marks() == {"b": (0, 3)}

    override_mark(attempt.answers.get(item__label="q2"), Decimal(1), None, by=teacher)
    sweep()
    assert lms.marks()["s"] == (2, 3)
    change_settings(assignment, by=teacher, points={"q1": Decimal(4)})
    sweep()
    sweep()
    assert (lms.marks(), len(lms.scores)) == ({"s": (5, 6), "b": (0, 6)}, 4)

    untie(Account.objects.get(member=bo))
    sweep()
    assert lms.marks() == {"s": (5, 6), "b": (None, None)}
    change_settings(assignment, by=teacher, release_scores="by_hand")
    sweep()
    assert lms.marks()["s"] == (None, None)


def test_an_lms_that_is_down_or_refuses_loses_no_mark(
    lms, add_to_course, publish, launch, student, teacher, colleague, client_of, sweep, wait
):
    assignment = add_to_course(publish())
    launch("s")
    sit(assignment, student, **RIGHT)
    sit(assignment, Membership.objects.get(name="Bo Chen"), q1=["Frog"])
    client, address = client_of(teacher), f"/admin/assignments/{assignment.pk}/lms/"
    lms.is_down = True
    sweep()
    assert "2 marks couldn't be sent" in client.get("/", follow=True).text
    assert "2 marks couldn't be sent" in client.get(f"/admin/assignments/{assignment.pk}/gradebook/").text
    assert "couldn't be sent" not in client_of(colleague).get("/", follow=True).text
    assert "503" in client.get(address).text

    change_settings(assignment, by=teacher, points={"q1": Decimal(2)})
    lms.is_down, lms.refuses = False, {"b"}
    send_marks()
    assert not lms.scores  # it isn't time yet
    wait(seconds=20)
    send_marks()
    assert [score["scoreGiven"] for _place, score in lms.scores] == [4]  # and never the earlier 3
    assert "403" in client.get(address).text

    lms.refuses = set()
    client.post(address)
    Link.objects.update(held_until=timezone.now() + LEASE)  # by a process that then died
    send_marks()
    assert "b" not in lms.marks()
    Link.objects.update(held_until=timezone.now())
    send_marks()
    assert lms.marks() == {"s": (4, 4), "b": (2, 4)}
    assert "couldn't be sent" not in client.get("/", follow=True).text

    # A mark whose request failed may have arrived, so going back to the earlier one sends that again.
    for lms.is_down, points in ((True, 3), (False, 2)):
        change_settings(assignment, by=teacher, points={"q1": Decimal(points)})
        sweep()
    assert len(lms.scores) == 4
    assert not SentMark.objects.filter(sent_at=None).exists()


def test_the_files_have_the_shapes_that_canvas_and_moodle_import(
    publish, enrol, student, school_class, teacher, client_of
):
    ann = enrol("ann", name="=Ann", number="0041")
    student.number = "7"  # a seat
    student.save()
    first, second = publish(title="Unit (12)"), publish(QUESTIONS[0], ESSAY, title="Unit (12)")
    sit(first, ann, **RIGHT)
    sit(first, student)
    sit(second, ann, q1=["Frog"], q2=["Not yet marked."])

    def rows(address):
        return list(csv.reader(io.StringIO(client_of(teacher).get(address).getvalue().decode("utf-8-sig"))))

    assert rows(f"/admin/classes/{school_class.pk}/lms/canvas.csv") == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Unit [12]", "Unit [12] #2"],
        ["Points Possible", "", "", "", "", "3", "3"],
        ["Student", "", "", "student", "", "0", ""],
        ["'=Ann", "", "0041", "ann", "", "3", ""],
    ]
    assert rows(f"/admin/assignments/{second.pk}/lms/moodle.csv") == [
        ["ID number", "Username", "Full name", "Unit (12)"],
        ["", "student", "Student", "-"],
        ["0041", "ann", "'=Ann", "-"],
    ]
