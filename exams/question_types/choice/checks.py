"""The checks by code of single and multiple choice."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from exams.checks.answers import Answers
from exams.checks.computed.asks import Ask
from exams.checks.computed.keys import READERS, in_context, understand, with_working
from exams.checks.computed.wording import spaced
from exams.checks.finding import Finding
from exams.checks.given_away import given_away
from exams.question_types.choice import MULTIPLE, Choice
from exams.question_types.choice.cues import absolutes, catch_all_options, long_key, unstressed_negative
from exams.question_types.choice.twins import twin_options
from exams.question_types.choice.which import read_which
from exams.questions import Question

_NONE = re.compile(
    r"(?i)none(?: of (?:the above|these|them))?\W*|(?:以上|上述)?(?:答案|选项)?[都均]不(?:是|对|正确)\W*"
)
_ALL = re.compile(
    r"(?i)all of (?:the above|these|them)\W*|(?:以上|上述)(?:答案|选项)?[都均](?:是|对|正确)\W*"
)


def check(question: Question[Choice]) -> Iterator[Finding]:
    answers = Answers(
        right=tuple(option.text for option in question.body.keys),
        wrong=tuple(option.text for option in question.body.options if not option.correct),
        are_offered=True,
        takes_several=question.type == MULTIPLE.name,
    )
    yield from twin_options(question)
    if asks := understand(question.stem, answers, (*READERS, read_which)):
        yield from in_context(question, _computed_key(question, asks[0]))
    yield from given_away(question.stem, answers)
    for advice in (long_key, catch_all_options, absolutes, unstressed_negative):
        yield from advice(question)


def _truths(question: Question[Choice], ask: Ask) -> list[bool | None]:
    texts = [spaced(option.text) for option in question.body.options]
    own = {
        at: ask.judge(text)
        for at, text in enumerate(texts)
        if not (_NONE.fullmatch(text) or _ALL.fullmatch(text))
    }
    known = None not in own.values()
    if known and all(own.values()) and any(map(_ALL.fullmatch, texts)):
        return [None] * len(texts)  # each is right, and so is "all of the above"
    truths: list[bool | None] = []
    for at, text in enumerate(texts):
        if at in own:
            truths.append(own[at])
        elif _NONE.fullmatch(text):
            truths.append(False if any(own.values()) else known or None)
        else:
            truths.append(False if False in own.values() else None)
    return truths


def _computed_key(question: Question[Choice], ask: Ask) -> Iterator[Finding]:
    judged = list(zip(question.body.options, _truths(question, ask), strict=True))
    for option, truth in judged:
        if option.correct and truth is False:
            yield Finding.fault(with_working(_("The key “{text}” is wrong.").format(text=option.text), ask))
        elif truth and not option.correct:
            message = _("“{text}” is right, but is not marked as a key.").format(text=option.text)
            yield Finding.fault(with_working(message, ask))
    if judged and all(truth is False for _option, truth in judged):
        yield Finding.fault(_("No option holds the right answer."))
    if judged and all(truth == option.correct for option, truth in judged):
        ticks = "; ".join(f"{option.text} {'✓' if truth else '✗'}" for option, truth in judged)
        yield Finding.proof(ask.working if ask.value else f"{ask.working} {ticks}".strip())
