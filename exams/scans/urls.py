from django.urls import include, path

from exams.scans import views

one_assignment = [
    path("", views.home, name="home"),
    path("files/", views.add_file, name="add_file"),
    path("upload/", views.upload, name="upload"),
    path("progress/", views.progress, name="progress"),
    path("decide/", views.decide, name="decide"),
    path("doubts/", views.doubts, name="doubts"),
    path("<uuid:attempt_id>/", views.sheet, name="sheet"),
]
pictures = [
    path("<uuid:page_id>/", views.picture, name="page"),
    path("<uuid:page_id>/<int:position>/", views.picture, name="crop"),
]

urlpatterns = [
    path("admin/assignments/<uuid:assignment_id>/sheets/", include((one_assignment, "scans"))),
    path("scans/", include((pictures, "own_scans"))),
]
