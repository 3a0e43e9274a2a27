"""A class's mastery, students by topics. Teachers see unreleased marks too."""

from collections.abc import Collection
from dataclasses import dataclass
from uuid import UUID

from exams.subjects import subject_label
from schools.models import Membership, SchoolClass
from tutor.profile.evidence import evidence_of
from tutor.profile.mastery import Mastery, mastery_from, mastery_of_group


@dataclass(frozen=True)
class HeatMap:
    topics: list[Mastery]  # of the class, the weakest first
    rows: list[tuple[Membership, list[Mastery | None]]]
    subjects: list[tuple[str, str]]  # to choose from


def mastery_by_student(students: Collection[Membership]) -> dict[UUID, list[Mastery]]:
    return {student_id: mastery_from(own) for student_id, own in evidence_of(students).items()}


def heat_map_of(school_class: SchoolClass, subject: str = "") -> HeatMap:
    students = list(school_class.students.filter(is_active=True))
    known = mastery_by_student(students)
    every_topic = mastery_of_group(known.values())
    topics = [one for one in every_topic if subject in ("", one.subject)]
    rows = []
    for student in students:
        own = {one.topic: one for one in known[student.pk]}
        rows.append((student, [own.get(one.topic) for one in topics]))
    subjects = sorted({one.subject for one in every_topic} - {""})
    return HeatMap(topics, rows, [(one, subject_label(one)) for one in subjects])
