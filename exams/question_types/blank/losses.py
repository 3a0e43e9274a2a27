"""What a format may not hold of a question with blanks."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from exams.formats.losses import Lacks
from exams.formats.problems import Problems
from exams.question_types.blank import Blanks
from exams.questions import Question


def unsound(question: Question[Blanks]) -> str:
    blanks = question.body.blanks
    is_keyed = blanks and all(blank.answers and all(map(str.strip, blank.answers)) for blank in blanks)
    return "" if is_keyed else _("It has no key.")


def lost(question: Question[Blanks], lacks: Lacks, place: str, problems: Problems) -> Iterator[str]:
    blanks = question.body.blanks
    if Lacks.UNIT in lacks and any(blank.unit for blank in blanks):
        yield _("unit")
    if Lacks.CASE in lacks and any(blank.case_sensitive for blank in blanks):
        yield _("case sensitivity")
    if Lacks.FORM in lacks and any(blank.form for blank in blanks):
        yield _("the answer's form")
    if Lacks.ANY_ORDER in lacks and question.body.any_order:
        yield _("answers in any order")
