import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from django.db import DatabaseError
from django.utils import timezone
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.sdk.trace import Span, Tracer

from evals.scripted.exam_writer import ExamWriter
from schools.tenancy import every_school
from telemetry import recorder
from telemetry.calls import begin_tool_call
from telemetry.exports.schedule import export_when_due, last_export
from telemetry.models import ModelCall, Step, ToolCall, Workflow
from telemetry.sweep import resume_abandoned_workflows
from telemetry.tracing import flush_traces
from telemetry.tracing.provider import tracer_provider
from telemetry.workflows import run_workflow, start_workflow
from tests.installation import wait_for

ASKED = {"subject": "geography", "grade": 6, "count": 2, "notes": "Zebedee struggles with maps"}
CALLER = "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01"
ERROR = 2


class Collector(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Receiver)
        self.bodies, self.keys, self.status = [], set(), 200

    def spans(self):
        flush_traces()
        batches = [
            one for body in self.bodies for one in ExportTraceServiceRequest.FromString(body).resource_spans
        ]
        return [span for batch in batches for scope in batch.scope_spans for span in scope.spans]

    def named(self, start):
        return [span for span in self.spans() if span.name.startswith(start)]


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        assert self.path == "/v1/traces"
        self.server.bodies.append(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.keys.add(self.headers["X-Key"])
        self.send_response(self.server.status)
        self.end_headers()

    def log_message(self, *arguments):
        pass


@pytest.fixture
def collector(monkeypatch):
    with Collector() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_HEADERS", "x-key=collectors-key")
        tracer_provider.cache_clear()
        yield server
        if provider := tracer_provider():
            provider.shutdown()
        tracer_provider.cache_clear()
        server.shutdown()


def attributes(span):
    return {one.key: getattr(one.value, one.value.WhichOneof("value")) for one in span.attributes}


def lineage(span, spans):
    parent = next((one for one in spans if one.span_id == span.parent_span_id), None)
    return [*(lineage(parent, spans) if parent else []), span.name.split()[0]]


def test_one_trace_runs_from_the_request_to_each_model_call(
    collector, worker, scripted_model, teacher, api_of, monkeypatch
):
    scripted_model(ExamWriter())
    monkeypatch.setattr("opentelemetry.trace._TRACER_PROVIDER", tracer_provider())  # as other tooling might
    reply = api_of(teacher).post("/api/v1/generations/?who=Zebedee", ASKED, HTTP_TRACEPARENT=CALLER)
    (workflow,) = wait_for(lambda: collector.named("workflow"))
    spans = collector.spans()

    assert {span.trace_id.hex() for span in spans} == {CALLER.split("-")[1]}
    assert attributes(workflow)["examgen.workflow.id"] == reply.json()["workflow_id"]
    assert attributes(workflow)["examgen.workflow.status"] == "completed"
    assert attributes(*collector.named("POST /api/v1/generations/"))["http.response.status_code"] == 202
    with every_school():
        recorded = [table.objects.count() for table in (Step, ToolCall, ModelCall)]
    assert [len(collector.named(name)) for name in ("step", "execute_tool", "chat")] == recorded
    assert len(spans) == 3 + sum(recorded)  # and none of Strands' own
    assert {tuple(lineage(span, spans)) for span in collector.named("chat")} == {
        ("POST", "queue", "workflow", "step", "execute_tool", "chat"),
        ("POST", "queue", "workflow", "step", "chat"),
    }
    assert all(attributes(span)["gen_ai.usage.input_tokens"] for span in collector.named("chat"))
    assert b"Zebedee" not in b"".join(collector.bodies)
    assert b"examgen" in collector.bodies[0]
    assert collector.keys == {"collectors-key"}


@pytest.mark.parametrize("opted_in", [False, True])
def test_errors_and_addresses_are_content(opted_in, collector, settings, in_school, transactional_db, client):
    settings.EXAMGEN_TRACE_CONTENT = opted_in

    def fail():
        begin_tool_call("我叫 Zebedee", {"text": "Zebedee"}).fail("Zebedee", cause="tool_error")
        raise ValueError("Zebedee said collectors-key")

    workflow = start_workflow(in_school, "trial", "none", enqueue=False)
    run_workflow(workflow.pk, lambda run: run.step("one", fail))
    client.get("/Zebedee/")
    client.get("/login/?next=Zebedee")

    failed = {
        span.name: attributes(span)["error.type"] for span in collector.spans() if span.status.code == ERROR
    }
    assert failed == {
        "execute_tool unknown": "tool_error",
        "step one": "ValueError",
        "workflow trial": "failed",
    }
    sent = b"".join(collector.bodies)
    assert sent.count(b"Zebedee") == (6 if opted_in else 0)
    assert b"collectors-key" not in sent


def test_a_resumed_workflow_stays_in_its_trace(collector, in_school, transactional_db):
    def die(run):
        raise SystemExit

    workflow = start_workflow(in_school, "trial", "none", enqueue=False)
    with pytest.raises(SystemExit):
        run_workflow(workflow.pk, die)
    Workflow.objects.update(lease_until=timezone.now())
    resume_abandoned_workflows()
    run_workflow(workflow.pk, lambda run: None)

    turns, (queued,) = collector.named("workflow"), collector.named("queue")
    assert [attributes(turn)["examgen.workflow.turn"] for turn in turns] == [1, 2]
    assert {(turn.trace_id, turn.parent_span_id) for turn in turns} == {(queued.trace_id, queued.span_id)}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("OTEL_EXPORTER_OTLP_ENDPOINT", ""),
        ("OTEL_SDK_DISABLED", "TRUE"),
        ("OTEL_TRACES_EXPORTER", "none"),
        ("OTEL_TRACES_EXPORTER", "misspelt"),
        ("OTEL_TRACES_SAMPLER", "always_off"),
    ],
)
def test_the_standard_variables_turn_it_off(name, value, collector, monkeypatch, client, db):
    monkeypatch.setenv(name, value)
    assert client.get("/health").status_code == 200
    assert collector.spans() == []


def broken(*arguments, error=RuntimeError, **options):
    raise error("broken")


@pytest.mark.parametrize(
    "fault", ["collector and bucket", "starting a span", "ending a span", "storing calls"]
)
def test_no_telemetry_failure_fails_an_exam(
    fault, collector, monkeypatch, settings, scripted_model, run_waiting, teacher, api_of
):
    scripted_model(ExamWriter())
    if fault == "collector and bucket":
        collector.status, settings.EXAMGEN_EXPORT_S3_URL = 400, "s3://behind-a-closed-port"
    elif fault == "starting a span":
        monkeypatch.setattr(Tracer, "start_span", broken)
    elif fault == "ending a span":
        monkeypatch.setattr(Span, "end", broken)
    else:
        monkeypatch.setattr(recorder, "_upsert", lambda calls: broken(error=DatabaseError))
    api, export = api_of(teacher), export_when_due()
    started = api.post("/api/v1/generations/", ASKED).json()
    flush_traces()
    run_waiting()

    generation = api.get(f"/api/v1/generations/{started['id']}/").json()
    assert (generation["status"], len(generation["exam"]["questions"])) == ("completed", 2)
    if export:
        export.join()
        assert last_export().error
