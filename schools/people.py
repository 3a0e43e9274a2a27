"""Adding people to a school, and changing what they may do."""

import re
import secrets
from collections.abc import Callable, Iterable

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.dispatch import Signal
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _

from schools.access import current_classes_of
from schools.audit import record
from schools.models import Action, Membership, Role, School, SchoolClass, User
from schools.name_order import look_up_pinyin
from schools.sign_in import find_user, plain_username
from schools.tenancy import every_school
from textio.errors import BadInput

MAX_NAME = 150
MAX_NUMBER = 64
USERNAME = re.compile(rf"[\w.@+-]{{1,{MAX_NAME}}}")
ACCOMMODATIONS = ("extra_time_percent", "larger_text", "read_aloud")
# Sent with `students` who have joined a class or come back, or whose extra time has changed from `before`.
needs_changed = Signal()


def create_login(username: str) -> User:
    """A login without a password: nobody can use it until one is handed out."""
    username = plain_username(username)
    if not USERNAME.fullmatch(username):
        message = _("“%(name)s” can't be a username: use up to 150 letters, digits and . @ + - _")
        raise BadInput(message % {"name": username})
    if find_user(username):
        raise BadInput(_("The username “%(name)s” is taken.") % {"name": username})
    (user := new_login(username)).save()
    return user


def new_login(username: str) -> User:
    """Unsaved."""
    return User(username=username, password=make_password(None))


def free_username(name: str, is_taken: Callable[[str], object] = find_user) -> str:
    """Short enough for a child to type, on any keyboard."""
    stem = slugify(name).partition("-")[0][:12] or "s"
    digits = 3 if len(stem) > 1 else 5
    while is_taken(username := f"{stem}{secrets.randbelow(10**digits):0{digits}}"):
        digits += 1
    return username


def add_person(
    name: str, role: str, *, username: str = "", number: str = "", roster_id: str = "", email: str = ""
) -> Membership:
    look_up_pinyin(name)
    with transaction.atomic():
        user = create_login(username or free_username(name))
        added = Membership.objects.create(
            user=user,
            role=role,
            name=name,
            number=number,
            roster_id=roster_id,
            email="" if role == Role.STUDENT else email,
        )
        note_new_staff([added])
        return added


def note_new_staff(people: Iterable[Membership]) -> None:
    for person in people:
        if person.is_staff:
            record(Action.ADDED_STAFF, person.role, about=person)


def people_of(membership: Membership) -> QuerySet[Membership]:
    """Those in this person's care: for an admin everyone, for a teacher this term's students.

    Any teacher can take any student into a class, so that alone doesn't count. It shows them the work set
    by that class, and nothing else of the student's.
    """
    if membership.is_admin:
        return Membership.objects.all()
    return Membership.objects.filter(role=Role.STUDENT, pk__in=_in_care_of(current_classes_of(membership)))


def _in_care_of(classes: QuerySet[SchoolClass]) -> QuerySet:
    taken_in = SchoolClass.taken_in.through.objects.filter(
        schoolclass=OuterRef("schoolclass"), membership=OuterRef("membership")
    )
    places = SchoolClass.students.through.objects.filter(~Exists(taken_in), schoolclass__in=classes)
    return places.values("membership")


def accommodated_by(staff: Membership) -> QuerySet[Membership]:
    """The students in their care, and those whom they took in and who are in nobody's."""
    taken_in = Q(
        pk__in=SchoolClass.taken_in.through.objects.filter(schoolclass__in=current_classes_of(staff)).values(
            "membership"
        )
    )
    in_any_care = Q(pk__in=_in_care_of(SchoolClass.objects.filter(archived_in=None)))
    return Membership.objects.filter(
        Q(pk__in=people_of(staff)) | (taken_in & ~in_any_care), role=Role.STUDENT
    )


def with_accommodations(students: QuerySet[Membership], seen_by: Membership) -> QuerySet[Membership]:
    given = students.exclude(extra_time_percent=0, larger_text=False, read_aloud=False)
    return given.filter(pk__in=accommodated_by(seen_by))


def login_is_shared(membership: Membership) -> bool:
    """Whether the login opens anything beyond this school, in which case this school may not take it over."""
    with every_school():
        return membership.user.is_superuser or membership.user.memberships.exclude(pk=membership.pk).exists()


def lock_school(school: School) -> None:
    """Inside a transaction: make changes to a school's people or scenarios wait for each other."""
    School.objects.select_for_update(no_key=True).get(pk=school.pk)


@transaction.atomic
def save_person(membership: Membership) -> None:
    lock_school(membership.school)
    before = Membership.objects.get(pk=membership.pk)
    if before.is_staff != membership.is_staff:
        raise BadInput(_("A student can't become staff, nor staff a student. Add a new person instead."))
    if before.is_active != membership.is_active:
        membership.tokens.all().delete()
        membership.left_at = None if membership.is_active else timezone.now()
        if membership.is_active:
            membership.reactivated_at = timezone.now()
    membership.save()
    if before.is_admin and not Membership.objects.filter(role=Role.ADMIN, is_active=True).exists():
        raise BadInput(_("The school needs at least one active admin."))
    _record_changes(before, membership)
    if (before.is_active, before.extra_time_percent) != (membership.is_active, membership.extra_time_percent):
        needs_changed.send(Membership, students=[membership], before=before.extra_time_percent)


def _record_changes(before: Membership, after: Membership) -> None:
    if before.role != after.role:
        record(Action.CHANGED_ROLE, after.role, about=after)
    if before.is_active != after.is_active:
        record(Action.MADE_ACTIVE if after.is_active else Action.MADE_INACTIVE, about=after)
    if any(getattr(before, name) != getattr(after, name) for name in ACCOMMODATIONS):
        record(Action.CHANGED_ACCOMMODATIONS, about=after)


@transaction.atomic
def set_active(person: Membership, active: bool) -> None:
    person.refresh_from_db()
    person.is_active = active
    save_person(person)
