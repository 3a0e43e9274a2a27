"""Marks expressions, conditions and ratios: first their value, then the way they are written."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from exams.marking.forms import (
    all_of,
    expression_has_form,
    has_arithmetic,
    is_literal,
    is_simplest_ratio,
    rational,
    shape,
)
from exams.marking.objects import UNKNOWN, Condition
from exams.marking.status import Status
from exams.marking.stems import Stem
from exams.maths import Node, evaluate, substitute
from exams.maths.equality import Cases, same_solutions, same_value
from exams.questions import AnswerForm, Blank

STATUS_OF = {True: Status.RIGHT, False: Status.WRONG, None: Status.REVIEW}
_MIRRORED = {">": "<", "≥": "≤"}


def binding_forms(blank: Blank, stem: Stem, key_has: Callable[[str], bool | None]) -> list[str]:
    """The blank's own form, or else those that the stem names and the key is in."""
    if blank.form:
        return [] if blank.form == AnswerForm.ANY else [blank.form]
    return [form for form in stem.forms if key_has(form)]


def mark_expression(wanted: Node, given: Node, blank: Blank, stem: Stem) -> Status:
    if shape(wanted) == shape(given):
        forms = binding_forms(blank, stem, lambda _form: False)
        return STATUS_OF[all_of(expression_has_form(given, form) for form in forms) is not False]
    if blank.tolerance and not wanted.names and not given.names:
        distance = abs(evaluate(Node("-", (wanted, given)), exact=False))
        equal: bool | None = distance <= Fraction(blank.tolerance)
    else:
        equal = same_value(wanted, given)
    if not equal:
        return STATUS_OF[equal]
    forms = binding_forms(blank, stem, lambda form: expression_has_form(wanted, form))
    is_sum = rational(given) is not None and not is_literal(given)
    if is_sum and is_literal(wanted) and AnswerForm.FACTORISED not in forms:
        return Status.WRONG  # 6×4 for 24
    if blank.form == AnswerForm.ANY:
        return _unless_left_undone([wanted], [given], blank)
    is_copied = any(shape(one) == shape(given) for one in stem.expressions)
    if forms:
        has_form = all_of(expression_has_form(given, form) for form in forms)
        return STATUS_OF[None if has_form and is_copied and not blank.form else has_form]
    # The writing is what is tested if the key is a calculation, or the stem has the same value already.
    is_rewriting = any(one.names == given.names and same_value(one, wanted) for one in stem.expressions)
    if (
        is_rewriting
        and not is_copied
        and all(expression_has_form(one, AnswerForm.EXPANDED) for one in (wanted, given))
    ):
        return Status.RIGHT
    if stem.asks_for_a_form or is_rewriting or (rational(wanted) is not None and has_arithmetic(wanted)):
        return Status.REVIEW
    if given.names - wanted.names:
        return Status.REVIEW
    return _unless_left_undone([wanted], [given], blank)


def mark_condition(wanted: Condition, given: Condition, blank: Blank, stem: Stem) -> Status:
    same_notation = wanted.is_interval == given.is_interval
    wanted, given = _about(wanted, given), _about(given, wanted)
    if _shapes(wanted.cases) == _shapes(given.cases) and same_notation and not blank.form:
        return Status.RIGHT
    if not wanted.names and not wanted.is_interval:
        return _mark_sums(wanted, given)
    is_alike = _shapes(wanted.cases) == _shapes(given.cases)
    if not (equal := is_alike or same_solutions(wanted.cases, given.cases)):
        return STATUS_OF[equal]
    if blank.form != AnswerForm.ANY:
        forms = binding_forms(blank, stem, lambda form: _has_form(wanted, form))
        if not (has_form := all_of(_has_form(given, form) for form in forms)):
            return STATUS_OF[has_form]
        if _is_solved(wanted):
            if not _is_solved(given) or (stem.asks_for_a_form and not same_notation):
                return Status.REVIEW
        elif not is_alike and (len(wanted.names) == 1 or stem.asks_for_a_form or _is_in(given, stem)):
            return Status.REVIEW  # "Write the equation" isn't answered by its solution
    return _unless_left_undone(wanted.sides, given.sides, blank)


