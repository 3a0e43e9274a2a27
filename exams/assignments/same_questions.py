"""A question is the same in any of its versions, and in a copy with the same wording."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from uuid import UUID

from django.db.models import F, Q, QuerySet, TextField
from django.db.models.fields.json import KeyTextTransform
from django.db.models.functions import Cast

from exams.assignments.pinned import attach_versions
from exams.display import served_texts
from exams.marking import normal_form
from exams.models import AssignmentItem


def alike(items: QuerySet[AssignmentItem], others: QuerySet[AssignmentItem]) -> list[AssignmentItem]:
    """Those of `items` that may be the same as one of `others`, as far as the database can tell."""
    stem = Cast(KeyTextTransform("stem", "version__content"), TextField())
    same_stem = Q(stem__in=others.order_by().annotate(stem=stem).values("stem"))
    same_question = Q(version__question__in=others.values("version__question"))
    found = items.annotate(stem=stem, question_id=F("version__question")).filter(same_question | same_stem)
    return list(found.order_by())


def also_asked(
    items: list[AssignmentItem], others: list[AssignmentItem]
) -> Iterator[tuple[AssignmentItem, UUID]]:
    """Each item with the id of each assignment that asks it among `others`. Both lists come from alike()."""
    attach_versions(items + others)
    askers = defaultdict(set)
    for item in others:
        for identity in _identities(item):
            askers[identity].add(item.assignment_id)
    for item in items:
        for asker in set().union(*(askers[one] for one in _identities(item))):
            yield item, asker


def shared_labels(assignment_id: UUID, other_ids: set[UUID]) -> dict[UUID, set[str]]:
    """For each of the others, the labels of its questions that this assignment asks too."""
    known = _compared_with(assignment_id)
    if new := {one: set[str]() for one in other_ids if one not in known}:
        own = AssignmentItem.objects.filter(assignment=assignment_id)
        theirs = AssignmentItem.objects.filter(assignment__in=list(new))
        if found := alike(theirs, own):
            for item, _asker in also_asked(found, alike(own, theirs)):
                new[item.assignment_id].add(item.label)
        known.update(new)
    return {one: known[one] for one in other_ids}


@lru_cache(maxsize=256)
def _compared_with(assignment_id: UUID) -> dict[UUID, set[str]]:
    """An assignment's questions never change, so a whole class's starts compare each pair once."""
    return {}


def _identities(item: AssignmentItem) -> tuple[object, object]:
    question = item.as_question()
    options = frozenset(map(normal_form, served_texts(question)))
    pictures = frozenset(image.digest for image in question.all_images)
    return item.question_id, (question.stem, question.passage, options, pictures)  # type: ignore[attr-defined]
