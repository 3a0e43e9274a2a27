"""A launch, from the LMS's first request until a browser has shown that the launch is its own.

Nothing here needs a cookie in a frame. A frame shows only a button, which begins the login in a new tab.

1. `begin` sends the tab to the LMS with a signed state. The view sets a cookie named after its nonce.
2. The LMS posts a token, and `accept` checks it. That request comes from another site, so it has no cookies.
3. The tab is redirected with a ticket, and `arrive` wants both that and the cookie. The cookie stops anyone
   from signing someone else in as themselves, and the ticket from collecting someone else's launch.

A frame keeps a secret, whose digest travels in the state. With it, it collects the exam that was picked.
"""

import hashlib
import secrets
from collections.abc import Collection, Mapping
from datetime import timedelta
from typing import Any
from urllib.parse import urlencode

from django.core import signing
from django.core.cache import cache
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from lms.keys import ALGORITHM, CLOCK_SKEW
from lms.messages import read_launch
from lms.models import Account, Launch, Platform
from lms.registration import tool_address
from lms.services import Services
from schools.tenancy import every_school
from textio.errors import BadInput

LOGIN_LASTS = timedelta(minutes=10)
LAUNCH_LASTS = timedelta(hours=2)  # for a teacher to confirm a class and pick an exam
UNCONFIRMED_KEPT = timedelta(days=30)
MAX_TOKEN = 100_000
KEYS_KEPT_SECONDS = 600
HINTS = ("login_hint", "lti_message_hint")


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def cookie_name(nonce: str) -> str:
    return f"lti_{nonce}"


def check_login(platform: Platform, asked: Mapping[str, Any]) -> None:
    if not platform.client_id:
        raise BadInput(
            _("This LMS isn't fully registered. An admin must enter its client ID under School → LMS.")
        )
    if not (asked.get("iss") and asked.get("login_hint")):
        raise BadInput(_("Open Examgen from your course in the LMS."))
    if asked["iss"] != platform.issuer:
        raise _other_issuer(asked["iss"])
    if (asked.get("client_id") or platform.client_id) != platform.client_id:
        raise _other_client(asked["client_id"])


def begin(platform: Platform, asked: Mapping[str, Any], frame: str) -> tuple[str, str]:
    """Where to send the browser, and the nonce."""
    nonce = secrets.token_hex(16)
    query = {name: asked[name] for name in HINTS if name in asked} | {
        "scope": "openid",
        "response_type": "id_token",
        "response_mode": "form_post",
        "prompt": "none",
        "client_id": platform.client_id,
        "redirect_uri": tool_address(platform, "launch"),
        "nonce": nonce,
        "state": signing.dumps([nonce, frame and digest(frame)], salt=f"lms {platform.pk}"),
    }
    return f"{platform.login_url}{'&' if '?' in platform.login_url else '?'}{urlencode(query)}", nonce


def accept(platform: Platform, posted: Mapping[str, Any]) -> str:
    """Returns the ticket. Why a launch that began here was refused is kept for the admin."""
    try:
        nonce, frame = signing.loads(posted.get("state", ""), salt=f"lms {platform.pk}", max_age=LOGIN_LASTS)
    except signing.SignatureExpired:
        raise _too_late() from None
    except signing.BadSignature:
        refusal = _(
            "This launch didn't begin at Examgen's login address. An admin should check that the LMS has the "
            "addresses shown under School → LMS, and uses LTI 1.3."
        )
        raise BadInput(refusal) from None
    try:
        return _store(platform, posted, nonce, frame)
    except BadInput as error:
        Platform.objects.filter(pk=platform.pk).update(refusal=str(error), refused_at=timezone.now())
        raise


def _store(platform: Platform, posted: Mapping[str, Any], nonce: str, frame: str) -> str:
    if error := posted.get("error"):
        refusal = _(
            "The LMS refused the launch ({error}). Sign in to the LMS, and open it again from the course."
        )
        raise BadInput(refusal.format(error=_shown(f"{error} {posted.get('error_description', '')}")))
    claims = _verified(platform, posted.get("id_token", ""))
    if claims["nonce"] != nonce:
        raise _replayed()
    message, ticket = read_launch(claims), secrets.token_urlsafe(32)
    if message.deployment_id not in platform.deployments.split():
        refusal = _("The deployment ID “{id}” isn't registered. An admin can add it under School → LMS.")
        raise BadInput(refusal.format(id=message.deployment_id))
    try:
        with transaction.atomic():
            Launch.objects.create(
                platform=platform, nonce=nonce, ticket=digest(ticket), frame=frame, message=message.to_json()
            )
    except IntegrityError:
        raise _replayed() from None
    return ticket


