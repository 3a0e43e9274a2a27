"""Written answers: short answers, proofs and essays. A response is one text, and only a teacher marks it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from pydantic import Field

from exams import limits
from exams.marking import Mark, Status
from exams.question_types.protocol import MarkScheme, QuestionType, Response, Variant, require_at_most
from exams.questions import Question, RubricLine, Text


@dataclass(frozen=True)
class Scheme:
    rubric: Annotated[tuple[RubricLine, ...], Field(max_length=limits.MAX_RUBRIC_LINES)] = ()
    model_answer: Text = ""


class Written(QuestionType[Scheme]):
    name = "written"
    label = gettext_lazy("Written answer")
    body_class = Scheme
    longest_text = limits.MAX_WRITTEN

    def refusals(self, body: Scheme) -> Iterator[str]:
        for number, line in enumerate(body.rubric, 1):
            if not line.text.strip():
                yield _("Line {n} of the rubric has no text.").format(n=number)

    def mark_scheme(self, body: Scheme) -> MarkScheme:
        return MarkScheme(body.model_answer, body.rubric)

    def with_mark_scheme(self, body: Scheme, scheme: MarkScheme) -> Scheme:
        return Scheme(scheme.lines, scheme.sample)

    def fixed_points(self, body: Scheme) -> Decimal | None:
        return sum((line.points for line in body.rubric), Decimal(0)) if body.rubric else None

    def public(self, question: Question[Scheme], variant: Variant) -> dict[str, Any]:
        return {}

    def clean(self, question: Question[Scheme], variant: Variant, raw: Any) -> Response:
        if isinstance(raw, list | tuple):
            raw = [with_plain_newlines(text) if isinstance(text, str) else text for text in raw]
        return super().clean(question, variant, raw)

    def _cleaned(self, question: Question[Scheme], response: Response) -> Response:
        require_at_most(1, response)
        return response

    def mark(self, question: Question[Scheme], variant: Variant, response: Response, rule: str) -> Mark:
        return Mark(Fraction(0), Status.REVIEW if any(map(str.strip, response)) else Status.EMPTY)

    def key(self, question: Question[Scheme], variant: Variant) -> None:
        return None

    def as_text(self, question: Question[Scheme], variant: Variant, response: Response) -> str:
        return "".join(response)

    def from_text(self, question: Question[Scheme], variant: Variant, text: str) -> Response:
        return self.clean(question, variant, [text] if text else [])

    def in_words(self, question: Question[Scheme], response: Response) -> list[str]:
        return list(response)


def with_plain_newlines(text: str) -> str:
    """A form sends each as two characters, which must count as one."""
    return re.sub(r"\r\n?", "\n", text)


(WRITTEN,) = TYPES = (Written(),)
