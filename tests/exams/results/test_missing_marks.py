"""Item analysis where students drew different questions, or written answers wait for a teacher."""

from fractions import Fraction

import pytest

from exams.marking import Mark, Status
from exams.question_types.written import Scheme
from exams.questions import Question
from exams.statistics import Script, analyse, results_json
from tests.classroom import blank

MARKS = {
    "1": Mark(Fraction(1), Status.RIGHT),
    "0": Mark(Fraction(0), Status.WRONG),
    "?": Mark(Fraction(0), Status.REVIEW),
    "-": None,
}
BLANK, WRITTEN = blank("One is ______.", "1"), Question("written", "Why?", Scheme())


def scripts(*rows):
    return [Script(str(n), [("x",)] * len(row), [MARKS[one] for one in row]) for n, row in enumerate(rows)]


def test_a_missing_mark_is_neither_wrong_nor_empty():
    results = results_json([BLANK] * 4 + [WRITTEN], scripts("111-1", "10-1?", "000-0", "11-0?"))
    items = [(one["p"], one["n"], one["unmarked"], one["empty"]) for one in results["items"]]
    assert items == [(0.75, 4, 0, 0), (0.5, 4, 0, 0), (0.5, 2, 0, 0), (0.5, 2, 0, 0), (0.5, 2, 2, 0)]
    assert results["incomplete"] == ["1", "3"]
    assert results["students"][1] == {
        "id": "1",
        "score": 2,
        "out_of": 4,
        "marks": [1, 0, None, 1, 0],
        "status": ["right", "wrong", "not_drawn", "right", "review"],
    }
    # Variances: 3/16 and 4/16 for the two questions that all had, and 11/16 for their sum.
    assert (results["alpha"], results["alpha_items"]) == (pytest.approx(8 / 11, abs=1e-6), 2)


def test_a_paper_with_no_mark_entered_is_left_out_and_a_near_miss_is_not():
    on_paper = Script("paper", [()], [MARKS["?"]])
    (item,) = analyse([BLANK], [*scripts("1", "?"), on_paper]).items
    assert (item.p, item.students, item.unmarked) == (0.5, 2, 1)


def test_an_easier_draw_is_not_taken_for_ability():
    analysis = analyse([BLANK] * 3, scripts("11-", "11-", "0-0", "0-0"))
    assert (analysis.items[0].point_biserial_corrected, analysis.alpha) == (None, None)
    analysis = analyse([BLANK] * 3, scripts("11-", "00-", "1-1", "0-0"))
    assert [one.point_biserial_corrected for one in analysis.items] == pytest.approx([1, 1, 1])
