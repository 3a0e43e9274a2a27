from tempfile import TemporaryFile

from django.contrib import messages
from django.http import FileResponse, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from schools.access import SchoolRequest, admin_page
from schools.archive.exporting import export_school
from schools.forms import SchoolForm
from textio.errors import BadInput


@admin_page
def school_settings(request: SchoolRequest) -> HttpResponse:
    form = SchoolForm(request.POST or None, instance=request.school)
    if form.is_valid():
        form.save()
        messages.success(request, _("Saved."))
        return redirect("schools:settings")
    return render(request, "schools/settings.html", {"form": form})


@admin_page
@require_POST
def archive(request: SchoolRequest) -> HttpResponseBase:
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    try:
        export_school(request.school, file)
    except BadInput as error:
        file.close()
        messages.error(request, str(error))
        return redirect("schools:settings")
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=f"{request.school.slug}.zip")
