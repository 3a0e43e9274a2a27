"""Marks what was typed into one blank."""

import re
from dataclasses import replace
from fractions import Fraction

from exams.marking.numbers import Form, respellings
from exams.marking.quantities import Quantity, read_quantity
from exams.marking.status import Status
from exams.marking.text import is_near_miss, normal_form, tidy
from exams.marking.units import read_unit
from exams.maths import Declined, Node, equivalent, parse
from exams.questions import Blank

MAX_TYPED = 1000  # characters; no key is longer

_BEST_FIRST = (Status.RIGHT, Status.REVIEW, Status.WRONG)
_NAMED_VALUE = re.compile(r"([A-Za-z]) ?= ?([^=]+)")


def same_answer(first: str, second: str, *, case_sensitive: bool = False, exact: bool = False) -> bool:
    """Whether two texts are one answer: the same words or, unless `exact`, the same number or measure."""
    if not exact:
        a, b = read_quantity(tidy(first)), read_quantity(tidy(second))
        if a and b and a.unit and b.unit:
            return b.measured_in(a.label) == a.value
        if a and b and not a.label and not b.label:
            return a.value == b.value
    return normal_form(first, case_sensitive=case_sensitive) == normal_form(
        second, case_sensitive=case_sensitive
    )


def mark_blank(blank: Blank, typed: str, stem: str = "") -> Status:
    """The best status that any accepted answer gives. The stem, if given, tells which unit was asked for."""
    if len(typed) > MAX_TYPED:
        return Status.WRONG if typed.strip() else Status.EMPTY
    if not tidy(typed):
        return Status.EMPTY
    statuses = (_against(key, typed, blank, stem) for key in blank.answers if tidy(key))
    return min(statuses, key=_BEST_FIRST.index, default=Status.WRONG)


def _against(key: str, typed: str, blank: Blank, stem: str) -> Status:
    if _same_text(key, typed, blank):
        return Status.RIGHT
    key, typed = tidy(key), tidy(typed)
    if not blank.exact:
        key, typed = _without_names(key, typed)
        if wanted := _quantity_in(key):
            status = _as_number(wanted, typed, blank, tidy(stem))
            if status is not None:
                return status
        elif (status := _as_expression(key, typed, blank)) is not None:
            return status
    return Status.REVIEW if is_near_miss(key, typed) else Status.WRONG


def has_a_value(key: str) -> bool:
    """Whether the key is a number, a measure or an expression, which other texts may equal."""
    key, _typed = _without_names(tidy(key), "")
    return bool(_quantity_in(key)) or _as_expression(key, key, Blank((key,))) is not None


def _quantity_in(key: str) -> Quantity | None:
    """A key such as "3x" or "一心一意" starts with a number but isn't one."""
    found = read_quantity(key)
    return found if found and (not found.label or found.unit or _counts_things(found)) else None


def _counts_things(quantity: Quantity) -> bool:
    return quantity.form != Form.WORDS and not re.match("[A-Za-zα-ω]{1,2}(?![A-Za-z])", quantity.label)


def _same_text(key: str, typed: str, blank: Blank) -> bool:
    wanted, given = (normal_form(text, case_sensitive=blank.case_sensitive) for text in (key, typed))
    if wanted == given:
        first, second = read_quantity(tidy(key)), read_quantity(tidy(typed))
        # 5 mW and 5 MW differ by more than letter case.
        return not (first and second and first.unit and second.unit) or first.unit == second.unit
    if not blank.unit or not given.startswith(wanted):
        return False
    rest = given[len(wanted) :].strip()
    unit = read_unit(tidy(blank.unit))
    named = rest == normal_form(blank.unit) if unit is None else read_unit(rest, beside=unit) == unit
    return named and not re.match(r"[\d.]", rest)


def _without_names(key: str, typed: str) -> tuple[str, str]:
    """x = 5 and 5 are one answer, but y = 5 is another."""
    wanted, given = _NAMED_VALUE.fullmatch(key), _NAMED_VALUE.fullmatch(typed)
    if wanted and given and wanted[1].lower() != given[1].lower():
        return key, typed
    return wanted[2] if wanted else key, given[2] if given else typed


def _as_number(wanted: Quantity, typed: str, blank: Blank, stem: str) -> Status | None:
    """None if what was typed is no number at all."""
    given = read_quantity(typed)
    if given is None:
        guesses = filter(None, map(read_quantity, respellings(typed)))
        if any(_compare(wanted, guess, blank, stem) != Status.WRONG for guess in guesses):
            return Status.REVIEW
        return None
    status = _compare(wanted, given, blank, stem)
    rewritten = given.form != wanted.form or given.form == Form.FRACTION or given.value != wanted.value
    if status == Status.RIGHT and rewritten and not blank.tolerance and _is_copied(typed, stem):
        return Status.REVIEW  # "Write 1/2 as a decimal" isn't answered by 1/2
    return status


