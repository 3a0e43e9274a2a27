from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from schools.access import SchoolRequest
from schools.models import Membership
from schools.passwords import reset_passwords
from schools.site_address import address_for_others, is_local
from textio.errors import BadInput


def show_cards(request: SchoolRequest, people: list[Membership], back: str) -> HttpResponse:
    """Give these people new passwords, and show them this once, ready to print."""
    try:
        cards = reset_passwords(people, request.membership)
    except BadInput as error:
        messages.error(request, str(error))
        return redirect(back)
    if not cards:
        messages.info(request, _("Everyone has a password. To replace one, tick the student first."))
        return redirect(back)
    address = address_for_others(request)
    context = {"cards": cards, "back": back, "address": address, "is_local": is_local(address)}
    return render(request, "schools/cards.html", context)
