"""Blanks as platforms have them: weighted answers, compared as decimals or as text, in a stem's boxes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from html import escape

from django.utils.translation import gettext as _

from exams.formats.lms.html_in import Content
from exams.formats.lms.html_out import HtmlWriter
from exams.formats.lms.items import FULL, are_uneven
from exams.formats.losses import name_lost
from exams.formats.problems import CannotCarry, Problems
from exams.formats.vocabulary import plain_number
from exams.marking.blanks import has_a_value
from exams.question_types.blank import BLANK, Blanks
from exams.questions import GAP_PATTERN, Blank, Question

PLAIN_DECIMAL = re.compile(r"-?[0-9]{1,20}(\.[0-9]{1,20})?")
TAG_OR_GAP = re.compile(rf"<[^<>]*>|(?P<gap>{GAP_PATTERN.pattern})(?P<after>[^<_＿]*)")


@dataclass(frozen=True)
class Accepted:
    """Something that a student may type, and its weight."""

    text: str
    weight: Decimal = FULL
    tolerance: Decimal = Decimal(0)


def is_numeric(blank: Blank) -> bool:
    return not blank.exact and all(PLAIN_DECIMAL.fullmatch(answer.strip()) for answer in blank.answers)


def needs_exact(blank: Blank) -> bool:
    """Whether it takes `exact` to mark here as text is marked there: “007” isn't “7”, nor “6/8” “3/4”."""
    return any(map(has_a_value, blank.answers))


def name_text_comparison(blank: Blank, place: str, problems: Problems) -> None:
    """For a blank that goes out as text."""
    if blank.tolerance:
        name_lost(place, problems, _("tolerance"))
    if not blank.exact and needs_exact(blank):
        problems.changed(place, _("Its key will be compared as text, so an equal value won't count."))


def between(low: Decimal, high: Decimal, weight: Decimal) -> Accepted:
    return Accepted(plain_number((low + high) / 2), weight, abs(high - low) / 2)


def name_lost_lists(place: str, problems: Problems) -> None:
    problems.incomplete(
        place, _("Its drop-down lists are now blanks to type in, without their wrong options.")
    )


def name_uneven_blanks(weights: Sequence[Decimal], place: str, problems: Problems) -> None:
    if are_uneven(weights):
        problems.incomplete(place, _("Its blanks had different weights; now they count equally."))


def blank_question(stem: Content, blanks: Sequence[Blank]) -> Question:
    completed = (
        replace(blank, unit=blank.unit or stem.units.get(at, ""), exact=stem.exact.get(at, blank.exact))
        for at, blank in enumerate(blanks)
    )
    return stem.as_question(BLANK.name, Blanks(tuple(completed)))


def blank_from(accepted: Sequence[Accepted], place: str, problems: Problems) -> Blank:
    """Only the answers with the best weight are keys."""
    earning = [answer for answer in accepted if answer.weight > 0 and answer.text]
    if not earning:
        raise CannotCarry(_("It has no key."))
    best = max(answer.weight for answer in earning)
    right = [answer for answer in earning if answer.weight == best]
    if partly := [a.text + f" ± {a.tolerance}" * bool(a.tolerance) for a in earning if a.weight < best]:
        cause = _("Answers with a partial weight now count as wrong: {answers}.")
        problems.incomplete(place, cause.format(answers=", ".join(partly)))
    widest: dict[str, Decimal] = {}
    for answer in right:
        widest[answer.text] = max(abs(answer.tolerance), widest.get(answer.text, Decimal(0)))
    if len(set(widest.values())) > 1:
        problems.incomplete(place, _("Its answers had different tolerances; all now have the smallest."))
    return Blank(tuple(widest), tolerance=Decimal(plain_number(min(widest.values()))) or None)


def as_text_blank(blank: Blank, case_sensitive: bool) -> Blank:
    return replace(blank, case_sensitive=case_sensitive, exact=needs_exact(blank))


def stem_html(
    question: Question[Blanks], html: HtmlWriter, boxes: Sequence[str] = (), *, show_units: bool = True
) -> str:
    """`boxes` stand in the gaps, one for each blank. Without them the gaps stay as typed."""
    units = [blank.unit if show_units else "" for blank in question.body.blanks]
    stem = html.stem(question, lambda text: _with_boxes(text, boxes, units, html))
    return stem + _marking_note(question.body.blanks)


def _with_boxes(html: str, boxes: Sequence[str], units: list[str], writer: HtmlWriter) -> str:
    if not boxes and not any(units):
        return html
    waiting = list(zip(boxes or [""], units, strict=True))
    if sum(bool(match["gap"]) for match in TAG_OR_GAP.finditer(html)) != len(waiting):
        if len(waiting) > 1:
            writer.problems.changed(writer.place, _("Its answer boxes are numbered under its text."))
        lines = (
            f"<p>{f'({number}) ' * (len(waiting) > 1)}{box}{_unit(unit)}</p>"
            for number, (box, unit) in enumerate(waiting, 1)
        )
        return f'{html}<div class="answer-boxes">{"".join(lines)}</div>'

    def fill(match: re.Match[str]) -> str:
        if not match["gap"]:
            return match[0]
        box, unit = waiting.pop(0)
        stated = unit and re.match(rf"(\s*)({re.escape(escape(unit, quote=False))})(?![a-z])", match["after"])
        if stated:
            marked = f'{stated[1]}<span class="blank-unit stated">{stated[2]}</span>'
            return (box or match["gap"]) + marked + match["after"][stated.end() :]
        return (box or match["gap"]) + _unit(unit) + match["after"]

    return TAG_OR_GAP.sub(fill, html)


def _marking_note(blanks: Sequence[Blank]) -> str:
    """No platform has a setting for `exact`, so it travels in the stem, unseen, for our own reader."""
    if len(blanks) == 1 and is_numeric(blanks[0]):
        return ""
    notes = " ".join(
        f"blank-{number}-{'exact' if blank.exact else 'by-value'}"
        for number, blank in enumerate(blanks, 1)
        if blank.exact or needs_exact(blank)
    )
    return notes and f'<span class="{notes}"></span>'


def _unit(unit: str) -> str:
    return unit and f'<span class="blank-unit">&#160;{escape(unit)}</span>'
