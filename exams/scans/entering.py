"""Puts a page's answers into its student's paper attempt. Call all of these under locked().

A new attempt waits for every answer, so it is incomplete until all its pages are in and its doubts settled.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.db.models import F, TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from exams.assignments.marks import mark_attempts, regrade_attempts
from exams.models import Answer, Assignment, Attempt
from exams.models.scan import Crop, ScannedPage
from exams.question_types import type_of
from exams.results.paper import paper_version
from exams.results.paper_answers import add_papers
from exams.scans.regions import Region, as_text, regions_of
from schools.models import Membership
from textio.errors import BadInput


class Clash(TextChoices):
    """Why a page isn't entered until a teacher says so."""

    TWICE = (
        "twice",
        gettext_lazy(
            "This page was read twice. If you use the new picture, its bubbles replace the earlier ones, "
            "and the marks that you gave to handwriting stay."
        ),
    )
    OTHER_SHEET = (
        "other_sheet",
        gettext_lazy(
            "They already have another sheet, or a paper of another version. If you use this page, that "
            "paper is deleted with its marks."
        ),
    )
    ENTERED = (
        "entered",
        gettext_lazy(
            "Answers or marks for this page were entered already. If you use it, its bubbles replace those, "
            "and what you typed or marked for handwriting stays."
        ),
    )
    ONLINE = (
        "online",
        gettext_lazy("They have sat it online. If you use this page, the paper becomes another attempt."),
    )


def paper_of(assignment: Assignment, student: Membership | None) -> Attempt | None:
    return assignment.attempts.filter(student=student).exclude(paper="").first()


def clash_of(assignment: Assignment, page: ScannedPage) -> Clash | None:
    if (attempt := paper_of(assignment, page.student)) is None:
        return Clash.ONLINE if assignment.attempts.filter(student=page.student).exists() else None
    entered = list(attempt.scanned_pages.values_list("spare", "number"))
    if attempt.paper != page.version or any(spare != page.spare for spare, _number in entered):
        return Clash.OTHER_SHEET
    if (page.spare, page.number) in entered:
        return Clash.TWICE
    answers = _answers(attempt)
    cropped = set(Crop.objects.filter(page__attempt=attempt).values_list("answer", flat=True))
    for region in regions_of(page):
        answer = answers[region.item]
        # Handwriting may be marked on the paper first. A mark given to a part of it must be looked at again.
        is_at_stake = not region.boxes or answer.pk in cropped
        if not answer.off_screen or (answer.override is not None and is_at_stake):
            return Clash.ENTERED
    return None


def enter_if_free(assignment: Assignment, page: ScannedPage) -> None:
    if page.student and not clash_of(assignment, page):
        mark_attempts(assignment, [_enter(assignment, page)])


def enter_anyway(assignment: Assignment, page: ScannedPage, *, by: Membership) -> None:
    """The marks that this changes are logged."""
    clash, earlier = clash_of(assignment, page), paper_of(assignment, page.student)
    if earlier and clash == Clash.OTHER_SHEET:
        earlier.delete()
        regrade_attempts(assignment, _("A paper was removed."), by=by, attempts=[])
    elif earlier:
        earlier.scanned_pages.filter(number=page.number).delete()
    attempt = _enter(assignment, page)
    if clash in (Clash.TWICE, Clash.ENTERED):
        regrade_attempts(assignment, _("Answers from paper were corrected."), by=by, attempts=[attempt])
    else:
        mark_attempts(assignment, [attempt])


def read_letters(answer: Answer, rows: Sequence[str]) -> list[str]:
    """The value that these printed letters give, or BadInput."""
    question = answer.question
    return list(type_of(question).from_text(question, answer.variant, as_text(rows)))


def store_choice(answer: Answer, value: list[str] | None) -> None:
    """None while it is in doubt. The same value again keeps a mark that was set by hand."""
    if value is None or answer.off_screen or value != answer.value:
        unmarked: dict[str, Any] = {"part_statuses": [], "override": None, "marked_by": None}
        _change(answer, value=value or [], off_screen=value is None, **unmarked)


def _enter(assignment: Assignment, page: ScannedPage) -> Attempt:
    assert page.student
    if (attempt := paper_of(assignment, page.student)) is None:
        layout = paper_version(assignment, page.version, page.student)
        (attempt,) = add_papers(assignment, page.version, layout, {page.student: None})
    page.attempt = attempt
    page.save(update_fields=["student", "attempt"])
    answers, boxes, crops = _answers(attempt), _boxes(attempt), []
    for position, region in enumerate(regions_of(page)):
        answer, value = answers[region.item], None
        if region.boxes:
            _store_handwriting(answer, boxes[region.item])
        else:
            value = _sure_value(answer, region)
            store_choice(answer, value)
        if value is None:
            crops.append(Crop(page=page, answer=answer, position=position, is_handwritten=bool(region.boxes)))
    Crop.objects.bulk_create(crops)
    return attempt


def _sure_value(answer: Answer, region: Region) -> list[str] | None:
    try:
        return None if region.doubt else read_letters(answer, region.rows)
    except BadInput:
        return None


def _store_handwriting(answer: Answer, boxes: Sequence[Region]) -> None:
    """A text that a teacher typed for it stays."""
    if not any(answer.value):
        is_empty = len(boxes) == boxes[0].boxes and all(box.is_empty for box in boxes)
        _change(answer, value=[], part_statuses=[], off_screen=not is_empty)


def _change(answer: Answer, **fields: Any) -> None:
    Answer.objects.filter(pk=answer.pk).update(mark_revision=F("mark_revision") + 1, **fields)


def _answers(attempt: Attempt) -> dict[str, Answer]:
    return {answer.item.label: answer for answer in attempt.answers.select_related("item__version")}


def _boxes(attempt: Attempt) -> dict[str, list[Region]]:
    found = defaultdict(list)
    for page in attempt.scanned_pages.only("regions", "attempt"):
        for region in regions_of(page):
            found[region.item].append(region)
    return found
