import pytest
from django.db import connection
from django.db.models.signals import post_init
from django.test.utils import CaptureQueriesContext

from exams.assignments.clock import reopen_for_student
from exams.assignments.hand_in import submit_attempt
from exams.assignments.publication import publish_exam
from exams.authoring.edits import create_exam
from exams.models import Answer
from exams.models.photo import AnswerPhoto
from exams.questions import ExamContent
from schools.models import SchoolClass
from tests.classroom import answer, blank, fresh, sit
from tests.exams.hand_marks.essays import PUDDLE, hand_in, totals
from tests.exams.results.pages import Tab


@pytest.fixture
def marking(tab, teacher):
    return lambda assignment, more="", who=teacher: tab(
        assignment, f"marking/{assignment.items.first().pk}/{more}", who
    )


def cards(page):
    return page.page.xpath("//article")


def card(page, text):
    return next(one for one in cards(page) if text in " ".join(one.text_content().split()))


def save(page, text, **mark):
    """As the page's script sends it."""
    (root,), shown = page.page.xpath("//*[@id='marking']"), card(page, text)
    sent = {"answer": shown.get("data-id"), "seen": shown.get("data-seen"), "rubric": root.get("data-rubric")}
    return page.client.post(root.get("data-save"), sent | mark)


def test_identical_answers_are_marked_together_until_one_is_taken_out(publish, marking, tab):
    assignment = publish(PUDDLE)
    texts = ["It dries up", " It  dries\nup ", "It\u3000dries up", "1 1/2", "11/2", "", "  ", "It dries up"]
    attempts = hand_in(assignment, texts)
    attempts[-1].answers.update(off_screen=True)
    photo = AnswerPhoto.objects.create(answer=attempts[-1].answers.get(), digest="0", data=b"")
    page = marking(assignment)
    assert card(page, "Pupil 7").xpath(".//img/@src") == [photo.url]
    assert (len(cards(page)), "Marked 2 / 8" in page.text) == (5, True)
    assert save(page, "3 identical", lines=[0], comment="And the sun?").json()["done"] == 5
    assert save(page, "2 identical", points="0").status_code == 200
    assert totals(attempts) == [2, 2, 2, None, None, 0, 0, None]
    assert attempts[5].answers.get().status == "empty"
    assert len(cards(marking(assignment))) == 3
    assert marking(assignment).page.xpath("//*[@data-comments]/button/text()") == ["And the sun?"]

    group = f"answers/{attempts[1].answers.get().pk}/"
    members = marking(assignment, group)
    assert members.text == "Pupil 0 Mark separately Pupil 1 Mark separately Pupil 2 Mark separately"
    alone = Tab(page.client, page.client.post(members.url).url)
    save(alone, "Pupil 1", lines=[0, 1])
    assert totals(attempts[:3]) == [2, 3, 2]
    assert tab(assignment, "log/").text.count("A mark was set by hand.") == 1  # first marks aren't regrades

    hidden = marking(assignment, "?hide=on&everyone=on")
    assert "pupil" not in (hidden.reply.text + marking(assignment, f"{group}?hide=on").reply.text).lower()
    assert "Accept for everyone" not in tab(assignment, "review/").text
    assert "Incomplete" in tab(assignment, f"attempts/{attempts[3].pk}/").text


def test_no_mark_is_replaced_or_kept_unseen(publish, marking, student, school_class, add_member, tab):
    colleague = add_member("colleague", role="teacher")
    school_class.teachers.add(colleague)
    assignment = publish(PUDDLE)
    attempt = sit(assignment, student, q1=["The sun"])
    tab(assignment, "marking/", colleague).press("I'll mark this one")
    mine, theirs = marking(assignment), marking(assignment, who=colleague)
    assert f"Taken by {colleague}" in mine.text
    for bad in (
        {"points": "3.5"},
        {"points": "-1"},
        {"points": "NaN"},
        {"lines": [2]},
        {"comment": "x" * 2001},
    ):
        assert save(mine, "The sun", **bad).status_code == 400
    for _sent_again in range(2):
        assert save(theirs, "The sun", lines=[1]).status_code == 200
    clash = save(mine, "The sun", points="3")
    assert (clash.status_code, f"{colleague} gave it 1." in clash.json()["card"]) == (409, True)
    assert totals([attempt]) == [1]

    stale = marking(assignment, "?everyone=on")
    reopen_for_student(assignment, student, 5)
    answer(attempt, "q1", "The moon", revision=2)
    submit_attempt(attempt)
    assert (totals([attempt]), attempt.answers.get().rubric_lines) == ([None], [])
    assert "The moon" in save(stale, "The sun", lines=[1]).json()["card"]


