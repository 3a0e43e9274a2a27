from django.urls import include, path

from exams.reports import views

one_assignment = [
    path("report/", views.report, name="report"),
    path("report.xlsx", views.workbook, name="workbook"),
    path("report/slips/", views.slips, name="slips"),
    path("report/projector/", views.projector, name="projector"),
]

app_name = "reports"
urlpatterns = [path("assignments/<uuid:assignment_id>/", include(one_assignment))]
