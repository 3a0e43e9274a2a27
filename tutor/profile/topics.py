"""What an answer counts towards."""

from dataclasses import dataclass, field
from functools import lru_cache

from django.utils.translation import gettext as _

from exams.authoring.versions import searchable
from exams.subjects import subject_label


@dataclass(frozen=True)
class Topic:
    """Equal when the names differ only in case, width or spacing."""

    key: str
    name: str = field(compare=False)  # empty for a whole subject
    subject: str = field(compare=False)

    def __str__(self) -> str:
        return self.name or subject_label(self.subject) or _("Other questions")


@lru_cache(maxsize=4096)
def topic_of(name: str, subject: str, exam_title: str = "") -> Topic:
    """A question without a topic counts towards its subject or, without that, towards its exam's title."""
    name = " ".join(name.split()) or ("" if subject else " ".join(exam_title.split()))
    return Topic(f"topic:{folded(name)}" if name else f"subject:{folded(subject)}", name, subject)


def folded(name: str) -> str:
    return "".join(searchable(name).split())
