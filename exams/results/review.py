"""The review queue: near misses and ambiguous numbers, which earn nothing until a teacher decides."""

from dataclasses import dataclass, field

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from exams.assignments.access import locked
from exams.assignments.marks import pinned_items, regrade_attempts
from exams.assignments.roster import attempts_of
from exams.authoring.edits import ChangedMeanwhile
from exams.hand_marks.progress import item_numbers
from exams.marking import Status, normal_form
from exams.models import Answer, Assignment, AssignmentItem
from exams.outline import Number
from exams.question_types import Variant
from exams.question_types.results import key_of, results_of
from exams.questions import Question
from exams.results.shown import digest
from schools.models import Membership
from textio.errors import BadInput


@dataclass
class TypedText:
    """One text, as several students may have typed it in one blank of one copy."""

    item: AssignmentItem
    number: Number
    question: Question
    blank: int
    typed: str
    variant: Variant
    students: list[Membership] = field(default_factory=list)

    @property
    def shown(self) -> str:
        return shown_decision(self.item, self.blank, self.typed, self.variant)

    @property
    def accepted_answers(self) -> tuple[str, ...]:
        return results_of(self.question).accepted_at(self.question.body, self.blank)

    @property
    def is_one_of_several(self) -> bool:
        return len(key_of(self.question)) > 1


def answers_to_review() -> QuerySet[Answer]:
    """Those with a doubtful text in a blank. Written answers and work on paper are marked by question."""
    return Answer.objects.filter(status=Status.REVIEW, item__dropped=False).exclude(part_statuses=[])


def review_queue(assignment: Assignment, teacher: Membership | None = None) -> list[TypedText]:
    items = {item.pk: item for item in pinned_items(assignment)}
    named = item_numbers(assignment, list(items.values()))
    texts: dict[tuple[int, int, str, tuple[str, ...]], TypedText] = {}
    waiting = answers_to_review().filter(attempt__in=attempts_of(assignment, teacher))
    waiting = waiting.select_related("attempt__student")
    for answer in waiting.order_by("attempt__student__number_key", "attempt__student__name_key"):
        item = items[answer.item_id]
        question = item.keys_for(answer.variant)[0]
        for blank, (typed, status) in enumerate(zip(answer.value, answer.part_statuses, strict=False)):
            if status == Status.REVIEW:
                key = (item.position, blank, _form(question, blank, typed), answer.variant.picks)
                students = texts.setdefault(
                    key, TypedText(item, named[item.pk], question, blank, typed, answer.variant)
                ).students
                if answer.attempt.student not in students[-1:]:
                    students.append(answer.attempt.student)
    return [texts[key] for key in sorted(texts)]


def decision_on(item: AssignmentItem, blank: int, typed: str, variant: Variant) -> bool | None:
    decisions = item.reviewed.get(item.review_place(blank, variant))
    return decisions.get(_form(item.copy_for(variant), blank, typed)) if decisions else None


def shown_decision(item: AssignmentItem, blank: int, typed: str, variant: Variant) -> str:
    """The digest of the blank's key, and of what has been decided about this text."""
    keys = [key_of(key)[blank] for key in item.keys_for(variant)]
    return digest(keys, decision_on(item, blank, typed, variant))


def decide_typed(
    item: AssignmentItem,
    blank: int,
    typed: str,
    *,
    accept: bool,
    by: Membership,
    shown: str = "",
    picks: str = "",
) -> None:
    """Holds for the whole class, those who hand in later included.

    For a template it holds only in the copy with these `picks`, which are joined by spaces.
    """
    with locked(item.assignment_id) as assignment:
        item = assignment.items.select_related("version").get(pk=item.pk)
        question, variant = item.as_question(), Variant(picks=tuple(picks.split()))
        blanks = len(key_of(question)) if results_of(question).is_typed else 0
        if blank not in range(blanks) or not _was_typed(item, blank, typed, variant):
            raise BadInput(_("That isn't an answer to this question."))
        if decision_on(item, blank, typed, variant) == accept:
            return
        if shown and shown != shown_decision(item, blank, typed, variant):
            message = _(
                "Nothing was saved: the key, or the decision on “{text}”, changed after you opened the page. "
                "Look at it again under Item analysis."
            )
            raise ChangedMeanwhile(message.format(text=typed))
        decisions = item.reviewed.setdefault(item.review_place(blank, variant), {})
        decisions[_form(item.copy_for(variant), blank, typed)] = accept
        item.save(update_fields=["reviewed"])
        summary = _("“{text}” is accepted.") if accept else _("“{text}” is not accepted.")
        regrade_attempts(assignment, summary.format(text=typed), by=by, item=item, before=item)


def _was_typed(item: AssignmentItem, blank: int, typed: str, variant: Variant) -> bool:
    """A page may still show the answer of a student who has since been erased."""
    given = {
        text
        for value, own in item.answers.values_list("value", "variant")
        if own.picks == variant.picks
        for text in value[blank : blank + 1]
    }
    form = normal_form(typed)
    return bool(form) and (typed in given or any(normal_form(text) == form for text in given))


def _form(question: Question, blank: int, typed: str) -> str:
    return results_of(question).typed_forms(question, [*[""] * blank, typed])[blank]
