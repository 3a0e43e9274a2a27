"""Questions as teachers type or paste them. Word files come through here too, as lines."""

from collections.abc import Callable
from decimal import Decimal

from exams.formats.problems import CannotCarry, Problems, at_line, excerpt
from exams.formats.shape import ExamFile
from exams.formats.typed.lines import Line
from exams.formats.typed.parts import with_parts
from exams.formats.typed.points import with_totals
from exams.formats.typed.questions import finish
from exams.formats.typed.scanner import Scanner
from exams.questions import ExamContent, Question


def recognises(file: ExamFile) -> bool:
    return file.archive is None


def read(file: ExamFile, problems: Problems) -> ExamContent:
    return read_lines([Line(text, number) for number, text in enumerate(file.text.split("\n"), 1)], problems)


def read_lines(
    lines: list[Line], problems: Problems, place: Callable[[int], str] = at_line, *, titled: bool = True
) -> ExamContent:
    scanner = Scanner(lines, problems, place, titled=titled)
    paper, questions, unstated, incomplete = scanner.paper, list[Question](), set[int](), set[str]()
    for draft in with_parts(scanner.scan(), problems, place):
        try:
            question, has_points = finish(draft, place(draft.line), problems)
        except CannotCarry as error:
            problems.left_out(place(draft.line), f"“{excerpt(' '.join(draft.stem))}” {error}")
            incomplete.add(draft.section.id)
            continue
        if not has_points:
            unstated.add(len(questions))
        questions.append(question)
    used = {question.section for question in questions}
    exam = ExamContent(
        tuple(questions),
        title=paper.title,
        instructions="\n".join(paper.instructions),
        sections=tuple(one for one in paper.sections.values() if one.id in used or one.instructions),
        target_points=Decimal(paper.target_points) if paper.target_points else None,
    )
    unstated = {at for at in unstated if questions[at].section not in incomplete}
    return with_totals(exam, paper.totals, unstated, problems)
