"""What the reply must mention."""

from django.utils.translation import gettext as _

from evals.cases import ReplyCase
from evals.mentions import mentions
from evals.scorers.shape import Score, Seen


def score(case: ReplyCase, seen: Seen) -> Score | None:
    if not case.keywords:
        return None
    missing = [ways for ways in case.keywords if not any(mentions(seen.shown, way) for way in ways)]
    return Score.unless([_("“{keyword}” is missing.").format(keyword=" / ".join(ways)) for ways in missing])
