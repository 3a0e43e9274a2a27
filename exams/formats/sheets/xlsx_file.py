"""XLSX. Every visible sheet with a header is read."""

from django.utils.translation import gettext as _

from exams.formats.losses import name_lost_heading
from exams.formats.problems import Problems
from exams.formats.shape import ExamFile
from exams.formats.sheets.workbook import read_workbook
from exams.formats.sheets.writer import rows_of
from exams.formats.vocabulary import language_of
from exams.questions import ExamContent
from textio.tables import read_sheets, write_xlsx


def recognises(file: ExamFile) -> bool:
    return file.archive is not None and file.archive.kind == "xlsx"


def read(file: ExamFile, problems: Problems) -> ExamContent:
    if file.archive and any(path.startswith("xl/media/") for path in file.archive.names):
        problems.incomplete(
            file.name, _("Pictures placed on a sheet aren't read. Add them to their questions by hand.")
        )
    return read_workbook(read_sheets(file.data, file.name), file.name, problems)


def write(exam: ExamContent, problems: Problems) -> bytes:
    name_lost_heading(exam, problems)
    return write_xlsx({"题目" if language_of(exam) == "zh" else "Questions": rows_of(exam, problems)})
