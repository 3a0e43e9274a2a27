"""Lines to an exam: they are scanned into drafts, each draft is finished, and the whole is checked."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal

from django.utils.translation import gettext as _

from exams.formats.origins import Label, SourceLine, plain_text, traced
from exams.formats.problems import CannotCarry, Problems, at_line, excerpt
from exams.formats.shape import ExamFile
from exams.formats.typed.audit import audit
from exams.formats.typed.banks import with_banks
from exams.formats.typed.lines import RULE, Line
from exams.formats.typed.numbered_options import take_numbered_options
from exams.formats.typed.oddities import Entry, find_oddities
from exams.formats.typed.paper import Paper
from exams.formats.typed.parts import with_parts
from exams.formats.typed.points import with_totals
from exams.formats.typed.questions import finish
from exams.formats.typed.scanner import Scanner
from exams.formats.typed.solutions import settle_solution
from exams.questions import ExamContent, Question


def read_lines(
    lines: list[Line],
    problems: Problems,
    place: Callable[[int], str] = at_line,
    *,
    titled: bool = True,
    file: ExamFile | None = None,
) -> ExamContent:
    """`file` brings the labels and the second file of keys that `read_exam` was given."""
    lines, place = _with_keys(lines, place, file)
    first, labels = len(problems.lines) + 1, file.labels if file else {}
    lines = [
        replace(line, index=at, label=labels.get(at, line.label)) for at, line in enumerate(lines, first)
    ]
    scanner = Scanner(lines, problems, place, titled=titled)
    paper, questions, unstated, incomplete = scanner.paper, list[Question](), set[int](), set[str]()
    scanned = scanner.scan()
    for draft in scanned:
        take_numbered_options(draft)
        settle_solution(draft)
    audit(scanned, paper)
    is_a_paper = any(draft.asks_something for draft in scanned)
    headings = {name: f"{one.title} {one.instructions}" for name, one in paper.sections.items()}
    entries: list[Entry] = []
    for draft in with_parts(list(with_banks(scanned, headings)), problems, place):
        draft.among_questions |= is_a_paper
        start = len(problems)
        try:
            question, has_points = finish(draft, place(draft.line), problems)
        except CannotCarry as error:
            problems.left_out(place(draft.line), f"“{excerpt(' '.join(draft.stem))}” {error}")
            incomplete.add(draft.section.id)
            paper.skipped.update(draft.lines)
            entries.append(Entry(draft))
            continue
        if not has_points:
            unstated.add(len(questions))
            question = replace(question, points=question.points * draft.weight)
        is_troubled = bool({*draft.doubts, *problems.warnings_since(start)} - {_("It has no key.")})
        carried = [lines[number - first].doubt for number in draft.lines]
        for doubt in dict.fromkeys(filter(None, [*draft.doubts, *carried])):
            problems.doubtful(place(draft.line), doubt)
        lost = [loss for number in draft.lines for loss in lines[number - first].losses]
        questions.append(traced(question, draft.lines, [*problems.warnings_since(start), *lost]))
        entries.append(Entry(draft, questions[-1], is_troubled))
    find_oddities(entries, _share_left_out(lines, entries, paper))
    for at, entry in enumerate(one for one in entries if one.question):
        for doubt in entry.doubts:
            problems.doubtful(place(entry.draft.line), doubt)
        questions[at] = traced(questions[at], doubts=entry.doubts)
    used = {question.section for question in questions}
    exam = ExamContent(
        tuple(questions),
        title=paper.title,
        instructions="\n".join(paper.instructions),
        sections=tuple(one for one in paper.sections.values() if one.id in used or one.instructions),
        target_points=Decimal(paper.target_points) if paper.target_points else None,
    )
    unstated = {at for at in unstated if questions[at].section not in incomplete}
    exam = with_totals(exam, paper.totals, unstated, problems)
    _account_for(lines, exam, paper, problems)
    return exam


def _share_left_out(lines: list[Line], entries: list[Entry], paper: Paper) -> float:
    """Of the lines from the first question on. One that a teacher or a model left out doesn't count."""
    taken = {number for entry in entries if entry.question for number in entry.draft.lines}
    first = min(taken, default=0)
    worded = [
        one.index for one in lines if one.index >= first and not one.label and any(map(str.isalnum, one.text))
    ]
    left_out = set(worded) - taken - paper.own_lines
    return len(left_out) / len(worded) if len(left_out) >= 5 else 0


def _account_for(lines: list[Line], exam: ExamContent, paper: Paper, problems: Problems) -> None:
    """A line that is in no question and isn't the paper's own is shown as left out."""
    questions = [traced(question) for question in exam.questions]
    used, no_key = {question.section for question in questions}, _("It has no key.")
    unused = {number for name, own in paper.section_lines.items() if name not in used for number in own}
    taken = {number for one in questions for number in one.line_numbers} | (paper.own_lines - unused)
    paper.skipped -= unused
    doubted = {number for one in questions if set(one.doubts) - {no_key} for number in one.line_numbers}
    for line in lines:
        label = paper.labels.get(line.index, Label.OTHER) if line.index in taken else Label.OTHER
        text = "" if RULE.fullmatch(line.text[:500]) and label == Label.OTHER else line.text.rstrip()
        unsure = bool(text) and not line.label and (label == Label.OTHER or line.index in doubted)
        where = paper.place(line.number) if text else ""
        if text and label == Label.OTHER and line.index not in paper.skipped:
            problems.stray(where, plain_text(text))
        problems.lines.append(SourceLine(line.index, text, where, label, unsure, line.page, line.box))


def _with_keys(
    lines: list[Line], place: Callable[[int], str], file: ExamFile | None
) -> tuple[list[Line], Callable[[int], str]]:
    """The second file's lines go on from the paper's, as its list of keys."""
    if not file or not file.keys:
        return lines, place
    name, last = file.keys.name, max((line.number for line in lines), default=0)

    def place_in_either(number: int) -> str:
        if number <= last:
            return place(number)
        return _("{name}, line {number}").format(name=name, number=number - last)

    keys = [
        replace(line, number=last + at, in_keys=True, page=0, box=None)
        for at, line in enumerate(file.keys.lines, 1)
    ]
    return [*lines, *keys], place_in_either
