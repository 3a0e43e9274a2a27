from typing import Any

from django.contrib import admin
from django.urls import include, path
from django.views.i18n import set_language

import agents.urls
import lms.urls
import schools.urls
import telemetry.urls
import tutor.urls
from examgen import checklist, views

# Addresses are tried in order, so those that save answers come first.
api = [
    path("", include("exams.sitting.api")),
    path("", include("schools.api.classes")),
    path("", include("schools.api.people")),
    path("", include("exams.authoring.views.api")),
    path("", include("exams.sharing.api")),
    path("", include("exams.assignments.api")),
    path("", include("exams.results.views.api")),
    path("", include("exams.hand_marks.api")),
    path("", include("exams.exchange.api")),
    path("", include("agents.api")),
    path("", include("agents.model_choice.api")),
    path("", include("tutor.conversation.api")),
    path("", include("evals.api")),
]

staff_pages: list[Any] = [
    *schools.urls.staff_urlpatterns,
    *telemetry.urls.staff_urlpatterns,
    path("", include("sources.urls")),
    path("", include("exams.authoring.urls")),
    path("", include("exams.sharing.views")),
    path("", include("exams.assignments.urls")),
    path("", include("exams.results.urls")),
    path("", include("exams.hand_marks.urls")),
    path("", include("exams.reports.urls")),
    path("", include("exams.exchange.urls")),
    path("", include("exams.terms.views")),
    path("", include("tutor.retention.views")),
    path("", include("tutor.notices.views")),
    path("school/checklist/hide/", checklist.hide, name="hide_checklist"),
    *lms.urls.staff_urlpatterns,
    *agents.urls.staff_urlpatterns,
    *tutor.urls.staff_urlpatterns,
    path("", include("evals.urls")),
    path("", admin.site.urls),
]

urlpatterns = [
    path("health", views.health),
    path("ready", views.ready),
    path("language/", set_language, name="set_language"),
    path("api/v1/", include(api)),
    path("", include("exams.sitting.urls")),
    path("", include("exams.maths_preview")),
    path("", include("exams.scans.urls")),
    path("admin/", include(staff_pages)),
    path("", include("examgen.openapi")),
    path("", include("agents.demo_routes.views")),
    *lms.urls.urlpatterns,
    *telemetry.urls.urlpatterns,
    *tutor.urls.urlpatterns,
    *schools.urls.urlpatterns,
]

handler404 = "schools.api.errors.not_found"
handler500 = "examgen.outages.server_error"
