"""Regrades of a question that was sat. What the students saw and answered never changes; only marks do."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace
from fractions import Fraction
from uuid import UUID

from django.db.models import TextChoices
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from exams.assignments.access import locked
from exams.assignments.marks import mark_attempts, pinned_items, regrade_attempts, total_points
from exams.assignments.regraded_copies import require_values
from exams.assignments.roster import attempts_of, require_all_classes
from exams.authoring.edits import ChangedMeanwhile
from exams.copies import possible_picks
from exams.marking import Mark, Status
from exams.models import AssignmentItem, Attempt, Regrade
from exams.outline import runs
from exams.question_types import AS_WRITTEN, mark_answer, mark_scheme, type_of
from exams.question_types.results import Key, key_in_words, key_of, results_of, with_key
from exams.questions import Question
from exams.results.paper import PaperQuestion, first_version
from exams.results.shown import digest
from exams.variables import filled
from schools.models import Membership
from textio.errors import BadInput

COPIES_COMPARED = 12


class Remedy(TextChoices):
    NEW_KEY = "new_key", gettext_lazy("Change the key")
    BOTH = "both", gettext_lazy("Accept both: this key and the published one")
    EVERYONE = "everyone", gettext_lazy("Give everyone the points")
    DROP = "drop", gettext_lazy("Drop the question")
    RESTORE = "restore", gettext_lazy("Go back to the published key")


@dataclass(frozen=True)
class Decision:
    remedy: Remedy
    key: Key = ()


@dataclass(frozen=True)
class ScoreChange:
    attempt: Attempt
    new_score: Fraction


@dataclass(frozen=True)
class Preview:
    summary: str
    changes: list[ScoreChange]
    old_total: Fraction
    new_total: Fraction
    shown: str
    example: PaperQuestion | None  # one copy of a template, under the new key
    keeps_hand_marks: bool


def preview_regrade(item: AssignmentItem, decision: Decision, teacher: Membership | None = None) -> Preview:
    """The changes of this teacher's students."""
    items = pinned_items(item.assignment)
    old_total = _out_of(item, items)
    changed = next(one for one in items if one == item)
    before = copy(changed)
    summary = _decide(changed, decision)
    require_values(changed)
    attempts = list(attempts_of(item.assignment, teacher).exclude(score=None).select_related("student"))
    gains: dict[UUID, Fraction] = defaultdict(Fraction)
    for change in mark_attempts(item.assignment, attempts, items=items, only=item, before=before, save=False):
        gains[change.answer.attempt_id] += change.new_mark - change.old_mark
    changes = [
        ScoreChange(attempt, attempt.score + gains[attempt.pk]) for attempt in attempts if gains[attempt.pk]
    ]
    changes.sort(key=lambda change: (change.attempt.student.number_key, change.attempt.student.name_key))
    example = (
        first_version(item.assignment, items)[items.index(item)] if item.as_question().variables else None
    )
    give_way = mark_scheme(item.as_question()) or item.answers.filter(off_screen=True).exists()
    keeps_hand_marks = not (changed.dropped or (changed.credit_everyone and give_way))
    new_total, shown = _out_of(item, items), shown_change(item, decision)
    return Preview(summary, changes, old_total, new_total, shown, example, keeps_hand_marks)


def _out_of(item: AssignmentItem, items: list[AssignmentItem]) -> Fraction:
    """For a student who drew this question, and otherwise the first of each pool."""
    place, drawn = items.index(item), []
    for run in runs([one.as_question() for one in items], item.assignment.sections):
        for parts in sorted(run.numbered, key=lambda parts: place not in parts)[: run.drawn]:
            drawn += [items[at] for at in parts]
    return total_points(drawn)


def shown_change(item: AssignmentItem, decision: Decision) -> str:
    """The digest of how the item is marked now, and of how it would be."""
    both = (item, _decided(item, decision))
    return digest(
        item.pk, *((list(map(key_of, one.keys())), one.credit_everyone, one.dropped) for one in both)
    )


def would_change(item: AssignmentItem, decision: Decision) -> bool:
    return _marking(_decided(item, decision)) != _marking(item)


