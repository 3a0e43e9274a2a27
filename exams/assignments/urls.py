from django.urls import include, path

from exams.assignments import actions, views

one_assignment = [
    path("", views.detail, name="detail"),
    path("settings/", views.settings, name="settings"),
    path("open/", actions.open_now, name="open"),
    path("extend/", actions.extend, name="extend"),
    path("close/", actions.close, name="close"),
    path("reopen/", actions.reopen, name="reopen"),
    path("release/", actions.release, name="release"),
    path("delete/", actions.delete, name="delete"),
    path("students/<uuid:student_id>/", views.student, name="student"),
    path("students/<uuid:student_id>/reopen/", actions.reopen_for_student, name="reopen_for_student"),
    path("students/<uuid:student_id>/late/", actions.accept_late, name="accept_late"),
]

app_name = "assignments"
urlpatterns = [
    path("assignments/", views.index, name="list"),
    path("assignments/new/<uuid:exam_id>/", views.new, name="new"),
    path("assignments/<uuid:assignment_id>/", include(one_assignment)),
]
