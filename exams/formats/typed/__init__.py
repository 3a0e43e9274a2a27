"""Questions as teachers type or paste them. Word files come through here too, as lines."""

from collections.abc import Callable

from exams.formats.problems import CannotCarry, Problems, at_line, excerpt
from exams.formats.shape import ExamFile
from exams.formats.typed.lines import Line
from exams.formats.typed.questions import finish
from exams.formats.typed.scanner import Scanner
from exams.questions import ExamContent


def recognises(file: ExamFile) -> bool:
    return file.archive is None


def read(file: ExamFile, problems: Problems) -> ExamContent:
    return read_lines([Line(text, number) for number, text in enumerate(file.text.split("\n"), 1)], problems)


def read_lines(
    lines: list[Line], problems: Problems, place: Callable[[int], str] = at_line, *, titled: bool = True
) -> ExamContent:
    scanner = Scanner(lines, problems, place, titled=titled)
    drafts = scanner.scan()
    questions = []
    for draft in drafts:
        try:
            questions.append(finish(draft, place(draft.line), problems))
        except CannotCarry as error:
            problems.left_out(place(draft.line), f"“{excerpt(' '.join(draft.stem))}” {error}")
    return ExamContent(tuple(questions), title=scanner.paper.title)
