"""A student's own profile and words."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from schools.access import SchoolRequest, student_page
from schools.forms import errors_on
from tutor.language.levels import level_of
from tutor.models import Word
from tutor.profile.forms import PreferencesForm, WordForm
from tutor.profile.language_mistakes import commonest_mistakes
from tutor.profile.learner import Learner
from tutor.profile.preferences import profile_of, set_preferences
from tutor.profile.words import add_word, known_words, mark_known, words_to_learn

WORDS_PER_PAGE = 50


@student_page
@require_http_methods(["GET", "HEAD", "POST"])
def profile(request: SchoolRequest) -> HttpResponse:
    student = request.membership
    form = PreferencesForm(request.POST if request.method == "POST" else None, instance=profile_of(student))
    if form.is_valid():
        set_preferences(student, **form.cleaned_data)
        messages.success(request, _("Your preferences are saved."))
        return redirect("practice:profile")
    context = {
        "form": form,
        "topics": Learner(student).mastery,
        "language_mistakes": commonest_mistakes(student),
    }
    return render(request, "practice/profile.html", context)


@student_page
@require_http_methods(["GET", "HEAD", "POST"])
def words(request: SchoolRequest) -> HttpResponse:
    student, shows_known = request.membership, "known" in request.GET
    form = WordForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with errors_on(form):
            word = add_word(student, **form.cleaned_data, level=level_of(form.cleaned_data["text"]) or "")
            mark_known(student, word.text, False)
            return redirect("practice:words")
    listed = known_words(student) if shows_known else words_to_learn(student)
    page = Paginator(listed, WORDS_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "practice/words.html", {"form": form, "page": page, "shows_known": shows_known})


@student_page
@require_POST
def change_word(request: SchoolRequest, word_id: UUID) -> HttpResponse:
    word = get_object_or_404(Word, student=request.membership, pk=word_id)
    if "remove" in request.POST:
        word.delete()
    else:
        mark_known(request.membership, word.text, "known" in request.POST)
    return redirect(reverse("practice:words", query=request.GET))
