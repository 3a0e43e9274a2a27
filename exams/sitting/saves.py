"""Saving one answer: one read and one conditional update, with no lock held between them."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from exams.assignments.access import locked
from exams.assignments.changed_answers import end_override
from exams.assignments.hand_in import finish_overdue
from exams.assignments.marks import mark_attempts
from exams.assignments.pinned import items_to_sit
from exams.copies import copy_of
from exams.display import fields_of
from exams.models import Answer, Attempt, Ending, LateAnswer
from exams.models.attempt import NEVER_SAVED
from exams.models.bank import stored_question
from exams.models.variant_field import read_variant
from exams.question_types import Variant, type_of
from exams.questions import Question
from exams.sitting.errors import AttemptClosed, KeptLate, OlderRevision, TooLongTogether
from schools.models import Membership
from schools.quick_reads import quick_cursor
from textio.errors import BadInput
from textio.validation import UNSTORABLE

MAX_REVISION = 2**53 - 1  # the largest whole number that JavaScript holds exactly
MAX_WRITERS = 2000  # page loads that changed one answer
MAX_WRITER_NAME = 20

# Saves are plain SQL: they are frequent, and the ORM takes longer to build these than they take to run.
# The student's id keeps them within the school.
_READ_SLOT = """
    SELECT answer.id, answer.variant, version.content, answer.status, attempt.deadline <= %s,
        answer.value, answer.revision, answer.part_revisions, answer.override IS NOT NULL
    FROM exams_attempt attempt
    JOIN exams_assignmentitem item ON item.assignment_id = attempt.assignment_id
    JOIN exams_questionversion version ON version.id = item.version_id
    JOIN exams_answer answer ON answer.attempt_id = attempt.id AND answer.item_id = item.id
    WHERE attempt.id = %s AND attempt.student_id = %s AND item.label = %s
"""
# Both conditions are on the row itself: PostgreSQL tests those again after waiting for a hand-in's lock.
_WRITE_ANSWER = """
    UPDATE exams_answer SET value = %s, revision = %s, part_revisions = %s, saved_at = %s
    WHERE id = %s AND status = '' AND revision = %s
