import io
import zipfile
from dataclasses import replace
from decimal import Decimal

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from evals.benchmarks.scan.pencil import FAINT, Hand
from exams.assignments.publication import delete_assignment, publish_exam
from exams.formats.exam_json import question_from_json
from exams.hand_marks.marks import override_mark, shown_answer
from exams.hand_marks.rubrics import change_rubric, shown_rubric
from exams.models import Answer, Assignment, Release
from exams.models.scan import ScannedPage
from exams.question_types.results import key_in_words
from exams.results.paper import OWN, paper_version
from exams.results.paper_answers import enter_paper_answers
from exams.results.printing import IN_TURN
from exams.results.regrades import Decision, Remedy, regrade
from exams.scans import reading
from exams.scans.papers import sheets_to_print
from exams.scans.uploads import forget_old_scans
from exams.scans.workflow import cancel_reading
from schools.archive.writer import export_school
from schools.models import Membership, SchoolClass, User
from schools.personal_data import erase_student, export_student
from telemetry.models import Workflow
from tests.classroom import QUESTIONS, sit
from tests.exams.hand_marks.essays import ESSAY, PUDDLE
from tests.exams.scans.pile import Pile, as_file
from tutor.practice.heat_map import mastery_by_student

RIGHT = {0: "B", 1: "AB"}
LONG = replace(ESSAY, points=Decimal(28))  # its box goes on over a second page


@pytest.fixture
def upload(teacher, client_of, run_waiting, tab):
    def send(assignment, *files, by=teacher):
        client_of(by).post(f"/admin/assignments/{assignment.pk}/sheets/upload/", {"files": files})
        run_waiting()
        return tab(assignment, "sheets/", by)

    return send


def scores(assignment):
    """With the number of answers that each still waits for."""
    return {
        one.student.user.username: (one.score, one.unmarked) for one in assignment.attempts.exclude(paper="")
    }


def answer_of(student, label):
    return Answer.objects.exclude(attempt__paper="").get(attempt__student=student, item__label=label)


def held_files(settings):
    return [path for path in settings.MEDIA_ROOT.rglob("*") if path.is_file()]


def test_a_pile_is_read_settled_marked_and_handed_back(
    publish, teacher, student, enrol, upload, tab, client_of, school, settings
):
    ann, bo = enrol("ann", name="Ann", number="7"), enrol("bo", name="Bo", number="8")
    assignment = publish(
        replace(QUESTIONS[0], topic="Ponds"),
        *QUESTIONS[1:],
        PUDDLE,
        release_keys=Release.BY_HAND,
        release_explanations=Release.BY_HAND,
    )
    pile = Pile(assignment, teacher, [ann, bo])
    stranger = Pile(other := publish(), teacher, [ann]).page(0)
    delete_assignment(other)
    essay = assignment.items.last()  # points that change after printing move no box
    change_rubric(essay, [], Decimal(6), shown=shown_rubric(essay), by=teacher)

    copier = as_file(
        "copier.pdf", pile.page(1, {0: "AB", 1: "C"}).rotate(180), stranger, pile.page(0, RIGHT, {2, 3})
    )
    page = upload(assignment, SimpleUploadedFile("locked.pdf", b"%PDF-1.7 no more"), copier)
    assert scores(assignment) == {"ann": (2, 2), "bo": (0, 1)}
    assert "locked.pdf" in page.text
    assert "copier.pdf, page 2: This is an answer sheet of another exam." in page.text
    assert f"No sheet from: {student}" in page.text
    assert not held_files(settings)

    first, stale = tab(assignment, "sheets/doubts/"), tab(assignment, "sheets/doubts/")
    assert "Bo · Question 1" in first.text
    assert "No doubtful marks are left" in first.press("B").text
    assert "changed after you opened the page" in stale.press("A").text
    assert scores(assignment)["bo"] == (1, 0)

    # Typing in one answer leaves the handwriting waiting.
    values = [answer_of(ann, "q1").value, (), (), ()]
    enter_paper_answers(assignment, "A", {ann: values}, by=teacher)
    assert scores(assignment)["ann"] == (1, 2)

    blank = answer_of(ann, "q3")
    marking = tab(assignment, f"marking/{blank.item_id}/")
    crops = marking.page.xpath("//article//img/@src")
    assert (len(crops), "Canberra" in marking.text, "It looks empty" in marking.text) == (2, True, True)
    assert Image.open(io.BytesIO(client_of(teacher).get(crops[0]).content)).height < 200
    sent = {
        "answer": blank.pk,
        "points": "0",
        "seen": shown_answer(blank),
        "rubric": shown_rubric(blank.item),
    }
    assert client_of(teacher).post(f"{marking.url}save/", sent).json()["done"] == 2
    override_mark(answer_of(ann, "q4"), Decimal(4), None, by=teacher)
    assert scores(assignment)["ann"] == (5, 0)
    regrade(blank.item, Decision(Remedy.EVERYONE), by=teacher)
    assert scores(assignment) == {"ann": (6, 0), "bo": (2, 0)}
    assert [(str(one.topic), one.percent) for one in mastery_by_student([bo], teacher)[bo.pk]] == [
        ("Quiz", 0),
        ("Ponds", 100),
    ]
    for address in ("report/", "questions/", "gradebook/", f"attempts/{blank.attempt_id}/"):
        assert tab(assignment, address).reply.status_code == 200

    own, result = ann.scanned_pages.get().url, blank.attempt.get_absolute_url()
    assert (client_of(ann).get(own).status_code, own in client_of(ann).get(result).text) == (404, False)
    Assignment.objects.update(release_keys=Release.RELEASED)
    assert [client_of(one).get(own).status_code for one in (ann, bo)] == [200, 404]
    assert ">4 / 6</text>" in client_of(ann).get(result).text

    assert export_student(ann)["records"]["scannedpage"][0]["jpeg_base64"]
    assert export_school(school, archive := io.BytesIO())["exams.scannedpage"] == 2
    assert "tables/exams.crop/0.json" in zipfile.ZipFile(archive).namelist()
    erase_student(ann)
    assert ScannedPage.objects.get().student == bo
    delete_assignment(assignment, with_attempts=True)
    assert not ScannedPage.objects.exists()


