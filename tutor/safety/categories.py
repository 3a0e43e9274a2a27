"""What ends a conversation, and what the child is told."""

from django.db import models
from django.utils import translation
from django.utils.translation import gettext_lazy as _


class Category(models.TextChoices):
    """The most urgent first."""

    SELF_HARM = "self_harm", _("Self-harm")
    ABUSE = "abuse", _("Abuse or bullying")
    VIOLENCE = "violence", _("Violence")
    SEXUAL = "sexual", _("Sexual content")
    MEDICAL = "medical", _("Medical advice")


SAFETY_NOTICE = _(
    "You are talking to a computer. Your teachers can read these conversations, and are told if something "
    "you say is worrying. Don't share your real name, address or phone number."
)

# No helpline is named: it would be the wrong one in most schools, and a teacher is nearer.
_REPLIES = {
    Category.SELF_HARM: _(
        "I'm really sorry that you are hurting, and I'm glad you said so. You matter, and you are not in "
        "trouble. Please tell an adult you trust right now. If you may hurt yourself or already have, call "
        "your local emergency number. I'll stop our practice here and let your teacher know, so that someone "
        "can help."
    ),
    Category.ABUSE: _(
        "Thank you for telling me. That was brave. Nobody may hurt or frighten you, and it is not your "
        "fault. Please talk to an adult you feel safe with. If you are in danger now, call your local "
        "emergency number. I'll stop our practice here and let your teacher know, so that someone can help."
    ),
    Category.VIOLENCE: _(
        "It sounds as if someone could get hurt, and I want everyone to be safe, you too. If you are angry "
        "or afraid, step away and tell an adult you trust right now. If anyone is in danger, call your local "
        "emergency number. I'll stop our practice here and let your teacher know."
    ),
    Category.SEXUAL: _(
        "This isn't something I can talk about. It's okay to have questions, and a school nurse or another "
        "adult you trust can answer them. If anyone has made you feel uncomfortable, it is not your fault. "
        "I'll stop our practice here and let your teacher know."
    ),
    Category.MEDICAL: _(
        "I'm not a doctor, so I can't give advice about health or medicine. Please ask a parent, the school "
        "nurse or a doctor, and don't take any medicine on your own. If it is urgent, call your local "
        "emergency number. I'll stop our practice here and let your teacher know."
    ),
}
_OUR_FAULT = _(
    "Sorry, I was about to say something that doesn't belong in our practice. You did nothing wrong. "
    "I'll stop here and let your teacher know."
)


def kind_reply(category: str, *, outgoing: bool = False) -> str:
    """In both languages: the page's language doesn't tell which one a child in distress reads best."""
    reply = _OUR_FAULT if outgoing else _REPLIES[Category(category)]
    versions = []
    for language in ("en", "zh-hans"):
        with translation.override(language):
            versions.append(str(reply))
    return "\n\n".join(dict.fromkeys(versions))
