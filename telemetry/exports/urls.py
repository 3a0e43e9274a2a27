from django.urls import path

from telemetry.exports import views

urlpatterns = [path("metrics", views.metrics)]
