"""OpenTelemetry traces, from a request through its workflow to each call. Off, they import nothing."""

from telemetry.tracing.provider import flush_traces
from telemetry.tracing.workflows import note_outcome, queued_trace, step_span, workflow_span

__all__ = ["flush_traces", "note_outcome", "queued_trace", "step_span", "workflow_span"]
