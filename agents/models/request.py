"""What a teacher asks for, as a generation stores it."""

from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from django.utils import translation

from exams.question_types import all_types
from exams.questions import Difficulty, Language
from exams.subjects import Subject

DEFAULT_TYPES = tuple(all_types())[:3]


@dataclass(frozen=True)
class PlannedSection:
    type: str
    count: int  # of numbered questions
    points: str  # of each. Empty: what is usual for the type.
    title: str = ""  # empty: the type's name
    id: str = ""  # of the exam's section, once it is made


@dataclass(frozen=True)
class ExamRequest:
    subject: str
    grade: int  # 0 when rewriting a question of an exam that has none
    count: int
    types: tuple[str, ...] = DEFAULT_TYPES
    difficulty: str = Difficulty.MEDIUM.value
    language: str = ""  # empty until it has been read off the reference
    topics: tuple[str, ...] = ()
    notes: str = ""
    focus: str = ""
    title: str = ""
    reuse: bool = False
    use_library: bool = True
    plan_first: bool = False
    plan: tuple[PlannedSection, ...] = ()  # if there is one, `count` and `types` follow from it

    def to_json(self) -> dict[str, Any]:
        data = asdict(self) | {"types": list(self.types), "topics": list(self.topics)}
        plan = list(data.pop("plan"))
        return data | {"plan": plan} if plan else data

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        plan = tuple(PlannedSection(**each) for each in data.get("plan", ()))
        return replace(cls(**data), types=tuple(data["types"]), topics=tuple(data["topics"]), plan=plan)

    @property
    def subject_name(self) -> str:
        """In the exam's language, which need not be the teacher's."""
        if self.subject not in Subject.values:
            return self.subject
        with in_language(self.language):
            return str(Subject(self.subject).label)


def in_language(language: str) -> translation.override:
    """For text that students will read."""
    return translation.override("zh-hans" if language == Language.CHINESE else "en")
