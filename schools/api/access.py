"""Who is calling the API, and what their role allows."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from schools.models import Membership, Role, User
from schools.tokens import token_holder


class BearerAuthentication(TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[User, Membership]:
        membership = token_holder(key)
        if membership is None:
            raise AuthenticationFailed(_("This token is unknown or has been revoked."))
        return membership.user, membership


class IsMember(BasePermission):
    roles: tuple[Role, ...] = tuple(Role)

    def has_permission(self, request: Request, view: Any) -> bool:
        return request.auth is not None and request.auth.role in self.roles


class IsStaff(IsMember):
    roles = (Role.ADMIN, Role.TEACHER)


class IsStudent(IsMember):
    roles = (Role.STUDENT,)


class IsAdmin(IsMember):
    roles = (Role.ADMIN,)
