"""Saving one answer: one read and one conditional update, with no lock held between them."""

import json
from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _

from exams.formats.json_fields import UNSTORABLE
from exams.marking import MAX_TYPED
from exams.models import Answer
from exams.sitting.errors import AttemptClosed, OlderRevision
from schools.models import Membership
from schools.quick_reads import quick_cursor
from textio.errors import BadInput

MAX_REVISION = 2**53 - 1  # the largest whole number that JavaScript holds exactly

# The hottest path in a lesson is plain SQL, since building these with the ORM costs more than running them.
# The student's id keeps them within the school.
_READ_SLOT = """
    SELECT answer.id, answer.option_order, item.max_values, answer.status, attempt.deadline <= %s
    FROM exams_attempt attempt
    JOIN exams_assignmentitem item ON item.assignment_id = attempt.assignment_id
    JOIN exams_answer answer ON answer.attempt_id = attempt.id AND answer.item_id = item.id
    WHERE attempt.id = %s AND attempt.student_id = %s AND item.label = %s
"""
# Both conditions are on the row itself: PostgreSQL tests those again after waiting for a hand-in's lock.
# An override, left from before a reopening, judged another answer.
_WRITE_ANSWER = """
    UPDATE exams_answer SET value = %s, revision = %s, saved_at = %s, override = NULL
    WHERE id = %s AND status = '' AND revision < %s
"""


class _Slot(NamedTuple):
    answer_id: UUID | str  # as the database gives it
    option_ids: list[str]
    max_values: int


def save_answer(
    student: Membership, attempt_id: UUID, question_id: str, value: Any, revision: Any
) -> list[str]:
    """Returns the stored value once it is durable. The very same save may be repeated."""
    slot = _open_slot(student, attempt_id, question_id)
    value, revision = _valid_value(value, slot), _valid_revision(revision)
    with quick_cursor() as cursor:
        cursor.execute(_WRITE_ANSWER, [json.dumps(value), revision, _now(), slot.answer_id, revision])
        written = cursor.rowcount
    if not written:
        _refuse_unless_repeat(slot, value=value, revision=revision)
    return value


def flag_question(
    student: Membership, attempt_id: UUID, question_id: str, flagged: Any, revision: Any
) -> None:
    slot = _open_slot(student, attempt_id, question_id)
    if not isinstance(flagged, bool):
        raise BadInput(_("A flag is true or false."))
    newer = Answer.objects.filter(pk=slot.answer_id, status="", flag_revision__lt=_valid_revision(revision))
    if not newer.update(flagged=flagged, flag_revision=revision):
        _refuse_unless_repeat(slot, flagged=flagged, flag_revision=revision)


def revision_now() -> int:
    """The pages' revisions are the server's time in milliseconds, which orders changes across devices."""
    return int(timezone.now().timestamp() * 1000)


def too_long_message() -> str:
    return _(
        "This answer is longer than {limit} characters, so it wasn't saved. Your earlier answer is kept."
    ).format(limit=MAX_TYPED)


def _open_slot(student: Membership, attempt_id: UUID, question_id: str) -> _Slot:
    if UNSTORABLE.search(question_id):
        raise Http404
    with quick_cursor() as cursor:
        cursor.execute(_READ_SLOT, [_now(), attempt_id.hex, student.pk.hex, question_id])
        found = cursor.fetchone()
    if found is None:
        raise Http404
    answer_id, option_ids, max_values, status, overdue = found
    if status or overdue:
        raise _closed()
    return _Slot(answer_id, json.loads(option_ids), max_values)


def _now() -> Any:
    return connection.ops.adapt_datetimefield_value(timezone.now())


def _refuse_unless_repeat(slot: _Slot, **sent: Any) -> None:
    stored = Answer.objects.filter(pk=slot.answer_id).values("status", *sent).first()
    if stored is None or stored.pop("status"):
        raise _closed()
    if stored != sent:
        raise OlderRevision(_("A newer answer has already been saved."))


def _closed() -> AttemptClosed:
    return AttemptClosed(_("This attempt has ended, so nothing more can be saved."))


def _valid_revision(revision: Any) -> int:
    if type(revision) is not int or not 0 <= revision <= MAX_REVISION:
        raise BadInput(_("“revision” must be a whole number from 0 to {limit}.").format(limit=MAX_REVISION))
    return revision


def _valid_value(value: Any, slot: _Slot) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(text, str) for text in value):
        raise BadInput(_("“value” must be a list of option ids or of typed texts."))
    if slot.option_ids:
        value = list(dict.fromkeys(value))
        if not set(value) <= set(slot.option_ids):
            raise BadInput(_("That isn't one of this question's options."))
    if len(value) > slot.max_values:
        raise BadInput(_("“value” may hold at most {count} for this question.").format(count=slot.max_values))
    if any(len(text) > MAX_TYPED for text in value):
        raise BadInput(too_long_message())
    if any(UNSTORABLE.search(text) for text in value):
        raise BadInput(_("This answer holds a character that can't be stored. Your earlier answer is kept."))
    return value
