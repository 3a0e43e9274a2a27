"""Blanks on a student's pages."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from exams.display import AnswerFields
from exams.marking import Status, mark_blank, normal_form, read_number
from exams.marking.blanks import has_a_value
from exams.marking.stems import case_counts, read_stem
from exams.marking.symbols import is_sign
from exams.question_types import Response, Variant
from exams.questions import AnswerForm, Blank, Question


class Fields(AnswerFields):
    @staticmethod
    def right_answers(keys: Sequence[Question], variant: Variant) -> Sequence[Response]:
        """For each blank, the texts that it accepts."""
        accepted = [
            tuple(dict.fromkeys(_written(blank, text) for blank in blanks for text in blank.answers))
            for blanks in zip(*(key.body.blanks for key in keys), strict=False)
        ]
        if keys[0].body.any_order:
            return [(f"{' | '.join(map(' / '.join, accepted))} ({_('In any order')})",)] * len(accepted)
        return accepted

    @staticmethod
    def practice_key(question: Question, variant: Variant) -> dict[str, Any]:
        blanks = [_blank_key(blank, question.stem) for blank in question.body.blanks]
        return {"blanks": blanks, "anyOrder": question.body.any_order}

    @property
    def has_maths_keys(self) -> bool:
        """Only the stem decides, since keys that came with some answers would give those away."""
        return read_stem(self.question.stem).may_need_maths

    @property
    def marked(self) -> list[tuple[str, Status, Response]]:
        return list(zip(self.question.parts, self.statuses, self.accepted, strict=False))


def _blank_key(blank: Blank, stem: str) -> dict[str, Any]:
    """The marker's own reading of the key, so that the page only has to read what is typed."""
    numbers = [] if blank.exact else [read_number(answer) for answer in blank.answers]
    tolerance = (blank.tolerance or 0).as_integer_ratio()
    case = case_counts(blank, stem)
    right = [answer for answer in blank.answers if mark_blank(blank, answer, stem) == Status.RIGHT]
    return {
        "texts": [normal_form(answer, case_sensitive=case) for answer in right],
        "numbers": [
            [str(number.numerator), str(number.denominator)] for number in numbers if number is not None
        ],
        # Of a percentage, the tolerance is in percentage points.
        "tolerance": [str(tolerance[0]), str(tolerance[1] * (100 if blank.answers[0].endswith("%") else 1))],
        "unit": normal_form(blank.unit),
        "caseSensitive": case,
        "exact": blank.exact,
        "hasForm": blank.form != AnswerForm.ANY and bool(blank.form or read_stem(stem).forms),
        "isMaths": bool(blank.form) or any(has_a_value(one) or is_sign(one) for one in blank.answers),
    }


def _written(blank: Blank, text: str) -> str:
    tolerance = f"± {blank.tolerance:f}" if blank.tolerance else ""
    form = f"({blank.form_label})" if blank.form not in ("", AnswerForm.ANY) else ""
    return " ".join(filter(None, [text, tolerance, "" if text.endswith(blank.unit) else blank.unit, form]))
