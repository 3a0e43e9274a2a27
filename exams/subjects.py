"""The subjects on offer. A teacher's own subject is stored as typed."""

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _


class Subject(TextChoices):
    MATH = "math", _("Maths")
    SCIENCE = "science", _("Science")
    ENGLISH = "english", _("English")
    CHINESE = "chinese", _("Chinese language and literature")
    HISTORY = "history", _("History")
    GEOGRAPHY = "geography", _("Geography")
    PHYSICS = "physics", _("Physics")
    CHEMISTRY = "chemistry", _("Chemistry")
    BIOLOGY = "biology", _("Biology")
    COMPUTER_SCIENCE = "computer_science", _("Computer science")


def subject_label(subject: str) -> str:
    return str(Subject(subject).label) if subject in Subject.values else subject
