"""Blanks on a student's pages."""

from collections.abc import Sequence
from typing import Any

from exams.display import AnswerFields
from exams.marking import Status, normal_form, read_number
from exams.question_types import Response, Variant
from exams.questions import Blank, Question


class Fields(AnswerFields):
    @staticmethod
    def right_answers(keys: Sequence[Question], variant: Variant) -> Sequence[Response]:
        """For each blank, the texts that it accepts."""
        return [
            tuple(dict.fromkeys(_written(blank, text) for blank in blanks for text in blank.answers))
            for blanks in zip(*(key.body.blanks for key in keys), strict=False)
        ]

    @staticmethod
    def practice_key(question: Question, variant: Variant) -> list[dict[str, Any]]:
        return [_blank_key(blank) for blank in question.body.blanks]

    @property
    def marked(self) -> list[tuple[str, Status, Response]]:
        return list(zip(self.question.parts, self.statuses, self.accepted, strict=False))


def _blank_key(blank: Blank) -> dict[str, Any]:
    """The marker's own reading of the key, so that the page only has to read what is typed."""
    numbers = [] if blank.exact else [read_number(answer) for answer in blank.answers]
    tolerance = (blank.tolerance or 0).as_integer_ratio()
    return {
        "texts": [normal_form(answer, case_sensitive=blank.case_sensitive) for answer in blank.answers],
        "numbers": [
            [str(number.numerator), str(number.denominator)] for number in numbers if number is not None
        ],
        # Of a percentage, the tolerance is in percentage points.
        "tolerance": [str(tolerance[0]), str(tolerance[1] * (100 if blank.answers[0].endswith("%") else 1))],
        "unit": normal_form(blank.unit),
        "caseSensitive": blank.case_sensitive,
        "exact": blank.exact,
    }


def _written(blank: Blank, text: str) -> str:
    tolerance = f"± {blank.tolerance:f}" if blank.tolerance else ""
    return " ".join(filter(None, [text, tolerance, "" if text.endswith(blank.unit) else blank.unit]))
