from django.urls import path

from sources import views

app_name = "sources"
urlpatterns = [
    path("library/", views.library_page, name="library"),
    path("library/documents/", views.documents, name="documents"),
    path("library/add/", views.upload, name="upload"),
    path("library/<uuid:source_id>/file/", views.download, name="download"),
    path("library/<uuid:source_id>/index/", views.index_again, name="index_again"),
    path("library/<uuid:source_id>/cancel/", views.cancel, name="cancel"),
    path("library/<uuid:source_id>/delete/", views.delete, name="delete"),
]
