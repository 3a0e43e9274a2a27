"""The review queue: near misses and ambiguous numbers, which earn nothing until a teacher decides."""

from dataclasses import dataclass, field

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from exams.assignments.access import locked
from exams.assignments.marks import pinned_items, regrade_attempts
from exams.marking import MAX_TYPED, Status, normal_form
from exams.models import Answer, Assignment, AssignmentItem
from exams.questions import Question
from schools.models import Membership
from textio.errors import BadInput


@dataclass
class Variant:
    """One text, as several students may have typed it in one blank."""

    item: AssignmentItem
    question: Question
    blank: int
    typed: str
    students: set[Membership] = field(default_factory=set)

    @property
    def accepted_answers(self) -> tuple[str, ...]:
        return self.question.blanks[self.blank].answers


def answers_to_review() -> QuerySet[Answer]:
    return Answer.objects.filter(status=Status.REVIEW, item__dropped=False)


def review_queue(assignment: Assignment) -> list[Variant]:
    items = {item.pk: item for item in pinned_items(assignment)}
    variants: dict[tuple[int, int, str], Variant] = {}
    waiting = answers_to_review().filter(attempt__assignment=assignment).select_related("attempt__student")
    for answer in waiting:
        item = items[answer.item_id]
        question = item.keys()[0]
        for blank, (typed, status) in enumerate(zip(answer.value, answer.blank_statuses, strict=False)):
            if status == Status.REVIEW:
                key = (item.position, blank, _form(question, blank, typed))
                variants.setdefault(key, Variant(item, question, blank, typed)).students.add(
                    answer.attempt.student
                )
    return [variants[key] for key in sorted(variants)]


def decide_variant(item: AssignmentItem, blank: int, typed: str, *, accept: bool, by: Membership) -> None:
    """Holds for the whole class, those who hand in later included."""
    with locked(item.assignment_id) as assignment:
        item = assignment.items.select_related("version").get(pk=item.pk)
        question = item.as_question()
        if blank not in range(len(question.blanks)) or not typed.strip() or len(typed) > MAX_TYPED:
            raise BadInput(_("That isn't an answer to this question."))
        decisions = item.reviewed.setdefault(str(blank), {})
        if decisions.get(form := _form(question, blank, typed)) == accept:
            return
        decisions[form] = accept
        item.save(update_fields=["reviewed"])
        summary = _("“{text}” is accepted.") if accept else _("“{text}” is not accepted.")
        regrade_attempts(assignment, summary.format(text=typed), by=by, item=item)


def _form(question: Question, blank: int, typed: str) -> str:
    return normal_form(typed, case_sensitive=question.blanks[blank].case_sensitive)