def _is_copied(typed: str, stem: str) -> bool:
    pattern = " ?".join(map(re.escape, typed.replace(" ", "")))
    return bool(re.search(rf"(?<![\d./]){pattern}(?![\d/]|\.\d)", stem))


def _compare(wanted: Quantity, given: Quantity, blank: Blank, stem: str) -> Status:
    unit = tidy(blank.unit)
    if unit == "%":
        wanted, given, unit = _in_percent(wanted), _in_percent(given), ""
    label = wanted.label or unit
    tolerance = Fraction(blank.tolerance or 0)
    if wanted.form == Form.PERCENT:
        tolerance /= 100  # in the key's own terms: 33% ± 1 means 32% to 34%

    def matches(value: Fraction | None) -> bool:
        return value is not None and abs(value - wanted.value) <= tolerance

    if given.label and label and (converted := given.measured_in(label)) is not None:
        return Status.RIGHT if matches(converted) else Status.WRONG
    if not matches(given.value):
        # 50 for 50%, or 50% for 50: the sign may be printed beside the blank.
        percents = [quantity.form == Form.PERCENT for quantity in (wanted, given)]
        slipped = given.value / 100 if percents[0] else given.value * 100
        if sum(percents) == 1 and not given.label and matches(slipped):
            return Status.RIGHT if re.search("___ ?%", stem) else Status.REVIEW
        return Status.WRONG
    if given.label:
        return _with_other_label(given, label, stem)
    if wanted.unit and not unit and not _is_asked_in(wanted.label, stem):
        return Status.REVIEW  # the unit is part of the key, and may be what is tested
    if given.form == Form.FRACTION and wanted.form == Form.WHOLE:
        return Status.REVIEW  # 48/2 is a form of 24, and also the sum that was set
    return Status.RIGHT


def _with_other_label(given: Quantity, label: str, stem: str) -> Status:
    """The right number, followed by something that the key doesn't have."""
    if label:
        return Status.WRONG if given.unit and read_unit(label) else Status.REVIEW
    if _is_asked_in(given.label, stem):
        return Status.RIGHT
    return Status.REVIEW if given.unit or _counts_things(given) or not given.label.isascii() else Status.WRONG


def _in_percent(quantity: Quantity) -> Quantity:
    if quantity.form != Form.PERCENT:
        return quantity
    return replace(quantity, value=quantity.value * 100, form=Form.DECIMAL)


def _is_asked_in(label: str, stem: str) -> bool:
    """Whether the stem names this unit beside its blank, or after "how many"."""
    one = Quantity(Fraction(1), Form.WHOLE, label)
    for after in re.findall(r"(?i)(?:___ ?|how many |多少|几)([^\s_.,?!;]{1,20})", stem):
        names = [after] if after.isascii() else [after[:end] for end in range(len(after), 0, -1)]
        unit_name = next((name for name in names if read_unit(name)), None)
        if any(one.measured_in(name) == 1 for name in ([unit_name] if unit_name else names)):
            return True
    return False


def _as_expression(key: str, typed: str, blank: Blank) -> Status | None:
    """Right if only the notation or the order differs. An equal expression of another shape may not be the
    form that was asked for, so the teacher decides."""
    if not re.search(r"[+*×÷^√∛π/]|\d[A-Za-z]|[\d)] ?-|- ?\d|\b[a-z] ?- ?[a-z]\b", key):
        return None
    try:
        wanted, given = (parse(text if blank.case_sensitive else text.lower()) for text in (key, typed))
    except Declined:
        return None
    if not re.search(r"[\d+]", key) and re.search("[A-Za-z]{2}", key):
        return None  # "and/or", "km/h"
    if re.search(r"[A-Z][a-z]?\d|[A-Z]{2}|[A-Z][a-z]", key):
        return None  # a chemical formula, whose letters don't commute
    if _shape(wanted) == _shape(given):
        return Status.RIGHT
    return Status.REVIEW if equivalent(wanted, given) else Status.WRONG


def _shape(node: Node) -> str:
    """The same text for trees that differ only in the order of terms or factors."""
    if node.op == "-":
        node = Node("+", (node.args[0], Node("neg", node.args[1:])))
    if node.op == "*" and node.args[0].op == "neg":
        node = Node("neg", (Node("*", (node.args[0].args[0], node.args[1])),))
    if node.op in ("+", "*"):
        return f"{node.op}({','.join(sorted(map(_shape, _operands(node, node.op))))})"
    return f"{node.op}{node.name}{node.number}({','.join(map(_shape, node.args))})"


def _operands(node: Node, op: str) -> list[Node]:
    if op == "+" and node.op == "-":
        return [*_operands(node.args[0], op), Node("neg", node.args[1:])]
    return [part for arg in node.args for part in _operands(arg, op)] if node.op == op else [node]
