from django.urls import path

from telemetry.exports import views

app_name = "exports"
urlpatterns = [
    path("exports/", views.page, name="page"),
    path("exports/s3/", views.export_to_s3, name="s3"),
    path("exports/files/<str:name>", views.download, name="download"),
]
