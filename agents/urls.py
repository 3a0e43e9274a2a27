from django.urls import include, path

from agents.assistant import views as assistant
from agents.imports import views as imports
from agents.model_choice import views as model_choice
from agents.quality import views as quality
from agents.suggestions import views as suggestions
from agents.views import request_page, work

generation_pages = [
    path("exams/ask/", request_page.ask, name="new"),
    path("exams/ask/sample/", request_page.try_sample, name="sample"),
    path("exams/model/", request_page.model_banner, name="model"),
    path("exams/import/<uuid:draft_id>/label/", imports.label_lines, name="label_lines"),
    path("exams/import/<uuid:draft_id>/propose/", imports.propose_keys, name="propose_keys"),
    path("exams/<uuid:exam_id>/ask/", request_page.ask, name="more"),
    path("exams/<uuid:exam_id>/parallel/", work.parallel_paper, name="parallel"),
    path("exams/<uuid:exam_id>/questions/<uuid:item_id>/like/", work.one_like, name="like"),
    path("exams/<uuid:exam_id>/check/", work.check_keys, name="check"),
    path("exams/<uuid:exam_id>/cancel/<uuid:workflow_id>/", work.cancel, name="cancel"),
    path("exams/<uuid:exam_id>/questions/<uuid:item_id>/regenerate/", work.regenerate, name="regenerate"),
    path("exams/requests/<uuid:generation_id>/blueprint/", request_page.blueprint, name="blueprint"),
    path("exams/requests/<uuid:generation_id>/try-again/", work.try_again, name="try_again"),
]

assistant_pages = [
    path("assistant/", assistant.home, name="home"),
    path("assistant/new/", assistant.new, name="new"),
    path("assistant/<uuid:conversation_id>/", assistant.conversation, name="conversation"),
    path("assistant/<uuid:conversation_id>/delete/", assistant.delete, name="delete"),
    path("assistant/turns/<uuid:turn_id>/", assistant.turn, name="turn"),
    path("assistant/turns/<uuid:turn_id>/stop/", assistant.stop, name="stop"),
    path("assistant/changes/<uuid:change_id>/undo/", assistant.undo, name="undo"),
]

_SUGGESTIONS = "assignments/<uuid:assignment_id>/suggestions/<uuid:item_id>/"
suggestion_pages = [
    path(_SUGGESTIONS, suggestions.bar, name="bar"),
    path(f"{_SUGGESTIONS}start/", suggestions.start, name="start"),
    path(f"{_SUGGESTIONS}stop/", suggestions.stop, name="stop"),
    path(f"{_SUGGESTIONS}accept/", suggestions.accept, name="accept"),
]

model_pages = [
    path("models/", model_choice.overview, name="overview"),
    path("models/<str:role>/", model_choice.edit, name="edit"),
    path("models/<str:role>/list/", model_choice.listing, name="list"),
    path("models/<str:role>/test/", model_choice.test, name="test"),
    path("models/<str:role>/test-present/", model_choice.test_present, name="test_present"),
    path("models/<str:role>/reset/", model_choice.reset, name="reset"),
]

quality_pages = [path("dashboards/quality/", quality.quality, name="quality")]

staff_urlpatterns = [
    path("", include((generation_pages, "agents"))),
    path("", include((assistant_pages, "assistant"))),
    path("", include((model_pages, "model_choice"))),
    path("", include((quality_pages, "quality"))),
    path("", include((suggestion_pages, "suggestions"))),
]
