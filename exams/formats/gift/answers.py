"""What stands between a GIFT question's braces."""

import itertools
import re
from dataclasses import dataclass, replace
from decimal import Decimal

from django.utils.translation import gettext as _

from exams.formats.gift.texts import MARKUP_TAG, from_gift, mask, unescape
from exams.formats.pictures import take_pictures
from exams.formats.problems import CannotCarry, Problems, excerpt
from exams.formats.text_keys import needs_exact
from exams.formats.vocabulary import plain_number, true_false_options
from exams.questions import Blank, Option, Question, QuestionType

WEIGHT = re.compile(r"\s*%(-?\d{1,3}(?:[.,]\d{1,20})?)%")
NUMBER = r"[-+]?(?:\d{1,40}(?:\.\d{1,40})?|\.\d{1,40})(?:[eE][-+]?\d{1,2})?"
NUMERIC = re.compile(rf"({NUMBER})(?:\s*(:|\.\.)\s*({NUMBER}))?")
TRUTH = re.compile(r"(TRUE|T|FALSE|F)\s*(?=#|$)", re.IGNORECASE)
FULL = Decimal(100)


@dataclass(frozen=True)
class Answer:
    sign: str
    weight: Decimal
    source: str
    feedback: str


def read_answers(stem: str, source: str, markup: str, place: str, problems: Problems) -> Question:
    def text_of(source: str) -> str:
        return from_gift(source, markup, place, problems)[0]

    general = ""
    if (cut := mask(source).rfind("####")) >= 0:
        source, general = source[:cut].strip(), text_of(source[cut + 4 :])
    masked = mask(source)
    if not source:
        raise CannotCarry(_("Essay questions aren't supported."))
    if truth := TRUTH.match(source):
        question = Question(QuestionType.SINGLE, stem, true_false_options(stem, truth[1][0] in "Tt"))
        edges = [match.start() for match in re.finditer("#", masked)] + [len(source)]
        feedback = [text_of(source[start + 1 : end]) for start, end in itertools.pairwise(edges)]
    else:
        answers = _split(source.removeprefix("#"))
        if source.startswith("#"):
            question = Question(QuestionType.BLANK, stem, blanks=(_numeric(answers, place, problems),))
        elif "~" in masked:
            question = _choice(stem, answers, markup, place, problems)
        elif "=" in masked and "->" in masked:
            raise CannotCarry(_("Matching questions aren't supported."))
        else:
            question = Question(QuestionType.BLANK, stem, blanks=(_short(answers, place, problems),))
        feedback = [
            f"{text_of(a.source) or '*'}: {text_of(a.feedback)}" for a in answers if a.feedback.strip()
        ]
    if any(feedback):
        problems.changed(place, _("The feedback on its answers is now part of its explanation."))
    return replace(question, explanation="\n\n".join(filter(None, [general, *feedback])))


def _split(source: str) -> list[Answer]:
    source = source.strip()
    source = source if source[:1] in ("=", "~") else "=" + source
    masked = mask(source)
    # With each answer on a line of its own, a sign further along a line is part of the text: "=2+2=4".
    starts = [match.end() - 1 for match in re.finditer(r"^[ \t]*[=~]", masked, re.MULTILINE)]
    if len(starts) < 2 or re.search(r"\S[ \t]+~|\S[ \t]+=\S", masked):
        starts = [match.start() for match in re.finditer("[=~]", masked)]
    answers = []
    for start, end in zip(starts, [*starts[1:], len(source)], strict=True):
        sign, weight = source[start], WEIGHT.match(source, start + 1, end)
        start = weight.end() if weight else start + 1
        cut = end if (found := masked.find("#", start, end)) < 0 else found
        value = Decimal(weight[1].replace(",", ".")) if weight else FULL if sign == "=" else Decimal(0)
        answers.append(Answer(sign, value, source[start:cut].strip(), source[cut + 1 : end]))
    return answers


def _choice(stem: str, answers: list[Answer], markup: str, place: str, problems: Problems) -> Question:
    if len(answers) < 2:
        raise CannotCarry(_("It has fewer than two options."))
    one_is_chosen = any(answer.sign == "=" for answer in answers)
    best = max(answer.weight for answer in answers)
    right = [answer.weight > 0 and (answer.weight == best or not one_is_chosen) for answer in answers]
    options = []
    for answer, correct in zip(answers, right, strict=True):
        text, images = take_pictures(from_gift(answer.source, markup, place, problems)[0], place, problems)
        options.append(Option(text, correct, images))
    if not any(right):
        problems.incomplete(place, _("It has no key."))
    elif any(0 < answer.weight < best - 1 for answer in answers) or (one_is_chosen and best < FULL):
        problems.incomplete(
            place, _("Its partial weights are lost: each option is now simply right or wrong.")
        )
    if one_is_chosen and sum(right) > 1:
        problems.changed(place, _("It has several keys, so it is now a multiple choice."))
    is_single = not any(right) or (one_is_chosen and sum(right) == 1)
    return Question(QuestionType.SINGLE if is_single else QuestionType.MULTIPLE, stem, tuple(options))


def _fully_right(answers: list[Answer], place: str, problems: Problems) -> list[Answer]:
    if partly := [unescape(answer.source) for answer in answers if 0 < answer.weight < FULL]:
        cause = _("Answers with a partial weight now count as wrong: {answers}.")
        problems.incomplete(place, cause.format(answers=", ".join(partly)))
    if not (right := [answer for answer in answers if answer.weight >= FULL and answer.source]):
        raise CannotCarry(_("No answer earns full marks."))
    return right


def _short(answers: list[Answer], place: str, problems: Problems) -> Blank:
    sources = [answer.source for answer in _fully_right(answers, place, problems)]
    texts = [
        unescape(source[tag.end() :] if (tag := MARKUP_TAG.match(source)) else source) for source in sources
    ]
    if any(re.search(r"(?<!\\)\*", text) for text in texts):
        problems.changed(
            place, _("An asterisk in its key matches anything in Moodle; here it is only an asterisk.")
        )
    blank = Blank(tuple(text.replace("\\*", "*").strip() for text in texts))
    return replace(blank, exact=needs_exact(blank))


def _numeric(answers: list[Answer], place: str, problems: Problems) -> Blank:
    values, tolerances = [], []
    for answer in _fully_right(answers, place, problems):
        if not (match := NUMERIC.fullmatch(answer.source)):
            raise CannotCarry(
                _("“{text}” isn't a number, a number:tolerance or a low..high range.").format(
                    text=excerpt(answer.source)
                )
            )
        first, second = Decimal(match[1]), Decimal(match[3] or 0)
        values.append(plain_number((first + second) / 2) if match[2] == ".." else match[1])
        tolerances.append(abs(second - first) / 2 if match[2] == ".." else abs(second))
    if len(set(values)) > 1 and len(set(tolerances)) > 1:
        problems.incomplete(place, _("Its answers had different tolerances; all now have the smallest."))
    tolerance = min(tolerances) if len(set(values)) > 1 else max(tolerances)
    return Blank(tuple(dict.fromkeys(values)), tolerance=tolerance or None)
