"""Drawing values for a template's variables, so that its conditions hold."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter

from django.utils.translation import gettext as _

from exams.maths.arithmetic import Undefined
from exams.maths.parser import Declined, TooLarge
from exams.questions import Question, Variable
from exams.variables.expressions import NAME, RESERVED, Expression, expression
from exams.variables.values import MAX_DIGITS, Value, as_exact

Values = dict[str, Value]
# What an answer stores of a draw: "a=-3" for a range, or the place of an `of` value; "d=1,4" for a list.
Picks = tuple[str, ...]
WORK = 300_000  # operations that one search may spend


class Unmet(Declined):
    """No draw was found."""


@dataclass(frozen=True)
class _Step:
    variable: Variable
    conditions: tuple[tuple[str, Expression], ...]  # those that can be judged once it has its value
    size: int


@contextmanager
def naming(place: str) -> Iterator[None]:
    try:
        yield
    except Declined as error:
        raise type(error)(_("{place}: {problem}").format(place=place, problem=error)) from None


def candidates(question: Question, seed: str, most: int = WORK) -> Iterator[tuple[Picks, Values] | Declined]:
    """Draws that meet the conditions, or why one has no value, until the `most` work is spent.

    It then raises Unmet if there were none. A value that a condition rules out is no fault.
    """
    steps = _steps(question.variables, question.conditions)
    chance, work, failures, found = random.Random(seed), 0, dict[str, int](), False
    while work < most:
        values: Values = {}
        picks: list[str] = []
        error: Declined | None = None
        for step in steps:
            work += step.size
            try:
                if not step.variable.formula:
                    picks.append(_pick(step.variable, values, chance))
                values[step.variable.name] = _value(step.variable, values, picks[-1] if picks else "")
            except (Undefined, TooLarge) as undefined:
                error, work = error or _of_variable(step.variable, undefined), work + 50
            except Declined as fault:
                if not error:  # otherwise it only lacks the value that failed
                    raise _of_variable(step.variable, fault) from None
            unmet, undecided = _unmet(step, values, had_error=bool(error))
            error = error or undecided
            if unmet:
                failures[unmet] = failures.get(unmet, 0) + 1
                break
        else:
            found = True
            yield error or (tuple(picks), values)
    if not found:
        message = _(
            "No values were found that meet the condition “{condition}”. Widen the ranges, or loosen it."
        )
        last = max(failures, key=[text for step in steps for text, _read in step.conditions].index)
        raise Unmet(message.format(condition=last))


def values_of(question: Question, picks: Picks) -> Values:
    by_name = {pick.partition("=")[0]: pick for pick in picks}
    values: Values = {}
    for step in _steps(question.variables, question.conditions):
        name = step.variable.name
        values[name] = _value(step.variable, values, "" if step.variable.formula else by_name[name])
    return values


def _of_variable(variable: Variable, error: Declined) -> Declined:
    return type(error)(_("The variable “{name}”: {problem}").format(name=variable.name, problem=error))


def _unmet(step: _Step, values: Values, *, had_error: bool) -> tuple[str, Declined | None]:
    undecided = None
    for text, condition in step.conditions:
        try:
            if not (holds := condition(values)):
                return text, None
            if holds is not True:
                raise Declined(_("It must be a comparison, such as a > b."))
        except Declined as error:
            named = type(error)(_("The condition “{text}”: {problem}").format(text=text, problem=error))
            if not had_error and not isinstance(error, Undefined | TooLarge):
                raise named from None
            undecided = undecided or named
    return "", undecided


def _pick(variable: Variable, values: Values, chance: random.Random) -> str:
    times = range(variable.count or 1)
    if variable.of:
        return f"{variable.name}={','.join(str(chance.randrange(len(variable.of))) for _each in times)}"
    ends = (variable.low, variable.high, variable.step or "1")
    if any(expression(text).names for text in ends):
        low, high, size = (as_exact(expression(text)(values)) for text in ends)
        first, step, steps, below = _range(low, high, size, bool(variable.step))
    else:
        first, step, steps, below = _fixed_range(ends, bool(variable.step))
    drawn = (first + step * chance.randint(0, steps) for _each in times)
    return f"{variable.name}={','.join(str(Fraction(one, below) if below > 1 else one) for one in drawn)}"


@lru_cache(maxsize=4096)
def _fixed_range(ends: tuple[str, str, str], has_step: bool) -> tuple[int, int, int, int]:
    low, high, step = (as_exact(expression(text)({})) for text in ends)
    return _range(low, high, step, has_step)


def _range(low: Fraction, high: Fraction, step: Fraction, has_step: bool) -> tuple[int, int, int, int]:
    """The numerators of the first value and of the step, how many steps there are, and the denominator."""
    if step <= 0 or high < low:
        raise Undefined(_("“from” must not be above “to”, and “step” must be above 0."))
    below = low.denominator * step.denominator
    if not has_step and below * high.denominator > 1:
        raise Undefined(_("Without a “step”, “from” and “to” must be whole numbers."))
    if max(-low, high, step, below) >= 10**MAX_DIGITS:
        raise TooLarge(_("The number has more than {limit} digits.").format(limit=MAX_DIGITS))
    return int(low * below), int(step * below), (high - low) // step, below


def _value(variable: Variable, values: Values, pick: str) -> Value:
    if variable.formula:
        return expression(variable.formula)(values)
    texts = pick.partition("=")[2].split(",")
    drawn = tuple(variable.of[int(text)] if variable.of else _fraction(text) for text in texts)
    return drawn if variable.count else drawn[0]


_fraction = lru_cache(maxsize=4096)(Fraction)


@lru_cache(maxsize=1024)
def _steps(variables: tuple[Variable, ...], conditions: tuple[str, ...]) -> tuple[_Step, ...]:
    """Each variable after those that it needs, and each condition as early as it can be judged."""
    by_name = {variable.name: variable for variable in variables}
    reads = {name: _expressions_of(variable, by_name) for name, variable in by_name.items()}
    needs = {
        name: sorted(frozenset[str]().union(*(each.names for each in read))) for name, read in reads.items()
    }
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        circle = " → ".join(error.args[1])
        raise Declined(_("These variables depend on each other: {names}.").format(names=circle)) from None
    waiting = {}
    for text in conditions:
        with naming(_("The condition “{text}”").format(text=text[:100])):
            waiting[text] = _known(expression(text), by_name)
    order: dict[str, None] = {}

    def add(names: list[str]) -> None:
        for name in names:
            if name not in order:
                add(needs[name])
                order[name] = None

    for names in (*(condition.names for condition in waiting.values()), by_name):
        add(sorted(names))
    steps, known = [], set()
    for name in order:
        known.add(name)
        ready = tuple((text, waiting.pop(text)) for text in list(waiting) if waiting[text].names <= known)
        size = sum(each.size for each in (*reads[name], *(condition for _text, condition in ready)))
        steps.append(_Step(by_name[name], ready, size + 3 * (by_name[name].count or 1)))
    return tuple(steps)


def _expressions_of(variable: Variable, by_name: dict[str, Variable]) -> list[Expression]:
    try:
        if not NAME.fullmatch(variable.name) or variable.name in RESERVED:
            raise Declined(_("Choose another name. It begins with a letter, and has no spaces or signs."))
        texts = (variable.formula, variable.low, variable.high, variable.step)
        return [_known(expression(text), by_name) for text in texts if text]
    except Declined as error:
        raise _of_variable(variable, error) from None


def _known(read: Expression, by_name: dict[str, Variable]) -> Expression:
    if unknown := read.names - by_name.keys():
        raise Declined(_("There is no variable “{name}”.").format(name=min(unknown)))
    return read
