"""The price table: the operator edits it, and admins may read it."""

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from schools.access import SchoolRequest
from schools.edits import EditForm
from telemetry.access import dashboard_page, is_operator
from telemetry.models import Price
from telemetry.totals.queries import slices_seen

MOST_PRICES = 500


class PriceForm(EditForm, forms.ModelForm):
    class Meta:
        model = Price
        fields = ["model", "input_price", "output_price", "currency"]
        widgets = {"currency": forms.TextInput({"size": 4}), "model": forms.TextInput({"list": "unpriced"})}


PriceForms = forms.modelformset_factory(
    Price, PriceForm, extra=1, can_delete=True, can_delete_extra=False, max_num=MOST_PRICES, validate_max=True
)


@dashboard_page
def prices(request: SchoolRequest) -> HttpResponse:
    is_saving, may_edit = request.method == "POST", is_operator(request)
    if is_saving and not may_edit:
        raise PermissionDenied
    formset = PriceForms() if may_edit else None
    if is_saving:
        with transaction.atomic():
            list(Price.objects.select_for_update())
            formset = PriceForms(request.POST)
            if formset.is_valid():
                formset.save()
                messages.success(request, _("The prices were saved."))
                return redirect("dashboards:prices")
    table = Price.objects.all()
    used = {part.model for part in slices_seen(None if may_edit else request.school)}
    unpriced = sorted(used - {"", *(price.model for price in table)})
    return render(
        request, "telemetry/prices.html", {"formset": formset, "prices": table, "unpriced": unpriced}
    )
