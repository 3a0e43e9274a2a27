"""What a teacher asks for, read from a form, the API, the command line or the assistant."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any

from django.db.models import TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from agents.generation.type_writers import type_writers
from agents.models.request import DEFAULT_TYPES, ExamRequest, PlannedSection, in_language
from exams.limits import MAX_NAME, MAX_POINTS, MAX_SUBJECT
from exams.questions import Difficulty, Language
from exams.subjects import Subject
from sources.documents import UNPRINTABLE
from textio.errors import BadInput

__all__ = [
    "MAX_COUNT", "MAX_NOTES", "MAX_SECTIONS", "MAX_TOPICS", "OPTIONS", "PRESETS", "BadField", "ExamRequest",
    "Mix", "Preset", "in_language", "read_plan", "read_points", "read_request", "read_text", "read_type",
]  # fmt: skip

MAX_COUNT = 100
MAX_TOPICS = 100
MAX_NOTES = 2_000
MAX_SECTIONS = 20
# What the command line passes on to read_request.
OPTIONS = (
    "subject", "grade", "count", "types", "difficulty", "language", "topics", "notes", "focus", "title",
    "reuse", "use_library", "plan",
)  # fmt: skip


class Mix(TextChoices):
    MOSTLY_EASY = "mostly_easy", gettext_lazy("Mostly easy")
    MIXED = "mixed", gettext_lazy("Mixed")
    MOSTLY_HARD = "mostly_hard", gettext_lazy("Mostly hard")


class Preset(TextChoices):
    QUIZ = "quiz", gettext_lazy("Quiz")
    UNIT_TEST = "unit_test", gettext_lazy("Unit test")
    MID_TERM = "mid_term", gettext_lazy("Mid-term")


PRESETS: dict[str, str] = {
    Preset.QUIZ: "single:5x2,blank:5x2",
    Preset.UNIT_TEST: "single:6x3,blank:4x3,written:2x10",
    Preset.MID_TERM: "single:10x3,blank:5x4,written:5x10",
}
_SECTION = re.compile(r"([^:]+):([^x×*]+)(?:[x×*](.+))?", re.IGNORECASE)


def _spellings(table: dict[str, str]) -> dict[str, str]:
    return {name: str(value) for value, names in table.items() for name in names.split()}


_DIFFICULTIES = _spellings({
    Difficulty.EASY: "easy low 简单 容易",
    Difficulty.MEDIUM: "medium 中等",
    Difficulty.HARD: "hard high 困难 较难",
    Mix.MOSTLY_EASY: "mostlyeasy", Mix.MIXED: "mixed", Mix.MOSTLY_HARD: "mostlyhard",
})  # fmt: skip
_LANGUAGES = _spellings({
    Language.ENGLISH: "en enus engb english 英文 英语",
    Language.CHINESE: "zh zhcn zhhans chinese 中文",
})  # fmt: skip
_SUBJECTS = {value.replace("_", ""): value for value in Subject.values} | _spellings({
    Subject.MATH: "maths mathematics 数学", Subject.SCIENCE: "科学", Subject.ENGLISH: "英语",
    Subject.CHINESE: "语文 chineselanguageandliterature", Subject.HISTORY: "历史", Subject.GEOGRAPHY: "地理",
    Subject.PHYSICS: "物理", Subject.CHEMISTRY: "化学", Subject.BIOLOGY: "生物",
    Subject.COMPUTER_SCIENCE: "计算机 计算机科学 信息技术",
})  # fmt: skip
_CHINESE_GRADES = {f"{name}年级": grade for grade, name in enumerate("一二三四五六七八九", 1)} | {
    name: grade for grade, name in enumerate(("初一", "初二", "初三", "高一", "高二", "高三"), 7)
}


class BadField(BadInput):
    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


def read_request(
    *,
    subject: Any = None,
    grade: Any = None,
    count: Any = None,
    types: Any = (),
    difficulty: Any = "",
    language: Any = "",
    topics: Any = (),
    notes: Any = "",
    focus: Any = "",
    title: Any = "",
    reuse: Any = False,
    use_library: Any = True,
    plan_first: Any = False,
    plan: Any = None,
) -> ExamRequest:
    """Takes values as people type them, and raises BadField for the first that can't be used."""
    if sections := () if plan is None else read_plan(plan):
        if count is not None or types:
            raise BadField("plan", _("A plan gives the count and the types. Leave those two out."))
        count, types = sum(each.count for each in sections), [each.type for each in sections]
        difficulty = difficulty or Mix.MIXED.value
    return ExamRequest(
        subject=_subject(subject),
        grade=_grade(grade),
        count=_count(count),
        types=tuple(dict.fromkeys(map(read_type, _listed(types, "types")))) or DEFAULT_TYPES,
        difficulty=_difficulty(difficulty),
        language=_language(language),
        topics=_topics(topics),
        notes=read_text(notes, "notes", MAX_NOTES),
        focus=read_text(focus, "focus", MAX_NOTES),
        title=read_text(title, "title", MAX_NAME),
        reuse=_flag(reuse, "reuse"),
        use_library=_flag(use_library, "use_library"),
        plan_first=_flag(plan_first, "plan_first"),
        plan=sections,
    )


