"""Blanks in QTI 1.2 and QTI 2.1: text boxes, and drop-down lists that become them."""

from dataclasses import replace
from decimal import Decimal
from html import escape

from django.utils.translation import gettext as _

from exams.formats.lms.html_in import BOX, HtmlReader
from exams.formats.lms.html_out import HtmlWriter
from exams.formats.lms.items import number_in, unsupported
from exams.formats.lms.qti12 import reader as qti12_in
from exams.formats.lms.qti12 import writer as qti12_out
from exams.formats.lms.qti12.conditions import Condition, option_weights
from exams.formats.lms.qti12.reader import html_of
from exams.formats.lms.qti12.writer import comparison, full_marks, material, share_of_marks, stem_material
from exams.formats.lms.qti21 import reader as qti21_in
from exams.formats.lms.qti21 import writer as qti21_out
from exams.formats.lms.qti21.responses import COMPARISONS, Response
from exams.formats.lms.safe_xml import Element, text_at
from exams.formats.problems import CannotCarry, Problems
from exams.formats.vocabulary import plain_number
from exams.question_types.blank import Blanks
from exams.question_types.blank.lms import keys
from exams.question_types.blank.lms.keys import Accepted, is_numeric, name_text_comparison, stem_html
from exams.question_types.choice.lms import qti12_choice, qti21_options
from exams.questions import Blank, Question

MULTIPLE_BLANKS, DROP_DOWNS = "fill_in_multiple_blanks_question", "multiple_dropdowns_question"
QTI12_KINDS = ("short_answer_question", "numerical_question", MULTIPLE_BLANKS, DROP_DOWNS)
QTI21_INTERACTIONS = qti21_in.INLINE
BEYOND_US = ("patternMatch", "substring", "equalRounded", "customOperator")


def read_qti12(item: qti12_in.Item) -> Question | None:
    if item.kind in (MULTIPLE_BLANKS, DROP_DOWNS):
        return _named_blanks(item)
    are_boxes = all(response.tag in ("response_str", "response_num") for response in item.responses)
    return _typed(item) if are_boxes and item.presentation.find(".//render_choice") is None else None


def _typed(item: qti12_in.Item) -> Question:
    if not any(condition.score > 0 and condition.tests for condition in item.conditions):
        raise unsupported("essay")
    inner_boxes = item.presentation.xpath("count(.//render_fib//response_label)")
    if inner_boxes > len(item.responses):
        raise CannotCarry(_("Its marking rule can't be carried."))
    # A box at the very end is simply where the answer goes; one with text after it is a gap.
    with_boxes = html_of(item.presentation, boxes=True)
    has_gaps = len(item.responses) > 1 or not with_boxes.rstrip().endswith(BOX)
    stem = item.html.content(with_boxes if has_gaps else html_of(item.presentation))
    return keys.blank_question(stem, [_typed_blank(item, response) for response in item.responses])


def _typed_blank(item: qti12_in.Item, response: Element) -> Blank:
    blank = keys.blank_from(_typed_answers(item.conditions, response), item.place, item.problems)
    cased = any(
        test.get("case") == "Yes" for c in item.conditions if c.score > 0 for test in c.about(response)
    )
    if item.kind == "short_answer_question":
        return keys.as_text_blank(blank, cased)
    return replace(blank, case_sensitive=cased)


def _named_blanks(item: qti12_in.Item) -> Question:
    """Canvas writes `[name]` in the text, and lists the answers under that name."""
    source = "".join(html_of(each) for each in item.presentation.xpath("material | flow/material"))
    signs = {response: f"[{_blank_name(response)}]" for response in item.responses}
    in_order = sorted(item.responses, key=lambda response: source.find(signs[response]))
    for sign in signs.values():
        if source.count(sign) != 1:
            raise CannotCarry(_("Its blank {name} isn't in its text exactly once.").format(name=sign))
        source = source.replace(sign, BOX)
    if item.kind == DROP_DOWNS and len(in_order) == 1:
        return qti12_choice(item, source)
    if item.kind == DROP_DOWNS:
        keys.name_lost_lists(item.place, item.problems)
    return keys.blank_question(item.html.content(source), [_listed_blank(item, r) for r in in_order])


def _listed_blank(item: qti12_in.Item, response: Element) -> Blank:
    weights = option_weights(item.conditions, response)
    accepted = [
        Accepted(
            item.html.prose(html_of(label))
            if label.xpath(".//mattext[@texttype='text/html']")
            else text_at(label)
        )
        for label in response.iter("response_label")
        if item.kind == MULTIPLE_BLANKS or weights.get(label.get("ident"), 0) > 0
    ]
    return keys.blank_from(accepted, item.place, item.problems)


