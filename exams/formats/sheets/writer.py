"""Questions to rows."""

from django.utils.translation import gettext as _

from exams.formats.losses import Lacks, part_for, write_sections
from exams.formats.pictures import with_pictures
from exams.formats.problems import CannotCarry, Problems
from exams.formats.scheme_text import rubric_text
from exams.formats.sheets.columns import HEADINGS, OPTION_COLUMNS
from exams.formats.type_parts import PART, Layout
from exams.formats.vocabulary import WORDS, language_of
from exams.question_types import mark_scheme, parts
from exams.questions import ExamContent, Image, Question, letter
from textio.tables import Cell
from textio.tables.workbooks import CONTROL

LONGEST_CELL = 32_000  # Excel holds 32,767 characters
WHEN_USED = (
    "rubric", "part", "section", "section_instructions", "draw", "instructions", "fixed", "section_id", "id",
)  # fmt: skip


def _fits(text: str) -> bool:
    """Excel counts an emoji as two characters, and spells a control character with seven."""
    return len(CONTROL.sub("_x0000_", text).encode("utf-16-le", "replace")) <= 2 * LONGEST_CELL


def rows_of(exam: ExamContent, problems: Problems) -> list[list[Cell]]:
    language = language_of(exam)

    def cells(question: Question, place: str) -> dict[str, Cell]:
        def pictured(text: str, images: tuple[Image, ...]) -> str:
            if _fits(whole := with_pictures(text, images)):
                return whole
            problems.incomplete(place, _("One of its pictures is too large for a spreadsheet cell."))
            return text

        layout: Layout = part_for(question, PART).in_sheet(question, language)
        texts = [question.stem, question.passage, question.explanation, *(o.text for o in layout.lettered)]
        rubric = rubric_text(scheme.lines) if (scheme := mark_scheme(question)) else ""
        if not all(map(_fits, [layout.key, rubric, *texts])):
            raise CannotCarry(_("One of its texts is too long for a spreadsheet cell."))
        options = [pictured(option.text, option.images) for option in layout.lettered]
        if len(options) > len(OPTION_COLUMNS):
            raise CannotCarry(_("A row holds at most {limit} options.").format(limit=len(OPTION_COLUMNS)))
        if not all(options):
            raise CannotCarry(_("One of its options is empty."))
        return {
            **dict(zip(OPTION_COLUMNS, options, strict=False)),
            "id": question.id,
            "type": layout.type_name,
            "stem": pictured(question.stem, question.images),
            "key": layout.key,
            "explanation": question.explanation,
            "topic": question.topic,
            "difficulty": WORDS[language].get(question.difficulty, ""),
            "points": question.points,
            "passage": pictured(question.passage, question.passage_images),
            "rubric": rubric,
            "part": question.part,
            "fixed": ", ".join(letter(at) for at, option in enumerate(layout.lettered) if option.fixed),
        }

    records = []
    for section, rows in write_sections(exam, problems, cells, Lacks.ANY_ORDER):
        if section:
            rows = [row | {"section": section.title, "section_id": section.id} for row in rows]
            rows[0] |= {"section_instructions": section.instructions, "draw": section.draw or None}
        records += rows
    if records:
        records[0]["instructions"] = exam.instructions
    width = max([4, *(len(record.keys() & OPTION_COLUMNS) for record in records)])
    columns = [
        "type",
        "stem",
        *OPTION_COLUMNS[:width],
        "key",
        "explanation",
        "topic",
        "difficulty",
        "points",
        "passage",
    ]
    columns += [column for column in WHEN_USED if any(record.get(column) for record in records)]
    header: list[Cell] = [HEADINGS[column][language == "zh"] for column in columns]
    return [header, *([record.get(column) for column in columns] for record in records)]


def template_exam(language: str) -> ExamContent:
    """One question for each way of giving a key, with headings in that language."""
    language = "zh" if language.startswith("zh") else "en"
    return ExamContent(
        tuple(one for part in parts(PART) for one in part.EXAMPLES[language]), language=language
    )
