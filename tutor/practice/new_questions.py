"""New questions for a topic that the bank is short of."""

from pathlib import Path

from django.db.models import Count

from agents.generation.actions import start_generation
from agents.generation.request import MAX_NOTES, ExamRequest
from agents.models import Generation
from agents.prompt_files import render_prompt
from exams.limits import MAX_NAME
from exams.models import Exam, QuestionVersion
from exams.sharing.questions import in_bank_of
from exams.shown_copies import shown_copy
from telemetry.models import UNFINISHED
from tutor.profile.embargo import Embargo
from tutor.profile.mastery import Mastery

PROMPT = Path(__file__).parent / "prompts" / "same_skills.txt"
MOST_KEPT_TOGETHER = 100
EXAMPLES = 3
EXAMPLE_LENGTH = 200


def request_for(mastery: Mastery, count: int, embargo: Embargo) -> ExamRequest:
    return ExamRequest(
        subject=mastery.subject,
        grade=mastery.grade or 0,
        count=count,
        difficulty=mastery.difficulty,
        language=mastery.language,
        topics=(mastery.topic.name,) if mastery.topic.name else (),
        notes=_examples(mastery, embargo),
    )


def write_for_practice(mastery: Mastery, count: int, embargo: Embargo) -> Generation:
    """Classmates who are weak on one topic share the writing that is under way. Raises LimitReached.

    A topic's questions go into one unlisted exam, so that the writer doesn't repeat the earlier ones.
    """
    heading = {
        "title": mastery.topic.name[:MAX_NAME],
        "subject": mastery.subject,
        "grade": mastery.grade,
        "language": mastery.language,
        "is_practice": True,
    }
    # The workflow fills in a language that was left open.
    holders = Exam.objects.filter(**{name: v for name, v in heading.items() if v or name != "language"})
    under_way = Generation.objects.filter(
        exam__in=holders,
        workflow__status__in=UNFINISHED,
        request_json__difficulty=mastery.difficulty,
        request_json__count__gte=count,
    )
    if generation := under_way.first():
        return generation
    with_room = holders.annotate(held=Count("items")).filter(held__lt=MOST_KEPT_TOGETHER).first()
    exam = with_room or Exam.objects.create(**heading)
    return start_generation(request_for(mastery, count, embargo), exam=exam)


def _examples(mastery: Mastery, embargo: Embargo) -> str:
    """Missed questions say what to write where the topic, subject or grade doesn't."""
    missed = [one.asked.version_id for one in mastery.evidence if not one.is_right][-4 * EXAMPLES :]
    # What is written from them goes to everyone, so a private exam's are no examples.
    shared = QuestionVersion.objects.filter(in_bank_of(None), pk__in=missed)
    versions = embargo.allowed(shared.order_by("-created_at", "pk"))
    if not versions or (mastery.subject and mastery.grade and all(one.topic for one in versions)):
        return ""
    stems = [
        " ".join(shown_copy(one.as_question()).stem.split())[:EXAMPLE_LENGTH] for one in versions[:EXAMPLES]
    ]
    return render_prompt(PROMPT, stems=stems, language=mastery.language).text[:MAX_NOTES]