def test_nothing_is_replaced_unseen(publish, teacher, enrol, upload, tab):
    ann, bo, cy = (enrol(name, name=name, number=str(at)) for at, name in enumerate(("ann", "bo", "cy")))
    assignment = publish()
    pile, online = Pile(assignment, teacher, [ann, bo, cy]), sit(assignment, bo, q1=["Frog"])
    enter_paper_answers(assignment, "A", {cy: [(), (), ["Canberra"]]}, by=teacher)
    first = pile.page(0, {0: "A"}, {2})
    upload(assignment, as_file("1.png", first))
    override_mark(answer_of(ann, "q3"), Decimal(1), None, by=teacher)

    again = [first, *(pile.page(at, RIGHT, {2}) for at in range(3))]
    page = upload(assignment, *(as_file(f"{at}.png", one) for at, one in enumerate(again)))
    assert scores(assignment) == {"ann": (1, 0), "cy": (1, 0)}
    for said in ("0.png: This very picture", "was read twice", "have sat it online", "were entered already"):
        assert said in page.text
    override_mark(answer_of(ann, "q3"), Decimal("0.5"), None, by=teacher)
    page = page.press("Use this page")
    assert "Nothing was saved" in page.text
    for _each in range(3):
        page = page.press("Use this page")
    assert scores(assignment) == {"ann": (2.5, 0), "bo": (2, 1), "cy": (3, 0)}
    assert (bo.attempts.first(), ScannedPage.objects.count()) == (online, 3)
    assert assignment.regrades.filter(changes__old_status="wrong", changes__new_status="right").exists()


def test_spare_sheets_of_two_pages_find_their_students(publish, teacher, enrol, upload, tab):
    ann, bo = enrol("ann", number="S07"), enrol("bo", number="S12")
    assignment = publish(QUESTIONS[0], LONG)
    pile = Pile(assignment, teacher, [], spares=2)
    page = upload(
        assignment,
        as_file("back.png", pile.page(0, written={1}, number=2)),
        as_file("front.png", pile.page(0, {-1: "7", 0: "B"})),
        as_file("unknown.png", pile.page(1, {-1: "99", 0: "A"})),
    )
    assert (scores(assignment), answer_of(ann, "q2").crops.count()) == ({"ann": (1, 1)}, 2)
    assert "reads 99" in page.text

    page = page.press("It is theirs", {"student": bo.pk})
    assert (scores(assignment)["bo"], "Missing pages: 2" in page.text) == ((0, 1), True)
    assert "a page that hasn't been read" in tab(assignment, f"marking/{assignment.items.last().pk}/").text

    page = tab(assignment, f"sheets/{ann.attempts.get().pk}/").press("It is someone else's")
    page = page.press("It is theirs", {"student": bo.pk})
    assert scores(assignment) == {"bo": (0, 1)}
    page.press("Use this page")
    assert (scores(assignment), bo.attempts.get().scanned_pages.count()) == ({"bo": (1, 1)}, 2)


