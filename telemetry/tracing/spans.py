"""Spans that can't fail the work they describe, and that hold people's text only if the operator asks."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from django.conf import settings

from telemetry.secrets import without_secrets
from telemetry.tracing.provider import tracer_provider

logger = logging.getLogger(__name__)

Attributes = dict[str, str | int | None]

_current: ContextVar["Span | None"] = ContextVar("current_span", default=None)


class Span:
    """Begins when it is made. With tracing off, it does nothing."""

    def __init__(self, name: str, attributes: Attributes, kind: str = "INTERNAL", remote: str = "") -> None:
        """`remote` is the W3C `traceparent` of a parent in another process."""
        self._span: Any = None
        self._parent = _open_span()
        self._ended = False
        if provider := tracer_provider():
            with _harmless():
                from opentelemetry.trace import SpanKind

                tracer = provider.get_tracer("examgen")
                self._span = tracer.start_span(name, self._context(remote), SpanKind[kind])
            self.note(attributes)

    def _context(self, remote: str) -> Any:
        from opentelemetry.context import Context
        from opentelemetry.trace import set_span_in_context
        from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

        if self._parent and not remote:
            return set_span_in_context(self._parent._span, Context())
        return TraceContextTextMapPropagator().extract({"traceparent": remote}, Context())

    @property
    def traceparent(self) -> str:
        if self._span is None:
            return ""
        own = self._span.get_span_context()
        return f"00-{own.trace_id:032x}-{own.span_id:016x}-{own.trace_flags:02x}"

    def make_current(self) -> None:
        """Spans begun in this context are its children until it ends, wherever that happens."""
        if self._span is not None:
            _current.set(self)

    def rename(self, name: str) -> None:
        if self._span is not None:
            with _harmless():
                self._span.update_name(name)

    def note(self, attributes: Attributes) -> None:
        """For ids, counts and names from our own code only."""
        if self._span is not None:
            with _harmless():
                self._span.set_attributes(
                    {key: one for key, one in attributes.items() if one not in (None, "")}
                )

    def note_content(self, **texts: str) -> None:
        """For whatever a person or a model may have written. Error messages quote both."""
        if self._span is not None and settings.EXAMGEN_TRACE_CONTENT:
            self.note({f"examgen.{name}": without_secrets(text) for name, text in texts.items()})

    def fail(self, cause: str, message: str = "") -> None:
        if self._span is not None:
            with _harmless():
                from opentelemetry.trace import StatusCode

                self._span.set_status(StatusCode.ERROR)
            self.note({"error.type": cause})
            self.note_content(error=message)

    def end(self) -> None:
        was_open, self._ended = not self._ended, True
        if self._span is not None and was_open:
            with _harmless():
                self._span.end()


@contextmanager
def within(span: Span) -> Iterator[Span]:
    token = _current.set(span if span._span is not None else None)
    try:
        yield span
    except BaseException as error:
        span.fail(type(error).__name__, str(error))
        raise
    finally:
        _current.reset(token)
        span.end()


def _open_span() -> Span | None:
    span = _current.get()
    while span and span._ended:
        span = span._parent
    return span


@contextmanager
def _harmless() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        logger.warning("Could not record a span: %r", error)
