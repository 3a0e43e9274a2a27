from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import include, path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from exams.models import Access
from exams.sharing import changes
from exams.sharing.access import exam_to_share
from exams.sharing.forms import HandOverForm, ShareForm
from schools.access import SchoolRequest, admin_page, staff_page
from schools.forms import errors_on
from schools.models import Membership


@staff_page
@require_http_methods(["GET", "POST"])
def share(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    if request.method == "GET":
        form = ShareForm(None, exam := exam_to_share(request.membership, exam_id))
    else:
        with transaction.atomic():
            form = ShareForm(request.POST, exam := changes.held_to_share(request.membership, exam_id))
            if form.is_valid():
                changes.share_exam(
                    exam,
                    by=request.membership,
                    school=form.cleaned_data["school_access"],
                    readers=form.given(Access.READ),
                    editors=form.given(Access.EDIT),
                )
                messages.success(request, _("The sharing was saved."))
                return redirect(exam)
    return render(request, "sharing/share.html", {"title": _("Share this exam"), "exam": exam, "form": form})


@admin_page
@require_http_methods(["GET", "POST"])
def hand_over(request: SchoolRequest, colleague_id: UUID) -> HttpResponse:
    giver = get_object_or_404(Membership.objects.filter(changes.STAFF), pk=colleague_id)
    form = HandOverForm(request.POST if request.method == "POST" else None, giver)
    if form.is_valid():
        with errors_on(form):
            changes.hand_over(giver, **form.cleaned_data)
            told = _("{giver}'s work was handed over to {heir}.")
            messages.success(request, told.format(giver=giver, heir=form.cleaned_data["heir"]))
            return redirect("schools:person", giver.pk)
    context = {"title": _("Hand over exams and classes"), "person": giver, "form": form}
    return render(request, "sharing/hand_over.html", context)


pages = [
    path("exams/<uuid:exam_id>/share/", share, name="share"),
    path("people/<uuid:colleague_id>/hand-over/", hand_over, name="hand_over"),
]
urlpatterns = [path("", include((pages, "sharing")))]
