from django.urls import path

from schools.views import classes, people, rosters, school

app_name = "schools"
urlpatterns = [
    path("classes/", classes.classes, name="classes"),
    path("classes/import/", rosters.roster, name="roster"),
    path("classes/<uuid:class_id>/", classes.class_page, name="class"),
    path("classes/<uuid:class_id>/import/", rosters.roster, name="roster"),
    path("classes/<uuid:class_id>/add/", classes.add_existing, name="add_existing"),
    path("classes/<uuid:class_id>/confirm/", classes.confirm_students, name="confirm_students"),
    path("classes/<uuid:class_id>/cards/", classes.first_cards, name="first_cards"),
    path("classes/<uuid:class_id>/students/", classes.ticked_students, name="ticked_students"),
    path("classes/<uuid:class_id>/settings/", classes.class_settings, name="class_settings"),
    path("classes/<uuid:class_id>/delete/", classes.delete, name="delete_class"),
    path("people/", people.people, name="people"),
    path("people/<uuid:person_id>/", people.person, name="person"),
    path("people/<uuid:person_id>/password/", people.new_password, name="new_password"),
    path("people/<uuid:person_id>/export/", people.export, name="export_student"),
    path("people/<uuid:person_id>/erase/", people.erase, name="erase_student"),
    path("school/", school.school_settings, name="settings"),
]
