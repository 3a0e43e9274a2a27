from django.urls import path

from schools.api.classes import Classes

urlpatterns = [path("classes/", Classes.as_view())]