def mark_ratio(wanted: list[Node], given: list[Node], blank: Blank, stem: Stem, *, scales: bool) -> Status:
    """Unless it `scales`, it may be a score or a time, and 6:2 isn't known to be 3:1."""
    if len(wanted) != len(given) or all(rational(part) == 0 for part in given):
        return Status.WRONG
    pivot = next((at for at, part in enumerate(wanted) if rational(part) != 0), 0)
    equal = all_of(
        same_value(Node("*", (one, given[pivot])), Node("*", (other, wanted[pivot])))
        for one, other in zip(wanted, given, strict=True)
    )
    if not equal:
        return STATUS_OF[equal]
    is_alike = list(map(shape, wanted)) == list(map(shape, given))
    if AnswerForm.SIMPLEST in binding_forms(blank, stem, lambda _form: is_simplest_ratio(wanted)):
        simplest = is_simplest_ratio(given)
        return STATUS_OF[is_alike or None if simplest is None else simplest]
    is_copied = all(shape(part) in map(shape, stem.expressions) for part in given) and stem.says(":")
    if not is_alike and not blank.form and (not scales or stem.asks_for_a_form or is_copied):
        return Status.REVIEW
    return _unless_left_undone(wanted, given, blank)


def _unless_left_undone(wanted: Sequence[Node], given: Sequence[Node], blank: Blank) -> Status:
    """Arithmetic is the student's to do, unless the key leaves some too."""
    checked = [one for one in given if blank.form != AnswerForm.ANY or not one.names]
    is_undone = any(map(has_arithmetic, checked)) and not any(map(has_arithmetic, wanted))
    return Status.REVIEW if is_undone else Status.RIGHT


def _about(condition: Condition, other: Condition) -> Condition:
    """An interval is about the other's letter."""
    names = other.names - condition.names
    if UNKNOWN.name not in condition.names or len(names) != 1:
        return condition
    letter = {UNKNOWN.name: Node("name", name=min(names))}
    cases = tuple(tuple(substitute(link, letter) for link in case) for case in condition.cases)
    return Condition(cases, condition.is_interval)


def _facing_left(link: Node) -> Node:
    return Node(_MIRRORED[link.op], link.args[::-1]) if link.op in _MIRRORED else link


def _shapes(cases: Cases) -> set[frozenset[tuple[str, ...]]]:
    def of(link: Node) -> tuple[str, ...]:
        sides = list(map(shape, link.args))
        return link.op, *(sorted(sides) if link.op in ("=", "≠") else sides)

    return {frozenset(of(_facing_left(link)) for link in case) for case in cases}


def _mark_sums(wanted: Condition, given: Condition) -> Status:
    """All true statements about numbers are equivalent, so 3 < 5 is compared by its sides."""
    if _shapes(wanted.cases) == _shapes(given.cases):
        return Status.RIGHT

    def values(condition: Condition) -> set[tuple[object, ...]]:
        return {(link.op, *map(rational, link.args)) for link in map(_facing_left, condition.links)}

    return Status.REVIEW if not given.names and values(wanted) == values(given) else Status.WRONG


def _has_form(condition: Condition, form: str) -> bool | None:
    sides = (side for side in condition.sides if side.op not in ("name", "number"))
    return all_of(expression_has_form(side, form) for side in sides)


def _is_solved(condition: Condition) -> bool:
    return len(condition.names) <= 1 and all(side.op == "name" or not side.names for side in condition.sides)


def _is_in(condition: Condition, stem: Stem) -> bool:
    shapes = set(map(shape, stem.expressions))
    return all(side.op == "name" or shape(side) in shapes for side in condition.sides)
