"""The questions that practice must keep back, because some exam depends on them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property, lru_cache
from itertools import chain
from typing import TYPE_CHECKING
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from exams.assignments.release import with_secret_keys
from exams.display import served_texts
from exams.marking import normal_form
from exams.models import Assignment, AssignmentItem, Exam, ExamItem, QuestionVersion
from exams.questions import Question
from exams.sitting.standings import Standing

if TYPE_CHECKING:
    from agents.generation.duplicates import Gist

MOST_REMEMBERED = 50_000
BATCH = 500
EDIT_MARGIN = timedelta(minutes=1)
# Begins the cache key of a version that practice took from the skill library, whose wordings are no secret.
FROM_LIBRARY = "skill:"


@dataclass(frozen=True)
class Likeness:
    question_id: UUID
    gist: "Gist"
    options: frozenset[str]
    problem: int | None = None  # see `problem_of`
    is_from_library: bool = False
    made_from: UUID | None = None  # an edit in a private exam is a new question, but gives the old one away

    def is_copy_of(self, other: "Likeness") -> bool:
        """Reworded, asked as another type, or the same but for its key."""
        same_wording = self.gist.stem == other.gist.stem and self.options == other.options
        return same_wording or self.gist.repeats(other.gist)


def problem_of(question: Question) -> int | None:
    """Equal for a skill's templates that draw the same values, and so have the same worked solutions."""
    return hash((question.skill, question.variables)) if question.skill and question.variables else None


_likenesses: dict[UUID, Likeness] = {}  # what a version says never changes


def likenesses(version_ids: Collection[UUID]) -> dict[UUID, Likeness]:
    from agents.generation.duplicates import Gist  # loads the search libraries

    known = {pk: found for pk in version_ids if (found := _likenesses.get(pk))}
    missing = [pk for pk in version_ids if pk not in known]
    if len(_likenesses) > MOST_REMEMBERED:
        _likenesses.clear()
    for at in range(0, len(missing), BATCH):
        batch = QuestionVersion.objects.filter(pk__in=missing[at : at + BATCH]).select_related("question")
        for version in batch.only("question__made_from", "content", "check_json", "cache_key"):
            question = version.as_question()
            options = frozenset(map(normal_form, served_texts(question)))
            known[version.pk] = _likenesses[version.pk] = Likeness(
                version.question_id,
                Gist.of(question),
                options,
                problem_of(question),
                version.cache_key.startswith(FROM_LIBRARY),
                version.question.made_from_id,
            )
    return known


class Embargo:
    """As of now, for the student with these standings or, with none, for anyone."""

    def __init__(self, standings: Sequence[Standing] = (), *, heeds_drafts: bool = True) -> None:
        self._heeds_drafts = heeds_drafts
        self._released = {one.assignment.pk for one in standings if one.released.keys}
        self._own = {one.assignment.pk for one in standings}
        self._unexplained = {
            one.assignment.pk for one in standings if one.attempts and not one.released.explanations
        }

    def allowed(self, versions: Iterable[QuestionVersion]) -> list[QuestionVersion]:
        """Without those that a draft or an unfinished assignment holds, in any version or as a copy."""
        versions = list(versions)
        alike = likenesses([one.pk for one in versions])
        return [
            one
            for one in versions
            if alike[one.pk] not in self._held and not self.holds_problem(alike[one.pk].problem)
        ]

    def holds_problem(self, problem: int | None) -> bool:
        """Whether an unfinished exam of this student's asks it, in any wording or type."""
        return problem is not None and problem in self._own_problems

    @cached_property
    def unfinished(self) -> set[UUID]:
        """The assignments whose keys are still secret."""
        return set(with_secret_keys() - self._released)

    @cached_property
    def _own_problems(self) -> set[int | None]:
        own = AssignmentItem.objects.filter(assignment__in=self.unfinished & self._own)
        return {one.problem for one in likenesses(set(own.values_list("version", flat=True))).values()}

    def without_others_exams(self, versions: QuerySet[QuestionVersion]) -> QuerySet[QuestionVersion]:
        """An exam that only other students have had may yet be this one's, unless a teacher offers it."""
        offered = Q(assignment__exam__practice_offer__isnull=False)
        had = AssignmentItem.objects.filter(Q(assignment__in=self._released) | offered)
        this_version = Q(version=OuterRef("pk"))
        others = QuestionVersion.objects.filter(
            Exists(AssignmentItem.objects.filter(this_version)),
            ~Exists(had.filter(version__question=OuterRef("question"))),
        )
        worded_alike = others.filter(search_text__in=versions.values("search_text"))
        in_others = Exists(others.filter(question=OuterRef("question"))) | Q(
            search_text__in=worded_alike.values("search_text")
        )
        offered_drafts = ExamItem.objects.filter(exam__practice_offer__isnull=False)
        opened = Exists(had.filter(this_version)) | Exists(offered_drafts.filter(this_version))
        # An edit made since publishing is the next class's question.
        edited = _unpublished(ExamItem.objects.filter(this_version), "version")
        return versions.filter(opened | Q(cache_key__startswith=FROM_LIBRARY) | ~in_others).exclude(
            Exists(edited)
        )

    def may_explain(self, version: QuestionVersion) -> bool:
        held = AssignmentItem.objects.filter(assignment__in=self._unexplained)
        return not held.filter(version__question=version.question_id).exists()

    @cached_property
    def _held(self) -> "_Held":
        held = AssignmentItem.objects.filter(assignment__in=self.unfinished).order_by().values_list("version")
        if self._heeds_drafts:
            drafts = _unpublished(ExamItem.objects.filter(exam__in=_changed_exams()), "version__question")
            held = held.union(drafts.order_by().values_list("version"))
        return _indexed(frozenset(pk for (pk,) in held))


class _Held:
    """The versions that exams hold, arranged so that a question is compared with few of them."""

    def __init__(self, held: Collection[Likeness]) -> None:
        self._questions = {pk for one in held for pk in (one.question_id, one.made_from)}
        self._alike: dict[object, list[Likeness]] = defaultdict(list)
        for one in held:
            for key in (one.gist.stem, *((one.gist.figures, term) for term in one.gist.terms)):
                self._alike[key].append(one)

    def __contains__(self, one: Likeness) -> bool:
        """A copy has the same stem, or the same figures and most terms, so one of the rarer half too."""
        if one.is_from_library:
            return one.question_id in self._questions
        by_term = sorted((self._alike.get((one.gist.figures, term), []) for term in one.gist.terms), key=len)
        similar = chain(self._alike.get(one.gist.stem, []), *by_term[: len(by_term) // 2 + 1])
        return one.question_id in self._questions or any(map(one.is_copy_of, similar))


@lru_cache(maxsize=32)  # most of a school's students are kept from the same versions
def _indexed(version_ids: frozenset[UUID]) -> _Held:
    return _Held(likenesses(version_ids).values())


def _changed_exams() -> QuerySet[Exam]:
    """Those that may hold something unpublished. The margin is for an edit made during publishing."""
    since = Assignment.objects.filter(
        exam=OuterRef("pk"), created_at__gt=OuterRef("updated_at") + EDIT_MARGIN
    )
    return Exam.objects.exclude(Exists(since))


def _unpublished(items: QuerySet[ExamItem], same: str) -> QuerySet[ExamItem]:
    """The items of unoffered exams whose version, or question, none of that exam's assignments has."""
    published = AssignmentItem.objects.filter(assignment__exam=OuterRef("exam"), **{same: OuterRef(same)})
    return items.filter(~Exists(published), exam__is_practice=False, exam__practice_offer=None)
