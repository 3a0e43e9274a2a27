"""Exam Markdown in: headings split the file, and each run of options or `R:=` lines makes a question."""

import re
from dataclasses import dataclass, field, replace
from itertools import chain

from exams.formats.markdown import lists, syntax
from exams.formats.markdown.outline import take_outline
from exams.formats.markdown.questions import Block, Piece, question_of
from exams.formats.problems import CannotCarry, Problems, at_line
from exams.formats.shape import ExamFile
from exams.formats.typed import read_lines
from exams.formats.typed.lines import Line, Role
from exams.formats.typed.paper import POINTS_EACH
from exams.formats.typed.stems import take_tags
from exams.formats.vocabulary import kind_named, narrow, split_label, with_exam_settings
from exams.questions import ExamContent, Question

MARKER = re.compile(
    r"^[^\S\n]*+[-*+•·－–—＊●]?[^\S\n]*+(?:[(（\[［【]\s*+[xXｘＸ]\s*+[)）\]］】]\s*\S|[RrＲ] ?[:：] ?[=＝])",
    re.MULTILINE,
)
EMPTY_MARKER = re.compile(r"^[^\S\n]*+[-*+•·－–—＊●]\s*+[(（\[［【]\s*+\S?\s*+[)）\]］】]", re.MULTILINE)
OWN_HEADING = re.compile(r"^## .*\n<!-- id: ", re.MULTILINE)
WRAPPED = re.compile(r"\A(\s*)```(?:markdown|md)?[ \t]*(\n.*)```\s*\Z", re.DOTALL)
PASSAGE_LENGTH = 200


@dataclass
class Section:
    """What stands under one heading."""

    heading: Piece | None = None
    level: int = 0
    kind: str = ""  # for a type that is read by its name, the whole heading
    pieces: list[Piece] = field(default_factory=list)
    is_answered: bool = False

    @property
    def points(self) -> str:
        """As in `## 单选题（2分）`."""
        text = narrow(self.heading.text) if self.heading and self.kind else ""
        each = POINTS_EACH.search(text)
        return (each[1] or each[2]) if each else take_tags(text)[1].get("points", "")


def recognises(file: ExamFile) -> bool:
    return has_markers(file.text)


def read(file: ExamFile, problems: Problems) -> ExamContent:
    return read_text(file.text, problems)


def has_markers(text: str) -> bool:
    lines = text.split("\n", 5_000)[:5_000]
    if _pieces(lines)[1]:
        return True
    text = "\n".join(filter(None, (line.strip()[:200] for line in lines)))
    if OWN_HEADING.search(text) or len(EMPTY_MARKER.findall(text)) > 1:
        return True
    marked = [match[0] for match in MARKER.finditer(text)]
    # Without a bullet, "(x)" may be the tenth item of a list, or a true/false question's key.
    return any(not mark.lstrip().startswith(tuple("(（")) for mark in marked) or bool(
        marked and re.search(r"(?m)^[^\S\n]*+[(（]\s*[)）]\s*[^\d\s]", text)
    )


def read_text(text: str, problems: Problems) -> ExamContent:
    lines = WRAPPED.sub(r"\1\2", text).split("\n")
    instructions, outline = take_outline(lines)
    exam = ExamContent((), instructions=instructions, sections=tuple(filter(None, outline.values())))
    questions, within = list[Question](), None
    for position, section in enumerate(_sections(lines)):
        within = outline.get(section.heading.line, within) if section.heading else within
        before_questions = not questions and not section.kind
        if before_questions:
            for piece in section.pieces:
                if comment := syntax.COMMENT.fullmatch(piece.text):
                    exam = with_exam_settings(exam, comment[1])
        blocks, leftover = _blocks(section)
        if before_questions and not exam.title and position < 2:
            if (
                section.heading
                and (not blocks or blocks[0].has_stem)
                and not re.match(r"(?i)(?:question|q|第)?\s*\d", section.heading.text)
            ):
                exam, section.heading = replace(exam, title=section.heading.text), None
            elif (
                leftover
                and not section.heading
                and len(leftover[0].text) < 100
                and not syntax.NUMBER.match(leftover[0].text)
            ):
                exam = replace(exam, title=leftover.pop(0).text.strip())
        if section.heading and blocks and not blocks[0].has_stem and not section.kind:
            blocks[0].head.append(section.heading)
        found = _questions(section, blocks, leftover, problems)
        questions += [replace(question, section=within.id if within else "") for question in found]
    return replace(exam, questions=tuple(questions))


