"""One student's record as they themselves may see it. Each part is read once, so make one per request."""

from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from exams.sitting.standings import Standing, standings_of
from schools.models import Membership
from tutor.profile.embargo import Embargo
from tutor.profile.evidence import MarkedAnswer, evidence_of, with_topics_told_apart
from tutor.profile.mastery import Band, Mastery, mastery_from


@dataclass
class Learner:
    student: Membership

    @cached_property
    def standings(self) -> list[Standing]:
        return standings_of(self.student)

    @cached_property
    def evidence(self) -> list[MarkedAnswer]:
        """An exam counts once both its scores and its keys are out: a topic's mark gives away either."""
        shown: set[UUID | None] = {
            one.assignment.pk for one in self.standings if one.released.scores and one.released.keys
        }
        shown.add(None)
        held = {item_id for one in self.standings for item_id in one.released.held}
        pk = self.student.pk
        own = [
            one
            for one in evidence_of([self.student])[pk]
            if one.asked.assignment_id in shown and one.asked.item_id not in held
        ]
        return with_topics_told_apart({pk: own})[pk]

    @property
    def unmarked(self) -> int:
        """Answers that `evidence` leaves out because they wait for a teacher."""
        shown = (one.counted for one in self.standings if one.released.scores and one.released.keys)
        return sum(attempt.unmarked for attempt in shown if attempt)

    @cached_property
    def mastery(self) -> list[Mastery]:
        return mastery_from(self.evidence)

    @property
    def weak_topics(self) -> list[Mastery]:
        return [one for one in self.mastery if one.band != Band.SECURE]

    @cached_property
    def embargo(self) -> Embargo:
        return Embargo(self.standings)

    @cached_property
    def book_embargo(self) -> Embargo:
        """The student has been shown the key of each mistake, so a draft has no secret left to keep."""
        return Embargo(self.standings, heeds_drafts=False)
