from django.urls import path

from agents import api

urlpatterns = [
    path("generations/", api.Generations.as_view()),
    path("generations/<uuid:generation_id>/", api.OneGeneration.as_view()),
    path("generations/<uuid:generation_id>/cancel/", api.Cancel.as_view()),
    path("generations/<uuid:generation_id>/retry/", api.TryTheRest.as_view()),
]
