from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from schools.access import SchoolRequest, admin_page, staff_page
from schools.audit import record
from schools.forms import NewPersonForm, PersonForm, StudentForm, errors_on, locked_for_saving
from schools.models import Action, Membership, Role
from schools.people import add_person, people_of, save_person
from schools.personal_data import erase_student, export_student
from schools.views.cards import show_cards


def _student(request: SchoolRequest, person_id: UUID) -> Membership:
    return get_object_or_404(people_of(request.membership), pk=person_id, role=Role.STUDENT)


@admin_page
def people(request: SchoolRequest) -> HttpResponse:
    form = NewPersonForm(request.POST or None)
    if form.is_valid():
        with errors_on(form, "username"):
            return show_cards(request, [add_person(**form.cleaned_data)], reverse("schools:people"))
    query = request.GET.get("q", "").replace("\0", "").strip()
    found = Membership.objects.filter(
        Q(name__icontains=query) | Q(number=query) | Q(user__username__iexact=query)
    )
    ordered = found.select_related("user").order_by("role", "name_key", "pk")
    page = Paginator(ordered, 50).get_page(request.GET.get("page"))
    return render(request, "schools/people.html", {"page": page, "query": query, "form": form})


@staff_page
def person(request: SchoolRequest, person_id: UUID) -> HttpResponse:
    shown = get_object_or_404(people_of(request.membership), pk=person_id)
    form_class = PersonForm if request.membership.is_admin else StudentForm
    with locked_for_saving(request):
        form = form_class(request.POST or None, instance=get_object_or_404(Membership.objects, pk=person_id))
        if form.is_valid():
            with errors_on(form):
                save_person(form.instance)
                messages.success(request, _("Saved."))
                return redirect("schools:person", person_id)
    return render(request, "schools/person.html", {"person": shown, "form": form})


@staff_page
@require_POST
def new_password(request: SchoolRequest, person_id: UUID) -> HttpResponse:
    chosen = get_object_or_404(people_of(request.membership), pk=person_id)
    return show_cards(request, [chosen], reverse("schools:person", args=[person_id]))


@staff_page
def export(request: SchoolRequest, person_id: UUID) -> HttpResponse:
    data = export_student(student := _student(request, person_id), request.membership)
    record(Action.EXPORTED_STUDENT, about=student)
    headers = {"Content-Disposition": 'attachment; filename="student.json"'}
    return JsonResponse(
        data, json_dumps_params={"ensure_ascii": False, "indent": 2, "default": str}, headers=headers
    )


@admin_page
@require_POST
def erase(request: SchoolRequest, person_id: UUID) -> HttpResponse:
    erase_student(_student(request, person_id))
    messages.success(request, _("The student and all their answers were erased."))
    return redirect("schools:people")
