from django.urls import include, path

from exams.hand_marks import views

one_assignment = [
    path("", views.overview, name="overview"),
    path("<uuid:item_id>/", views.question, name="question"),
    path("<uuid:item_id>/save/", views.save, name="save"),
    path("<uuid:item_id>/rubric/", views.rubric, name="rubric"),
    path("<uuid:item_id>/answers/<uuid:answer_id>/", views.group, name="group"),
]

app_name = "hand_marks"
urlpatterns = [path("assignments/<uuid:assignment_id>/marking/", include(one_assignment))]