"""


class _Saved(NamedTuple):
    value: list[str]
    revision: int  # rises with every write
    # None when the whole answer was saved at `revision`. Otherwise a list, with a revision for each part;
    # or, for a text that is merged, an object with the last revision that it includes from each writer.
    part_revisions: Any

    @property
    def writers(self) -> dict[str, int]:
        return self.part_revisions or ({"": self.revision} if self.revision != NEVER_SAVED else {})


class _Slot(NamedTuple):
    answer_id: UUID | str  # as the database gives it
    question: Question
    variant: Variant
    is_open: bool
    saved: _Saved
    has_override: bool  # left from before a reopening


class _Change(NamedTuple):
    value: list[str]
    revision: int
    part: int | None  # the only place in `value` that is meant
    includes: dict[str, int] | None  # the last revision from each writer that `value` was made from
    merge: Callable[[list[str], list[str]], list[str]]

    def applied_to(self, saved: _Saved) -> _Saved:
        """The latest change wins, for each part on its own. A repeat gives `saved` itself."""
        if self.includes:
            if not _includes_all(saved.writers, self.includes):
                return self._joined_with(saved, self.includes)
            if self.value == saved.value:
                return saved
        elif self.part is None:
            if self.revision > saved.revision:
                has_writers = isinstance(saved.part_revisions, dict)
                writers = saved.writers | {"": self.revision} if has_writers else None
                return _Saved(self.value, self.revision, writers)
            if (self.value, self.revision) == (saved.value, saved.revision):
                return saved
        else:
            texts = saved.value + [""] * (len(self.value) - len(saved.value))
            revisions = list(saved.part_revisions or [saved.revision] * len(texts))
            if self.revision > revisions[self.part]:
                texts[self.part], revisions[self.part] = self.value[self.part], self.revision
                return _Saved(texts, max(self.revision, saved.revision + 1), revisions)
            if (self.value[self.part], self.revision) == (texts[self.part], revisions[self.part]):
                return saved
        raise OlderRevision(_("A newer answer has already been saved."))

    def _joined_with(self, saved: _Saved, includes: dict[str, int]) -> _Saved:
        """It replaces only a text that its writer had seen."""
        old = saved.writers
        value = self.value if _includes_all(includes, old) else self.merge(saved.value, self.value)
        writers = old | {name: max(revision, old.get(name, 0)) for name, revision in includes.items()}
        return _Saved(value, max(self.revision, saved.revision + 1), writers)


def save_answer(
    student: Membership,
    attempt_id: UUID,
    question_id: str,
    value: Any,
    revision: Any,
    part: Any = None,
    includes: Any = None,
) -> list[str]:
    """Returns the stored value once it is durable. The very same save may be repeated.

    Given `part`, the other blanks or pairs keep what they hold, so two devices can each fill one.
    Given `includes` (a version vector), a text that was written without seeing the stored one is merged in.
    """
    while True:  # again only if another write came between the read and the update
        slot = _read_slot(student, attempt_id, question_id)
        value = list(type_of(slot.question).clean(slot.question, slot.variant, value))
        change = _Change(
            value,
            _valid_revision(revision),
            _valid_part(part, value, slot.question),
            _valid_includes(includes, slot.question),
            partial(_merged, slot),
        )
        if not slot.is_open:
            stored = _write_after_the_end(attempt_id, slot, change)
        elif slot.has_override:
            stored = _write_over_override(attempt_id, slot, change)
        else:
            stored = _write(slot, change)
        if stored:
            return stored.value


def flag_question(
    student: Membership, attempt_id: UUID, question_id: str, flagged: Any, revision: Any
) -> None:
    slot = _read_slot(student, attempt_id, question_id)
    if not slot.is_open:
        raise _closed()
    if not isinstance(flagged, bool):
        raise BadInput(_("A flag is true or false."))
    answer = Answer.objects.filter(pk=slot.answer_id, status="")
    newer = answer.filter(flag_revision__lt=_valid_revision(revision))
    if newer.update(flagged=flagged, flag_revision=revision):
        return
    if (stored := answer.values_list("flagged", "flag_revision").first()) is None:
        raise _closed()
    if stored != (flagged, revision):
        raise OlderRevision(_("A newer answer has already been saved."))


def revision_now() -> int:
    """The pages' revisions are the server's time in milliseconds, which orders changes across devices."""
    return int(timezone.now().timestamp() * 1000)


def _read_slot(student: Membership, attempt_id: UUID, question_id: str) -> _Slot:
    if UNSTORABLE.search(question_id):
        raise Http404
    with quick_cursor() as cursor:
        cursor.execute(_READ_SLOT, [_now(), attempt_id.hex, student.pk.hex, question_id])
        found = cursor.fetchone()
    if found is None:
        raise Http404
    answer_id, variant, content, status, overdue, value, revision, part_revisions, has_override = found
    saved = _Saved(json.loads(value), revision, part_revisions and json.loads(part_revisions))
    is_open = not (status or overdue)
    variant = read_variant(json.loads(variant))
    return _Slot(answer_id, copy_of(stored_question(content), variant), variant, is_open, saved, has_override)


def _write(slot: _Slot, change: _Change) -> _Saved | None:
    """None if the answer is no longer as it was read."""
    new = change.applied_to(slot.saved)
    if new is slot.saved:
        return new
    written = json.dumps(new.value), new.revision, new.part_revisions and json.dumps(new.part_revisions)
    with quick_cursor() as cursor:
        cursor.execute(_WRITE_ANSWER, [*written, _now(), slot.answer_id, slot.saved.revision])
        return new if cursor.rowcount else None


def _write_over_override(attempt_id: UUID, slot: _Slot, change: _Change) -> _Saved | None:
    with locked(get_object_or_404(Attempt, pk=attempt_id).assignment_id):
        answer = get_object_or_404(Answer, pk=slot.answer_id)
        if stored := _write(slot, change):
            end_override(answer, stored.value)
        return stored


def _write_after_the_end(attempt_id: UUID, slot: _Slot, change: _Change) -> _Saved | None:
    """It counts in the minute of grace, and is kept for the teacher after that. None if it has reopened."""
    attempts = Attempt.objects.filter(pk=attempt_id)
    with locked(get_object_or_404(attempts).assignment_id) as assignment:
        finish_overdue(assignment)
        attempt = get_object_or_404(attempts)
        answer = attempt.answers.get(pk=slot.answer_id)
        if not (attempt.finished_at or answer.status):
            return None
        if attempt.is_in_grace:
            new = change.applied_to(_saved_in(answer))
            if new != _saved_in(answer):
                end_override(answer, new.value)
                attempt.answers.filter(pk=answer.pk).update(
                    **new._asdict(), saved_at=timezone.now(), part_statuses=[]
                )
                mark_attempts(assignment, [attempt], items=items_to_sit(assignment))
            return new
        is_kept = _may_be_late(attempt, change) and _keep_late(answer, change)
    if is_kept:
        raise KeptLate(
            _("This attempt has ended. Your late answers are kept, and your teacher can accept them.")
        )
    raise _closed()


def _may_be_late(attempt: Attempt, change: _Change) -> bool:
    """A page's revision is the time of the change, and a change made after handing in is not a late one."""
    if attempt.paper or not attempt.finished_at:
        return False
    return attempt.ending != Ending.SUBMITTED or change.revision <= attempt.finished_at.timestamp() * 1000


