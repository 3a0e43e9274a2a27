"""The handouts that a new teacher can try with one click."""

from django.conf import settings

from agents.generation.reference import Reference, read_reference
from agents.generation.request import ExamRequest, read_request
from exams.questions import Language
from exams.subjects import Subject

SAMPLES = {
    Language.ENGLISH.value: ("honeybees.md", "Life in a honeybee colony"),
    Language.CHINESE.value: ("water-cycle-zh.md", "水的旅行"),
}


def sample_request(language: str) -> tuple[ExamRequest, Reference | None]:
    name, title = SAMPLES[language]
    request = read_request(
        subject=Subject.SCIENCE,
        grade=5,
        count=5,
        difficulty="easy",
        language=language,
        title=title,
        use_library=False,
    )
    data = (settings.ASSETS_DIR / "static" / "samples" / name).read_bytes()
    return request, read_reference(data=data, name=name)
