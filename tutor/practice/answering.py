"""One practice question: as it is shown, answered, and explained. The exams' own code does each."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils import timezone
from django.utils.translation import gettext as _

from exams.assignments.release import Released
from exams.marking import MAX_TYPED, Status
from exams.models import Answer, Attempt
from exams.question_types.choice.shuffling import order_on_screen
from exams.questions import EvidenceKind, Question, QuestionType
from exams.sitting.display import ShownQuestion
from exams.sitting.feedback import Feedback, feedback_on
from exams.sitting.sheets import Sheet
from textio.errors import BadInput
from textio.stored_messages import in_readers_language
from textio.validation import UNSTORABLE
from tutor.models import PracticeItem
from tutor.practice.embargo import Embargo
from tutor.practice.keys import is_regraded, keyed, mark_practice


class AlreadyAnswered(BadInput):
    pass


def answer_item(item: PracticeItem, value: Sequence[str], *, gives_up: bool = False) -> None:
    """The first answer stands: a repeat changes nothing, and another, as from a second tab, is refused."""
    value = [] if gives_up else _valid(item.version.as_question(), value)
    mark = mark_practice(keyed(item.version), value)
    if mark.status == Status.EMPTY and not gives_up and not item.answered_at:
        raise BadInput(_("Answer first, or choose “I don't know”."))
    unanswered = PracticeItem.objects.filter(pk=item.pk, answered_at=None)
    if not unanswered.update(
        value=value, status=mark.status, share=mark.fraction, answered_at=timezone.now()
    ):
        first = PracticeItem.objects.filter(pk=item.pk).values_list("value", flat=True).first()
        if first not in (None, value):
            raise AlreadyAnswered(_("You had already answered this question. Your first answer stands."))


def sheet_of(item: PracticeItem, number: int = 1) -> Sheet:
    """The item as a one-question attempt. The options are shuffled, so a key's place can't be memorised."""
    key = keyed(item.version)
    question = key.as_question()
    order = [question.options[at].id for at in order_on_screen(question, str(item.pk))]
    answer = Answer(item=key, value=item.value, option_order=order)
    if item.answered_at:
        mark = mark_practice(key, item.value)
        # No teacher reviews practice, so a near miss must not read as waiting for one.
        answer.status, *answer.blank_statuses = (
            Status.PARTIAL if status == Status.REVIEW else status for status in (mark.status, *mark.parts)
        )
    sheet = Sheet(Attempt(id=item.pk), "practice:image")
    sheet.answers = [answer]
    sheet.shown = [_numbered(sheet.shown[0], number)]
    return sheet


def feedback_for(item: PracticeItem, number: int, embargo: Embargo) -> Feedback:
    sheet, may_explain = sheet_of(item, number), embargo.may_explain(item.version)
    (feedback,) = feedback_on(sheet, Released(scores=False, keys=True, explanations=may_explain))
    if feedback.explanation or not may_explain or is_regraded(sheet.answers[0].item):
        return feedback
    check = item.version.as_question().check
    shown = (
        one.text if one.kind == EvidenceKind.QUOTED else in_readers_language(one.text)
        for one in (check.evidence if check else ())
        if one.kind != EvidenceKind.SOLVED
    )
    return replace(feedback, explanation="\n\n".join(shown))


def _numbered(shown: ShownQuestion, number: int) -> ShownQuestion:
    return replace(shown, number=number, passage_number=number if shown.passage_number else 0)


def _valid(question: Question, value: Sequence[str]) -> list[str]:
    if question.has_options:
        chosen = list(dict.fromkeys(value))
        too_many = question.type == QuestionType.SINGLE and len(chosen) > 1
        if too_many or not set(chosen) <= {option.id for option in question.options}:
            raise BadInput(_("That isn't one of this question's options."))
        return chosen
    if len(value) > len(question.blanks) or any(
        len(one) > MAX_TYPED or UNSTORABLE.search(one) for one in value
    ):
        raise BadInput(_("Give each blank plain text of at most {limit} characters.").format(limit=MAX_TYPED))
    return list(value)
