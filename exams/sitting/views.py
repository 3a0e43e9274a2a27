"""The student's pages."""

import hashlib
import json
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse, JsonResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from exams.assignments.access import assignments_for
from exams.assignments.hand_in import submit_attempt
from exams.assignments.timing import Phase
from exams.display import ShownQuestion, fields_of, show_sections
from exams.limits import MAX_WRITTEN
from exams.marking import Status
from exams.models import Attempt
from exams.question_types import type_of
from exams.sitting.changes import save_batch, save_form
from exams.sitting.errors import AttemptClosed, Conflict
from exams.sitting.feedback import show_feedback
from exams.sitting.new_attempts import start_attempt
from exams.sitting.photos import add_photo, photo_response, remove_photo
from exams.sitting.saves import revision_now
from exams.sitting.sheets import Sheet, own_attempt, saved_state
from exams.sitting.standings import Standing, standing_at, standings_of
from schools.access import SchoolRequest, member_page, student_page
from schools.submissions import repeatable
from textio.errors import BadInput
from textio.images import MAX_PHOTO_BYTES
from textio.limits import MEGABYTE
from textio.rich_text import render_typed

PAST_PER_PAGE = 20


@gzip_page
@student_page
@require_safe
def home(request: SchoolRequest) -> HttpResponse:
    standings = standings_of(request.membership)
    edition = _edition(standings)
    if request.htmx:
        return _reload_if_changed(request, edition)
    to_do = [one for one in standings if one.open_attempt or (one.may_start and not one.attempts)]
    upcoming = [one for one in standings if one.phase == Phase.UPCOMING and not one.attempts]
    ahead = {one.assignment for one in to_do + upcoming}
    past = [
        one
        for one in standings
        if one.assignment not in ahead and (one.attempts or not one.assignment.on_paper)
    ]
    recent = [one for one in past if not one.is_archived]
    shown = past if "earlier" in request.GET else recent
    context = {
        "to_do": to_do,
        "upcoming": sorted(upcoming, key=lambda one: one.terms.opens_at),
        "exam_is_near": bool(to_do) or any(one.opens_soon for one in upcoming),
        "past": Paginator(shown, PAST_PER_PAGE).get_page(request.GET.get("page")),
        "has_earlier_terms": len(shown) < len(past),
        "edition": edition,
    }
    return render(request, "sitting/home.html", context)


