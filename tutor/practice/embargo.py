"""The questions that practice must keep back, because some exam depends on them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING
from uuid import UUID

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from exams.assignments import timing
from exams.assignments.timing import Phase
from exams.marking import normal_form
from exams.models import Allowance, Assignment, AssignmentItem, ExamItem, QuestionVersion, Release
from exams.sitting.standings import Standing

if TYPE_CHECKING:
    from agents.generation.duplicates import Gist

MOST_REMEMBERED = 50_000
BATCH = 500


@dataclass(frozen=True)
class Likeness:
    gist: "Gist"
    options: frozenset[str]

    def is_copy_of(self, other: "Likeness") -> bool:
        """Reworded, asked as another type, or the same but for its key."""
        same_wording = self.gist.stem == other.gist.stem and self.options == other.options
        return same_wording or self.gist.repeats(other.gist)


_likenesses: dict[UUID, Likeness] = {}  # what a version says never changes


def likenesses(version_ids: Collection[UUID]) -> dict[UUID, Likeness]:
    from agents.generation.duplicates import Gist  # loads the search libraries

    known = {pk: found for pk in version_ids if (found := _likenesses.get(pk))}
    missing = [pk for pk in version_ids if pk not in known]
    if len(_likenesses) > MOST_REMEMBERED:
        _likenesses.clear()
    for at in range(0, len(missing), BATCH):
        for version in QuestionVersion.objects.filter(pk__in=missing[at : at + BATCH]):
            question = version.as_question()
            options = frozenset(normal_form(option.text) for option in question.options)
            known[version.pk] = _likenesses[version.pk] = Likeness(Gist.of(question), options)
    return known


class Embargo:
    """As of now, for the student with these standings or, with none, for anyone."""

    def __init__(self, standings: Sequence[Standing] = (), *, heeds_drafts: bool = True) -> None:
        self._heeds_drafts = heeds_drafts
        self._released = {one.assignment.pk for one in standings if one.released.keys}
        self._unexplained = {
            one.assignment.pk for one in standings if one.attempts and not one.released.explanations
        }

    def allowed(self, versions: Iterable[QuestionVersion]) -> list[QuestionVersion]:
        """Without those that a draft or an unfinished assignment holds, in any version or as a copy."""
        free = [one for one in versions if one.question_id not in self._held_questions]
        if not free or not self._held:
            return free
        alike = likenesses([one.pk for one in free])
        return [one for one in free if not self._is_copy(alike[one.pk])]

    def without_others_exams(self, versions: QuerySet[QuestionVersion]) -> QuerySet[QuestionVersion]:
        """An exam that only other students have had may yet be this one's, unless a teacher offers it."""
        offered = Q(assignment__exam__practice_offer__isnull=False)
        had = AssignmentItem.objects.filter(Q(assignment__in=self._released) | offered)
        others = AssignmentItem.objects.exclude(version__question__in=had.values("version__question"))
        in_others = Q(question__in=others.values("version__question")) | Q(
            search_text__in=others.values("version__search_text")
        )
        offered_drafts = ExamItem.objects.filter(exam__practice_offer__isnull=False)
        opened = Q(pk__in=had.values("version")) | Q(pk__in=offered_drafts.values("version"))
        # An edit made since publishing is the next class's question.
        edited = _unpublished("version")
        return versions.filter(opened | ~in_others).exclude(pk__in=edited.values("version"))

    def may_explain(self, version: QuestionVersion) -> bool:
        held = AssignmentItem.objects.filter(assignment__in=self._unexplained)
        return not held.filter(version__question=version.question_id).exists()

    @cached_property
    def _held(self) -> dict[UUID, UUID]:
        """From version to question."""
        unfinished = [one.pk for one in _unfinished_assignments() if one.pk not in self._released]
        pinned = AssignmentItem.objects.filter(assignment__in=unfinished)
        drafts = _unpublished("version__question") if self._heeds_drafts else ExamItem.objects.none()
        return {
            version_id: question_id
            for items in (pinned, drafts)
            for version_id, question_id in items.order_by().values_list("version", "version__question")
        }

    @cached_property
    def _held_questions(self) -> set[UUID]:
        return set(self._held.values())

    @cached_property
    def _held_alike(self) -> dict[object, list[Likeness]]:
        """A copy shares its stem or its figures, so only those are compared."""
        index: dict[object, list[Likeness]] = defaultdict(list)
        for one in likenesses(self._held).values():
            index[one.gist.stem].append(one)
            index[one.gist.figures].append(one)
        return index

    def _is_copy(self, one: Likeness) -> bool:
        return any(map(one.is_copy_of, self._held_alike[one.gist.stem] + self._held_alike[one.gist.figures]))


def _unpublished(same: str) -> QuerySet[ExamItem]:
    """The items of unoffered exams whose version, or question, none of that exam's assignments has."""
    # A join: SQLite would run a correlated subquery over all the school's items for each row.
    published = ExamItem.objects.filter(**{f"exam__assignments__items__{same}": F(same)})
    unoffered = ExamItem.objects.filter(exam__is_practice=False, exam__practice_offer=None)
    return unoffered.exclude(pk__in=published.values("pk"))


def _unfinished_assignments() -> list[Assignment]:
    """Someone may still sit them, or their keys wait for the teacher."""
    not_closed = Q(closed_at=None) & (Q(closes_at=None) | Q(closes_at__gt=timezone.now()))
    with_extras = Q(pk__in=Allowance.objects.values("assignment"))
    maybe = Assignment.objects.filter(not_closed | with_extras | Q(release_keys=Release.BY_HAND))
    return [
        one
        for one in maybe.prefetch_related("allowances")
        if one.release_keys == Release.BY_HAND or timing.phase(one, one.allowances.all()) != Phase.CLOSED
    ]
