"""The two ways in which the exam page sends answers: its script's batches, and the plain form."""

import json
from uuid import UUID

from django.http import QueryDict
from django.utils.translation import gettext as _

from exams.sitting.display import ShownQuestion, fingerprint, with_refused
from exams.sitting.errors import AttemptClosed, Conflict
from exams.sitting.saving import flag_question, revision_now, save_answer
from exams.sitting.sheets import Sheet
from schools.models import Membership
from textio.errors import BadInput

MAX_CHANGES = 200  # in one batch
_SAVERS = {"answer": save_answer, "flag": flag_question}


def save_batch(student: Membership, attempt_id: UUID, body: bytes) -> list[dict[str, str]]:
    """One outcome for each change, in order. A change that is refused doesn't hold up the others."""
    try:
        changes = [
            (_SAVERS[change["kind"]], str(change["question"]), change["value"], change["revision"])
            for change in json.loads(body)["changes"]
        ]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise BadInput(_("The changes can't be read.")) from None
    if len(changes) > MAX_CHANGES:
        raise BadInput(_("Send at most {limit} changes at a time.").format(limit=MAX_CHANGES))
    outcomes = []
    for save, question_id, value, revision in changes:
        try:
            save(student, attempt_id, question_id, value, revision)
            outcomes.append({"code": "saved"})
        except BadInput as error:
            outcomes.append(
                {"code": error.code if isinstance(error, Conflict) else "refused", "detail": str(error)}
            )
    return outcomes


def save_form(student: Membership, sheet: Sheet, form: QueryDict) -> list[ShownQuestion]:
    """Saves what the student changed since that page was shown, and returns the questions that were refused.

    The rest is left alone, because another tab or device may have saved something newer.
    """
    refused: list[ShownQuestion] = []
    if not any(name.startswith("shown-") for name in form):  # the script has saved them all
        return refused
    for answer, question in zip(sheet.answers, sheet.shown, strict=True):
        was_shown = form.get(f"shown-{question.number}")
        if was_shown is None:  # the script has taken over
            continue
        value, flagged = form.getlist(f"answer-{question.number}"), f"flag-{question.number}" in form
        whose = student, sheet.attempt.pk, question.id
        try:
            if flagged != (f"shown-flag-{question.number}" in form):
                flag_question(*whose, flagged, max(revision_now(), answer.flag_revision + 1))
            if fingerprint(value) != was_shown:
                save_answer(*whose, value, max(revision_now(), answer.revision + 1))
        except AttemptClosed:
            raise
        except BadInput as error:
            refused.append(with_refused(question, value, str(error)))
    return refused
