from dataclasses import replace
from decimal import Decimal

import pytest

from exams.authoring import edits
from exams.authoring.readiness import publishing_obstacles, require_publishable
from exams.authoring.versions import approve, await_check, record_check
from exams.models import ExamItem, Origin, QuestionImage, QuestionVersion
from exams.models.bank import AWAITING_APPROVAL, DOUBTED, CheckStage
from exams.question_types.choice import Choice
from exams.questions import Check, Image, Option, Verdict
from telemetry.models import Workflow
from tests.drafts import DOUBT, KEYLESS, PERIMETER, PLANET, RIVER, WRONG_SUM, choice, exam_of, generated, png
from textio.errors import BadInput

pytestmark = pytest.mark.usefixtures("in_school")
PASSED = Check(Verdict.CHECKED)


def stems(exam):
    return [question.stem for question in edits.exam_content(exam).questions]


def test_an_exam_reads_back_as_it_was_given():
    picture = Image.of(png(), "image/png", "A red box")
    given = (replace(PLANET, id="p 1", points=Decimal("2.5"), images=(picture,)), replace(PERIMETER, id="q9"))
    exam = exam_of(*given, language="en", subject="science", grade=4)

    content = edits.exam_content(exam, with_images=True)

    assert tuple(question.with_check(None) for question in content.questions) == given
    assert content.questions[0].images[0].data == png()
    assert (content.title, content.language, content.subject, content.grade) == ("Quiz", "en", "science", 4)
    assert not Workflow.objects.exists()


def test_a_picture_is_stored_once():
    picture = Image.of(png(), "image/png", "A red box")
    exam_of(replace(PLANET, images=(picture,)), replace(RIVER, images=(picture,)))
    exam_of(replace(PERIMETER, images=(picture,)))
    assert QuestionImage.objects.count() == 1


def test_a_check_that_comes_with_a_question_is_ignored():
    [item] = edits.items_of(exam_of(WRONG_SUM.with_check(PASSED)))
    assert item.version.verdict == Verdict.REJECTED


def test_reading_an_exam_takes_one_query(django_assert_num_queries):
    exam = exam_of(PLANET, RIVER, PERIMETER)
    with django_assert_num_queries(1):
        edits.exam_content(exam)


def test_an_edit_makes_a_new_unapproved_version_and_asks_for_its_check(teacher):
    item = generated(exam_of(), PLANET, DOUBT, quote="Mercury is nearest.", cache_key="k")
    first = item.version
    approve(first, teacher)

    edits.edit_question(item, choice(PLANET.stem, "Mercury", "Earth", "Venus"), by=teacher)

    first.refresh_from_db()
    second = ExamItem.objects.get().version
    before, after = (
        {o.text: o.id for o in version.as_question().body.options} for version in (first, second)
    )
    assert list(before) == ["Mercury", "Venus", "Mars"]
    assert (after["Mercury"], after["Venus"]) == (before["Mercury"], before["Venus"])
    assert after["Earth"] not in before.values()
    assert (second.number, second.approved_at, second.check_stage) == (2, None, CheckStage.PENDING)
    assert (second.origin, second.quote, second.cache_key) == (Origin.GENERATED, "Mercury is nearest.", "")
    assert (first.is_latest, second.is_latest) == (False, True)
    assert Workflow.objects.get().input["versions"].keys() == {str(second.pk)}


def test_saving_without_a_change_keeps_the_approval(teacher):
    item = generated(exam_of(), PLANET, DOUBT)
    approve(item.version, teacher)
    edits.edit_question(item, PLANET)
    assert QuestionVersion.objects.get().approved_by == teacher


def test_option_ids_say_nothing_of_the_option():
    questions = edits.exam_content(exam_of(PLANET, PLANET)).questions
    assert len({option.id for question in questions for option in question.body.options}) == 6


def test_the_later_of_two_editors_is_stopped():
    exam = exam_of(PLANET)
    [mine], [theirs] = edits.items_of(exam), edits.items_of(exam)
    edits.edit_question(theirs, RIVER)
    with pytest.raises(edits.ChangedMeanwhile):
        edits.edit_question(mine, PERIMETER)
    assert stems(exam) == [RIVER.stem]


