"""A written question, and a class that has answered it."""

from dataclasses import replace
from decimal import Decimal

from django.utils import timezone

from exams.assignments.marks import mark_attempts
from exams.models import Answer, Attempt
from exams.question_types.written import Scheme
from exams.questions import Question, RubricLine
from schools.models import Membership, User

RUBRIC = (RubricLine("Names evaporation", Decimal(2)), RubricLine("Names the sun", Decimal(1)))
PUDDLE = Question(
    "written", "Why does a puddle dry?", Scheme(RUBRIC, "The sun evaporates it."), points=Decimal(3)
)
ESSAY = replace(PUDDLE, stem="Describe a storm.", body=Scheme(), points=Decimal(12))


def hand_in(assignment, texts, name="Pupil"):
    """A new student of the first class for each text, who gave it to every question."""
    users = User.objects.bulk_create(User(username=f"{name.lower()}{n}") for n in range(len(texts)))
    students = Membership.objects.bulk_create(
        Membership(user=user, role="student", name=f"{name} {n}") for n, user in enumerate(users)
    )
    assigned = assignment.classes[0]
    assigned.school_class.students.add(*students)
    attempts = Attempt.objects.bulk_create(
        Attempt(assignment=assignment, student=one, assigned=assigned, finished_at=timezone.now())
        for one in students
    )
    Answer.objects.bulk_create(
        Answer(attempt=attempt, item=item, position=item.position, value=[text] if text else [])
        for item in assignment.items.all()
        for attempt, text in zip(attempts, texts, strict=True)
    )
    mark_attempts(assignment, attempts)
    return attempts


def totals(attempts):
    """Each one's score, or None while it is incomplete."""
    found = Attempt.objects.in_bulk([one.pk for one in attempts])
    return [None if found[one.pk].unmarked else found[one.pk].score for one in attempts]
