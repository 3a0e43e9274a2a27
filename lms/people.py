"""Who an LMS's person is in the school. Only the subject says so, once it has been tied to someone.

Students can often edit their own name and ID number in an LMS, so those only suggest a match, and a teacher
who has the student in their care confirms it. Staff tie themselves, while signed in to both.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from lms.courses import current_class
from lms.messages import Person
from lms.models import Account, Course, Platform
from lms.services import Services
from schools.audit import record
from schools.classes import own_people, place_students, remove_students
from schools.models import Action, Membership, Role, SchoolClass
from schools.name_order import look_up_pinyin
from schools.people import MAX_NUMBER, add_person, lock_school
from schools.rosters.matcher import SEAT_DIGITS
from textio.errors import BadInput

NEW = "new"
CONFIRMED_AT_ONCE = 100  # which keeps the page small, and its transaction short
_SAID = ("name", "sis_id", "username")


def member_of(platform: Platform, person: Person) -> Membership | None:
    account = platform.accounts.filter(subject=person.subject).select_related("member__user").first()
    return account.member if account else None


@transaction.atomic
def tie_staff(platform: Platform, person: Person, staff: Membership) -> None:
    """It replaces any other account of theirs in this LMS."""
    lock_school(staff.school)
    if member_of(platform, person) not in (None, staff):
        raise BadInput(_("This LMS account is connected to someone else. An admin can disconnect it."))
    platform.accounts.filter(member=staff).exclude(subject=person.subject).delete()
    platform.accounts.update_or_create(
        subject=person.subject, defaults={"member": staff, "name": person.name}
    )
    record(Action.CHANGED_LMS, platform, about=staff)


@transaction.atomic
def untie(account: Account) -> None:
    """Marks that were sent under it are taken back."""
    record(Action.CHANGED_LMS, f"✕ {account.platform}", about=account.member)
    Account.objects.filter(pk=account.pk).update(member=None, seen_at=timezone.now())


def admit(course: Course, person: Person) -> Membership:
    """A student who opens an activity joins the class. A new one is added only if they can be nobody else."""
    school_class = current_class(course)
    member = member_of(course.platform, person)
    if member and (not school_class or _is_placed(member, course, school_class)):
        return member
    if not school_class:
        raise BadInput(_("Your teacher hasn't set this up yet. Ask them to open it in the course."))
    look_up_pinyin(person.name)
    with transaction.atomic():
        lock_school(course.school)
        (account,) = _note(course, [person])
        teacher = school_class.teachers.filter(is_active=True).first()
        is_new = (
            not account.member and bool(account.name and teacher) and _is_nobody_else(account, school_class)
        )
        if is_new:
            _tie(account, _add_student(account))
        elif not account.member:
            Account.objects.filter(pk=account.pk).update(is_waiting=True)
        if (member := account.member) and member.is_active and not member.is_staff and teacher:
            place_students([(school_class, member)], teacher, [member] if is_new else [])
    if not member:
        raise BadInput(_("Your teacher must first confirm who you are. Tell them, and then open it again."))
    return member


def _is_placed(member: Membership, course: Course, school_class: SchoolClass) -> bool:
    return course.learners.filter(member=member, member__classes=school_class).exists()


def _is_nobody_else(account: Account, school_class: SchoolClass) -> bool:
    untied = _untied(account.platform)
    return not untied.filter(classes=school_class, is_active=True).exists() and not _Likeness(untied).of(
        account
    )


def read_roster(course: Course) -> None:
    """Notes who is in the course. Nobody joins or leaves the class until a teacher confirms it."""
    if not course.members_url:
        raise BadInput(
            _("The LMS doesn't share this course's members. Students are listed here once they open an exam.")
        )
    people = Services(course.platform).learners(course)
    with transaction.atomic():
        lock_school(course.school)
        course.learners.set(_note(course, people))
        course.roster_read_at = timezone.now()
        course.save(update_fields=["roster_read_at"])


def _note(course: Course, people: Collection[Person]) -> list[Account]:
    known = course.platform.accounts.filter(subject__in=[person.subject for person in people])
    by_subject = {one.subject: one for one in known.select_related("member")}
    accounts, changed = [], []
    for person in people:
        account = by_subject.get(person.subject) or Account(platform=course.platform, subject=person.subject)
        said = {name: getattr(person, name) or getattr(account, name) for name in _SAID}
        if person.subject in by_subject and any(getattr(account, name) != said[name] for name in _SAID):
            changed.append(account)
        vars(account).update(said)
        accounts.append(account)
    known.update(seen_at=timezone.now())
    Account.objects.bulk_update(changed, _SAID, batch_size=200)
    Account.objects.bulk_create(one for one in accounts if one.subject not in by_subject)
    course.learners.add(*accounts)
    return accounts


@dataclass(frozen=True)
class Stranger:
    """One of a course's students who isn't tied to anyone yet."""

    account: Account
    alike: list[Membership]
    in_class: list[Membership]
    suggested: str  # a student's id, NEW, or nothing
    is_known_elsewhere: bool  # looks like a student whom this teacher can't confirm

    @property
    def choices(self) -> list[Membership]:
        return list(dict.fromkeys(self.alike + self.in_class))


@dataclass(frozen=True)
class Changes:
    strangers: list[Stranger]
    joining: list[Membership]
    leaving: list[Membership]

    def __bool__(self) -> bool:
        return bool(self.strangers or self.joining or self.leaving)


def changes_in(course: Course, school_class: SchoolClass, teacher: Membership) -> Changes:
    untied = _untied(course.platform)
    likeness = _Likeness(untied)
    own = set(untied.filter(pk__in=own_people(teacher), is_active=True))
    in_class = [one for one in untied.filter(classes=school_class) if one in own]
    alike = {account: likeness.of(account) for account in course.learners.filter(member=None)}
    claims = Counter(student for students in alike.values() for student in students)
    unmatched = any(student not in claims for student in in_class)  # perhaps under another spelling
    strangers = []
    for account, students in alike.items():
        if students:
            is_clear = len(students) == 1 and claims[students[0]] == 1 and students[0] in own
            suggested = str(students[0].pk) if is_clear else ""
        else:
            suggested = NEW if account.name and not unmatched else ""
        theirs = [one for one in students if one in own]
        strangers.append(Stranger(account, theirs, in_class, suggested, theirs != students))
    strangers.sort(key=lambda one: (not one.account.is_waiting, not one.suggested))
    students_now = Membership.objects.filter(role=Role.STUDENT, is_active=True)
    joining = students_now.filter(lms_accounts__courses=course).exclude(classes=school_class)
    leaving = students_now.filter(classes=school_class, lms_accounts__platform=course.platform).exclude(
        lms_accounts__courses__school_class=school_class
    )
    return Changes(strangers, list(joining), list(leaving) if course.roster_read_at else [])


def apply_changes(
    course: Course, teacher: Membership, chosen: Mapping[UUID, str], removed: Collection[str]
) -> None:
    """`chosen` has a student's id or NEW for each account that the teacher decided."""
    for account in course.learners.filter(member=None):
        look_up_pinyin(account.name)
    with transaction.atomic():
        lock_school(teacher.school)
        if not (school_class := current_class(Course.objects.get(pk=course.pk))):
            raise BadInput(_("{name} belongs to a term that has ended.").format(name=course.school_class))
        changes = changes_in(course, school_class, teacher)
        new: list[Membership] = []
        joining = list(changes.joining)
        for stranger in (one for one in changes.strangers if chosen.get(one.account.pk)):
            account, choice = stranger.account, chosen[stranger.account.pk]
            student = next((one for one in stranger.choices if str(one.pk) == choice), None)
            if choice == NEW:
                new.append(student := _add_student(account))
            elif student and student not in joining:
                record(Action.CHANGED_LMS, course, about=student)
            else:
                refusal = _("The student chosen for {name} is chosen twice, or is connected to someone else.")
                raise BadInput(refusal.format(name=account))
            _tie(account, student)
            joining.append(student)
        place_students([(school_class, student) for student in joining], teacher, new)
        remove_students(school_class, [one for one in changes.leaving if str(one.pk) in removed], teacher)


