from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import include, path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from exams.sharing.access import exam_to_edit
from exams.terms import turnover
from exams.terms.forms import NewTermForm
from schools.access import SchoolRequest, admin_page, staff_page
from schools.models import EndedTerm
from textio.errors import BadInput


@admin_page
@require_safe
def index(request: SchoolRequest) -> HttpResponse:
    return render(request, "terms/index.html", {"terms": EndedTerm.objects.all()})


@admin_page
@require_http_methods(["GET", "POST"])
def new(request: SchoolRequest) -> HttpResponse:
    latest = str(EndedTerm.objects.values_list("pk", flat=True).first() or "")
    if request.POST.get("after", latest) != latest:
        messages.warning(
            request, _("A new term was started after you opened that page. Nothing was changed.")
        )
        return redirect("terms:index")
    form = NewTermForm(request.POST or None, request.school, moves_up="up" in request.GET)
    context: dict[str, Any] = {"form": form, "after": latest}
    if not form.is_valid() or "change" in request.POST:
        return render(request, "terms/new.html", context)
    planned = form.turnover()
    if "seen" in request.POST:
        try:
            turnover.start_term(request.school, planned, request.POST["seen"])
            messages.success(request, _("{name} has started.").format(name=planned.starting))
            return redirect("schools:classes")
        except BadInput as error:
            messages.warning(request, str(error))
    preview = turnover.preview(planned)
    context |= {
        "turnover": planned,
        "preview": preview,
        "fates": [(one, planned.names.get(one)) for one in preview.classes],
    }
    return render(request, "terms/preview.html", context)


@staff_page
@require_POST
def carry_over(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    turnover.carry_over(exam := exam_to_edit(request.membership, exam_id))
    return redirect(exam)


pages = [
    path("school/terms/", index, name="index"),
    path("school/terms/new/", new, name="new"),
    path("exams/<uuid:exam_id>/carry-over/", carry_over, name="carry_over"),
]
urlpatterns = [path("", include((pages, "terms")))]
