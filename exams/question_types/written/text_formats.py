"""Written answers in Markdown, spreadsheets and Word. See `exams.formats.type_parts`.

The model answer stands where a key would. Each format writes and reads the rubric itself, as a detail.
"""

import re
from decimal import Decimal

from exams.formats.essays import NO_KEY
from exams.formats.type_parts import Found, Layout
from exams.formats.vocabulary import ESSAY_NAMES
from exams.question_types.written import WRITTEN, Scheme
from exams.questions import Question, RubricLine

NAMED = re.compile(ESSAY_NAMES)
HAS_NO_LIST = True
HEADINGS = {"en": "Written answer", "zh": "主观题"}


def heading(question: Question[Scheme], language: str) -> str:
    return HEADINGS[language]


def in_markdown(question: Question[Scheme], language: str) -> list[tuple[str, str]]:
    return []


def in_sheet(question: Question[Scheme], language: str) -> Layout:
    return Layout(HEADINGS[language].lower(), question.body.model_answer)


def in_word(question: Question[Scheme], language: str) -> Layout:
    return Layout(HEADINGS[language].lower(), question.body.model_answer)


def read(found: Found) -> Question[Scheme]:
    sample = "\n".join(filter(None, [found.key, *found.entries.values()]))
    return Question(WRITTEN.name, found.stem, Scheme(model_answer="" if NO_KEY.fullmatch(sample) else sample))


def _example(stem: str, sample: str, *lines: str) -> tuple[Question, ...]:
    rubric = tuple(RubricLine(text, Decimal(1)) for text in lines)
    return (Question(WRITTEN.name, stem, Scheme(rubric, sample), points=Decimal(len(lines))),)


EXAMPLES: dict[str, tuple[Question, ...]] = {
    "en": _example(
        "Explain why ice floats.", "Ice is less dense than water.", "Names density", "Compares ice with water"
    ),
    "zh": _example("冰为什么浮在水面上？", "冰的密度比水小。", "提到密度", "比较冰和水"),
}
