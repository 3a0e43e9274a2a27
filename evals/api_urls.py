from django.urls import path

from evals import api

urlpatterns = [
    path("evaluations/", api.Runs.as_view()),
    path("evaluations/suites/", api.Suites.as_view()),
    path("evaluations/suites/<str:name>/", api.OneSuite.as_view()),
    path("evaluations/<uuid:run_id>/", api.OneRun.as_view()),
    path("evaluations/<uuid:run_id>/resume/", api.Resume.as_view()),
    path("evaluations/<uuid:run_id>/cancel/", api.Cancel.as_view()),
    path("evaluations/<uuid:run_id>/compare/<uuid:earlier_id>/", api.Compare.as_view()),
]
