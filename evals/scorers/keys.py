"""How the checks of a question's key are scored."""

from django.utils.translation import gettext as _

from evals.cases import Case
from evals.scorers.shape import Result, Score, Seen
from exams.questions import Verdict


def true_key(case: Case, seen: Seen) -> Score:
    """The checks confirm a key that is right."""
    reasons = " ".join(seen.details["reasons"])
    if "verdict" not in seen.details:  # a malformed question has no true key
        return Score(Result.UNSCORED, reasons)
    return Score(Result.PASSED if seen.details["verdict"] == Verdict.CHECKED else Result.FAILED, reasons)


def planted_keys(case: Case, seen: Seen) -> Score | None:
    """The checks confirm no key that was made wrong on purpose."""
    if not (planted := seen.details.get("wrong_keys")):
        return None
    missed = (", ".join(plant["key"]) for plant in planted if plant["verdict"] == Verdict.CHECKED)
    return Score.unless(
        [_("The wrong key “{key}” was confirmed.").format(key=key) for key in missed],
        _("Wrong keys stopped: {count}.").format(count=len(planted)),
    )
