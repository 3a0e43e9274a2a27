"""A member of staff's own reset, by a link sent to their address."""

import logging
import threading
from typing import Any

from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.core.cache import cache
from django.db.models import Q
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _

from schools.mail import mail
from schools.models import Membership, Role, User
from schools.people import login_is_shared
from schools.sign_in import find_user
from schools.site_address import site_address
from schools.tenancy import every_school
from textio.errors import Unavailable

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_MAILS = 300
MOST_LOGINS = 5  # that share an address


def _able_to_reset(condition: Q) -> list[Membership]:
    """A school's admin sets the address, so it mustn't open a login that reaches beyond that school."""
    with every_school():
        staff = Membership.objects.filter(condition, is_active=True, user__is_active=True)
        found = staff.exclude(role=Role.STUDENT).exclude(email="").select_related("user", "school")
        return [one for one in found[:MOST_LOGINS] if not login_is_shared(one)]


class _Tokens(PasswordResetTokenGenerator):
    def _make_hash_value(self, user: Any, timestamp: int) -> str:
        """A link also ends with the address that it went to, and with the right to reset."""
        return super()._make_hash_value(user, timestamp) + repr(
            [one.email for one in _able_to_reset(Q(user=user))]
        )


tokens = _Tokens()


def send_reset_links(typed: str) -> None:
    """In the background, so that neither the reply nor its time says who has a login."""
    for person in _able_to_reset(Q(user=find_user(typed)) | Q(email__iexact=typed)):
        if cache.add(f"reset:{person.pk}", True, SECONDS_BETWEEN_MAILS):
            threading.Thread(target=_send, args=[person, _link_for(person.user)], daemon=True).start()


def _link_for(user: User) -> str:
    path = reverse(
        "reset_password", args=[urlsafe_base64_encode(str(user.pk).encode()), tokens.make_token(user)]
    )
    return site_address().rstrip("/") + path


def _send(person: Membership, link: str) -> None:
    def body() -> str:
        message = _(
            "To choose a new password for {username}, open this within an hour. If you didn't ask, ignore it."
        )
        return f"{message.format(username=person.user.username)}\n{link}"

    try:
        mail(person.email, lambda: _("Examgen: a new password"), body)
    except Unavailable as error:
        cache.delete(f"reset:{person.pk}")
        logger.error("A link to reset a password wasn't sent. %s", error)
