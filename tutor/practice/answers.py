"""One practice question: as it is shown, answered, and explained. Its type does each, as in an exam."""

from collections.abc import Sequence

from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from exams.copies import copy_of, draw_variants
from exams.display import Given, ShownQuestion, fields_of, show_questions
from exams.marking import Mark, Status
from exams.models import AssignmentItem
from exams.question_types import Variant, mark_answer, type_of
from exams.questions import EvidenceKind, Question
from exams.sitting.feedback import Feedback, Key
from textio.errors import BadInput
from textio.stored_messages import in_readers_language
from tutor.models import PracticeItem
from tutor.profile.corrected_keys import correction_of, is_regraded, mark_corrected
from tutor.profile.embargo import Embargo


class AlreadyAnswered(BadInput):
    pass


def answer_item(item: PracticeItem, value: Sequence[str], *, gives_up: bool = False) -> None:
    """The first answer stands: a repeat changes nothing, and another, as from a second tab, is refused."""
    question, variant = question_of(item), variant_of(item)
    value = [] if gives_up else list(type_of(question).clean(question, variant, value))
    mark = _mark(item, correction_of(item.version), value)
    if mark.status == Status.EMPTY and not gives_up and not item.answered_at:
        raise BadInput(_("Answer first, or choose “I don't know”."))
    unanswered = PracticeItem.objects.filter(pk=item.pk, answered_at=None)
    if not unanswered.update(
        variant=variant, value=value, status=mark.status, share=mark.fraction, answered_at=timezone.now()
    ):
        first = PracticeItem.objects.filter(pk=item.pk).values_list("value", flat=True).first()
        if first not in (None, value):
            raise AlreadyAnswered(_("You had already answered this question. Your first answer stands."))


def variant_of(item: PracticeItem) -> Variant:
    """Shuffled, so that a key's place can't be memorised. The seed can't be told from the item's id."""
    question, seed = item.version.as_question(), salted_hmac("practice variant", item.pk.hex).hexdigest()
    return item.variant or draw_variants([question], seed, shuffle=True)[0]


def question_of(item: PracticeItem) -> Question:
    return copy_of(item.version.as_question(), variant_of(item))


def show_item(item: PracticeItem, number: int = 1) -> ShownQuestion:
    def image_url(digest: str) -> str:
        return reverse("practice:image", args=[item.pk, digest])

    given = Given(variant_of(item), item.value)
    return show_questions([question_of(item)], image_url, [given], first=number)[0]


def feedback_for(item: PracticeItem, number: int, embargo: Embargo) -> Feedback:
    correction, variant = correction_of(item.version), variant_of(item)
    keys = correction.keys_for(variant) if correction else (question_of(item),)
    mark = _mark(item, correction, item.value)
    # No teacher reviews practice, so a near miss must not read as waiting for one.
    status, *parts = (Status.PARTIAL if one == Status.REVIEW else one for one in (mark.status, *mark.parts))
    key = Key(
        status,
        tuple(parts),
        fields_of(keys[0]).right_answers(keys, variant),
        dropped=bool(correction and correction.dropped),
        credit_everyone=bool(correction and correction.credit_everyone),
    )
    explanation = type_of(keys[0]).explanation(keys[0], variant)
    if not explanation and not (correction and is_regraded(correction)):
        explanation = _evidence(item.version.as_question())
    return Feedback(show_item(item, number), key, explanation if embargo.may_explain(item.version) else "")


def _mark(item: PracticeItem, correction: AssignmentItem | None, value: Sequence[str]) -> Mark:
    if correction:
        return mark_corrected(correction, variant_of(item), value)
    return mark_answer(question_of(item), value, variant=variant_of(item))


def _evidence(question: Question) -> str:
    """A template's is about other copies."""
    return "\n\n".join(
        one.text if one.kind == EvidenceKind.QUOTED else in_readers_language(one.text)
        for one in (question.check.evidence if question.check and not question.variables else ())
        if one.kind != EvidenceKind.SOLVED
    )
