"""Log lines that say which request, school and workflow they belong to."""

import json
import logging
import re
import time
import uuid
from collections.abc import Callable
from contextvars import ContextVar
from datetime import UTC, datetime

from django.http import HttpRequest, HttpResponse

requests = logging.getLogger("examgen.requests")
_request_id: ContextVar[str] = ContextVar("request_id", default="")
_SAFE_ID = re.compile(r"[\w.-]{8,64}", re.ASCII)


class RequestLogMiddleware:
    """Gives each request an id, which the reply carries too, and logs it at INFO."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        from_proxy = request.META.get("HTTP_X_REQUEST_ID", "")
        request_id = from_proxy if _SAFE_ID.fullmatch(from_proxy) else uuid.uuid4().hex
        token, began = _request_id.set(request_id), time.monotonic()
        try:
            response = self.get_response(request)
            response["X-Request-ID"] = request_id
            if requests.isEnabledFor(logging.INFO):
                _log(request, response, time.monotonic() - began)
            return response
        finally:
            _request_id.reset(token)


def _log(request: HttpRequest, response: HttpResponse, seconds: float) -> None:
    # The route and not the address, whose query may hold a name that somebody searched for.
    route = f"/{request.resolver_match.route}" if request.resolver_match else "-"
    membership = getattr(request, "membership", None) or getattr(request, "auth", None)
    fields = {"method": request.method, "route": route, "status": response.status_code}
    extra = {**fields, "seconds": round(seconds, 4), "school": getattr(membership, "school_id", None)}
    requests.info("%(method)s %(route)s %(status)d", fields, extra={"fields": extra})


class PlainFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _without_secrets(super().format(record))


class JsonFormatter(logging.Formatter):
    """One object a line, so that no text in a message can pass for another line."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": _without_secrets(record.getMessage()),
            "request": _request_id.get(),
            **_current_work(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["traceback"] = _without_secrets(self.formatException(record.exc_info))
        return json.dumps(
            {name: value for name, value in line.items() if value not in ("", None)}, default=str
        )


def _without_secrets(text: str) -> str:
    from telemetry.secrets import without_secrets

    return without_secrets(text)


def _current_work() -> dict[str, object]:
    from django.apps import apps

    if not apps.ready:
        return {}
    from telemetry.calls import current_step

    if current := current_step.get():
        return {"school": current[0].school_id, "workflow": current[0].workflow_id, "step": current[0].name}
    return {}
