"""What an answer counts towards: a topic of one subject."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache

from django.utils.translation import gettext as _

from exams.authoring.versions import searchable
from exams.subjects import Subject, subject_label


@dataclass(frozen=True)
class Topic:
    """Equal when the names, and the subjects, differ only in case, width or spacing."""

    key: str
    name: str = field(compare=False)  # empty for a whole subject
    subject: str = field(compare=False)
    shows_subject: bool = field(default=False, compare=False)

    def __str__(self) -> str:
        if self.shows_subject:
            return f"{self.name} · {subject_label(self.subject)}"
        return self.name or subject_label(self.subject) or _("Other questions")

    def is_in(self, subject: str) -> bool:
        """Every topic is in the empty subject."""
        return folded(subject) in ("", folded(self.subject))


@lru_cache(maxsize=4096)
def topic_of(name: str, subject: str, exam_title: str = "") -> Topic:
    """A question without a topic counts towards its subject or, without that, towards its exam's title."""
    name = " ".join(name.split()) or ("" if subject else " ".join(exam_title.split()))
    subject = folded(subject) if folded(subject) in Subject.values else subject
    key = f"topic:{folded(name)} {folded(subject)}".strip() if name else f"subject:{folded(subject)}"
    return Topic(key, name, subject)


def told_apart(topics: Iterable[Topic]) -> dict[Topic, Topic]:
    """What to use in place of each topic whose name another has too.

    A name that two subjects use is shown with its subject. If just one uses it, the same name without a
    subject counts towards that one.
    """
    by_name: dict[str, list[Topic]] = defaultdict(list)
    for topic in dict.fromkeys(topics):
        if topic.name:
            by_name[folded(topic.name)].append(topic)
    instead: dict[Topic, Topic] = {}
    for namesakes in by_name.values():
        with_subject = [one for one in namesakes if one.subject]
        if len(with_subject) > 1:
            instead |= {one: replace(one, shows_subject=True) for one in with_subject}
        elif with_subject:
            instead |= {one: with_subject[0] for one in namesakes if not one.subject}
    return instead


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    return "".join(searchable(name).split())
