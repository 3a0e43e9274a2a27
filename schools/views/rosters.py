import logging
from typing import Any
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
from schools.forms import errors_on
from schools.models import SchoolClass
from schools.rosters.forms import ColumnsForm, RosterForm
from schools.rosters.reader import RosterFile
from schools.rosters.sync import Changes, apply_roster, plan_changes
from schools.views.classes import my_current_class
from textio.errors import BadInput

logger = logging.getLogger(__name__)


@staff_page
def roster(request: SchoolRequest, class_id: UUID | None = None) -> HttpResponse:
    into = my_current_class(request, class_id) if class_id else None
    if "previewed" in request.POST:
        return _from_preview(request, into)
    given = (request.POST, request.FILES) if request.method == "POST" else ()
    form = RosterForm(*given, may_sync=request.membership.is_admin)
    if form.is_valid():
        with errors_on(form):
            file = form.opened()
            if not file.tables:
                file.roster()  # with no columns to correct, a fault belongs on this form
            return _preview(request, file, into, form.cleaned_data.get("sync", False))
    return render(request, "schools/roster.html", {"class": into, "form": form})


def _preview(request: SchoolRequest, file: RosterFile, into: SchoolClass | None, sync: bool) -> HttpResponse:
    """The preview carries the roster back signed, so nothing is stored until the teacher agrees."""
    context: dict[str, Any] = {"class": into, "columns": ColumnsForm(file), "sync": sync}
    carried = {"file": file.to_json(), "sync": sync, "changes": ""}
    try:
        changes = plan_changes(file.roster(), request.membership, into, sync=sync)
        context |= {"changes": changes, "plan": changes.plan}
        carried["changes"] = changes.digest
    except BadInput as error:
        context["faults"] = str(error).splitlines()
    context["previewed"] = signing.dumps(carried, salt=_salt(request), compress=True)
    return render(request, "schools/roster_preview.html", context)


def _salt(request: SchoolRequest) -> str:
    return f"roster {request.membership.pk}"


def _from_preview(request: SchoolRequest, into: SchoolClass | None) -> HttpResponse:
    try:
        carried = signing.loads(request.POST["previewed"], salt=_salt(request))
    except signing.BadSignature as error:
        raise BadRequest from error
    file, sync, by = RosterFile.from_json(carried["file"]), carried["sync"], request.membership
    corrected = ColumnsForm(file, request.POST).corrected() if "class-0" in request.POST else file
    if corrected != file or "reread" in request.POST or not carried["changes"]:
        return _preview(request, corrected, into, sync)
    try:
        read = file.roster()
        if plan_changes(read, by, into, sync=sync).digest == carried["changes"]:
            return _done(request, apply_roster(read, by, into, sync=sync, confirmed="whole" in request.POST))
        changed = _("The school's people have changed since the preview. Check this one, then import.")
        messages.warning(request, changed)
    except BadInput as error:
        messages.error(request, str(error))
    except DatabaseError:
        logger.exception("A roster's import stopped before its end.")
        messages.error(request, _("The import stopped before its end. Import again to add the rest."))
    return _preview(request, file, into, sync)


def _done(request: SchoolRequest, changes: Changes) -> HttpResponse:
    added = ngettext("%(count)d new person was added.", "%(count)d new people were added.", changes.added)
    messages.success(request, added % {"count": changes.added})
    if changes.moved or changes.leavers:
        counts = {"moved": changes.moved, "left": len(changes.leavers)}
        messages.success(request, _("Moved: %(moved)d. Left: %(left)d.") % counts)
    classes = changes.plan.classes
    return redirect("schools:class", classes[0].pk) if len(classes) == 1 else redirect("schools:classes")
