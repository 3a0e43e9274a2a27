"""From stored answers to marks. Handing in, the sweep and every regrade come through mark_attempts."""

import json
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple
from uuid import UUID

from exams.marking import Mark, Status
from exams.models import Answer, Assignment, AssignmentItem, Attempt, Counted, MarkChange, Regrade
from exams.models.variant_field import read_variant
from exams.question_types import AS_WRITTEN, Variant, mark_answer, mark_scheme
from exams.question_types.results import key_of, results_of
from exams.questions import Question
from schools.models import Membership
from schools.quick_reads import quick_cursor, quick_update, row_lock


class _Stored(NamedTuple):
    """An answer's columns as the database gives them: JSON and fractions are text."""

    id: UUID | str
    attempt_id: UUID | str
    item_id: UUID | str
    variant: str
    off_screen: bool
    override: str | None
    mark: str | None
    status: str
    part_statuses: str
    value: str | None  # None for an answer that isn't being marked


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
    if assignment.counted != Counted.BEST:
        return finished[0 if assignment.counted == Counted.FIRST else -1]
    by_share = all(one.out_of for one in finished)  # a pool can give attempts different totals
    return max(finished, key=lambda one: one.score / one.out_of if by_share else one.score)


def unmarked_in(assignment: Assignment, attempts: Sequence[Attempt]) -> int:
    """The answers that one student's score waits for. An attempt that is unmarked may yet be their best."""
    if not (counted := counted_attempt(assignment, attempts)):
        return 0
    if assignment.counted != Counted.BEST or counted.score == counted.out_of:
        return counted.unmarked
    return sum(one.unmarked for one in attempts if one.score is not None)


def mark_attempts(
    assignment: Assignment,
    attempts: Sequence[Attempt] | None = None,
    *,
    items: Sequence[AssignmentItem] | None = None,
    only: AssignmentItem | None = None,
    before: AssignmentItem | None = None,
    save: bool = True,
    unsaved: Sequence[str] = (),
) -> list[MarkChange]:
    """Derives the marks and scores of finished attempts (all, unless given) and returns what changed.

    Call it under locked(). For a preview, pass all the `items` with unsaved changes, and save=False.
    With `only`, the attempts' other answers keep their marks. `unsaved` names fields of the attempts to
    write with their scores.

    Typed texts keep the statuses that they were given, since an earlier release may have read them
    otherwise. They are read again once `part_statuses` is emptied, as it must be with a new value. So are
    those of `only`, unless `before` (that item before the change) shows that no answer was withdrawn.
    """
    if attempts is None:
        attempts = list(assignment.attempts.exclude(finished_at=None))
    by_id = {item.pk: item for item in (pinned_items(assignment) if items is None else items)}
    points_of = {pk: worth(item) for pk, item in by_id.items()}
    scores = {attempt.pk: (attempt.score if only else None) or Fraction(0) for attempt in attempts}
    out_of, unmarked = dict.fromkeys(scores, Fraction(0)), dict.fromkeys(scores, 0)

    @cache  # most of a class gives the same few answers
    def derived(
        item_id: UUID, variant: str, value: str, override: str | None, given: str
    ) -> tuple[Fraction, Mark]:
        item, texts, share = by_id[item_id], json.loads(value), Fraction(override) if override else None
        own = read_variant(json.loads(variant))
        mark = derive_mark(item, texts, share, assignment.marking_rule, own)
        if (statuses := json.loads(given)) and share is None and (earlier := before if only else item):
            mark = _keeping(list(map(Status, statuses)), mark, texts, earlier, item, own)
        return mark.fraction * points_of[item_id], mark

    updates, changes = {}, []
    # The lock waits for a save in flight. A later one waits for us, then finds a status and is refused.
    for answer in _read_answers(attempts, only, lock=save and not only):
        attempt_id, item_id, status = _uuid(answer.attempt_id), _uuid(answer.item_id), answer.status
        if answer.value is not None:
            given = answer.part_statuses if answer.status else "[]"
            # A mark for work on paper stands in for the key's, so points for everyone come before it.
            by_hand = None if answer.off_screen and by_id[item_id].credit_everyone else answer.override
            points, mark = derived(item_id, answer.variant, answer.value, by_hand, given)
            if answer.off_screen and mark.status == Status.EMPTY:
                mark = Mark(Fraction(0), Status.REVIEW)
            old, status = Fraction(answer.mark) if answer.mark else None, mark.status
            scores[attempt_id] += points - (old or 0) if only else points
            is_other = (status, points) != (answer.status, old)
            if is_other or list(mark.parts) != json.loads(answer.part_statuses):
                updates[_uuid(answer.id)] = {"mark": points, "status": status, "part_statuses": mark.parts}
            if answer.status and is_other:
                row = Answer(id=_uuid(answer.id), school_id=assignment.school_id, attempt_id=attempt_id)
                was = {"old_mark": old, "old_status": answer.status}
                changes.append(MarkChange(answer=row, new_mark=points, new_status=status, **was))
        out_of[attempt_id] += points_of[item_id]
        unmarked[attempt_id] += status == Status.REVIEW and bool(points_of[item_id])

    if save:
        quick_update(Answer, updates)
        _store_totals(attempts, unsaved, score=scores, out_of=out_of, unmarked=unmarked)
    return changes


