from django import forms
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from schools.access import SchoolRequest, admin_page
from schools.models import Action, AuditEntry, Membership, Role
from schools.people import MAX_NAME

PER_PAGE = 50


class AuditSearchForm(forms.Form):
    action = forms.ChoiceField(
        label=_("What happened"),
        choices=[("", _("Everything but students' sign-ins")), *Action.choices],
        required=False,
    )
    person = forms.CharField(label=_("Name or username"), max_length=MAX_NAME, required=False)


@admin_page
@require_safe
def audit_log(request: SchoolRequest) -> HttpResponse:
    form = AuditSearchForm(request.GET)
    entries = (
        AuditEntry.objects.select_related("actor__user", "about")
        if form.is_valid()
        else AuditEntry.objects.none()
    )
    action, name = form.cleaned_data.get("action"), form.cleaned_data.get("person")
    if action:
        entries = entries.filter(action=action)
    if name:
        people = Membership.objects.filter(Q(name__icontains=name) | Q(user__username__iexact=name))
        entries = entries.filter(Q(actor__in=people) | Q(about__in=people))
    if not (action or name):
        entries = entries.exclude(action=Action.SIGNED_IN, actor__role=Role.STUDENT)
    page = Paginator(entries, PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "schools/audit_log.html", {"form": form, "page": page})
