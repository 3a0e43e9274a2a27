from django.urls import path

from exams.assignments.api import ExamAssignments
from exams.sitting import api

urlpatterns = [
    path("attempts/<uuid:attempt_id>/answers/<path:question_id>/", api.OneAnswer.as_view()),
    path("attempts/<uuid:attempt_id>/", api.OneAttempt.as_view()),
    path("attempts/<uuid:attempt_id>/submit/", api.Submit.as_view()),
    path(
        "attempts/<uuid:attempt_id>/images/<slug:digest>/", api.AttemptImage.as_view(), name=api.IMAGE_ROUTE
    ),
    path("assignments/", api.OwnAssignments.as_view()),
    path("assignments/<uuid:assignment_id>/attempts/", api.Attempts.as_view()),
    path("exams/<uuid:exam_id>/assignments/", ExamAssignments.as_view()),
]
