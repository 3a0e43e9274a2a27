from django.contrib.auth import views as auth_views
from django.urls import path

from schools.views import account

urlpatterns = [
    path("", account.home, name="home"),
    path("login/", auth_views.LoginView.as_view(template_name="schools/login.html"), name="login"),
    path("logout/", auth_views.LogoutView.as_view(), name="logout"),
    path("account/", account.account, name="account"),
    path("account/token/", account.api_token, name="api_token"),
    path("school/", account.switch_school, name="switch_school"),
]
