"""The spreadsheet template: every type's examples, as an exam to write as CSV or XLSX."""

from exams.formats.type_parts import PART
from exams.question_types import parts
from exams.questions import ExamContent


def template_exam(language: str) -> ExamContent:
    """One question for each way of giving a key, with headings in that language."""
    language = "zh" if language.startswith("zh") else "en"
    return ExamContent(
        tuple(one for part in parts(PART) for one in part.EXAMPLES[language]), language=language
    )
