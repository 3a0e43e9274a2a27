"""Whether the value that a solver gave is the key of a word problem, in the unit that the story asks for."""

import re
from dataclasses import replace

from exams.marking import Status, mark_blank
from exams.marking.quantities import Quantity, read_quantity
from exams.marking.text import tidy
from exams.marking.units import read_unit
from exams.maths import plain, show
from exams.questions import Blank

MAX_UNIT = 6  # characters of a Chinese unit, which no space sets off
# Beside a number, these make it another number, unless the question asks in the same terms.
_QUALIFIER = re.compile(
    r"\b(?:[kxyn]|hundred|thousand|million|billion|dozen|pi|sqrt|minus|negative|not|than|least|most|over|under"
    r"|more|fewer|less|short|below|loss)(?=s?\b)|[百千](?![米克瓦])|[万亿π√负少多亏]|零下|不[是到]|超过",
    re.IGNORECASE,
)
_ASKS_FOR_A_UNIT = re.compile(
    r"(?:___ ?|how many (?:more |fewer )?|多少|几|\bin )(?=((?:square |cubic )?[^\s_.,?!;()]{1,20}))",
    re.IGNORECASE,
)


def asking_part(stem: str) -> str:
    """The last sentence that asks something; in Chinese, only its clauses that do."""
    sentences = [part for part in re.split(r"[.?!] |[。？！?]", stem) if re.search(r"[^\W_]", part)]
    asking = [part for part in sentences if re.search(r"(?i)\bhow\b|\bwhat\b|多少|几|___", part)]
    last = (asking or sentences or [""])[-1]
    clauses = [part for part in re.split("[，；]", last) if re.search("多少|几|___", part)]
    return "，".join(clauses) or last


def other_values(blank: Blank, answer: str, stem: str) -> list[str]:
    """Accepted answers that are neither the solver's value nor that value rounded."""
    reached = [_read(key) for key in blank.answers if earns(replace(blank, answers=(key,)), answer, stem)]
    return [
        key
        for key in blank.answers
        if (other := _read(key)) and not any(each and _is_close(each, other) for each in reached)
    ]


def _is_close(first: Quantity, second: Quantity) -> bool:
    value = second.measured_in(first.label) if first.unit and second.unit else second.value
    if value is None:
        return False
    both_whole = value.denominator == first.value.denominator == 1
    return value == first.value or (not both_whole and abs(value - first.value) <= abs(value) / 50)


def earns(blank: Blank, answer: str, stem: str) -> bool:
    given, wanted = _read(answer), _read(blank.answers[0])
    if not given or not wanted:
        return False
    asked = asking_part(stem)
    known = " ".join([asked.replace("多少", " "), wanted.label, blank.unit]).casefold()
    if not given.unit and not set(_QUALIFIER.findall(given.label.casefold())) <= set(
        _QUALIFIER.findall(known)
    ):
        return False
    if given.unit and (wanted.unit or read_unit(tidy(blank.unit))):
        forms = [answer]
    elif given.unit and (value := given.measured_in(_unit_asked(given, asked) or given.label)) is not None:
        forms = [answer, show(value)] if value == given.value else [show(value)]
    elif answer.endswith("%") and re.search("(?i)percent|百分|%", asked):
        forms = [answer, answer.removesuffix("%")]
    else:
        forms = [answer, show(given.value)] if given.label else [answer]
    return any(mark_blank(blank, form, stem) == Status.RIGHT for form in forms)


def _unit_asked(given: Quantity, asked: str) -> str:
    """The first unit asked for that measures what the solver's does."""
    for after in _ASKS_FOR_A_UNIT.findall(plain(asked)):
        names = [after] if after.isascii() else [after[:end] for end in range(MAX_UNIT, 0, -1)]
        name: str = next(filter(read_unit, names), "")
        if name and given.measured_in(name) is not None:
            return name
    return ""


def _read(text: str) -> Quantity | None:
    return read_quantity(tidy(text))
