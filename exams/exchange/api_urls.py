from django.urls import path

from exams.exchange.api import Export, Imports

urlpatterns = [
    path("imports/", Imports.as_view()),
    path("exams/<uuid:exam_id>/export/<slug:name>/", Export.as_view()),
]
