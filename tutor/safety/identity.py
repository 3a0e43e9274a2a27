"""Who the student is in a role-play."""

import random
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tutor.safety import placeholders

if TYPE_CHECKING:
    from tutor.safety.redaction import Person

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


def made_up_identity(seed: str, person: "Person | None" = None) -> Identity:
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
