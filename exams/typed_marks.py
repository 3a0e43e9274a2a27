"""A mark as a teacher types it, or as a spreadsheet's cell holds it."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

from django.utils.translation import gettext as _

from exams.marking import show_score
from textio.errors import BadInput

# A comma before three digits may be a thousands' mark, so it isn't read.
_NUMBER = re.compile(r"(?:[0-9]{1,4}(?:\.[0-9]{0,20}|,[0-9]{1,2})?|\.[0-9]{1,20})(?:[eE][+-]0[0-9])?")


def read_mark(text: str, most: Fraction | Decimal) -> Decimal | None:
    """None if there is none. Full-width digits, a decimal comma and 分 are read."""
    if not (plain := unicodedata.normalize("NFKC", text).replace("。", ".").strip()):
        return None
    plain = plain.removesuffix("分").strip()
    if _NUMBER.fullmatch(plain) and Fraction(points := Decimal(plain.replace(",", "."))) <= Fraction(most):
        return points
    message = _("“{text}” is not a mark from 0 to {most}.")
    raise BadInput(message.format(text=text.strip()[:20], most=show_score(Fraction(most))))
