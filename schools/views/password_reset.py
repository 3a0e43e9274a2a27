from typing import Any

from axes.utils import reset as forget_wrong_passwords
from django.contrib import messages
from django.contrib.auth.views import PasswordResetConfirmView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from schools.logins.forms import ForgottenForm
from schools.logins.password_reset import send_reset_links, tokens
from schools.mail import can_mail


@require_http_methods(["GET", "POST"])
def forgotten(request: HttpRequest) -> HttpResponse:
    form = ForgottenForm(request.POST or None)
    if can_mail() and form.is_valid():
        send_reset_links(form.cleaned_data["who"])
        sent = _("If that is a member of staff, a link is on its way. If none comes, ask your admin.")
        messages.info(request, sent)
        return redirect("login")
    return render(request, "schools/forgotten.html", {"form": form, "can_mail": can_mail()})


class ResetView(PasswordResetConfirmView):
    template_name = "schools/reset_password.html"
    token_generator = tokens
    success_url = reverse_lazy("login")

    def form_valid(self, form: Any) -> HttpResponse:
        forget_wrong_passwords(username=form.user.username.lower())
        messages.success(self.request, _("Your password was changed."))
        return super().form_valid(form)
