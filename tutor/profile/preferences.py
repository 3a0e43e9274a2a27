"""How a student likes to be tutored."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from schools.models import Membership
from textio.errors import BadInput
from tutor.models.profile import CorrectionTime, EnglishLevel, LearnerProfile, Style

CHOICES = {"style": Style.values, "corrections": CorrectionTime.values, "level": EnglishLevel.values}


def profile_of(student: Membership) -> LearnerProfile:
    """The defaults, unsaved, until the student has chosen something: reading takes no write lock."""
    return LearnerProfile.objects.filter(student=student).first() or LearnerProfile(student=student)


def set_preferences(student: Membership, **chosen: str) -> LearnerProfile:
    """Takes `style`, `corrections` and `level`. What is left out or empty stays as it is."""
    chosen = {name: value for name, value in chosen.items() if value}
    for name, value in chosen.items():
        if value not in CHOICES[name]:
            label = capfirst(LearnerProfile._meta.get_field(name).verbose_name)  # type: ignore[union-attr]
            message = _("{name}: choose one of {choices}.")
            raise BadInput(message.format(name=label, choices=", ".join(CHOICES[name])))
    return LearnerProfile.objects.update_or_create(student=student, defaults=chosen)[0]
