from django.urls import path

from agents.demo_routes import views

urlpatterns = [
    path("workflows/run", views.RunWorkflow.as_view()),
    path("upload_markdown", views.UploadMarkdown.as_view()),
    path("evaluation/report", views.EvaluationReport.as_view()),
]
