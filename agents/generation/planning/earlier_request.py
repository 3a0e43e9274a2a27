"""What an exam was written from, so that more questions can be more of the same."""

from dataclasses import dataclass, replace

from agents.generation.request import MAX_TOPICS, ExamRequest
from exams.models import Exam
from schools.models import SchoolClass
from sources.models import Source

MOST_HELD_TOPICS = 20


@dataclass(frozen=True)
class EarlierRequest:
    request: ExamRequest
    handout: Source | None
    school_class: SchoolClass | None


def earlier_request(exam: Exam) -> EarlierRequest:
    """The latest request, with the topics of them all. A copy has no request, but its questions tell."""
    generations = list(exam.generations.filter(replaces=None).order_by("created_at"))
    last = generations[-1] if generations else None
    request = last.request if last else ExamRequest(exam.subject, exam.grade or 0, 1)
    topics = list(dict.fromkeys(topic for each in generations for topic in each.request.topics))
    if not topics:
        held = exam.items.exclude(version__topic="").values_list("version__topic", flat=True)
        topics = list(dict.fromkeys(held))[:MOST_HELD_TOPICS]
    handout = next((each.source for each in reversed(generations) if each.source_id), None)
    cited = Source.objects.filter(pk__in=exam.items.values("version__source_id"), in_library=False)
    return EarlierRequest(
        replace(request, topics=tuple(topics[:MAX_TOPICS])),
        handout or cited.order_by("created_at").last(),
        last.school_class if last else None,
    )
