"""Who the student really is, and who they are in a role-play."""

import random
from dataclasses import dataclass, replace

from django.db.models import Q

from schools.models import Membership, SchoolClass
from tutor.language import placeholders
from tutor.models import Conversation

_GIVEN_NAMES = ("Alex", "Sam", "Robin", "Jamie", "Taylor", "Casey", "Morgan", "Charlie", "Jordan", "Riley")
_FAMILY_NAMES = ("Parker", "Carter", "Bennett", "Foster", "Harper", "Ellis", "Turner", "Murphy", "Collins")
_STREETS = ("Maple Street", "Garden Road", "River Lane", "Hill Avenue", "Lake Road", "Orchard Street")


@dataclass(frozen=True)
class Identity:
    name: str
    phone: str
    email: str
    address: str
    passport: str

    def fill(self, redacted: str) -> str:
        """The text with a made-up detail in each placeholder's place, so that a model can play along."""
        details = {
            placeholders.NAME: self.name,
            placeholders.PHONE: self.phone,
            placeholders.EMAIL: self.email,
            placeholders.ADDRESS: self.address,
            placeholders.ID: self.passport,
            placeholders.PERSON: "Jesse",
            placeholders.SCHOOL: "Riverside School",
            placeholders.BIRTHDAY: "1 May",
        }
        return placeholders.PLACEHOLDER.sub(lambda match: details[match[0]], redacted)


@dataclass(frozen=True)
class Person:
    name: str
    username: str = ""
    number: str = ""
    school: str = ""
    roster: tuple[str, ...] = ()  # the names of all in the school
    near: tuple[str, ...] = ()  # those of their classmates and teachers

    @classmethod
    def of(cls, membership: Membership) -> "Person":
        return cls(membership.name, membership.user.username, membership.number)

    @classmethod
    def among_others(cls, membership: Membership) -> "Person":
        names = Membership.objects.order_by().values_list("name", flat=True)
        classes = membership.classes.order_by().values("pk")
        links = (SchoolClass.students.through, SchoolClass.teachers.through)
        students, teachers = (
            link.objects.filter(schoolclass__in=classes).values("membership") for link in links
        )
        near = names.filter(Q(pk__in=students) | Q(pk__in=teachers)).exclude(pk=membership.pk)
        return replace(
            cls.of(membership), school=membership.school.name, roster=tuple(names), near=tuple(near)
        )


def made_up_identity(seed: str, person: Person | None = None) -> Identity:
    """The same for the same seed. 555-01xx and example.com are reserved for fiction."""
    draw = random.Random(seed)
    real = f"{person.name} {person.username}".casefold() if person else ""
    given, family = (
        min(draw.sample(names, len(names)), key=lambda name: name.casefold() in real)
        for names in (_GIVEN_NAMES, _FAMILY_NAMES)
    )
    return Identity(
        name=f"{given} {family}",
        phone=f"555-01{draw.randrange(100):02}",
        email=f"{given}.{family}@example.com".lower(),
        address=f"{draw.randrange(2, 99)} {draw.choice(_STREETS)}",
        passport=f"X{draw.randrange(10**6, 10**7)}",
    )


def identity_of(conversation: Conversation) -> Identity:
    return Identity(**conversation.identity)
