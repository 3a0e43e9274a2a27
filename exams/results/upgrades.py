"""Brings results that earlier releases stored up to date, in a migration or after restoring an archive."""

from collections import Counter
from fractions import Fraction
from typing import Any

from django.apps import apps as current_apps
from django.db.models import Q

from exams.assignments.marks import parts_under
from exams.marking import Status
from exams.results.erasure import QUOTING, forget_untyped


def upgrade_results(apps: Any = current_apps, *args: Any, **kwargs: Any) -> None:
    """Safe to repeat. No mark or score changes."""
    items, answers = (apps.get_model("exams", name).objects for name in ("AssignmentItem", "Answer"))
    for item in items.filter(pk__in=items.filter(QUOTING).values("pk")):
        forget_untyped(item)
    name = (
        "part_statuses" if hasattr(answers.model, "part_statuses") else "blank_statuses"
    )  # in migration 0006
    given = answers.filter(Q(override__isnull=False) | Q(item__credit_everyone=True)).exclude(**{name: []})
    for pk, override, stored in given.values_list("pk", "override", name):
        parts = list(parts_under(Fraction(1) if override is None else override, stored))
        if parts != stored and Status.PARTIAL not in stored:
            answers.filter(pk=pk).update(**{name: parts})


def upgrade_totals(apps: Any = current_apps, *args: Any, **kwargs: Any) -> None:
    """Gives `out_of` and `unmarked` to finished attempts that lack them. They all had every question."""
    items, answers, attempts = (
        apps.get_model("exams", name).objects for name in ("AssignmentItem", "Answer", "Attempt")
    )
    older = attempts.filter(score__isnull=False, out_of=None).order_by()
    for assignment in set(older.values_list("assignment", flat=True)):
        counted = items.filter(assignment=assignment, dropped=False, points__gt=0)
        waiting = answers.filter(item__in=counted, status=Status.REVIEW).values_list("attempt", flat=True)
        for attempt, count in Counter(waiting).items():
            attempts.filter(pk=attempt).update(unmarked=count)
        total = sum(map(Fraction, counted.values_list("points", flat=True)), Fraction(0))
        older.filter(assignment=assignment).update(out_of=total)
