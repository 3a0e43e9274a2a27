from django.urls import path

from exams.results.views.api import Results

urlpatterns = [path("assignments/<uuid:assignment_id>/results/", Results.as_view())]
