"""Mending a question after it was sat. What the students saw and answered never changes; only marks do."""

from collections import defaultdict
from copy import copy
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self
from uuid import UUID

from django.db.models import TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from exams.assignments.access import locked
from exams.assignments.marks import mark_attempts, pinned_items, regrade_attempts, total_points
from exams.authoring.editing import ChangedMeanwhile
from exams.models import AssignmentItem, Attempt, Regrade
from exams.questions import Question, QuestionType, letter
from exams.results.shown import digest
from schools.models import Membership
from textio.errors import BadInput


class Remedy(TextChoices):
    NEW_KEY = "new_key", gettext_lazy("Change the key")
    BOTH = "both", gettext_lazy("Accept both: this key and the published one")
    EVERYONE = "everyone", gettext_lazy("Give everyone the points")
    DROP = "drop", gettext_lazy("Drop the question")
    RESTORE = "restore", gettext_lazy("Go back to the published key")


@dataclass(frozen=True)
class Decision:
    remedy: Remedy
    option_ids: tuple[str, ...] = ()
    answers: tuple[tuple[str, ...], ...] = ()  # for each blank

    @classmethod
    def for_key_of(cls, question: Question) -> Self:
        answers = tuple(blank.answers for blank in question.blanks)
        return cls(Remedy.NEW_KEY, tuple(option.id for option in question.keys), answers)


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


def preview_regrade(item: AssignmentItem, decision: Decision) -> Preview:
    items = pinned_items(item.assignment)
    old_total = total_points(items)
    summary = _decide(next(one for one in items if one == item), decision)
    attempts = list(item.assignment.attempts.exclude(score=None).select_related("student"))
    gains: dict[UUID, Fraction] = defaultdict(Fraction)
    for change in mark_attempts(item.assignment, attempts, items=items, only=item, save=False):
        gains[change.answer.attempt_id] += change.new_mark - change.old_mark
    changes = [
        ScoreChange(attempt, attempt.score + gains[attempt.pk]) for attempt in attempts if gains[attempt.pk]
    ]
    changes.sort(key=lambda change: (change.attempt.student.number_key, change.attempt.student.name_key))
    return Preview(summary, changes, old_total, total_points(items), shown_change(item, decision))


def shown_change(item: AssignmentItem, decision: Decision) -> str:
    """The digest of how the item is marked now, and of how it would be."""
    both = (item, _decided(item, decision))
    return digest(item.pk, *((keys_in_words(one), one.credit_everyone, one.dropped) for one in both))


def would_change(item: AssignmentItem, decision: Decision) -> bool:
    return _marking(_decided(item, decision)) != _marking(item)


def regrade(item: AssignmentItem, decision: Decision, *, by: Membership, shown: str = "") -> Regrade | None:
    """Each decision replaces the last. Repeating one changes nothing, logs nothing and returns None."""
    with locked(item.assignment_id) as assignment:
        item = assignment.items.select_related("version").get(pk=item.pk)
        if shown and shown != shown_change(item, decision):
            raise ChangedMeanwhile(
                _("Nothing was applied, because this isn't the regrade that you previewed. Check it again.")
            )
        before = _marking(item)
        summary = _decide(item, decision)
        if _marking(item) == before:
            return None
        item.save(update_fields=["regraded_keys", "reviewed", "credit_everyone", "dropped"])
        return regrade_attempts(assignment, summary, by=by, item=item)


def rekeyed(question: Question, decision: Decision) -> Question:
    """The question under the decision's key, without an explanation that argued for another."""
    if question.has_options:
        chosen = set(decision.option_ids)
        if not chosen or not chosen <= {option.id for option in question.options}:
            raise BadInput(_("Choose the key from the question's options."))
        if question.type == QuestionType.SINGLE and len(chosen) > 1 and decision.remedy == Remedy.NEW_KEY:
            raise BadInput(_("A single choice has one key. To take several, choose “Accept both”."))
        changed = replace(
            question, options=tuple(replace(one, correct=one.id in chosen) for one in question.options)
        )
    else:
        if len(decision.answers) != len(question.blanks) or not all(decision.answers):
            raise BadInput(_("Give every blank at least one accepted answer."))
        pairs = zip(question.blanks, decision.answers, strict=True)
        changed = replace(question, blanks=tuple(replace(blank, answers=answers) for blank, answers in pairs))
    loses_a_key = any(
        old.correct != new.correct for old, new in zip(question.options, changed.options, strict=True)
    )
    loses_a_key |= any(
        old.answers[0] not in new.answers for old, new in zip(question.blanks, changed.blanks, strict=True)
    )
    return replace(changed, explanation="") if loses_a_key else changed


def key_in_words(question: Question) -> str:
    if question.has_options:
        return ", ".join(letter(place) for place, option in enumerate(question.options) if option.correct)
    return " | ".join(" / ".join(blank.answers) for blank in question.blanks)


def keys_in_words(item: AssignmentItem) -> list[str]:
    return list(map(key_in_words, item.keys()))


def same_wording(first: Question, second: Question) -> bool:
    """Whether students are asked the same, so that a key for one fits the other."""

    def asked(question: Question) -> tuple[object, ...]:
        options = [(option.id, option.text, option.images) for option in question.options]
        blanks = [replace(blank, answers=()) for blank in question.blanks]
        return question.type, question.passage, question.stem, question.images, options, blanks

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
        for place, blank in enumerate(old.blanks):
            if not any(blank.answers[0] in key.blanks[place].answers for key in keys):
                item.reviewed.pop(str(place), None)