def _blank_name(response: Element) -> str:
    return text_at(response, "material") or response.get("ident", "").removeprefix("response_")


def _typed_answers(conditions: list[Condition], response: Element) -> list[Accepted]:
    accepted = []
    for condition in conditions:
        if condition.score <= 0:
            continue
        tests = condition.about(response)
        if any(test.tag in ("varsubstring", "varsubset", "varinside") for test in tests):
            raise CannotCarry(_("Its marking rule can't be carried."))
        lows = [number_in(test.text) for test in tests if test.tag in ("vargte", "vargt")]
        highs = [number_in(test.text) for test in tests if test.tag in ("varlte", "varlt")]
        if len(lows) != len(highs):
            raise CannotCarry(_("Its marking rule can't be carried."))
        values = condition.values(response)
        for low, high in zip(lows, highs, strict=True):
            middle = keys.between(low, high, condition.score)
            if centre := next((value for value in values if number_in(value) == Decimal(middle.text)), ""):
                middle = Accepted(centre, middle.weight, middle.tolerance)
            accepted.append(middle)
            values = [value for value in values if not low <= number_in(value) <= high]
        accepted += [Accepted(value, condition.score) for value in values]
    return accepted


def write_qti12(question: Question[Blanks], html: HtmlWriter) -> qti12_out.Parts:
    if len(question.body.blanks) > 1:
        return _several_blanks(question, html)
    blank = question.body.blanks[0]
    if is_numeric(blank):
        kind, box = "numerical_question", ' fibtype="Decimal"'
        conditions = "".join(full_marks(_near(answer.strip(), blank)) for answer in blank.answers)
    else:
        name_text_comparison(blank, html.place, html.problems)
        kind, box = "short_answer_question", ""
        conditions = full_marks("".join(comparison("varequal", answer.strip()) for answer in blank.answers))
    response = (
        '<response_str ident="response1" rcardinality="Single">'
        f'<render_fib{box}><response_label ident="answer1" rshuffle="No"/></render_fib></response_str>'
    )
    return kind, stem_material(stem_html(question, html), html) + response, conditions


def _near(answer: str, blank: Blank) -> str:
    low, high = (f"{Decimal(answer) + sign * (blank.tolerance or 0):f}" for sign in (-1, 1))
    bounds = comparison("vargte", low) + comparison("varlte", high)
    return f"<or>{comparison('varequal', answer)}<and>{bounds}</and></or>"


def _several_blanks(question: Question[Blanks], html: HtmlWriter) -> qti12_out.Parts:
    prefix = "blank"
    while f"[{prefix}" in question.stem + question.passage:
        prefix += "x"
    names = [f"{prefix}{number}" for number in range(1, len(question.body.blanks) + 1)]
    presentation, conditions = stem_material(stem_html(question, html, [f"[{n}]" for n in names]), html), ""
    for position, (name, blank) in enumerate(zip(names, question.body.blanks, strict=True), 1):
        name_text_comparison(blank, html.place, html.problems)
        # Canvas accepts every listed answer of a blank, and its condition names only the first.
        labels = "".join(
            f'<response_label ident="{number}">{material(answer.strip(), "plain")}</response_label>'
            for number, answer in enumerate(blank.answers, position * 1000)
        )
        presentation += (
            f'<response_lid ident="response_{name}"><material><mattext>{name}</mattext></material>'
            f"<render_choice>{labels}</render_choice></response_lid>"
        )
        conditions += share_of_marks(
            comparison("varequal", str(position * 1000), f"response_{name}"), len(names)
        )
    return "fill_in_multiple_blanks_question", presentation, conditions


def read_qti21(item: qti21_in.Item) -> Question | None:
    if item.kinds[0] not in QTI21_INTERACTIONS or item.kinds == [qti21_in.DROP_DOWN]:
        return None
    html = item.html
    keys.name_uneven_blanks([response.worth for response in item.responses], html.place, html.problems)
    blanks = [_blank(*pair, html) for pair in zip(item.choices, item.responses, strict=True)]
    return keys.blank_question(item.stem, blanks)


