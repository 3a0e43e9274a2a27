import json
from dataclasses import asdict
from uuid import UUID

from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from rest_framework import serializers

from exams.assignments.roster import assigned_classes, students_in
from exams.marking import show_score
from exams.outline import numbers
from exams.results.mark_grid import CELLS_AT_ONCE, TypedCell, grid_items, grid_rows, papers_of, save_cells
from exams.results.paper import OWN, VERSIONS, versions_of
from exams.results.views.lookups import my_assignment
from schools.access import SchoolRequest, staff_page
from schools.submissions import repeatable

ROWS_AT_ONCE = 80


class CellSerializer(serializers.Serializer):
    student = serializers.UUIDField()
    item = serializers.UUIDField()
    text = serializers.CharField(allow_blank=True)
    stored = serializers.CharField(allow_blank=True)


@repeatable
@staff_page
def grid(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    """The columns are in one version's order. A paper of the other keeps its version."""
    assignment = my_assignment(request, assignment_id)
    versions = versions_of(assignment)
    version = next((one for one in versions if one == request.GET.get("version")), VERSIONS[0])
    if request.method == "POST":
        cells = _cells(request)
        save_cells(assignment, version, cells, by=request.membership)
        papers = papers_of(assignment, [cell.student for cell in cells if not cell.error])
        totals = {str(one.student_id): [show_score(one.score), bool(one.unmarked)] for one in papers}
        return JsonResponse({"cells": list(map(asdict, cells)), "totals": totals})
    classes = assigned_classes(assignment, request.membership)
    chosen = [one for one in classes if str(one.school_class_id) == request.GET.get("class")] or classes[:1]
    page = Paginator(students_in(assignment, chosen), ROWS_AT_ONCE).get_page(request.GET.get("page"))
    items = grid_items(assignment, version)
    questions = [item.as_question() for item in items]
    named = numbers(questions, assignment.sections if version == OWN else ())
    context = {
        "assignment": assignment,
        "classes": classes,
        "chosen": chosen[0],
        "versions": versions,
        "version": version,
        "students": page,
        "columns": list(zip(named, items, strict=True)),
        "rows": grid_rows(assignment, version, list(page), items),
        "cells_at_once": CELLS_AT_ONCE,
    }
    return render(request, "hand_marks/grid.html", context)


def _cells(request: SchoolRequest) -> list[TypedCell]:
    try:
        data = json.loads(request.POST.get("cells", ""))
    except (ValueError, RecursionError):
        raise BadRequest from None
    sent = serializers.ListSerializer(child=CellSerializer(), data=data, max_length=CELLS_AT_ONCE)
    if not sent.is_valid():
        raise BadRequest
    return [TypedCell(**cell) for cell in sent.validated_data]
