"""The exam page. Polls and actions all answer with the same fragment, which exam_page.js merges in."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from exams.authoring.edits import exam_content
from exams.authoring.images import staff_image_url
from exams.authoring.overview import items_to_review, rewrites_of, standings
from exams.display import show_questions
from exams.models import CheckStage, Exam, ExamItem
from schools.access import SchoolRequest, staff_page
from telemetry.models import Workflow
from textio.errors import BadInput

PER_PAGE = 100


@dataclass(frozen=True)
class Card:
    item: ExamItem
    number: int
    above: UUID | None
    below: UUID | None
    is_busy: bool
    rewrite: Workflow | None

    @property
    def stamp(self) -> str:
        """Changes when the card would look different."""
        version = self.item.version_here
        place = (self.number, self.above, self.below, self.item.points)
        known = (version.pk, version.check_json, version.check_stage, version.approved_at)
        awaited = self.is_busy and version.check_stage == CheckStage.PENDING
        return _digest((place, known, awaited, self.rewrite and (self.rewrite.pk, self.rewrite.status)))


@staff_page
@require_safe
def exam_page(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    exam = get_object_or_404(Exam, pk=exam_id)
    return render(request, "authoring/exam.html", _context(request, exam))


@staff_page
@require_safe
def poll(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    return back_to_exam(request, get_object_or_404(Exam, pk=exam_id))


def back_to_exam(request: SchoolRequest, exam: Exam, item: ExamItem | None = None) -> HttpResponse:
    """The answer to anything done on the exam page."""
    if request.htmx:
        return render(request, "authoring/exam_update.html", _context(request, exam))
    return redirect(address_of(item) if item else exam)


def address_of(item: ExamItem) -> str:
    before = ExamItem.objects.filter(exam=item.exam_id, position__lt=item.position).count()
    page = f"?page={before // PER_PAGE + 1}" if before >= PER_PAGE else ""
    return f"{item.exam.get_absolute_url()}{page}#question-{item.pk}"


@contextmanager
def refusal_shown(request: SchoolRequest) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        messages.error(request, str(error))


def _context(request: SchoolRequest, exam: Exam) -> dict[str, Any]:
    # Asked first: work that ends while the cards are read must still cause one more poll.
    [standing] = standings([exam])
    order = dict(enumerate(exam.items.values_list("pk", flat=True), 1))
    numbers = {pk: number for number, pk in order.items()}
    items = exam.items.select_related("version__approved_by", "version__author", "own_approval")
    only_to_review = request.GET.get("show") == "review"
    if only_to_review:
        items = items_to_review(items)
    page = Paginator(items, PER_PAGE).get_page(request.GET.get("page"))
    rewrites = rewrites_of(exam, page)
    cards = [
        Card(item, at, order.get(at - 1), order.get(at + 1), standing.is_busy, rewrites.get(item.pk))
        for item in page
        if (at := numbers.get(item.pk))
    ]
    stamp = _digest([(card.item.pk, card.stamp) for card in cards])
    return {
        "title": str(exam),
        "exam": exam,
        "standing": standing,
        "page_of_items": page,
        "cards": cards,
        "stamp": stamp,
        "cards_unchanged": request.headers.get("X-Seen-Stamp") == stamp,
        "only_to_review": only_to_review,
        "view_query": urlencode({"page": page.number, "show": "review" if only_to_review else "all"}),
    }


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


@staff_page
@require_safe
def as_a_student(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    exam = get_object_or_404(Exam, pk=exam_id)
    questions = show_questions(list(exam_content(exam).questions), staff_image_url)
    return render(
        request,
        "authoring/preview.html",
        {"title": str(exam), "exam": exam, "questions": questions, "content_language": exam.language},
    )
