from django.contrib.auth import views as auth_views
from django.urls import include, path

from schools.views import (
    account,
    audit,
    classes,
    password_reset,
    people,
    providers,
    rosters,
    school,
    second_factor,
)

urlpatterns = [
    path("", account.home, name="home"),
    path("login/", providers.LoginView.as_view(), name="login"),
    path("login/code/", second_factor.ask, name="second_factor"),
    path("login/forgotten/", password_reset.forgotten, name="forgotten_password"),
    path("login/reset/<str:uidb64>/<str:token>/", password_reset.ResetView.as_view(), name="reset_password"),
    path("login/<uuid:school_id>/", providers.start, name="provider_start"),
    path("login/<uuid:school_id>/callback/", providers.callback, name="provider_callback"),
    path("logout/", auth_views.LogoutView.as_view(), name="logout"),
    path("account/", account.account, name="account"),
    path("account/token/", account.api_token, name="api_token"),
    path("account/second-factor/", second_factor.set_up, name="set_up_second_factor"),
    path("account/second-factor/off/", second_factor.turn_off, name="turn_off_second_factor"),
    path("account/unlink/", account.unlink_account, name="unlink_account"),
    path("school/", account.switch_school, name="switch_school"),
]

staff_pages = [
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
    path("people/<uuid:person_id>/sign-in/", second_factor.reset, name="reset_sign_in"),
    path("people/<uuid:person_id>/export/", people.export, name="export_student"),
    path("people/<uuid:person_id>/erase/", people.erase, name="erase_student"),
    path("school/", school.school_settings, name="settings"),
    path("school/sign-in/", providers.sign_in_settings, name="sign_in"),
    path("school/audit-log/", audit.audit_log, name="audit_log"),
]

staff_urlpatterns = [path("", include((staff_pages, "schools")))]
