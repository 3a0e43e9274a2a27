from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from examgen.operations.readiness import readiness


@require_safe
def health(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"status": "ok"})


@require_safe
@never_cache
def ready(request: HttpRequest) -> JsonResponse:
    is_ready, parts = readiness()
    return JsonResponse(
        {"status": "ready" if is_ready else "not_ready", **parts}, status=200 if is_ready else 503
    )
