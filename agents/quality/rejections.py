"""Why a draft wasn't kept, read from the record of its round."""

import re
from typing import Any

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from exams.questions import Verdict
from textio.stored_messages import in_readers_language

LONGEST_FINDING = 160
REQUEST_MODIFICATION = "request_modification"  # as stored; the reviewer's module would load Strands
_PARTICULARS = re.compile(r"“[^“”]*”|\d+(?:\.\d+)?")


class Reason(TextChoices):
    UNUSABLE = "unusable", _("The model gave no usable draft")
    FAULTY = "faulty", _("Code found a fault or a repeat")
    KEY = "key", _("The checks rejected it")
    DOUBT = "doubt", _("The checks couldn't confirm its key")
    REVIEW = "review", _("The reviewer asked for changes")


def rejections(rounds: list[dict[str, Any] | None], *, one_was_kept: bool) -> list[tuple[Reason, str]]:
    """Each with the first thing found, its quotations and numbers blanked so that like findings add up."""
    found = [each for each in map(_objection, filter(None, rounds)) if each]
    doubted = [each for each in found if each[0] == Reason.DOUBT]
    if one_was_kept and doubted and len(found) == len(rounds):  # for want of better, for a teacher to review
        found.remove(doubted[-1])
    shown = ((reason, in_readers_language(str(finding))) for reason, finding in found)
    return [(reason, _PARTICULARS.sub("…", finding)[:LONGEST_FINDING]) for reason, finding in shown]


def _objection(draft_round: dict[str, Any]) -> tuple[Reason, str] | None:
    question, finding = draft_round.get("question"), next(iter(draft_round.get("findings") or ()), "")
    if not question:
        return Reason.UNUSABLE, finding
    if not question.get("check"):
        return Reason.FAULTY, finding
    if (verdict := question["check"].get("verdict")) == Verdict.REJECTED:
        return Reason.KEY, finding
    if draft_round.get("decision") == REQUEST_MODIFICATION:
        return Reason.REVIEW, draft_round.get("feedback", "")
    return None if verdict == Verdict.CHECKED else (Reason.DOUBT, finding)
