"""Works the answer out, where code understands the whole stem, and holds the key against it."""

import re
from collections.abc import Iterator
from fractions import Fraction

from django.utils.translation import gettext as _

from exams.checks.computed.asks import Ask, Reader
from exams.checks.computed.choices import read_choices
from exams.checks.computed.gaps import read_gaps
from exams.checks.computed.measures import read_measures
from exams.checks.computed.unknowns import read_unknowns
from exams.checks.computed.values import read_values
from exams.checks.computed.wording import MAX_STEM, read_wording, spaced
from exams.checks.finding import Finding, Kind
from exams.marking import read_number, same_answer
from exams.marking.units import read_unit
from exams.maths import evaluate
from exams.maths.notation import FRACTION_BAR
from exams.questions import Blank, Question

READERS: tuple[Reader, ...] = (read_values, read_measures, read_unknowns, read_gaps, read_choices)

_NONE = re.compile(
    r"(?i)none(?: of (?:the above|these|them))?\W*|(?:以上|上述)?(?:答案|选项)?[都均]不(?:是|对|正确)\W*"
)
_ALL = re.compile(
    r"(?i)all of (?:the above|these|them)\W*|(?:以上|上述)(?:答案|选项)?[都均](?:是|对|正确)\W*"
)


def computed_key(question: Question) -> Iterator[Finding]:
    asks = understand(question)
    if not asks:
        return
    found = _of_options(question, asks[0]) if question.has_options else _of_blanks(question, asks)
    for finding in found:
        # A passage or a picture can change what a sum means: another base, a clock, a child's mistake.
        in_context = finding.kind == Kind.FAULT and (question.passage.strip() or question.all_images)
        yield Finding(Kind.DOUBT if in_context else finding.kind, finding.text.replace(FRACTION_BAR, "/"))


def understand(question: Question) -> list[Ask] | None:
    wording = read_wording(question.stem)
    answers = [option.text for option in question.options] + [a for b in question.blanks for a in b.answers]
    if wording is None or any(len(answer) > MAX_STEM for answer in answers):
        return None
    wanted = 1 if question.has_options else len(question.blanks)
    return next((asks for read in READERS if (asks := read(wording, question)) and len(asks) == wanted), None)


def _with_working(message: str, ask: Ask) -> str:
    return (
        _("{message} Computed: {working}").format(message=message, working=ask.working)
        if ask.working
        else message
    )


def _truths(question: Question, ask: Ask) -> list[bool | None]:
    texts = [spaced(option.text) for option in question.options]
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


def _of_options(question: Question, ask: Ask) -> Iterator[Finding]:
    judged = list(zip(question.options, _truths(question, ask), strict=True))
    for option, truth in judged:
        if option.correct and truth is False:
            yield Finding.fault(_with_working(_("The key “{text}” is wrong.").format(text=option.text), ask))
        elif truth and not option.correct:
            message = _("“{text}” is right, but is not marked as a key.").format(text=option.text)
            yield Finding.fault(_with_working(message, ask))
    if judged and all(truth is False for _option, truth in judged):
        yield Finding.fault(_("No option holds the right answer."))
    if judged and all(truth == option.correct for option, truth in judged):
        ticks = "; ".join(f"{option.text} {'✓' if truth else '✗'}" for option, truth in judged)
        yield Finding.proof(ask.working if ask.value else f"{ask.working} {ticks}".strip())


def _of_blanks(question: Question, asks: list[Ask]) -> Iterator[Finding]:
    proved = True
    for blank, ask in zip(question.blanks, asks, strict=True):
        truths = {answer: _accepts(ask, blank, answer) for answer in blank.answers if answer.strip()}
        right = [answer for answer, truth in truths.items() if truth]
        for answer, truth in truths.items():
            if any(same_answer(answer, other) for other in right):
                continue  # another spelling of a right answer
            proved = False
            if truth is False:
                yield Finding.fault(_with_working(_("The key “{text}” is wrong.").format(text=answer), ask))
        proved = proved and bool(right)
        if ask.doubt:
            yield Finding.doubt(ask.doubt)
    if proved:
        for blank, ask in zip(question.blanks, asks, strict=True):
            yield Finding.proof(ask.working or f"{blank.answers[0]} ✓")


def _accepts(ask: Ask, blank: Blank, answer: str) -> bool | None:
    truth = ask.judge(answer)
    if blank.unit and not read_unit(blank.unit):  # % or "thousand" changes what the number means
        return (blank.unit == "%" and ask.judge(f"{answer}%")) or None
    given = read_number(answer)
    if truth or not blank.tolerance or given is None or ask.value is None:
        return truth
    distance = abs(evaluate(ask.value, exact=False) - given)
    if not distance or distance > Fraction(blank.tolerance):
        return truth
    # The right answer would be accepted. But a key that is a whole unit off is no rounding.
    return True if distance < Fraction(1, 2) and truth is None else None
