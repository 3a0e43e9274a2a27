"""Redoes a solver's working. The model says what to calculate, and the calculator says what it comes to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from exams.maths import exact_value, plain, show

NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?"
# Only bare sums are recalculated: "1 m + 20 cm = 120 cm" and "7 / 2 = 3 r 1" are right as they stand.
_STEP = re.compile(
    rf"(?:^|[:=]|,(?!\d))[ $¥£€]*(?P<sum>[\d(][\d.,+\-*/×÷^()% $¥£€]{{0,300}}+)"
    rf"(?== ?[$¥£€]?(?P<result>-?{NUMBER})(?P<after>.*))"
)
_RESULT_GOES_ON = re.compile(r" ?(?:[-+*/×÷^(\d]|[a-zπ√]\b|\.\.|…|r\d|remainder|with|.{0,3}余)", re.I)
_DIVIDES_BY_A_FRACTION = re.compile(r"[/÷] ?\d+/\d")


@dataclass(frozen=True)
class Working:
    text: str
    values: tuple[str, ...]  # empty if it reached none that can be trusted


def redo_working(steps: Sequence[str], values: Sequence[str], story: str = "") -> Working:
    """`values` are the answers that the solver gave. The steps can correct one, but never supply one."""
    given = {_value(number) for number in re.findall(NUMBER, story)}
    corrections: dict[Fraction, Fraction] = {}
    shown = [_recalculate(line, corrections) for line in map(plain, steps) if line]
    answers = [plain(value) for value in values]
    if corrections:
        # A slip that is also a number in the story, or that can't be followed to the end, spoils it all.
        mended = [_substitute(answer, corrections) for answer in answers]
        answers = [] if given & corrections.keys() or mended == answers else mended
    return Working("\n".join(shown), tuple(answers))


def drops_a_sign(working: Working) -> bool:
    """Whether a step came to minus a number that is then given as the answer."""
    negative = {_value(number) for number in re.findall(rf"= ?\(?[$¥£€]?-[$¥£€]?({NUMBER})", working.text)}
    answered = (re.match(rf"[$¥£€]?({NUMBER})", value) for value in working.values)
    return any(_value(found[1]) in negative - {0} for found in answered if found)


def _recalculate(line: str, corrections: dict[Fraction, Fraction]) -> str:
    """The line, with the calculator's figure beside any slip. Adds the slips to `corrections`."""
    for step in _STEP.finditer(line):
        written = re.sub("[$¥£€]", "", step["sum"]).strip()
        if _RESULT_GOES_ON.match(step["after"]) or _DIVIDES_BY_A_FRACTION.search(written):
            continue
        calculation = _substitute(written, corrections)
        value = exact_value(calculation)
        if value is None or not re.search(r"[-+*/×÷^]", written):
            continue
        percent = step["after"].lstrip().startswith("%")
        stated = (value, 100 * value) if percent else (value,)
        if any(_rounds_to(each, step["result"], divided=bool(re.search("[/÷]", written))) for each in stated):
            continue
        if percent and not re.search(r"[*×] ?100(?![\d%])", written):
            value *= 100
        corrections[_value(step["result"])] = value
        line += f" [{calculation} = {show(value)}]"
    return line


def _rounds_to(value: Fraction, stated: str, *, divided: bool) -> bool:
    """A quotient goes up or down: a story about buses or boxes rounds its own way."""
    error = abs(value - _value(stated)) * 10 ** len(stated.partition(".")[2])
    return bool(error < (1 if divided else Fraction(1, 2)) or (error == Fraction(1, 2) and "." in stated))


def _substitute(text: str, corrections: dict[Fraction, Fraction]) -> str:
    def corrected(number: re.Match[str]) -> str:
        if (value := corrections.get(_value(number[0]))) is None:
            return number[0]
        return f"({show(value)})" if "/" in show(value) and number[0] != text else show(value)

    return re.sub(NUMBER, corrected, text)


def _value(number: str) -> Fraction:
    return Fraction(number.replace(",", "")[:100])
