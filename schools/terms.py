"""Terms. A class belongs to the current one until that ends, and is then archived in it."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from django.db.models import QuerySet
from django.dispatch import Signal
from django.http import HttpRequest
from django.utils.translation import gettext as _

from schools.models import EndedTerm, Membership, SchoolClass
from textio.errors import BadInput

# Sent in the transaction that ends a term, with `term` and `successors`, the new classes by their old ones.
term_ended = Signal()

_HAN_YEARS = "一二三四五六七八九"
_HAN_YEAR = re.compile(rf"(?<=[初高小])[{_HAN_YEARS}]|(?<!十)[{_HAN_YEARS}](?=年级|\s?[(（]\d)")
_YEAR = re.compile(
    r"(?:(?:\b(?:grade|year|form) ?|^[gy])(?=\d\d?(?!\d))"
    r"|^(?:class )?(?=\d\d?(?:[a-z]{1,2}\b|年级|[-./]\d|\s?[(（]\d)))(\d\d?)(?!st|nd|rd|th)(?!\d)",
    re.IGNORECASE,
)
_LAST_YEARS = ("初三", "高三", "小六", "九")
LAST_YEAR = 13


def name_a_year_on(name: str) -> str:
    """5B for 4B, and 初二1班 for 初一1班. A name without a year stays; a last year gives none."""
    if found := _HAN_YEAR.search(name):
        if name[: found.end()].endswith(_LAST_YEARS):
            return ""
        return name[: found.start()] + _HAN_YEARS[_HAN_YEARS.index(found[0]) + 1] + name[found.end() :]
    if (found := _YEAR.search(name)) and (year := int(found[1])) <= LAST_YEAR:
        return "" if year == LAST_YEAR else f"{name[: found.start(1)]}{year + 1}{name[found.end(1) :]}"
    return name


def term_choice(request: HttpRequest) -> dict[str, Any]:
    """For `terms/choice.html`. `term` is the ended one that a list is asked to show, or None for today's."""
    terms = list(EndedTerm.objects.all())
    return {
        "terms": terms,
        "term": next((one for one in terms if str(one.pk) == request.GET.get("term")), None),
    }


def require_current(classes: Iterable[SchoolClass]) -> None:
    for school_class in classes:
        if school_class.archived_in_id:
            raise BadInput(_("{name} belongs to a term that has ended.").format(name=school_class))


def archive_classes(term: EndedTerm, names: Mapping[SchoolClass, str]) -> dict[SchoolClass, SchoolClass]:
    """Archives every current class. Those in `names` go on as new classes, with their active people."""
    SchoolClass.objects.filter(archived_in=None).update(archived_in=term)
    successors = {
        old: SchoolClass(name=name, roster_id=old.roster_id if name == old.name else "")
        for old, name in names.items()
    }
    SchoolClass.objects.bulk_create(successors.values())
    new_ids = {old.pk: new.pk for old, new in successors.items()}
    for link in (SchoolClass.teachers, SchoolClass.students, SchoolClass.taken_in):
        table: Any = link.through
        places = table.objects.filter(schoolclass__in=list(new_ids), membership__is_active=True)
        table.objects.bulk_create(
            table(schoolclass_id=new_ids[old], membership_id=person)
            for old, person in places.values_list("schoolclass", "membership")
        )
    return successors


def only_in(classes: Iterable[SchoolClass], others: Iterable[SchoolClass]) -> QuerySet[Membership]:
    """The active students of `classes` who are in none of the `others`."""
    students = Membership.objects.filter(is_active=True, classes__in=list(classes))
    return students.exclude(classes__in=list(others)).distinct()
