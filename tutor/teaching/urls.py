from django.urls import path

from tutor.teaching.views import editing, reports, scenarios

app_name = "teaching"
urlpatterns = [
    path("tutor/", scenarios.scenario_list, name="scenarios"),
    path("tutor/new/", editing.new, name="new"),
    path("tutor/import/", scenarios.import_file, name="import"),
    path("tutor/drafts/", editing.describe, name="describe"),
    path("tutor/drafts/<uuid:workflow_id>/", editing.draft, name="draft"),
    path("tutor/scenarios/<slug:scenario_id>/", scenarios.scenario_page, name="scenario"),
    path("tutor/scenarios/<slug:scenario_id>/edit/", editing.edit, name="edit"),
    path("tutor/scenarios/<slug:scenario_id>/download/", scenarios.download, name="download"),
    path("tutor/scenarios/<slug:scenario_id>/delete/", scenarios.delete, name="delete"),
    path("tutor/assigned/<uuid:assignment_id>/", scenarios.assignment_page, name="assignment"),
    path("tutor/assigned/<uuid:assignment_id>/withdraw/", scenarios.withdraw, name="withdraw"),
    path("tutor/reports/", reports.overview, name="reports"),
    path("tutor/conversations/", reports.conversation_list, name="conversations"),
    path("tutor/conversations/<uuid:conversation_id>/", reports.transcript, name="transcript"),
    path("tutor/alerts/", reports.alert_list, name="alerts"),
    path("tutor/alerts/banner/", reports.banner, name="banner"),
    path("tutor/alerts/<uuid:alert_id>/seen/", reports.seen, name="seen"),
    path("tutor/alerts/<uuid:alert_id>/false-alarm/", reports.false_alarm, name="false_alarm"),
]
