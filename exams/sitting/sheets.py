"""A student's own attempt, read in the same few queries however long the exam is."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, NamedTuple
from uuid import UUID

from django.http import Http404, HttpResponse
from django.urls import reverse

from exams.assignments.hand_in import close_overdue
from exams.assignments.pinned import attach_versions, items_to_sit
from exams.authoring.images import image_response
from exams.display import ShownQuestion, show_questions
from exams.models import Answer, Assignment, AssignmentItem, Attempt
from exams.models.attempt import NEVER_SAVED
from exams.outline import numbers
from exams.questions import Question
from exams.sitting.photos import photos_in
from exams.sitting.saves import revision_now
from schools.models import Membership
from schools.quick_reads import QuickRead, quick_cursor

# Every student's page asks for the first and the last of these every ten seconds.
_ATTEMPT = QuickRead(
    """
    FROM exams_attempt attempt JOIN exams_assignment assignment ON assignment.id = attempt.assignment_id
    WHERE attempt.id = %s AND attempt.student_id = %s
    """,
    attempt=Attempt,
    assignment=Assignment,
)
_ANSWERS = QuickRead(
    """
    FROM exams_answer answer JOIN exams_assignmentitem item ON item.id = answer.item_id
    WHERE answer.attempt_id = %s ORDER BY answer.position
    """,
    shared="item",
    answer=Answer,
    item=AssignmentItem,
)
_SAVED = f"""
    SELECT item.label, answer.value, answer.revision, answer.part_revisions,
        answer.flagged, answer.flag_revision, answer.off_screen
    FROM exams_answer answer JOIN exams_assignmentitem item ON item.id = answer.item_id
    WHERE answer.attempt_id = %s
        AND (revision <> {NEVER_SAVED} OR flag_revision <> {NEVER_SAVED} OR off_screen)
    ORDER BY answer.position
"""


_STATES = """
    SELECT answer.item_id, answer.value, answer.off_screen, answer.flagged, answer.comment <> '',
        (SELECT 1 FROM exams_lateanswer late WHERE late.answer_id = answer.id)
    FROM exams_answer answer WHERE answer.attempt_id = %s ORDER BY answer.position
"""


class AnswerState(NamedTuple):
    item_id: UUID | str  # as the database gives it
    is_given: bool
    flagged: bool
    has_comment: bool
    has_late: bool


@dataclass
class Sheet:
    attempt: Attempt
    image_route: str = "sitting:image"
    photo_route: str = "sitting:photo"

    @cached_property
    def answers(self) -> list[Answer]:
        rows = _ANSWERS(self.attempt.pk)
        attach_versions([item for _answer, item in rows])
        for answer, item in rows:
            answer.attempt, answer.item = self.attempt, item
        return [row[0] for row in rows]

    @cached_property
    def questions(self) -> list[Question]:
        """With their keys: for the server only."""
        return [answer.question for answer in self.answers]

    @cached_property
    def shown(self) -> list[ShownQuestion]:
        image_url = partial(_image_url, self.image_route, self.attempt.pk)
        shown = show_questions(self.questions, image_url, self.answers)
        if not any(answer.off_screen for answer in self.answers):
            return shown
        photos = photos_in(self.attempt, self.photo_route)
        return [replace(one, photos=tuple(photos[one.id])) if one.id in photos else one for one in shown]

    @cached_property
    def states(self) -> list[AnswerState]:
        """All that handing in needs of the answers, for a fraction of the cost of `answers`."""
        with quick_cursor() as cursor:
            cursor.execute(_STATES, [self.attempt.pk.hex])
            return [
                AnswerState(item, off_screen or any(map(str.strip, json.loads(value))), *map(bool, rest))
                for item, value, off_screen, *rest in cursor.fetchall()
            ]

    def numbered(self) -> list[tuple[int, str, AnswerState]]:
        """Each answer's place from 1, its question's number in this attempt, and its state."""
        items = {
            key: item for item in items_to_sit(self.attempt.assignment) for key in (item.pk, item.pk.hex)
        }
        labels = numbers([items[state.item_id].as_question() for state in self.states])
        return [(at + 1, str(labels[at]), state) for at, state in enumerate(self.states)]

    def image(self, digest: str) -> HttpResponse:
        return image_in(self.questions, digest)


def image_in(questions: list[Question], digest: str) -> HttpResponse:
    if not any(image.digest == digest for question in questions for image in question.all_images):
        raise Http404
    return image_response(digest)


def own_attempt(student: Membership, attempt_id: UUID) -> Attempt:
    """Never an overdue one: that is closed and marked first."""
    attempt = _read_attempt(student, attempt_id)
    if attempt.is_overdue:
        close_overdue(Attempt.objects.filter(pk=attempt.pk))
        return _read_attempt(student, attempt_id)
    return attempt


def _read_attempt(student: Membership, attempt_id: UUID) -> Attempt:
    for attempt, assignment in _ATTEMPT(attempt_id, student.pk):
        attempt.assignment, attempt.student = assignment, student
        return attempt
    raise Http404


def saved_state(attempt: Attempt, held: Mapping[str, Any]) -> dict[str, Any]:
    """What the page's script needs to keep up with the clock and with the student's other devices.

    `held` has, by question, the revisions of the long answers that it needn't be sent again.
    """
    with quick_cursor() as cursor:
        cursor.execute(_SAVED, [attempt.pk.hex])
        rows = cursor.fetchall()
    changes = []
    for label, value, revision, part_revisions, flagged, flag_revision, _off_screen in rows:
        if revision != NEVER_SAVED and held.get(label) != str(revision):
            changes.append(
                {"kind": "answer", "question": label, "value": json.loads(value), "revision": revision}
            )
            if part_revisions:
                changes[-1]["partRevisions"] = json.loads(part_revisions)
        if flag_revision != NEVER_SAVED:
            changes.append({"kind": "flag", "question": label, "value": flagged, "revision": flag_revision})
    deadline = attempt.deadline and int(attempt.deadline.timestamp() * 1000)
    state = {"now": revision_now(), "deadline": deadline, "open": attempt.is_open, "saved": changes}
    return state | {"photos": list(photos_in(attempt).items())} if any(row[-1] for row in rows) else state


def _image_url(route: str, attempt_id: UUID, digest: str) -> str:
    return reverse(route, args=[attempt_id, digest])