def test_marks_follow_the_rubric_and_outlast_a_regrade(publish, marking, tab):
    assignment = publish(PUDDLE)
    attempts = hand_in(assignment, ["First", "Second", "Both", "Typed"])
    page = marking(assignment)
    for text, lines in (("First", [0]), ("Second", [1]), ("Both", [0, 1])):
        save(page, text, lines=lines)
    save(page, "Typed", points="1,5")
    stale = marking(assignment, "rubric/")
    refused = marking(assignment, "rubric/").press("Save", {"points0": "5"})
    assert ("adds up to 6 points" in refused.text, refused.value("points0")) == (True, "5")
    refused.press("Save", {"points": "6"})
    assert totals(attempts) == [5, 1, 6, 3]
    assert "from 2 + 1 to 5 + 1" in tab(assignment, "log/").text
    assert "Reload" in save(page, "First", lines=[1]).json()["error"]
    assert "changed after you opened" in stale.press("Save", {"text0": "Other"}).text

    for remedy, scores in (("everyone", [6] * 4), ("drop", [0] * 4), ("restore", [5, 1, 6, 3])):
        regrade = f"questions/{assignment.items.get().pk}/regrade/?remedy={remedy}"
        tab(assignment, regrade).press("Apply the regrade")
        assert totals(attempts) == scores
    marking(assignment, "rubric/").press(
        "Save", {"text0": "", "points0": "", "text2": "Heat", "points2": "5"}
    )
    assert totals(attempts) == [None, 1, 1, 3]
    assert fresh(attempts[2]).answers.get().rubric_lines == [0]


def test_a_teacher_marks_only_their_own_students(
    in_school, school_class, teacher, add_member, marking, api_of, tab
):
    other_class = SchoolClass.objects.create(name="Z")
    other_class.teachers.add(teacher, colleague := add_member("colleague", role="teacher"))
    other_class.students.add(theirs := add_member("theirs"))
    exam = create_exam(ExamContent((PUDDLE, blank("1 + 1 = ___", "2")), "Quiz"), by=teacher)
    assignment = publish_exam(exam, [school_class, other_class], by=teacher)
    attempts = [*hand_in(assignment, ["Sun"]), sit(assignment, theirs, q1=["Sun"])]
    assert "identical" not in marking(assignment, f"?school_class={other_class.pk}").text
    save(marking(assignment, who=colleague), "Sun", points="1")
    assert totals(attempts) == [None, 1]
    save(marking(assignment), "Pupil 0", lines=[0])
    refused = marking(assignment, "rubric/", colleague).press("Save", {"points0": "1", "points1": "2"})
    assert ("you don't teach" in refused.text, totals(attempts)) == (True, [2, 1])
    assert "up to date" in marking(assignment, "rubric/", colleague).press("Save", {"text0": "Vapour"}).text
    assert tab(assignment, f"attempts/{attempts[0].pk}/", colleague).reply.status_code == 404
    drop = f"questions/{assignment.items.first().pk}/regrade/?remedy=drop"
    assert "you don't teach" in tab(assignment, drop, colleague).press("Apply the regrade").text

    def put(who, path, **body):
        return api_of(who).put(f"/api/v1/assignments/{assignment.pk}/marks/{path}/", body, format="json")

    assert put(colleague, "pupil0/q1", points=1).status_code == 404
    assert put(teacher, "pupil0/q9", points=1).status_code == 404
    assert [put(teacher, "pupil0/q1", points=bad).status_code for bad in (4, -1, "x")] == [400] * 3
    assert put(teacher, "pupil0/q1", points=2.5, comment="Good").json() == {
        "points": 2.5, "status": "partial", "comment": "Good", "attempt": 1, "score": 2.5, "unmarked": 0,
    }  # fmt: skip
    assert "Pupil 0" in (put(teacher, "pupil0/q1", points=2) and tab(assignment, "log/").text)
    assert "Pupil 0" not in tab(assignment, "log/", colleague).text
    assert put(teacher, "pupil0/q1", points=None).json()["unmarked"] == 1


def test_the_page_costs_the_same_for_any_number_of_students(publish, marking):
    def cost(assignment):
        rows = []

        def count(sender, **_signal):
            rows.append(sender)

        client, url = (page := marking(assignment)).client, page.url
        post_init.connect(count)
        with CaptureQueriesContext(connection) as queries:
            client.get(url)
        post_init.disconnect(count)
        return len(queries), len(rows), rows.count(Answer), len(cards(page))

    small, large = publish(PUDDLE), publish(PUDDLE)
    hand_in(small, [f"Text {n}" for n in range(30)])
    hand_in(large, [f"Text {n // 3}" for n in range(600)], "Other")
    assert cost(small) == (found := cost(large))
    assert found[2] == found[3] < 30
