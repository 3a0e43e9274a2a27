"""What a format may not hold of a choice."""

from django.utils.translation import gettext as _

from exams.formats.losses import Lacks
from exams.formats.problems import Problems
from exams.question_types.choice import SINGLE, Choice
from exams.questions import Question


def unsound(question: Question[Choice]) -> str:
    if len(question.body.options) < 2:
        return _("It has fewer than two options.")
    if question.type == SINGLE.name and len(question.body.keys) > 1:
        return _("It is a single choice with more than one key.")
    return "" if question.body.keys else _("It has no key.")


def lost(question: Question[Choice], lacks: Lacks, place: str, problems: Problems) -> list[str]:
    if Lacks.FIXED_OPTIONS in lacks and any(option.fixed for option in question.body.options):
        problems.changed(place, _("The format can't keep an option in place when the others are shuffled."))
    return []
