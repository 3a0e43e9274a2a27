"""A draft exam on what some students find hardest."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from agents.generation.actions import start_generation
from exams.authoring.edits import add_from_bank, create_exam
from exams.limits import MAX_NAME
from exams.models import AssignmentItem, Exam, QuestionVersion
from exams.questions import ExamContent
from schools.models import Membership, SchoolClass
from textio.errors import BadInput, LimitReached
from tutor.models import PracticeItem
from tutor.practice.candidates import first_distinct, fit_to_show, on_topic, trusted
from tutor.practice.heat_map import mastery_by_student
from tutor.practice.new_questions import request_for
from tutor.profile.embargo import Embargo
from tutor.profile.mastery import Band, Mastery, mastery_of_group

QUESTIONS = 10
TOPICS = 3


@dataclass(frozen=True)
class Remedial:
    exam: Exam
    from_bank: int
    being_written: int = 0
    refusal: str = ""  # why the rest isn't being written


def make_remedial_exam(
    school_class: SchoolClass, students: Collection[Membership], *, by: Membership, subject: str = ""
) -> Remedial:
    """Publishing it offers just these students."""
    topics, embargo = _hardest(students, by, subject), Embargo()
    shares = [len(range(at, QUESTIONS, len(topics))) for at in range(len(topics))]
    versions: list[QuestionVersion] = []
    missing = []
    for mastery, share in zip(topics, shares, strict=True):
        found = _from_bank(mastery, share, embargo, [one.pk for one in versions], by)
        versions += found
        if len(found) < share:
            missing.append(request_for(mastery, share - len(found), embargo))
    heading = _heading(topics)
    with transaction.atomic():
        exam = create_exam(heading, by=by)
        exam.for_some = True
        exam.save(update_fields=["for_some"])
        exam.meant_for.add(*students)
        add_from_bank(exam, versions)
        try:
            with transaction.atomic():
                for request in missing:
                    start_generation(request, started_by=by, school_class=school_class, exam=exam)
        except LimitReached as error:
            if not versions:
                raise
            return Remedial(exam, len(versions), refusal=str(error))
    return Remedial(exam, len(versions), QUESTIONS - len(versions))


def _hardest(students: Collection[Membership], by: Membership, subject: str) -> list[Mastery]:
    """The topics with most left to learn, summed over those not secure in them. An exam has one subject."""
    if not students:
        raise BadInput(_("Tick at least one student."))
    insecure = [
        [one for one in own if one.band != Band.SECURE and one.topic.is_in(subject)]
        for own in mastery_by_student(students, by).values()
    ]
    need = {one.topic: 0 for own in insecure for one in own}
    for one in (one for own in insecure for one in own):
        need[one.topic] += 100 - one.percent
    if not (topics := sorted(mastery_of_group(insecure), key=lambda one: -need[one.topic])):
        raise BadInput(_("No weak topic was found, so there is nothing for a remedial exam to cover."))
    return [one for one in topics if topics[0].topic.is_in(one.subject)][:TOPICS]


def _from_bank(
    mastery: Mastery, count: int, embargo: Embargo, held: list[UUID], by: Membership
) -> list[QuestionVersion]:
    met = {one.asked.version_id for one in mastery.evidence}
    fit = partial(fit_to_show, embargo=embargo)
    return first_distinct(on_topic(_never_asked(by), mastery), count, fit, [*held, *met])


def _never_asked(by: Membership) -> QuerySet[QuestionVersion]:
    """A question that has been asked has had its key shown, and publishing it would take it out of books."""
    versions = trusted(by)
    for asked in (AssignmentItem.objects.all(), PracticeItem.objects.all()):
        versions = versions.exclude(question__in=asked.values("version__question"))
        versions = versions.exclude(search_text__in=asked.values("version__search_text"))
    return versions


def _heading(topics: Sequence[Mastery]) -> ExamContent:
    """It names no student: exams can be shared, and they outlive an erasure."""
    title = _("Catching up: {topics}").format(
        topics=" · ".join(one.topic.name or str(one.topic) for one in topics)
    )
    return ExamContent((), title[:MAX_NAME], topics[0].language, topics[0].subject, topics[0].grade)
