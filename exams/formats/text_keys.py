"""Keys in the formats of platforms that compare what is typed either as a decimal or as text."""

import re

from django.utils.translation import gettext as _

from exams.formats.problems import Problems
from exams.marking.blanks import has_a_value
from exams.questions import Blank

PLAIN_DECIMAL = re.compile(r"-?[0-9]{1,20}(\.[0-9]{1,20})?")


def is_numeric(blank: Blank) -> bool:
    return not blank.exact and all(PLAIN_DECIMAL.fullmatch(answer.strip()) for answer in blank.answers)


def needs_exact(blank: Blank) -> bool:
    """Whether it takes `exact` to mark here as text is marked there: “007” isn't “7”, nor “6/8” “3/4”."""
    return any(map(has_a_value, blank.answers))


def name_text_comparison(blank: Blank, place: str, problems: Problems) -> None:
    """For a blank that goes out as text."""
    if blank.tolerance:
        problems.incomplete(place, _("The format has no place for: {parts}.").format(parts=_("tolerance")))
    if not blank.exact and needs_exact(blank):
        problems.changed(place, _("Its key will be compared as text, so an equal value won't count."))
