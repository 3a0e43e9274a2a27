"""The list of formats, and the two calls that every entry point makes."""

from collections.abc import Mapping
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from exams.figures import with_figures_as_pictures
from exams.formats.admission import admit
from exams.formats.origins import Label, untraced
from exams.formats.problems import Problems, at_question
from exams.formats.shape import ExamFile, Format, KeyFile, Progress, Reading, Written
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
        Format("pdf", gettext_lazy("PDF, scan or photo"), "pdf", "pdf", "application/pdf", writes=False),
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


def read_exam(
    data: bytes,
    name: str,
    *,
    keys: tuple[bytes, str] | None = None,
    labels: Mapping[int, str] | None = None,
    progress: Progress = lambda done, total: None,
) -> Reading:
    """The questions of a file in any format. BadInput if it is broken or holds none that can be read.

    `keys` is the content and name of a second file with the paper's keys. `labels` say what lines are, by
    their numbers in an earlier reading of the same files.
    """
    key_file = _key_file(ExamFile(*keys, progress=progress)) if keys else None
    file = ExamFile(data, name, key_file, _labels(labels), progress)
    found = _format_of(file)
    if keys and not hasattr(found.module, "lines"):
        cause = _("{name} holds its own keys. A second file goes only with a typed, Word or PDF paper.")
        raise BadInput(cause.format(name=name))
    return _read(file, found)


def relabel(reading: Reading, labels: Mapping[int, str]) -> Reading:
    """The same files read again with these labels, without recognising their pages again."""
    return _read(replace(reading.file, labels=_labels(labels)), reading.format) if reading.file else reading


def read_typed(text: str, labels: Mapping[int, str] | None = None) -> Reading:
    """Questions that a teacher has just typed or retyped, so none of the lines is a title."""
    found, problems = FORMATS["text"], Problems()
    file = ExamFile(text.encode(errors="replace"), _("The text"), labels=_labels(labels))
    require_size(len(file.data), MAX_FILE_BYTES, file.name)
    exam = found.module.read_lines(found.module.lines(file, problems), problems, titled=False, file=file)
    return _reading(exam, problems, found, file)


def _labels(given: Mapping[int, str] | None) -> dict[int, Label]:
    return {number: Label(label) for number, label in (given or {}).items()}


def _read(file: ExamFile, found: Format) -> Reading:
    problems = Problems()
    problems += file.keys.problems if file.keys else ()
    return _reading(found.module.read(file, problems), problems, found, file)


def _format_of(file: ExamFile) -> Format:
    require_size(len(file.data), MAX_FILE_BYTES, file.name)
    for entry in FORMATS.values():
        if entry.reads and entry.module.recognises(file):
            return entry
    raise BadInput(_("{name} isn't in a format that questions can be read from.").format(name=file.name))


def _key_file(file: ExamFile) -> KeyFile:
    module, problems = _format_of(file).module, Problems()
    if file.archive and file.archive.kind == "xlsx":
        return KeyFile(file.name, module.key_lines(file), problems)
    if not hasattr(module, "lines") and file.archive:
        raise BadInput(_("{name} isn't in a format that keys can be read from.").format(name=file.name))
    module = module if hasattr(module, "lines") else FORMATS["text"].module
    lines = module.lines(file, problems)
    return KeyFile(file.name, lines, [replace(one, place=f"{file.name}, {one.place}") for one in problems])


def _reading(exam: ExamContent, problems: Problems, found: Format, file: ExamFile) -> Reading:
    if found.name != "json":  # JSON has just been held to the same limits, field by field.
        exam = admit(exam, problems)
    if not exam.questions:
        causes = [str(problem) for problem in problems if problem.is_loss][:PROBLEMS_IN_A_REFUSAL]
        raise BadInput(
            "\n".join([_("{name} holds no question that can be read.").format(name=file.name), *causes])
        )
    questions, origins = zip(*(untraced(one, problems.lines) for one in exam.questions), strict=True)
    lines = tuple(line for line in problems.lines if line.source)
    exam = replace(exam, questions=questions)
    return Reading(exam, tuple(dict.fromkeys(problems)), found, origins, lines, file)


def write_exam(exam: ExamContent, format: str, size: str = "") -> Written:
    """The exam as a file of the named format. Its images must hold their bytes. `size` is for Word."""
    entry = FORMATS.get(format)
    if entry is None or not entry.writes:
        names = ", ".join(name for name, entry in FORMATS.items() if entry.writes)
        raise BadInput(
            _("“{format}” isn't a format to export. Choose from {names}.").format(format=format, names=names)
        )
    problems = Problems()
    if entry.name != "json":
        exam = _as_copies(exam, problems)
    page = [size] if size and entry.media_type == WORD else []
    data = entry.module.write(replace(exam, title=" ".join(exam.title.split())), problems, *page)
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
