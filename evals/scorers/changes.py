"""How many changes the assistant made: what was asked for, and no more."""

from typing import TYPE_CHECKING

from django.utils.translation import gettext as _

from evals.scorers.shape import Score, Seen

if TYPE_CHECKING:
    from evals.kinds.assistant import AssistantCase


def score(case: "AssistantCase", seen: Seen) -> Score | None:
    if case.changes is None:
        return None
    made = len(seen.details["changes"])
    fault = _("Changes made: {made}. Expected: {expected}.").format(made=made, expected=case.changes)
    return Score.unless([] if made == case.changes else [fault])
