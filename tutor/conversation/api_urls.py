from django.urls import path

from tutor.conversation import api

urlpatterns = [
    path("scenarios/", api.Scenarios.as_view()),
    path("alerts/", api.Alerts.as_view()),
    path("conversations/", api.Conversations.as_view()),
    path("conversations/<uuid:conversation_id>/", api.OneConversation.as_view()),
    path("conversations/<uuid:conversation_id>/turns/", api.Turns.as_view()),
    path("conversations/<uuid:conversation_id>/help/", api.Help.as_view()),
    path("conversations/<uuid:conversation_id>/words/", api.Words.as_view()),
    path("conversations/<uuid:conversation_id>/end/", api.End.as_view()),
    path("conversations/<uuid:conversation_id>/report/", api.Report.as_view()),
]
