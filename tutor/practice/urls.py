from django.urls import path

from tutor.practice import views
from tutor.practice.next_steps import advice
from tutor.profile import views as profile_views

app_name = "practice"
urlpatterns = [
    path("practice/", views.index, name="index"),
    path("practice/next/", advice, name="next"),
    path("practice/start/", views.start, name="start"),
    path("practice/sets/<uuid:set_id>/", views.practice_set, name="set"),
    path("practice/questions/<uuid:item_id>/", views.question, name="question"),
    path("practice/questions/<uuid:item_id>/images/<slug:digest>/", views.image, name="image"),
    path("mistakes/", views.mistakes, name="mistakes"),
    path("mistakes/review/", views.review, name="review"),
    path("words/", profile_views.words, name="words"),
    path("words/<uuid:word_id>/", profile_views.change_word, name="word"),
    path("profile/", profile_views.profile, name="profile"),
]
