from datetime import timedelta
from decimal import Decimal
from threading import Semaphore
from uuid import uuid4

import lxml.html
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from exams.assignments.clock import close_assignment, reopen_for_student
from exams.assignments.publication import change_settings, delete_assignment, publish_exam
from exams.authoring.bank import exam_from_bank
from exams.authoring.edits import edit_question
from exams.hand_marks.marks import override_mark
from exams.models import Release
from exams.results.paper import paper_version, publish_on_paper
from exams.results.paper_answers import enter_paper_answers
from exams.results.regrades import Decision, Remedy, regrade
from schools.models import SchoolClass
from schools.personal_data import erase_student, export_student
from tests.classroom import blank, single, sit
from tests.tutor.practising import AT_ONCE, book, choose, doubling, items_in, option_id, percents
from textio.errors import BadInput
from tutor.models import PracticeItem, Word
from tutor.practice.book import due_mistakes, mistakes_of
from tutor.practice.heat_map import mastery_by_student
from tutor.practice.sets import start_mistakes_set
from tutor.profile.language_mistakes import commonest_mistakes, record_mistake
from tutor.profile.learner import Learner
from tutor.profile.preferences import profile_of, set_preferences
from tutor.profile.words import add_word, known_words, mark_known, words_to_learn


def rekey(assignment, label, text, teacher):
    item = assignment.items.get(label=label)
    regrade(item, Decision(Remedy.NEW_KEY, (option_id(item.version, text),)), by=teacher)


def test_spellings_of_a_topic_are_one_and_no_answer_is_left_out(draft, school_class, teacher, student):
    questions = doubling(1, "Times  tables"), doubling(2, " timestables"), doubling(3, "ＴＩＭＥＳ tables")
    named = draft(*questions, doubling(4, ""), subject="math")
    sit(publish_exam(named, school_class, by=teacher, **AT_ONCE), student, q1=["2"], q2=["0"], q4=["8"])
    bare = draft(doubling(5, ""), title="Week 3")
    sit(publish_exam(bare, school_class, by=teacher, **AT_ONCE), student, q1=["0"])
    assert {"".join(name.split()).casefold()[-6:]: value for name, value in percents(student).items()} == {
        "week3": 0,
        "tables": 33,
        "maths": 100,
    }


def test_every_change_of_marks_reaches_mastery_and_the_book(publish, teacher, student, wait):
    assignment = publish(doubling(1), doubling(2), **AT_ONCE)
    attempt = sit(assignment, student, q1=["2"], q2=["0"])
    assert (percents(student), book(student)) == ({"Doubling": 50}, ["What is double 2?"])

    rekey(assignment, "q2", "0", teacher)
    assert (percents(student), book(student)) == ({"Doubling": 100}, [])

    override_mark(attempt.answers.get(item__label="q1"), Decimal("0.5"), "", by=teacher)
    assert (percents(student), book(student)) == ({"Doubling": 75}, ["What is double 1?"])

    regrade(assignment.items.get(label="q1"), Decision(Remedy.DROP), by=teacher)
    assert (percents(student), book(student)) == ({"Doubling": 100}, [])

    reopen_for_student(assignment, student, 5)
    assert percents(student) == {}
    close_assignment(assignment)
    wait(minutes=2)  # past the grace for answers on their way
    assert percents(student) == {"Doubling": 100}

    delete_assignment(assignment, with_attempts=True)
    assert percents(student) == {}


def test_paper_answers_count_and_those_awaiting_review_dont(draft, school_class, teacher, student):
    exam = draft(doubling(1), blank("The capital of Australia is ______.", "Canberra", topic="Capitals"))
    assignment = publish_on_paper(exam, school_class, by=teacher)
    key = option_id(paper_version(assignment, "A")[0].item.version, "2")
    enter_paper_answers(assignment, "A", {student: [[key], ["Canbera"]]}, by=teacher)
    assert assignment.attempts.get().answers.filter(status="review").count() == 1
    assert [(str(one.topic), one.percent) for one in mastery_by_student([student], teacher)[student.pk]] == [
        ("Doubling", 100)
    ]


@pytest.mark.parametrize("held", ["release_keys", "release_scores"])
def test_a_student_learns_nothing_of_unreleased_marks(publish, teacher, student, client_of, held):
    assignment = publish(doubling(1), **AT_ONCE | {held: Release.BY_HAND})
    sit(assignment, student, q1=["0"])
    client, pages = client_of(student), ("/practice/next/", "/practice/", "/mistakes/", "/profile/")
    assert not any("Doubling" in client.get(page).text for page in pages)
    assert "nothing to practise" in client.post("/practice/start/", follow=True).text
    change_settings(assignment, by=teacher, **{held: Release.RELEASED})
    assert all("Doubling" in client.get(page).text for page in pages)


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_learned(publish, student, wait):
    sit(publish(doubling(1), **AT_ONCE), student, q1=["0"])
    gaps = []
    while book(student):
        (item,) = items_in(start_mistakes_set(Learner(student)))
        choose(item, "2")
        assert not due_mistakes(Learner(student))
        for mistake in mistakes_of(Learner(student)):
            gaps.append((mistake.due_at - mistake.last.at).days)
            wait(days=gaps[-1], minutes=1)
    assert len(gaps) >= 3
    assert gaps == sorted(set(gaps))
    assert percents(student)["Doubling"] > 80


def test_the_book_marks_by_the_corrected_key_and_a_regrade_reaches_practice(publish, teacher, student, wait):
    assignment = publish(doubling(1), **AT_ONCE)
    sit(assignment, student, q1=["0"])
    choose(items_in(start_mistakes_set(Learner(student)))[0], "2")
    assert percents(student)["Doubling"] > 50

    rekey(assignment, "q1", "3", teacher)
    assert percents(student) == {"Doubling": 0}
    wait(days=2)
    (item,) = items_in(start_mistakes_set(Learner(student)))
    choose(item, "3")
    assert PracticeItem.objects.get(pk=item.pk).status == "right"


