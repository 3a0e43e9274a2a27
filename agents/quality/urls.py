from django.urls import path

from agents.quality import views

app_name = "quality"
urlpatterns = [path("dashboards/quality/", views.quality, name="quality")]
