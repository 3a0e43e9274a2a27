"""Ordering in Moodle XML, QTI 2.1 and the QTI 1.2 of Canvas's New Quizzes, and from Moodle's GIFT."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _

from exams.formats.gift import answers as gift_in
from exams.formats.gift import writer as gift_out
from exams.formats.lms.html_in import Content, HtmlReader
from exams.formats.lms.html_out import HtmlWriter, as_served
from exams.formats.lms.items import number_in
from exams.formats.lms.moodle import reader as moodle_in
from exams.formats.lms.moodle import writer as moodle_out
from exams.formats.lms.qti12 import reader as qti12_in
from exams.formats.lms.qti12 import writer as qti12_out
from exams.formats.lms.qti21 import reader as qti21_in
from exams.formats.lms.qti21 import writer as qti21_out
from exams.formats.lms.safe_xml import text_at
from exams.formats.losses import name_lost, no_such_type
from exams.formats.problems import CannotCarry, Problems
from exams.question_types.ordering import ORDERING, Items
from exams.questions import Question

QTI12_KINDS = ("ordering_question",)
QTI21_INTERACTIONS = ("orderInteraction",)
ALL_OR_NOTHING = "ALL_OR_NOTHING"
NEAREST_TO_OURS = "LONGEST_ORDERED_SUBSET"  # k of n items in order earn k/n there, and (k-1)/(n-1) here
ALL_ITEMS = {"ALL", "EXACT"}
GIFT_SETTINGS = re.compile(r">[ \t]*+([0-9]{1,9})([ \tA-Za-z0-9_]*+)\n")


def read_moodle(item: moodle_in.Item) -> Question | None:
    if item.kind != "ordering":
        return None
    stem, texts = item.stem(), []
    for answer in item.element.iterfind("answer"):  # Moodle goes by their order, not their fractions.
        texts.append(item.html.entry(item.source(answer)))
        item.keep_feedback(texts[-1], item.prose(answer.find("feedback")))
    # Old files say `logical` and `studentsee`.
    settings = {text_at(item.element, tag).upper() for tag in ("gradingtype", "selecttype", "logical")}
    shown = number_in(text_at(item.element, "selectcount") or text_at(item.element, "studentsee") or "6")
    return _from_moodle(stem, texts, settings, int(shown), item.place, item.problems)


def read_gift(item: gift_in.Item) -> Question | None:
    """Moodle's own addition to GIFT: `{>3 ALL VERTICAL ALL_OR_NOTHING`, then an item on each line."""
    if not (opening := GIFT_SETTINGS.match(item.source)):
        return None
    texts = [item.entry(line) for line in item.source[opening.end() :].split("\n")]
    settings = set(opening[2].upper().split())
    return _from_moodle(Content(item.stem), texts, settings, int(opening[1]), item.place, item.problems)


def _from_moodle(
    stem: Content, texts: list[str], settings: set[str], shown: int, place: str, problems: Problems
) -> Question:
    items = Items(tuple(filter(None, texts)), partial_credit=ALL_OR_NOTHING not in settings)
    if not settings & ALL_ITEMS and 0 < shown < len(items.items):
        problems.changed(place, _("Moodle showed each student only some of its items; now all are shown."))
    if items.partial_credit:
        _name_other_credit(place, problems)
    return stem.as_question(ORDERING.name, items)


def _name_other_credit(place: str, problems: Problems) -> None:
    problems.changed(place, _("A partly right order will earn a different share of its points."))


def write_moodle(question: Question[Items], html: HtmlWriter) -> moodle_out.Parts:
    body, stem = question.body, moodle_out.html_field(html, "questiontext", html.stem(question))
    if body.partial_credit:
        _name_other_credit(html.place, html.problems)
    fields = [
        "<layouttype>VERTICAL</layouttype>",
        f"<selecttype>ALL</selecttype><selectcount>{len(body.items)}</selectcount>",
        f"<gradingtype>{NEAREST_TO_OURS if body.partial_credit else ALL_OR_NOTHING}</gradingtype>",
        "<showgrading>SHOW</showgrading><numberingstyle>none</numberingstyle>",
    ]
    for number, text in enumerate(body.items, 1):  # This order is the key. Moodle always shuffles it.
        fields.append(moodle_out.html_field(html, "answer", html.option(text), f' fraction="{number}"'))
    return "ordering", stem, fields


