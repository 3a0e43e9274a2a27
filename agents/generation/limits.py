"""What the configured model can be asked to do."""

from django.conf import settings
from django.utils.translation import gettext as _

from agents.checking.solvers import any_solver_is_embedded
from agents.local import local_spec
from agents.providers import model_for
from agents.providers.handles import Role

# Each question being written holds a database connection, and PostgreSQL allows 100 unless told otherwise.
HOSTED_AT_ONCE = 25


def questions_at_once(role: Role) -> int:
    """The embedded model finishes one question before it begins the next, so that the first shows early."""
    embedded = any_solver_is_embedded() if role == "check" else model_for(role).embedded
    return 1 if embedded else HOSTED_AT_ONCE


def model_note() -> str:
    """For the request form."""
    if local_spec(settings.EXAMGEN_MODEL) is None:
        return ""
    return _(
        "This school uses the small built-in model, which takes up to a minute for each question. It does "
        "best with a handout or with arithmetic, and is weak on topics without a reference, above all in "
        "Chinese. Its questions mostly ask for recall: harder ones have more gaps, more steps and closer "
        "options, but ask for no analysis. No model reviews their wording, so read each before you publish. "
        "For better questions, ask your operator to set EXAMGEN_MODEL to a hosted model or, for Chinese, to "
        "a Qwen GGUF (which we haven't measured)."
    )
