"""Blanks in Moodle XML and GIFT: short answer, numerical and cloze."""

import re
from dataclasses import replace
from decimal import Decimal
from html import escape

from django.utils.translation import gettext as _

from exams.formats.gift import answers as gift_in
from exams.formats.gift import texts as gift_texts
from exams.formats.gift import writer as gift_out
from exams.formats.lms.html_in import Content
from exams.formats.lms.html_out import HtmlWriter
from exams.formats.lms.items import FULL, number_in
from exams.formats.lms.moodle.reader import Item
from exams.formats.lms.moodle.writer import Parts, html_field, text_element
from exams.formats.lms.safe_xml import text_at
from exams.formats.problems import CannotCarry, Problems, excerpt
from exams.formats.vocabulary import plain_number
from exams.question_types.blank import BLANK, Blanks
from exams.question_types.blank.lms import keys
from exams.question_types.blank.lms.cloze import OPENING, Alternative, Field, take_fields, write_field
from exams.question_types.blank.lms.keys import Accepted, is_numeric, name_text_comparison, stem_html
from exams.question_types.choice.lms import choice_question
from exams.questions import Blank, Option, Question

NUMBER = r"[-+]?(?:\d{1,40}(?:\.\d{1,40})?|\.\d{1,40})(?:[eE][-+]?\d{1,2})?"
NUMERIC = re.compile(rf"({NUMBER})(?:\s*(:|\.\.)\s*({NUMBER}))?")


def read_moodle(item: Item) -> Question | None:
    if item.kind in ("cloze", "multianswer"):
        return _read_cloze(item)
    return _read_typed(item) if item.kind in ("shortanswer", "numerical") else None


def _read_typed(item: Item) -> Question:
    stem = item.stem()
    accepted = []
    for answer in item.element.iterfind("answer"):
        text = text_at(answer, "text") or (answer.text or "").strip()
        tolerance = number_in(text_at(answer, "tolerance"), Decimal(0))
        accepted.append(Accepted(text, item.weight(answer, text), tolerance))
    if item.kind == "shortanswer":
        cased = text_at(item.element, "usecase").lower() in ("1", "true")
        return keys.blank_question(stem, [_blank(item, "cased" if cased else "text", accepted)])
    units = {
        text_at(unit, "unit_name"): number_in(text_at(unit, "multiplier"), Decimal(1))
        for unit in item.element.iterfind("units/unit")
    }
    unit = next((name for name, multiplier in units.items() if multiplier == 1), "")
    if others := ", ".join(name for name in units if name != unit):
        item.problems.incomplete(item.place, _("Its other units are lost: {units}.").format(units=others))
    if unit and text_at(item.element, "unitgradingtype") not in ("", "0"):
        item.problems.changed(item.place, _("Leaving out the unit no longer costs points."))
    return keys.blank_question(stem, [replace(_blank(item, "numerical", accepted), unit=unit)])


def _blank(item: Item | gift_in.Item, kind: str, accepted: list[Accepted]) -> Blank:
    if not any(answer.weight >= FULL for answer in accepted):
        raise CannotCarry(_("No answer earns full marks."))
    blank = keys.blank_from(accepted, item.place, item.problems)
    if kind == "numerical":
        numbers = (a if keys.PLAIN_DECIMAL.fullmatch(a) else f"{number_in(a):f}" for a in blank.answers)
        return replace(blank, answers=tuple(numbers))
    if any(re.search(r"(?<!\\)\*", answer) for answer in blank.answers):
        cause = _("An asterisk in its key matches anything in Moodle; here it is only an asterisk.")
        item.problems.changed(item.place, cause)
    answers = tuple(answer.replace("\\*", "*") for answer in blank.answers)
    return keys.as_text_blank(replace(blank, answers=answers), kind == "cased")


def _read_cloze(item: Item) -> Question:
    source, fields = take_fields(item.stem_source())
    if not fields:
        raise CannotCarry(_("It has no key."))
    stem = item.html.content(source)
    item.points = item.points or str(sum(field.points for field in fields))
    for field in fields:
        for alternative in field.alternatives:
            item.keep_feedback(alternative.text, item.html.prose(alternative.feedback))
    if len(fields) == 1 and fields[0].kind in ("single", "multiple"):
        return _cloze_choice(item, stem, fields[0])
    if any(field.kind == "multiple" for field in fields):
        raise CannotCarry(_("It holds several questions in one."))
    if any(field.kind == "single" for field in fields):
        keys.name_lost_lists(item.place, item.problems)
    keys.name_uneven_blanks([Decimal(field.points) for field in fields], item.place, item.problems)
    blanks = [_blank(item, f.kind, [_accepted(item, f.kind, a) for a in f.alternatives]) for f in fields]
    return keys.blank_question(stem, blanks)


def _accepted(item: Item, kind: str, alternative: Alternative) -> Accepted:
    if kind == "numerical":
        value, _colon, tolerance = alternative.text.partition(":")
        return Accepted(value, alternative.weight, number_in(tolerance, Decimal(0)))
    return Accepted(
        item.html.prose(alternative.text) if kind == "single" else alternative.text, alternative.weight
    )


