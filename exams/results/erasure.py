"""Review decisions and the regrade log quote what students typed. It is erased with its last author."""

import re
from typing import Any

from django.db.models import Q, QuerySet

from exams.assignments.access import locked
from exams.marking import normal_form
from exams.models import AssignmentItem
from schools.models import Membership

_QUOTE = re.compile(r"\A“(.*)”", re.DOTALL)  # how a review decision's summary starts, in either language
QUOTING = ~Q(reviewed={}) | Q(regrades__summary__startswith="“")


def forget_student(student: Membership, **kwargs: Any) -> None:
    # Their classes too, since an answer may be quoted from a paper that was later removed.
    theirs = Q(assignment__in=student.attempts.values("assignment"))
    theirs |= Q(assignment__assigned__school_class__in=student.classes.values("pk"))
    items = AssignmentItem.objects.filter(QUOTING, theirs)
    for assignment_id, item_id in sorted(set(items.values_list("assignment", "pk"))):
        with locked(assignment_id) as assignment:
            forget_untyped(assignment.items.get(pk=item_id), leaving=student)


def forget_untyped(item: Any, leaving: Membership | None = None) -> None:
    """Keeps the texts that someone still has as an answer, so no mark changes. Migrations call this too."""
    # Practice is marked by the same decisions. Its app can't be imported from here.
    practice = item._meta.apps.get_model("tutor", "PracticeItem").objects.filter(version=item.version_id)
    answers: QuerySet = item.answers.all()
    if leaving:
        answers = answers.exclude(attempt__student=leaving)
        practice = practice.exclude(practice_set__student=leaving)
    values = [*answers.values_list("value", flat=True), *practice.values_list("value", flat=True)]
    values += answers.exclude(late=None).values_list("late__value", flat=True)
    typed = {(str(blank), text) for value in values for blank, text in enumerate(value)}
    forms = {
        (blank, normal_form(text, case_sensitive=case)) for blank, text in typed for case in (True, False)
    }
    kept = {
        place: {form: accepted for form, accepted in decisions.items() if (place.split()[0], form) in forms}
        for place, decisions in item.reviewed.items()
    }
    item.reviewed = {blank: decisions for blank, decisions in kept.items() if decisions}
    item.save(update_fields=["reviewed"])

    spellings = {normal_form(text): text for _blank, text in sorted(typed)}
    texts = {text.strip() for _blank, text in typed}
    for regrade in item.regrades.all():
        if (quote := _QUOTE.match(regrade.summary)) and quote[1] not in texts:
            text = spellings.get(normal_form(quote[1]), "").strip() or "…"
            regrade.summary = f"“{text}”{regrade.summary[quote.end() :]}"
            regrade.save(update_fields=["summary"])
