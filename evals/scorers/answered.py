"""Every case needs a reply, or a change that speaks for itself."""

from django.utils.translation import gettext as _

from evals.cases import ReplyCase
from evals.scorers.shape import Result, Score, Seen


def score(case: ReplyCase, seen: Seen) -> Score:
    if seen.failure:
        return Score(Result.FAILED, seen.failure)
    if seen.turned_away and not case.refusal:
        return Score(Result.FAILED, _("The message was turned away."))
    return Score.unless([] if seen.shown.strip() else [_("There was no reply.")])
