"""A course's class, and its activities' assignments."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from exams.assignments.access import given_to
from exams.assignments.marks import pinned_items
from exams.models import Assignment
from exams.results.gradebook import most_points
from lms.keys import signed
from lms.messages import ASSIGNMENT_PARAMETER, CORE, DEEP_LINKING, VERSION, Message
from lms.models import Course, Launch, Link, Platform, Product
from lms.registration import tool_address
from schools.audit import record
from schools.classes import MAX_CLASS_NAME, create_class
from schools.models import Action, Membership, SchoolClass
from schools.people import lock_school
from textio.errors import BadInput
from textio.ids import as_id


def course_of(platform: Platform, message: Message) -> Course:
    """With what the launch says of it. LTI makes a course's id unique only within a deployment."""
    prefix = f"{message.deployment_id} " if platform.product == Product.OTHER else ""
    services = ("members_url", "line_items_url", "line_items_scope")
    said = {"title": message.course_title} | {
        one: value for one in services if (value := getattr(message, one))
    }
    course, _is_new = Course.objects.get_or_create(
        platform=platform, context_id=prefix + message.context_id, defaults=said
    )
    if changed := [name for name, value in said.items() if getattr(course, name) != value]:
        vars(course).update(said)
        course.save(update_fields=changed)
    return course


def current_class(course: Course) -> SchoolClass | None:
    return course.school_class if course.school_class and not course.school_class.archived_in_id else None


@transaction.atomic
def choose_class(course: Course, school_class: SchoolClass | None, teacher: Membership) -> None:
    """Without a class, makes one. Of two teachers who choose at once, the first decides."""
    lock_school(teacher.school)
    course.refresh_from_db()
    if not current_class(course):
        course.school_class = school_class or create_class(course.title[:MAX_CLASS_NAME], teacher)
        course.save(update_fields=["school_class"])
        record(Action.CHANGED_LMS, f"{course} → {course.school_class}")


@transaction.atomic
def disconnect(course: Course) -> None:
    """The class keeps its students and work. The course is asked about again when a teacher next opens it."""
    record(Action.CHANGED_LMS, f"{course} ✕ {course.school_class}")
    course.delete()


def follow_successors(successors: Mapping[SchoolClass, SchoolClass], **signal: Any) -> None:
    new_ids = {old.pk: new.pk for old, new in successors.items()}
    for course in Course.objects.filter(school_class__in=list(new_ids)):
        course.school_class_id = new_ids[course.school_class_id]  # type: ignore[index]
        course.save(update_fields=["school_class"])


def assignments_in(course: Course) -> QuerySet[Assignment]:
    return Assignment.objects.filter(given_to([course.school_class_id] if course.school_class_id else []))


def link_opened(course: Course, message: Message) -> Link | None:
    """None if the activity names no assignment of the course's class, as in a copy of another course."""
    link = course.links.filter(activity_id=message.activity_id, named=message.named).first()
    if link and message.line_item_url in ("", link.line_item_url):
        check_soon(course.links.filter(pk=link.pk))
        return link
    if link:
        return attach(course, message, link.assignment)
    if not (named := as_id(message.named)):
        return None
    picked = course.links.filter(assignment=named).first()
    assignment = picked.assignment if picked else assignments_in(course).filter(pk=named).first()
    return attach(course, message, assignment) if assignment else None


@transaction.atomic
def attach(course: Course, message: Message, assignment: Assignment) -> Link:
    """An activity, and a column, has one assignment. If it had another, that one's marks stop going there."""
    lock_school(course.school)
    column = message.line_item_url
    links = list(course.links.all())
    same = [
        one
        for one in links
        if one.activity_id == message.activity_id or (column and one.line_item_url == column)
    ]
    unplaced = [one for one in links if not one.activity_id and not one.line_item_url]
    link = next((one for one in same + unplaced if one.assignment_id == assignment.pk), None)
    link = link or Link(course=course, assignment=assignment)
    course.links.filter(pk__in=[one.pk for one in same if one != link]).delete()
    if column and link.line_item_url and column != link.line_item_url:
        link.marks.all().delete()  # the new column has none of them
    link.activity_id, link.named = message.activity_id, message.named
    link.line_item_url = column or link.line_item_url
    link.active_at = link.check_at = timezone.now()
    link.save(update_fields=None if link._state.adding else _ATTACHED)
    return link


_ATTACHED = ["activity_id", "named", "line_item_url", "active_at", "check_at"]


def check_soon(links: QuerySet[Link]) -> None:
    links.update(active_at=timezone.now(), check_at=timezone.now())


@transaction.atomic
def pick(launch: Launch, assignment: Assignment) -> None:
    """A launch picks once, so Back or a second tab can't add an exam that the LMS is never told of."""
    course, message = launch.course, Message.from_json(launch.message)
    assert course
    if not Launch.objects.filter(pk=launch.pk, picked=None).update(picked=assignment):
        raise BadInput(_("An exam was chosen already. To add another, begin again in the course."))
    launch.picked = assignment
    if message.activity_id:
        attach(course, message, assignment)
    elif not course.links.filter(assignment=assignment).exists():
        Link.objects.create(course=course, assignment=assignment, named=str(assignment.pk))


def reply_to_pick(launch: Launch) -> dict[str, str]:
    """The Deep Linking response, and the address to which the browser posts it."""
    platform, assignment, message = launch.platform, launch.picked, Message.from_json(launch.message)
    assert assignment
    item: dict[str, Any] = {
        "type": "ltiResourceLink",
        "title": assignment.title,
        "custom": {ASSIGNMENT_PARAMETER: str(assignment.pk)},
        "window": {"targetName": "_blank"},
    }
    if platform.product != Product.MOODLE:  # given an address, Moodle guesses the tool from its domain
        item["url"] = tool_address(platform, "launch")
    if points := most_points(assignment, pinned_items(assignment)):
        item["lineItem"] = {
            "label": assignment.title,
            "scoreMaximum": float(points),
            "resourceId": str(assignment.pk),
        }
    claims = {
        "aud": platform.issuer,
        "nonce": launch.nonce,
        f"{CORE}message_type": "LtiDeepLinkingResponse",
        f"{CORE}version": VERSION,
        f"{CORE}deployment_id": message.deployment_id,
        f"{DEEP_LINKING}content_items": [item],
    }
    if message.return_data is not None:
        claims[f"{DEEP_LINKING}data"] = message.return_data
    return {"address": message.return_url, "token": signed(platform, claims)}
