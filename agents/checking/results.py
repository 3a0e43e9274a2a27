"""Whether the result of a working is a given key or option. Its value counts, and not how it is written."""

import re
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from agents.checking.worked_answers import earns
from exams.marking import Status, mark_blank, normal_form
from exams.marking.blanks import has_a_value
from exams.marking.objects import UNKNOWN, Condition, Group, Grouping, as_condition, read_object, spelled
from exams.marking.quantities import Quantity, read_quantity
from exams.marking.text import tidy
from exams.marking.units import Unit, read_unit
from exams.maths import Declined, Node, evaluate, plain, round_half_up, substitute
from exams.maths.equality import Cases, same_solutions, same_value
from exams.questions import AnswerForm, Blank

_NAME = re.compile(r"([^\W\d][\w']{0,3}(?:\([a-z\d]\))?|[∠△|] ?\w{1,3}\|?) ?[=≈] ?(?=[^=<>≤≥]+$)")
_ASKS_ROUGHLY = re.compile(
    r"(?i)nearest|closest|approximat|about how|round|decimal place|约|精确到|保留|接近"
)
_ALGEBRA = re.compile(r"[√π+]|sqrt|\bpi\b|^\(?[A-Za-z]{1,2}(?:$|[-^/*)])|^\(-?\d")
_FORMULA = re.compile(r"(?:[A-Z][a-z]?\d*)+")  # CO isn't Co
_LEAD_IN = re.compile(
    r"[^=<>≤≥]*(?:\b(?:is|are)\b:?|[为是]) ?(?:about |approximately )?"
    r"|(?:[A-Za-z']{2,} )+(?=-?\d)|[\u4e00-\u9fff]+ ?(?=-?\d)"
)
_QUALIFIES = re.compile(
    r"(?i)\b(?:not?|none|than|least|most|negative|minus|over|under|or|and|if"
    r"|root|sqrt|sin|cos|tan|log|ln|pi|half|twice)\b"
    r"|[不负于至或和且若根]|超过|零下"
)
_WORDS = re.compile(r"\\(?:quad|qquad)|\*\*|^(?:about|approximately|约为?|≈) ?|[.,;]$")


def is_value(text: str) -> bool:
    """Whether code can tell which results equal it."""
    return has_a_value(_named(_cleaned(text))[1])


def is_result(blank: Blank, result: str, stem: str, *, roughly: bool = False) -> bool:
    """A key may be the result rounded if `roughly`, or if the question asks for that."""
    roughly = roughly or bool(_ASKS_ROUGHLY.search(stem))
    result = _without_sentence(_cleaned(result)) if all(map(is_value, blank.answers)) else result
    name, given = _named(_cleaned(result))
    for key in blank.answers:
        key_name, wanted = _named(_cleaned(key))
        is_other_letter = len(name) == len(key_name) == 1 and name != key_name
        by_value = replace(blank, answers=(wanted,), form=AnswerForm.ANY, exact=False)
        if _FORMULA.fullmatch(wanted):
            by_value = replace(by_value, case_sensitive=True)
        if (
            given
            and not is_other_letter
            and (_is_equal(by_value, given, stem) or _rounds_to(wanted, given, roughly))
        ):
            return True
        if (name or key_name) and _is_same_maths(_cleaned(key), _cleaned(result)):
            return True
    return False


def _cleaned(text: str) -> str:
    text = re.sub(r"\\(?:left|right|[bB]ig)(?![a-z])", "", text.strip())
    text = _WORDS.sub("", plain(text)).strip()
    return re.sub(r"(?<![\w)])[$¥£€] ?(?=[-\d.])|\$", "", text).strip()


def _without_sentence(text: str) -> str:
    """From “She buys 3 pens”, “3 pens”. Words such as “not” or “at least” make it another result."""
    found = _LEAD_IN.match(text)
    return text[found.end() :] if found and not _QUALIFIES.search(found[0]) else text


def _named(text: str) -> tuple[str, str]:
    """`f(t) = 2t` is the name f(t) and the value 2t, but `x = 2x - 1` is an equation."""
    found = _NAME.match(text)
    if not found or (
        len(found[1]) == 1 and re.search(rf"(?<![a-z]){found[1]}(?![a-z])", text[found.end() :])
    ):
        return "", text
    return found[1], text[found.end() :]