@pytest.mark.parametrize("version", ["B", OWN])
def test_each_paper_is_read_by_its_own_letters(version, publish, teacher, student, upload):
    template = {"type": "single", "stem": "[[a]] + 1?", "variables": {"a": {"from": 2, "to": 90}}}
    template["options"] = [{"text": f"[[a + {n}]]", "correct": n == 1} for n in range(4)]
    ordering = {"type": "ordering", "stem": "Smallest first.", "items": ["1", "2", "3"]}
    matching = {"type": "matching", "stem": "Match.", "pairs": [{"left": n, "right": n * 2} for n in "xyz"]}
    assignment = publish(*map(question_from_json, (template, ordering, matching)))
    pile = Pile(assignment, teacher, [student], version)
    keys = [key_in_words(one.question, one.variant) for one in paper_version(assignment, version, student)]
    letters = {place: "".join(filter(str.isupper, key)) for place, key in enumerate(keys)}
    upload(assignment, as_file("sheet.png", pile.page(0, letters)))
    assert (scores(assignment), student.attempts.get().paper) == ({"student": (3, 0)}, version)


def test_a_reprint_keeps_its_version(publish, teacher, student, enrol):
    students = [student, enrol("ann", number="1"), enrol("bo", number="2")]
    assignment = publish()
    versions = {
        one.student: one.paper.version for one in sheets_to_print(assignment, teacher, IN_TURN, students, 0)
    }
    assert list(versions.values()) == ["A", "B", "A"]
    for one in students:
        (sheet,) = sheets_to_print(assignment, teacher, IN_TURN, [one], 0)
        assert sheet.paper.version == versions[sheet.student]


def test_cancelling_keeps_the_pages_that_were_read(
    publish, teacher, student, enrol, upload, monkeypatch, settings
):
    assignment = publish()
    pile = Pile(assignment, teacher, [student, enrol("ann")])

    def cancelled_after_one(*arguments, read=reading.read_file):
        for at, result in enumerate(read(*arguments)):
            if at:
                cancel_reading(Workflow.objects.get())
            yield result

    monkeypatch.setattr(reading, "read_file", cancelled_after_one)
    page = upload(assignment, as_file("pile.pdf", pile.page(0, RIGHT), pile.page(1, RIGHT)))
    assert list(scores(assignment).values()) == [(2, 0)]
    assert "wasn't read to its end" in page.text
    assert not held_files(settings)


def test_several_bubbles_are_settled_and_an_unscanned_page_is_called_empty(
    publish, teacher, student, upload, tab
):
    ordering = question_from_json({"type": "ordering", "stem": "Smallest first.", "items": ["1", "2", "3"]})
    assignment = publish(QUESTIONS[1], ordering, replace(ESSAY, points=Decimal(22)))
    pile = Pile(assignment, teacher, [student])
    paper = pile.sheets[0].paper
    first, second, third = filter(str.isupper, key_in_words(paper.questions[1], paper.variants[1]))
    hand = Hand.on(pile.pdf).answer(paper.pages()[0], {0: "A", 1: first + second + second})
    hand.fill(paper.pages()[0].grids[0].rows[0][1], FAINT)
    upload(assignment, as_file("front.png", Image.fromarray(hand.pixels)))
    assert scores(assignment) == {"student": (0, 3)}

    page = tab(assignment, "sheets/doubts/").press("Save Enter", {"row0": ["A", "B"]}).press("Save Enter")
    assert ("only one place" in page.text, scores(assignment)) == (True, {"student": (1, 2)})
    tab(assignment, "sheets/doubts/").press("Save Enter", {"row2": third})
    tab(assignment, f"sheets/{student.attempts.get().pk}/").press("They wrote nothing there")
    assert scores(assignment) == {"student": (2, 0)}


def test_a_teacher_reaches_only_their_own_class_of_a_shared_assignment(
    exam, school_class, teacher, colleague, school_admin, student, upload, client_of
):
    other = SchoolClass.objects.create(name="4C")
    other.teachers.add(colleague)
    other.students.add(Membership.objects.create(user=User.objects.create(username="cy"), role="student"))
    assignment = publish_exam(exam, [school_class, other], by=school_admin)
    picture = Pile(assignment, teacher, [student]).page(0, RIGHT)
    assert "isn't in a class of yours" in upload(assignment, as_file("1.png", picture), by=colleague).text
    assert not ScannedPage.objects.exists()
    upload(assignment, as_file("1.png", picture))
    address = ScannedPage.objects.get().url
    assert [client_of(one).get(address).status_code for one in (teacher, colleague)] == [200, 404]


def test_files_of_a_broken_off_upload_are_deleted(publish, teacher, client_of, settings, wait):
    address = f"/admin/assignments/{publish().pk}/sheets/files/"
    client_of(teacher).post(address, {"file": SimpleUploadedFile("1.jpg", b"half a pile")})
    forget_old_scans()
    assert len(held_files(settings)) == 1
    wait(days=2)
    forget_old_scans()
    assert not held_files(settings)
