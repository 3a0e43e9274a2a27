from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from schools.access import SchoolRequest, admin_page
from schools.audit import record
from schools.edits import EditForm
from schools.forms import locked_for_saving
from schools.models import Action, School
from tutor.retention.expiry import old_conversations, old_leavers


class RetentionForm(EditForm, forms.ModelForm):
    class Meta:
        model = School
        fields = ["conversation_months", "leaver_months"]


@admin_page
@require_http_methods(["GET", "POST"])
def retention(request: SchoolRequest) -> HttpResponse:
    """A period that would delete something at once is saved only with those very numbers agreed to."""
    context = {}
    with locked_for_saving(request):
        form = RetentionForm(request.POST or None, instance=School.objects.get(pk=request.school.pk))
        if form.is_valid():
            conversations = old_conversations(form.cleaned_data["conversation_months"]).count()
            leavers = old_leavers(form.cleaned_data["leaver_months"]).count()
            context = {
                "conversations": conversations,
                "leavers": leavers,
                "due": f"{conversations} {leavers}",
            }
            if not (conversations or leavers) or request.POST.get("agreed") == context["due"]:
                school = form.save()
                record(
                    Action.CHANGED_RETENTION,
                    f"{school.conversation_months or '∞'}, {school.leaver_months or '∞'}",
                )
                messages.success(request, _("Saved."))
                return redirect("retention")
    return render(request, "terms/retention.html", {"form": form, **context})


urlpatterns = [path("school/retention/", retention, name="retention")]
