"""Two school years, and how long things are kept."""

# ruff: noqa: F811 - imported fixtures

import io
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.urls import reverse
from django.utils import timezone

from exams.assignments.clock import close_assignment
from exams.assignments.publication import publish_exam
from exams.authoring.edits import create_exam
from exams.models import Attempt, Exam
from exams.questions import ExamContent
from exams.sharing.changes import share_exam
from exams.sitting.new_attempts import start_attempt
from schools.archive.reader import restore_school
from schools.archive.writer import export_school
from schools.classes import add_students
from schools.models import EndedTerm, Membership, School, SchoolClass
from schools.people import people_of, set_active
from schools.tenancy import school_scope
from schools.terms import name_a_year_on
from tests.classroom import QUESTIONS, RIGHT, answer, exam, fresh, publish, sit, wait  # noqa: F401
from textio.errors import BadInput
from tutor.models import Conversation, LanguageMistake, SafetyAlert
from tutor.profile.evidence import evidence_of
from tutor.profile.learner import Learner
from tutor.retention.expiry import delete_expired

NEW = reverse("terms:new")


def test_a_class_name_moves_up_only_where_it_holds_a_year():
    names = {
        "4B": "5B", "Class 9A": "Class 10A", "Year 7 Maths": "Year 8 Maths", "Grade 4": "Grade 5",
        "7-2": "8-2", "Y10 Set 2": "Y11 Set 2", "Year 13": "", "四年级二班": "五年级二班",
        "初一(3)班": "初二(3)班", "七（1）班": "八（1）班",
        "3年级1班": "4年级1班", "高三1班": "", "九年级1班": "",
    }  # fmt: skip
    assert {name: name_a_year_on(name) for name in names} == names
    same = ["Choir", "1班", "一班", "Class 3", "Period 2", "Room 12", "2024级1班", "301班", "2nd period"]
    assert list(map(name_a_year_on, same)) == same


@pytest.fixture
def roster(in_school, tmp_path):
    def run(text, *options):
        (file := tmp_path / "list.csv").write_text(f"Name,Class\n{text}")
        call_command("roster", str(file), "--school", "hill", *options)

    return run


def class_named(name):
    return SchoolClass.objects.get(name=name, archived_in=None)


def term_form(client, **fates):
    form = client.get(f"{NEW}?up").context["form"]
    sent = {field.name: field.value() or "" for field in form} | {"ending": "2025", "starting": "2026"}
    sent |= {f"fate-{class_named(name[1:]).pk}": fate for name, fate in fates.items()}
    return sent | {"after": ""}


def start(client, sent):
    return client.post(NEW, sent | {"seen": client.post(NEW, sent).context["preview"].digest})


