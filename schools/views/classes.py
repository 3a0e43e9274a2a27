from collections.abc import Iterable, Iterator
from contextlib import suppress
from uuid import UUID

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from schools.access import SchoolRequest, admin_page, classes_of, current_classes_of, staff_page
from schools.classes import MAX_STUDENTS, add_students, create_class, delete_class, remove_students
from schools.forms import ClassForm, NewClassForm, StudentsForm, locked_for_saving
from schools.models import Membership, Role, SchoolClass
from schools.people import MAX_NAME, people_of
from schools.terms import term_choice
from schools.views.cards import show_cards
from textio.errors import BadInput

SHOWN_AT_FIRST, SHOWN_FOUND = 20, 100


def my_class(request: SchoolRequest, class_id: UUID) -> SchoolClass:
    return get_object_or_404(classes_of(request.membership), pk=class_id)


def my_current_class(request: SchoolRequest, class_id: UUID) -> SchoolClass:
    return get_object_or_404(current_classes_of(request.membership), pk=class_id)


def _without_password(request: SchoolRequest, school_class: SchoolClass) -> list[Membership]:
    students = people_of(request.membership).filter(classes=school_class).select_related("user")
    return [student for student in students if not student.user.has_usable_password()]


@staff_page
def classes(request: SchoolRequest) -> HttpResponse:
    form = NewClassForm(request.POST or None)
    if form.is_valid():
        return redirect("schools:roster", create_class(form.cleaned_data["name"], request.membership).pk)
    size = Count("students", filter=Q(students__is_active=True))
    context = term_choice(request)
    mine = classes_of(request.membership).filter(archived_in=context["term"]).annotate(size=size)
    listed = mine.order_by("name_key", "created_at").prefetch_related("teachers", "taken_in")
    context |= {"classes": listed, "form": form}
    return render(request, "schools/classes.html", context)


@staff_page
def class_page(request: SchoolRequest, class_id: UUID) -> HttpResponse:
    school_class = my_class(request, class_id)
    context = {
        "class": school_class,
        "students": school_class.students.select_related("user"),
        "in_care": set(people_of(request.membership).filter(classes=school_class)),
        "taken_in": set(school_class.taken_in.all()),
        "without_password": _without_password(request, school_class),
    }
    return render(request, "schools/class.html", context)


@admin_page
@require_POST
def confirm_students(request: SchoolRequest, class_id: UUID) -> HttpResponse:
    """Only those whom the page showed, and who are still waiting."""
    school_class, shown = my_current_class(request, class_id), set(request.POST.getlist("confirm"))
    with locked_for_saving(request):
        if students := [one for one in school_class.taken_in.all() if str(one.pk) in shown]:
            add_students(school_class, students, request.membership)
            done = _("This class's teachers now look after %(names)s.")
            messages.success(request, done % {"names": ", ".join(map(str, students))})
    return redirect("schools:class", class_id)


@staff_page
@require_POST
def ticked_students(request: SchoolRequest, class_id: UUID) -> HttpResponse:
    school_class = my_current_class(request, class_id)
    form = StudentsForm(school_class.students.all(), request.POST)
    back = redirect("schools:class", class_id)
    if not form.is_valid():
        messages.error(request, str(form.errors["students"][0]))
    elif "remove" in request.POST:
        remove_students(school_class, form.cleaned_data["students"], request.membership)
        messages.success(request, _("Removed from the class. Their logins and marks are kept."))
    else:
        return show_cards(request, list(form.cleaned_data["students"]), back.url)
    return back


@staff_page
@require_POST
def first_cards(request: SchoolRequest, class_id: UUID) -> HttpResponse:
    """Only for students without a password, so that a reload can't invalidate cards already printed."""
    waiting = _without_password(request, my_class(request, class_id))
    return show_cards(request, waiting, redirect("schools:class", class_id).url)


@staff_page
def add_existing(request: SchoolRequest, class_id: UUID) -> HttpResponse:
    school_class = my_current_class(request, class_id)
    active = Membership.objects.filter(role=Role.STUDENT, is_active=True)
    form = StudentsForm(active, request.POST)
    is_adding = request.method == "POST" and "search" not in request.POST
    if form.is_valid() and is_adding:
        add_students(school_class, form.cleaned_data["students"], request.membership)
        return redirect("schools:class", class_id)
    query = (request.POST or request.GET).get("q", "").replace("\0", "").strip()[:MAX_NAME]
    others = active.exclude(classes=school_class).order_by("name_key", "pk").prefetch_related("classes")
    ticked = others.filter(pk__in=[*_ids(request.POST.getlist("students")[:MAX_STUDENTS])])
    latest = SchoolClass.objects.filter(name__iexact=query).exclude(pk=class_id).order_by("-created_at")[:1]
    of_class = active.filter(classes__name__iexact=query, classes__archived_in=_term_of(latest)).values("pk")
    found = others.exclude(pk__in=ticked).filter(
        Q(name__icontains=query) | Q(number=query) | Q(pk__in=of_class)
    )
    limit = SHOWN_FOUND if query else SHOWN_AT_FIRST
    context = {
        "class": school_class,
        "class_names": dict.fromkeys(SchoolClass.objects.exclude(pk=class_id).values_list("name", flat=True)),
        "ticked": ticked,
        "students": found[:limit],
        "has_more": found[limit:].exists(),
        "query": query,
        "errors": form.errors.get("students", "") if is_adding else "",
    }
    return render(request, "schools/add_existing.html", context)


def _term_of(classes: Iterable[SchoolClass]) -> UUID | None:
    """A name that no class has now finds last term's class, whose students may need placing."""
    return next((one.archived_in_id for one in classes), None)


def _ids(sent: list[str]) -> Iterator[UUID]:
    for text in sent:
        with suppress(ValueError):
            yield UUID(text)


@staff_page
def class_settings(request: SchoolRequest, class_id: UUID) -> HttpResponse:
    with locked_for_saving(request):
        form = ClassForm(request.POST or None, instance=my_class(request, class_id))
        if form.is_valid():
            form.save()
            messages.success(request, _("Saved."))
            return redirect("schools:classes")
    return render(
        request, "schools/class_settings.html", {"class": my_class(request, class_id), "form": form}
    )


@staff_page
@require_POST
def delete(request: SchoolRequest, class_id: UUID) -> HttpResponse:
    try:
        delete_class(my_class(request, class_id), request.membership)
    except BadInput as error:
        messages.error(request, str(error))
    return redirect("schools:classes")
