"""Which of a school's people a provider's account is."""

from django.db import transaction
from django.utils.translation import gettext as _

from schools.audit import record
from schools.logins.openid import Identity
from schools.models import Action, LinkedLogin, Membership, SignInProvider
from schools.people import lock_school
from textio.errors import BadInput


@transaction.atomic
def person_for(provider: SignInProvider, identity: Identity) -> Membership:
    """A verified address finds someone once. From then on, only the subject counts."""
    lock_school(provider.school)
    links = LinkedLogin.objects.filter(issuer=provider.issuer)
    if known := links.filter(subject=identity.subject).first():
        return known.membership
    address = identity.verified_email
    named = (
        [*Membership.objects.filter(email__iexact=address, is_active=True)]
        if address.isascii() and address.isprintable() and address
        else []
    )
    if len(named) != 1 or links.filter(membership=named[0]).exists():
        raise BadInput(
            _(
                "That account isn't linked to anyone here. Sign in with your password or card, "
                "and link it under your name."
            )
        )
    link(provider, identity, named[0])
    return named[0]


@transaction.atomic
def link(provider: SignInProvider, identity: Identity, person: Membership) -> None:
    lock_school(provider.school)
    account = {"issuer": provider.issuer, "subject": identity.subject}
    if LinkedLogin.objects.filter(**account).exclude(membership=person).exists():
        raise BadInput(_("That account is linked to someone else here. An admin can unlink it."))
    LinkedLogin.objects.update_or_create(membership=person, defaults=account)
    record(Action.CHANGED_SIGN_IN, provider.issuer, about=person)


@transaction.atomic
def unlink(person: Membership) -> None:
    if LinkedLogin.objects.filter(membership=person).delete()[0]:
        record(Action.CHANGED_SIGN_IN, about=person)
