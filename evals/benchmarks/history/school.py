"""A school after a year of use, stored in bulk.

Every class has a teacher, a draft, an open exam, and the exams that it has sat: half of those are its own,
and every class has sat the other half, the last of them as one assignment. Every exam ends with a written
question, which is marked except in that assignment. Each student has practised, and talked with the tutor.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from decimal import Decimal
from fractions import Fraction
from random import Random
from typing import Any
from uuid import uuid4

from django.db import transaction
from django.utils import timezone

from exams.assignments.publication import publish_exam
from exams.authoring.versions import Provenance, draft_version
from exams.marking import Status
from exams.models import (
    Access,
    Answer,
    AssignedClass,
    Assignment,
    Attempt,
    BankQuestion,
    Ending,
    Exam,
    ExamItem,
    QuestionVersion,
)
from exams.question_types import type_of
from exams.question_types.blank import BLANK, Blanks
from exams.question_types.choice import SINGLE, Choice
from exams.question_types.written import WRITTEN, Scheme
from exams.questions import Blank, Check, Option, Question, RubricLine, Verdict
from exams.sitting.new_attempts import start_attempt
from schools.models import Membership, Role, School, SchoolClass, User
from schools.quick_reads import quick_insert
from schools.tenancy import school_scope
from telemetry.models import Workflow
from tutor.catalogue import shipped_scenarios
from tutor.models import Conversation, PracticeItem, PracticeSet, SafetyAlert, ScenarioAssignment, Turn, Word
from tutor.profile.topics import topic_of

QUESTIONS, TURNS = 20, 4
JOINT = "The whole year's exam"
WAITING = {"status": Status.REVIEW}
SCENARIO = "hotel_checkin"
TEACHER, STUDENT, ADMIN = "teacher-0", "student-0-0", "head"  # whose pages are timed


@transaction.atomic
def seed_school(classes: int, class_size: int, exams: int) -> None:
    with school_scope(School.objects.create(name="Hill School", slug="hill")):
        (head,) = _people([ADMIN], Role.ADMIN)
        shared = {number: _exam(number, number, head) for number in range(0, exams, 2)}
        every_class = [SchoolClass.objects.create(name=f"Class {at}") for at in range(classes)]
        joint = publish_exam(shared[max(shared)], every_class, by=head)
        Assignment.objects.filter(pk=joint.pk).update(title=JOINT)
        for at, school_class in enumerate(every_class):
            chance = Random(at)
            (teacher,) = _people([f"teacher-{at}"], Role.TEACHER)
            students = _people([f"student-{at}-{number}" for number in range(class_size)], Role.STUDENT)
            school_class.teachers.add(teacher)
            school_class.students.add(*students)
            abilities = {student: chance.gauss(0.8, 1) for student in students}
            first = (at + 1) * (exams + 2)
            for number in range(exams):
                exam = shared.get(number) or _exam(first + number, number, teacher)
                sat = joint if exam == joint.exam else publish_exam(exam, school_class, by=teacher)
                day = timezone.now() - timedelta(days=300 * (1 - number / exams))
                _sit(sat.assigned.get(school_class=school_class), abilities, day, chance, marked=sat != joint)
            Exam.objects.filter(pk=sat.exam_id, owner=teacher).update(school_access=Access.READ)
            _practise(students, sat)
            _talk(students, school_class)
            _exam(first + exams, exams, teacher)
            today = publish_exam(_exam(first + exams + 1, exams + 1, teacher), school_class, by=teacher)
            if len(students) > 1:
                start_attempt(today, students[-1])


def question(serial: int, topic: str) -> Question:
    stem = f"A crate holds {serial + 2} jars of honey. How many jars are in 7 crates?"
    key = 7 * (serial + 2)
    about: dict[str, Any] = {"topic": topic, "explanation": f"Multiply {serial + 2} by 7."}
    if serial % 4 == 3:
        return Question(BLANK.name, f"{stem} ______", Blanks((Blank((str(key),)),)), **about)
    options = tuple(Option(str(key + at - serial % 3), at == serial % 3) for at in range(4))
    return Question(SINGLE.name, stem, Choice(options), **about)


def _people(names: Sequence[str], role: Role) -> list[Membership]:
    users = User.objects.bulk_create(User(username=name, password="!") for name in names)
    return Membership.objects.bulk_create(Membership(user=one, role=role, name=one.username) for one in users)


def _exam(serial: int, unit: int, by: Membership) -> Exam:
    """Its questions are checked. Each has a topic of its own, as generated ones often do."""
    about: dict[str, Any] = {
        "subject": ("math", "physics", "biology")[unit % 3],
        "grade": 7,
        "language": "en",
    }
    access = Access.EDIT if by.is_admin else Access.NONE
    exam = Exam.objects.create(title=f"Unit {unit}", owner=by, school_access=access, **about)
    owners = BankQuestion.objects.bulk_create(BankQuestion(**about) for _ in range(QUESTIONS))
    questions = [question(serial * QUESTIONS + at, f"Topic {unit}.{at}") for at in range(QUESTIONS)]
    scheme = Scheme((RubricLine("Multiplies by 7", Decimal(1)),))
    questions[-1] = replace(questions[-1], type=WRITTEN.name, stem=f"Explain {serial + 2} × 7.", body=scheme)
    versions = QuestionVersion.objects.bulk_create(
        draft_version(owner, one, Provenance(), by, check=Check(Verdict.CHECKED), keeper_id=exam.keeper_id)
        for owner, one in zip(owners, questions, strict=True)
    )
    ExamItem.objects.bulk_create(
        ExamItem(exam=exam, version=one, label=f"q{at + 1}", position=at) for at, one in enumerate(versions)
    )
    times = dict.fromkeys(("queued_at", "started_at", "finished_at"), timezone.now())
    Workflow.objects.create(name="exam_generation", status="completed", started_by=by, **times)
    return exam


def _sit(
    assigned: AssignedClass, abilities: dict[Membership, float], day: datetime, chance: Random, marked: bool
) -> None:
    assignment, ended = assigned.assignment, day + timedelta(hours=1)
    Assignment.objects.filter(pk=assignment.pk).update(created_at=day, opens_at=day, closes_at=ended)
    Exam.objects.filter(pk=assignment.exam_id).update(updated_at=day - timedelta(days=1))
    items = [(item, item.as_question()) for item in assignment.items.select_related("version")]
    attempts, answers = [], []
    for student, ability in abilities.items():
        attempt = Attempt(
            assignment=assignment, student=student, started_at=day, finished_at=ended, ending=Ending.SUBMITTED
        )
        rights = [chance.random() < 1 / (1 + math.exp(-ability)) for _ in items]
        rights[-1] &= marked
        attempt.assigned, attempt.unmarked = assigned, int(not marked)
        attempt.score, attempt.out_of = Fraction(sum(rights)), Fraction(len(items))
        attempts.append(attempt)
        for (item, asked), is_right in zip(items, rights, strict=True):
            keys = {"id": uuid4(), "attempt": attempt.pk, "item": item.pk}
            answers.append(keys | {"position": item.position} | _marked(asked, is_right, chance))
        answers[-1]["value"] = [f"I added it seven times, and got {chance.randrange(10**6)}."]
        answers[-1] |= {"override": int(rights[-1]), "rubric_lines": [0] * rights[-1]} if marked else WAITING
    Attempt.objects.bulk_create(attempts)
    quick_insert(Answer(school_id=assignment.school_id, created_at=day, saved_at=day, revision=1), answers)


def _marked(asked: Question, is_right: bool, chance: Random) -> dict[str, Any]:
    kind, status = type_of(asked), Status.RIGHT if is_right else Status.WRONG
    variant = kind.variant(asked, "", shuffle=False)
    key = kind.key(asked, variant) or ()
    wrong = [name for name in variant.order or "01234" if name not in key]
    return {
        "value": list(key) if is_right else [chance.choice(wrong)],
        "variant": variant,
        "part_statuses": [status] * kind.part_count(asked),
        "status": status,
        "mark": int(is_right),
    }


def _practise(students: Sequence[Membership], sat: Assignment) -> None:
    """Each gave up on one question of the last exam."""
    version = sat.items.all()[0].version
    topic = topic_of(version.topic, version.question.subject)
    about = {"topic": topic.name, "subject": topic.subject}
    sets = PracticeSet.objects.bulk_create(
        PracticeSet(student=student, topic_key=topic.key, **about) for student in students
    )
    marked = {"answered_at": timezone.now() - timedelta(days=2), "status": Status.EMPTY, "share": 0}
    PracticeItem.objects.bulk_create(
        PracticeItem(practice_set=one, version=version, position=1, **about, **marked) for one in sets
    )


def _talk(students: Sequence[Membership], school_class: SchoolClass) -> None:
    scenario = shipped_scenarios()[SCENARIO]
    stage = scenario.stages[0].id
    about: dict[str, Any] = {
        "assignment": ScenarioAssignment.objects.create(school_class=school_class, scenario_id=SCENARIO),
        "scenario_id": SCENARIO,
        "content": scenario.content,
        "status": Conversation.Status.COMPLETED,
        "ended_at": timezone.now(),
    }
    talks = Conversation.objects.bulk_create(
        Conversation(student=student, stage=stage, turn_count=TURNS, **about) for student in students
    )
    said = {"text": "I have a reservation.", "reply": "What is your name?", "review": Turn.Review.DONE}
    scores = dict.fromkeys(("vocabulary", "grammar", "fluency", "task"), 3)
    turns = Turn.objects.bulk_create(
        Turn(conversation=talk, number=at + 1, stage=stage, stage_after=stage, assessment=scores, **said)
        for talk in talks
        for at in range(TURNS)
    )
    SafetyAlert.objects.create(conversation=talks[0], turn=turns[0], category="medical")
    Word.objects.bulk_create(Word(student=one, text="luggage", folded="luggage") for one in students)
