"""XLSX. Every visible sheet with a header is read."""

from django.utils.translation import gettext as _

from exams.formats.html_text import script_text, with_dollar_maths
from exams.formats.losses import name_lost_heading
from exams.formats.problems import Problems
from exams.formats.shape import ExamFile
from exams.formats.sheets.workbook import read_workbook
from exams.formats.sheets.writer import rows_of
from exams.formats.typed.lines import Line
from exams.formats.vocabulary import language_of
from exams.questions import GAP, ExamContent
from textio.tables import Row, read_sheets, write_xlsx


def recognises(file: ExamFile) -> bool:
    return file.archive is not None and file.archive.kind == "xlsx"


def read(file: ExamFile, problems: Problems) -> ExamContent:
    if file.archive and any(path.startswith("xl/media/") for path in file.archive.names):
        problems.incomplete(
            file.name, _("Pictures placed on a sheet aren't read. Add them to their questions by hand.")
        )
    return read_workbook(sheets_of(file), file.name, problems)


def sheets_of(file: ExamFile) -> dict[str, list[Row]]:
    return read_sheets(file.data, file.name, _styled)


def key_lines(file: ExamFile) -> list[Line]:
    return [Line("\t".join(row.cells), row.line) for rows in sheets_of(file).values() for row in rows]


def _styled(text: str, looks: set[str]) -> str:
    core = text.strip()
    if "strike" in looks:
        return f"~~{text}~~" if core else text
    if looks & {"superscript", "subscript"}:
        return with_dollar_maths(script_text(text, raised="superscript" in looks))
    return text.replace(core, f"**{core}**", 1) if core.strip("_") else GAP


def write(exam: ExamContent, problems: Problems) -> bytes:
    name_lost_heading(exam, problems)
    return write_xlsx({"题目" if language_of(exam) == "zh" else "Questions": rows_of(exam, problems)})