@repeatable
@student_page
@require_http_methods(["GET", "POST"])
def start(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    assignment = get_object_or_404(assignments_for(request.membership), pk=assignment_id)
    if request.method == "POST":  # a GET is the way back from signing in again
        try:
            shown, code = request.POST.get("attempts"), request.POST.get("access_code", "")
            attempt = start_attempt(assignment, request.membership, shown=shown, access_code=code)
            return redirect("sitting:attempt", attempt.pk)
        except Conflict as error:
            messages.error(request, str(error))
    return redirect("sitting:home")


@repeatable
@gzip_page
@student_page
@require_http_methods(["GET", "HEAD", "POST"])
def sit(request: SchoolRequest, attempt_id: UUID) -> HttpResponse:
    attempt = own_attempt(request.membership, attempt_id)
    if request.method != "POST":
        return _exam_page(request, attempt) if attempt.is_open else redirect("sitting:result", attempt.pk)
    try:
        refused = save_form(request.membership, Sheet(attempt), request.POST)
    except AttemptClosed as error:
        messages.error(request, str(error))
        return redirect("sitting:result", attempt.pk)
    if refused:
        return _exam_page(request, attempt, refused)
    if "hand_in" not in request.POST:
        messages.success(request, _("Your answers are saved."))
        return redirect("sitting:attempt", attempt.pk)
    if attempt.is_open and any(one.flagged or not one.is_given for one in Sheet(attempt).states):
        return redirect("sitting:hand_in", attempt.pk)
    return _hand_in(request, attempt)


@student_page
@require_POST
def save(request: SchoolRequest, attempt_id: UUID) -> HttpResponse:
    try:
        return JsonResponse({"outcomes": save_batch(request.membership, attempt_id, request.body)})
    except BadInput as error:
        return JsonResponse({"detail": str(error)}, status=400)


@repeatable
@student_page
@require_POST
def all_sent(request: SchoolRequest, attempt_id: UUID) -> HttpResponse:
    """The page has locked its fields and has nothing left to send, so the result needn't wait."""
    submit_attempt(own_attempt(request.membership, attempt_id), only_if_stopped=True)
    return HttpResponse(status=204)


@student_page
@require_safe
def clock(request: SchoolRequest, attempt_id: UUID) -> HttpResponse:
    state = _state(own_attempt(request.membership, attempt_id), request.headers.get("X-Held", ""))
    return render(request, "sitting/clock.html", state)


@repeatable
@gzip_page
@student_page
@require_http_methods(["GET", "HEAD", "POST"])
def hand_in(request: SchoolRequest, attempt_id: UUID) -> HttpResponse:
    attempt = own_attempt(request.membership, attempt_id)
    if request.method == "POST":
        return _hand_in(request, attempt)
    if not attempt.is_open:
        return redirect("sitting:result", attempt.pk)
    links = [({"number": str(at), "label": label}, state) for at, label, state in Sheet(attempt).numbered()]
    context = {
        "attempt": attempt,
        "unanswered": [link for link, state in links if not state.is_given],
        "flagged": [link for link, state in links if state.flagged],
    }
    return render(request, "sitting/hand_in.html", context)


@gzip_page
@student_page
@require_safe
def result(request: SchoolRequest, attempt_id: UUID) -> HttpResponse:
    attempt = own_attempt(request.membership, attempt_id)
    standing = standing_at(attempt)
    released = standing.released
    marks = (attempt.score, attempt.unmarked) if released.scores else None
    edition = _edition([standing], released.keys, released.explanations, sorted(released.held), marks)
    if request.htmx:
        return _reload_if_changed(request, edition)
    if attempt.is_open:
        return redirect("sitting:attempt", attempt.pk)
    sheet = Sheet(attempt)
    has_feedback = released.keys or released.explanations or any(one.has_comment for one in sheet.states)
    feedback = show_feedback(sheet, released) if has_feedback else []
    questions = [one.question for one in feedback]
    lost = [one.key for one in feedback if one.key and one.key.status not in (Status.RIGHT, Status.REVIEW)]
    context = {
        "attempt": attempt,
        "content_language": attempt.assignment.language,
        "standing": standing,
        "late_count": sum(one.has_late for one in sheet.states),
        "score": attempt.score if released.scores else None,
        "has_mistakes": any(key.worth and not key.by_hand for key in lost),
        "questions": questions,
        "feedback": feedback,
        "headings": show_sections(questions, attempt.assignment.sections),
        "edition": edition,
    }
    return render(request, "sitting/result.html", context)


@student_page
@require_safe
def image(request: SchoolRequest, attempt_id: UUID, digest: str) -> HttpResponse:
    return Sheet(own_attempt(request.membership, attempt_id)).image(digest)


@repeatable
@student_page
@require_POST
def new_photo(request: SchoolRequest, attempt_id: UUID) -> HttpResponse:
    question_id, upload = request.POST.get("question", ""), request.FILES.get("photo")
    try:
        added = add_photo(request.membership, attempt_id, question_id, upload)
    except BadInput as error:
        return _refusal(error)
    return JsonResponse({"id": added.pk, "url": added.url, "now": revision_now()})


@repeatable
@student_page
@require_POST
def photo_removal(request: SchoolRequest, photo_id: UUID) -> HttpResponse:
    try:
        remove_photo(request.membership, photo_id)
    except BadInput as error:
        return _refusal(error)
    return JsonResponse({"now": revision_now()})


@member_page
@require_safe
def photo(request: SchoolRequest, photo_id: UUID) -> HttpResponse:
    return photo_response(request.membership, photo_id)


@repeatable
@member_page
@require_POST
def preview(request: SchoolRequest) -> HttpResponse:
    if len(text := request.POST.get("text", "")) > MAX_WRITTEN:
        return _refusal(BadInput(_("This text is too long to preview.")))
    return JsonResponse({"html": render_typed(text)})


def _refusal(error: BadInput) -> HttpResponse:
    return JsonResponse({"detail": str(error)}, status=409 if isinstance(error, Conflict) else 400)


def _hand_in(request: SchoolRequest, attempt: Attempt) -> HttpResponse:
    attempt = submit_attempt(attempt, reopening=request.POST.get("reopening"))
    if attempt.is_open:
        messages.warning(request, _("It isn't handed in, because your teacher has given you more time."))
    return redirect(attempt)


def _exam_page(
    request: SchoolRequest, attempt: Attempt, refused: list[ShownQuestion] | None = None
) -> HttpResponse:
    mended = {question.number: question for question in refused or []}
    questions = [mended.get(question.number, question) for question in Sheet(attempt).shown]
    types = [(name, type_of(name)) for name in {question.type for question in questions}]
    context = {
        "questions": questions,
        "refused": refused,
        "photo_limits": any(fields_of(name).takes_photos for name, _type in types)
        and {"bytes": MAX_PHOTO_BYTES, "megabytes": MAX_PHOTO_BYTES // MEGABYTE},
        "answered": sum(question.is_answered for question in questions),
        "limits": json.dumps({name: [one.longest_text, one.too_long_message()] for name, one in types}),
    }
    return render(request, "sitting/attempt.html", context | _state(attempt), status=400 if refused else 200)


def _state(attempt: Attempt, held: str = "") -> dict[str, Any]:
    return {
        "attempt": attempt,
        "content_language": attempt.assignment.language,
        "state": json.dumps(saved_state(attempt, QueryDict(held)), ensure_ascii=False),
    }


def _edition(standings: list[Standing], *more: object) -> str:
    """Changes when the page would. It is made only of what the student may see."""
    seen = [
        (
            one.assignment.pk,
            one.phase,
            one.closes_at,
            one.may_start,
            one.open_attempt,
            one.shows_scores,
            one.is_in_grace,
            one.score,
            one.is_incomplete,
            one.terms.opens_at,
            one.needs_access_code,
        )
        for one in standings
    ]
    return hashlib.sha256(repr((seen, more)).encode()).hexdigest()[:16]


def _reload_if_changed(request: SchoolRequest, edition: str) -> HttpResponse:
    """A page that was redrawn on every poll would keep losing a screen reader's place."""
    return HttpResponse(status=204) if request.GET.get("edition") == edition else HttpResponseClientRefresh()
