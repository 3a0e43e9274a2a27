"""The code that a teacher gives out in the room, without which no attempt starts."""

import unicodedata
from datetime import timedelta
from hmac import compare_digest

from django.utils import timezone
from django.utils.translation import gettext as _

from exams.models import Allowance, Assignment
from schools.models import Membership

FREE_GUESSES = 5
PAUSE = timedelta(minutes=1)  # before each guess after those


def code_refusal(assignment: Assignment, student: Membership, allowance: Allowance | None, typed: str) -> str:
    """Why this code lets no attempt start, if so. It counts guesses: call it under locked(), and commit."""
    if not assignment.access_code:
        return ""
    if not typed.strip():
        return _("Enter the access code that your teacher gives you.")
    wrong, last = (allowance.wrong_codes, allowance.wrong_code_at) if allowance else (0, None)
    if wrong >= FREE_GUESSES and last and timezone.now() < last + PAUSE:
        return _("Too many wrong codes. Wait a minute, then try again.")
    if compare_digest(_plain(typed), _plain(assignment.access_code)):
        if wrong:
            assignment.allowances.filter(student=student).update(wrong_codes=0, wrong_code_at=None)
        return ""
    guesses = {"wrong_codes": wrong + 1, "wrong_code_at": timezone.now()}
    assignment.allowances.update_or_create(student=student, defaults=guesses)
    return _("That isn't the access code. Check it with your teacher.")


def _plain(code: str) -> bytes:
    return "".join(unicodedata.normalize("NFKC", code).casefold().split()).encode(errors="replace")
