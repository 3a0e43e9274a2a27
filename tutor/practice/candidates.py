"""Which of the bank's questions are fit for practice, and which suit a topic."""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from exams.authoring.bank import TRUSTED, search_bank
from exams.models import AssignmentItem, Exam, ExamItem, QuestionVersion
from exams.outline import runs
from exams.question_types import mark_scheme
from exams.questions import Difficulty, Verdict
from schools.models import Membership
from tutor.models import OfferedExam
from tutor.practice.key_audits import suspect_versions
from tutor.profile.corrected_keys import corrections, is_void
from tutor.profile.embargo import Embargo, Likeness, likenesses
from tutor.profile.mastery import Mastery
from tutor.profile.topics import folded

MOST_CONSIDERED = 500
BATCH = 25
_STEPS = {difficulty: step for step, difficulty in enumerate(Difficulty.values)}


def trusted(
    seen_by: Membership | None = None, also: QuerySet[Exam] | None = None
) -> QuerySet[QuestionVersion]:
    """The newest version of each question that is checked or approved, and not retired.

    From a teacher's bank or, for students, from the whole school's and the exams offered for practice.
    `also` are exams to count in place of those.
    """
    if seen_by is None and also is None:
        also = Exam.objects.filter(pk__in=OfferedExam.objects.values("exam"))
    found = search_bank(state=TRUSTED, seen_by=seen_by, also=also)
    return found.filter(is_malformed=False).select_related("question")


def fit_to_show(versions: Iterable[QuestionVersion], embargo: Embargo) -> list[QuestionVersion]:
    """Able to stand alone, not kept back for an exam, and with a key that nothing has since put in doubt."""
    sound = [one for one in versions if not one.question.is_retired and not _is_rejected(one)]
    if not (allowed := embargo.allowed(standing_alone(sound))):
        return []
    ids = [one.pk for one in allowed]
    corrected = corrections(ids)
    doubted = suspect_versions(ids) | {pk for pk, item in corrected.items() if is_void(item)}
    unregraded = [one for one in allowed if not (one.pk in corrected and corrected[one.pk].regraded_keys)]
    doubted |= _rekeyed_in_the_bank(unregraded)
    return [one for one in allowed if one.pk not in doubted]


def standing_alone(versions: Iterable[QuestionVersion]) -> list[QuestionVersion]:
    """Those that need no teacher to mark them, and no earlier part of their question to be answered."""
    keyed = [one for one in versions if mark_scheme(one.as_question()) is None]
    ids = [one.question_id for one in keyed]
    later = _later_parts(ExamItem.objects.all(), "exam", ids)
    later |= _later_parts(AssignmentItem.objects.all(), "assignment", ids)
    return [one for one in keyed if one.question_id not in later]


def on_topic(versions: QuerySet[QuestionVersion], mastery: Mastery) -> list[QuestionVersion]:
    """Nearest the right difficulty first. A question that names no subject, grade or language suits any."""
    if mastery.topic.name:
        spellings = versions.order_by().values_list("topic", flat=True).distinct()
        name = folded(mastery.topic.name)
        named = Q(topic__in=[one for one in spellings if folded(one) == name])
        sat_without_topic = Q(topic="", question__in={one.asked.question_id for one in mastery.evidence})
        versions = versions.filter(named | sat_without_topic)
        if mastery.subject:
            versions = versions.filter(Q(question__subject__iexact=mastery.subject) | Q(question__subject=""))
    else:
        versions = versions.filter(question__subject__iexact=mastery.subject)
    if grade := mastery.grade:
        versions = versions.filter(Q(question__grade__range=(grade - 1, grade)) | Q(question__grade=None))
    if mastery.language:
        versions = versions.filter(question__language__in=(mastery.language, ""))
    return sorted(versions[:MOST_CONSIDERED], key=lambda one: steps_from(one, mastery))


def steps_from(version: QuestionVersion, mastery: Mastery) -> int:
    return abs(_STEPS[version.difficulty or Difficulty.MEDIUM] - _STEPS[mastery.difficulty])


def first_distinct(
    ranked: Sequence[QuestionVersion],
    count: int,
    keep: Callable[[Sequence[QuestionVersion]], Any],
    besides: Collection[UUID] = (),
) -> list[QuestionVersion]:
    """The first `count` that `keep` passes, none a copy of another or of the versions `besides`."""
    taken: list[Likeness] = list(likenesses(besides).values())
    chosen: list[QuestionVersion] = []
    for at in range(0, len(ranked), BATCH):
        if len(chosen) >= count:
            break
        kept = keep(ranked[at : at + BATCH])
        alike = likenesses([one.pk for one in kept])
        for version in kept:
            if not any(map(alike[version.pk].is_copy_of, taken)):
                taken.append(alike[version.pk])
                chosen.append(version)
    return chosen[:count]


def _later_parts(items: QuerySet[Any], paper: str, question_ids: Collection[UUID]) -> set[UUID]:
    """The questions that follow another part, in any paper that has one of these as a part."""
    parts = items.exclude(part="")
    holders = parts.filter(version__question__in=question_ids).values(paper)
    found = parts.filter(**{f"{paper}__in": holders}).select_related("version")
    later: set[UUID] = set()
    for _paper, rows in groupby(found.order_by(f"{paper}_id", "position"), attrgetter(f"{paper}_id")):
        own = list(rows)
        for run in runs([item.as_question() for item in own]):
            later.update(own[at].version.question_id for places in run.numbered for at in places[1:])
    return later


def _is_rejected(version: QuestionVersion) -> bool:
    return version.verdict == Verdict.REJECTED and not version.approved_at


def _rekeyed_in_the_bank(versions: Sequence[QuestionVersion]) -> set[UUID]:
    """A later version gives the same stem another key, and nobody has regraded this one."""
    older = [one for one in versions if not one.is_latest]
    if not older:
        return set()
    newest = QuestionVersion.objects.filter(question__in=[one.question_id for one in older], is_latest=True)
    latest = dict(newest.values_list("question", "pk"))
    alike = likenesses([*latest.values(), *(one.pk for one in older)])
    pairs = ((one.pk, alike[one.pk].gist, alike[latest.get(one.question_id, one.pk)].gist) for one in older)
    return {pk for pk, then, now in pairs if then.stem == now.stem and then.keys != now.keys}
