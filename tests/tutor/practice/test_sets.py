from dataclasses import replace
from datetime import timedelta

import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from agents.models import Generation
from evals.scripted.exam_writer import ExamWriter
from exams.assignments.clock import close_assignment
from exams.assignments.publication import publish_exam
from exams.authoring.bank import exam_from_bank, retire
from exams.authoring.edits import add_from_bank, delete_exam, edit_question
from exams.models import Exam, QuestionVersion, Release
from exams.results.regrades import Decision, Remedy, regrade
from exams.statistics.suspect_keys import MIN_STUDENTS
from schools.models import School, SchoolClass
from telemetry.models import Workflow
from tests.classroom import blank, multiple, single, sit
from tests.tutor.practising import AT_ONCE, book, choose, doubling, items_in, option_id, percents, stems
from tutor.models import PracticeItem, PracticeSet
from tutor.practice.key_audits import audit_keys
from tutor.practice.sets import WRITTEN_SETS_A_DAY, start_topic_set
from tutor.profile.learner import Learner


@pytest.fixture
def weak(draft, school_class, teacher, student):
    """The student got a question on doubling wrong. That question is neither checked nor approved."""
    exam = draft(doubling(1), approved=False, subject="math", grade=3, language="en")
    exam.items.get().version.question.versions.update(verdict="needs_review")
    assignment = publish_exam(exam, school_class, by=teacher, **AT_ONCE)
    sit(assignment, student, q1=["0"])
    return assignment


@pytest.fixture
def other_class(in_school):
    return SchoolClass.objects.create(name="4C")


def practise(student):
    return start_topic_set(Learner(student))


def test_a_set_takes_trusted_questions_on_the_topic_at_the_right_difficulty(weak, bank, student):
    bank(doubling(20, difficulty="hard"), doubling(21, difficulty="medium"), doubling(22, "Halving"))
    bank(*(doubling(n, " doubling", difficulty="easy") for n in range(2, 6)), subject="math", grade=3)
    bank(doubling(30, difficulty="easy"), subject="math", grade=9)
    bank(doubling(31, difficulty="easy"), language="zh")
    retire(bank(doubling(32, difficulty="easy")))
    (unchecked,) = bank(doubling(33, difficulty="easy"), approved=False)
    QuestionVersion.objects.filter(pk=unchecked.pk).update(verdict="needs_review")
    practice_set = practise(student)
    assert sorted(stems(practice_set)) == sorted(f"What is double {n}?" for n in (2, 3, 4, 5, 21))
    assert practise(student) == practice_set
    assert not Generation.objects.exists()


@pytest.mark.parametrize("holder", ["draft", "upcoming", "other class", "other version", "copy", "other key"])
def test_a_question_that_an_exam_needs_is_withdrawn(
    weak, bank, draft, school_class, other_class, teacher, student, client_of, holder
):
    (version,) = bank(doubling(2))
    practice_set = practise(student)
    (item,) = items_in(practice_set)
    if holder == "copy":
        draft(blank("What is double 2?  ______", "4"))
    elif holder == "other key":
        draft(single("what is DOUBLE 2?", "5", "4", "0", key="5"))
    else:
        exam = exam_from_bank([version], by=teacher)
        if holder == "upcoming":
            publish_exam(exam, school_class, by=teacher, opens_at=timezone.now() + timedelta(days=1))
        elif holder == "other class":
            publish_exam(exam, other_class, by=teacher, **AT_ONCE)
        elif holder == "other version":
            edit_question(exam.items.get(), doubling(44))
    page = client_of(student).post(
        item.get_absolute_url(), {"answer-1": option_id(version, "4")}, follow=True
    )
    assert "no longer available" in page.text
    assert "double 2" not in page.text
    assert not PracticeItem.objects.exists()
    Workflow.objects.update(status="failed")
    assert stems(practise(student)) == []


def test_the_book_waits_until_the_other_class_has_finished(weak, other_class, teacher, student):
    assert book(student) == ["What is double 1?"]
    theirs = publish_exam(weak.exam, other_class, by=teacher)
    assert book(student) == []
    close_assignment(theirs)
    assert book(student) == ["What is double 1?"]


def test_a_draft_leaves_a_mistake_in_the_book_until_it_is_published(
    weak, draft, school_class, teacher, student, client_of
):
    draft(doubling(1), title="A copy")
    remedial = exam_from_bank([weak.items.get().version], by=teacher)
    assert book(student) == ["What is double 1?"]
    assert "double 1" in client_of(student).post("/mistakes/review/", follow=True).text
    publish_exam(remedial, school_class, by=teacher)
    assert book(student) == []
    assert "double 1" not in client_of(student).post("/mistakes/review/", follow=True).text


