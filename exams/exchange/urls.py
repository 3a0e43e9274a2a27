from django.urls import path, re_path

from exams.exchange import draft_views, views

_DRAFT = "exams/import/<uuid:draft_id>/"

app_name = "exchange"
urlpatterns = [
    path("exams/import/", views.choose, name="import"),
    path("exams/import/confirm/", views.confirm, name="confirm"),
    path(_DRAFT, views.preview, name="preview"),
    path(f"{_DRAFT}change/", draft_views.change, name="change"),
    path(f"{_DRAFT}pictures/<slug:digest>/", draft_views.picture, name="picture"),
    path(f"{_DRAFT}<uuid:entry_id>/mend/", draft_views.mend, name="mend"),
    path(f"{_DRAFT}<uuid:entry_id>/retype/", draft_views.retype, name="retype"),
    path(f"{_DRAFT}<uuid:entry_id>/split/", draft_views.split, name="split"),
    re_path(r"^exams/import/template\.(?P<format>xlsx|csv)$", views.template, name="template"),
    path("exams/<uuid:exam_id>/imported/", views.imported, name="imported"),
    path("exams/<uuid:exam_id>/export/", views.export, name="export"),
]