def write_gift(question: Question[Items], markup: str, place: str, problems: Problems) -> gift_out.Parts:
    """Other readers of GIFT would take Moodle's addition for a short answer."""
    raise no_such_type(question)


def read_qti12(item: qti12_in.Item) -> Question | None:
    response = item.responses[0]
    is_ordered = item.kind in QTI12_KINDS or response.get("rcardinality", "").lower() == "ordered"
    if not is_ordered or len(item.responses) > 1:
        return None
    ends = []  # Canvas's labels for the top and the bottom of the list
    for label in response.xpath("render_extension/material[@position]"):
        ends.append(qti12_in.html_of(label))
        label.clear()
    direction = f"<p>{' → '.join(ends).strip()}</p>" if any(ends) else ""
    stem = item.html.content(qti12_in.html_of(item.presentation) + direction)
    earning = [each for each in item.conditions if each.score > 0 and each.values(response)]
    best = max((each.score for each in earning), default=0)
    tests = [test for each in earning if each.score == best for test in each.about(response)]
    key = [text_at(test) for test in sorted(tests, key=lambda test: number_in(test.get("index") or "0"))]
    labels = response.iter("response_label")
    named = [(label.get("ident", ""), item.html.entry(item.label_html(label))) for label in labels]
    return _from_qti(stem, named, key, len(earning) > 1, item.html)


def read_qti21(item: qti21_in.Item) -> Question | None:
    if item.kinds[0] not in QTI21_INTERACTIONS:
        return None
    response = item.responses[0]
    key = response.correct
    if not key and response.rules:
        test, _score = max(response.rules, key=lambda rule: rule[1])
        key = [text_at(value) for value in test.iterfind("ordered/baseValue")]
    named = [(choice.get("identifier", ""), item.html.entry(choice)) for choice in item.choices[0]]
    return _from_qti(item.stem, named, key, len(response.rules) > 1, item.html)


def _from_qti(
    stem: Content, named: list[tuple[str, str]], key: Sequence[str], partial_credit: bool, html: HtmlReader
) -> Question:
    texts = dict(named)
    if not key:
        raise CannotCarry(_("It has no key."))
    if len(key) != len(named) or sorted(key) != sorted(texts):
        raise CannotCarry(_("Its key doesn't give each of its items one place."))
    if partial_credit:
        _name_other_credit(html.place, html.problems)
    return stem.as_question(ORDERING.name, Items(tuple(texts[name] for name in key), partial_credit))


def write_qti12(question: Question[Items], html: HtmlWriter) -> qti12_out.Parts:
    cause = _("In Canvas only New Quizzes has ordering. A classic quiz turns it into a matching.")
    html.problems.changed(html.place, cause)
    shown, key = _for_qti(question, html)
    labels = "".join(
        f'<response_label ident="{name}">{qti12_out.material(text)}</response_label>' for name, text in shown
    )
    response = (
        '<response_lid ident="response1" rcardinality="Ordered"><render_extension>'
        f'<ims_render_object shuffle="No"><flow_label>{labels}</flow_label></ims_render_object>'
        "</render_extension></response_lid>"
    )
    return (
        QTI12_KINDS[0],
        qti12_out.stem_material(html.stem(question), html) + response,
        qti12_out.full_marks("".join(qti12_out.comparison("varequal", name) for name in key)),
    )


def write_qti21(question: Question[Items], html: HtmlWriter) -> qti21_out.Parts:
    shown, key = _for_qti(question, html)
    choices = "".join(f'\n<simpleChoice identifier="{name}">{text}</simpleChoice>' for name, text in shown)
    return (
        qti21_out.declaration("ordered", "identifier", key),
        qti21_out.interaction(html.stem(question), QTI21_INTERACTIONS[0], choices),
        qti21_out.award(qti21_out.IS_CORRECT, question.points),
    )


def _for_qti(question: Question[Items], html: HtmlWriter) -> tuple[list[tuple[str, str]], list[str]]:
    """Each item's identifier and HTML as listed, and the key. The identifiers only letter that list."""
    if question.body.partial_credit:
        name_lost(html.place, html.problems, _("partial credit"))
    shown = as_served(question)["options"]
    letters = {one.id: one.letter for one in shown}
    return [(one.letter, html.option(one.text)) for one in shown], [letters[i] for i in question.body.by_id]
