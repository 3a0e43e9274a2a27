from uuid import UUID

from django.contrib import messages
from django.core import signing
from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import ngettext

from schools.access import SchoolRequest, staff_page
from schools.forms import RosterForm, errors_on
from schools.models import SchoolClass
from schools.rosters.importing import import_roster
from schools.rosters.matching import plan_import
from schools.rosters.roster import Roster
from schools.views.classes import my_class
from textio.errors import BadInput


@staff_page
def roster(request: SchoolRequest, class_id: UUID | None = None) -> HttpResponse:
    into = my_class(request, class_id) if class_id else None
    if "previewed" in request.POST:
        return _import(request, into)
    form = RosterForm(request.POST, request.FILES) if request.method == "POST" else RosterForm()
    if form.is_valid():
        with errors_on(form):
            read = form.roster()
            # The preview carries the roster back signed, so nothing is stored until the teacher agrees.
            previewed = signing.dumps(read.to_json(), salt=str(request.membership.pk), compress=True)
            context = {
                "class": into,
                "plan": plan_import(read, request.membership, into),
                "previewed": previewed,
            }
            return render(request, "schools/roster_preview.html", context)
    return render(request, "schools/roster.html", {"class": into, "form": form})


def _import(request: SchoolRequest, into: SchoolClass | None) -> HttpResponse:
    try:
        read = Roster.from_json(signing.loads(request.POST["previewed"], salt=str(request.membership.pk)))
        plan, added = import_roster(read, request.membership, into)
    except signing.BadSignature as error:
        raise BadRequest from error
    except BadInput as error:
        messages.error(request, str(error))
        return redirect(request.path)
    done = ngettext("%(count)d new person was added.", "%(count)d new people were added.", added)
    messages.success(request, done % {"count": added})
    return (
        redirect("schools:class", plan.classes[0].pk)
        if len(plan.classes) == 1
        else redirect("schools:classes")
    )
