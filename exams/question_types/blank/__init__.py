"""Fill in the blank. A response lists what was typed into each blank."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from pydantic import Field

from exams import limits
from exams.marking import Mark, mark_blank
from exams.question_types.blank.any_order import mark_gaps
from exams.question_types.blank.cells import read_cell
from exams.question_types.protocol import QuestionType, Response, Variant, require_at_most
from exams.questions import Blank, Question, count_gaps
from textio.validation import Flag

# Underscores in code are no blank, unless that leaves the question without enough of them.
_CODE = re.compile(r"```.*?```|`[^`\n]+`", re.DOTALL)


@dataclass(frozen=True)
class Blanks:
    blanks: Annotated[tuple[Blank, ...], Field(max_length=limits.MAX_BLANKS)]
    any_order: Flag = False


class FillInTheBlank(QuestionType[Blanks]):
    name = "blank"
    label = gettext_lazy("Fill in the blank")
    body_class = Blanks

    def problems(self, question: Question[Blanks]) -> Iterator[str]:
        blanks = question.body.blanks
        gaps = count_gaps(question.stem) or count_gaps(question.passage)
        if not blanks:
            yield _("The question has no answer.")
        # One answer and no gap is a short-answer question: its box comes after the stem.
        elif len(blanks) not in (gaps or 1, count_gaps(_CODE.sub("", question.stem))):
            message = _("The blanks don't match their answers. Blanks in the stem: {gaps}. Answers: {n}.")
            yield message.format(gaps=gaps, n=len(blanks))
        for number, blank in enumerate(blanks, 1):
            if not any(answer.strip() for answer in blank.answers):
                yield _("Blank {n} has no answer.").format(n=number)
            if blank.tolerance is not None and blank.tolerance < 0:
                yield _("The tolerance of blank {n} is negative.").format(n=number)

    def part_count(self, question: Question[Blanks]) -> int:
        return len(question.body.blanks)

    def public(self, question: Question[Blanks], variant: Variant) -> dict[str, Any]:
        return {"options": (), "blank_count": len(question.body.blanks)}

    def _cleaned(self, question: Question[Blanks], response: Response) -> Response:
        require_at_most(len(question.body.blanks), response)
        return response

    def mark(self, question: Question[Blanks], variant: Variant, response: Response, rule: str) -> Mark:
        blanks = question.body.blanks
        typed = [*response, *[""] * len(blanks)][: len(blanks)]
        if question.body.any_order:
            return Mark.of_parts(mark_gaps(blanks, typed, question.stem))
        return Mark.of_parts([mark_blank(*pair, question.stem) for pair in zip(blanks, typed, strict=True)])

    def key(self, question: Question[Blanks], variant: Variant) -> Response | None:
        blanks = question.body.blanks
        return tuple(one.answers[0] for one in blanks) if all(one.answers for one in blanks) else None

    def as_text(self, question: Question[Blanks], variant: Variant, response: Response) -> str:
        return " | ".join(response)

    def from_text(self, question: Question[Blanks], variant: Variant, text: str) -> Response:
        return read_cell(question, text.strip())

    def in_words(self, question: Question[Blanks], response: Response) -> list[str]:
        return list(response)


(BLANK,) = TYPES = (FillInTheBlank(),)
