"""What a capable model replies for a fill-in-the-blank question, and its repairs."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _
from pydantic import BaseModel, ConfigDict, model_validator

from agents.generation.brief import Unusable
from agents.generation.replies import Reply, listed, renamed, tidy_stem, tidy_text
from agents.generation.type_writers import TypeWriter
from exams.marking import normal_form, read_number
from exams.question_types.blank import BLANK, Blanks
from exams.questions import GAP, GAP_PATTERN, Blank, Question
from textio.spans import split_spans

_OTHER_GAP = re.compile(
    r"(?i)(?:\\_){3,}|[\[{<(](?:blank|gap) ?\d?[\]}>)]|[(（][ \u3000]+[)）]|（）|(?<!\w)__(?!\w)"
)
_GAP_ENDING_MATHS = re.compile(
    r"(?:(?<!\s)\s++)?(?:\\underline\{(?:\\(?:hspace|phantom)\{[^{}]*\}|\\q?quad|\\ |[ ~])*\}"
    r"|(?:\\text\{)?(?:\\?_){3,200}+\}?)\s*\Z"
)


class BlankKey(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    answers: list[str]
    unit: str = ""
    case_sensitive: bool = False
    exact: bool = False

    @model_validator(mode="before")
    @classmethod
    def _loosely(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return {"answers": listed(data)}
        data = renamed(data)
        return data | {"answers": listed(data.get("key", []))}


class BlankQuestion(Reply):
    blanks: list[BlankKey]
    explanation: str = ""

    @classmethod
    def reshaped(cls, data: dict[str, Any]) -> dict[str, Any]:
        return data if "blanks" in data or "key" not in data else data | {"blanks": [data["key"]]}

    def as_question(self, kind: str) -> Question[Blanks]:
        blanks = tuple(
            replace(tidy_blank(blank.answers, blank.unit, blank.case_sensitive), exact=blank.exact)
            for blank in self.blanks
        )
        if not all(blank.answers for blank in blanks):
            raise Unusable(_("A blank has no answer."))
        return Question(
            kind,
            with_gaps(tidy_stem(self.stem)),
            Blanks(blanks),
            passage=tidy_text(self.passage),
            explanation=tidy_text(self.explanation),
        )


def with_gaps(stem: str) -> str:
    """Every way of drawing a gap becomes the one way. A gap that ends a formula moves out of it."""
    pieces = []
    for span in split_spans(stem):
        if span.kind == "maths" and _GAP_ENDING_MATHS.search(span.text):
            formula = _GAP_ENDING_MATHS.sub("", span.text).strip()
            pieces.append(f"${formula}$ {GAP}" if formula else GAP)
        elif span.kind == "prose" and not GAP_PATTERN.search(stem):
            pieces.append(_OTHER_GAP.sub(GAP, span.source))
        else:
            pieces.append(span.source)
    return GAP_PATTERN.sub(GAP, "".join(pieces))


def tidy_blank(answers: Sequence[str], unit: str, case_sensitive: bool = False) -> Blank:
    unit = unit.strip()
    distinct: dict[str, str] = {}
    for answer in filter(None, map(tidy_text, answers)):
        if unit and read_number(number := answer.removesuffix(unit).strip()) is not None:
            answer = number
        distinct.setdefault(normal_form(answer, case_sensitive=case_sensitive), answer)
    return Blank(tuple(distinct.values()), unit, case_sensitive=case_sensitive)


class BlankWriter(TypeWriter[Blanks]):
    question_type = BLANK
    spellings = ("blanks", "fillblank", "fillintheblank", "填空", "填空题")
    tool_name = "generate_fill_blank_question"
    reply = BlankQuestion
    example = Question(BLANK.name, f"A magnet attracts {GAP}.", Blanks((Blank(("iron",)),)))
    called = "a fill-in-the-blank"
    legend = "= gives each blank's answers"
    demands: Mapping[str, str] = {
        "easy": "one blank",
        "medium": "one or two blanks",
        "hard": "two or three blanks",
    }

    def lines(self, body: Blanks) -> list[str]:
        return [f"= {' | '.join(blank.answers)} {blank.unit}".strip() for blank in body.blanks]

    def answers(self, body: Blanks) -> list[str]:
        return [answer for blank in body.blanks for answer in blank.answers[:1]]

    def shown(self, body: Blanks) -> list[str]:
        return []


WRITERS = (BlankWriter(),)
