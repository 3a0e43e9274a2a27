"""The exam page. Polls and actions all answer with the same fragment, which exam_page.js merges in."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from exams.authoring.arrangement import Arrangement
from exams.authoring.cards import cards_of, digest
from exams.authoring.edits import exam_content
from exams.authoring.forms import TickedForm
from exams.authoring.images import staff_image_url
from exams.authoring.overview import items_to_review, standings
from exams.display import Given, show_questions
from exams.models import Exam, ExamItem
from exams.outline import arrange
from exams.question_types import type_of
from exams.sharing.access import exam_to_read, may_edit, may_share
from exams.shown_copies import shown_copies
from schools.access import SchoolRequest, staff_page
from textio.errors import BadInput

PER_PAGE = 100


@staff_page
@require_safe
def exam_page(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    exam = exam_to_read(request.membership, exam_id)
    return render(request, "authoring/exam.html", _context(request, exam))


@staff_page
@require_safe
def poll(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    return back_to_exam(request, exam_to_read(request.membership, exam_id))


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
    exam.refresh_from_db(fields=["section_list"])
    # Asked first: work that ends while the cards are read must still cause one more poll.
    [standing] = standings([exam])
    arrangement = Arrangement.of(exam)
    items = exam.items.select_related("version__approved_by", "version__author", "own_approval")
    only_to_review = request.GET.get("show") == "review"
    if only_to_review:
        items = items_to_review(items)
    page = Paginator(items, PER_PAGE).get_page(request.GET.get("page"))
    cards = cards_of(arrangement, page, is_busy=standing.is_busy, with_empty=not only_to_review)
    stamp, total = digest([(card.id, card.stamp) for card in cards]), arrangement.points()
    return {
        "title": str(exam),
        "exam": exam,
        "can_edit": may_edit(request.membership, exam),
        "can_share": may_share(request.membership, exam),
        "standing": standing,
        "total": total,
        "points_short": exam.target_points and max(exam.target_points - total.least, 0),
        "points_over": exam.target_points and max(total.most - exam.target_points, 0),
        "ticked_form": TickedForm(exam),
        "page_of_items": page,
        "cards": cards,
        "stamp": stamp,
        "cards_unchanged": request.headers.get("X-Seen-Stamp") == stamp,
        "only_to_review": only_to_review,
        "view_query": urlencode({"page": page.number, "show": "review" if only_to_review else "all"}),
    }


@staff_page
@require_safe
def as_a_student(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    exam = exam_to_read(request.membership, exam_id)
    content, seed = exam_content(exam), request.GET.get("draw", "")[:100]
    drawn = [content.questions[at] for at in arrange(content.questions, content.sections, seed)]
    varies = len(drawn) < len(content.questions) or any(each.variables for each in drawn)
    drawn = shown_copies(drawn, seed)
    variants = [Given(type_of(each).variant(each, f"{seed} {each.id}", shuffle=False)) for each in drawn]
    context = {
        "title": str(exam),
        "exam": exam,
        "questions": show_questions(drawn, staff_image_url, variants),
        "sections": content.sections,
        "instructions": content.instructions,
        "content_language": exam.language,
        "has_templates": any(each.variables for each in content.questions),
        "next_draw": secrets.token_hex(4) if varies else "",
    }
    return render(request, "authoring/preview.html", context)
