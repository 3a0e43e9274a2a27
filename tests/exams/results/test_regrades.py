from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import pytest

from exams.assignments.publication import publish_exam
from exams.authoring.edits import edit_question, remove_question
from exams.hand_marks.marks import override_mark, override_points
from exams.models import MarkChange
from exams.results.gradebook import gradebook_of
from exams.results.regrades import Decision, Remedy, preview_regrade, regrade
from exams.results.review import decide_typed, review_queue
from schools.models import SchoolClass
from tests.classroom import blank, fresh, single, sit, value_of
from tests.exams.results.pages import Tab
from textio.errors import BadInput

WRONG_KEY = single("Which is a mammal?", "Trout", "Newt", "Whale", key="Newt", explanation="Newts have fur.")


@pytest.fixture
def attempts(publish, enrol):
    """The key B should be C, and three students chose B, C and A."""
    assignment = publish(WRONG_KEY)
    return [sit(assignment, enrol(f"s{n}"), q1=[text]) for n, text in enumerate(["Newt", "Whale", "Trout"])]


@pytest.fixture
def item(attempts):
    return attempts[0].assignment.items.get()


def scores(attempts):
    return [fresh(attempt).score for attempt in attempts]


def whale(attempts):
    return tuple(value_of(attempts[0], "q1", ["Whale"]))


def edit_stem(item):
    in_exam = item.assignment.exam.items.get()
    edit_question(in_exam, replace(in_exam.as_question(), stem="Which is a fish?"))


def test_each_remedy_is_previewed_applied_and_logged_once(attempts, item, teacher):
    edit_stem(item)
    expected = {
        Remedy.NEW_KEY: [0, 1, 0],
        Remedy.BOTH: [1, 1, 0],
        Remedy.EVERYONE: [1, 1, 1],
        Remedy.DROP: [0, 0, 0],
        Remedy.RESTORE: [1, 0, 0],
    }
    for remedy, after in expected.items():
        decision, before = Decision(remedy, whale(attempts)), scores(attempts)
        previewed = {change.attempt: change.new_score for change in preview_regrade(item, decision).changes}
        assert previewed == {
            one: new for one, old, new in zip(attempts, before, after, strict=True) if old != new
        }
        assert scores(attempts) == before

        logged = regrade(item, decision, by=teacher)
        assert scores(attempts) == after
        old_marks = {change.answer.attempt: change.old_mark for change in logged.changes.all()}
        assert all(old_marks[attempt] == before[attempts.index(attempt)] for attempt in previewed)
        assert regrade(item, decision, by=teacher) is None
        assert gradebook_of(item.assignment).total == (remedy != Remedy.DROP)
    assert fresh(item).as_question().stem == WRONG_KEY.stem


@pytest.mark.parametrize("ids", [(), ("unknown",)])
def test_a_new_key_must_name_an_option(item, teacher, ids):
    with pytest.raises(BadInput, match="Choose the key"):
        regrade(item, Decision(Remedy.NEW_KEY, ids), by=teacher)


@pytest.mark.parametrize(("edited", "key"), [(False, "Whale"), (True, "Newt")])
def test_the_exam_gets_the_new_key_unless_it_was_reworded(attempts, item, teacher, client_of, edited, key):
    if edited:
        edit_stem(item)
    page = f"/admin/assignments/{item.assignment_id}/questions/{item.pk}/regrade/"
    decision = {"remedy": "new_key", "key": whale(attempts), "mend_exam": "on"}
    assert "2 scores change" in client_of(teacher).get(page, decision).text
    assert scores(attempts) == [1, 0, 0]

    response = client_of(teacher).post(page, decision, follow=True)
    assert scores(attempts) == [0, 1, 0]
    assert ("check its key there yourself" in response.text) == edited
    assert item.assignment.exam.items.get().as_question().body.keys[0].text == key


def test_students_are_not_shown_the_case_for_a_wrong_key(attempts, item, teacher, client_of):
    item.assignment.release_keys = item.assignment.release_explanations = "released"
    item.assignment.save()
    student = client_of(attempts[0].student)
    assert "Newts have fur" in student.get(attempts[0].get_absolute_url()).text
    regrade(item, Decision(Remedy.NEW_KEY, whale(attempts)), by=teacher)
    assert "Newts have fur" not in student.get(attempts[0].get_absolute_url()).text


def test_a_mark_set_by_hand_outlasts_a_regrade(attempts, item, teacher):
    answer = attempts[2].answers.get()
    override_mark(answer, Decimal("0.5"), "Good reasoning.", by=teacher)
    regrade(item, Decision(Remedy.EVERYONE), by=teacher)
    assert (scores(attempts), fresh(answer).comment) == ([1, 1, Fraction(1, 2)], "Good reasoning.")
    assert MarkChange.objects.filter(answer=answer).count() == 1

    override_mark(answer, None, "", by=teacher)
    assert scores(attempts) == [1, 1, 1]
    with pytest.raises(BadInput, match="from 0 to 1"):
        override_mark(answer, Decimal(2), "", by=teacher)


@pytest.mark.parametrize("remedy", [Remedy.RESTORE, Remedy.DROP])
def test_a_comment_leaves_the_mark_set_by_hand_as_it_is(attempts, item, teacher, remedy):
    answer = attempts[2].answers.get()
    override_mark(answer, Decimal("0.125"), "", by=teacher)
    regrade(item, Decision(remedy), by=teacher)
    override_mark(answer, override_points(fresh(answer), fresh(item)), "Close.", by=teacher)
    assert (fresh(answer).override, fresh(answer).comment) == (Fraction(1, 8), "Close.")


