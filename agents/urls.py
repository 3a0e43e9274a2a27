from django.urls import path

from agents.views import asking, work

app_name = "agents"
urlpatterns = [
    path("exams/ask/", asking.ask, name="new"),
    path("exams/ask/sample/", asking.try_sample, name="sample"),
    path("exams/model/", asking.model_banner, name="model"),
    path("exams/<uuid:exam_id>/ask/", asking.ask, name="more"),
    path("exams/<uuid:exam_id>/check/", work.check_keys, name="check"),
    path("exams/<uuid:exam_id>/cancel/<uuid:workflow_id>/", work.cancel, name="cancel"),
    path("exams/<uuid:exam_id>/questions/<uuid:item_id>/regenerate/", work.regenerate, name="regenerate"),
    path("exams/requests/<uuid:generation_id>/blueprint/", asking.blueprint, name="blueprint"),
    path("exams/requests/<uuid:generation_id>/try-again/", work.try_again, name="try_again"),
]
