import json
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views import defaults
from rest_framework.response import Response

from textio.errors import BadInput, LimitReached, Unavailable


def answer_error(error: Exception, context: dict[str, Any]) -> Response | None:
    response = _refusal(error, context)
    if response is not None:  # it may quote a lone surrogate, which JSON lets in and UTF-8 can't hold
        text = json.dumps(response.data, ensure_ascii=False, default=str)
        response.data = json.loads(text.encode(errors="replace"))
    return response


def _refusal(error: Exception, context: dict[str, Any]) -> Response | None:
    from rest_framework.views import exception_handler  # importing it reads the setting that names this file

    if isinstance(error, LimitReached):
        return Response({"detail": str(error), "code": error.code}, status=429)
    if isinstance(error, Unavailable):
        return Response(
            {"detail": str(error), "code": "unavailable"}, status=503, headers={"Retry-After": "30"}
        )
    if isinstance(error, BadInput):
        return Response({"detail": str(error)}, status=400)
    if isinstance(error, RecursionError):
        return Response({"detail": _("The JSON is nested too deeply.")}, status=400)
    if isinstance(error, RequestDataTooBig):
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 2**20
        return Response(
            {"detail": _("The request is larger than %(size)d MB.") % {"size": limit}}, status=413
        )
    return exception_handler(error, context)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """For an address that no route matches, such as one with a malformed id."""
    if request.path.startswith("/api/v1/"):
        return JsonResponse({"detail": _("Not found.")}, status=404)
    return defaults.page_not_found(request, exception)
