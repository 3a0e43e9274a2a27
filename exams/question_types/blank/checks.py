"""The checks by code of blanks."""

import re
from collections.abc import Iterator
from fractions import Fraction

from django.utils.translation import gettext as _

from exams.checks.answers import Answers
from exams.checks.computed.asks import Ask
from exams.checks.computed.keys import in_context, understand, with_working
from exams.checks.finding import Finding
from exams.checks.given_away import given_away
from exams.marking import read_number, same_answer
from exams.marking.quantities import read_quantity
from exams.marking.text import HAN, tidy
from exams.marking.units import read_unit
from exams.maths import evaluate
from exams.question_types.blank import Blanks
from exams.questions import GAP_PATTERN, Blank, Question

MOST_WORDS = 5
MOST_CHARACTERS = 12  # in Chinese

_INVITES_ANY = re.compile(
    r"\b(?:name|give|write|list|state|suggest)(?: down)? (?:an?|one|any"
    r"|two|three|some) (?!decimal|fraction|percent|mixed)"
    r"|\b(?:an|one) example of\b|(?:for example|such as|e\.g\.),? _"
    r"|\b(?:your|my) (?:own|opinion|favou?rite)\b"
    r"|\bdo you (?:think|like|feel)\b|(?:^|[.?] )(?:explain|describe"
    r"|discuss|why)\b|\bbecause _|^I (?:like|love|feel|think) _"
    r"|^one (?:\w+ ){1,4}(?:is|are) _|^_+ is an? \w+\W*$|^an? (?:kind|type) of \w+ is _"
    r"|举例|举[出一]|[写说列]出(?:任意)?[一两几][个种条]|任[写意选]一|[例比]如[:：]?_|你(?:认为|觉得|最?喜欢)|我最?喜欢|为什么|谈谈|简述|造句"
    r"|答案不唯一|^_+是一种\w{1,3}\W*$",
    re.IGNORECASE,
)
_ANY_NUMBER = re.compile(
    r"(?i)\b(?:name|give|write)(?: down)? (?:an?|one"
    r"|any) (?:\w+ )?(?:number|multiple|factor)\b|写出一个|答案不唯一"
)
_TERM = r"(?<![A-Za-z])\d*[a-z]{1,2}(?:\^\{?\d\}?|[²³])?"
_IN_A_FORMULA = re.compile(
    rf"[A-Za-z0-9)]\s?\^\s?[({{]?\s?□|{_TERM}□\s?[-+−=]|{_TERM}\s?[-+−]\s?□\s?[a-z]{{0,2}}\s?[-+−=]"
    r"|□\s?[a-z](?:\^|[²³])"
)
_RECITATION = re.compile("默写|诗|名句|《")


def check(question: Question[Blanks]) -> Iterator[Finding]:
    blanks = question.body.blanks
    answers = Answers(
        right=tuple(answer for blank in blanks for answer in blank.answers),
        places=len(blanks),
        units=tuple(blank.unit for blank in blanks if blank.unit),
    )
    asks = understand(question.stem, answers)
    computed = list(in_context(question, _computed_key(question, asks))) if asks else []
    yield from computed or _gap_in_a_formula(question.stem)
    yield from given_away(question.stem, answers)
    yield from _open_ended(question)


def _gap_in_a_formula(stem: str) -> Iterator[Finding]:
    """Unless code can work it out, it asks how a formula is printed, and a solver would only recite that."""
    if _IN_A_FORMULA.search(GAP_PATTERN.sub("□", stem.replace(r"\_", "_")).replace("$", "")):
        yield Finding.doubt(_("A gap falls inside a formula. Ask for a value to work out instead."))


def _computed_key(question: Question[Blanks], asks: list[Ask]) -> Iterator[Finding]:
    proved = True
    for blank, ask in zip(question.body.blanks, asks, strict=True):
        truths = {answer: _accepts(ask, blank, answer) for answer in blank.answers if answer.strip()}
        right = [answer for answer, truth in truths.items() if truth]
        for answer, truth in truths.items():
            if any(same_answer(answer, other) for other in right):
                continue  # another spelling of a right answer
            proved = False
            if truth is False:
                yield Finding.fault(with_working(_("The key “{text}” is wrong.").format(text=answer), ask))
        proved = proved and bool(right)
        if ask.doubt:
            yield Finding.doubt(ask.doubt)
    if proved:
        for blank, ask in zip(question.body.blanks, asks, strict=True):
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


def _open_ended(question: Question[Blanks]) -> Iterator[Finding]:
    """A blank that many answers would fit can't be marked from a list."""
    stem = question.stem.replace("＿", "_").strip()
    keys = [[tidy(answer) for answer in blank.answers if answer.strip()] for blank in question.body.blanks]
    numeric = all(read_quantity(answers[0]) for answers in keys if answers)
    if found := (_ANY_NUMBER if numeric else _INVITES_ANY).search(stem):
        message = _("“{text}” invites answers that the key doesn't list.")
        yield Finding.doubt(message.format(text=found[0].strip(" _.?")))
    elif not numeric and not question.passage and not question.images and _context(stem) < 3:
        yield Finding.doubt(_("The stem says too little to point to one answer."))
    for number, answers in enumerate(keys, 1):
        if answers and all(map(_is_long, answers)) and not _RECITATION.search(stem):
            message = _("The answer to blank {n} is so long that few students will type the same words.")
            yield Finding.doubt(message.format(n=number))


def _context(stem: str) -> float:
    """Roughly how many words and signs surround the blanks."""
    return len(re.findall(r"[A-Za-z]+|\d+|[=<>+×÷→()（）]", stem)) + len(re.findall(f"[{HAN}]", stem)) * 0.75


def _is_long(answer: str) -> bool:
    words = re.findall("[A-Za-z']{2,}", answer)
    too_long = len(words) > MOST_WORDS or len(re.findall(f"[{HAN}]", answer)) > MOST_CHARACTERS
    return too_long and read_quantity(answer) is None
