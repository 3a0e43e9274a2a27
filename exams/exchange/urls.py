from django.urls import path, re_path

from exams.exchange import views

app_name = "exchange"
urlpatterns = [
    path("exams/import/", views.choose, name="import"),
    path("exams/import/confirm/", views.confirm, name="confirm"),
    path("exams/import/<uuid:workflow_id>/", views.progress, name="progress"),
    re_path(r"^exams/import/template\.(?P<format>xlsx|csv)$", views.template, name="template"),
    path("exams/<uuid:exam_id>/imported/", views.imported, name="imported"),
    path("exams/<uuid:exam_id>/export/", views.export, name="export"),
]
