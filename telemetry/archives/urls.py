from django.urls import path

from telemetry.archives import views

app_name = "archives"
urlpatterns = [
    path("school/archive/", views.latest, name="latest"),
    path("school/archive/<uuid:workflow_id>/", views.download, name="download"),
]
