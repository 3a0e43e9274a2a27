"""What an exam's questions cover, as it stands now."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from agents.generation.brief import place_name
from agents.models import Level
from exams.authoring.edits import items_of
from exams.models import Exam, QuestionVersion
from sources.models import Source
from sources.storage import load_document

MOST_PARTS = 5
Counts = list[tuple[str, int]]


@dataclass(frozen=True)
class Coverage:
    """A topic that was asked for, or a part of the reference, is listed even when it has no question."""

    topics: Counts
    levels: Counts
    source_parts: Counts
    objectives: list[str]


def coverage(exam: Exam) -> Coverage:
    versions = [item.version for item in items_of(exam)]
    generations = list(exam.generations.filter(replaces=None).order_by("created_at"))
    asked = [topic for generation in generations for topic in generation.request.topics]
    topics = Counter(dict.fromkeys(asked, 0))
    for version in versions:
        # With more topics than questions, a question stands for several.
        shared = version.topic.split(", ")
        topics.update(shared if all(topic in asked for topic in shared) else filter(None, [version.topic]))
    levels = Counter(version.level for version in versions)
    return Coverage(
        topics=list(topics.items()),
        levels=[(str(level.label), levels[level]) for level in Level] if levels.keys() - {""} else [],
        source_parts=_source_parts(versions),
        objectives=list(dict.fromkeys(version.objective for version in versions if version.objective)),
    )


def _source_parts(versions: list[QuestionVersion]) -> Counts:
    references = Source.objects.filter(pk__in={version.source_id for version in versions}, in_library=False)
    parts: Counts = []
    for source in references:
        parts += _parts_of(source, [version for version in versions if version.source_id == source.pk])
    counted = {source.pk for source in references}
    cited = (version for version in versions if version.source_name and version.source_id not in counted)
    return parts + list(Counter(place_name(each.source_name, each.source_page) for each in cited).items())


def _parts_of(source: Source, versions: list[QuestionVersion]) -> Counts:
    document = load_document(source)
    length, count = len(document.text), min(MOST_PARTS, len(versions))
    found = Counter(offset * count // length for offset in _offsets(document.text, versions))
    parts = []
    for part in range(count):
        if document.paged and len(document.pages) >= count:
            first, last = (
                document.page_at(at) for at in (part * length // count, (part + 1) * length // count)
            )
            pages = str(first) if first == last else f"{first}–{last}"
            label = _("{document}, page {page}").format(document=document.name, page=pages)
        else:
            label = _("{document}, part {part} of {count}")
            label = label.format(document=document.name, part=part + 1, count=count)
        parts.append((label, found[part]))
    return parts


def _offsets(text: str, versions: Iterable[QuestionVersion]) -> Iterable[int]:
    for version in versions:
        start = max(text.find(version.source_text), 0)
        if (offset := text.find(version.quote or version.source_text, start)) >= 0:
            yield offset