def test_editing_a_copy_leaves_the_original():
    exam = exam_of(replace(PLANET, points=Decimal(3)))
    [item] = edits.items_of(edits.duplicate_exam(exam))
    edits.edit_question(item, RIVER)
    assert (stems(exam), stems(item.exam), item.points) == ([PLANET.stem], [RIVER.stem], 3)


@pytest.mark.parametrize(
    ("moved", "number", "order"), [(0, 2, "bac"), (2, 1, "cab"), (0, 99, "bca"), (1, 2, "abc"), (1, 0, "bac")]
)
def test_moving(moved, number, order):
    exam = exam_of(*(choice(stem, "yes", "no") for stem in "abc"))
    edits.move_question(edits.items_of(exam)[moved], number)
    assert "".join(stems(exam)) == order


def test_questions_that_arrive_out_of_order_take_their_places_and_distinct_ids():
    exam = exam_of(replace(PLANET, id="q2"))
    edits.add_question(exam, PERIMETER, check=PASSED, position=2)
    edits.add_question(exam, RIVER, check=PASSED, position=1)
    assert stems(exam) == [PLANET.stem, RIVER.stem, PERIMETER.stem]
    assert len({item.label for item in edits.items_of(exam)}) == 3


@pytest.mark.parametrize("points", ["-1", "1001", "NaN", "Infinity"])
def test_impossible_points_are_refused(points):
    [item] = edits.items_of(exam_of(PLANET))
    with pytest.raises(BadInput, match="0 to 1000"):
        edits.set_points(item, Decimal(points))


def test_deleting_an_exam_stops_its_work_and_keeps_its_questions():
    exam = exam_of()
    edits.add_question(exam, PLANET)
    edits.delete_exam(exam)
    assert Workflow.objects.get().status == "cancelled"
    assert QuestionVersion.objects.count() == 1


@pytest.mark.parametrize("origin", Origin)
@pytest.mark.parametrize("verdict", Verdict)
@pytest.mark.parametrize("stage", CheckStage)
def test_what_needs_approval(origin, verdict, stage, teacher):
    exam = exam_of(PLANET)
    QuestionVersion.objects.update(origin=origin, verdict=verdict, check_stage=stage)
    version = QuestionVersion.objects.get()
    passed = verdict == Verdict.CHECKED and stage != CheckStage.PENDING
    expected = verdict == Verdict.REJECTED or (origin == Origin.GENERATED and not passed)

    assert bool(publishing_obstacles(exam)) == expected
    assert QuestionVersion.objects.filter(AWAITING_APPROVAL).exists() == expected
    assert QuestionVersion.objects.filter(DOUBTED).exists() == version.is_doubted

    approve(version, teacher, "I worked it out.")
    assert len(require_publishable(exam)) == 1


@pytest.mark.parametrize(
    "question",
    [
        KEYLESS,
        choice("Which is a mammal?", "Whale", "Whale", "Shark"),
        replace(PLANET, body=Choice((Option("Mercury", True), Option("Venus", True)))),
    ],
)
def test_a_malformed_question_is_kept_but_never_published(question, teacher):
    exam = exam_of(RIVER, question)
    version = edits.items_of(exam)[1].version
    record_check(version, PASSED)
    with pytest.raises(BadInput, match="mended"):
        approve(version, teacher)
    with pytest.raises(BadInput, match="Question 2: "):
        require_publishable(exam)


def test_an_empty_exam_cannot_be_published():
    with pytest.raises(BadInput, match="no questions"):
        require_publishable(exam_of())


def test_an_approval_does_not_overrule_a_later_rejection(teacher):
    item = generated(exam_of(), PLANET, DOUBT)
    await_check([item.version])
    approve(item.version, teacher)

    record_check(item.version, Check(Verdict.REJECTED, ("The quote isn't in the source.",)))
    assert publishing_obstacles(item.exam)

    approve(item.version, teacher)
    record_check(item.version, Check(Verdict.REJECTED, ("The quote isn't in the source.",)))
    assert not publishing_obstacles(item.exam)
