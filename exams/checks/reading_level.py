"""Item-writing advice: a stem that is harder to read than its grade allows tests reading instead."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from exams.checks.finding import Finding
from exams.marking.text import HAN
from exams.questions import Question
from textio.spans import split_spans

MARGIN = 4  # grades: the formula is rough on short texts, and a subject's own terms are long
FEWEST_WORDS = 12


def reading_level(question: Question, grade: int) -> Iterator[Finding]:
    prose = " ".join(span.text for span in split_spans(question.stem) if span.kind == "prose")
    if _english_grade(prose) > grade + MARGIN or _longest_chinese_clause(prose) > 16 + 4 * grade:
        message = _("The wording may be too hard for grade {grade}. Use shorter sentences and plainer words.")
        yield Finding.advice(message.format(grade=grade))


def _english_grade(text: str) -> float:
    """The Flesch–Kincaid grade."""
    words = re.findall("[a-z][a-z']*", text.lower())
    if len(words) < FEWEST_WORDS:
        return 0
    sentences = max(1, sum(bool(re.search("[A-Za-z]", part)) for part in re.split(r"[.!?](?:\s|$)", text)))
    return 0.39 * len(words) / sentences + 11.8 * sum(map(_syllables, words)) / len(words) - 15.59


def _syllables(word: str) -> int:
    return max(1, len(re.findall("[aeiouy]+", re.sub("(?<=[^aeiouyl])e[sd]?$", "", word))))


def _longest_chinese_clause(text: str) -> int:
    return max(len(re.findall(f"[{HAN}]", clause)) for clause in re.split("[，。；：！？,;:!?\n]", text))
