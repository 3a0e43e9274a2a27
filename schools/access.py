"""Who may open a page. Every view has one of these decorators."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseRedirect
from django.http.response import HttpResponseBase
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRefresh
from django_htmx.middleware import HtmxDetails

from schools.models import Membership, Role, School, SchoolClass

View = Callable[..., HttpResponseBase]


class SchoolRequest(HttpRequest):
    """A request after the middleware. `school` and `membership` exist when `memberships` isn't empty."""

    memberships: list[Membership]
    membership: Membership
    school: School
    unproven: Membership | None  # who they would be, once they give their second factor
    htmx: HtmxDetails


def has_role(request: HttpRequest, *roles: Role) -> bool:
    membership = getattr(request, "membership", None)
    return membership is not None and membership.role in roles


def to_sign_in(request: HttpRequest, then: str = "") -> HttpResponseRedirect:
    step = "second_factor" if request.user.is_authenticated else "login"
    return redirect_to_login(then or request.get_full_path(), step)


def safe_next(request: HttpRequest) -> str:
    wanted = request.GET.get("next", "")
    return wanted if wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None) else "/"


def _page_for(*roles: Role) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        @never_cache  # on a shared device, Back must not show the last person's page
        def guarded(request: SchoolRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            if not request.user.is_authenticated or getattr(request, "unproven", None):
                return HttpResponseClientRefresh() if request.htmx else to_sign_in(request)
            if not has_role(request, *roles):
                raise PermissionDenied
            return view(request, *args, **kwargs)

        return guarded

    return decorate


admin_page = _page_for(Role.ADMIN)
staff_page = _page_for(Role.ADMIN, Role.TEACHER)
student_page = _page_for(Role.STUDENT)
member_page = _page_for(*Role)


def classes_of(membership: Membership) -> QuerySet[SchoolClass]:
    """The classes whose students and marks this person may see: an admin's are all the school's."""
    if membership.is_admin:
        return SchoolClass.objects.all()
    return membership.classes_taught.all() if membership.is_staff else SchoolClass.objects.none()


def current_classes_of(membership: Membership) -> QuerySet[SchoolClass]:
    """Without those of ended terms, which can be read but get no new students or work."""
    return classes_of(membership).filter(archived_in=None)