def read_plan(value: Any) -> tuple[PlannedSection, ...]:
    """A preset's name, `single:10x3,blank:6x3`, or a list of {type, count, points, title}."""
    if isinstance(value, str):
        named = {_folded(name): plan for name, plan in PRESETS.items()}.get(_folded(value), value)
        value = [entry for entry in re.split("[,;]", unicodedata.normalize("NFKC", named)) if entry.strip()]
    if not isinstance(value, list | tuple) or not 1 <= len(value) <= MAX_SECTIONS:
        raise BadField("plan", _("A plan has from 1 to {limit} sections.").format(limit=MAX_SECTIONS))
    sections = []
    for number, entry in enumerate(value, 1):
        try:
            sections.append(_section(entry))
        except BadInput as error:
            message = _("Section {number} of the plan: {error}")
            raise BadField("plan", message.format(number=number, error=error)) from error
    if (count := sum(each.count for each in sections)) > MAX_COUNT:
        message = _("The plan has {count} questions. The limit is {limit}.")
        raise BadField("plan", message.format(count=count, limit=MAX_COUNT))
    return tuple(sections)


def _section(entry: Any) -> PlannedSection:
    if isinstance(entry, str) and (found := _SECTION.fullmatch(entry.strip())):
        entry = dict(zip(("type", "count", "points"), found.groups(), strict=True))
    if not isinstance(entry, Mapping) or not entry.keys() <= {"type", "count", "points", "title"}:
        message = _("Write “{value}” as type:COUNTxPOINTS, such as single:10x3. The presets are: {presets}.")
        raise BadInput(message.format(value=_shown(entry), presets=", ".join(PRESETS)))
    points = entry.get("points")
    return PlannedSection(
        read_type(entry.get("type")),
        _count(entry.get("count")),
        "" if points is None else str(read_points(points)),
        read_text(entry.get("title"), "title", MAX_NAME),
    )


def read_points(value: Any) -> Decimal:
    text = unicodedata.normalize("NFKC", str(value)).strip()
    if not re.fullmatch(r"[0-9]{1,4}(?:\.[0-9]{1,7})?", text) or not 0 < Decimal(text) <= MAX_POINTS:
        message = _("The points must be a number above 0 and up to {limit}, not “{value}”.")
        raise BadField("points", message.format(limit=MAX_POINTS, value=_shown(value)))
    return Decimal(text)


def read_text(value: Any, field: str, limit: int) -> str:
    if value is not None and not isinstance(value, str):
        raise BadField(field, _("“{field}” must be text.").format(field=field))
    text = UNPRINTABLE.sub("", value or "").replace("\r\n", "\n").strip()
    if len(text) > limit:
        message = _("“{field}” is too long: the limit is {limit} characters.")
        raise BadField(field, message.format(field=field, limit=limit))
    return text


def read_type(value: Any) -> str:
    for name, writer in type_writers().items():
        if _folded(value) in (name, *writer.spellings):
            return name
    message = _("“{value}” isn't a question type. The types are: {types}.")
    raise BadField("types", message.format(value=_shown(value), types=", ".join(type_writers())))


def _subject(value: Any) -> str:
    if subject := " ".join(read_text(value, "subject", MAX_SUBJECT).split()):
        return _SUBJECTS.get(_folded(subject), subject)
    raise BadField("subject", _("Name a subject."))


def _grade(value: Any) -> int:
    text = unicodedata.normalize("NFKC", str(value)).strip().lower()
    number = re.fullmatch(r"(?:grade ?)?([0-9]{1,2})(?:\.0|st|nd|rd|th|年级)?(?: grade)?", text)
    grade = int(number[1]) if number else _CHINESE_GRADES.get(text, 0)
    if not 1 <= grade <= 12:
        message = _("The grade must be a whole number from 1 to 12, not “{value}”.")
        raise BadField("grade", message.format(value=_shown(value)))
    return grade


def _count(value: Any) -> int:
    number = re.fullmatch(r"([0-9]{1,3})(?:\.0)?", unicodedata.normalize("NFKC", str(value)).strip())
    if not number or not 1 <= int(number[1]) <= MAX_COUNT:
        message = _("The count of questions must be a whole number from 1 to {limit}, not “{value}”.")
        raise BadField("count", message.format(limit=MAX_COUNT, value=_shown(value)))
    return int(number[1])


def _difficulty(value: Any) -> str:
    if difficulty := _DIFFICULTIES.get(_folded(value) or Difficulty.MEDIUM):
        return difficulty
    message = _("The difficulty must be easy, medium or hard, not “{value}”.")
    raise BadField("difficulty", message.format(value=_shown(value)))


def _language(value: Any) -> str:
    if _folded(value) and _folded(value) not in _LANGUAGES:
        message = _("The language must be en or zh, not “{value}”.")
        raise BadField("language", message.format(value=_shown(value)))
    return _LANGUAGES.get(_folded(value), "")


def _topics(value: Any) -> tuple[str, ...]:
    named = (" ".join(read_text(topic, "topics", MAX_NAME).split()) for topic in _listed(value, "topics"))
    topics = tuple(dict.fromkeys(filter(None, named)))
    if len(topics) > MAX_TOPICS:
        raise BadField("topics", _("Name at most {limit} topics.").format(limit=MAX_TOPICS))
    return topics


def _listed(value: Any, field: str) -> Iterable[Any]:
    if value is None or isinstance(value, str):
        # Not the comma of 1,000, nor one between brackets.
        parts = re.split(r"(?:(?<!\d),|,(?!\d{3}\b)|[，、;；])(?![^(（]{0,100}[)）])|\n", value or "")
        return [part for part in parts if part.strip()]
    if not isinstance(value, list | tuple):
        raise BadField(field, _("“{field}” must be a list.").format(field=field))
    return value


def _flag(value: Any, field: str) -> bool:
    if not isinstance(value, bool):
        raise BadField(field, _("“{field}” must be true or false.").format(field=field))
    return value


def _folded(value: Any) -> str:
    return "" if value is None else re.sub(r"[\s_-]", "", unicodedata.normalize("NFKC", str(value))).lower()


def _shown(value: Any) -> str:
    return UNPRINTABLE.sub("", "" if value is None else str(value))[:40]
