"""The base of every API view."""

from contextlib import ExitStack
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer

from schools.audit import acting
from schools.models import Membership
from schools.tenancy import school_scope


class SchoolAPIView(GenericAPIView):
    """Runs in the scope of the token's school, so another school's object is simply not found."""

    membership: Membership

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        with ExitStack() as self._scopes:
            return super().dispatch(request, *args, **kwargs)

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """Whatever the caller accepts (a picture, a zip, a stream), what isn't a file is JSON."""
        return super().perform_content_negotiation(request, force=True)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.membership = request.auth
        self._scopes.enter_context(school_scope(self.membership.school))
        self._scopes.enter_context(acting(self.membership))
        self._scopes.enter_context(timezone.override(self.membership.school.time_zone))

    def parsed(self, serializer: type[Serializer]) -> Any:
        """The request's body, or a 400."""
        (asked := serializer(data=self.request.data)).is_valid(raise_exception=True)
        return asked.validated_data

    def page(self, serializer: type[Serializer], rows: QuerySet) -> Response:
        return self.get_paginated_response(serializer(self.paginate_queryset(rows), many=True).data)