def test_two_school_years(roster, exam, school_admin, teacher, colleague, client_of, wait):
    first = "Al,4B\nBo,4B\nDi,4C\nEd,6A\nFi,6A\nGus,6A"
    roster(f"{first}\nCy,4B")
    al, bo, cy, di, ed = (Membership.objects.get(name=name) for name in ("Al", "Bo", "Cy", "Di", "Ed"))
    four = class_named("4B")
    four.teachers.add(teacher)
    autumn = publish_exam(exam, four, by=teacher)
    sit(autumn, al, **RIGHT)
    sit(autumn, cy, q1=["Frog"])
    answer(start_attempt(autumn, bo), "q3", "Canberra")
    later = create_exam(ExamContent(QUESTIONS[2:], "Baseline"), by=teacher)
    baseline = publish_exam(later, four, by=teacher, opens_at=timezone.now() + timedelta(days=60))
    draft = create_exam(ExamContent(QUESTIONS, "Draft"), by=teacher)
    roster(first, "--sync")
    assert not fresh(cy).is_active

    head = client_of(school_admin)
    sent = term_form(head, _4C="ends", _6A="leaves")
    preview = head.post(NEW, sent).context["preview"]
    assert ([one.name for one in preview.leavers], preview.unplaced) == (["Ed", "Fi", "Gus"], [di])
    assert (preview.sitting, preview.exams_archived, preview.exams_carried) == (1, 1, 2)
    assert not EndedTerm.objects.exists()
    start(head, sent)
    head.post(NEW, sent | {"seen": preview.digest})  # from a second tab
    (term,) = EndedTerm.objects.all()
    five = class_named("5B")
    assert (set(five.students.all()), list(five.teachers.all())) == ({al, bo}, [teacher])
    assert (fresh(ed).is_active, fresh(di).is_active) == (False, True)
    assert Attempt.objects.get(student=bo).score == 1
    assert [one.school_class for one in fresh(baseline).classes] == [five]
    assert set(Exam.objects.filter(archived_in=None)) == {later, draft}
    for refused in (
        lambda: publish_exam(draft, fresh(four), by=teacher),
        lambda: add_students(four, [di], teacher),
    ):
        with pytest.raises(BadInput, match="term that has ended"):
            refused()

    # Last year's names now belong to other children, and Di comes back to a class as herself.
    roster("Al,5B\nBo,5B\nDi,5B\nHal,4B")
    assert set(five.students.all()) == {al, bo, di}
    assert (class_named("4B") != four, four.students.count()) == (True, 3)
    five.teachers.set([colleague])
    assert (al in people_of(colleague), al in people_of(teacher)) == (True, False)
    assert len(evidence_of([al], seen_by=colleague)[al.pk]) == 3
    wait(days=365)
    share_exam(exam, by=teacher, editors=[colleague])
    spring = publish_exam(fresh(exam), five, by=colleague, minutes=10, release_keys="on_submit")
    assert fresh(exam).archived_in is None
    sit(spring, al, q1=["Frog"])
    close_assignment(spring)
    wait(minutes=2)
    assert {one.asked.assignment_id for one in Learner(al).evidence} == {autumn.pk, spring.pk}

    old, child = client_of(teacher), client_of(al)
    for page, name in (("schools:classes", "4B"), ("assignments:list", "Mixed bag")):
        assert name not in old.get(reverse(page)).text
        assert name in old.get(reverse(page), {"term": term.pk}).text
    gradebook = old.get(reverse("results:export_class", args=[four.pk, "csv"])).getvalue().decode()
    assert all(name in gradebook for name in ("Al", "Bo", "Cy"))
    assert old.get(reverse("results:gradebook", args=[autumn.pk])).status_code == 200
    assert client_of(colleague).get(reverse("results:gradebook", args=[autumn.pk])).status_code == 404
    for query, listed in (("", False), ("?earlier", True)):
        past = child.get(reverse("sitting:home") + query).context["past"]
        assert (autumn in [one.assignment for one in past]) == listed

    wait(days=3000)
    delete_expired()
    assert Attempt.objects.filter(student=cy).exists()


def test_a_preview_that_no_longer_holds_changes_nothing(publish, school_admin, student, client_of):
    assignment, head = publish(), client_of(school_admin)
    sent = term_form(head)
    seen = head.post(NEW, sent).context["preview"].digest
    start_attempt(assignment, student)
    assert "in the middle of an exam" in head.post(NEW, sent | {"seen": seen}).text
    assert not EndedTerm.objects.exists()


def test_an_archive_keeps_the_terms(in_school, school_class, school_admin, client_of):
    head = client_of(school_admin)
    start(head, term_form(head))
    export_school(School.objects.get(), archive := io.BytesIO())
    School.objects.get().delete()
    with school_scope(restored := restore_school(archive.getvalue(), "hill.zip").school):
        assert {
            one.name: str(one.archived_in or restored.term_name) for one in SchoolClass.objects.all()
        } == {
            "4B": "2025",
            "5B": "2026",
        }


def test_only_what_outlives_an_agreed_period_is_deleted(
    in_school,
    school_admin,
    student,
    add_member,
    client_of,
    wait,
):
    def talk(who):
        return Conversation.objects.create(student=who, scenario_id="hotel_checkin", content={})

    old, worrying = talk(student), talk(student)
    SafetyAlert.objects.create(conversation=worrying, category="abuse")
    LanguageMistake.objects.create(student=student, kind="tense", original="I goed")
    gone, back = add_member("gone"), add_member("back")
    undated = add_member("undated", is_active=False)
    for one in (gone, back):
        set_active(one, False)
    wait(days=200)
    set_active(back, True)
    recent, head = talk(student), client_of(school_admin)
    Conversation.objects.filter(pk=recent.pk).update(updated_at=timezone.now())
    sent = {"conversation_months": 6, "leaver_months": 6}
    assert head.post(reverse("retention"), sent).context["due"] == "1 1"
    delete_expired()
    assert fresh(old) and fresh(gone)

    head.post(reverse("retention"), sent | {"agreed": "1 1"})
    delete_expired()
    assert set(Conversation.objects.all()) == {worrying, recent}
    assert set(Membership.objects.filter(role="student")) == {student, back, undated}
    assert not LanguageMistake.objects.exists()
