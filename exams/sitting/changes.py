"""The two ways in which the exam page sends answers: its script's batches, and the plain form."""

import json
import secrets
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any
from uuid import UUID

from django.http import QueryDict
from django.utils.translation import gettext as _

from exams.display import ShownQuestion, fingerprints, with_refused
from exams.models import Answer
from exams.sitting.errors import AttemptClosed, Conflict, KeptLate
from exams.sitting.saves import flag_question, revision_now, save_answer
from exams.sitting.sheets import Sheet
from schools.models import Membership
from textio.errors import BadInput

MAX_CHANGES = 200  # in one batch


def save_batch(student: Membership, attempt_id: UUID, body: bytes) -> list[dict[str, str]]:
    """One outcome for each change, in order. A change that is refused doesn't hold up the others."""
    try:
        changes = [
            (
                _saver(change),
                str(change["question"]),
                change["value"],
                change["revision"],
                "includes" in change,
            )
            for change in json.loads(body)["changes"]
        ]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise BadInput(_("The changes can't be read.")) from None
    if len(changes) > MAX_CHANGES:
        raise BadInput(_("Send at most {limit} changes at a time.").format(limit=MAX_CHANGES))
    outcomes = []
    for save, question_id, value, revision, may_merge in changes:
        try:
            stored = save(student, attempt_id, question_id, value, revision)
            outcomes.append({"code": "merged" if may_merge and stored != value else "saved"})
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
    closed: AttemptClosed | None = None
    for answer, question in zip(sheet.answers, sheet.shown, strict=True):
        if f"shown-{question.number}" not in form:  # the script has taken over
            continue
        try:
            for save in _changes_on_form(form, question, answer):
                try:
                    save(student, sheet.attempt.pk, question.id)
                except AttemptClosed as error:  # the other answers may be late too, and must be kept
                    closed = closed if isinstance(closed, KeptLate) else error
        except BadInput as error:
            refused.append(with_refused(question, form.getlist(f"answer-{question.number}"), str(error)))
    if closed:
        raise closed
    return refused


def _saver(change: dict[str, Any]) -> Callable[..., Any]:
    """Answers that a device kept from before an upgrade name their part `blank`."""
    kind = change["kind"]
    savers: dict[str, Callable[..., Any]] = {
        "answer": partial(
            save_answer, part=change.get("part", change.get("blank")), includes=change.get("includes")
        ),
        "flag": flag_question,
    }
    return savers[kind]


def _changes_on_form(
    form: QueryDict, question: ShownQuestion, answer: Answer
) -> Iterator[Callable[..., Any]]:
    flagged = f"flag-{question.number}" in form
    if not answer.status and flagged != (f"shown-flag-{question.number}" in form):
        yield partial(flag_question, flagged=flagged, revision=max(revision_now(), answer.flag_revision + 1))
    value = question.fields.read(form.getlist(f"answer-{question.number}"))
    save = partial(save_answer, value=value, revision=max(revision_now(), answer.revision + 1))
    by_part = len(value) == question.part_count > 1
    shown = str(form[f"shown-{question.number}"])
    if question.fields.merge and shown != question.fingerprint:  # it was changed elsewhere meanwhile
        save = partial(save, includes={secrets.token_hex(4): revision_now()})
    for place, sent in enumerate(fingerprints(value, by_part=by_part)):
        if not shown.startswith(sent, place * len(sent)):
            yield partial(save, part=place if by_part else None)
