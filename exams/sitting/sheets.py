"""A student's own attempt, read in the same few queries however long the exam is."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from exams.assignments.finishing import close_overdue
from exams.authoring.images import image_response
from exams.models import Answer, Attempt
from exams.models.attempt import NEVER_SAVED
from exams.questions import Question
from exams.sitting.display import ShownQuestion, show_questions
from exams.sitting.saving import revision_now
from schools.models import Membership


@dataclass
class Sheet:
    attempt: Attempt
    image_route: str = "sitting:image"

    @cached_property
    def answers(self) -> list[Answer]:
        return list(self.attempt.answers.select_related("item__version"))

    @cached_property
    def questions(self) -> list[Question]:
        """With their keys: for the server only."""
        return [answer.item.as_question() for answer in self.answers]

    @cached_property
    def shown(self) -> list[ShownQuestion]:
        return show_questions(
            self.questions, partial(_image_url, self.image_route, self.attempt.pk), self.answers
        )

    def image(self, digest: str) -> HttpResponse:
        if not any(image.digest == digest for question in self.questions for image in question.all_images):
            raise Http404
        return image_response(digest)


def own_attempt(student: Membership, attempt_id: UUID) -> Attempt:
    """Never an overdue one: that is closed and marked first."""
    attempts = Attempt.objects.filter(student=student, pk=attempt_id)
    attempt = get_object_or_404(attempts.select_related("assignment"))
    if attempt.is_overdue:
        close_overdue(attempts)
        return get_object_or_404(attempts.select_related("assignment"))
    return attempt


def saved_state(attempt: Attempt) -> dict[str, Any]:
    """What the page's script needs to keep up with the clock and with the student's other devices."""
    rows = attempt.answers.values_list("item__label", "value", "revision", "flagged", "flag_revision")
    changes = [
        {"kind": kind, "question": label, "value": value, "revision": revision}
        for label, given, given_revision, flagged, flag_revision in rows
        for kind, value, revision in (("answer", given, given_revision), ("flag", flagged, flag_revision))
        if revision != NEVER_SAVED
    ]
    deadline = attempt.deadline and int(attempt.deadline.timestamp() * 1000)
    return {"now": revision_now(), "deadline": deadline, "open": attempt.is_open, "saved": changes}


def _image_url(route: str, attempt_id: UUID, digest: str) -> str:
    return reverse(route, args=[attempt_id, digest])
