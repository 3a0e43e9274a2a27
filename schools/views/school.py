from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from schools.access import SchoolRequest, admin_page
from schools.forms import SchoolForm, locked_for_saving
from schools.models import School


@admin_page
def school_settings(request: SchoolRequest) -> HttpResponse:
    with locked_for_saving(request):
        form = SchoolForm(request.POST or None, instance=School.objects.get(pk=request.school.pk))
        if form.is_valid():
            form.save()
            messages.success(request, _("Saved."))
            return redirect("schools:settings")
    return render(request, "schools/settings.html", {"form": form})
