"""Brings exams that earlier releases stored up to date, in a migration or after restoring an archive."""

from typing import Any

from django.apps import apps as current_apps


def upgrade_exams(apps: Any = current_apps, *args: Any, **kwargs: Any) -> None:
    """Safe to repeat."""
    exams = apps.get_model("exams", "Exam")
    exams.objects.filter(meant_for__isnull=False).update(for_some=True)

    link = exams.workflows.through
    known = {str(pk): pk for pk in exams.objects.values_list("pk", flat=True)}
    workflows = apps.get_model("telemetry", "Workflow").objects
    named = workflows.filter(name__in=["exam_generation", "exam_check"]).values_list("pk", "input__exam")
    links = [link(exam_id=known[exam], workflow_id=pk) for pk, exam in named if exam in known]
    link.objects.bulk_create(links, 500, ignore_conflicts=True)