def regrade(item: AssignmentItem, decision: Decision, *, by: Membership, shown: str = "") -> Regrade | None:
    """Each decision replaces the last. Repeating one changes nothing, logs nothing and returns None."""
    with locked(item.assignment_id) as assignment:
        require_all_classes(assignment, by)
        item = assignment.items.select_related("version").get(pk=item.pk)
        if shown and shown != shown_change(item, decision):
            raise ChangedMeanwhile(
                _("Nothing was applied, because this isn't the regrade that you previewed. Check it again.")
            )
        before = copy(item)
        summary = _decide(item, decision)
        if _marking(item) == _marking(before):
            return None
        require_values(item)
        item.save(update_fields=["regraded_keys", "reviewed", "credit_everyone", "dropped"])
        return regrade_attempts(assignment, summary, by=by, item=item, before=before)


def rekeyed(question: Question, decision: Decision) -> Question:
    """The question under the decision's key, without an explanation that argued for another."""
    changed = with_key(question, decision.key, beside_published=decision.remedy == Remedy.BOTH)
    if changed == question or all(mark.fraction == 1 for mark in _marks_of_key(question, under=changed)):
        return changed
    return replace(changed, explanation="")


def preview_query(remedy: Remedy, key: Question | None = None, ids: Mapping[str, str] | None = None) -> str:
    """Asks the regrade page to preview this remedy, with that question's key.

    For a copy's key, `ids` has the template's id for each of the copy's that differs.
    """
    fields = results_of(key).key_fields(key.body) if key else {}
    values = {name: field.initial for name, field in fields.items() if field.initial}
    if ids:
        values = {name: ids.get(value, value) for name, value in values.items()}
    return urlencode({"remedy": remedy, **values}, doseq=True)


def keys_in_words(item: AssignmentItem) -> list[str]:
    return list(map(key_in_words, item.keys()))


def same_wording(first: Question, second: Question) -> bool:
    """Whether students are asked the same, so that a key for one fits the other."""

    def asked(question: Question) -> tuple[object, ...]:
        body = results_of(question).asked(question.body)
        return question.type, question.passage, question.stem, question.images, question.variables, body

    return asked(first) == asked(second)


def _decided(item: AssignmentItem, decision: Decision) -> AssignmentItem:
    changed = copy(item)
    changed.reviewed = dict(item.reviewed)
    _decide(changed, decision)
    return changed


def _marking(item: AssignmentItem) -> tuple[object, ...]:
    return item.keys(), item.credit_everyone, item.dropped


def _decide(item: AssignmentItem, decision: Decision) -> str:
    """Changes the item without saving it, and says what was decided."""
    item.credit_everyone, item.dropped = decision.remedy == Remedy.EVERYONE, decision.remedy == Remedy.DROP
    if item.credit_everyone:
        return _("Everyone gets the points.")
    if item.dropped:
        return _("The question is dropped.")
    published = item.as_question()
    if mark_scheme(published):  # it has no key, and its rubric stays as it is
        return _("The marks that teachers gave count.")
    key = published if decision.remedy == Remedy.RESTORE else rekeyed(published, decision)
    keys = [key, published] if decision.remedy == Remedy.BOTH and key != published else [key]
    _forget_reviews_of_lost_keys(item, keys)
    item.set_keys([] if key == published else keys)
    if len(keys) > 1:
        return _("Both {old} and {new} are accepted.").format(
            old=key_in_words(published), new=key_in_words(key)
        )
    return _("The key is {key}.").format(key=key_in_words(key))


def _forget_reviews_of_lost_keys(item: AssignmentItem, keys: list[Question]) -> None:
    """Near misses of a wrong key are wrong too."""
    for old in item.keys():  # noqa: SIM118
        if item.reviewed and old not in keys:
            kept = {
                str(place)
                for key in keys
                for place, statuses in enumerate(
                    zip(*(mark.parts for mark in _marks_of_key(old, under=key)), strict=True)
                )
                if set(statuses) == {Status.RIGHT}
            }
            item.reviewed = {place: each for place, each in item.reviewed.items() if place.split()[0] in kept}


def _marks_of_key(question: Question, *, under: Question) -> list[Mark]:
    """In several copies of a template, since two formulas may agree in one."""
    marks = []
    for picks in possible_picks(question, COPIES_COMPARED) or [()]:
        with suppress(BadInput):  # `require_values` says so
            old = filled(question, picks)
            marks.append(mark_answer(filled(under, picks), type_of(old).key(old, AS_WRITTEN) or ()))
    return marks
