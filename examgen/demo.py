"""A school to try the product in."""

import locale
import os

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _
from tzlocal import get_localzone_name

from examgen.samples import add_samples
from schools.models import Membership, Role, School, time_zones
from schools.passwords import set_new_passwords
from schools.people import add_person, free_username
from schools.sign_in import find_user
from schools.tenancy import school_scope

SLUG = "examgen-demo"


@transaction.atomic
def prepare_demo() -> list[tuple[Membership, str | None]]:
    """The demo's admin, teacher and student, each with a fresh password unless they have used theirs."""
    zone = get_localzone_name()
    defaults = {"name": _("Demo school"), "time_zone": zone if zone in dict(time_zones()) else "UTC"}
    school, is_new = School.objects.get_or_create(slug=SLUG, defaults=defaults)
    with school_scope(school):
        if is_new:
            for role in Role:
                _add(role)
        people = list(
            Membership.objects.filter(roster_id__startswith=SLUG)
            .select_related("user")
            .order_by("created_at")
        )
        _give_samples(school, [person for person in people if person.is_active])
        cards = set_new_passwords([person for person in people if not person.user.last_login])
    passwords = {card.person: card.password for card in cards}
    return [(person, passwords.get(person)) for person in people]


def _give_samples(school: School, people: list[Membership]) -> None:
    teacher = next((person for person in people if person.role == Role.TEACHER), None)
    if teacher and School.objects.filter(pk=school.pk, got_samples=False).update(got_samples=True):
        is_chinese = _machine_locale().lower().startswith(("zh", "chinese"))
        with translation.override("zh-hans" if is_chinese else "en"):
            students = [person for person in people if person.role == Role.STUDENT]
            add_samples(teacher, students, "zh" if is_chinese else "en")


def _machine_locale() -> str:
    named = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return next(filter(None, named), None) or locale.getlocale()[0] or ""


def _add(role: Role) -> Membership:
    username = f"demo-{role.value}"
    if find_user(username):
        username = free_username(role.value)
    names = {Role.ADMIN: _("Demo admin"), Role.TEACHER: _("Demo teacher"), Role.STUDENT: _("Demo student")}
    return add_person(names[role], role, username=username, roster_id=f"{SLUG}-{role.value}")
