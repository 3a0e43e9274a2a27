"""Photos of a student's working: adding and removing them, and who may open them."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.core.files.uploadedfile import UploadedFile
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _

from exams.assignments.access import locked
from exams.assignments.changed_answers import end_mark
from exams.assignments.hand_in import finish_overdue
from exams.assignments.marks import mark_attempts
from exams.assignments.pinned import items_to_sit
from exams.assignments.roster import attempts_seen_by
from exams.display import ShownPhoto, fields_of
from exams.models import Answer, Attempt
from exams.models.photo import AnswerPhoto
from exams.sitting.errors import AttemptClosed
from schools.models import Membership
from textio.errors import BadInput
from textio.images import MAX_PHOTO_BYTES, clean_photo
from textio.limits import require_size
from textio.validation import UNSTORABLE

MAX_PHOTOS = 10  # of one answer


def add_photo(student: Membership, attempt_id: UUID, question_id: str, upload: object) -> AnswerPhoto:
    """Returns it once it is durable. The same photo may be sent again, and is kept once."""
    if UNSTORABLE.search(question_id):
        raise Http404
    own = Answer.objects.filter(attempt__student=student).select_related("attempt", "item__version")
    answer = get_object_or_404(own, attempt=attempt_id, item__label=question_id)
    if not fields_of(answer.item.as_question()).takes_photos:
        raise BadInput(_("This question doesn't take photos."))
    if not isinstance(upload, UploadedFile):
        raise BadInput(_("Send the picture as the multipart field “photo”."))
    name = upload.name or _("Picture")
    require_size(upload.size or 0, MAX_PHOTO_BYTES, name)
    data = clean_photo(upload.read(), name)  # slow, so before the lock
    digest = hashlib.sha256(data).hexdigest()
    same = answer.photos.defer("data").filter(digest=digest)
    if photo := same.first():
        return photo
    with _changing(answer):
        if photo := same.first():
            return photo
        if answer.photos.count() >= MAX_PHOTOS:
            raise BadInput(_("An answer can have {limit} photos. Remove one first.").format(limit=MAX_PHOTOS))
        return answer.photos.create(digest=digest, data=data)


def remove_photo(student: Membership, photo_id: UUID) -> None:
    own = Answer.objects.filter(attempt__student=student).select_related("attempt")
    answer = get_object_or_404(own, photos=photo_id)
    with _changing(answer):
        answer.photos.filter(pk=photo_id).delete()


def photo_response(person: Membership, photo_id: UUID) -> HttpResponse:
    attempts = attempts_seen_by(person) if person.is_staff else person.attempts.all()
    photo = get_object_or_404(AnswerPhoto, pk=photo_id, answer__attempt__in=attempts)
    response = HttpResponse(bytes(photo.data), content_type="image/jpeg")
    add_never_cache_headers(response)
    return response


def photos_in(attempt: Attempt, route: str = "sitting:photo") -> dict[str, list[ShownPhoto]]:
    """By question id, oldest first."""
    found = defaultdict(list)
    rows = AnswerPhoto.objects.filter(answer__attempt=attempt).values_list("answer__item__label", "pk")
    for label, pk in rows:
        found[label].append(ShownPhoto(str(pk), reverse(route, args=[pk])))
    return found


@contextmanager
def _changing(answer: Answer) -> Iterator[None]:
    """A hand-in takes the same lock. As a save does, a change still counts in the minute of grace."""
    with locked(answer.attempt.assignment_id) as assignment:
        finish_overdue(assignment)
        attempt = get_object_or_404(assignment.attempts.all(), pk=answer.attempt_id)
        if attempt.finished_at and not attempt.is_in_grace:
            raise AttemptClosed(_("This attempt has ended, so nothing more can be saved."))
        before = answer.photos.count()
        yield
        if (count := answer.photos.count()) == before:
            return
        row = attempt.answers.filter(pk=answer.pk)
        end_mark(row.get())
        row.update(off_screen=bool(count or attempt.paper), saved_at=timezone.now())
        if attempt.finished_at:
            mark_attempts(assignment, [attempt], items=items_to_sit(assignment))
