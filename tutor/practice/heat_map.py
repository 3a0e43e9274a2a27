"""A class's mastery, students by topics. Teachers see unreleased marks too."""

from collections.abc import Collection
from dataclasses import dataclass
from uuid import UUID

from django.core.paginator import Page

from exams.subjects import subject_label
from schools.models import Membership, SchoolClass
from tutor.profile.evidence import evidence_of, with_topics_told_apart
from tutor.profile.mastery import Mastery, mastery_from, mastery_of_group, page_of_topics
from tutor.profile.topics import folded


@dataclass(frozen=True)
class HeatMap:
    topics: Page  # of the class's Mastery, the weakest first
    rows: list[tuple[Membership, list[Mastery | None]]]
    subjects: list[tuple[str, str]]  # to choose from


def mastery_by_student(students: Collection[Membership], seen_by: Membership) -> dict[UUID, list[Mastery]]:
    records = with_topics_told_apart(evidence_of(students, seen_by=seen_by))
    return {student_id: mastery_from(own) for student_id, own in records.items()}


def heat_map_of(school_class: SchoolClass, seen_by: Membership, subject: str = "", page: str = "") -> HeatMap:
    students = list(school_class.students.filter(is_active=True))
    known = mastery_by_student(students, seen_by)
    every_topic = mastery_of_group(known.values())
    chosen = [one for one in every_topic if one.topic.is_in(subject)]
    topics = page_of_topics(chosen, page)
    rows = []
    for student in students:
        own = {one.topic: one for one in known[student.pk]}
        rows.append((student, [own.get(one.topic) for one in topics]))
    subjects = {folded(one.subject): one.subject for one in every_topic if one.subject}
    return HeatMap(topics, rows, [(one, subject_label(one)) for one in sorted(subjects.values())])
