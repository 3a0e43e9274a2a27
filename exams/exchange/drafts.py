"""A draft from its file's reading until it is imported or forgotten. Only its teacher can reach it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from exams.exchange import pending
from exams.exchange.batches import BATCH, Transaction
from exams.exchange.crops import with_crops
from exams.exchange.entries import Entry, Pictures, entries_of, other_problems
from exams.exchange.files import Upload
from exams.formats import Reading
from exams.formats.exam_json import exam_from_json, exam_to_json
from exams.limits import MAX_QUESTIONS
from exams.models import DraftEntry, DraftPicture, ImportDraft
from exams.questions import ExamContent, Image, Question, Section, changed_in
from schools.models import Membership
from schools.tenancy import every_school, school_scope
from telemetry.workflows import cancel_workflow
from textio.errors import BadInput
from textio.limits import MEGABYTE, require_size

MAX_DRAFTS = 10  # of one teacher
MAX_ENTRIES = 2 * MAX_QUESTIONS
MAX_PICTURE_BYTES = 100 * MEGABYTE
UNDONE_AT_MOST = 50
REQUEST_LASTS = timedelta(minutes=5)  # at most, so an older import that has no workflow was interrupted


class Stale(BadInput):
    def __init__(self) -> None:
        super().__init__(_("The preview has changed since you saw it, so nothing was done. Look again."))


def drafts_of(person: Membership) -> QuerySet[ImportDraft]:
    return ImportDraft.objects.filter(owner=person)


def open_drafts(person: Membership) -> QuerySet[ImportDraft]:
    return drafts_of(person).exclude(upload={}).order_by("-updated_at")


def live(draft: ImportDraft) -> QuerySet[DraftEntry]:
    return DraftEntry.objects.filter(draft=draft, until=None).order_by("position")


def is_storing(draft: ImportDraft) -> bool:
    if not draft.imported_as or not draft.upload:
        return False
    if draft.workflow and draft.workflow.pk == draft.imported_as:
        return not draft.workflow.is_finished
    return draft.updated_at > timezone.now() - REQUEST_LASTS


def new_draft(upload: Upload, by: Membership, *, pasted: bool = False) -> ImportDraft:
    """The oldest draft that was never changed makes room for it."""
    if open_drafts(by).count() >= MAX_DRAFTS:
        untouched = open_drafts(by).filter(revision=0)
        if not (spare := next((one for one in untouched.reverse() if not is_storing(one)), None)):
            message = _("You have {count} unfinished imports. Import or discard one of them first.")
            raise BadInput(message.format(count=MAX_DRAFTS))
        discard(spare)
    held = pending.hold_upload(by.school, upload) | {"pasted": pasted}
    return ImportDraft.objects.create(owner=by, name=upload.name[-255:], upload=held)


def fill(draft: ImportDraft, reading: Reading, held: Transaction = transaction.atomic) -> None:
    """In short transactions. The draft counts as read only after the last."""

    def carry_on() -> None:
        with held():
            pass

    pictures: Pictures = {}
    entries = with_crops(entries_of(reading, pictures), reading, pictures, carry_on)
    if len(entries) > MAX_ENTRIES:
        raise BadInput(_("A file may hold at most {limit} questions. Split it.").format(limit=MAX_QUESTIONS))
    require_size(sum(len(image.data) for image in pictures.values()), MAX_PICTURE_BYTES, draft.name)
    keep_pictures(draft, list(pictures.values()), held)
    for first in range(draft.entries.count(), len(entries), BATCH):
        batch = enumerate(entries[first : first + BATCH], first)
        rows = [entry.as_row(draft=draft, position=at) for at, entry in batch]
        with held():
            DraftEntry.objects.bulk_create(rows)
    draft.format, draft.heading = reading.format.name, exam_to_json(replace(reading.exam, questions=()))
    draft.problems = [[one.place, one.cause, one.effect] for one in other_problems(reading, entries)]
    with held():
        draft.save(update_fields=["format", "heading", "problems"])


def heading_of(draft: ImportDraft) -> ExamContent:
    """The exam without its questions."""
    sections = tuple(Section(**each) for each in draft.heading.get("sections", ()))
    return replace(exam_from_json(draft.heading | {"sections": []}), sections=sections)


def keep_pictures(
    draft: ImportDraft, images: Sequence[Image], held: Transaction = transaction.atomic
) -> None:
    rows = [
        DraftPicture(draft=draft, digest=image.digest, media_type=image.media_type, data=image.data)
        for image in images
        if image.data
    ]
    for first in range(0, len(rows), 10):
        with held():
            DraftPicture.objects.bulk_create(rows[first : first + 10], ignore_conflicts=True)


def with_picture_data(draft: ImportDraft, questions: Sequence[Question]) -> list[Question]:
    """A picture that was added in the editor is the school's already, and stays without its data."""
    digests = list({image.digest for question in questions for image in question.all_images})
    data: dict[str, bytes] = {}
    for first in range(0, len(digests), BATCH):
        found = draft.pictures.filter(digest__in=digests[first : first + BATCH])
        data |= {digest: bytes(content) for digest, content in found.values_list("digest", "data")}

    def filled(image: Image) -> Image:
        return replace(image, data=data.get(image.digest, b""))

    return [
        replace(
            question,
            images=tuple(map(filled, question.images)),
            passage_images=tuple(map(filled, question.passage_images)),
            body=changed_in(question.body, Image, filled),
        )
        for question in questions
    ]


