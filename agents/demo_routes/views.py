"""The routes of AWS's Strands exam generator demo, so that its clients can switch."""

import json
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.http import JsonResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import path, reverse
from django.utils.translation import gettext as _
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from agents.demo_routes import serializers
from agents.demo_routes.base import DemoView
from agents.demo_routes.inputs import read_inputs
from agents.demo_routes.waits import place_to_wait, wait_for_end
from agents.generation.actions import start_generation
from agents.models import Generation
from exams.exchange.transfer import import_exam
from exams.formats import read_exam
from exams.formats.catalogue import PROBLEMS_IN_A_REFUSAL
from schools.api.schema import describe
from telemetry.exports.files import JSON_REPORT
from telemetry.limits import refuse_if_budget_spent, why_waiting
from telemetry.models import Status, Workflow
from telemetry.report import reports, streamed_reports


def _ending_in_link(request: Request, exam_id: UUID, *lines: str) -> str:
    """Clients take the link from the last line."""
    return "\n".join(
        [*filter(None, lines), request.build_absolute_uri(reverse("authoring:exam", args=[exam_id]))]
    )


def _finished(body: Any, **more: Any) -> dict[str, Any]:
    return serializers.DemoEventSerializer({"body": body, **more}).data


class RunWorkflow(DemoView):
    def refusal(self, message: str, **more: Any) -> dict[str, Any]:
        return _finished({"error": message}, **more)

    @describe(
        "Write an exam, and wait for it",
        {200: serializers.DemoEventSerializer},
        body=serializers.DemoRunSerializer,
        error=serializers.DemoEventSerializer,
        refusals=[429, 502, 503, 504],
    )
    def post(self, request: Request) -> Response:
        asked, reference = read_inputs(request.body)
        with place_to_wait():
            generation = start_generation(asked, started_by=self.membership, reference=reference)
            has_ended = wait_for_end(generation.workflow)
        generation = get_object_or_404(Generation, pk=generation.pk)  # a teacher may have deleted the exam
        if not has_ended:
            going_on = _("The exam isn't finished yet. The work goes on, and its questions will be here:")
            lines = (why_waiting(generation.workflow), going_on)
            return self._failure(generation, _ending_in_link(request, generation.exam_id, *lines), 504)
        if generation.progress.done:
            return self._success(request, generation)
        refuse_if_budget_spent(self.membership.school)
        status = 400 if generation.failed_on_its_link else 502
        return self._failure(generation, generation.error or _("Cancelled."), status)

    def _failure(self, generation: Generation, message: str, status: int) -> Response:
        return Response(self.refusal(message, workflow_id=generation.workflow_id), status=status)

    def _success(self, request: Request, generation: Generation) -> Response:
        progress = generation.progress
        written = _("Questions written: {done} of {total}.").format(done=progress.done, total=progress.total)
        message = _ending_in_link(
            request, generation.exam_id, written, generation.error, *generation.warnings
        )
        return Response(
            _finished(
                json.dumps({"message": message}),
                workflow_id=generation.workflow_id,
                exam_id=generation.exam_id,
                status=Status.COMPLETED if generation.status == Status.COMPLETED else Status.PARTIAL,
            )
        )


class UploadMarkdown(DemoView):
    @describe(
        "Store an exam written in Markdown",
        {200: serializers.DemoMessageSerializer},
        body={
            "type": "string",
            "examples": ["## Single choice\nHow many sides has a hexagon?\n- ( ) 5\n- (x) 6\n"],
        },
        body_type="text/plain",
        error=serializers.DemoErrorSerializer,
    )
    def post(self, request: Request) -> Response:
        name = _("Uploaded questions")
        reading = read_exam(request.body, name)
        exam = import_exam(reading, name, by=self.membership)
        saved = _("Questions saved: {count}.").format(count=len(reading.exam.questions))
        losses = [str(problem) for problem in reading.problems if problem.is_loss]
        if len(losses) > PROBLEMS_IN_A_REFUSAL:
            more = _("More problems: {count}.").format(count=len(losses) - PROBLEMS_IN_A_REFUSAL)
            losses[PROBLEMS_IN_A_REFUSAL:] = [more]
        message = _ending_in_link(request, exam.pk, saved, *losses)
        return Response(serializers.DemoMessageSerializer({"message": message, "exam_id": exam.pk}).data)


class EvaluationReport(DemoView):
    def refusal(self, message: str) -> dict[str, Any]:
        return serializers.DemoReportErrorSerializer({"message": message}).data

    @describe(
        "One workflow's report, or all of them",
        {200: serializers.DemoReportSerializer},
        query={"workflow_id": "Left out: all of them."},
        error=serializers.DemoReportErrorSerializer,
        details="A teacher's own workflows, or for an admin the school's, newest first.",
    )
    def get(self, request: Request) -> HttpResponseBase:
        workflows = Workflow.objects.all()
        if not self.membership.is_admin:
            workflows = workflows.filter(started_by=self.membership)
        if not (named := request.query_params.get("workflow_id", "").strip()):
            pieces = JSON_REPORT.pieces(streamed_reports(workflows))
            return StreamingHttpResponse(pieces, content_type=JSON_REPORT.media_type)
        try:
            report = next(reports(workflows.filter(pk=named)))
        except (StopIteration, ValidationError):
            raise NotFound(_("There is no workflow “%(id)s”.") % {"id": named[:40]}) from None
        return JsonResponse({"status": "success", "report": report})


urlpatterns = [
    path("workflows/run", RunWorkflow.as_view()),
    path("upload_markdown", UploadMarkdown.as_view()),
    path("evaluation/report", EvaluationReport.as_view()),
]