def arrive(platform: Platform, ticket: str, cookies: Collection[str]) -> Launch:
    """A ticket works once, whether or not its browser has the cookie."""
    unused = Launch.objects.filter(platform=platform, ticket=digest(ticket))
    launch = unused.first()
    if not (launch and unused.update(ticket="")):
        raise _replayed()
    if launch.created_at < timezone.now() - LOGIN_LASTS:
        raise _too_late()
    if cookie_name(launch.nonce) not in cookies:
        refusal = _(
            "This launch began in another browser, or this one keeps no cookies for Examgen. Allow them, and "
            "open it again from the course."
        )
        raise BadInput(refusal)
    return launch


def _verified(platform: Platform, token: str) -> dict[str, Any]:
    import jwt

    try:
        if len(token) > MAX_TOKEN:
            raise jwt.DecodeError
        key = jwt.PyJWK(_key(platform, jwt.get_unverified_header(token).get("kid")), ALGORITHM)
        checks: Any = {"require": ["exp", "iat", "nonce"], "verify_aud": False, "verify_sub": False}
        claims = jwt.decode(token, key, [ALGORITHM], checks, leeway=CLOCK_SKEW)
    except (jwt.ExpiredSignatureError, jwt.ImmatureSignatureError):
        refusal = _(
            "The launch has expired, or is dated in the future. Open it again from the course. If that fails "
            "too, an admin should compare the clocks of the LMS and of Examgen's server."
        )
        raise BadInput(refusal) from None
    except jwt.MissingRequiredClaimError as error:
        refusal = _("The launch lacks “{claim}”. Open Examgen from inside a course, signed in to the LMS.")
        raise BadInput(refusal.format(claim=error.claim)) from None
    except jwt.PyJWTError:
        raise _wrongly_signed() from None
    if claims.get("iss") != platform.issuer:
        raise _other_issuer(claims.get("iss"))
    audience = found if isinstance(found := claims.get("aud"), list) else [found]
    party = claims.get("azp") or (audience[0] if len(audience) == 1 else "")
    if platform.client_id not in audience or party != platform.client_id:
        raise _other_client(party if party != platform.client_id else found)
    return claims


def _key(platform: Platform, key_id: str | None) -> dict[str, Any]:
    """The keys are read again when the token names a new one, since an LMS changes them."""
    place = f"lms-keys:{platform.pk}:{digest(platform.keys_url)}"
    keys = cache.get(place) or []
    if not any(one.get("kid") == key_id for one in keys):
        cache.set(place, keys := Services(platform).public_keys(), KEYS_KEPT_SECONDS)
    if not (found := next((one for one in keys if one.get("kid") == key_id), None)):
        raise _wrongly_signed()
    return found


@every_school()
def forget_old_launches() -> None:
    """A sweep. It also forgets the names of students whom nobody confirmed."""
    now = timezone.now()
    Launch.objects.filter(created_at__lt=now - LAUNCH_LASTS).delete()
    Account.objects.filter(member=None, marks=None, seen_at__lt=now - UNCONFIRMED_KEPT).delete()


def _shown(value: object) -> str:
    return "".join(filter(str.isprintable, str(value)[:200])).strip()


def _other_issuer(issuer: object) -> BadInput:
    refusal = _("The LMS calls itself “{issuer}”. An admin should check its platform ID under School → LMS.")
    return BadInput(refusal.format(issuer=_shown(issuer)))


def _other_client(client_id: object) -> BadInput:
    refusal = _(
        "The launch is for the client ID “{id}”. An admin should check the client ID under School → LMS."
    )
    return BadInput(refusal.format(id=_shown(client_id)))


def _wrongly_signed() -> BadInput:
    return BadInput(
        _(
            "The launch isn't signed with the LMS's key. An admin should check the public keyset URL under "
            "School → LMS."
        )
    )


def _replayed() -> BadInput:
    return BadInput(_("This launch was used already, and each works once. Open it again from the course."))


def _too_late() -> BadInput:
    return BadInput(_("The launch took more than ten minutes. Open it again from the course."))
