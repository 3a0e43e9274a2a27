"""The tracer, set up from the standard OTEL_* variables.

It is never made the process's global one. Libraries write to that, and their spans hold prompts and URLs.
"""

import atexit
import logging
import os
import threading
from functools import cache
from importlib.metadata import entry_points
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from opentelemetry.sdk.trace import TracerProvider

logger = logging.getLogger(__name__)

FLUSH_SECONDS = 3


@cache
def tracer_provider() -> "TracerProvider | None":
    """None when tracing is off, or set up so that it can't work."""
    if not (names := _exporter_names()):
        return None
    try:
        return _build(names)
    except Exception as error:
        logger.error("Tracing is off, because the OTEL_* variables can't be used: %s", error)
        return None


def flush_traces() -> None:
    """Send the spans that are waiting. A collector that is away holds this up for a few seconds at most."""
    if tracer_provider.cache_info().currsize and (provider := tracer_provider()):
        sending = threading.Thread(target=provider.force_flush, daemon=True)
        try:
            sending.start()
        except RuntimeError:  # Python 3.12 and later start no thread while exiting
            provider.force_flush(FLUSH_SECONDS * 1000)
        else:
            sending.join(FLUSH_SECONDS)


def _variable(*names: str) -> str:
    return next(filter(None, (os.environ.get(f"OTEL_{name}", "").strip() for name in names)), "")


def _exporter_names() -> list[str]:
    if _variable("SDK_DISABLED").lower() == "true":
        return []
    endpoint = _variable("EXPORTER_OTLP_TRACES_ENDPOINT", "EXPORTER_OTLP_ENDPOINT")
    chosen = _variable("TRACES_EXPORTER").lower() or ("otlp" if endpoint else "")
    return [name for name in map(str.strip, chosen.split(",")) if name not in ("", "none")]


def _build(names: list[str]) -> "TracerProvider":
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    resource = Resource.create()
    if str(resource.attributes["service.name"]).startswith("unknown_service"):
        resource = resource.merge(Resource({"service.name": "examgen"}))
    provider = TracerProvider(resource=resource, shutdown_on_exit=False)
    for name in names:
        provider.add_span_processor(BatchSpanProcessor(_exporter(name)))
    atexit.register(flush_traces)
    return provider


def _exporter(name: str) -> Any:
    if name == "otlp":
        is_grpc = _variable("EXPORTER_OTLP_TRACES_PROTOCOL", "EXPORTER_OTLP_PROTOCOL") == "grpc"
        name = "otlp_proto_grpc" if is_grpc else "otlp_proto_http"
    for entry in entry_points(group="opentelemetry_traces_exporter", name=name):
        return entry.load()()
    raise LookupError(f"the exporter {name} isn't installed")
