"""A template's new key or rubric must have a value in every copy."""

from django.utils.translation import gettext as _

from exams.copies import possible_picks
from exams.models import AssignmentItem
from exams.models.assignment import OwnPaper, PaperOrder
from exams.models.variant_field import read_variant
from exams.variables import Picks, filled
from textio.errors import BadInput

TRIED_FOR_LATER = 100  # draws, for the students who haven't started


def require_values(item: AssignmentItem) -> None:
    """BadInput, naming the expression and the values. The item needn't have been saved."""
    published = item.as_question()
    if not (published.variables and item.regraded_keys):
        return
    had = [variant.picks for variant in item.answers.values_list("variant", flat=True)]
    had += printed_picks(item)
    keys = [key for key in item.keys() if key != published]  # noqa: SIM118
    for picks in dict.fromkeys([*had, *possible_picks(published, TRIED_FOR_LATER)]):
        try:
            for key in keys:
                filled(key, picks)
        except BadInput as error:
            message = _("Nothing was changed, because this has no value in the copy “{stem}”. {problem}")
            copy = filled(published, picks)
            raise BadInput(
                message.format(stem=f"{copy.passage} {copy.stem}".strip()[:200], problem=error)
            ) from None


def printed_picks(item: AssignmentItem) -> list[Picks]:
    """Its values in every paper that has been printed."""
    return [
        read_variant(stored).picks
        for table in (PaperOrder, OwnPaper)
        for layout in table.objects.filter(assignment=item.assignment_id).values_list("layout", flat=True)
        for label, *variants in layout
        if label == item.label
        for stored in variants
    ]