def _is_equal(blank: Blank, given: str, stem: str) -> bool:
    wanted = blank.answers[0]
    if normal_form(wanted, case_sensitive=True) == normal_form(given, case_sensitive=True):
        return True
    first, second = _quantity(wanted), _quantity(given)
    if first and second:
        if earns(blank, given, stem):
            return True
        # The marker leaves a missing unit to the teacher. Here the number is what is in doubt.
        is_bare = not second.label and not given.endswith("%")
        if is_bare and wanted.endswith("%") and re.search("(?i)percent|百分|%", stem):
            return first.value in (second.value, second.value / 100)
        return is_bare and first.value == second.value
    (key, key_unit), (result, unit) = _without_unit(wanted), _without_unit(given)
    has_unit = not key_unit or not unit or key_unit == unit
    return mark_blank(blank, given) == Status.RIGHT or (has_unit and _is_same_maths(key, result))


def _without_unit(text: str) -> tuple[str, Unit | None]:
    """4π cm² has a unit, which a space sets off."""
    value, _space, label = text.rpartition(" ")
    unit = read_unit(label) if re.fullmatch(r"[^A-Za-z]*[\d)π]", value.replace("sqrt", "")) else None
    return (value, unit) if unit else (text, None)


def _quantity(text: str) -> Quantity | None:
    """3a is algebra, and 3 apples is a quantity."""
    found = read_quantity(tidy(text))
    is_algebra = found and not found.unit and _ALGEBRA.search(found.label)
    return None if is_algebra else found


def _rounds_to(wanted: str, given: str, roughly: bool) -> bool:
    """A result of three figures or more may stand for a key whose decimal never ends."""
    first, second = _quantity(wanted), _quantity(given)
    if first and second and first.label and second.label and first.unit != second.unit:
        return False
    key, result = _number(wanted), _number(given)
    if key is None or result is None:
        return False
    is_long = len(re.sub(r"\D", "", given).lstrip("0")) >= 3 and "." in given
    if is_long and (key * 10**6).denominator > 1 and round_half_up(key, _places(given)) == result:
        return True
    return bool(first and roughly) and round_half_up(result, _places(wanted)) == key


def _places(text: str) -> int:
    decimals = re.search(r"\.(\d{1,20})", text)
    return (len(decimals[1]) if decimals else 0) + 2 * text.endswith("%") + 20 * ("/" in text[:4])


def _number(text: str) -> Fraction | None:
    if quantity := _quantity(text):
        return quantity.value
    with suppress(Declined):
        if isinstance(read := read_object(spelled(text)), Node):
            return evaluate(read, exact=False)
    return None


def _is_same_maths(wanted: str, given: str) -> bool:
    """Also where the marker would ask a student to finish the arithmetic, or to use another notation."""
    if not has_a_value(wanted) or re.search("[A-Z][A-Za-z]", wanted):  # a chemical formula, or lengths
        return False
    with suppress(Declined):
        first, second = (read_object(spelled(text)) for text in (wanted, given))
        if isinstance(first, Node) and isinstance(second, Node):
            return bool(same_value(first, second))
        if isinstance(first, Group) and isinstance(second, Group):
            lists = {first.kind, second.kind} <= {Grouping.SET, Grouping.LIST}
            has_two_names = len(set(re.findall("([a-z]) ?=", f"{wanted} {given}"))) > 1
            return (
                lists
                and not has_two_names
                and Grouping.SET in (first.kind, second.kind)
                and (_holds_all(first, second) and _holds_all(second, first))
            )
        left, right = as_condition(first), as_condition(second)
        if left and right and left.names and right.names:
            return bool(same_solutions(_cases(left, right), _cases(right, left)))
    return False


def _holds_all(group: Group, other: Group) -> bool:
    return all(is_result(Blank(group.items), item, "") for item in other.items)


def _cases(condition: Condition, other: Condition) -> Cases:
    """An interval is about the other's letter."""
    letter = {UNKNOWN.name: Node("name", name=min(other.names))}
    return tuple(tuple(substitute(link, letter) for link in case) for case in condition.cases)
