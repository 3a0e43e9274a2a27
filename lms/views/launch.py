"""What the LMS and its frames reach. Nobody is signed in yet, and the address names the registration."""

import secrets
from collections.abc import Callable
from functools import wraps
from urllib.parse import urlencode
from uuid import UUID

from csp.constants import HEADER
from csp.utils import build_policy
from django.conf import settings
from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_GET, require_POST, require_safe

from lms import launches
from lms.courses import course_of, link_opened, reply_to_pick
from lms.keys import public_key
from lms.messages import Message
from lms.models import Launch, Platform
from lms.people import admit, member_of
from schools.access import View
from schools.middleware import CHOSEN_SCHOOL
from schools.models import Membership
from schools.sign_in import sign_in_through
from schools.submissions import repeatable
from schools.tenancy import every_school, school_scope
from textio.errors import BadInput, Unavailable

UNTIED_COOKIE = "lti_launch"
_ANY_SITE = ["http:", "https:"]


def from_lms(view: Callable[[HttpRequest, Platform], HttpResponse]) -> View:
    """Its pages may be framed and may post to the LMS. They hold nothing of the school's."""

    @wraps(view)
    def guarded(request: HttpRequest, registration: UUID) -> HttpResponse:
        with every_school():
            platform = Platform.objects.select_related("school").filter(pk=registration).first()
        if not platform:
            refusal = _("This LMS is no longer registered. An admin can add it again under School → LMS.")
            reply = render(request, "lms/refused.html", {"reason": refusal}, status=404)
        else:
            try:
                with school_scope(platform.school):
                    reply = view(request, platform)
            except BadInput as error:
                status = 503 if isinstance(error, Unavailable) else 400
                reply = render(request, "lms/refused.html", {"reason": str(error)}, status=status)
        return posting_to_lms(reply, framed=True)

    return repeatable(csrf_exempt(xframe_options_exempt(never_cache(guarded))))


def posting_to_lms(reply: HttpResponse, *, framed: bool = False) -> HttpResponse:
    wider = ("form-action", "frame-ancestors") if framed else ("form-action",)
    reply[HEADER] = build_policy(replace=dict.fromkeys(wider, _ANY_SITE))
    return reply


@from_lms
@require_safe
def keys(request: HttpRequest, platform: Platform) -> HttpResponse:
    return JsonResponse({"keys": [public_key(platform)]})


@from_lms
def login(request: HttpRequest, platform: Platform) -> HttpResponse:
    """Over plain HTTP a browser doesn't say whether this is a frame, so the page finds out."""
    asked = (request.POST or request.GET).dict()
    launches.check_login(platform, asked)
    is_ours = request.headers.get("Origin") == f"{request.scheme}://{request.get_host()}" and "frame" in asked
    if not (is_ours or request.headers.get("Sec-Fetch-Dest") == "document"):
        fields = {name: asked[name] for name in ("iss", "client_id", *launches.HINTS) if name in asked}
        context = {"platform": platform, "fields": fields.items(), "frame": secrets.token_urlsafe(32)}
        return render(request, "lms/frame.html", context)
    address, nonce = launches.begin(platform, asked, asked["frame"] if is_ours else "")
    reply = HttpResponseRedirect(address)
    reply.set_cookie(
        launches.cookie_name(nonce),
        "1",
        launches.LOGIN_LASTS,
        path=reverse("lti:arrive", args=[platform.pk]),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return reply


@from_lms
def launch(request: HttpRequest, platform: Platform) -> HttpResponse:
    if request.method != "POST":
        raise BadInput(_("Open Examgen from your course in the LMS."))
    query = urlencode({"ticket": launches.accept(platform, request.POST)})
    return HttpResponseRedirect(f"{reverse('lti:arrive', args=[platform.pk])}?{query}", status=303)


@from_lms
@require_GET
def arrive(request: HttpRequest, platform: Platform) -> HttpResponse:
    arrived = launches.arrive(platform, request.GET.get("ticket", ""), request.COOKIES)
    message = Message.from_json(arrived.message)
    member = member_of(platform, message.person)
    if message.person.teaches and (not member or member.is_staff):
        reply = _as_teacher(request, arrived, message, member)
    else:
        Launch.objects.filter(pk=arrived.pk).update(message={})
        reply = _as_student(request, platform, message, member)
    reply.delete_cookie(launches.cookie_name(arrived.nonce), request.path)
    return reply


def _as_student(
    request: HttpRequest, platform: Platform, message: Message, member: Membership | None
) -> HttpResponse:
    if not (message.person.learns and message.activity_id) or (member and member.is_staff):
        raise BadInput(
            _(
                "Only the course's teachers and students can open this, each with the same role in Examgen. "
                "An LMS's test student can't."
            )
        )
    course = course_of(platform, message)
    student = admit(course, message.person)
    if not (link := link_opened(course, message)):
        raise BadInput(_("Your teacher hasn't set this up yet. Ask them to open it in the course."))
    _sign_in(request, student, platform)
    if attempt := link.assignment.attempts.filter(student=student, finished_at=None).first():
        return redirect(attempt)
    return redirect(f"{reverse('sitting:home')}#title-{link.assignment_id}")


def _as_teacher(
    request: HttpRequest, arrived: Launch, message: Message, teacher: Membership | None
) -> HttpResponse:
    """A launch never signs an admin in, nor staff who haven't tied themselves. They meet the sign-in page."""
    arrived.course, arrived.teacher = course_of(arrived.platform, message), teacher
    arrived.save(update_fields=["course", "teacher"])
    here = next((one for one in request.memberships if one.school_id == arrived.school_id), None)  # type: ignore[attr-defined]
    if teacher and not (teacher.is_admin or teacher.user.is_superuser):
        _sign_in(request, teacher, arrived.platform)
    elif here and here.is_staff and teacher in (None, here):
        request.session[CHOSEN_SCHOOL] = str(arrived.school_id)
    else:
        logout(request)
    address = reverse("lms:launch", args=[arrived.pk]) if teacher else reverse("lms:connect")
    reply = redirect(f"{address}?school={arrived.school_id}")
    if not teacher:
        reply.set_signed_cookie(
            UNTIED_COOKIE,
            str(arrived.pk),
            max_age=launches.LAUNCH_LASTS,
            path=address,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
    return reply


def _sign_in(request: HttpRequest, member: Membership, platform: Platform) -> None:
    """Not again, which would stop the forms of an exam that is open in another tab."""
    if member not in request.memberships:  # type: ignore[attr-defined]
        sign_in_through(request, member, str(platform))
    request.session[CHOSEN_SCHOOL] = str(member.school_id)


@from_lms
@require_POST
def picked(request: HttpRequest, platform: Platform) -> HttpResponse:
    """For the frame that waits while its teacher picks an exam in another tab."""
    ours = Launch.objects.filter(platform=platform, frame=launches.digest(request.POST.get("frame", "")))
    found = list(ours.filter(ticket=""))
    if chosen := next((one for one in found if one.picked_id and one.message.get("return_url")), None):
        return JsonResponse(reply_to_pick(chosen))
    return JsonResponse({"waits": not found or any(one.message.get("return_url") for one in found)})
