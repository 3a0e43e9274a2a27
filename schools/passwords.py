"""Handing out passwords. Only their hashes are kept, so each is shown once."""

import secrets
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from axes.utils import reset as forget_wrong_passwords
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils.translation import gettext as _

from schools.audit import record
from schools.models import Action, Membership, User, revoke_tokens
from schools.people import login_is_shared, people_of
from textio.errors import BadInput

# No capitals, and nothing that a child could take for something else: 0 and o, 1 and l and i.
ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
STUDENT_LENGTH, STAFF_LENGTH = 8, 14
BATCH = 100  # passwords stored in one transaction


@dataclass(frozen=True)
class LoginCard:
    person: Membership
    password: str


def set_new_passwords(people: Sequence[Membership]) -> list[LoginCard]:
    """For the operator, who may reset any login. Ends their sessions, tokens and lock-outs."""
    cards = [LoginCard(person, _random_password(person)) for person in people]
    with ThreadPoolExecutor(4) as pool:  # each hash takes a third of a second, on purpose
        hashes = list(pool.map(make_password, [card.password for card in cards]))
    pairs = list(zip(cards, hashes, strict=True))
    cards = [card for first in range(0, len(pairs), BATCH) for card in _store(pairs[first : first + BATCH])]
    for card in cards:
        forget_wrong_passwords(username=card.person.user.username.lower())
    return cards


@transaction.atomic
def _store(pairs: list[tuple[LoginCard, str]]) -> list[LoginCard]:
    """Leaves alone a password that was set while these were hashed: its card may be printed already."""
    stored = []
    for card, hashed in pairs:
        user = card.person.user
        if User.objects.filter(pk=user.pk, password=user.password).update(password=hashed):
            user.password = hashed
            stored.append(card)
    revoke_tokens([card.person.user for card in stored])
    return stored


def reset_passwords(people: Sequence[Membership], by: Membership) -> list[LoginCard]:
    """For a school's staff."""
    in_care = set(people_of(by).filter(pk__in=[person.pk for person in people]))
    if others := [person.name for person in people if person not in in_care]:
        message = _(
            "%(names)s: taken in from elsewhere, so their own teacher or an admin gives the password."
        )
        raise BadInput(message % {"names": ", ".join(others)})
    if shared := [person.name for person in people if login_is_shared(person)]:
        message = _(
            "%(names)s: this login is used outside your school too, so only the operator can reset it."
        )
        raise BadInput(message % {"names": ", ".join(shared)})
    replaced = {person for person in people if person.user.has_usable_password()}
    cards = set_new_passwords(people)
    for card in cards:
        if card.person in replaced:
            record(Action.GAVE_PASSWORD, about=card.person)
    return cards


def _random_password(person: Membership) -> str:
    length = STAFF_LENGTH if person.is_staff else STUDENT_LENGTH
    return "".join(secrets.choice(ALPHABET) for _position in range(length))
