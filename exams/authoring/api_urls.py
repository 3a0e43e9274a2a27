from django.urls import path

from exams.authoring.views.api import ApprovalView, ExamsView, ExamView

urlpatterns = [
    path("exams/", ExamsView.as_view()),
    path("exams/<uuid:exam_id>/", ExamView.as_view()),
    path("exams/<uuid:exam_id>/questions/<path:question_id>/approve/", ApprovalView.as_view()),
]
