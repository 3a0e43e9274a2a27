"""Reads a solver's working. The model says what to calculate, and the calculator says what it comes to."""

import re
from dataclasses import dataclass
from fractions import Fraction

from exams.maths import exact_value, plain, show

NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?"
_ANSWER_LINE = re.compile(
    r"(?:\b(?:final )?answer(?: is)? ?:|\banswer is|答案[是为]?:|答案[是为]|答:)(.*)", re.I
)
# Only bare sums are recalculated: "1 m + 20 cm = 120 cm" and "7 / 2 = 3 r 1" are right as they stand.
_STEP = re.compile(
    rf"(?:^|[:=]|,(?!\d))[ $¥£€]*(?P<sum>[\d(][\d.,+\-*/×÷^()% $¥£€]*)"
    rf"(?== ?[$¥£€]?(?P<result>-?{NUMBER})(?P<after>.*))"
)
_RESULT_GOES_ON = re.compile(r" ?(?:[-+*/×÷^(\d]|[a-zπ√]\b|\.\.|…|r\d|remainder|with|.{0,3}余)", re.I)
_DIVIDES_BY_A_FRACTION = re.compile(r"[/÷] ?\d+/\d")


@dataclass(frozen=True)
class Working:
    text: str
    answers: tuple[str, ...]  # empty if it reached none that can be trusted


def read_working(reply: str, story: str = "") -> Working:
    lines = [line for line in (_bare(line) for line in reply.splitlines()) if line]
    given = {_value(number) for number in re.findall(NUMBER, story)}
    corrections: dict[Fraction, Fraction] = {}
    shown = [_recalculate(line, corrections) for line in lines]
    answers = _answers(lines)
    if corrections:
        # A slip that is also a number in the story, or that can't be followed to the end, spoils it all.
        mended = [_substitute(answer, corrections) for answer in answers]
        answers = [] if given & corrections.keys() or mended == answers else mended
    return Working("\n".join(shown), tuple(answers))


def _bare(line: str) -> str:
    line = re.sub(r"\\boxed\{((?:[^{}]|\{[^{}]*\})*)\}", r"\1", line)
    return plain(re.sub(r"(?<![\d)])\*\*|\*\*(?![\d(])|^#+ ", "", line))


def _answers(lines: list[str]) -> list[str]:
    for at in reversed(range(len(lines))):
        if found := _ANSWER_LINE.search(lines[at]):
            text = found[1].strip() or " ".join(lines[at + 1 : at + 2])
            return [part.strip(" :").rstrip(".。") for part in text.split("|")]
    ending = lines[-1].rpartition("=")[2].strip().rstrip(".。") if lines else ""
    return [ending] if re.search(r"\d", ending) else []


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
        if _rounds_to(value, step["result"]) or (percent and _rounds_to(100 * value, step["result"])):
            continue
        if percent and not re.search(r"[*×] ?100(?![\d%])", written):
            value *= 100
        corrections[_value(step["result"])] = value
        line += f" [{calculation} = {show(value)}]"
    return line


def _rounds_to(value: Fraction, stated: str) -> bool:
    """Up or down: a story about buses or boxes rounds its own way."""
    return abs(value - _value(stated)) < Fraction(1, 10 ** len(stated.partition(".")[2]))


def _substitute(text: str, corrections: dict[Fraction, Fraction]) -> str:
    def corrected(number: re.Match[str]) -> str:
        if (value := corrections.get(_value(number[0]))) is None:
            return number[0]
        return f"({show(value)})" if "/" in show(value) and number[0] != text else show(value)

    return re.sub(NUMBER, corrected, text)


def _value(number: str) -> Fraction:
    return Fraction(number.replace(",", "")[:100])
