from django.urls import path

from tutor.conversation import views

app_name = "conversation"
urlpatterns = [
    path("talk/", views.scenarios, name="scenarios"),
    path("talk/scenarios/<slug:scenario_id>/", views.scenario, name="scenario"),
    path("talk/<uuid:conversation_id>/", views.chat, name="chat"),
    path("talk/<uuid:conversation_id>/say/", views.say, name="say"),
    path("talk/<uuid:conversation_id>/help/", views.help_me, name="help"),
    path("talk/<uuid:conversation_id>/tutoring/", views.tutoring, name="tutoring"),
    path("talk/<uuid:conversation_id>/word/", views.word, name="word"),
    path("talk/<uuid:conversation_id>/end/", views.end, name="end"),
    path("talk/<uuid:conversation_id>/report/", views.report, name="report"),
]
