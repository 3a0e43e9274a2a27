from uuid import UUID

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from schools.access import SchoolRequest, classes_of, staff_page
from schools.classes import add_students, create_class, delete_class, remove_students
from schools.forms import ClassForm, NewClassForm, StudentsForm
from schools.models import Membership, Role, SchoolClass
from schools.views.cards import show_cards
from textio.errors import BadInput

SHOWN_STUDENTS = 200


def my_class(request: SchoolRequest, class_id: UUID) -> SchoolClass:
    return get_object_or_404(classes_of(request.membership), pk=class_id)


@staff_page
def classes(request: SchoolRequest) -> HttpResponse:
    form = NewClassForm(request.POST or None)
    if form.is_valid():
        return redirect("schools:roster", create_class(form.cleaned_data["name"], request.membership).pk)
    mine = classes_of(request.membership).annotate(size=Count("students")).order_by("name_key", "created_at")
    return render(
        request, "schools/classes.html", {"classes": mine.prefetch_related("teachers"), "form": form}
    )


@staff_page
def class_page(request: SchoolRequest, class_id: UUID) -> HttpResponse:
    school_class = my_class(request, class_id)
    students = list(school_class.students.select_related("user"))
    waiting = [student for student in students if not student.user.has_usable_password()]
    context = {"class": school_class, "students": students, "without_password": waiting}
    return render(request, "schools/class.html", context)


@staff_page
@require_POST
def ticked_students(request: SchoolRequest, class_id: UUID) -> HttpResponse:
    school_class = my_class(request, class_id)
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
    """Only for students without a password, so that a reload can't spoil cards already printed."""
    students = my_class(request, class_id).students.select_related("user")
    waiting = [student for student in students if not student.user.has_usable_password()]
    return show_cards(request, waiting, redirect("schools:class", class_id).url)


@staff_page
def add_existing(request: SchoolRequest, class_id: UUID) -> HttpResponse:
    school_class = my_class(request, class_id)
    others = Membership.objects.filter(role=Role.STUDENT, is_active=True).exclude(classes=school_class)
    form = StudentsForm(others, request.POST or None)
    if form.is_valid():
        add_students(school_class, form.cleaned_data["students"], request.membership)
        return redirect("schools:class", class_id)
    query = request.GET.get("q", "").replace("\0", "").strip()
    found = others.filter(
        Q(name__icontains=query) | Q(number=query) | Q(classes__name__iexact=query)
    ).distinct()
    shown = found.select_related("user").prefetch_related("classes")[:SHOWN_STUDENTS]
    context = {
        "class": school_class,
        "students": shown,
        "query": query,
        "form": form,
        "limit": SHOWN_STUDENTS,
    }
    return render(request, "schools/add_existing.html", context)


@staff_page
def class_settings(request: SchoolRequest, class_id: UUID) -> HttpResponse:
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
