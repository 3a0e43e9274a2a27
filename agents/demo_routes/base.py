"""What the demo's routes share: errors in its shapes, and calls from a page on another host."""

import logging
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from rest_framework.response import Response

from schools.api.base import SchoolAPIView

logger = logging.getLogger(__name__)

# The demo's own page calls from another origin. That is safe to allow: no cookie counts here, only a token.
ANY_ORIGIN = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Headers": "Authorization, Content-Type, traceparent",
    "Access-Control-Expose-Headers": "Retry-After",
}


class DemoView(SchoolAPIView):
    def refusal(self, message: str) -> dict[str, Any]:
        return {"error": message}

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method == "OPTIONS" and "Access-Control-Request-Method" in request.headers:
            response = HttpResponse(status=204)  # a browser asks this first, and without the token
        else:
            response = super().dispatch(request, *args, **kwargs)
        for name, value in ANY_ORIGIN.items():
            response[name] = value
        return response

    def handle_exception(self, error: Exception) -> Response:
        try:
            response = super().handle_exception(error)
        except Exception:
            logger.exception("%s failed", self.request.path)
            response = Response({"detail": _("Something went wrong")}, status=500)
        response.data = self.refusal(str(response.data["detail"]))
        return response
