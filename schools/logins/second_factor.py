"""Codes from an authenticator app (RFC 6238), and recovery codes for a lost phone."""

import secrets
import unicodedata
from datetime import timedelta

from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP
from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from schools.audit import record
from schools.models import Action, Membership, SecondFactor
from schools.passwords import ALPHABET
from schools.tenancy import school_scope
from textio.errors import BadInput

PASSED = "second_factors"  # in the session: the ids of those whose code it has given
STEP_SECONDS = 30
RECOVERY_CODES = 8
FREE_TRIES = 5
FIRST_WAIT, LONGEST_WAIT = timedelta(minutes=1), timedelta(hours=1)


def factor_of(person: Membership) -> SecondFactor | None:
    """One whose key was lost, as when the school has moved, counts as none."""
    with school_scope(person.school):
        found = SecondFactor.objects.filter(membership=person).first()
    return None if found is None or found.key.is_lost else found


def must_prove(person: Membership, session: SessionBase) -> bool:
    if not person.is_staff:
        return False
    factor = factor_of(person)
    return str(factor.pk) not in session.get(PASSED, ()) if factor else person.school.requires_second_factor


def new_key() -> str:
    return secrets.token_hex(20)


def setup_address(key: str, person: Membership) -> str:
    return _totp(key).get_provisioning_uri(f"{person.user.username} ({person.school.slug})", "Examgen")


def turn_on(person: Membership, key: str, code: str, session: SessionBase) -> list[str]:
    """Returns the recovery codes, which are shown once."""
    if not (step := _step_of(key, _plain(code))):
        raise BadInput(_wrong())
    codes = ["".join(secrets.choice(ALPHABET) for _at in range(10)) for _code in range(RECOVERY_CODES)]
    with transaction.atomic():
        SecondFactor.objects.filter(membership=person).delete()
        factor = SecondFactor.objects.create(
            membership=person, key=key, last_step=step, recovery_digests=[*map(_digest, codes)]
        )
        record(Action.CHANGED_SIGN_IN, about=person)
    _note_passed(factor, session)
    return codes


@transaction.atomic
def turn_off(person: Membership) -> None:
    if SecondFactor.objects.filter(membership=person).delete()[0]:
        record(Action.CHANGED_SIGN_IN, about=person)


def prove(factor: SecondFactor, code: str, session: SessionBase) -> None:
    """Wrong codes make the next try wait, twice as long each time."""
    code, now = _plain(code), timezone.now()
    with transaction.atomic():
        if (held := SecondFactor.objects.select_for_update().filter(pk=factor.pk).first()) is None:
            raise BadInput(_wrong())
        wait = min(FIRST_WAIT * 2 ** min(max(held.failures - FREE_TRIES, 0), 10), LONGEST_WAIT)
        if held.failed_at and held.failures >= FREE_TRIES and now < held.failed_at + wait:
            minutes = -((now - held.failed_at - wait) // FIRST_WAIT)
            raise BadInput(_("Too many wrong codes. Minutes to wait: {minutes}.").format(minutes=minutes))
        step = _step_of(held.key.reveal(), code)
        if step > held.last_step:
            held.last_step, held.failures = step, 0
        elif _digest(code) in held.recovery_digests:
            held.recovery_digests.remove(_digest(code))
            held.failures = 0
        else:
            held.failures, held.failed_at = held.failures + 1, now
        held.save()
    if held.failures:
        raise BadInput(_("That code has been used. Wait for the next.") if step else _wrong())
    _note_passed(held, session)


def _wrong() -> str:
    return _("That code is wrong. Check that your phone's clock is right.")


def _note_passed(factor: SecondFactor, session: SessionBase) -> None:
    session[PASSED] = [*session.get(PASSED, ()), str(factor.pk)]


def _plain(code: str) -> str:
    return "".join(unicodedata.normalize("NFKC", code).lower().replace("-", "").split())


def _digest(code: str) -> str:
    return salted_hmac("schools.recovery", code, algorithm="sha256").hexdigest()


def _totp(key: str) -> TOTP:
    return TOTP(bytes.fromhex(key), 6, SHA1(), STEP_SECONDS)


def _step_of(key: str, code: str) -> int:
    """0 for a wrong code. A clock may be one step out."""
    now = int(timezone.now().timestamp()) // STEP_SECONDS
    steps = (now + 1, now, now - 1)
    return next(
        (one for one in steps if constant_time_compare(_totp(key).generate(one * STEP_SECONDS), code)), 0
    )
