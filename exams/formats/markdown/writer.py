"""Exam Markdown out. It holds everything that exam JSON does, except a check."""

from collections.abc import Callable
from functools import partial

from exams.formats.losses import Lacks, part_for, write_sections
from exams.formats.markdown.outline import instructions_block, section_block
from exams.formats.markdown.syntax import escaped, is_structure, lists_escaped, opens_specially
from exams.formats.pictures import with_pictures
from exams.formats.problems import Problems
from exams.formats.scheme_text import rubric_text
from exams.formats.type_parts import PART
from exams.formats.vocabulary import WORDS, detail_lines, exam_settings, language_of, plain_number
from exams.question_types import MarkScheme, mark_scheme
from exams.questions import ExamContent, Question


def write(exam: ExamContent, problems: Problems) -> bytes:
    settings = exam_settings(exam)
    top = "\n".join(filter(None, [exam.title and f"# {exam.title}", settings and f"<!-- {settings} -->"]))
    language = language_of(exam)
    blocks = [instructions_block(exam.instructions, language)]
    written = write_sections(exam, problems, partial(_question, language=language), Lacks.ANY_ORDER)
    for order, (section, questions) in enumerate(written):
        blocks += [section_block(section, language) if section or order else "", *questions]
    return ("\n\n".join(filter(None, [top, *blocks])) + "\n").encode()


def _question(question: Question, place: str, language: str) -> str:
    words, part = WORDS[language], part_for(question, PART)
    heading = [f"## {part.heading(question, language)}"] + (
        [f"<!-- id: {' '.join(question.id.split())} -->"] if question.id else []
    )
    heading += [f"<!-- part: {' '.join(question.part.split())} -->"] * bool(question.part)
    shared = with_pictures(question.passage, question.passage_images)
    passage = (
        [
            f"> {line}".rstrip() if not line.strip() else f"> {line}"
            for line in escaped(shared, keep_code=False)
        ]
        if shared
        else []
    )
    stem = escaped(with_pictures(question.stem, question.images))
    if opens_specially(stem[0]) and not is_structure(stem[0]):
        stem[0] = "\\" + stem[0]
    protect = lists_escaped if hasattr(part, "NAMED") and not hasattr(part, "HAS_NO_LIST") else list
    answers = [
        line for marker, text in part.in_markdown(question, language) for line in _item(marker, text, protect)
    ]
    details = detail_lines(question, language)
    if question.points != 1:
        details.append(words["points"] + words["colon"] + plain_number(question.points))
    scheme = mark_scheme(question) or MarkScheme()
    texts = {
        "sample": scheme.sample,
        "rubric": rubric_text(scheme.lines),
        "explanation": question.explanation,
    }
    for name, text in texts.items():
        if not text.strip():
            continue
        lines, label = escaped(text), words[name] + words["colon"]
        on_one_line = len(lines) == 1 and name != "rubric" and not lines[0].startswith(("*", "\\"))
        details.append(label + lines[0] if on_one_line else "\n".join([label.rstrip(), *protect(lines)]))
    paragraphs = ["\n".join(lines) for lines in (heading, passage, protect(stem), answers)]
    return "\n\n".join(filter(None, paragraphs + details))


def _item(marker: str, text: str, protect: Callable[[list[str]], list[str]]) -> list[str]:
    first, *rest = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    rest = protect(["\\" + line if is_structure(line) else line for line in rest])
    return [marker + first, *(line and "  " + line for line in rest)]