def _tie(account: Account, student: Membership) -> None:
    account.member, account.is_waiting = student, False
    account.save(update_fields=["member", "is_waiting"])


def _add_student(account: Account) -> Membership:
    number = account.sis_id if len(account.sis_id) <= MAX_NUMBER else ""
    return add_person(account.name or account.subject[:20], Role.STUDENT, number=number)


def _untied(platform: Platform) -> QuerySet[Membership]:
    return Membership.objects.filter(role=Role.STUDENT).exclude(lms_accounts__platform=platform)


class _Likeness:
    """Finds the students whom an account may be, by an id or else by name."""

    def __init__(self, students: Iterable[Membership]) -> None:
        self._by_id: dict[str, list[Membership]] = defaultdict(list)
        self._by_name: dict[str, list[Membership]] = defaultdict(list)
        for student in students:
            for known in {student.roster_id, student.number if len(student.number) > SEAT_DIGITS else ""} - {
                ""
            }:
                self._by_id[known].append(student)
            self._by_name[_any_order(student.name)].append(student)

    def of(self, account: Account) -> list[Membership]:
        by_id, by_name = self._by_id.get(account.sis_id, []), self._by_name.get(_any_order(account.name), [])
        return [one for one in by_id if one in by_name] or by_id + by_name


def _any_order(name: str) -> str:
    """An LMS may write 张三 as 三 张, and Ann Lee as Lee, Ann."""
    letters = [letter for letter in name.casefold() if letter.isalpha()]
    if letters and all(letter >= "\u3400" for letter in letters):
        return "".join(sorted(letters))
    return " ".join(sorted(name.casefold().replace(",", " ").split()))
