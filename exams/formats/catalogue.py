"""The list of formats, and the two calls that every entry point makes."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from exams.figures import with_figures_as_pictures
from exams.formats.admission import admit
from exams.formats.problems import Problems, at_question
from exams.formats.shape import ExamFile, Format, Reading, Written
from exams.limits import MAX_FILE_BYTES
from exams.questions import ExamContent
from exams.shown_copies import is_undrawn, shown_copies
from textio.errors import BadInput
from textio.limits import require_size

TEXT = "text/plain; charset=utf-8"
WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
EXCEL = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
PROBLEMS_IN_A_REFUSAL = 10

# A file is read by the first format that recognises it, so the least particular come last.
FORMATS = {
    entry.name: entry
    for entry in (
        Format("json", gettext_lazy("Exam JSON"), "json_file", "json", "application/json"),
        Format("moodle", "Moodle XML", "lms.moodle", "xml", "application/xml"),
        Format("qti12", "QTI 1.2 (Canvas)", "lms.qti12", "zip", "application/zip"),
        Format("qti21", "QTI 2.1", "lms.qti21", "zip", "application/zip"),
        Format("docx", gettext_lazy("Word, teacher’s copy with keys"), "word", "docx", WORD),
        Format(
            "docx_student", gettext_lazy("Word, student’s copy"), "word.student", "docx", WORD, reads=False
        ),
        Format("xlsx", gettext_lazy("Excel (XLSX)"), "sheets.xlsx_file", "xlsx", EXCEL),
        Format("csv", "CSV", "sheets.csv_file", "csv", "text/csv; charset=utf-8"),
        Format("markdown", gettext_lazy("Exam Markdown"), "markdown", "md", "text/markdown; charset=utf-8"),
        Format("aiken", "Aiken", "aiken", "txt", TEXT),
        Format("gift", "GIFT", "gift", "gift", TEXT),
        Format(
            "html",
            gettext_lazy("Practice page (holds the keys)"),
            "practice",
            "html",
            "text/html",
            reads=False,
        ),
        Format("text", gettext_lazy("Typed or pasted questions"), "typed", "txt", TEXT, writes=False),
    )
}


def read_exam(data: bytes, name: str) -> Reading:
    """The questions of a file in any format. BadInput if it is broken or holds none that can be read."""
    require_size(len(data), MAX_FILE_BYTES, name)
    file = ExamFile(data, name)
    found = next((entry for entry in FORMATS.values() if entry.reads and entry.module.recognises(file)), None)
    if found is None:
        raise BadInput(_("{name} isn't in a format that questions can be read from.").format(name=name))
    problems = Problems()
    exam = found.module.read(file, problems)
    if found.name != "json":  # JSON has just been held to the same limits, field by field.
        exam = admit(exam, problems)
    if not exam.questions:
        causes = [str(problem) for problem in problems if problem.is_loss][:PROBLEMS_IN_A_REFUSAL]
        raise BadInput(
            "\n".join([_("{name} holds no question that can be read.").format(name=name), *causes])
        )
    return Reading(exam, tuple(dict.fromkeys(problems)), found)


def write_exam(exam: ExamContent, format: str) -> Written:
    """The exam as a file of the named format. Its images must hold their bytes."""
    entry = FORMATS.get(format)
    if entry is None or not entry.writes:
        names = ", ".join(name for name, entry in FORMATS.items() if entry.writes)
        raise BadInput(
            _("“{format}” isn't a format to export. Choose from {names}.").format(format=format, names=names)
        )
    problems = Problems()
    if entry.name != "json":
        exam = _as_copies(exam, problems)
    data = entry.module.write(replace(exam, title=" ".join(exam.title.split())), problems)
    return Written(data, tuple(dict.fromkeys(problems)), entry.extension, entry.media_type)


def _as_copies(exam: ExamContent, problems: Problems) -> ExamContent:
    """Every format gets the same copies, so a student's paper and a teacher's agree."""
    copies = shown_copies(exam.questions)
    for number, (question, copy) in enumerate(zip(exam.questions, copies, strict=True), 1):
        if question.variables and is_undrawn(copy, question):
            problems.incomplete(at_question(number, copy), _("Its numbers couldn't be drawn. Mend it first."))
        elif question.variables:
            cause = _("The format has no variables, so this is one copy with fixed numbers.")
            problems.changed(at_question(number, copy), cause)
    return replace(exam, questions=tuple(map(with_figures_as_pictures, copies)))
