from django.contrib import admin
from django.urls import include, path
from django.views.i18n import set_language

from examgen import views

# Addresses are tried in order, so those that save answers come first.
api = [
    path("", include("exams.sitting.api")),
    path("", include("schools.api.classes")),
    path("", include("exams.authoring.views.api")),
    path("", include("exams.assignments.api")),
    path("", include("exams.results.views.api")),
    path("", include("exams.exchange.api")),
    path("", include("agents.api")),
    path("", include("tutor.conversation.api")),
    path("", include("evals.api")),
]

staff_pages = [
    path("", include("schools.staff_urls")),
    path("", include("telemetry.archives.urls")),
    path("", include("sources.urls")),
    path("", include("exams.authoring.urls")),
    path("", include("exams.assignments.urls")),
    path("", include("exams.results.urls")),
    path("", include("exams.exchange.urls")),
    path("", include("agents.urls")),
    path("", include("agents.assistant.urls")),
    path("", include("agents.quality.urls")),
    path("", include("telemetry.dashboards.urls")),
    path("", include("telemetry.exports.staff_urls")),
    path("", include("tutor.practice.staff_urls")),
    path("", include("tutor.teaching.urls")),
    path("", include("evals.urls")),
    path("", admin.site.urls),
]

urlpatterns = [
    path("health", views.health),
    path("ready", views.ready),
    path("language/", set_language, name="set_language"),
    path("api/v1/", include(api)),
    path("", include("exams.sitting.urls")),
    path("admin/", include(staff_pages)),
    path("", include("examgen.openapi")),
    path("", include("agents.demo_routes.views")),
    path("", include("telemetry.exports.urls")),
    path("", include("tutor.practice.urls")),
    path("", include("tutor.conversation.urls")),
    path("", include("tutor.voice.urls")),
    path("", include("schools.urls")),
]

handler404 = "schools.api.errors.not_found"
handler500 = "examgen.outages.server_error"
