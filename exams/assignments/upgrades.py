"""Earlier releases kept an assignment's one class in a field of its own."""

from collections.abc import Mapping
from typing import Any

from django.apps import apps as current_apps


def assign_classes(classes: Mapping[Any, Any], apps: Any = current_apps) -> None:
    """`classes` has a class's id for each assignment's. Safe to repeat."""
    assignments, assigned, attempts = (
        apps.get_model("exams", name).objects for name in ("Assignment", "AssignedClass", "Attempt")
    )
    for assignment_id, class_id in classes.items():
        row, _new = assigned.get_or_create(
            assignment_id=assignment_id,
            school_class_id=class_id,
            defaults=assignments.values("school_id", "created_at").get(pk=assignment_id),
        )
        attempts.filter(assignment=assignment_id, assigned=None).update(assigned=row)


def assign_archived_classes(removed: Mapping[str, Mapping[Any, Any]], **_signal: Any) -> None:
    assign_classes(removed.get("exams.assignment.school_class", {}))
