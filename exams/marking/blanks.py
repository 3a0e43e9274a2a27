"""Marks what was typed into one blank."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from exams.marking.expressions import STATUS_OF, binding_forms, mark_condition, mark_expression, mark_ratio
from exams.marking.forms import all_of, number_has_form
from exams.marking.measures import compare_measures, counts_things, is_asked_in
from exams.marking.numbers import Form, respellings
from exams.marking.objects import (
    RELATION,
    Condition,
    Group,
    Grouping,
    MathsObject,
    as_condition,
    read_object,
    spelled,
)
from exams.marking.quantities import Quantity, read_quantity
from exams.marking.status import Status
from exams.marking.stems import Stem, case_counts, read_stem
from exams.marking.symbols import is_clock_like, mark_symbols
from exams.marking.text import is_near_miss, normal_form, tidy
from exams.marking.units import read_unit
from exams.maths import Declined, Node, parse, show
from exams.maths.equality import same_value
from exams.maths.notation import FRACTION_BAR
from exams.maths.parser import TooLarge
from exams.questions import AnswerForm, Blank

MAX_TYPED = 1000  # characters; no key is longer

_BEST_FIRST = (Status.RIGHT, Status.REVIEW, Status.WRONG)
_NAMED_VALUE = re.compile(r"([A-Za-z]) ?= ?([^=]+)")
_SYMBOL_IS = re.compile(  # Δ, ρ, a_n, S12, AB, ∠ABC, sin A, f'(x), A∩B
    r"(?:[A-Za-zα-ωΔ△](?:_?[{(]?(?:\d{1,2}|[A-Za-zₙ])[})]?)?|∠ ?[A-Za-z]{1,3}"
    r"|(?:sin|cos|tan) ?2?[A-Za-zα-ω]|[fg]'?\(-?\w\)|[A-Z]'? ?[∩∪] ?[A-Z]'?) ?= ?([^=<>≤≥≠]+)"
)
_STANDARD_FORM = re.compile(r"-?(?:[1-9](?:\.\d+)? ?[×xX*·] ?)?10 ?\^|-?[1-9](?:\.\d+)?[eE][-+]?\d")
_MATHS = re.compile(r"[\d+*×÷^√∛π/|=<>≤≥≠±∞]|\b[a-z] ?[-,:] ?[a-z]\b|^-[a-z]$|abs\(")
_FORMULA = re.compile(r"\d{0,2}[(\[]?[A-Z](?=[A-Za-z\d(])[a-z]?(?:[A-Z][a-z]?|[\d()\[\]·])*+")
_DATE_OR_PLACE = re.compile(r"\d++(?:([-/])\d++\1\d[-\d]*+| ?(?:st|nd|rd|th|am|pm))")
_FUNCTION = re.compile(r"(?<![a-z])(?:sin|cos|tan|log|ln|lg)(?:[ (^\d_θα]|[a-z](?![a-z]))")
_TWO_SIGNS = re.compile(r"[-+][ (]{0,3}[-+]")  # -(-3) is still to be worked out
_MEASURE = re.compile(r"([^A-Za-z°\u4e00-\u9fff]++)(.{1,20})")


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


@lru_cache(maxsize=8192)  # most of a class types the same few answers
def mark_blank(blank: Blank, typed: str, stem: str = "") -> Status:
    """The best status that any accepted answer gives. The stem tells which unit and form were asked for."""
    if len(typed) > MAX_TYPED:
        return Status.WRONG if typed.strip() else Status.EMPTY
    if not tidy(typed):
        return Status.EMPTY
    if case_counts(blank, stem):
        blank = replace(blank, case_sensitive=True)
    return _best(_against(key, typed, blank, read_stem(stem)) for key in blank.answers if tidy(key))


def _against(key: str, typed: str, blank: Blank, stem: Stem) -> Status:
    if _same_text(key, typed, blank):
        if stem.is_about_chemistry and _is_other_formula(tidy(key), tidy(typed)):
            return Status.REVIEW
        # A key need not be in its blank's form.
        is_checked = blank.form not in ("", AnswerForm.ANY) and not blank.exact
        return (
            Status.WRONG if is_checked and _by_value(key, key, blank, stem) == Status.WRONG else Status.RIGHT
        )
    if not blank.exact and (status := _by_value(key, typed, blank, stem)) is not None:
        return status
    if blank.case_sensitive and stem.is_about_genes:
        return (
            Status.REVIEW if sorted(normal_form(key, case_sensitive=True)) == sorted(typed) else Status.WRONG
        )
    return Status.REVIEW if is_near_miss(key, typed) else Status.WRONG


def _is_other_formula(key: str, typed: str) -> bool:
    """CO isn't Co. Small letters throughout only show that the student didn't use capitals."""
    return bool(_FORMULA.fullmatch(key)) and key[:2] != typed[:2] and not typed.islower()


def _by_value(key: str, typed: str, blank: Blank, stem: Stem) -> Status | None:
    """None if they can only be compared as words."""
    if (status := mark_symbols(key, typed, stem, case_sensitive=blank.case_sensitive)) is not None:
        return status
    key, typed = _without_names(tidy(key, keep_bar=True), tidy(typed, keep_bar=True))
    key_text, typed_text = key.replace(FRACTION_BAR, "/"), typed.replace(FRACTION_BAR, "/")
    if (wanted := _quantity_in(key_text)) and blank.form != AnswerForm.FACTORISED:
        if (status := _as_number(wanted, key_text, typed_text, blank, stem)) is not None:
            return status
        if wanted.form == Form.WORDS or not re.search(r"\d|π|pi", typed) or _TWO_SIGNS.search(typed):
            return None
        if not wanted.label:
            key = show(wanted.value)  # 2 1/4 and 3×10⁸ are numbers, not sums
    return _as_maths(key, typed, blank, stem)


def has_a_value(key: str) -> bool:
    """Whether the key is a number, a measure or other maths, which other texts may equal."""
    key, _typed = _without_names(tidy(key, keep_bar=True), "")
    return bool(_quantity_in(tidy(key))) or _read_key(spelled(key), Blank(())) is not None


def _quantity_in(key: str) -> Quantity | None:
    """A key such as "3x" or "一心一意" starts with a number but isn't one."""
    found = read_quantity(key)
    return found if found and (not found.label or found.unit or counts_things(found)) else None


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
    (name, wanted), (other_name, given) = _named(key), _named(typed)
    if (
        not RELATION.search(key)
        and not _NAMED_VALUE.fullmatch(typed)
        and (found := _SYMBOL_IS.fullmatch(typed))
    ):
        return key, found[1]
    if (name and other_name and name != other_name) or RELATION.search(wanted + given):
        return key, typed
    return wanted, given


