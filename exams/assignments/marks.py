"""From stored answers to marks. Handing in, the sweep and every regrade come through mark_attempts."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from uuid import UUID

from exams.marking import Mark, Status, mark_answer, normal_form
from exams.models import Answer, Assignment, AssignmentItem, Attempt, Counted, MarkChange, Regrade
from exams.questions import Question
from schools.models import Membership


def pinned_items(assignment: Assignment) -> list[AssignmentItem]:
    return list(assignment.items.select_related("version"))


def worth(item: AssignmentItem) -> Fraction:
    return Fraction(0 if item.dropped else item.points)


def total_points(items: Iterable[AssignmentItem]) -> Fraction:
    return sum(map(worth, items), Fraction(0))


def counted_attempt(assignment: Assignment, attempts: Iterable[Attempt]) -> Attempt | None:
    """Which of one student's finished attempts gives their score."""
    finished = sorted((one for one in attempts if one.score is not None), key=lambda one: one.number)
    if not finished:
        return None
    if assignment.counted == Counted.BEST:
        return max(finished, key=lambda one: one.score)
    return finished[0 if assignment.counted == Counted.FIRST else -1]


def mark_attempts(
    assignment: Assignment,
    attempts: Sequence[Attempt] | None = None,
    *,
    items: Sequence[AssignmentItem] | None = None,
    save: bool = True,
) -> list[MarkChange]:
    """Derives the marks and scores of finished attempts (all, unless given) and returns what changed.

    Call it under locked(). For a preview, pass all the `items` with unsaved changes, and save=False.
    """
    if attempts is None:
        attempts = list(assignment.attempts.exclude(finished_at=None))
    by_id = {item.pk: item for item in (pinned_items(assignment) if items is None else items)}
    answers = Answer.objects.filter(attempt__in=attempts).order_by()
    if save:
        # Waits for a save in flight. A later one waits for us, then finds a status and is refused.
        answers = answers.select_for_update(no_key=True)

    @cache  # most of a class gives the same few answers
    def derived(item_id: UUID, value: tuple[str, ...], override: Fraction | None) -> Mark:
        return derive_mark(by_id[item_id], value, override, assignment.marking_rule)

    scores: dict[UUID, Fraction] = defaultdict(Fraction)
    updates: dict[tuple[Fraction, str, tuple[Status, ...]], list[UUID]] = defaultdict(list)
    changes = []
    for answer in answers:
        mark = derived(answer.item_id, tuple(answer.value), answer.override)
        points = mark.fraction * worth(by_id[answer.item_id])
        scores[answer.attempt_id] += points
        if (points, mark.status, list(mark.blanks)) != (answer.mark, answer.status, answer.blank_statuses):
            updates[points, mark.status, mark.blanks].append(answer.pk)
        if answer.status and (points, mark.status) != (answer.mark, answer.status):
            old = {"old_mark": answer.mark, "old_status": answer.status}
            changes.append(MarkChange(answer=answer, new_mark=points, new_status=mark.status, **old))

    if save:
        for (points, status, blanks), ids in updates.items():
            Answer.objects.filter(pk__in=ids).update(mark=points, status=status, blank_statuses=blanks)
        for attempt in attempts:
            if attempt.score != scores[attempt.pk]:
                attempt.score = scores[attempt.pk]
                Attempt.objects.filter(pk=attempt.pk).update(score=attempt.score)
    return changes


def regrade_attempts(
    assignment: Assignment, summary: str, *, by: Membership | None, item: AssignmentItem | None = None
) -> Regrade:
    """Marks everyone again after a decision that is already saved, and logs the old marks."""
    regrade = Regrade.objects.create(assignment=assignment, item=item, by=by, summary=summary)
    changes = mark_attempts(assignment)
    for change in changes:
        change.regrade = regrade
    MarkChange.objects.bulk_create(changes)
    return regrade


def derive_mark(item: AssignmentItem, value: Sequence[str], override: Fraction | None, rule: str) -> Mark:
    marks = [_with_reviews(item, key, value, mark_answer(key, value, rule)) for key in item.keys()]  # noqa: SIM118
    best = max(marks, key=lambda mark: (mark.fraction, mark.status == Status.REVIEW))
    if override is not None:
        return Mark(override, Status.of(override), best.blanks)
    return Mark(Fraction(1), Status.RIGHT, best.blanks) if item.credit_everyone else best


def _with_reviews(item: AssignmentItem, key: Question, value: Sequence[str], mark: Mark) -> Mark:
    """A teacher's decision on a typed text holds for everyone who typed it."""
    if not item.reviewed or mark.status == Status.EMPTY:
        return mark
    statuses = list(mark.blanks)
    for position, (blank, typed) in enumerate(zip(key.blanks, value, strict=False)):
        decisions = item.reviewed.get(str(position), {})
        accepted = decisions.get(normal_form(typed, case_sensitive=blank.case_sensitive))
        if accepted is not None and statuses[position] in (Status.REVIEW, Status.WRONG):
            statuses[position] = Status.RIGHT if accepted else Status.WRONG
    fraction = Fraction(statuses.count(Status.RIGHT), len(statuses))
    return Mark(
        fraction, Status.REVIEW if Status.REVIEW in statuses else Status.of(fraction), tuple(statuses)
    )
