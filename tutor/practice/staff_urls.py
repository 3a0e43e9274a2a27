from django.urls import path

from tutor.practice import staff_views as views

app_name = "mastery"
urlpatterns = [
    path("classes/<uuid:class_id>/mastery/", views.heat_map, name="class"),
    path("classes/<uuid:class_id>/mastery/<uuid:student_id>/", views.student_profile, name="student"),
    path("classes/<uuid:class_id>/remedial/", views.remedial, name="remedial"),
    path("practice/", views.offers, name="offers"),
    path("practice/<uuid:exam_id>/", views.offer, name="offer"),
]
