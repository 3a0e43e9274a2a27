"""API tokens: shown once, stored as a hash."""

import hashlib
import secrets

from schools.models import ApiToken, Membership
from schools.tenancy import every_school


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def issue_token(membership: Membership) -> str:
    token = secrets.token_urlsafe(32)
    ApiToken.objects.create(school=membership.school, membership=membership, digest=_digest(token))
    return token


def token_holder(token: str) -> Membership | None:
    with every_school():
        holders = Membership.objects.filter(
            is_active=True, user__is_active=True, tokens__digest=_digest(token)
        )
        return holders.select_related("school", "user").first()
