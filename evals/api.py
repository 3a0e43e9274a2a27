"""The routes under evaluations/, for a school's admins."""

import json
from typing import Any
from uuid import UUID

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from evals import api_shapes, catalogue, runs
from evals.cases import Suite
from evals.comparison import Comparison
from evals.models import SuiteRun
from evals.reports import comparison_report, run_heading, run_report
from evals.suite_files import MAX_EXAM_BYTES
from evals.summary import Summary
from schools.api.access import IsAdmin
from schools.api.base import SchoolAPIView
from schools.api.describing import PAGING, describe, page_of
from textio.errors import BadInput
from textio.limits import require_size


class AdminView(SchoolAPIView):
    permission_classes = [IsAdmin]


class Start(serializers.Serializer):
    suite = serializers.CharField()
    model = serializers.CharField(default="", allow_blank=True)
    limit = serializers.IntegerField(default=None, allow_null=True, min_value=1)
    cases = serializers.ListField(child=serializers.CharField(), default=list)


class Runs(AdminView):
    @describe("List the runs, newest first", {200: page_of(api_shapes.HEADING)}, query=PAGING)
    def get(self, request: Request) -> Response:
        page = self.paginate_queryset(SuiteRun.objects.select_related("workflow").defer("content")) or []
        return self.get_paginated_response([run_heading(Summary(run)) for run in page])

    @describe("Run a suite", {202: api_shapes.ACCEPTED}, body=api_shapes.START, refusals=[429])
    def post(self, request: Request) -> Response:
        (start := Start(data=request.data)).is_valid(raise_exception=True)
        asked = start.validated_data
        run = runs.start_run(
            catalogue.suite_named(asked["suite"]),
            model=asked["model"],
            limit=asked["limit"],
            only=asked["cases"],
            started_by=self.membership,
        )
        return _accepted(run)


class OneRun(AdminView):
    @describe("A run's figures, and its cases so far", {200: api_shapes.RUN})
    def get(self, request: Request, run_id: UUID) -> Response:
        return Response(run_report(Summary(_run(run_id))))

    @describe("Delete a run", {204: None})
    def delete(self, request: Request, run_id: UUID) -> Response:
        runs.delete_run(_run(run_id))
        return Response(status=204)


class Resume(AdminView):
    @describe("Play the cases that are missing or met an outage", {202: api_shapes.ACCEPTED}, refusals=[429])
    def post(self, request: Request, run_id: UUID) -> Response:
        return _accepted(runs.resume_run(_run(run_id), started_by=self.membership))


class Cancel(AdminView):
    @describe("Stop a run, keeping the cases scored so far", {200: api_shapes.RUN})
    def post(self, request: Request, run_id: UUID) -> Response:
        runs.stop_run(_run(run_id))
        return Response(run_report(Summary(_run(run_id))))


class Compare(AdminView):
    @describe("Compare a run with an earlier one, case by case", {200: api_shapes.COMPARISON})
    def get(self, request: Request, run_id: UUID, earlier_id: UUID) -> Response:
        return Response(comparison_report(Comparison(_run(earlier_id), _run(run_id))))


class Suites(AdminView):
    @describe("List the suites, and the models that a run may choose", {200: api_shapes.SUITES})
    def get(self, request: Request) -> Response:
        listed = [_suite(suite) for suite in catalogue.all_suites()]
        return Response({"results": listed, "next": None, "models": runs.offered_models()})

    @describe(
        "Add a suite, or replace the school's of that name",
        {201: api_shapes.ADDED},
        body=api_shapes.SUITE_FILE,
        details="Or send a suite file or an exam file as the multipart field `file`.",
    )
    def post(self, request: Request) -> Response:
        if file := request.FILES.get("file"):
            require_size(file.size, MAX_EXAM_BYTES, file.name)
            data, name = file.read(), file.name
        elif isinstance(request.data, dict) and "name" in request.data:
            data, name = json.dumps(request.data, default=str).encode(), "suite.json"
        else:
            raise BadInput(_("Send the suite as a JSON object with a “name”, or as the field “file”."))
        warnings: list[str] = []
        suite = catalogue.add_suite(data, name, warnings.append)
        return Response({"suite": _suite(suite), "warnings": warnings}, status=201)


class OneSuite(AdminView):
    @describe("Delete a suite of the school's own, keeping its runs", {204: None})
    def delete(self, request: Request, name: str) -> Response:
        if not catalogue.delete_suite(name):
            raise Http404
        return Response(status=204)


def _run(run_id: UUID) -> SuiteRun:
    return get_object_or_404(SuiteRun, pk=run_id)


def _accepted(run: SuiteRun) -> Response:
    return Response({"id": run.pk, "workflow_id": run.workflow_id}, status=202)


def _suite(suite: Suite) -> dict[str, Any]:
    heading = {"name": suite.name, "kind": suite.kind, "description": catalogue.description_of(suite)}
    return heading | {"cases": len(suite.cases), "built_in": suite.name in catalogue.SHIPPED}
