"""The ticks of an axis, and what can be read from them."""

import math
from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext as _

from exams.figures.canvas import SMALL, half_size
from exams.figures.shape import Axis, number
from exams.maths.parser import Declined

MAX_STEPS = 40


def shown(value: float) -> str:
    near = Fraction(value).limit_denominator(24)
    is_fraction = 1000 % near.denominator and abs(near - value) < 1e-9
    text = str(near) if is_fraction else f"{round(value, 6) + 0.0:f}".rstrip("0").rstrip(".")
    return text.replace("-", "−")


def round_step(extent: float, most: int = 12) -> float:
    power = 10.0 ** math.floor(math.log10(extent / most))
    return next(power * times for times in (1, 2, 5, 10) if extent / (power * times) <= most + 1e-9)


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    step: float

    def __post_init__(self) -> None:
        if self.step < 1e-6 or not 1 - 1e-6 <= self.extent / self.step <= MAX_STEPS + 1e-6:
            message = _("An axis must run upwards from “from” to “to”, in 1 to {limit} steps.")
            raise Declined(message.format(limit=MAX_STEPS))

    @classmethod
    def of(cls, axis: Axis) -> "Scale":
        low, high = number(axis.start), number(axis.to)
        if axis.step or high <= low:
            return cls(low, high, number(axis.step))
        return cls(low, high, 1 if 4 <= high - low <= 20 else round_step(high - low))

    @property
    def extent(self) -> float:
        return self.high - self.low

    @property
    def ticks(self) -> list[float]:
        first, last = math.ceil(self.low / self.step - 1e-6), math.floor(self.high / self.step + 1e-6)
        return [at * self.step for at in range(first, last + 1)]

    def holds(self, value: float) -> bool:
        return self.low - 1e-9 <= value <= self.high + 1e-9

    def is_tick(self, value: float, every: float = 1) -> bool:
        steps = value / (self.step * every)
        return self.holds(value) and abs(steps - round(steps)) < 1e-6

    def numbered(self, length: float, *, across: bool, every: int = 1) -> list[float]:
        """The ticks whose numbers have room along this many pixels."""
        widest = max(2 * half_size(shown(tick), SMALL).real for tick in self.ticks) if across else SMALL
        room = length * self.step / self.extent * every
        times = next((times for times in (1, 2, 5, 10) if room * times >= widest + 4), 20)
        return [tick for tick in self.ticks if self.is_tick(tick, every * times)]

    def require(self, value: float, name: str) -> None:
        if not self.holds(value):
            raise Declined(_("“{name}” lies beyond the end of an axis.").format(name=name))
