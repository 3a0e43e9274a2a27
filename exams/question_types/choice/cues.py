"""Item-writing advice: habits that let a student guess, or trip one who knows the answer."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from exams.checks.finding import Finding
from exams.marking.text import HAN
from exams.maths import plain
from exams.question_types.choice import MULTIPLE, Choice
from exams.question_types.choice.order import keeps_place
from exams.questions import Option, Question

_ABSOLUTE = re.compile(
    r"(?i)\b(?:always|never|completely|absolutely|entirely|impossible)\b|总是|从不|绝不|绝对(?!值)|永远|一定(?!量)|必然"
)
_NEGATIVE = re.compile(
    r"\b(?:[Ww]hich|[Ww]hat|[Ww]ho)\b[^.?,]{0,60}?\b(not|never"
    r"|incorrect|false|least(?= likely))\b|\b(except)\W*$"
    r"|(不正确|错误|不属于|不包括|不符合|不能|不是)[^，。,]{0,20}的(?:一项)?[是有]"
)


def long_key(question: Question[Choice]) -> Iterator[Finding]:
    others = [_length(option) for option in question.body.options if not option.correct]
    if (
        len(question.body.keys) == 1
        and others
        and _length(question.body.keys[0]) >= max(1.6 * max(others), max(others) + 12)
    ):
        yield Finding.advice(_("The key is much the longest option, which gives it away."))


def _length(option: Option) -> int:
    text = plain(option.text)
    return len(text) + len(re.findall(f"[{HAN}]", text))


def catch_all_options(question: Question[Choice]) -> Iterator[Finding]:
    for option in question.body.options:
        if keeps_place(Option(option.text)):
            message = _("“{text}” can be judged without knowing the answer. A real option is better.")
            yield Finding.advice(message.format(text=option.text))
    if (
        question.type == MULTIPLE.name
        and question.body.options
        and question.body.keys == question.body.options
    ):
        yield Finding.advice(_("Every option is a key, so ticking everything earns full marks."))


def absolutes(question: Question[Choice]) -> Iterator[Finding]:
    found = [
        match[0]
        for option in question.body.options
        if not option.correct and (match := _ABSOLUTE.search(option.text))
    ]
    if found and not any(_ABSOLUTE.search(option.text) for option in question.body.keys):
        yield Finding.advice(
            _("Students learn that options with “{text}” are usually wrong.").format(text=found[0])
        )


def unstressed_negative(question: Question[Choice]) -> Iterator[Finding]:
    found = _NEGATIVE.search(question.stem)
    word = found and next(group for group in found.groups() if group)
    if word and not re.search(f"(?:\\*|<b>|<strong>|<u>|【|“){word[0]}", question.stem):
        yield Finding.advice(
            _("Stress “{text}” with bold or capitals: it is easy to miss.").format(text=word)
        )
