from django.urls import path

from exams.sitting import views

app_name = "sitting"
urlpatterns = [
    path("exams/", views.home, name="home"),
    path("exams/<uuid:assignment_id>/start/", views.start, name="start"),
    path("attempts/<uuid:attempt_id>/", views.sit, name="attempt"),
    path("attempts/<uuid:attempt_id>/save/", views.save, name="save"),
    path("attempts/<uuid:attempt_id>/all-sent/", views.all_sent, name="all_sent"),
    path("attempts/<uuid:attempt_id>/clock/", views.clock, name="clock"),
    path("attempts/<uuid:attempt_id>/hand-in/", views.hand_in, name="hand_in"),
    path("attempts/<uuid:attempt_id>/result/", views.result, name="result"),
    path("attempts/<uuid:attempt_id>/images/<slug:digest>/", views.image, name="image"),
    path("attempts/<uuid:attempt_id>/photos/", views.new_photo, name="new_photo"),
    path("photos/<uuid:photo_id>/", views.photo, name="photo"),
    path("photos/<uuid:photo_id>/remove/", views.photo_removal, name="remove_photo"),
    path("answers/preview/", views.preview, name="preview"),
]
