"""Starting a practice set, and keeping it to the questions that may be shown now."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from itertools import chain, islice

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from exams.models import QuestionVersion
from exams.question_types import Variant
from schools.models import Membership
from telemetry.limits import refuse_if_budget_spent
from textio.errors import BadInput, LimitReached
from tutor.models import PracticeItem, PracticeSet, Shortfall
from tutor.practice.book import due_mistakes
from tutor.practice.candidates import first_distinct, fit_to_show, on_topic, steps_from, trusted
from tutor.practice.fresh_numbers import fresh_variant
from tutor.practice.from_skills import library_versions
from tutor.practice.new_questions import write_for_practice
from tutor.profile.embargo import FROM_LIBRARY
from tutor.profile.learner import Learner
from tutor.profile.mastery import Mastery
from tutor.profile.topics import Topic, topic_of

SET_SIZE = 5
MISTAKES_AT_ONCE = 10
WRITTEN_SETS_A_DAY = 3
REST_AFTER_RIGHT = timedelta(days=7)
REST_AFTER_PRACTICE = timedelta(hours=20)


@dataclass(frozen=True)
class Progress:
    practice_set: PracticeSet
    items: list[PracticeItem]
    is_waiting: bool  # for questions that are being written

    @property
    def next_item(self) -> PracticeItem | None:
        return next((one for one in self.items if not one.answered_at), None)

    @property
    def is_open(self) -> bool:
        return self.is_waiting or self.next_item is not None

    @property
    def total(self) -> int:
        return len(self.items) + (self.practice_set.awaited if self.is_waiting else 0)

    @property
    def right(self) -> int:
        return sum(one.share == 1 for one in self.items)


def start_topic_set(learner: Learner, topic_key: str = "") -> PracticeSet:
    """On this topic, or else the weakest. An unfinished set on it carries on instead."""
    mastery = next((one for one in learner.mastery if topic_key in ("", one.topic.key)), None)
    if mastery is None:
        raise BadInput(
            _("There is nothing to practise here yet. Topics appear once an exam's results are out.")
        )
    latest = _latest(learner.student, mastery.topic.key)
    if latest and progress_of(learner, latest).is_open:
        return latest
    versions = _at_hand(learner, mastery)
    with _one_at_a_time(learner.student):
        if (newest := _latest(learner.student, mastery.topic.key)) and newest != latest:  # a double click
            return newest
        practice_set = PracticeSet(
            student=learner.student,
            topic_key=mastery.topic.key,
            topic=mastery.topic.name,
            subject=mastery.subject,
            difficulty=mastery.difficulty,
        )
        if missing := SET_SIZE - len(versions):
            _ask_for_more(practice_set, learner, mastery, missing)
        practice_set.save()
        _append(practice_set, [(*pair, mastery.topic) for pair in versions])
    return practice_set


def start_mistakes_set(learner: Learner) -> PracticeSet:
    latest = _latest(learner.student, "")
    if latest and progress_of(learner, latest).is_open:
        return latest
    topics = {one.version: one.topic for one in due_mistakes(learner)}
    if not (due := list(islice(_with_variants(learner, topics), MISTAKES_AT_ONCE))):
        raise BadInput(_("No mistakes are due. Come back another day."))
    with _one_at_a_time(learner.student):
        if (newest := _latest(learner.student, "")) and newest != latest:
            return newest
        practice_set = PracticeSet.objects.create(student=learner.student)
        _append(practice_set, [(version, variant, topics[version]) for version, variant in due])
    return practice_set


def progress_of(learner: Learner, practice_set: PracticeSet) -> Progress:
    """Takes in what has been written since, and withdraws unanswered questions that are no longer fit."""
    # Read first: a generation that ends after this has its last questions taken in next time.
    is_writing = bool(practice_set.generation and not practice_set.generation.is_finished)
    if practice_set.awaited:
        _take_in_written(learner, practice_set)
    items = list(practice_set.items.select_related("version__question"))
    unanswered = [one for one in items if not one.answered_at]
    fit = showable(learner, practice_set, [one.version for one in unanswered])
    if not practice_set.topic_key and unanswered:  # a regrade may have shown that it was no mistake
        wrong = {one.asked.question_id for one in learner.evidence if not one.is_right}
        fit = [one for one in fit if one.question_id in wrong]
    if withdrawn := [one.pk for one in unanswered if one.version not in fit]:
        practice_set.items.filter(pk__in=withdrawn, answered_at=None).delete()
    kept = [one for one in items if one.pk not in withdrawn]
    return Progress(practice_set, kept, is_writing and practice_set.awaited > 0)


def why_short(progress: Progress) -> str:
    """For a set that has ended. The model's own errors are for teachers, in the workflow's trace."""
    practice_set = progress.practice_set
    if progress.is_open:
        return ""
    if practice_set.shortfall == Shortfall.DAILY_CAP:
        return _("You have had all of today's newly written questions. There will be more tomorrow.")
    if practice_set.shortfall == Shortfall.BUDGET or (
        practice_set.awaited and _budget_is_spent(practice_set)
    ):
        return _("Your school has used up this month's allowance for new questions. Tell your teacher.")
    if practice_set.awaited:
        return _("No more new questions could be written and checked this time. Try again later.")
    return "" if progress.items else _("These questions are no longer available.")


def showable(
    learner: Learner, practice_set: PracticeSet, versions: Sequence[QuestionVersion]
) -> list[QuestionVersion]:
    """A mistake is a question that the student has had already; any other must still be on offer."""
    if not versions:
        return []
    if practice_set.topic_key:
        return _still_offered(learner, versions)
    sat = {one.asked.version_id for one in learner.evidence if one.asked.assignment_id}
    vouched = sat | set(trusted().filter(pk__in=[one.pk for one in versions]).values_list("pk", flat=True))
    return fit_to_show([one for one in versions if one.pk in vouched], learner.book_embargo)


def _budget_is_spent(practice_set: PracticeSet) -> bool:
    try:
        refuse_if_budget_spent(practice_set.school)
    except LimitReached:
        return True
    return False


def _offered(learner: Learner, **only: object) -> QuerySet[QuestionVersion]:
    return learner.embargo.without_others_exams(trusted().filter(**only))


def _still_offered(learner: Learner, versions: Sequence[QuestionVersion]) -> list[QuestionVersion]:
    return fit_to_show(_offered(learner, pk__in=[one.pk for one in versions]), learner.embargo)


def _at_hand(learner: Learner, mastery: Mastery) -> list[tuple[QuestionVersion, Variant | None]]:
    """The bank's new questions, then those met already, then the skill library's.

    One that was just practised or just answered right rests. A template that rests comes last of all.
    """
    now, last = timezone.now(), {one.asked.question_id: one for one in learner.evidence}
    resting = {
        question_id
        for question_id, one in last.items()
        if (one.is_right and now - one.at < REST_AFTER_RIGHT)
        or (not one.asked.assignment_id and now - one.at < REST_AFTER_PRACTICE)
    }
    found = on_topic(_offered(learner).exclude(cache_key__startswith=FROM_LIBRARY), mastery)
    found.sort(key=lambda one: (steps_from(one, mastery) > 1, one.question_id in last))
    fit = partial(fit_to_show, embargo=learner.embargo)
    rested = first_distinct([one for one in found if one.question_id not in resting], SET_SIZE, fit)
    from_library = (one for one in library_versions(learner, mastery) if _still_offered(learner, [one]))
    again = (
        one for one in found if one.question_id in resting and one.as_question().variables and fit([one])
    )
    return list(islice(_with_variants(learner, chain(rested, from_library, again)), SET_SIZE))


def _with_variants(
    learner: Learner, versions: Iterable[QuestionVersion]
) -> Iterator[tuple[QuestionVersion, Variant | None]]:
    """Only a template has one before it is answered. It is left out if all its numbers are kept back."""
    for version in versions:
        if not version.as_question().variables:
            yield version, None
        elif variant := fresh_variant(learner, version):
            yield version, variant


def _ask_for_more(practice_set: PracticeSet, learner: Learner, mastery: Mastery, count: int) -> None:
    midnight = timezone.localtime().replace(hour=0, minute=0, second=0, microsecond=0)
    today = PracticeSet.objects.filter(student=learner.student, created_at__gte=midnight)
    if today.exclude(generation=None).count() >= WRITTEN_SETS_A_DAY:
        practice_set.shortfall = Shortfall.DAILY_CAP
        return
    try:
        with transaction.atomic():
            practice_set.generation = write_for_practice(mastery, count, learner.embargo)
        practice_set.awaited = count
    except LimitReached:
        practice_set.shortfall = Shortfall.BUDGET


def _take_in_written(learner: Learner, practice_set: PracticeSet) -> None:
    held = list(practice_set.items.values_list("version", flat=True))
    written = _offered(learner, slots__generation=practice_set.generation_id, slots__isnull=False)
    fit = partial(fit_to_show, embargo=learner.embargo)
    answered = PracticeItem.objects.filter(practice_set__student=learner.student).exclude(answered_at=None)
    ranked = list(
        written.exclude(pk__in=held).exclude(pk__in=answered.values("version")).order_by("created_at")
    )
    if not ranked or not (new := first_distinct(ranked, practice_set.awaited, fit, held)):
        return
    drawn = list(_with_variants(learner, new))
    with _one_at_a_time(learner.student):
        unchanged = PracticeSet.objects.filter(pk=practice_set.pk, awaited=practice_set.awaited)
        if unchanged.update(awaited=practice_set.awaited - len(drawn)):
            topic = topic_of(practice_set.topic, practice_set.subject)
            _append(practice_set, [(*pair, topic) for pair in drawn])
        practice_set.refresh_from_db(fields=["awaited"])


def _append(
    practice_set: PracticeSet, questions: Sequence[tuple[QuestionVersion, Variant | None, Topic]]
) -> None:
    first = (practice_set.items.aggregate(last=Max("position"))["last"] or 0) + 1
    PracticeItem.objects.bulk_create(
        PracticeItem(
            practice_set=practice_set,
            version=version,
            variant=variant,
            position=position,
            topic=topic.name,
            subject=topic.subject,
        )
        for position, (version, variant, topic) in enumerate(questions, first)
    )


def _latest(student: Membership, topic_key: str) -> PracticeSet | None:
    return PracticeSet.objects.filter(student=student, topic_key=topic_key).first()


@contextmanager
def _one_at_a_time(student: Membership) -> Iterator[None]:
    with transaction.atomic():
        Membership.objects.select_for_update(no_key=True).get(pk=student.pk)
        yield
