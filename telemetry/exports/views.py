import hmac
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from schools.access import SchoolRequest
from schools.audit import record
from schools.models import Action
from telemetry.access import dashboard_page, is_operator, workflows_for
from telemetry.exports.bucket import MANIFESTS
from telemetry.exports.files import FILES
from telemetry.exports.schedule import last_export, next_export_at, start_export
from telemetry.report import streamed_reports
from telemetry.tracing.provider import tracer_provider


@dashboard_page
@require_safe
def page(request: SchoolRequest) -> HttpResponse:
    context = {"has_workflows": workflows_for(request).exists(), "is_operator": is_operator(request)}
    return render(request, "exports/page.html", context | (_connections() if is_operator(request) else {}))


def _connections() -> dict[str, Any]:
    export = last_export()
    return {
        "address": settings.EXAMGEN_EXPORT_S3_URL.rstrip("/"),
        "manifests": MANIFESTS,
        "export": export,
        "next_at": next_export_at(export) if export else None,
        "sends_traces": tracer_provider() is not None,
        "traces_hold_text": settings.EXAMGEN_TRACE_CONTENT,
        "serves_metrics": bool(settings.EXAMGEN_METRICS_TOKEN),
    }


@dashboard_page
@require_safe
def download(request: SchoolRequest, name: str) -> StreamingHttpResponse:
    if name not in FILES:
        raise Http404
    if not is_operator(request):
        record(Action.EXPORTED_REPORTS, name)
    whose = "all-schools" if is_operator(request) else request.school.slug
    return StreamingHttpResponse(
        FILES[name].pieces(streamed_reports(workflows_for(request))),
        content_type=FILES[name].media_type,
        headers={"Content-Disposition": str(content_disposition_header(True, f"{whose}-{name}"))},
    )


@dashboard_page
def export_to_s3(request: SchoolRequest) -> HttpResponse:
    if not is_operator(request):
        raise PermissionDenied
    if request.method == "POST" and settings.EXAMGEN_EXPORT_S3_URL and not start_export():
        messages.info(request, _("An export is under way already."))
    return redirect("exports:page")


@csrf_exempt
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    from telemetry.exports.metrics import metrics_text  # only a scraped process needs the library

    if not (token := settings.EXAMGEN_METRICS_TOKEN):
        return HttpResponse("Set EXAMGEN_METRICS_TOKEN to serve metrics.\n", "text/plain", status=403)
    scheme, _space, given = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not hmac.compare_digest(
        given.strip().encode("latin-1", "replace"), token.encode()
    ):
        challenge = {"WWW-Authenticate": "Bearer"}
        return HttpResponse("Send the metrics token.\n", "text/plain", status=401, headers=challenge)
    return HttpResponse(metrics_text(), "text/plain; version=0.0.4; charset=utf-8")
