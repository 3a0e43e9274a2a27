"""Handing out passwords. Only their hashes are kept, so each is shown once."""

import secrets
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from axes.utils import reset as forget_wrong_passwords
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils.translation import gettext as _

from schools.models import Membership, User, revoke_tokens
from schools.people import login_is_shared
from textio.errors import BadInput

# No capitals, and nothing that a child could take for something else: 0 and o, 1 and l and i.
ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
STUDENT_LENGTH, STAFF_LENGTH = 8, 14


@dataclass(frozen=True)
class LoginCard:
    person: Membership
    password: str


def set_new_passwords(people: Sequence[Membership]) -> list[LoginCard]:
    """For the operator, who may reset any login. Ends their sessions, tokens and lock-outs."""
    cards = [LoginCard(person, _random_password(person)) for person in people]
    with ThreadPoolExecutor(4) as pool:  # each hash takes a third of a second, on purpose
        hashes = list(pool.map(make_password, [card.password for card in cards]))
    for person, hashed in zip(people, hashes, strict=True):
        person.user.password = hashed
    users = [person.user for person in people]
    with transaction.atomic():
        User.objects.bulk_update(users, ["password"])
        revoke_tokens(users)
    for person in people:
        forget_wrong_passwords(username=person.user.username.lower())
    return cards


def reset_passwords(people: Sequence[Membership]) -> list[LoginCard]:
    """For a school's staff."""
    if shared := [person.name for person in people if login_is_shared(person)]:
        message = _(
            "%(names)s: this login is used outside your school too, so only the operator can reset it."
        )
        raise BadInput(message % {"names": ", ".join(shared)})
    return set_new_passwords(people)


def _random_password(person: Membership) -> str:
    length = STAFF_LENGTH if person.is_staff else STUDENT_LENGTH
    return "".join(secrets.choice(ALPHABET) for _position in range(length))
