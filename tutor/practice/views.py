"""The student's practice pages."""

from collections.abc import Callable
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRefresh

from exams.assignments.keys_seen import note_key_practised
from exams.display import with_refused
from exams.sitting.sheets import image_in
from schools.access import SchoolRequest, student_page
from textio.errors import BadInput
from tutor.models import PracticeItem, PracticeSet
from tutor.practice.answers import AlreadyAnswered, answer_item, feedback_for, question_of, show_item
from tutor.practice.book import due_mistakes, mistakes_of
from tutor.practice.sets import progress_of, showable, start_mistakes_set, start_topic_set, why_short
from tutor.profile.learner import Learner
from tutor.profile.mastery import page_of_topics

MISTAKES_PER_PAGE = 20


@student_page
@require_safe
def index(request: SchoolRequest) -> HttpResponse:
    learner = Learner(request.membership)
    topics = page_of_topics(learner.mastery, request.GET.get("page"))
    context = {"topics": topics, "due": due_mistakes(learner), "left_out": learner.unmarked}
    return render(request, "practice/index.html", context)


@student_page
@require_safe
def mistakes(request: SchoolRequest) -> HttpResponse:
    found = mistakes_of(Learner(request.membership))
    page = Paginator(found, MISTAKES_PER_PAGE).get_page(request.GET.get("page"))
    return render(
        request, "practice/mistakes.html", {"page": page, "due": [one for one in found if one.is_due]}
    )


@student_page
@require_http_methods(["GET", "POST"])
def start(request: SchoolRequest) -> HttpResponse:
    topic = request.POST.get("topic", "")
    return _begin(request, lambda learner: start_topic_set(learner, topic), "practice:index")


@student_page
@require_http_methods(["GET", "POST"])
def review(request: SchoolRequest) -> HttpResponse:
    return _begin(request, start_mistakes_set, "practice:mistakes")


@student_page
@require_safe
def practice_set(request: SchoolRequest, set_id: UUID) -> HttpResponse:
    """Leads to the next question. Without one, it shows the wait or the outcome."""
    own = get_object_or_404(PracticeSet, student=request.membership, pk=set_id)
    progress = progress_of(Learner(request.membership), own)
    if request.htmx:
        unchanged = progress.is_waiting and not progress.next_item
        return HttpResponse(status=204) if unchanged else HttpResponseClientRefresh()
    if progress.next_item:
        return redirect(progress.next_item)
    return render(request, "practice/set.html", {"progress": progress, "why_short": why_short(progress)})


@student_page
@require_http_methods(["GET", "HEAD", "POST"])
def question(request: SchoolRequest, item_id: UUID) -> HttpResponse:
    learner, item = Learner(request.membership), _own_item(request, item_id)
    progress = progress_of(learner, item.practice_set)
    if item not in progress.items or (item.answered_at and not _may_show(learner, item)):
        messages.info(request, _("That question is no longer available."))
        return redirect(item.practice_set)
    number = progress.items.index(item) + 1
    shown = show_item(item, number)
    if request.method == "POST":
        value = next((texts for name, texts in request.POST.lists() if name.startswith("answer-")), [])
        try:
            gives_up = "give_up" in request.POST
            answer_item(item, [] if gives_up else shown.fields.read(value), gives_up=gives_up)
            return redirect(item)
        except AlreadyAnswered as error:
            messages.warning(request, str(error))
            return redirect(item)
        except BadInput as error:
            shown = with_refused(shown, value, str(error))
    if item.answered_at:
        note_key_practised(request.membership, item.version)
    context = {
        "progress": progress,
        "item": item,
        "question": shown,
        "feedback": feedback_for(item, number, learner.embargo) if item.answered_at else None,
        "content_language": item.version.question.language,
    }
    return render(request, "practice/question.html", context, status=400 if shown.error else 200)


@student_page
@require_safe
def image(request: SchoolRequest, item_id: UUID, digest: str) -> HttpResponse:
    item = _own_item(request, item_id)
    if not _may_show(Learner(request.membership), item):
        raise Http404
    return image_in([question_of(item)], digest)


def _begin(request: SchoolRequest, begin: Callable[[Learner], PracticeSet], way_back: str) -> HttpResponse:
    if request.method == "POST":  # a GET is the way back from signing in again
        try:
            return redirect(begin(Learner(request.membership)))
        except BadInput as error:
            messages.info(request, str(error))
    return redirect(way_back)


def _own_item(request: SchoolRequest, item_id: UUID) -> PracticeItem:
    items = PracticeItem.objects.select_related("practice_set", "version__question")
    return get_object_or_404(items, practice_set__student=request.membership, pk=item_id)


def _may_show(learner: Learner, item: PracticeItem) -> bool:
    return bool(showable(learner, item.practice_set, [item.version]))
