"""Why a draft wasn't kept, read from the record of its round."""

import re
from typing import Any

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from exams.questions import Verdict

LONGEST_FINDING = 160
_PARTICULARS = re.compile(r"“[^”]*”|\d+(?:\.\d+)?")


class Reason(TextChoices):
    UNUSABLE = "unusable", _("The model gave no usable draft")
    FAULTY = "faulty", _("Code found a fault or a repeat")
    KEY = "key", _("The checks rejected it")
    REVIEW = "review", _("The reviewer asked for changes")


def rejection_of(draft_round: dict[str, Any]) -> tuple[Reason, str] | None:
    """With the first thing found, its quotations and numbers blanked so that like findings add up."""
    question, finding = draft_round.get("question"), next(iter(draft_round.get("findings") or ()), "")
    if not question:
        reason = Reason.UNUSABLE
    elif not question.get("check"):
        reason = Reason.FAULTY
    elif question["check"].get("verdict") == Verdict.REJECTED:
        reason = Reason.KEY
    elif draft_round.get("decision") == "request_modification":
        reason, finding = Reason.REVIEW, draft_round.get("feedback", "")
    else:
        return None
    return reason, _PARTICULARS.sub("…", str(finding))[:LONGEST_FINDING]
