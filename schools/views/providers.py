"""Setting up a school's OpenID provider, and signing in through it."""

import time
from dataclasses import asdict
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth import views as auth_views
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from schools.access import SchoolRequest, admin_page, safe_next
from schools.audit import record
from schools.forms import locked_for_saving
from schools.logins import links, openid
from schools.logins.forms import ProviderForm, RequirementForm
from schools.mail import can_mail
from schools.models import Action, School, SignInProvider
from schools.sign_in import sign_in_through
from schools.site_address import address_for_others
from schools.tenancy import every_school, school_scope
from textio.errors import BadInput

UNDER_WAY = "openid"  # in the session, by state
MOST_UNDER_WAY, SECONDS_AT_PROVIDER = 5, 900


class LoginView(auth_views.LoginView):
    template_name = "schools/login.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        with every_school():
            providers = list(SignInProvider.objects.select_related("school").order_by("school__name"))
        return super().get_context_data(**kwargs) | {"providers": providers, "can_mail": can_mail()}


def link_token(request: SchoolRequest) -> str:
    """A form may not lead to another site, so linking starts from a plain link that carries this."""
    return salted_hmac("schools.link", str(request.session.session_key), algorithm="sha256").hexdigest()


def _callback_path(school_id: UUID) -> str:
    """Each school has its own, so that one's provider can't be handed a code from another's."""
    return reverse("provider_callback", args=[school_id])


def _provider(school_id: UUID) -> SignInProvider:
    with every_school():
        return get_object_or_404(SignInProvider.objects.select_related("school"), school=school_id)


def _failed(request: SchoolRequest, provider: SignInProvider, error: BadInput) -> HttpResponse:
    with school_scope(provider.school):
        SignInProvider.objects.update(last_error=str(error).replace("\0", ""))
    return _refused(request, f"{error} " + _("Tell your admin. Your password or card still works."))


def _refused(request: SchoolRequest, message: str) -> HttpResponse:
    messages.error(request, message)
    return redirect("account" if request.memberships else "login")


@never_cache
@require_safe
def start(request: SchoolRequest, school_id: UUID) -> HttpResponse:
    provider = _provider(school_id)
    handshake = openid.Handshake(request.build_absolute_uri(_callback_path(school_id)))
    is_own = bool(request.memberships) and request.school == provider.school
    is_linking = is_own and constant_time_compare(request.GET.get("link", ""), link_token(request))
    try:
        address = openid.authorization_address(provider, handshake)
    except BadInput as error:
        return _failed(request, provider, error)
    kept = {
        "handshake": asdict(handshake),
        "issuer": provider.issuer,
        "at": time.time(),
        "next": safe_next(request),
        "links": str(request.membership.pk) if is_linking else "",
    }
    earlier = list(request.session.get(UNDER_WAY, {}).items())[1 - MOST_UNDER_WAY :]
    request.session[UNDER_WAY] = dict([*earlier, (handshake.state, kept)])
    return HttpResponseRedirect(address)


@never_cache
@require_safe
def callback(request: SchoolRequest, school_id: UUID) -> HttpResponse:
    provider, under_way = _provider(school_id), request.session.get(UNDER_WAY, {})
    kept = under_way.pop(request.GET.get("state", ""), None)
    request.session[UNDER_WAY] = under_way
    handshake = kept and openid.Handshake(**kept["handshake"])
    is_ours = handshake and handshake.redirect_uri.endswith(_callback_path(school_id))
    if not is_ours or kept["issuer"] != provider.issuer or time.time() - kept["at"] > SECONDS_AT_PROVIDER:
        return _refused(
            request,
            _("That sign-in has expired, was used already, or began in another browser. Start again."),
        )
    if "code" not in request.GET:
        words = f"{request.GET.get('error', '')} {request.GET.get('error_description', '')}".strip()[:300]
        return _refused(request, _("The provider didn't sign you in: {words}").format(words=words))
    try:
        identity = openid.identify(provider, handshake, request.GET["code"])
    except BadInput as error:
        return _failed(request, provider, error)
    try:
        with school_scope(provider.school):
            SignInProvider.objects.exclude(last_error="").update(last_error="")
            if not kept["links"]:
                sign_in_through(request, links.person_for(provider, identity), provider.issuer)
                return redirect(kept["next"])
            if person := next((one for one in request.memberships if str(one.pk) == kept["links"]), None):
                links.link(provider, identity, person)
                messages.success(request, _("Linked. You can now sign in with that account."))
    except BadInput as error:
        return _refused(request, str(error))
    return redirect("account")


@admin_page
@require_http_methods(["GET", "POST"])
def sign_in_settings(request: SchoolRequest) -> HttpResponse:
    saved, asked = SignInProvider.objects.first(), request.POST.get("save")
    form = ProviderForm(request.POST if asked == "provider" else None, saved)
    form.is_valid()  # asks the provider, so not under the lock
    with locked_for_saving(request):
        school = School.objects.get(pk=request.school.pk)
        requirement = RequirementForm(request.POST if asked == "requirement" else None, instance=school)
        if form.is_valid():
            SignInProvider.objects.update_or_create(defaults=form.cleaned_data | {"last_error": ""})
        elif requirement.is_valid():
            requirement.save()
        elif asked == "removal":
            SignInProvider.objects.all().delete()
        else:
            redirect_uri = address_for_others(request).rstrip("/") + _callback_path(school.pk)
            context = {"form": form, "requirement": requirement, "saved": saved, "redirect_uri": redirect_uri}
            return render(request, "schools/sign_in_settings.html", context)
        record(Action.CHANGED_SIGN_IN, form.cleaned_data["issuer"] if form.is_valid() else "")
    messages.success(request, _("Saved."))
    return redirect("schools:sign_in")