def test_a_regrade_takes_the_mistake_out_of_a_review_under_way(publish, teacher, student):
    assignment = publish(doubling(1), **AT_ONCE)
    sit(assignment, student, q1=["0"])
    review = start_mistakes_set(Learner(student))
    rekey(assignment, "q1", "0", teacher)
    assert items_in(review) == []


def test_a_key_mended_without_a_regrade_isnt_drilled(publish, student):
    assignment = publish(single("Largest planet?", "Mars", "Jupiter", "Venus", key="Mars"), **AT_ONCE)
    sit(assignment, student, q1=["Venus"])
    assert book(student) == ["Largest planet?"]
    edit_question(
        assignment.exam.items.get(), single("Largest planet?", "Mars", "Jupiter", "Venus", key="Jupiter")
    )
    assert book(student) == []


def test_preferences_words_and_language_mistakes(in_school, student, client_of):
    assert (profile_of(student).style, profile_of(student).level) == ("constructive", "A2")
    client = client_of(student)
    client.post("/profile/", {"style": "rigorous", "corrections": "at_end", "level": "B1"})
    set_preferences(student, level="B2")
    profile = profile_of(student)
    assert (profile.style, profile.corrections, profile.level) == ("rigorous", "at_end", "B2")
    with pytest.raises(BadInput, match="constructive"):
        set_preferences(student, style="rude")

    add_word(student, "Check  in")
    client.post("/words/", {"text": "check in", "meaning": "<b>办理入住"})
    assert [(word.text, word.meaning) for word in words_to_learn(student)] == [("Check in", "<b>办理入住")]
    assert "&lt;b&gt;办理入住" in client.get("/words/").text
    mark_known(student, "CHECK IN")
    add_word(student, "check in")
    assert (words_to_learn(student).count(), known_words(student).count()) == (0, 1)
    client.post(f"/words/{Word.objects.get().pk}/", {"remove": ""})
    assert not Word.objects.exists()

    turn = uuid4()
    for kind, text, turn_id in [("article", "a egg", turn)] * 3 + [
        ("tense", t, None) for t in ("I go", "I eat")
    ]:
        record_mistake(student, kind, text, turn_id=turn_id)
    assert [(one.label, one.count, one.original) for one in commonest_mistakes(student)] == [
        ("Tense", 2, "I eat"),
        ("Articles", 1, "a egg"),
    ]


def test_practice_is_exported_and_erased_with_the_student(publish, student):
    sit(publish(doubling(1), **AT_ONCE), student, q1=["0"])
    choose(items_in(start_mistakes_set(Learner(student)))[0], "3")
    assert export_student(student)["records"]["practiceitem"][0]["answer"] == ["3"]
    erase_student(student)
    assert not PracticeItem.objects.exists()


def test_the_advice_says_what_to_do_next_and_why(publish, student, client_of):
    sit(publish(doubling(1), doubling(2, "Known"), **AT_ONCE), student, q1=["0"], q2=["4"])
    add_word(student, "luggage")
    page = client_of(student).get("/practice/next/").text
    said = ["1 question that you got wrong", "0 of 1 answers", "Talk in English: ", "1 word is"]
    assert sorted(said, key=page.index) == said
    assert "Known" not in page


@pytest.mark.parametrize(("minutes", "loads"), [(0, False), (10, False), (120, True)])
def test_the_home_page_reads_no_answers_and_asks_no_advice_near_an_exam(
    publish, student, client_of, minutes, loads
):
    sit(publish(doubling(1), **AT_ONCE), student, q1=["0"])
    publish(opens_at=timezone.now() + timedelta(minutes=minutes))
    with CaptureQueriesContext(connection) as queries:
        page = client_of(student).get("/exams/").text
    assert not [one for one in queries if "exams_answer" in one["sql"] or 'FROM "tutor_' in one["sql"]]
    assert 'href="/practice/next/"' in page
    assert ('hx-get="/practice/next/"' in page) == loads


def test_a_busy_server_gives_advice_only_to_those_who_ask(student, client_of, monkeypatch):
    client, unasked = client_of(student), {"HX-Request": "true"}
    assert all("Talk in English" in client.get("/practice/next/", headers=unasked).text for _ in range(3))
    monkeypatch.setattr("tutor.practice.next_steps._unasked_places", Semaphore(0))
    assert client.get("/practice/next/", headers=unasked).status_code == 204
    assert "Talk in English: " in client.get("/practice/next/").text


def test_a_stale_page_of_preferences_changes_only_what_was_changed_on_it(in_school, student, client_of):
    client = client_of(student)
    form = next(
        one for one in lxml.html.fromstring(client.get("/profile/").text).forms if "level" in one.fields
    )
    set_preferences(student, level="B2")
    form.fields["style"] = "rigorous"
    client.post("/profile/", dict(form.form_values()))
    assert (profile_of(student).level, profile_of(student).style) == ("B2", "rigorous")


def test_a_question_whose_key_waits_for_another_class_shows_in_no_topic(
    publish, teacher, student, add_member
):
    sat = publish(doubling(1, "Shared"), doubling(2), **AT_ONCE)
    sit(sat, student, q1=["0"], q2=["0"])
    others = SchoolClass.objects.create(name="4C")
    others.students.add(add_member("other"))
    theirs = exam_from_bank([sat.items.get(label="q1").version], by=teacher)
    publish_exam(theirs, others, by=teacher, closes_at=timezone.now() + timedelta(hours=1))
    assert percents(student) == {"Doubling": 0}
