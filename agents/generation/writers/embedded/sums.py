"""A sum as the embedded model writes it: its value, its working, and the slips that pupils make in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import Self

from django.utils.translation import gettext as _

from agents.generation.brief import Unusable
from exams.maths import Declined, evaluate, exact_value, parse_statement, plain, show, solve
from exams.maths.arithmetic import decimal_places

LARGEST = 10**7
_OPERAND = r"\d+(?:\.\d+|/\d+)?%?"
_WELL_FORMED = re.compile(rf"(?:{_OPERAND}|[-+×÷^()=x ])++")
_STEPS = [re.compile(rf"(?<!\d)({_OPERAND}) ([{signs}]) ({_OPERAND})") for signs in ("×÷", r"+\-")]
_OTHER_SIGN = {"+": "-", "-": "+", "×": "+", "÷": "-"}


@dataclass(frozen=True)
class Sum:
    """An expression, or an equation in x. In `text`, 3/4 is a fraction and ÷ is division."""

    text: str
    value: Fraction

    @classmethod
    def read(cls, written: str, *, fractions: bool, equation: bool = False) -> Self:
        text = plain(written).replace("⁄", "/").replace("*", "×")
        text = re.sub(r"(?<=%) of |(?<=\d) of |(?<=[\d%])的|(?<=\d) x (?=\d)", "×", text)
        text = re.sub(r"(?<=\d),(?=\d{3})", "", text if equation else text.partition("=")[0])
        text = re.sub(r"(?<!\d)/|/(?!\d)" if fractions else "/", "÷", text)
        text = re.sub(r"(?<=[\d%)x]) *([-+×÷=]) *", r" \1 ", text).strip(" ?.")
        value = _solution(text) if equation else exact_value(_for_the_parser(text))
        is_a_sum = (
            _WELL_FORMED.fullmatch(text)
            and re.search(r" [-+×÷] |\^|\dx", text)
            and not re.search(r"\d \d", text)
        )
        if value is None or not is_a_sum or abs(value) > LARGEST or value.denominator > 10_000:
            raise Unusable(_("“{text}” isn't a sum that can be worked out.").format(text=written))
        return cls(text, value)

    @property
    def steps(self) -> int:
        return len(re.findall(r" [-+×÷] |\^|\dx", self.text))

    @property
    def is_equation(self) -> bool:
        return "=" in self.text

    @property
    def tex(self) -> str:
        return as_tex(self.text)

    def shown(self, value: Fraction) -> str:
        """A value in the sum's own kind of number."""
        return str(value) if "/" in self.text or decimal_places(value) is None else show(value)

    def working(self) -> list[str]:
        """The sum after each step, ending in its value."""
        lines = [self.text]
        if common := _over_common_denominator(self.text):
            lines.append(common)
        while (following := self._after_one_step(lines[-1])) and "-" not in re.sub(" - ", "", following):
            lines.append(following)
        return list(dict.fromkeys([*lines, self.shown(self.value)]))

    def _after_one_step(self, text: str) -> str:
        inner = re.search(r"\(([^()]*)\)", text)
        start, end = inner.span(1) if inner else (0, len(text))
        step = next(filter(None, (pattern.search(text, start, end) for pattern in _STEPS)), None)
        if step is None or "^" in text or re.search(r"(?:^|\()-", text):
            return ""
        value = exact_value(_for_the_parser(step[0]))
        if value is None:
            return ""
        return re.sub(
            rf"\(({_OPERAND})\)", r"\1", text[: step.start()] + self.shown(value) + text[step.end() :]
        )

    def slips(self, near: bool) -> Iterator[Fraction]:
        """Wrong values, the likeliest first. `near` ones can't be told from the key without working."""
        value = self.value
        if across := re.fullmatch(r"(\d+)/(\d+) ([-+]) (\d+)/(\d+)", self.text):
            a, b, c, d = (int(across[group]) for group in (1, 2, 4, 5))
            top = a + c if across[3] == "+" else a - c
            yield from (Fraction(top, b + d), Fraction(top, max(b, d)), Fraction(a * c, b * d))
        step = (
            Fraction(1, value.denominator)
            if "/" in self.text
            else Fraction(1, 10 ** (decimal_places(value) or 0))
        )
        close = [value + step * by for by in ((10, -10, 1, -1) if abs(value) > 20 * step else (1, -1, 2, -2))]
        yield from close[: 3 if near else 1]
        for misread in (
            self.text.replace("(", "").replace(")", ""),
            re.sub(" ([-+×÷]) ", _other_sign, self.text, count=1),
        ):
            if (
                other := _solution(misread) if "=" in misread else exact_value(_for_the_parser(misread))
            ) is not None:
                yield other
        if "." in self.text or "%" in self.text:
            yield from (value * 10, value / 10)
        yield from close
        yield from (value + step * by for by in range(2, 8))


def as_tex(text: str) -> str:
    text = re.sub(r"(?<!\d)(\d+)/(\d+)", r"\\frac{\1}{\2}", text)
    text = re.sub(r"\^(\d+)", r"^{\1}", text)
    return text.replace("×", r"\times").replace("÷", r"\div").replace("%", r"\%")


def _for_the_parser(text: str) -> str:
    return re.sub(r"(?<!\d)(\d+/\d+)", r"(\1)", text)


def _other_sign(match: re.Match[str]) -> str:
    return f" {_OTHER_SIGN[match[1]]} "


def _solution(equation: str) -> Fraction | None:
    try:
        solutions = solve(parse_statement(_for_the_parser(equation))) if "=" in equation else []
        return evaluate(solutions[0]["x"]) if len(solutions) == 1 and solutions[0].keys() == {"x"} else None
    except Declined:
        return None


def _over_common_denominator(text: str) -> str:
    if not re.fullmatch(r"\d+/\d+(?: [-+] \d+/\d+)+", text):
        return ""
    common = lcm(*map(int, re.findall(r"/(\d+)", text)))
    return re.sub(
        r"(?<!\d)(\d+)/(\d+)", lambda part: f"{int(part[1]) * common // int(part[2])}/{common}", text
    )
