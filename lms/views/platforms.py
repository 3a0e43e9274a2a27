"""An admin's pages: School → LMS."""

import json
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from lms.courses import check_soon
from lms.forms import NewPlatformForm, PlatformForm
from lms.models import Link, Platform
from lms.people import untie
from lms.registration import canvas_configuration, tool_address
from schools.access import SchoolRequest, admin_page
from schools.audit import record
from schools.forms import locked_for_saving
from schools.models import Action, Role
from schools.site_address import is_local, site_address
from textio.ids import as_id


@admin_page
@require_http_methods(["GET", "POST"])
def index(request: SchoolRequest) -> HttpResponse:
    with locked_for_saving(request):
        form = NewPlatformForm(request.POST or None)
        if form.is_valid():
            form.platform.save()
            record(Action.CHANGED_LMS, form.platform)
            return redirect("lms:platform", form.platform.pk)
    return render(request, "lms/platforms.html", {"form": form, "platforms": Platform.objects.all()})


@admin_page
@require_http_methods(["GET", "POST"])
def platform_page(request: SchoolRequest, platform_id: UUID) -> HttpResponse:
    with locked_for_saving(request):
        platform = get_object_or_404(Platform, pk=platform_id)
        staff = platform.accounts.filter(member__role__in=[Role.ADMIN, Role.TEACHER]).select_related("member")
        if "delete" in request.POST:
            record(Action.CHANGED_LMS, f"✕ {platform}")
            platform.delete()
            return redirect("lms:platforms")
        if "untie" in request.POST:
            untie(get_object_or_404(staff, pk=as_id(request.POST.get("untie", ""))))
            return redirect("lms:platform", platform.pk)
        form = PlatformForm(request.POST or None, instance=platform)
        if form.is_valid():
            platform.refusal = ""
            platform.save(update_fields=[*PlatformForm.Meta.fields, "refusal"])
            check_soon(Link.objects.filter(course__platform=platform).exclude(failing_since=None))
            record(Action.CHANGED_LMS, platform)
            messages.success(request, _("Saved."))
            return redirect("lms:platform", platform.pk)
    context = {
        "platform": platform,
        "form": form,
        "staff": staff,
        "courses": platform.courses.exclude(school_class=None).select_related("school_class"),
        "addresses": {name: tool_address(platform, name) for name in ("login", "launch", "keys")},
        "configuration": json.dumps(canvas_configuration(platform), indent=1),
        "address": site_address(),
        "address_is_local": is_local(site_address()),
    }
    return render(request, "lms/platform.html", context)
