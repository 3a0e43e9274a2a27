"""What teachers are told of the embedded model's limits."""

from django.utils.translation import gettext as _

from agents.local import local_spec
from agents.providers.handles import model_name_for
from schools.models import Membership, Role

MOST_NAMED = 3


def writes_with_embedded() -> bool:
    return local_spec(model_name_for("writer")) is not None


def model_note() -> str:
    """For the request form."""
    if not writes_with_embedded():
        return ""
    skills = _("Most maths, physics and chemistry topics are met at once from skills, with no model.")
    limits = _(
        "This school uses the small built-in model, which takes up to a minute for each question. It does "
        "best with a handout or with arithmetic, and is weak on topics without a reference, above all in "
        "Chinese. Its questions mostly ask for recall: harder ones have more gaps, more steps and closer "
        "options, but ask for no analysis. No model reviews their wording, so read each before you publish."
    )
    return f"{skills} {limits} {whom_to_ask()}"


def whom_to_ask() -> str:
    admins = Membership.objects.filter(role=Role.ADMIN, is_active=True).order_by("created_at")
    if names := ", ".join(map(str, admins[:MOST_NAMED])):
        return _(
            "For better questions, ask an admin ({names}) to choose a larger model under “Models”."
        ).format(names=names)
    return _("For better questions, ask your operator to set EXAMGEN_MODEL to a larger model.")
