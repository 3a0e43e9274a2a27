import logging
from uuid import UUID

from django.contrib import messages
from django.core import signing
from django.core.exceptions import BadRequest
from django.db import DatabaseError
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from schools.access import SchoolRequest, staff_page
from schools.forms import RosterForm, errors_on
from schools.models import SchoolClass
from schools.rosters.importer import import_roster
from schools.rosters.matcher import Plan, plan_import
from schools.rosters.roster import Roster
from schools.views.classes import my_class
from textio.errors import BadInput

logger = logging.getLogger(__name__)


@staff_page
def roster(request: SchoolRequest, class_id: UUID | None = None) -> HttpResponse:
    into = my_class(request, class_id) if class_id else None
    if "previewed" in request.POST:
        return _import(request, into)
    form = RosterForm(request.POST, request.FILES) if request.method == "POST" else RosterForm()
    if form.is_valid():
        with errors_on(form):
            read = form.roster()
            return _preview(request, read, plan_import(read, request.membership, into), into)
    return render(request, "schools/roster.html", {"class": into, "form": form})


def _preview(request: SchoolRequest, read: Roster, plan: Plan, into: SchoolClass | None) -> HttpResponse:
    """The preview carries the roster back signed, so nothing is stored until the teacher agrees."""
    carried = {"roster": read.to_json(), "plan": plan.digest}
    previewed = signing.dumps(carried, salt=_salt(request), compress=True)
    context = {"class": into, "plan": plan, "previewed": previewed}
    return render(request, "schools/roster_preview.html", context)


def _salt(request: SchoolRequest) -> str:
    return f"roster {request.membership.pk}"


def _import(request: SchoolRequest, into: SchoolClass | None) -> HttpResponse:
    try:
        carried = signing.loads(request.POST["previewed"], salt=_salt(request))
        read = Roster.from_json(carried["roster"])
        if (plan := plan_import(read, request.membership, into)).digest != carried["plan"]:
            changed = _("The school's people have changed since the preview. Check this one, then import.")
            messages.warning(request, changed)
            return _preview(request, read, plan, into)
        plan, added = import_roster(read, request.membership, into)
    except signing.BadSignature as error:
        raise BadRequest from error
    except BadInput as error:
        messages.error(request, str(error))
        return redirect(request.path)
    except DatabaseError:
        logger.exception("A roster's import stopped before its end.")
        messages.error(request, _("The import stopped before its end. Import again to add the rest."))
        return _preview(request, read, plan_import(read, request.membership, into), into)
    done = ngettext("%(count)d new person was added.", "%(count)d new people were added.", added)
    messages.success(request, done % {"count": added})
    return (
        redirect("schools:class", plan.classes[0].pk)
        if len(plan.classes) == 1
        else redirect("schools:classes")
    )
