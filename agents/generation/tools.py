"""The exam agent's Strands tools. Code calls them, in order, through `call_tool`, so each is recorded."""

from dataclasses import dataclass, replace
from decimal import Decimal

from django.utils.translation import gettext as _
from django_scopes import get_scope
from strands import tool

from agents.generation.brief import Brief, Draft
from agents.generation.duplicates import QuestionsSoFar
from agents.generation.planning.blueprint import outline
from agents.generation.planning.excerpts import Part, spread, unread_warning
from agents.generation.planning.objectives import Row
from agents.generation.request import ExamRequest
from agents.generation.type_writers import type_writers
from agents.generation.words import is_chinese
from agents.generation.writers import writer_for
from agents.providers import model_for
from exams.authoring.skills import skills_for
from exams.checks import malformations
from exams.formats.exam_json import question_from_json, question_to_json
from exams.questions import Language, Question, Verdict
from exams.shown_copies import shown_copies
from exams.skills import templates_from
from exams.subjects import Subject
from sources.documents import Document
from sources.fetch import fetch_url
from sources.models import Source
from sources.search import has_knowledge
from sources.storage import load_document
from textio.errors import BadInput

_LANGUAGE_TAUGHT = {Subject.ENGLISH.value: Language.ENGLISH, Subject.CHINESE.value: Language.CHINESE}


@dataclass(frozen=True)
class ProcessedReference:
    parts: list[Part]
    warnings: list[str]


@tool
def fetch_url_content(url: str) -> Document:
    """Fetch a public web page or file, and read its text."""
    return fetch_url(url)


@tool
def extract_exam_metadata(request: ExamRequest, opening: str = "") -> ExamRequest:
    """Settle what a request leaves open: its language, and whether there is a library to draw on."""
    said = opening or " ".join([*request.topics, request.notes, request.focus]).strip() or request.subject
    guessed = _LANGUAGE_TAUGHT.get(request.subject) or (
        Language.CHINESE if is_chinese(said) else Language.ENGLISH
    )
    use_library = request.use_library and has_knowledge(get_scope()["school"])
    return replace(request, language=request.language or guessed.value, use_library=use_library)


@tool
def process_reference(source_id: str, request: ExamRequest) -> ProcessedReference:
    """Split a stored reference into one part for each question."""
    document = load_document(Source.objects.get(pk=source_id))
    parts = spread(document, outline(request))
    return ProcessedReference(parts, [*document.warnings, *unread_warning(document, parts)])


@tool
def plan_exam_content(request: ExamRequest, rows: list[Row], avoid: list[str]) -> list[Row]:
    """Give each question that has none an objective and a cognitive level."""
    open_rows = [row for row in rows if not row.objective]
    if not open_rows:
        return rows
    planned = writer_for(model_for("writer")).plan(request, open_rows, avoid)
    by_number = {row.number: row for row in planned}
    return [by_number.get(row.number, row) for row in rows]


@tool
def generate_from_skill(
    skill: str, language: str, difficulty: str, type_name: str, turn: int, points: Decimal
) -> tuple[Question, ...]:
    """Make one numbered question from a skill, with no model."""
    return templates_from(skills_for(language)[skill], difficulty, type_name, turn, points)


@tool
def validate_exam_format(questions: list[Question]) -> list[list[str]]:
    """For each question, what bars it from an exam: a bad format, a rejection or a repeat."""
    asked = QuestionsSoFar()
    # A skill's wording comes again only when it must, and then with other numbers.
    return [
        _bars(copy, None if question.skill else asked.claim(at, copy))
        for at, (question, copy) in enumerate(zip(questions, shown_copies(questions), strict=True))
    ]


def _write(brief: Brief) -> Draft:
    """Write or revise a question."""
    draft = writer_for(model_for("writer")).write(brief)
    return replace(draft, question=replace(draft.question, topic=brief.topic, difficulty=brief.difficulty))


WRITING_TOOLS = {name: tool(name=each.tool_name)(_write) for name, each in type_writers().items()}


def _bars(question: Question, repeated: Question | None) -> list[str]:
    try:
        question_from_json(question_to_json(question, stored=True), stored=True)
    except BadInput as error:
        return [str(error)]
    rejected = question.check.reasons if question.check and question.check.verdict == Verdict.REJECTED else ()
    repeats = [_("It repeats another question: “{stem}”").format(stem=repeated.stem)] if repeated else []
    return [*malformations(question), *rejected, *repeats]
