"""Choices in Markdown, spreadsheets, Word and Aiken. See `exams.formats.type_parts`."""

import re
from decimal import Decimal

from django.utils.translation import gettext as _

from exams.formats.losses import require_sound_key
from exams.formats.markdown.syntax import FIXED
from exams.formats.pictures import with_pictures
from exams.formats.problems import CannotCarry
from exams.formats.type_parts import Layout
from exams.question_types.choice import MULTIPLE, SINGLE, Choice
from exams.questions import Option, Question, letter

HEADINGS = {
    "en": {"single": "Single choice", "multiple": "Multiple choice"},
    "zh": {"single": "单选题", "multiple": "多选题"},
}
NAMES_IN_WORD = HEADINGS | {"en": {"single": "single choice", "multiple": "multiple answers"}}
CHOOSE_ALL = {"en": "Choose all that apply.", "zh": "多选题"}


def heading(question: Question[Choice], language: str) -> str:
    return HEADINGS[language][question.type]


def in_markdown(question: Question[Choice], language: str) -> list[tuple[str, str]]:
    marker = "- ({}) " if question.type == SINGLE.name else "- [{}] "
    lines: list[tuple[str, str]] = []
    for option in question.body.options:
        text = with_pictures(option.text, option.images, " ")
        if not lines and re.match(r"\\*[(（]?[AＡ][.．、)）]", text):
            text = "\\" + text  # or the reader would take the letters for labels, and remove them
        lines.append((marker.format("x" if option.correct else " "), text + f" {FIXED}" * option.fixed))
    return lines


def in_sheet(question: Question[Choice], language: str) -> Layout:
    name = heading(question, language) if language == "zh" else question.type
    return Layout(name, _key(question.body), question.body.options)


def in_word(question: Question[Choice], language: str) -> Layout:
    several = question.type == MULTIPLE.name
    name = NAMES_IN_WORD[language][question.type] if several or len(question.body.keys) != 1 else ""
    return Layout(name, _key(question.body), question.body.options, hint=CHOOSE_ALL[language] * several)


def in_aiken(question: Question[Choice]) -> Layout:
    if question.type != SINGLE.name:
        raise CannotCarry(_("Aiken holds only single choice."))
    require_sound_key(question)
    return Layout("", _key(question.body), question.body.options)


def _key(body: Choice) -> str:
    return ", ".join(letter(at) for at, option in enumerate(body.options) if option.correct)


def _choice(*texts: str, keys: tuple[int, ...]) -> Choice:
    return Choice(tuple(Option(text, position in keys) for position, text in enumerate(texts)))


EXAMPLES: dict[str, tuple[Question, ...]] = {
    "en": (
        Question(
            SINGLE.name,
            "How many sides has a hexagon?",
            _choice("5", "6", "7", "8", keys=(1,)),
            explanation="“Hexa” means six.",
            topic="Shapes",
            difficulty="easy",
        ),
        Question(
            MULTIPLE.name,
            "Which are quadrilaterals?",
            _choice("Kite", "Cone", "Rhombus", keys=(0, 2)),
            points=Decimal(2),
        ),
    ),
    "zh": (
        Question(
            SINGLE.name,
            "六边形有几条边？",
            _choice("5", "6", "7", "8", keys=(1,)),
            explanation="六边形由六条线段围成。",
            topic="图形",
            difficulty="easy",
        ),
        Question(
            MULTIPLE.name,
            "下列哪些是四边形？",
            _choice("梯形", "圆锥", "菱形", keys=(0, 2)),
            points=Decimal(2),
        ),
    ),
}
