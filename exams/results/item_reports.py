"""Each question's results: in one class, and wherever else it has been sat."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from django.core.cache import cache
from django.db.models import Exists, OuterRef

from exams.marking import Status
from exams.models import Answer, Assignment, AssignmentItem, Attempt, QuestionVersion
from exams.outline import Number
from exams.question_types import Variant, mark_scheme
from exams.question_types.results import Tally, key_of, results_of
from exams.questions import Question, RubricLine
from exams.results.gradebook import Gradebook, gradebook_of
from exams.results.mistakes import MistakeMade, mistakes_made, parts_by_key
from exams.results.paper import PaperQuestion
from exams.results.regrades import Remedy, preview_query
from exams.results.review import decision_on, shown_decision
from exams.results.shown import digest
from exams.statistics import ItemStatistics
from schools.models import Membership

RECENT_USES = 5


@dataclass(frozen=True)
class Response:
    """A tally, as the page shows it."""

    label: str
    text: str
    status: str
    blank: int | None
    students: list[Membership]
    was_accepted: bool  # by a teacher, who may take it back
    shown: str
    variant: Variant
    own_copy: Question | None = None  # of a template, that the text was typed in
    own_key: str = ""


@dataclass(frozen=True)
class MissedLine:
    line: RubricLine
    missed: int
    out_of: int  # marked answers that show which lines they met


@dataclass(frozen=True)
class ItemReport:
    place: int
    number: Number
    item: AssignmentItem
    question: Question
    statistics: ItemStatistics
    responses: list[Response]
    missed_lines: list[MissedLine]  # the most missed first
    mistakes: list[MistakeMade]
    example: PaperQuestion

    @property
    def suggested_query(self) -> str:
        ids = results_of(self.question).same_ids(self.example.question, self.item.as_question())
        return preview_query(Remedy.NEW_KEY, self.statistics.suggested, ids)

    @property
    def shows_key(self) -> bool:
        """Typed texts may not include it."""
        return results_of(self.question).is_typed or self.is_marked_by_hand

    @property
    def is_marked_by_hand(self) -> bool:
        return mark_scheme(self.question) is not None


def item_reports(book: Gradebook) -> list[ItemReport]:
    return [_item_report(book, place) for place in range(len(book.items))]


def _item_report(book: Gradebook, place: int) -> ItemReport:
    item, question = book.items[place], book.questions[place]
    given = {result.student: answer for result in book.handed_in if (answer := result.answers[place])}
    responses, missed, answers, example = [], [], list(given.values()), book.examples[place]
    if (scheme := mark_scheme(question)) is not None:
        missed = _missed_lines(scheme.lines, answers)
    elif results_of(question).is_typed:
        responses = _typed_responses(book, place, given)
    else:
        values = [script.values[place] for script in book.scripts if script.marks[place] is not None]
        parts = [parts_by_key(item, one) for one in answers]
        tallies, students = results_of(question).tallies(book.keys[place], values, parts), list(given)
        responses = [_response(item, tally, students, example.variant) for tally in tallies]
    statistics, mistakes = book.analysis.items[place], mistakes_made(book, place)
    return ItemReport(
        place, book.numbers[place], item, question, statistics, responses, missed, mistakes, example
    )


def _missed_lines(lines: Sequence[RubricLine], answers: Sequence[Answer]) -> list[MissedLine]:
    """Points typed without the rubric show which lines were met only if they are all or none."""
    met = [
        range(len(lines)) if one.override == 1 and not one.rubric_lines else one.rubric_lines
        for one in answers
        if one.is_given and one.override is not None and (one.rubric_lines or one.override in (0, 1))
    ]
    found = [MissedLine(line, sum(at not in own for own in met), len(met)) for at, line in enumerate(lines)]
    return sorted(found, key=lambda one: -one.missed) if met else []


def _typed_responses(book: Gradebook, place: int, given: dict[Membership, Answer]) -> list[Response]:
    """Texts compare only within one copy. What the keys accept is one line, with the example's key."""
    item, example = book.items[place], book.examples[place]
    copies: dict[Variant, dict[Membership, Answer]] = defaultdict(dict)
    for student, answer in given.items():
        copies[Variant(picks=answer.variant.picks)][student] = answer
    right: dict[int, Response] = {}
    others = []
    for variant, own in copies.items():
        keys, answers = item.keys_for(variant), own.values()
        parts = [parts_by_key(item, one) for one in answers]
        for tally in results_of(keys[0]).tallies(keys, [one.value for one in answers], parts):
            response, blank = _response(item, tally, list(own), variant), tally.blank or 0
            if not variant.picks:
                others.append(response)
            elif tally.status == Status.RIGHT and not response.was_accepted:
                key = key_of(book.keys[place][0])[blank][0]
                pooled = Response(tally.label, key, tally.status, None, [], False, "", example.variant)
                right.setdefault(blank, pooled).students.extend(response.students)
            else:
                others.append(replace(response, own_copy=keys[0], own_key=key_of(keys[0])[blank][0]))
    others.sort(key=lambda one: (one.blank, -len(one.students)))
    return [*(right[blank] for blank in sorted(right)), *others]


def _response(item: AssignmentItem, tally: Tally, students: list[Membership], variant: Variant) -> Response:
    accepted, shown = None, ""
    if tally.blank is not None:
        accepted = decision_on(item, tally.blank, tally.text, variant)
        shown = shown_decision(item, tally.blank, tally.text, variant)
    gave_it = [students[place] for place in tally.students]
    return Response(
        tally.label, tally.text, tally.status, tally.blank, gave_it, bool(accepted), shown, variant
    )


def past_uses(versions: Collection[QuestionVersion]) -> list[tuple[AssignmentItem, ItemStatistics]]:
    """A bank question's statistics from the classes that sat it last. They name no student."""
    finished = Attempt.objects.filter(assignment=OuterRef("assignment")).exclude(score=None)
    sat = AssignmentItem.objects.filter(Exists(finished), version__in=versions)
    items = sat.select_related("assignment", "version").order_by("-created_at")[:RECENT_USES]
    return [(item, _statistics(item.assignment)[item.label]) for item in items]


def _statistics(assignment: Assignment) -> dict[str, ItemStatistics]:
    """Kept until the marks change, since a page of the bank asks for one exam's many times over."""
    finished = list(assignment.attempts.order_by("pk").values_list("finished_at", "score", "unmarked"))
    key = (
        f"item-statistics:{assignment.pk}:{digest(assignment.counted, finished, assignment.regrades.count())}"
    )
    return (
        cache.get_or_set(key, lambda: {item.id: item for item in gradebook_of(assignment).analysis.items})
        or {}
    )