def test_the_queue_groups_what_was_typed_and_one_decision_serves_the_class(publish, enrol, teacher):
    assignment = publish(blank("Leaves make sugar by ______.", "photosynthesis"))
    typed = ["photosynthesys", " Photosynthesys.", "fotosynthesis", "breathing"]
    attempts = [sit(assignment, enrol(f"s{n}"), q1=[text]) for n, text in enumerate(typed)]
    rare, common = review_queue(assignment)
    assert (len(rare.students), len(common.students), scores(attempts)) == (1, 2, [0, 0, 0, 0])

    decide_typed(common.item, 0, common.typed, accept=True, by=teacher)
    decide_typed(rare.item, 0, rare.typed, accept=False, by=teacher)
    assert (review_queue(assignment), scores(attempts)) == ([], [1, 1, 0, 0])
    assert sit(assignment, enrol("late"), q1=["PHOTOSYNTHESYS"]).score == 1

    regrade(common.item, Decision(Remedy.NEW_KEY, (("breathing",),)), by=teacher)
    assert scores(attempts) == [0, 0, 0, 1]


@pytest.mark.parametrize(
    ("first", "then"),
    [
        (Remedy.BOTH, Decision(Remedy.RESTORE)),
        (Remedy.NEW_KEY, Decision(Remedy.BOTH, (("Canberra City",),))),
    ],
)
def test_a_near_miss_loses_its_mark_with_the_key_that_it_was_near(publish, student, teacher, first, then):
    assignment = publish(blank("The capital of Australia is ______.", "Canberra"))
    attempt, item = sit(assignment, student, q1=["Melborne"]), assignment.items.get()
    regrade(item, Decision(first, (("Melbourne",),)), by=teacher)
    decide_typed(item, 0, "Melborne", accept=True, by=teacher)
    assert fresh(attempt).score == 1
    assert [change.new_score for change in preview_regrade(item, then).changes] == [0]
    regrade(item, then, by=teacher)
    assert fresh(attempt).score == 0


@pytest.fixture
def preview(item, tab):
    def with_choice(remedy, *texts):
        ids = [option.id for option in item.as_question().body.options if option.text in texts]
        return tab(item.assignment, f"questions/{item.pk}/regrade/").press(
            "Preview", {"remedy": remedy, "key": ids}
        )

    return with_choice


def test_apply_after_choosing_another_remedy_previews_that_one(attempts, item, preview):
    refused = preview("everyone").press("Apply the regrade", {"remedy": "drop"})
    assert "Nothing was applied" in refused.text
    assert ("The question is dropped." in refused.text, scores(attempts)) == (True, [1, 0, 0])
    refused.press("Apply the regrade")
    assert (fresh(item).dropped, scores(attempts)) == (True, [0, 0, 0])


def test_a_preview_is_not_applied_over_a_regrade_made_since(attempts, preview):
    stale = preview("everyone")
    preview("new_key", "Whale").press("Apply the regrade")
    assert "Nothing was applied" in stale.press("Apply the regrade").text
    assert scores(attempts) == [0, 1, 0]


def test_each_later_regrade_corrects_the_exam_again(item, preview):
    for remedy, key in (("new_key", "Trout"), ("new_key", "Whale"), ("restore", "Newt")):
        assert "has been edited" not in preview(remedy, key).press("Apply the regrade").text
        question = item.assignment.exam.items.get().as_question()
        assert [option.text for option in question.body.keys] == [key]
        assert question.explanation == ("Newts have fur." if key == "Newt" else "")


def test_a_question_that_has_left_the_exam_is_corrected_in_the_bank(item, preview):
    remove_question(item.assignment.exam.items.get())
    preview("new_key", "Whale").press("Apply the regrade")
    assert item.version.question.versions.get(is_latest=True).as_question().body.keys[0].text == "Whale"


@pytest.fixture
def in_another_class(item, school_class, add_member):
    def sat(name, taught_by):
        other = SchoolClass.objects.get(pk=school_class.pk)
        other.pk, other.name, other._state.adding = None, name, True
        other.save()
        other.teachers.add(taught_by)
        other.students.add(student := add_member(f"in-{name}"))
        return sit(publish_exam(item.assignment.exam, other, by=taught_by), student, q1=["Whale"])

    return sat


def test_a_regrade_is_offered_for_ones_own_other_classes(preview, in_another_class, teacher):
    ticked, unticked = in_another_class("5X", teacher), in_another_class("5Y", teacher)
    page = preview("new_key", "Whale")
    (box,) = page.page.xpath("//label[contains(., 'Regrade 5X too')]/input/@value")
    done = page.press("Apply the regrade", {"also": box})
    assert ("not regraded in: 5Y" in done.text, scores([ticked, unticked])) == (True, [1, 0])
    assert "Regrade 5X too" in preview("new_key", "Trout").text


def test_a_colleagues_class_is_left_to_them_and_they_are_told(
    item, preview, in_another_class, colleague, tab
):
    theirs = in_another_class("5X", colleague)
    page = preview("new_key", "Whale")
    assert "Only its own teachers can regrade 5X" in page.text
    decision = Decision(Remedy.NEW_KEY, tuple(value_of(theirs, "q1", ["Whale"])))
    page.press("Apply the regrade", {"also": preview_regrade(theirs.assignment.items.get(), decision).shown})
    assert fresh(theirs).score == 0

    gradebook = tab(theirs.assignment, "gradebook/", colleague)
    assert f"Question 1 was regraded for {item.assignment.class_names}" in gradebook.text
    (link,) = gradebook.page.xpath("//a[.='Preview the regrade']/@href")
    Tab(gradebook.client, link).press("Apply the regrade")
    assert fresh(theirs).score == 1
    assert "was regraded for" not in tab(theirs.assignment, "gradebook/", colleague).text
