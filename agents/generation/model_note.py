"""What teachers are told of the embedded model's limits."""

from django.conf import settings
from django.utils.translation import gettext as _

from agents.local import local_spec


def model_note() -> str:
    """For the request form."""
    if local_spec(settings.EXAMGEN_MODEL) is None:
        return ""
    skills = _("Most maths, physics and chemistry topics are met at once from skills, with no model.")
    return f"{skills} " + _(
        "This school uses the small built-in model, which takes up to a minute for each question. It does "
        "best with a handout or with arithmetic, and is weak on topics without a reference, above all in "
        "Chinese. Its questions mostly ask for recall: harder ones have more gaps, more steps and closer "
        "options, but ask for no analysis. No model reviews their wording, so read each before you publish. "
        "For better questions, ask your operator to set EXAMGEN_MODEL to a hosted model or, for Chinese, to "
        "a Qwen GGUF (which we haven't measured)."
    )
