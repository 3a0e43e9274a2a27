"""What a finished attempt shows. Whatever isn't released is left out here, before any template or reply."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from exams.assignments.keys_seen import note_keys_seen
from exams.assignments.marks import worth
from exams.assignments.pinned import items_to_sit
from exams.assignments.release import Released
from exams.display import AnswerFields, ShownQuestion, fields_of
from exams.marking import Status
from exams.models import Answer
from exams.models.scan import Crop
from exams.question_types import Response, mark_scheme, type_of
from exams.questions import Question
from exams.sitting.sheets import Sheet


@dataclass(frozen=True)
class MarkedLine:
    text: str
    points: Fraction
    earned: bool | None  # None unless the mark came from the rubric, and scores are out


@dataclass(frozen=True)
class Key:
    status: Status
    parts: tuple[Status, ...]
    accepted: Sequence[Response]
    mark: Fraction | None = None  # only when scores are out as well
    worth: Fraction = Fraction(1)
    dropped: bool = False
    credit_everyone: bool = False
    by_hand: bool = False  # only a teacher marks it
    sample: str = ""  # the model answer
    lines: tuple[MarkedLine, ...] = ()

    @property
    def is_waiting(self) -> bool:
        return self.status == Status.REVIEW


@dataclass(frozen=True)
class Feedback:
    question: ShownQuestion
    key: Key | None
    explanation: str
    comment: str = ""
    is_held: bool = False  # for another class
    crops: Sequence[Crop] = ()  # its boxes on a scanned answer sheet

    @property
    def fields(self) -> AnswerFields:
        released = (self.key.accepted, self.key.parts) if self.key else ()
        return fields_of(self.question.type)(self.question, *released)


def show_feedback(sheet: Sheet, released: Released) -> list[Feedback]:
    """For the attempt's own student, who is then known to have seen whatever keys it holds."""
    feedback = feedback_on(sheet, released)
    if any(one.key or one.explanation for one in feedback):
        withheld = {one.question.id for one in feedback if not (one.key or one.explanation)}
        if any(section.draw for section in sheet.attempt.assignment.sections):
            drawn = {one.question.id for one in feedback}
            withheld |= {item.label for item in items_to_sit(sheet.attempt.assignment)} - drawn
        note_keys_seen(sheet.attempt.student, sheet.attempt.assignment, withheld)
    return feedback


def feedback_on(sheet: Sheet, released: Released) -> list[Feedback]:
    crops = defaultdict(list)
    if sheet.attempt.paper:
        for crop in Crop.objects.filter(page__attempt=sheet.attempt, is_handwritten=True):
            crops[crop.answer_id].append(crop)

    def feedback(answer: Answer, shown: ShownQuestion) -> Feedback:
        is_free = answer.item.pk not in released.held
        keys = answer.item.keys_for(answer.variant)
        explanation = type_of(keys[0]).explanation(keys[0], answer.variant)
        return Feedback(
            question=shown,
            key=_key(answer, keys, released) if released.keys and is_free else None,
            explanation=explanation if released.explanations and is_free else "",
            comment=answer.comment if released.scores or released.keys else "",
            is_held=not is_free,
            crops=crops.get(answer.pk, ()),
        )

    return list(map(feedback, sheet.answers, sheet.shown))


def _key(answer: Answer, keys: Sequence[Question], released: Released) -> Key:
    scheme = mark_scheme(keys[0])
    by_rubric = released.scores and (answer.rubric_lines or answer.override == 0)
    lines = (
        MarkedLine(line.text, Fraction(line.points), place in answer.rubric_lines if by_rubric else None)
        for place, line in enumerate(scheme.lines if scheme else ())
    )
    return Key(
        status=Status(answer.status or Status.EMPTY),
        parts=tuple(map(Status, answer.part_statuses)),
        accepted=fields_of(keys[0]).right_answers(keys, answer.variant),
        mark=answer.mark if released.scores else None,
        worth=worth(answer.item),
        dropped=answer.item.dropped,
        credit_everyone=answer.item.credit_everyone,
        by_hand=scheme is not None,
        sample=scheme.sample if scheme else "",
        lines=tuple(lines),
    )
