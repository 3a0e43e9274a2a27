"""As many questions were written as the case asks."""

from typing import TYPE_CHECKING

from django.utils.translation import gettext as _

from evals.scorers.shape import Result, Score, Seen

if TYPE_CHECKING:
    from evals.kinds.generation import GenerationCase


def score(case: "GenerationCase", seen: Seen) -> Score:
    written = len(seen.details["questions"])
    said = _("{done} of {total} questions were written.").format(done=written, total=case.count)
    enough = written and written / case.count >= case.min_yield
    return Score(Result.PASSED, said) if enough else Score(Result.FAILED, seen.failure or said)
