from django.urls import path

from tutor.voice import views

urlpatterns = [
    path("voice/ready/", views.get_ready, name="voice_ready"),
    path("voice/turn/", views.hear_turn, name="voice_turn"),
    path("voice/reading/", views.hear_reading, name="voice_reading"),
    path("read-aloud/", views.read_aloud, name="read_aloud"),
]
