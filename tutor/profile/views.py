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
from tutor.models import Word
from tutor.models.conversation import Place
from tutor.profile.forms import PreferencesForm, WordForm
from tutor.profile.language_mistakes import commonest_mistakes
from tutor.profile.learner import Learner
from tutor.profile.mastery import page_of_topics
from tutor.profile.preferences import profile_of, set_preferences
from tutor.profile.words import add_own_word, known_words, mark_known, words_to_learn
from tutor.safety.alerts import guard

WORDS_PER_PAGE = 50


@student_page
@require_http_methods(["GET", "HEAD", "POST"])
def profile(request: SchoolRequest) -> HttpResponse:
    student = request.membership
    form = PreferencesForm(request.POST if request.method == "POST" else None, instance=profile_of(student))
    if form.is_valid():
        set_preferences(student, **{name: form.cleaned_data[name] for name in form.changed_data})
        messages.success(request, _("Your preferences are saved."))
        return redirect("practice:profile")
    learner = Learner(student)
    context = {
        "form": form,
        "topics": page_of_topics(learner.mastery, request.GET.get("page")),
        "left_out": learner.unmarked,
        "language_mistakes": commonest_mistakes(student),
    }
    return render(request, "practice/profile.html", context)


@student_page
@require_http_methods(["GET", "HEAD", "POST"])
def words(request: SchoolRequest) -> HttpResponse:
    student, shows_known = request.membership, "known" in request.GET
    form = WordForm(request.POST if request.method == "POST" else None)
    with errors_on(form):
        if form.is_valid():
            add_own_word(student, **form.cleaned_data)
            return redirect("practice:words")
        if form.is_bound:  # too long to keep, perhaps, but it must still be screened
            guard(student, " ".join(request.POST.get(name, "") for name in form.fields), Place.MY_WORDS)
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
