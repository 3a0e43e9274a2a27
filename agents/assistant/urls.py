from django.urls import path

from agents.assistant import views

app_name = "assistant"
urlpatterns = [
    path("assistant/", views.home, name="home"),
    path("assistant/new/", views.new, name="new"),
    path("assistant/<uuid:conversation_id>/", views.conversation, name="conversation"),
    path("assistant/<uuid:conversation_id>/delete/", views.delete, name="delete"),
    path("assistant/turns/<uuid:turn_id>/", views.turn, name="turn"),
    path("assistant/turns/<uuid:turn_id>/stop/", views.stop, name="stop"),
    path("assistant/changes/<uuid:change_id>/undo/", views.undo, name="undo"),
]