def _questions(
    section: Section, blocks: list[Block], leftover: list[Piece], problems: Problems
) -> list[Question]:
    questions: list[Question] = []
    intro = "\n".join(piece.text for piece in leftover).strip()
    is_passage = (
        blocks
        and len(intro.encode()) > PASSAGE_LENGTH
        and not any(syntax.NUMBER.match(p.text) for p in leftover)
    )
    if not is_passage:
        questions += _unmarked(section, leftover, problems, whole=not blocks)
    for block in blocks:
        start, pieces = len(problems), chain(block.head, *block.answers, block.tail)
        source = "\n".join(piece.text for piece in pieces).strip()
        try:
            question = question_of(block, section.kind, section.points, problems)
            question = replace(question, passage=question.passage or intro) if is_passage else question
            questions.append(problems.traced(question, start, source, at_line(block.line)))
        except CannotCarry as error:
            problems.add_line(source, at_line(block.line))
            problems.left_out(at_line(block.line), str(error))
        questions += _unmarked(section, block.leftover, problems, whole=False)
    return questions


def _unmarked(section: Section, pieces: list[Piece], problems: Problems, whole: bool) -> tuple[Question, ...]:
    """Text without markers may still be questions, typed with letters and `Answer:`."""
    lines = [Line(piece.text, piece.line) for piece in pieces if not syntax.COMMENT.fullmatch(piece.text)]
    if not (filled := [line for line in lines if line.text.strip()]):
        return ()
    if (
        whole
        and section.heading
        and not syntax.NUMBER.match(filled[0].text)
        and (section.kind or section.level > 1)
    ):
        lines.insert(0, Line("Question:", section.heading.line))
    if section.heading and kind_named(section.heading.text) in ("essay", "short") and not section.kind:
        lines.insert(0, Line(section.heading.text, section.heading.line, Role.HEADING))
    if section.kind:
        names = {"one_key": "单选题", "several_keys": "多选题", "gaps": "填空题", "true_false": "判断题"}
        lines.insert(0, Line(names.get(section.kind, "选择题"), 0))
    exam = read_lines(lines, problems, titled=False)
    for text in filter(None, [exam.instructions, *(one.instructions for one in exam.sections)]):
        problems.stray(at_line(filled[0].number), text)
    return exam.questions


def _pieces(lines: list[str]) -> tuple[list[Piece], set[int]]:
    """A piece for each line, and the positions of the headings whose questions are read by name."""
    code = syntax.fenced(lines)
    pieces = [Piece(line, at + 1, at in code) for at, line in enumerate(lines)]
    headings = [
        (at, len(match["level"]), match["text"].rstrip(" #"))
        for at, line in enumerate(lines)
        if at not in code and (match := syntax.HEADING.match(line))
    ]
    above_lists, start, start_level, has_list = set(), None, 0, True
    for at, level, text in [*headings, (len(lines), 0, "")]:
        named = lists.part_under(text)
        if start is not None and (named or level <= start_level or syntax.type_heading(text)):
            if not has_list:
                above_lists |= {start} if lists.is_one_stem(pieces[start + 1 : at]) else set()
            elif marked := lists.with_entries(pieces[start + 1 : at]):
                pieces[start + 1 : at] = marked
                above_lists.add(start)
            start = None
        if named:
            start, start_level, has_list = at, level, not hasattr(named, "HAS_NO_LIST")
    return pieces, above_lists


