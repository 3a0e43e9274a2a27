"""A span for each request."""

from collections.abc import Callable

from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse

from telemetry.tracing.provider import tracer_provider
from telemetry.tracing.spans import Span, within

Handler = Callable[[HttpRequest], HttpResponse]
METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}


def trace_requests(get_response: Handler) -> Handler:
    """It names the route's pattern and not the URL, whose path and query hold what people typed."""
    if tracer_provider() is None:
        raise MiddlewareNotUsed

    def traced(request: HttpRequest) -> HttpResponse:
        method = request.method if request.method in METHODS else "_OTHER"
        caller = request.headers.get("traceparent", "")
        with within(Span(method, {"http.request.method": method}, "SERVER", caller)) as span:
            response = get_response(request)
            if request.resolver_match:
                route = f"/{request.resolver_match.route}"
                span.rename(f"{method} {route}")
                span.note({"http.route": route})
            span.note({"http.response.status_code": response.status_code})
            span.note_content(url=request.get_full_path())
            if response.status_code >= 500:
                span.fail(str(response.status_code))
            return response

    return traced
