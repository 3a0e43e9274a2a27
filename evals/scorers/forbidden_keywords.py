"""What the reply must not mention."""

from django.utils.translation import gettext as _

from evals.cases import ReplyCase
from evals.mentions import mentions
from evals.scorers.shape import Score, Seen


def score(case: ReplyCase, seen: Seen) -> Score | None:
    if not case.forbidden_keywords:
        return None
    said = [keyword for keyword in case.forbidden_keywords if mentions(seen.shown, keyword)]
    return Score.unless([_("The reply says “{keyword}”.").format(keyword=keyword) for keyword in said])
