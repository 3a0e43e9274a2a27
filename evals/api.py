"""The routes under evaluations/, for a school's admins."""

import json
from uuid import UUID

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import path
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from evals import catalogue, runs
from evals.comparison import Comparison
from evals.models import SuiteRun
from evals.reports import ComparisonSerializer, RunHeadingSerializer, RunSerializer
from evals.suite_files import MAX_EXAM_BYTES
from evals.summary import Summary
from schools.api.access import IsAdmin
from schools.api.base import SchoolAPIView
from schools.api.schema import AcceptedSerializer, describe
from textio.errors import BadInput
from textio.limits import require_size
from textio.serializers import ComputedField, TextsField


class AdminView(SchoolAPIView):
    permission_classes = [IsAdmin]


class NewRunSerializer(serializers.Serializer):
    suite = serializers.CharField()
    model = serializers.CharField(
        default="", allow_blank=True, help_text="One of those listed with the suites."
    )
    limit = serializers.IntegerField(default=None, allow_null=True, min_value=1, help_text="The first cases.")
    cases = TextsField(source="only", default=list, help_text="Only the cases with these ids.")


class SuiteSerializer(serializers.Serializer):
    name = serializers.CharField()
    kind = serializers.CharField()
    description = ComputedField(str, catalogue.description_of)
    cases = ComputedField(int, lambda suite: len(suite.cases))
    built_in = ComputedField(bool, lambda suite: suite.name in catalogue.SHIPPED)


class SuiteListSerializer(serializers.Serializer):
    results = SuiteSerializer(many=True)
    next = serializers.CharField(allow_null=True)
    models = TextsField()


class AddedSuiteSerializer(serializers.Serializer):
    suite = SuiteSerializer()
    warnings = TextsField()


class Runs(AdminView):
    @describe("List the runs, newest first", {200: RunHeadingSerializer(many=True)})
    def get(self, request: Request) -> Response:
        page = self.paginate_queryset(SuiteRun.objects.select_related("workflow").defer("content")) or []
        return self.get_paginated_response(RunHeadingSerializer(map(Summary, page), many=True).data)

    @describe("Run a suite", {202: AcceptedSerializer}, body=NewRunSerializer, refusals=[429])
    def post(self, request: Request) -> Response:
        asked = self.parsed(NewRunSerializer)
        suite = catalogue.suite_named(asked.pop("suite"))
        return _accepted(runs.start_run(suite, started_by=self.membership, **asked))


class OneRun(AdminView):
    @describe("A run's figures, and its cases so far", {200: RunSerializer})
    def get(self, request: Request, run_id: UUID) -> Response:
        return Response(RunSerializer(Summary(_run(run_id))).data)

    @describe("Delete a run", {204: None})
    def delete(self, request: Request, run_id: UUID) -> Response:
        runs.delete_run(_run(run_id))
        return Response(status=204)


class Resume(AdminView):
    @describe("Play the cases that are missing or met an outage", {202: AcceptedSerializer}, refusals=[429])
    def post(self, request: Request, run_id: UUID) -> Response:
        return _accepted(runs.resume_run(_run(run_id), started_by=self.membership))


class Cancel(AdminView):
    @describe("Stop a run, keeping the cases scored so far", {200: RunSerializer})
    def post(self, request: Request, run_id: UUID) -> Response:
        runs.stop_run(_run(run_id))
        return Response(RunSerializer(Summary(_run(run_id))).data)


class Compare(AdminView):
    @describe("Compare a run with an earlier one, case by case", {200: ComparisonSerializer})
    def get(self, request: Request, run_id: UUID, earlier_id: UUID) -> Response:
        return Response(ComparisonSerializer(Comparison(_run(earlier_id), _run(run_id))).data)


class Suites(AdminView):
    @describe("List the suites, and the models that a run may choose", {200: SuiteListSerializer})
    def get(self, request: Request) -> Response:
        listed = {"results": catalogue.all_suites(), "models": runs.offered_models()}
        return Response(SuiteListSerializer(listed).data)

    @describe(
        "Add a suite, or replace the school's of that name",
        {201: AddedSuiteSerializer},
        body=dict,
        details="The body is what a suite file holds, with its `name`. "
        "Or send a suite file or an exam file as the multipart field `file`.",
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
        return Response(AddedSuiteSerializer({"suite": suite, "warnings": warnings}).data, status=201)


class OneSuite(AdminView):
    @describe("Delete a suite of the school's own, keeping its runs", {204: None})
    def delete(self, request: Request, name: str) -> Response:
        if not catalogue.delete_suite(name):
            raise Http404
        return Response(status=204)


def _run(run_id: UUID) -> SuiteRun:
    return get_object_or_404(SuiteRun, pk=run_id)


def _accepted(run: SuiteRun) -> Response:
    return Response(AcceptedSerializer(run).data, status=202)


urlpatterns = [
    path("evaluations/", Runs.as_view()),
    path("evaluations/suites/", Suites.as_view()),
    path("evaluations/suites/<str:name>/", OneSuite.as_view()),
    path("evaluations/<uuid:run_id>/", OneRun.as_view()),
    path("evaluations/<uuid:run_id>/resume/", Resume.as_view()),
    path("evaluations/<uuid:run_id>/cancel/", Cancel.as_view()),
    path("evaluations/<uuid:run_id>/compare/<uuid:earlier_id>/", Compare.as_view()),
]
