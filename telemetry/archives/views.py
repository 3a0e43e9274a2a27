from uuid import UUID

from django.contrib import messages
from django.http import FileResponse, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from schools.access import SchoolRequest, admin_page
from schools.audit import record
from schools.models import Action
from telemetry.archives.workflow import archive_name, exports, open_archive, percent_done, start_export
from telemetry.limits import why_waiting
from textio.errors import Unavailable


@admin_page
def latest(request: SchoolRequest) -> HttpResponse:
    if request.method == "POST":
        start_export(request.membership)
        return redirect("archives:latest")
    context: dict[str, object] = {}
    if workflow := exports().first():
        context = {"workflow": workflow, "percent": percent_done(workflow), "waiting": why_waiting(workflow)}
        try:
            context["is_ready"] = bool(archive_name(workflow))
        except Unavailable as error:
            context["outage"] = str(error)
    return render(request, "schools/archive.html", context)


@admin_page
def download(request: SchoolRequest, workflow_id: UUID) -> HttpResponseBase:
    try:
        if file := open_archive(get_object_or_404(exports(), pk=workflow_id)):
            record(Action.EXPORTED_SCHOOL)
            return FileResponse(file, as_attachment=True, filename=f"{request.school.slug}.zip")
        messages.error(request, _("That archive is no longer kept."))
    except Unavailable as error:
        messages.error(request, str(error))
    return redirect("archives:latest")