@contextmanager
def locked(draft: ImportDraft) -> Iterator[ImportDraft]:
    """The draft as it is now. Refuses one that is being imported, or has been."""
    with transaction.atomic():
        now = ImportDraft.objects.select_for_update().filter(pk=draft.pk).first()
        if now is None or not now.upload or is_storing(now):
            raise pending.too_old()
        yield now


Swap = Callable[[Sequence[DraftEntry], Sequence[Entry]], list[DraftEntry]]


@contextmanager
def changing(draft: ImportDraft) -> Iterator[Swap]:
    """One change, which can be undone. `swap(old, new)` raises Stale unless the old rows are all current."""
    with locked(draft) as now:
        revision = now.revision + 1

        def swap(old: Sequence[DraftEntry], new: Sequence[Entry]) -> list[DraftEntry]:
            replaced = live(now).filter(pk__in=[row.pk for row in old])
            places = list(replaced.values_list("position", flat=True))
            if not old or len(places) != len(old):
                raise Stale
            replaced.update(until=revision)
            if len(new) > 1:
                now.entries.filter(position__gt=places[0]).update(position=F("position") + len(new) - 1)
                if live(now).count() + len(new) > MAX_ENTRIES:
                    message = _("A file may hold at most {limit} questions. Split it.")
                    raise BadInput(message.format(limit=MAX_QUESTIONS))
            rows = [
                one.as_row(draft=now, position=at, since=revision) for at, one in enumerate(new, places[0])
            ]
            return DraftEntry.objects.bulk_create(rows)

        yield swap
        if now.entries.filter(until=revision).exists():
            now.entries.filter(until__lte=revision - UNDONE_AT_MOST).delete()
            _touch(now)


def last_change(draft: ImportDraft) -> int | None:
    return draft.entries.exclude(until=None).order_by("-until").values_list("until", flat=True).first()


def undo(draft: ImportDraft, change: int) -> None:
    with locked(draft) as now:
        if change != last_change(now):
            raise Stale
        now.entries.filter(since=change).delete()
        now.entries.filter(until=change).update(until=None)
        _touch(now)


def _touch(draft: ImportDraft) -> None:
    draft.revision, draft.updated_at = draft.revision + 1, timezone.now()
    draft.save(update_fields=["revision", "updated_at"])


def close(draft: ImportDraft) -> None:
    """Only its row stays, so that Back and a second tab lead to the exam."""
    ImportDraft.objects.filter(pk=draft.pk).update(upload={}, problems=[], heading={})
    for rows in (draft.entries, draft.pictures):
        while batch := list(rows.values_list("pk", flat=True)[:BATCH]):
            rows.filter(pk__in=batch).delete()
    pending.forget_upload(draft)


def discard(draft: ImportDraft) -> None:
    if draft.workflow:
        cancel_workflow(draft.workflow)
    close(draft)
    ImportDraft.objects.filter(pk=draft.pk).delete()


def forget_old_drafts() -> None:
    with every_school():
        old = ImportDraft.objects.filter(updated_at__lt=timezone.now() - pending.KEPT_FOR)
        found = list(old.select_related("school")[:BATCH])
    for draft in found:
        with school_scope(draft.school):
            discard(draft)
