"""The blanks' texts in one cell of a response sheet, split by `|`."""

import re
from itertools import repeat

from django.utils.translation import gettext as _

from exams.marking import MAX_TYPED, Status, mark_blank, read_number
from exams.questions import Blank, Question
from textio.errors import BadInput

_PUNCTUATION = re.compile(r"[,;，；、\n\t]")
_ANY_SEPARATOR = re.compile(r"[\s/／&+和与。]+")
# What 3/4 has become after a spreadsheet took it for a date: in a workbook, and as CSV from Excel.
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?-[A-Z][a-z]{2}|[A-Z][a-z]{2}-\d\d|\d\d?月\d\d?日")


def read_cell(question: Question, text: str) -> tuple[str, ...]:
    count = len(question.body.blanks)
    typed = [part.strip() for part in re.split("[|｜]", text)] if count > 1 else [text]
    if count and any(typed[count:]):
        raise BadInput(_("There are {given} answers for {n} blanks.").format(given=len(typed), n=count))
    if any(len(part) > MAX_TYPED for part in typed):
        raise BadInput(_("The answer is longer than {n} characters.").format(n=MAX_TYPED))
    if len(typed) < count and any(map(_fills_several, typed, question.body.blanks, repeat(question))):
        message = _(
            "“{text}” seems to answer several of the {n} blanks. Put | between every two blanks, "
            "even if one is empty."
        )
        raise BadInput(message.format(text=text[:40], n=count))
    if count == 1 and _DATE.fullmatch(text) and _takes_a_fraction(question.body.blanks[0]):
        message = _("“{text}” is a date. If a fraction was typed, format the cell as text and type it again.")
        raise BadInput(message.format(text=text))
    return tuple(typed[:count]) if text else ()


def _fills_several(text: str, blank: Blank, question: Question) -> bool:
    """A comma or a space may also be part of one answer, so the text is refused rather than split."""
    if mark_blank(blank, text, question.stem) == Status.RIGHT:
        return False
    parts = _ANY_SEPARATOR.split(text)
    return bool(_PUNCTUATION.search(text)) or (
        len(parts) > 1
        and any(
            mark_blank(one, part) in (Status.RIGHT, Status.REVIEW)
            for one in question.body.blanks
            for part in (parts[0], parts[-1], " ".join(parts[1:]), " ".join(parts[:-1]))
        )
    )


def _takes_a_fraction(blank: Blank) -> bool:
    values = [read_number(answer) for answer in blank.answers]
    is_a_date = any(map(_DATE.fullmatch, blank.answers))
    return not is_a_date and any(value is not None and value.denominator > 1 for value in values)
