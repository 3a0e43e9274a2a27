"""Blanks on a student's pages."""

from collections.abc import Sequence

from exams.display import AnswerFields
from exams.marking import Status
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

    @property
    def marked(self) -> list[tuple[str, Status, Response]]:
        return list(zip(self.question.parts, self.statuses, self.accepted, strict=False))


def _written(blank: Blank, text: str) -> str:
    tolerance = f"± {blank.tolerance:f}" if blank.tolerance else ""
    return " ".join(filter(None, [text, tolerance, "" if text.endswith(blank.unit) else blank.unit]))
