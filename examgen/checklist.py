"""What a new school's admin has still to set up. Each step is read from the school, never ticked by hand."""

from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from agents.models import SchoolModel
from examgen.operations.nightly import last_backup
from schools.access import SchoolRequest, admin_page
from schools.models import Membership, Role, School, SchoolClass
from tutor.models import Safeguarding

RECENT_BACKUP = timedelta(days=7)


@dataclass(frozen=True)
class Step:
    title: str
    advice: str
    link: str
    is_done: bool


def steps_for(school: School) -> list[Step]:
    backed_up = last_backup()
    return [
        Step(
            _("Set the time zone"),
            _("Exams open and close by this clock."),
            reverse("schools:settings"),
            school.time_zone != settings.TIME_ZONE,
        ),
        Step(
            _("Choose a model"),
            _("The embedded one is slow and small. A larger one writes better questions."),
            reverse("model_choice:overview"),
            settings.EXAMGEN_MODEL != "local" or SchoolModel.objects.exists(),
        ),
        Step(
            _("Add teachers"),
            _("Give each an e-mail address, for alerts and forgotten passwords."),
            reverse("schools:people"),
            Membership.objects.filter(role=Role.TEACHER).exists(),
        ),
        Step(
            _("Add classes"),
            _("Import a roster, and print the login cards."),
            reverse("schools:roster"),
            SchoolClass.objects.exclude(students=None).exists(),
        ),
        Step(
            _("Name a safeguarding lead"),
            _("They are told if a child writes something worrying to the tutor."),
            reverse("safeguarding"),
            not school.tutor_is_on or Safeguarding.objects.exclude(lead=None).exists(),
        ),
        Step(
            _("Have backups made"),
            _("Ask whoever runs the server for nightly backups. This is ticked for a week after each."),
            "",
            bool(backed_up and timezone.now() - backed_up < RECENT_BACKUP),
        ),
    ]


@admin_page
@require_POST
def hide(request: SchoolRequest) -> HttpResponse:
    School.objects.filter(pk=request.school.pk).update(hides_checklist=True)
    return redirect("authoring:home")
