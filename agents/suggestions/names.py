"""No student's name goes to a model, even if they typed it."""

from collections.abc import Callable
from typing import cast

from django.core.exceptions import ImproperlyConfigured
from django.dispatch import Signal

from schools.models import Membership

# Gives a text with a placeholder for each name.
NameFilter = Callable[[str], str]
# Sent with `student` and `keep`, a text whose words may stay. The tutor's guard, which lies above this
# package, returns a NameFilter.
name_filter_wanted = Signal()


def name_filter(student: Membership, keep: str) -> NameFilter:
    for _receiver, found in name_filter_wanted.send(Membership, student=student, keep=keep):
        return cast(NameFilter, found)
    raise ImproperlyConfigured("Nothing removes names, so no answer may go to a model.")