def _sections(lines: list[str]) -> list[Section]:
    sections = [Section()]
    pieces, above_lists = _pieces(lines)
    for at, piece in enumerate(pieces):
        section, line = sections[-1], piece.text
        heading = None if piece.is_code else syntax.HEADING.match(line)
        if heading:
            level, text = len(heading["level"]), heading["text"].rstrip(" #")
            named = (
                (text, "")
                if at in above_lists
                else None
                if level == 1 and at == 0 and len(lines) > 1 and _is_title(lines)
                else syntax.type_heading(text)
            )
            if named or not section.kind or level <= section.level:
                sections.append(Section(Piece(text, at + 1), level, named[0] if named else ""))
                if named and (stem := re.match(r"[】\])）]?\s*[:：]\s*(\S.*)", named[1])):
                    sections[-1].pieces.append(Piece(stem[1], at + 1))
                continue
            # "### 1" under "## 单选题" is another question of that type.
            is_label = re.fullmatch(r"(?i)(?:question|q|第|题目?)?\s*+\d*+\s*+题?[.:：]?", text)
            if section.is_answered and not split_label(text + "："):
                sections.append(section := Section(Piece(text, at + 1), section.level, section.kind))
            piece = Piece("" if is_label else text + "：" if split_label(text + "：") else text, at + 1)
        elif not piece.is_code and syntax.RULE.fullmatch(line):
            piece = Piece("", at + 1)
        section.pieces.append(piece)
        section.is_answered = section.is_answered or piece.marker is not None
    return sections


def _is_title(lines: list[str]) -> bool:
    """A first-level heading above second-level ones is the title, even if it reads "Multiple choice"."""
    following = next((line for line in lines[1:] if line.strip() and not syntax.COMMENT.fullmatch(line)), "")
    return following.startswith("##")


def _blocks(section: Section) -> tuple[list[Block], list[Piece]]:
    """The section's questions, and the text above the first."""
    if hasattr(lists.part_under(section.kind), "HAS_NO_LIST"):
        labels = (at for at, one in enumerate(section.pieces) if not one.is_code and split_label(one.text))
        end = next(labels, len(section.pieces))
        return [
            Block(section.pieces[:end] or [Piece("", section.pieces[0].line)], [], section.pieces[end:])
        ], []
    blocks: list[Block] = []
    text: list[Piece] = []
    intro: list[Piece] = []
    for piece in section.pieces:
        last = blocks[-1] if blocks else None
        between = any(other.text.strip() for other in text[-50:]) or len(text) > 50
        if piece.marker and last and not between:
            last.answers.append([piece])
            text = []
        elif piece.marker:
            start = _next_stem(text, last, section)
            if last:
                last.take_tail(text[:start])
            else:
                intro = text[:start]
            blocks.append(Block(text[start:], [[piece]]))
            text = []
        elif last and not between and last.is_continued_by(piece):
            last.answers[-1] += [*text, piece]
            text = []
        else:
            text.append(piece)
    if blocks:
        blocks[-1].take_tail(text)
    filled = next(
        (
            at
            for at, piece in enumerate(intro if blocks else text)
            if piece.text.strip() and not syntax.COMMENT.fullmatch(piece.text)
        ),
        None,
    )
    return blocks, [] if filled is None else (intro if blocks else text)[filled:]


def _next_stem(text: list[Piece], last: Block | None, section: Section) -> int:
    """Where the stem starts in the text above a run of options."""
    numbered = [(at, piece.number) for at, piece in enumerate(text) if piece.number is not None]
    first = next((at for at, piece in enumerate(text) if piece.text.strip()), 0)
    has_details = last is not None and bool(text) and split_label(text[first].text) is not None
    expected = [at for at, number in numbered if last and last.number and number == last.number + 1]
    if numbered and (
        expected
        or numbered[0][0] == first
        or (last.number if last else not section.kind and section.level < 2)
    ):
        start = expected[-1 if has_details else 0] if expected else numbered[-1 if has_details else 0][0]
        for (
            at,
            number,
        ) in numbered:  # past questions that have no options, but not into a list inside the stem
            if at > start and (
                number != (text[start].number or 0) + 1 or text[at].indent > text[start].indent
            ):
                break
            start = max(at, start)
        return start
    if not has_details:
        return 0
    label = max(at for at, piece in enumerate(text) if split_label(piece.text))
    return next((at for at in range(label, len(text)) if not text[at].text.strip()), label + 1)
