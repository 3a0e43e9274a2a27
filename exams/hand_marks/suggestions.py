"""Suggested marks as teachers see and accept them. `agents.suggestions` makes them."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from uuid import UUID

from django.db.models import Count, F, Q, QuerySet
from django.utils.translation import gettext as _

from exams.assignments.access import locked
from exams.hand_marks.marks import HandMark, give_marks, share_of
from exams.marking import Status
from exams.models import Answer, AssignmentItem
from exams.models.suggestion import Suggestion
from exams.question_types import MarkScheme, mark_scheme
from exams.questions import Question, RubricLine
from schools.models import Membership


@dataclass(frozen=True)
class Suggested:
    """A suggestion that is still current, at the rubric's present points."""

    row: Suggestion
    question: Question

    @property
    def points(self) -> Decimal | None:
        if self.row.lines is None:
            return None
        lines = lines_to_judge(self.question)
        return sum((lines[place].points for place in self.row.lines), Decimal(0))

    @property
    def rubric_lines(self) -> list[int]:
        return (self.row.lines or []) if _scheme(self.question).lines else []

    @property
    def reasons(self) -> list[str]:
        return list(reasons_in_words(self.question, self.row.lines, self.row.quotes))


def lines_to_judge(question: Question) -> tuple[RubricLine, ...]:
    """Without a rubric, the model answer is the one line."""
    scheme = _scheme(question)
    sample = scheme.sample.strip()
    return scheme.lines or ((RubricLine(sample, question.points),) if sample else ())


def reasons_in_words(
    question: Question, earned: Sequence[int] | None, quotes: Sequence[str]
) -> Iterator[str]:
    has_rubric = bool(_scheme(question).lines)
    for place, (line, quote) in enumerate(zip(lines_to_judge(question), quotes, strict=False)):
        is_earned = place in (earned or ())
        if has_rubric:
            said = (_("Earned: {text}") if is_earned else _("Not earned: {text}")).format(text=line.text)
        else:
            said = _("Agrees with the model answer") if is_earned else _("Doesn't match the model answer")
        yield f"{said} · “{quote}”" if quote else said


def answer_digest(answer: Answer) -> str:
    return _digest(answer.value, answer.off_screen, *answer.variant.picks)


def question_digest(question: Question) -> str:
    """Points are left out: changing them doesn't change which lines an answer has."""
    scheme = _scheme(question)
    return _digest(question.passage, question.stem, scheme.sample, [line.text for line in scheme.lines])


def suggestions_for(item: AssignmentItem, answers: Iterable[Answer]) -> dict[UUID, Suggested]:
    """By answer. One that was made for another text or rubric is left out."""
    by_id = {answer.pk: answer for answer in answers}
    rows = Suggestion.objects.filter(answer__in=by_id, question_digest=question_digest(item.keys()[0]))
    return {
        row.answer_id: Suggested(row, item.keys_for(by_id[row.answer_id].variant)[0])
        for row in rows
        if row.answer_digest == answer_digest(by_id[row.answer_id])
    }


def unmarked(item: AssignmentItem, answers: QuerySet[Answer]) -> QuerySet[Answer]:
    return answers.filter(item=item, status=Status.REVIEW, override=None)


def suggestion_counts(item: AssignmentItem, answers: QuerySet[Answer]) -> dict[str, int]:
    """How many unmarked answers are `lacking` a suggestion, and how many have a `sure` one. Reads no text."""
    current = Q(suggestion__question_digest=question_digest(item.keys()[0]))
    current &= Q(saved_at=None) | Q(saved_at__lte=F("suggestion__created_at"))
    counts = unmarked(item, answers).aggregate(
        waiting=Count("pk"),
        made=Count("pk", filter=current),
        sure=Count("pk", filter=current & Q(suggestion__sure=True)),
    )
    return {"lacking": counts["waiting"] - counts["made"], "sure": counts["sure"]}


def accept_sure(item: AssignmentItem, answers: QuerySet[Answer], *, by: Membership) -> int:
    """Gives how many were accepted. An answer that a teacher has marked keeps its mark."""
    with locked(item.assignment_id) as assignment:
        item = assignment.items.get(pk=item.pk)
        found = suggestions_for(item, unmarked(item, answers))
        marks = [HandMark(pk, each.points, each.rubric_lines) for pk, each in found.items() if each.row.sure]
        give_marks(assignment, marks, by=by)
    return len(marks)


def changes_by_model(suggestions: QuerySet[Suggestion]) -> dict[str, Counter[str]]:
    """Counts `made`, `declined`, `marked` (since), `changed`, `sure_marked` and `sure_changed`."""
    fields = (
        "model",
        "lines",
        "sure",
        "question_digest",
        "answer__item",
        "answer__override",
        "answer__rubric_lines",
    )
    groups = list(suggestions.order_by().values_list(*fields).annotate(Count("pk")))
    items = AssignmentItem.objects.filter(pk__in=suggestions.values("answer__item")).select_related("version")
    questions = {item.pk: item.keys()[0] for item in items}
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for model, lines, sure, digest, item_id, share, given_lines, count in groups:
        names, question = ["made"], questions.get(item_id)
        if lines is None:
            names.append("declined")
        elif share is not None and question and digest == question_digest(question):
            is_kept = (
                lines == given_lines if given_lines else share == share_of(lines, lines_to_judge(question))
            )
            names += ["marked"] if is_kept else ["marked", "changed"]
            names += [f"sure_{name}" for name in names[1:] if sure]
        counts[model].update(dict.fromkeys(names, count))
    return dict(sorted(counts.items()))


def _scheme(question: Question) -> MarkScheme:
    return mark_scheme(question) or MarkScheme()


def _digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()
