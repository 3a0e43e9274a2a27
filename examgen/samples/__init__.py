"""The demo school's sample class and exams, which need no model.

Each language's file holds two exams. Its `answers` give, for each question of the finished one, the true
answer and then the usual mistakes, written as on a response sheet. One key is wrong on purpose.
Its written answers are left for the teacher to mark.
"""

import json
from importlib.resources import files
from random import Random

from django.utils.translation import gettext as _

from exams.assignments.clock import close_assignment
from exams.assignments.hand_in import submit_attempt
from exams.assignments.publication import publish_exam
from exams.authoring.bank import retire
from exams.authoring.edits import create_exam
from exams.formats.exam_json import exam_from_json
from exams.models import Assignment, Origin
from exams.question_types import AS_WRITTEN, type_of
from exams.sitting.new_attempts import start_attempt
from exams.sitting.saves import save_answer
from schools.classes import create_class
from schools.models import Membership, Role
from schools.people import add_person

STUDENTS = 20


def add_samples(teacher: Membership, visitors: list[Membership], language: str) -> None:
    """`visitors` are the students who can sign in. They join the class, and have an exam to sit."""
    samples = json.loads(files(__name__).joinpath(f"{language}.json").read_bytes())
    names = (_("Sample student {number}").format(number=number) for number in range(1, STUDENTS + 1))
    students = [add_person(name, Role.STUDENT) for name in names]
    school_class = create_class(_("Sample class"), teacher, [*students, *visitors])
    # They have no author, so the teacher's home page still shows how to make a first exam.
    finished, to_sit = (
        create_exam(exam_from_json(samples[name]), origin=Origin.IMPORTED) for name in ("finished", "to_sit")
    )
    assignment = publish_exam(finished, school_class, by=teacher, students=students)
    _sit(assignment, students, samples["answers"])
    close_assignment(assignment)
    retire([item.version for item in assignment.items.all()])  # so the wrong key is never offered again
    publish_exam(to_sit, school_class, by=teacher)


def _sit(assignment: Assignment, students: list[Membership], answers: list[list[str]]) -> None:
    questions = [item.as_question() for item in assignment.items.order_by("position")]
    chance = Random(0)
    for rank, student in enumerate(chance.sample(students, len(students))):
        ability = 0.35 + 0.65 * rank / len(students)
        attempt = start_attempt(assignment, student)
        for question, (true, *mistakes) in zip(questions, answers, strict=True):
            text = true if chance.random() < ability else chance.choice(mistakes)
            value = type_of(question).from_text(question, AS_WRITTEN, text)
            save_answer(student, attempt.pk, question.id, list(value), 1)
        submit_attempt(attempt)