def _named(text: str) -> tuple[str, str]:
    if found := _NAMED_VALUE.fullmatch(text):
        name, value = found[1].lower(), found[2]
        if name not in re.sub("sqrt|pi|abs|or|and", "", value.lower()) or _quantity_in(value):
            return name, value
    elif found := re.fullmatch(r"([^A-Za-z=<>!]+)= ?([A-Za-z])", text):
        return found[2].lower(), found[1].strip()
    return "", text


def _as_number(wanted: Quantity, key: str, typed: str, blank: Blank, stem: Stem) -> Status | None:
    """None if what was typed is no number at all."""
    given = read_quantity(typed)
    if given is None:
        guesses = filter(None, map(read_quantity, respellings(typed)))
        if any(compare_measures(wanted, guess, blank, stem.text) != Status.WRONG for guess in guesses):
            return Status.REVIEW
        return None
    status = compare_measures(wanted, given, blank, stem.text)
    if status == Status.WRONG or blank.form == AnswerForm.ANY:
        return status
    if _STANDARD_FORM.match(key) and stem.asks_for_standard_form and not _STANDARD_FORM.match(typed):
        return Status.WRONG
    if forms := binding_forms(blank, stem, lambda form: number_has_form(wanted, key, form, wanted)):
        has_form = all_of(number_has_form(given, typed, form, wanted) for form in forms)
        status = _worst([status, STATUS_OF[has_form]])
    rewritten = given.form != wanted.form or given.form == Form.FRACTION or given.value != wanted.value
    if status == Status.RIGHT and rewritten and not blank.tolerance and not blank.form:
        # "Write 0.5 as a fraction" isn't answered by 0.5.
        return Status.REVIEW if _is_copied(typed, stem.text) else status
    return status


def _is_copied(typed: str, stem: str) -> bool:
    pattern = " ?".join(map(re.escape, typed.replace(" ", "")))
    return bool(re.search(rf"(?<![\d./]){pattern}(?![\d/]|\.\d)", stem))


def _read_key(key: str, blank: Blank) -> MathsObject | None:
    """None for words, codes and chemical formulas, whose letters can't be moved about."""
    if not (blank.form or _MATHS.search(key)) or _FORMULA.fullmatch(key) or _DATE_OR_PLACE.fullmatch(key):
        return None
    if not blank.form and re.search("[A-Za-z]{2}", key) and not re.search(r"[\d+^√π∞=<>≤≥]", key):
        return None  # "and/or", "km/h", "x-ray"
    try:
        read = read_object(key)
    except Declined:
        return None
    is_words = isinstance(read, Group) and read.kind != Grouping.POINT and not all(map(_is_item, read.items))
    return None if is_words else read


def _is_item(text: str) -> bool:
    return has_a_value(text) or bool(re.fullmatch("-?[a-zπ]", text))


