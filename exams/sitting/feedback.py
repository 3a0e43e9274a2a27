"""What a finished attempt shows. Whatever isn't released is left out here, before any template or reply."""

from dataclasses import dataclass
from fractions import Fraction

from exams.assignments.keys_seen import note_keys_seen
from exams.assignments.marks import worth
from exams.assignments.release import Released
from exams.marking import Status
from exams.models import Answer
from exams.question_types.choice.shuffling import in_order
from exams.questions import Blank
from exams.sitting.display import ShownQuestion
from exams.sitting.sheets import Sheet


@dataclass(frozen=True)
class BlankKey:
    typed: str
    status: Status
    accepted: tuple[str, ...]


@dataclass(frozen=True)
class Key:
    status: Status
    mark: Fraction | None  # only when scores are out as well
    worth: Fraction
    choices: tuple[tuple[str, ...], ...]  # each set of option ids that earns full marks
    blanks: tuple[BlankKey, ...]
    dropped: bool
    credit_everyone: bool

    @property
    def option_ids(self) -> set[str]:
        return {name for choice in self.choices for name in choice}


@dataclass(frozen=True)
class Feedback:
    question: ShownQuestion
    key: Key | None
    explanation: str
    comment: str
    is_held: bool = False  # for another class

    @property
    def key_letters(self) -> list[str]:
        """In the letters that this student saw."""
        return [
            ", ".join(option.letter for option in self.question.options if option.id in choice)
            for choice in (self.key.choices if self.key else ())
        ]


def show_feedback(sheet: Sheet, released: Released) -> list[Feedback]:
    """For the attempt's own student, who is then known to have seen whatever keys it holds."""
    feedback = feedback_on(sheet, released)
    if any(one.key or one.explanation for one in feedback):
        note_keys_seen(sheet.attempt.student, sheet.attempt.assignment)
    return feedback


def feedback_on(sheet: Sheet, released: Released) -> list[Feedback]:
    def feedback(answer: Answer, shown: ShownQuestion) -> Feedback:
        is_free = answer.item.pk not in released.held
        seen = in_order(answer.item.keys()[0], answer.option_order)
        return Feedback(
            question=shown,
            key=_key(answer, shown, released) if released.keys and is_free else None,
            explanation=seen.explanation if released.explanations and is_free else "",
            comment=answer.comment if released.scores or released.keys else "",
            is_held=not is_free,
        )

    return list(map(feedback, sheet.answers, sheet.shown))


def awaits_review(sheet: Sheet) -> bool:
    return any(answer.status == Status.REVIEW and worth(answer.item) for answer in sheet.answers)


def _key(answer: Answer, shown: ShownQuestion, released: Released) -> Key:
    keys = answer.item.keys()
    choices = [tuple(option.id for option in key.keys) for key in keys if key.has_options]
    if shown.type == "single":
        choices = [(name,) for choice in choices for name in choice]
    return Key(
        status=Status(answer.status or Status.EMPTY),
        mark=answer.mark if released.scores else None,
        worth=worth(answer.item),
        choices=tuple(dict.fromkeys(choices)),
        blanks=tuple(
            BlankKey(typed, Status(status), _accepted([key.blanks[position] for key in keys]))
            for position, (typed, status) in enumerate(zip(shown.typed, answer.blank_statuses, strict=False))
        ),
        dropped=answer.item.dropped,
        credit_everyone=answer.item.credit_everyone,
    )


def _accepted(blanks: list[Blank]) -> tuple[str, ...]:
    def written(blank: Blank, text: str) -> str:
        tolerance = f"± {blank.tolerance:f}" if blank.tolerance else ""
        return " ".join(filter(None, [text, tolerance, "" if text.endswith(blank.unit) else blank.unit]))

    return tuple(dict.fromkeys(written(blank, text) for blank in blanks for text in blank.answers))
