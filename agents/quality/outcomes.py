"""What became of written questions: what teachers did to them, and what students' answers said."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from uuid import UUID

from django.core.cache import cache
from django.db.models import Count, Max, QuerySet

from agents.quality.keys import what_is_right
from exams.formats.exam_json import question_from_json
from exams.models import Assignment, AssignmentItem, Attempt, QuestionVersion, Regrade
from exams.question_types import mark_answer
from exams.results.gradebook import gradebook_of
from exams.statistics import SUSPECT_KEY, analyse, can_be_flagged
from exams.statistics.suspect_keys import MIN_STUDENTS
from schools.tenancy import school_scope

CACHE_SECONDS = 30 * 24 * 3600


def outcomes(written: QuerySet[QuestionVersion]) -> dict[UUID, set[str]]:
    """For each version, any of "edited", "key_changed", "sat" and "flagged"."""
    found: dict[UUID, set[str]] = defaultdict(set)
    for version_id, event in (*_edits(written), *_sittings(written)):
        found[version_id].add(event)
    return found


def _edits(written: QuerySet[QuestionVersion]) -> Iterator[tuple[UUID, str]]:
    wanted = dict(written.filter(is_latest=False).values_list("pk", "question"))
    versions = QuestionVersion.objects.filter(question__in=set(wanted.values())).order_by(
        "question", "number"
    )
    original = None
    for version in versions.only("question", "content", "rounds"):
        if original and (version.question_id != original.question_id or version.rounds):
            original = None  # a model's rewrite is no teacher's edit, and what follows is about the rewrite
        if version.pk in wanted:
            original = version
        elif original:
            yield original.pk, "edited"
            if _key_of(version.content) != _key_of(original.content):
                yield original.pk, "key_changed"


def _key_of(content: dict[str, Any]) -> Any:
    return what_is_right(question_from_json(content, stored=True))


def _sittings(written: QuerySet[QuestionVersion]) -> Iterator[tuple[UUID, str]]:
    items = list(
        AssignmentItem.objects.filter(version__in=written).values_list(
            "assignment", "label", "version", "regraded_keys"
        )
    )
    flags = _flags_of({assignment for assignment, *_rest in items})
    for assignment, label, version, regraded_keys in items:
        if regraded_keys:
            yield version, "key_changed"
        if (is_flagged := flags.get(assignment, {}).get(label)) is not None:
            yield version, "sat"
            if is_flagged:
                yield version, "flagged"


def _flags_of(assignment_ids: set[UUID]) -> dict[UUID, dict[str, bool]]:
    """Kept until the marks change, as working them out reads every answer."""
    finished = Attempt.objects.filter(assignment__in=assignment_ids).exclude(finished_at=None).order_by()
    states = finished.values_list("assignment", "assignment__counted").annotate(
        count=Count("pk"), last=Max("finished_at")
    )
    regrades = Regrade.objects.filter(assignment__in=assignment_ids).order_by()
    regraded = dict(regrades.values_list("assignment").annotate(Count("pk")))
    keys = {
        pk: f"key-flags:{pk}:{counted}:{count}:{last.timestamp()}:{regraded.get(pk, 0)}"
        for pk, counted, count, last in states
        if count >= MIN_STUDENTS
    }
    known = cache.get_many(keys.values())
    missing = [pk for pk, key in keys.items() if key not in known]
    for assignment in Assignment.objects.filter(pk__in=missing).select_related("school"):
        with school_scope(assignment.school):
            known[keys[assignment.pk]] = flags = _flags(assignment)
        cache.set(keys[assignment.pk], flags, CACHE_SECONDS)
    return {pk: known.get(key, {}) for pk, key in keys.items()}


def _flags(assignment: Assignment) -> dict[str, bool]:
    """Against the keys as published: a flag that a teacher has since acted on was still a flag."""
    book = gradebook_of(assignment, for_analysis=True)
    questions = [item.as_question() for item in book.items]
    scripts = [
        replace(
            script,
            marks=[
                mark_answer(question, value, assignment.marking_rule)
                if mark and can_be_flagged(question)
                else mark
                for question, value, mark in zip(questions, script.values, script.marks, strict=True)
            ],
        )
        for script in book.scripts
    ]
    return {
        item.id: SUSPECT_KEY in item.flags
        for question, item in zip(questions, analyse(questions, scripts).items, strict=True)
        if can_be_flagged(question) and item.students - item.empty >= MIN_STUDENTS
    }
