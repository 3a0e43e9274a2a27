"""The slips that recur in a student's English."""

from collections import defaultdict
from dataclasses import dataclass
from uuid import UUID

from schools.models import Membership
from tutor.language.mistakes import MistakeKind
from tutor.models.profile import MAX_KIND, LanguageMistake

RECENT = 200  # so a mistake that the student no longer makes leaves the list


@dataclass(frozen=True)
class RecurringMistake:
    kind: str
    count: int
    original: str  # the latest example
    fixed: str

    @property
    def label(self) -> str:
        return (
            str(MistakeKind(self.kind).label)
            if self.kind in MistakeKind.values
            else self.kind.replace("_", " ")
        )


def record_mistake(
    student: Membership, kind: str, original: str, fixed: str = "", *, turn_id: UUID | None = None
) -> None:
    """The texts must have had personal details removed already. One turn counts once for each kind."""
    kind = "_".join(kind.casefold().split())[:MAX_KIND] or "other"
    mistake = LanguageMistake(student=student, kind=kind, original=original, fixed=fixed, turn_id=turn_id)
    LanguageMistake.objects.bulk_create([mistake], ignore_conflicts=True)


def commonest_mistakes(student: Membership, limit: int = 5) -> list[RecurringMistake]:
    by_kind = defaultdict(list)
    for mistake in LanguageMistake.objects.filter(student=student).order_by("-created_at")[:RECENT]:
        by_kind[mistake.kind].append(mistake)
    return [
        RecurringMistake(found[0].kind, len(found), found[0].original, found[0].fixed)
        for found in sorted(by_kind.values(), key=len, reverse=True)[:limit]
    ]