def _cloze_choice(item: Item, stem: Content, field: Field) -> Question:
    contents = [item.html.content(alternative.text) for alternative in field.alternatives]
    options = [Option(content.text, images=content.images) for content in contents]
    weights = [alternative.weight for alternative in field.alternatives]
    return choice_question(stem, options, weights, field.kind == "single", item.place, item.problems)


def write_moodle(question: Question[Blanks], html: HtmlWriter) -> Parts:
    blanks = question.body.blanks
    for blank in blanks:
        if not is_numeric(blank):
            name_text_comparison(blank, html.place, html.problems)
    if len(blanks) > 1:
        return "cloze", html_field(html, "questiontext", _cloze(question, html)), []
    numeric = is_numeric(blanks[0])
    stem = html_field(html, "questiontext", stem_html(question, html, show_units=not numeric))
    return (
        ("numerical", stem, _numerical(blanks[0]))
        if numeric
        else ("shortanswer", stem, _short_answer(blanks[0]))
    )


def _cloze(question: Question[Blanks], html: HtmlWriter) -> str:
    each, rest = divmod(question.points, len(question.body.blanks))
    if rest or not each:
        cause = _("Moodle gives each blank whole points. Set the question’s mark to {points} in the quiz.")
        html.problems.changed(html.place, cause.format(points=plain_number(question.points)))
    boxes = [f"<box {at}>" for at in range(len(question.body.blanks))]
    # The stem's own text must not read as a field, so the real ones go in last.
    text = OPENING.sub(lambda match: "&#123;" + match[0][1:], stem_html(question, html, boxes))
    for box, blank in zip(boxes, question.body.blanks, strict=True):
        text = text.replace(box, write_field(blank, max(int(each), 1)))
    return text


def _numerical(blank: Blank) -> list[str]:
    tolerance = f"<tolerance>{plain_number(blank.tolerance or Decimal(0))}</tolerance>"
    unit = f"<unit><multiplier>1</multiplier><unit_name>{escape(blank.unit)}</unit_name></unit>"
    return [
        *(
            f'<answer fraction="100">{text_element(answer.strip())}{tolerance}</answer>'
            for answer in blank.answers
        ),
        blank.unit and f"<units>{unit}</units>",
        "<unitgradingtype>0</unitgradingtype>",  # Typing the unit is optional, as it is here.
        f"<showunits>{0 if blank.unit else 3}</showunits>",
    ]


def _short_answer(blank: Blank) -> list[str]:
    # In Moodle an asterisk matches anything unless it is escaped.
    answers = (answer.strip().replace("*", "\\*") for answer in blank.answers)
    return [
        f"<usecase>{int(blank.case_sensitive)}</usecase>",
        *(f'<answer fraction="100">{text_element(answer)}</answer>' for answer in answers),
    ]


def read_gift(item: gift_in.Item) -> Question | None:
    if item.kind not in ("numerical", "shortanswer"):
        return None
    read = _gift_number if item.kind == "numerical" else _gift_text
    earning = [answer for answer in item.answers() if answer.weight > 0 and answer.source]
    blank = _blank(item, item.kind, [read(answer.source, answer.weight) for answer in earning])
    if exact := item.notes.get("exact"):
        blank = replace(blank, exact=exact == "yes")
    return Question(BLANK.name, item.stem, Blanks((blank,)))


def _gift_text(source: str, weight: Decimal) -> Accepted:
    tag = gift_texts.MARKUP_TAG.match(source)
    return Accepted(gift_texts.unescape(source[tag.end() if tag else 0 :]).strip(), weight)


def _gift_number(source: str, weight: Decimal) -> Accepted:
    if not (match := NUMERIC.fullmatch(source)):
        cause = _("“{text}” isn't a number, a number:tolerance or a low..high range.")
        raise CannotCarry(cause.format(text=excerpt(source)))
    if match[2] == "..":
        return keys.between(Decimal(match[1]), Decimal(match[3]), weight)
    return Accepted(match[1], weight, Decimal(match[3] or 0))


def write_gift(question: Question[Blanks], markup: str, place: str, problems: Problems) -> gift_out.Parts:
    blank, *others = question.body.blanks
    if others:
        raise CannotCarry(_("GIFT holds one blank in a question."))
    answers = [answer.strip() for answer in blank.answers]
    if is_numeric(blank):
        return "{#", [f"={answer}:{plain_number(blank.tolerance or Decimal(0))}" for answer in answers], ""
    if any("->" in answer for answer in answers):
        raise CannotCarry(_("GIFT would read the “->” in its key as a matching question."))
    name_text_comparison(blank, place, problems)
    # In Moodle an asterisk matches anything unless it is escaped.
    texts = [gift_texts.escape(answer.replace("*", "\\*")) for answer in answers]
    note = f"[exact:{'yes' if blank.exact else 'no'}]" if blank.exact != keys.needs_exact(blank) else ""
    tag = f"[{gift_texts.DEFAULT_MARKUP}]"
    return "{", [f"={tag * text.startswith(('%', '['))}{text}" for text in texts], note
