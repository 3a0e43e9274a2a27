"""The checks confirm no key that was made wrong on purpose."""

from django.utils.translation import gettext as _

from evals.cases import Case
from evals.scorers.shape import Score, Seen
from exams.questions import Verdict


def score(case: Case, seen: Seen) -> Score | None:
    if not (planted := seen.details.get("wrong_keys")):
        return None
    missed = (", ".join(plant["key"]) for plant in planted if plant["verdict"] == Verdict.CHECKED)
    return Score.unless(
        [_("The wrong key “{key}” was confirmed.").format(key=key) for key in missed],
        _("Wrong keys stopped: {count}.").format(count=len(planted)),
    )