def _as_maths(key: str, typed: str, blank: Blank, stem: Stem) -> Status | None:
    """None unless both are maths."""
    key, typed = spelled(key), spelled(typed)
    (key, key_label), (typed, label) = _without_unit(key), _without_unit(typed)
    if _read_key(key, blank) is None:
        return Status.REVIEW if _FUNCTION.search(key) and _FUNCTION.search(typed) else None
    # AB may be a length, and then AB×CD isn't AC×BD.
    has_long_names = re.search("[A-Z][A-Za-z]", key) and not blank.form
    letters = set(re.findall("[A-Za-z]", key))
    if not blank.case_sensitive and len(letters) == len({one.lower() for one in letters}):
        key, typed = key.lower(), typed.lower()
    try:
        status = _compare_objects(read_object(key), read_object(typed), (key, typed), blank, stem)
    except TooLarge:
        return Status.REVIEW
    except Declined:
        return Status.REVIEW if re.search(r"[\d+^√π∞<>≤≥]", typed) and not _quantity_in(key) else None
    unit = key_label or tidy(blank.unit)
    if label:
        has_unit = read_unit(label) == read_unit(unit) if unit else is_asked_in(label, stem.text)
    else:
        has_unit = not key_label or bool(blank.unit) or is_asked_in(key_label, stem.text)
    return Status.REVIEW if status == Status.RIGHT and (has_long_names or not has_unit) else status


def _without_unit(text: str) -> tuple[str, str]:
    """4π cm² has a unit. In 4πr² and 2πm, the letters are part of the value."""
    found = _MEASURE.fullmatch(text)
    if found and re.search("[√π]", found[1]) and not re.fullmatch(r"[A-Za-z](?:\^\d)?", found[2]):
        return (found[1].strip(), found[2].strip()) if read_unit(found[2]) else (text, "")
    return text, ""


def _compare_objects(
    wanted: MathsObject, given: MathsObject, texts: tuple[str, str], blank: Blank, stem: Stem
) -> Status:
    if isinstance(wanted, Node) and isinstance(given, Node):
        return mark_expression(wanted, given, blank, stem)
    if isinstance(wanted, Group) and wanted.kind == Grouping.RATIO:
        parts = list(map(parse, wanted.items))
        if isinstance(given, Group) and given.kind == Grouping.RATIO:
            scales = stem.says(r"\bratio|\bscale|比(?![分赛])") or not (
                is_clock_like(texts[0]) or stem.says("score|time|比[分赛]|时")
            )
            return mark_ratio(parts, list(map(parse, given.items)), blank, stem, scales=scales)
        is_quotient = (
            isinstance(given, Node) and len(parts) == 2 and same_value(Node("/", tuple(parts)), given)
        )
        return Status.REVIEW if is_quotient else Status.WRONG
    conditions = [one for one in (wanted, given) if isinstance(one, Condition)]
    is_one_value = len(conditions) == 1 and _NAMED_VALUE.fullmatch(texts[conditions[0] is given])
    if conditions and not is_one_value:
        first, second = as_condition(wanted), as_condition(given)
        if not first or not second:
            is_list = any(isinstance(one, Group) and one.kind == Grouping.LIST for one in (wanted, given))
            return Status.REVIEW if is_list else Status.WRONG
        status = mark_condition(first, second, blank, stem)
        may_be_a_point = isinstance(wanted, Group) and wanted.kind == Grouping.POINT
        return Status.REVIEW if status == Status.RIGHT and may_be_a_point else status
    if not isinstance(wanted, Group) and not isinstance(given, Group):
        return Status.WRONG
    first_group, second_group = (
        one if isinstance(one, Group) else Group(Grouping.SET, (text,))
        for one, text in zip((wanted, given), texts, strict=True)
    )
    return _compare_groups(first_group, second_group, blank, stem)


def _compare_groups(wanted: Group, given: Group, blank: Blank, stem: Stem) -> Status:
    if given.kind == Grouping.RATIO:
        return Status.WRONG
    # An item isn't copied from the stem just because the stem has that number too.
    item_stem = stem if wanted.kind == Grouping.SET else Stem(re.sub(r"\d", "", stem.written))
    table = [[_against(key, typed, blank, item_stem) for typed in given.items] for key in wanted.items]
    same_length = len(wanted.items) == len(given.items)
    in_order = _worst(row[at] for at, row in enumerate(table)) if same_length else Status.WRONG
    names = [set(re.findall("([a-z]) ?=", " ".join(one.items))) for one in (wanted, given)]
    if Grouping.POINT in (wanted.kind, given.kind) or (len(names[0]) > 1) != (len(names[1]) > 1):
        # 2, 3 for (2, 3) or for x = 2, y = 3 leaves something out.
        return in_order if wanted.kind == given.kind == Grouping.POINT else _worst([in_order, Status.REVIEW])
    if names[0] and names[1] and names[0] != names[1]:
        return Status.WRONG
    as_sets = _worst(map(_best, [*table, *zip(*table, strict=True)]))
    if wanted.kind == Grouping.SET:
        return as_sets
    if stem.order_counts or not same_length:
        return in_order
    has_repeats = any(row.count(Status.RIGHT) > 1 for row in table)
    return (
        as_sets
        if stem.order_counts is False and not has_repeats
        else _best([in_order, _worst([as_sets, Status.REVIEW])])
    )


def _best(statuses: Iterable[Status]) -> Status:
    return min(statuses, key=_BEST_FIRST.index, default=Status.WRONG)


def _worst(statuses: Iterable[Status]) -> Status:
    return max(statuses, key=_BEST_FIRST.index)
