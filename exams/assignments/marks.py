"""From stored answers to marks. Handing in, the sweep and every regrade come through mark_attempts."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from typing import Any
from uuid import UUID

from exams.marking import Mark, Status
from exams.models import Answer, Assignment, AssignmentItem, Attempt, Counted, MarkChange, Regrade
from exams.question_types import AS_WRITTEN, Variant, mark_answer
from exams.question_types.results import key_of, results_of
from exams.questions import Question
from schools.models import Membership

_MARKED = (
    "id", "attempt_id", "item_id", "variant", "value", "off_screen", "override", "mark", "status",
    "part_statuses",
)  # fmt: skip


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
    only: AssignmentItem | None = None,
    before: AssignmentItem | None = None,
    save: bool = True,
) -> list[MarkChange]:
    """Derives the marks and scores of finished attempts (all, unless given) and returns what changed.

    Call it under locked(). For a preview, pass all the `items` with unsaved changes, and save=False.
    With `only`, the attempts' other answers keep their marks.

    Typed texts keep the statuses that they were given, since an earlier release may have read them
    otherwise. They are read again once `part_statuses` is emptied, as it must be with a new value. So are
    those of `only`, unless `before` (that item before the change) shows that no answer was withdrawn.
    """
    if attempts is None:
        attempts = list(assignment.attempts.exclude(finished_at=None))
    by_id = {item.pk: item for item in (pinned_items(assignment) if items is None else items)}
    answers: Any = Answer.objects.filter(attempt__in=attempts).order_by()
    scores = {attempt.pk: (attempt.score if only else None) or Fraction(0) for attempt in attempts}
    if only:
        answers = answers.filter(item=only)
    if save:
        # Waits for a save in flight. A later one waits for us, then finds a status and is refused.
        answers = answers.select_for_update(no_key=True)

    @cache  # most of a class gives the same few answers
    def derived(
        item_id: UUID,
        variant: Variant,
        value: tuple[str, ...],
        override: Fraction | None,
        given: tuple[str, ...],
    ) -> tuple[Fraction, Mark]:
        item = by_id[item_id]
        mark = derive_mark(item, value, override, assignment.marking_rule, variant)
        if given and override is None and (earlier := before if only else item):
            mark = _keeping(list(map(Status, given)), mark, value, earlier, item)
        return mark.fraction * worth(item), mark

    updates: dict[tuple[Fraction, str, tuple[Status, ...]], list[UUID]] = defaultdict(list)
    changes = []
    for answer in answers.values_list(*_MARKED, named=True):
        given = tuple(answer.part_statuses) if answer.status else ()
        points, mark = derived(answer.item_id, answer.variant, tuple(answer.value), answer.override, given)
        if answer.off_screen and mark.status == Status.EMPTY:
            mark = Mark(Fraction(0), Status.REVIEW)
        scores[answer.attempt_id] += points - (answer.mark or 0) if only else points
        if (points, mark.status, list(mark.parts)) != (answer.mark, answer.status, answer.part_statuses):
            updates[points, mark.status, mark.parts].append(answer.id)
        if answer.status and (points, mark.status) != (answer.mark, answer.status):
            row = Answer(id=answer.id, school_id=assignment.school_id, attempt_id=answer.attempt_id)
            old = {"old_mark": answer.mark, "old_status": answer.status}
            changes.append(MarkChange(answer=row, new_mark=points, new_status=mark.status, **old))

    if save:
        for (points, status, parts), ids in updates.items():
            Answer.objects.filter(pk__in=ids).update(mark=points, status=status, part_statuses=parts)
        _store_totals(attempts, scores, by_id)
    return changes


def _keeping(
    given: list[Status], fresh: Mark, value: Sequence[str], before: AssignmentItem, item: AssignmentItem
) -> Mark:
    """The mark from the statuses already given, if they still stand. A wider key can only raise it."""
    old, new = before.keys(), item.keys()
    if not results_of(new[0]).is_typed or before.credit_everyone or item.credit_everyone:
        return fresh
    if not all(any(_accepts_all_of(key, earlier) for key in new) for earlier in old):
        return fresh
    for position, accepted in _decisions(item, new[0], value):
        if not accepted and given[position] == Status.RIGHT:  # an acceptance may have been taken back
            given[position] = fresh.parts[position]
    kept = _with_reviews(item, new[0], value, Mark.of_parts(given))
    return kept if old == new else results_of(new[0]).best_mark([fresh, kept])


def _accepts_all_of(key: Question, other: Question) -> bool:
    return all(set(first) >= set(second) for first, second in zip(key_of(key), key_of(other), strict=True))


def _store_totals(
    attempts: Sequence[Attempt], scores: dict[UUID, Fraction], items: dict[UUID, AssignmentItem]
) -> None:
    out_of, unmarked = dict.fromkeys(scores, Fraction(0)), dict.fromkeys(scores, 0)
    points = {pk: worth(item) for pk, item in items.items()}
    answers = Answer.objects.filter(attempt__in=attempts).order_by()
    for attempt_id, item_id, status in answers.values_list("attempt", "item", "status"):
        out_of[attempt_id] += points[item_id]
        unmarked[attempt_id] += status == Status.REVIEW and bool(points[item_id])
    changed = defaultdict(list)
    for attempt in attempts:
        totals = scores[attempt.pk], out_of[attempt.pk], unmarked[attempt.pk]
        if (attempt.score, attempt.out_of, attempt.unmarked) != totals:
            attempt.score, attempt.out_of, attempt.unmarked = totals
            changed[totals].append(attempt.pk)
    for (score, most, waiting), ids in changed.items():
        Attempt.objects.filter(pk__in=ids).update(score=score, out_of=most, unmarked=waiting)


def regrade_attempts(
    assignment: Assignment,
    summary: str,
    *,
    by: Membership | None,
    item: AssignmentItem | None = None,
    before: AssignmentItem | None = None,
    attempts: Sequence[Attempt] | None = None,
) -> Regrade:
    """Marks again after a decision that is already saved, and logs the old marks.

    Name the `item` or the finished `attempts` that it concerns, since others wait for the lock meanwhile.
    """
    regrade = Regrade.objects.create(assignment=assignment, item=item, by=by, summary=summary)
    changes = mark_attempts(assignment, attempts, only=item, before=before)
    for change in changes:
        change.regrade = regrade
    MarkChange.objects.bulk_create(changes)
    return regrade


def derive_mark(
    item: AssignmentItem,
    value: Sequence[str],
    override: Fraction | None,
    rule: str,
    variant: Variant = AS_WRITTEN,
) -> Mark:
    by_key = mark_by_key(item, variant, value, rule)
    given = Fraction(1) if override is None and item.credit_everyone else override
    return by_key if given is None else Mark(given, Status.of(given), parts_under(given, by_key.parts))


def mark_by_key(item: AssignmentItem, variant: Variant, value: Sequence[str], rule: str) -> Mark:
    """The best mark under the keys and review decisions that count now."""
    keys = item.keys()
    marks = [_with_reviews(item, key, value, mark_answer(key, value, rule, variant)) for key in keys]
    return results_of(keys[0]).best_mark(marks)


def parts_under(share: Fraction, parts: Sequence[Status]) -> tuple[Status, ...]:
    """The parts' statuses once a teacher has given this share of the points, so that the two agree."""
    earned = Fraction(parts.count(Status.RIGHT), len(parts) or 1)
    changed = {Status.REVIEW: Status.WRONG}
    if share > earned:
        changed = dict.fromkeys((Status.REVIEW, Status.WRONG), Status.of(share))
    elif share < earned:
        changed[Status.RIGHT] = Status.of(share)
    return tuple(changed.get(status, status) for status in parts)


def _with_reviews(item: AssignmentItem, key: Question, value: Sequence[str], mark: Mark) -> Mark:
    """A teacher's decision on a typed text holds for everyone who typed it."""
    if not item.reviewed or mark.status == Status.EMPTY:
        return mark
    statuses = list(mark.parts)
    for position, accepted in _decisions(item, key, value):
        if statuses[position] in (Status.REVIEW, Status.WRONG):
            counted = [text for text, status in zip(value, statuses, strict=False) if status == Status.RIGHT]
            earns = accepted and not results_of(key).is_repeat(key, value[position], counted)
            statuses[position] = Status.RIGHT if earns else Status.WRONG
    return Mark.of_parts(statuses)


def _decisions(item: AssignmentItem, key: Question, value: Sequence[str]) -> list[tuple[int, bool]]:
    """The places of the texts that a teacher has decided on, and whether each was accepted."""
    forms = enumerate(results_of(key).typed_forms(key, value))
    found = ((position, item.reviewed.get(str(position), {}).get(form)) for position, form in forms)
    return [(position, accepted) for position, accepted in found if accepted is not None]
