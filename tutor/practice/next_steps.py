"""What a student should do next, and why. The most pressing comes first."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_safe

from schools.access import SchoolRequest, student_page
from tutor.conversation.suggestions import next_conversation
from tutor.practice.book import due_mistakes
from tutor.profile.learner import Learner
from tutor.profile.words import words_to_learn

TOPICS = 2


@dataclass(frozen=True)
class NextStep:
    title: str
    reason: str
    action: str
    url: str
    posts: bool = False
    topic_key: str = ""


def next_steps(learner: Learner) -> Iterator[NextStep]:
    """After the exams, which the home page lists above these."""
    if due := len(due_mistakes(learner)):
        reason = ngettext(
            "{count} question that you got wrong is due for another try.",
            "{count} questions that you got wrong are due for another try.",
            due,
        )
        yield NextStep(
            _("Review your mistakes"), reason.format(count=due), _("Review"), reverse("practice:review"), True
        )
    for weak in learner.weak_topics[:TOPICS]:
        reason = _("This is one of your weaker topics: {right} of {answers} answers were right.")
        yield NextStep(
            _("Practise “{topic}”").format(topic=weak.topic),
            reason.format(right=weak.right, answers=weak.answers),
            _("Practise"),
            reverse("practice:start"),
            True,
            weak.topic.key,
        )
    if learner.student.school.tutor_is_on:
        talk = next_conversation(learner.student)
        yield NextStep(
            _("Talk in English: {title}").format(title=talk.title), talk.reason, _("Talk"), talk.url
        )
    if words := words_to_learn(learner.student).count():
        reason = ngettext("{count} word is on your list.", "{count} words are on your list.", words)
        yield NextStep(
            _("Go over your words"), reason.format(count=words), _("See my words"), reverse("practice:words")
        )


# For each process. A whole year may open the home page together, and their exams come first.
_unasked_places = threading.Semaphore(2)


@student_page
@require_safe
def advice(request: SchoolRequest) -> HttpResponse:
    if not request.htmx:
        return _steps(request, "practice/next.html")
    if not _unasked_places.acquire(blocking=False):
        return HttpResponse(status=204)  # the home page keeps its link to here
    try:
        return _steps(request, "practice/next_steps.html")
    finally:
        _unasked_places.release()


def _steps(request: SchoolRequest, template: str) -> HttpResponse:
    return render(request, template, {"steps": list(next_steps(Learner(request.membership)))})