def _read_answers(attempts: Sequence[Attempt], only: AssignmentItem | None, *, lock: bool) -> list[_Stored]:
    """Every answer, for the totals. The attempts' ids keep it within their school."""
    if not attempts:
        return []
    columns, places = ", ".join(_Stored._fields[:-1]), ", ".join(["%s"] * len(attempts))
    value, wanted = ("CASE WHEN item_id = %s THEN value END", [only.pk.hex]) if only else ("value", [])
    with quick_cursor() as cursor:
        cursor.execute(
            f"SELECT {columns}, {value} FROM exams_answer WHERE attempt_id IN ({places}){row_lock() * lock}",
            [*wanted, *(attempt.pk.hex for attempt in attempts)],
        )
        return list(map(_Stored._make, cursor.fetchall()))


def _uuid(stored: UUID | str) -> UUID:
    return UUID(stored) if isinstance(stored, str) else stored


def _keeping(
    given: list[Status],
    fresh: Mark,
    value: Sequence[str],
    before: AssignmentItem,
    item: AssignmentItem,
    variant: Variant,
) -> Mark:
    """The mark from the statuses already given, if they still stand. A wider key can only raise it."""
    old, new = before.keys_for(variant), item.keys_for(variant)
    if not results_of(new[0]).is_typed or before.credit_everyone or item.credit_everyone:
        return fresh
    if not all(any(_accepts_all_of(key, earlier) for key in new) for earlier in old):
        return fresh
    for position, accepted in _decisions(item, variant, new[0], value):
        if not accepted and given[position] == Status.RIGHT:  # an acceptance may have been taken back
            given[position] = fresh.parts[position]
    kept = _with_reviews(item, variant, new[0], value, Mark.of_parts(given))
    return kept if old == new else results_of(new[0]).best_mark([fresh, kept])


def _accepts_all_of(key: Question, other: Question) -> bool:
    return all(set(first) >= set(second) for first, second in zip(key_of(key), key_of(other), strict=True))


def _store_totals(attempts: Sequence[Attempt], unsaved: Sequence[str], **totals: dict[UUID, Any]) -> None:
    changed = {}
    for attempt in attempts:
        own = {name: of_each[attempt.pk] for name, of_each in totals.items()}
        if unsaved or any(getattr(attempt, name) != total for name, total in own.items()):
            vars(attempt).update(own)
            changed[attempt.pk] = own | {name: getattr(attempt, name) for name in unsaved}
    quick_update(Attempt, changed)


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
    # Every mark of a written answer is a teacher's, so those can't stand against points for everyone.
    is_credited = item.credit_everyone and (override is None or mark_scheme(item.as_question()))
    given = Fraction(1) if is_credited else override
    return by_key if given is None else Mark(given, Status.of(given), parts_under(given, by_key.parts))


def mark_by_key(item: AssignmentItem, variant: Variant, value: Sequence[str], rule: str) -> Mark:
    """The best mark under the keys and review decisions that count now."""
    keys = item.keys_for(variant)
    marks = [_with_reviews(item, variant, key, value, mark_answer(key, value, rule, variant)) for key in keys]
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


def _with_reviews(
    item: AssignmentItem, variant: Variant, key: Question, value: Sequence[str], mark: Mark
) -> Mark:
    """A teacher's decision on a typed text holds for everyone who typed it in the same copy."""
    if not item.reviewed or mark.status == Status.EMPTY:
        return mark
    statuses = list(mark.parts)
    for position, accepted in _decisions(item, variant, key, value):
        if statuses[position] in (Status.REVIEW, Status.WRONG):
            counted = [text for text, status in zip(value, statuses, strict=False) if status == Status.RIGHT]
            earns = accepted and not results_of(key).is_repeat(key, value[position], counted)
            statuses[position] = Status.RIGHT if earns else Status.WRONG
    return Mark.of_parts(statuses)


def _decisions(
    item: AssignmentItem, variant: Variant, key: Question, value: Sequence[str]
) -> list[tuple[int, bool]]:
    """The places of the texts that a teacher has decided on, and whether each was accepted."""
    forms = enumerate(results_of(key).typed_forms(key, value))
    found = (
        (position, item.reviewed.get(item.review_place(position, variant), {}).get(form))
        for position, form in forms
    )
    return [(position, accepted) for position, accepted in found if accepted is not None]
