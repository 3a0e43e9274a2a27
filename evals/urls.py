from django.urls import path

from evals.views import measurements, runs, suites

app_name = "evals"
urlpatterns = [
    path("evaluations/", suites.home, name="home"),
    path("evaluations/runs/", suites.listing, name="listing"),
    path("evaluations/models/", runs.models, name="models"),
    path("evaluations/suites/<str:name>/", suites.download, name="download"),
    path("evaluations/suites/<str:name>/delete/", suites.delete, name="delete_suite"),
    path("evaluations/<uuid:run_id>/", runs.run_page, name="run"),
    path("evaluations/<uuid:run_id>/resume/", runs.resume, name="resume"),
    path("evaluations/<uuid:run_id>/stop/", runs.stop, name="stop"),
    path("evaluations/<uuid:run_id>/delete/", runs.delete, name="delete"),
    path("evaluations/<uuid:run_id>/compare/", runs.compare, name="compare"),
    path("models/<str:role>/measure/", measurements.start, name="measure"),
    path("models/measured/<uuid:measurement_id>/", measurements.page, name="measurement"),
    path("models/measured/<uuid:measurement_id>/use/", measurements.use, name="use_measured"),
    path("models/measured/<uuid:measurement_id>/discard/", measurements.discard, name="discard_measured"),
]
