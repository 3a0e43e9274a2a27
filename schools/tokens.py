"""API tokens: shown once, stored as a hash."""

import hashlib
import secrets

from schools.models import ApiToken, Membership, School, User
from schools.quick_reads import QuickRead

_HOLDER = QuickRead(
    """
    FROM schools_apitoken token
    JOIN schools_membership member ON member.id = token.membership_id AND member.is_active
    JOIN schools_user login ON login.id = member.user_id AND login.is_active
    JOIN schools_school school ON school.id = member.school_id
    WHERE token.digest = %s
    """,
    member=Membership,
    login=User,
    school=School,
)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def issue_token(membership: Membership) -> str:
    token = secrets.token_urlsafe(32)
    ApiToken.objects.create(school=membership.school, membership=membership, digest=_digest(token))
    return token


def token_holder(token: str) -> Membership | None:
    for membership, user, school in _HOLDER(_digest(token)):
        membership.user, membership.school = user, school
        return membership
    return None