def test_drafts_and_other_classes_exams_are_practised_only_once_offered(
    weak, draft, other_class, teacher, student, client_of
):
    theirs, unpublished, live = draft(doubling(2)), draft(doubling(3)), draft(doubling(4))
    close_assignment(publish_exam(theirs, other_class, by=teacher))
    publish_exam(live, other_class, by=teacher)
    assert stems(practise(student)) == []
    Workflow.objects.update(status="failed")
    for exam in (theirs, unpublished, live):
        client_of(teacher).post(f"/admin/practice/{exam.pk}/")
    assert client_of(teacher).get("/admin/practice/").text.count("Stop offering") == 3
    practice_set = practise(student)
    assert sorted(stems(practice_set)) == ["What is double 2?", "What is double 3?"]
    client_of(teacher).post(f"/admin/practice/{theirs.pk}/", {"withdraw": ""})
    assert stems(practice_set) == ["What is double 3?"]


def test_a_suspect_key_isnt_practised(draft, school_class, enrol, teacher, student):
    miskeyed = single("Largest planet?", "Mars", "Jupiter", "Venus", "Pluto", key="Mars", topic="Doubling")
    exam = draft(miskeyed, *map(doubling, range(2, 8)))
    assignment = publish_exam(exam, school_class, by=teacher, **AT_ONCE)
    sit(assignment, student, q1=["Venus"], **{f"q{n}": [str(2 * n)] for n in range(2, 8)})
    assert book(student) == ["Largest planet?"]
    for number in range(16):
        able = {"q1": ["Jupiter"]} | {f"q{n}": [str(2 * n)] for n in range(2, 8)}
        sit(assignment, enrol(f"s{number}"), **(able if number < 12 else {"q1": ["Mars"]}))
    assert book(student) == []
    assert "Largest planet?" not in stems(practise(student))
    item = assignment.items.get(label="q1")
    regrade(item, Decision(Remedy.NEW_KEY, (option_id(item.version, "Jupiter"),)), by=teacher)
    assert book(student) == ["Largest planet?"]


def test_advice_takes_the_same_queries_however_many_classes_sat_the_exam(
    weak, add_member, teacher, student, client_of, wait
):
    client, others = client_of(student), [add_member(f"s{number}") for number in range(MIN_STUDENTS)]
    client.get("/practice/next/")

    def queries_with_another_class():
        school_class = SchoolClass.objects.create(name="Another")
        school_class.students.add(*others)
        theirs = publish_exam(weak.exam, school_class, by=teacher)
        for other in others:
            sit(theirs, other, q1=["2"])
        close_assignment(theirs)
        wait(minutes=2)
        audit_keys()
        cache.clear()  # as after a restart
        with CaptureQueriesContext(connection) as queries:
            assert "1 question that you got wrong" in client.get("/practice/next/").text
        return len(queries)

    assert queries_with_another_class() == queries_with_another_class()


def test_each_type_is_marked_at_once_and_the_first_answer_stands(weak, bank, enrol, student, client_of):
    about = {"topic": "Doubling", "explanation": "Add it to itself."}
    bank(
        multiple(
            "Which are doubles?", "$6$", "8", "9", keys=["$6$", "8"], passage="Twins come in twos.", **about
        ),
        blank("Double a quarter is ______.", "0.5", **about),
        blank("Two of a kind born together are called ______.", "identical", **about),
    )
    items = {str(item.version)[:3]: item for item in items_in(practise(student))}
    client = client_of(student)
    ticks, typed, near = (items[name].get_absolute_url() for name in ("Whi", "Dou", "Two"))
    assert "Twins come in twos." in client.get(ticks).text
    for address in (ticks, typed):
        assert not any(
            told in client.get(address).text for told in ("Add it to", "is-key", ">0.5", "Right answer")
        )
    assert client_of(enrol("nosy")).get(ticks).status_code == 404

    for refused in ([], ["x" * 1001], ["\0"], ["1", "2"]):
        assert client.post(typed, {"answer-1": refused}).status_code == 400
    assert client.post(ticks, {"answer-1": "nonsense"}).status_code == 400

    page = client.post(typed, {"answer-1": "１/２"}, follow=True).text
    assert "badge right" in page
    assert "Add it to itself." in page
    version = items["Whi"].version
    client.post(ticks, {"answer-1": option_id(version, "8")})
    again = client.post(ticks, {"answer-1": [option_id(version, text) for text in ("$6$", "8")]}, follow=True)
    assert "badge wrong" in again.text
    assert "Your first answer stands" in again.text
    assert "first answer" not in client.post(ticks, {"answer-1": option_id(version, "8")}, follow=True).text
    before = percents(student)
    assert "very close" in client.post(near, {"answer-1": "identicle"}, follow=True).text
    assert percents(student) == before
    assert "Which are doubles?" in book(student)