def _keep_late(answer: Answer, change: _Change) -> bool:
    late = LateAnswer.objects.filter(answer=answer)
    before = _saved_in(late.first() or answer)
    try:
        new = change.applied_to(before)
    except OlderRevision:
        return False
    if new.value == answer.value:
        late.delete()
        return False
    if new.value == before.value:  # its time of arrival stands
        late.update(**new._asdict())
    else:
        late.update_or_create(answer=answer, defaults=new._asdict() | {"arrived_at": timezone.now()})
    return True


def _includes_all(writers: dict[str, int], others: dict[str, int]) -> bool:
    return all(writers.get(name, NEVER_SAVED) >= revision for name, revision in others.items())


def _merged(slot: _Slot, saved: list[str], sent: list[str]) -> list[str]:
    merge = fields_of(slot.question).merge
    value = merge(saved, sent) if merge else sent
    if any(len(text) > type_of(slot.question).longest_text for text in value):
        raise TooLongTogether(
            _(
                "This answer was also changed in another tab or on another device, and the two are too long "
                "together, so this one isn't saved. Copy what you need from it, then reload the page."
            )
        )
    return value


def _saved_in(row: Answer | LateAnswer) -> _Saved:
    return _Saved(row.value, row.revision, row.part_revisions)


def _now() -> Any:
    return connection.ops.adapt_datetimefield_value(timezone.now())


def _closed() -> AttemptClosed:
    return AttemptClosed(_("This attempt has ended, so nothing more can be saved."))


def _valid_revision(revision: Any) -> int:
    if type(revision) is not int or not 0 <= revision <= MAX_REVISION:
        raise BadInput(_("“revision” must be a whole number from 0 to {limit}.").format(limit=MAX_REVISION))
    return revision


def _valid_includes(includes: Any, question: Question) -> dict[str, int] | None:
    if includes is None:
        return None
    is_small = isinstance(includes, dict) and len(includes) <= MAX_WRITERS
    if not (is_small and fields_of(question).merge) or any(
        len(name) > MAX_WRITER_NAME or UNSTORABLE.search(name) for name in includes
    ):
        raise BadInput(_("The changes can't be read."))
    return {name: _valid_revision(revision) for name, revision in includes.items()}


def _valid_part(part: Any, value: list[str], question: Question) -> int | None:
    fits = len(value) == type_of(question).part_count(question)
    if part is not None and not (fits and type(part) is int and 0 <= part < len(value)):
        raise BadInput(_("That isn't one of this question's parts."))
    return part
