"""Mail through the operator's server, in both languages, since nobody's is stored."""

from collections.abc import Callable

from django.conf import settings
from django.core.mail import send_mail
from django.utils import translation
from django.utils.translation import gettext as _

from textio.errors import Unavailable


def can_mail() -> bool:
    return bool(settings.EXAMGEN_EMAIL_URL)


def in_each_language(wording: Callable[[], str]) -> list[str]:
    texts = []
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            texts.append(wording())
    return texts


def mail(address: str, subject: Callable[[], str], body: Callable[[], str]) -> None:
    """Raises Unavailable, with the server's words."""
    heading = " ".join(" / ".join(in_each_language(subject)).split())
    try:
        send_mail(heading, "\n\n".join(in_each_language(body)), None, [address])
    except (OSError, ValueError) as error:
        raise Unavailable(_("The mail server didn't take it: {error}").format(error=error)) from error