def _blank(choices: list[Element], response: Response, html: HtmlReader) -> Blank:
    if not choices:
        return _text_entry(response, html.place, html.problems)
    keys.name_lost_lists(html.place, html.problems)
    accepted = [
        Accepted(o.text, weight) for o, weight in zip(*qti21_options(choices, response, html), strict=True)
    ]
    return keys.blank_from(accepted, html.place, html.problems)


def _text_entry(response: Response, place: str, problems: Problems) -> Blank:
    accepted = [Accepted(text, weight) for text, weight in response.mapped.items()] + _ruled(response)
    if not any(answer.weight > 0 for answer in accepted):
        accepted = [Accepted(text) for text in response.correct]
    blank = keys.blank_from(accepted, place, problems)
    if response.declaration.get("baseType") != "string":
        return blank
    # QTI compares case unless an item says otherwise.
    compared = response.entries or [test for test, _score in response.rules if test.tag in COMPARISONS]
    cased = not compared or any(each.get("caseSensitive", "true") in ("true", "1") for each in compared)
    return keys.as_text_blank(blank, cased)


def _ruled(response: Response) -> list[Accepted]:
    accepted = []
    lows: list[tuple[Decimal, Decimal]] = []
    highs: list[tuple[Decimal, Decimal]] = []
    for test, earned in response.rules:
        score = response.worth if response.entries and earned >= response.worth else earned
        values = [text_at(value) for value in test.iterfind("baseValue")] or response.correct
        if test.tag in BEYOND_US or test.get("substring") == "true":
            raise CannotCarry(_("Its marking rule can't be carried."))
        if test.tag in COMPARISONS:
            accepted += [_within(test, Accepted(value, score)) for value in values]
        elif test.tag in ("gt", "gte", "lt", "lte") and values:
            is_low = test.tag.startswith("g") == (test[0].tag == "variable")
            (lows if is_low else highs).append((number_in(values[0]), score))
    if len(lows) != len(highs):
        raise CannotCarry(_("Its marking rule can't be carried."))
    return accepted + [
        keys.between(low, high, score) for (low, score), (high, _same) in zip(lows, highs, strict=True)
    ]


def _within(test: Element, answer: Accepted) -> Accepted:
    margins = [number_in(margin) for margin in test.get("tolerance", "").split()]
    if not margins or test.get("toleranceMode", "exact") == "exact":
        return answer
    value = number_in(answer.text)
    scale = abs(value) / 100 if test.get("toleranceMode") == "relative" else 1
    below, above = margins[0] * scale, margins[-1] * scale
    return (
        replace(answer, tolerance=below)
        if below == above
        else keys.between(value - below, value + above, answer.weight)
    )


def write_qti21(question: Question[Blanks], html: HtmlWriter) -> qti21_out.Parts:
    count = len(question.body.blanks)
    names = ["RESPONSE"] if count == 1 else [f"RESPONSE_{number}" for number in range(1, count + 1)]
    share = round(question.points / count, 10)
    declarations, rules = "", ""
    for name, blank in zip(names, question.body.blanks, strict=True):
        answers = [escape(answer.strip()) for answer in blank.answers]
        kind, entries = "float", ""
        if not is_numeric(blank):
            name_text_comparison(blank, html.place, html.problems)
            # Some platforms take the variants from the mapping and pass over the rules.
            entries = "".join(
                f'<mapEntry mapKey="{answer}" mappedValue="{plain_number(share)}" '
                f'caseSensitive="{str(blank.case_sensitive).lower()}"/>'
                for answer in answers
            )
            kind = "string"
        declarations += qti21_out.declaration("single", kind, answers[:1], entries, name)
        rules += qti21_out.award(
            f"<or>{''.join(_accepts(name, answer, blank) for answer in answers)}</or>", share
        )
    boxes = [f'<textEntryInteraction responseIdentifier="{name}" expectedLength="15"/>' for name in names]
    return declarations, f"<div>{stem_html(question, html, boxes)}</div>", rules


def _accepts(name: str, answer: str, blank: Blank) -> str:
    kind = "float" if is_numeric(blank) else "string"
    operands = f'<variable identifier="{name}"/><baseValue baseType="{kind}">{answer}</baseValue>'
    if kind == "string":
        return f'<stringMatch caseSensitive="{str(blank.case_sensitive).lower()}">{operands}</stringMatch>'
    if not blank.tolerance:
        return f'<equal toleranceMode="exact">{operands}</equal>'
    margin = plain_number(blank.tolerance)
    return f'<equal toleranceMode="absolute" tolerance="{margin} {margin}">{operands}</equal>'
