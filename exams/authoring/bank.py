"""Finding the school's questions again."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from exams.authoring.edits import add_from_bank
from exams.authoring.versions import searchable
from exams.models import BankQuestion, Exam, QuestionVersion
from exams.models.bank import CONFIRMED
from exams.questions import Verdict
from exams.sharing.access import owned_by
from exams.sharing.questions import in_bank_of, stand_ins
from exams.subjects import Subject
from schools.models import Membership

TRUSTED = "trusted"
RETIRED = "retired"
MAX_WORDS = 20


def search_bank(
    words: str = "",
    *,
    seen_by: Membership | None = None,
    also: QuerySet[Exam] | None = None,
    subject: str = "",
    grade: int | None = None,
    type: str = "",
    difficulty: str = "",
    language: str = "",
    state: str = "",
) -> QuerySet[QuestionVersion]:
    """The newest version of each question that holds every word. `state` is a verdict, TRUSTED or RETIRED.

    In the bank of `seen_by`, or else the whole school's. `also` are further exams whose questions count.
    """
    wanted = {
        "question__subject": subject,
        "question__grade": grade,
        "question__language": language,
        "type": type,
        "difficulty": difficulty,
        "verdict": state if state in Verdict.values else "",
    }
    retired = Q(question__in=BankQuestion.objects.filter(is_retired=True))  # few, where a join reads them all
    newest = Q(is_latest=True)
    if earlier := seen_by and stand_ins(seen_by):
        newest |= Q(pk__in=earlier)
    found = QuestionVersion.objects.filter(retired if state == RETIRED else ~retired, newest)
    found = found.filter(in_bank_of(seen_by, also))
    found = found.filter(**{field: value for field, value in wanted.items() if value})
    if state == TRUSTED:
        found = found.filter(CONFIRMED | Q(approved_at__isnull=False))
    for word in searchable(words).split()[:MAX_WORDS]:  # substrings, because Chinese has no spaces
        found = found.filter(search_text__contains=word)
    return found.order_by("-created_at", "pk")


def subjects_in_bank(person: Membership) -> list[str]:
    """A subject that a colleague typed is as private as their questions."""
    seen = QuestionVersion.objects.filter(in_bank_of(person), question=OuterRef("pk"))
    named = BankQuestion.objects.filter(Q(subject__in=Subject.values) | Q(Exists(seen))).exclude(subject="")
    return sorted(named.values_list("subject", flat=True).distinct())


@transaction.atomic
def exam_from_bank(versions: Sequence[QuestionVersion], *, by: Membership) -> Exam:
    """The new exam takes the subject, grade and language that all its questions share."""
    shared = {}
    for name in ("subject", "grade", "language"):
        if len(values := {getattr(version.question, name) for version in versions}) == 1:
            shared[name] = values.pop()
    exam = Exam.objects.create(**owned_by(by), **shared)
    add_from_bank(exam, versions)
    return exam


def retire(versions: Sequence[QuestionVersion], is_retired: bool = True) -> None:
    BankQuestion.objects.filter(pk__in=[v.question_id for v in versions]).update(is_retired=is_retired)