def test_an_unreleased_explanation_stays_hidden(publish, student, client_of):
    question = replace(doubling(1), explanation="Add it to itself.")
    sit(publish(question, release_keys=Release.ON_SUBMIT), student, q1=["0"])
    client = client_of(student)
    address = client.post("/mistakes/review/", follow=True).request["PATH_INFO"]
    page = client.post(address, {"give_up": ""}, follow=True).text
    assert "Right answer" in page
    assert "Add it to itself." not in page


def test_what_the_bank_lacks_is_written_once_for_the_class(
    transactional_db, weak, bank, enrol, scripted_model, run_waiting, teacher, student, client_of, api_of
):
    scripted_model(ExamWriter())
    bank(doubling(2))
    classmate = enrol("classmate")
    sit(weak, classmate, q1=["0"])
    practice_set, theirs = practise(student), practise(classmate)
    assert practice_set.generation == theirs.generation
    assert (practice_set.generation.request.difficulty, practice_set.generation.request.count) == ("easy", 4)
    choose(items_in(practice_set)[0], "4")
    client = client_of(student)
    assert "being written" in client.get(practice_set.get_absolute_url()).text

    run_waiting()
    doubted = QuestionVersion.objects.filter(origin="generated", verdict="checked").first()
    QuestionVersion.objects.filter(pk=doubted.pk).update(verdict="needs_review")
    assert client.get(practice_set.get_absolute_url(), headers={"HX-Request": "true"})["HX-Refresh"]
    written = items_in(practice_set)[1:]
    assert [item.version.verdict for item in written] == ["checked"] * 3
    for item in written:
        client.post(item.get_absolute_url(), {"give_up": ""})
    assert "No more new questions" in client.get(practice_set.get_absolute_url()).text
    assert list(percents(student)) == ["Doubling"]

    assert Exam.objects.filter(is_practice=True).count() == 1
    assert [exam["title"] for exam in api_of(teacher).get("/api/v1/exams/").json()["results"]] == ["Quiz"]
    assert "Doubling" not in client_of(teacher).get("/admin/exams/").text


def test_the_daily_cap_and_the_budget_are_explained(weak, student, client_of, wait):
    client = client_of(student)
    for _ in range(WRITTEN_SETS_A_DAY):
        assert "being written" in client.post("/practice/start/", follow=True).text
        Workflow.objects.update(status="failed")
    assert "more tomorrow" in client.post("/practice/start/", follow=True).text
    wait(days=1)
    School.objects.update(monthly_token_budget=0)
    assert "allowance" in client.post("/practice/start/", follow=True).text
    assert Generation.objects.count() == WRITTEN_SETS_A_DAY


def test_deleting_the_holder_of_written_questions_ends_the_wait(weak, student, client_of):
    practice_set = practise(student)
    delete_exam(practice_set.generation.exam)
    assert PracticeSet.objects.get().generation is None
    assert "No more new questions" in client_of(student).get(practice_set.get_absolute_url()).text


def test_a_question_added_long_after_publishing_is_kept_back(weak, bank, student):
    (version,) = bank(doubling(2))
    Exam.objects.update(updated_at=timezone.now() - timedelta(days=1))
    practice_set = practise(student)
    assert stems(practice_set) == ["What is double 2?"]
    add_from_bank(weak.exam, [version])
    assert stems(practice_set) == []


def test_a_reworded_copy_of_a_drafts_question_is_kept_back(weak, bank, draft, student):
    about = {"key": "Jupiter", "topic": "Doubling"}
    bank(single("Which planet is the largest in the solar system?", "Mars", "Jupiter", **about))
    bank(single("Which planet has the Great Red Spot?", "Mars", "Jupiter", **about))
    draft(blank("The largest planet of our solar system is ______.", "Jupiter"))
    assert stems(practise(student)) == ["Which planet has the Great Red Spot?"]
