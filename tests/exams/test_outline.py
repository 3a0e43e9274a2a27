from collections import Counter
from decimal import Decimal

import pytest

from exams.formats.exam_json import exam_from_json, exam_to_json
from exams.outline import arrange, numbers, points_range, runs
from textio.errors import BadInput


def paper(*questions, **heading):
    listed = [{"type": "written", "stem": "Why?"} | each for each in questions]
    return exam_from_json({"format": "examgen/1", "questions": listed} | heading)


def numbered(exam):
    return [str(number) for number in numbers(exam.questions, exam.sections)]


POOL = [{"id": "a"}, {"id": "b", "title": "Choose", "draw": 2}, {"id": "c"}]
POOLED = paper(
    {"section": "a"},
    {"section": "b", "points": 2},
    {"section": "b", "part": "(1)"},
    {"section": "b", "part": "(2)"},
    {"section": "b", "points": 5},
    {"section": "c"},
    sections=POOL,
)


def test_neighbours_with_a_part_and_one_passage_share_a_number():
    exam = paper(
        {},
        {"passage": "A field.", "part": "(1)"},
        {"passage": "A field. ", "part": "(2)"},
        {"passage": "A pond.", "part": "(3)"},
        {"passage": "A pond."},
        *[{"part": "a"}, {"part": "b"}] * 2,
    )
    assert numbered(exam) == ["1", "2 (1)", "2 (2)", "3 (3)", "4", "5 a", "5 b", "6 a", "6 b"]


def test_questions_after_a_pool_have_the_numbers_that_students_see():
    assert numbered(POOLED) == ["1", "2–3a", "2–3b (1)", "2–3b (2)", "2–3c", "4"]
    assert points_range(POOLED.questions, *runs(POOLED.questions, POOLED.sections)) == (6, 9)


def test_a_pool_draws_whole_questions_evenly_and_shuffling_stays_in_a_section():
    seen = Counter(
        tuple(arrange(POOLED.questions, POOLED.sections, str(seed), shuffle=True)) for seed in range(600)
    )
    middles = [(1, 2, 3), (2, 3, 1), (1, 4), (4, 1), (2, 3, 4), (4, 2, 3)]
    assert set(seen) == {(0, *middle, 5) for middle in middles}
    assert min(seen.values()) > 70


def test_the_shape_survives_json():
    exam = paper({"section": "a", "part": "(1)"}, sections=[{"id": "a", "draw": 1}], target_points=120)
    assert exam_from_json(exam_to_json(exam)) == exam
    assert exam.target_points == 120


def test_a_rubric_gives_the_points_that_were_left_out():
    rubric = [{"text": "Names it", "points": 2}, {"text": "Uses it", "points": 0.5}]
    assert paper({"rubric": rubric}).questions[0].points == Decimal("2.5")


@pytest.mark.parametrize(
    ("questions", "sections", "cause"),
    [
        ([{"section": "z"}], [], "no section “z”"),
        ([{"section": "b"}], POOL, "“Choose” draws 2 questions, but has only 1"),
        ([{"section": "a"}, {}, {"section": "a"}], POOL[:1], "Question 3 is apart"),
        ([{}], POOL[:1] * 2, "same id"),
        ([{}], [{"id": "a", "draw": 1.5}], "whole number"),
        ([{"points": 3, "rubric": [{"text": "x", "points": 2}]}], [], "adds up to 2 points, but .* worth 3"),
    ],
)
def test_a_paper_that_cannot_be_is_refused(questions, sections, cause):
    with pytest.raises(BadInput, match=cause):
        paper(*questions, sections=sections)
