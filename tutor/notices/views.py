from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST

from schools.access import SchoolRequest, admin_page
from schools.audit import record
from schools.edits import EditForm
from schools.forms import locked_for_saving
from schools.mail import can_mail
from schools.models import Action, Membership, Role
from schools.site_address import is_local, site_address
from telemetry.secrets import without_secrets
from textio.addresses import MAX_URL, service_guard
from textio.errors import BadInput, Unavailable
from tutor.models import Notice, Safeguarding
from tutor.notices.channels import Message, by_mail, by_webhook

FAILURES_SHOWN = 20


def _staff() -> Any:
    return Membership.objects.filter(is_active=True).exclude(role=Role.STUDENT)


class SafeguardingForm(EditForm, forms.ModelForm):
    lead: forms.ModelChoiceField = forms.ModelChoiceField(
        None,
        label=gettext_lazy("Safeguarding lead"),
        help_text=gettext_lazy("Is told of every alert, and can read and answer it."),
        required=False,
    )
    address = forms.CharField(
        label=gettext_lazy("Webhook address"),
        help_text=gettext_lazy("Of a staff chat, or your own system. Once saved, it isn't shown again."),
        max_length=MAX_URL,
        required=False,
    )
    remove = forms.BooleanField(label=gettext_lazy("Remove the saved webhook"), required=False)

    class Meta:
        model = Safeguarding
        fields = ["lead"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["lead"].queryset = _staff()  # type: ignore[attr-defined]
        if not self.instance.webhook:
            del self.fields["remove"]

    def clean_address(self) -> str:
        try:
            return (
                str(service_guard().check_url(address)) if (address := self.cleaned_data["address"]) else ""
            )
        except BadInput as error:
            raise forms.ValidationError(str(error)) from error

    def save(self, commit: bool = True) -> Any:
        if self.cleaned_data["address"] or self.cleaned_data.get("remove"):
            self.instance.webhook = self.cleaned_data["address"]
        return super().save(commit)


@admin_page
@require_http_methods(["GET", "POST"])
def safeguarding(request: SchoolRequest) -> HttpResponse:
    with locked_for_saving(request):
        form = SafeguardingForm(request.POST or None, instance=Safeguarding.objects.first())
        if form.is_valid():
            record(Action.CHANGED_ALERTS, about=form.save().lead)
            Notice.objects.update(retry_at=timezone.now())
            messages.success(request, _("Saved."))
            return redirect("safeguarding")
    context = {
        "form": form,
        "can_mail": can_mail(),
        "address": site_address(),
        "address_is_local": is_local(site_address()),
        "without_address": _staff().filter(email=""),
        "failures": Notice.objects.exclude(error="")
        .select_related("to")
        .order_by("created_at")[:FAILURES_SHOWN],
    }
    return render(request, "teaching/safeguarding.html", context)


@admin_page
@require_POST
def send_test(request: SchoolRequest) -> HttpResponse:
    setup, message = Safeguarding.objects.first() or Safeguarding(), Message(request.school, "test")
    people = {one for one in (request.membership, setup.lead) if one and one.email and can_mail()}
    if not (people or setup.webhook):
        messages.error(request, _("There is nowhere to send it yet."))
    for person in [*people, *([None] if setup.webhook else [])]:
        try:
            by_mail(person.email, message) if person else by_webhook(setup.webhook.reveal(), message)
            messages.success(request, _("A test was sent to {name}.").format(name=person or _("the webhook")))
        except (Unavailable, BadInput) as error:
            messages.error(request, without_secrets(str(error)))
    return redirect("safeguarding")


urlpatterns = [
    path("school/safeguarding/", safeguarding, name="safeguarding"),
    path("school/safeguarding/test/", send_test, name="safeguarding_test"),
]
