"""GIFT in: the file's blocks, and the stem, name and comments of each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from exams.formats.gift.answers import Item
from exams.formats.gift.texts import DEFAULT_MARKUP, from_gift, mask, unescape
from exams.formats.pictures import take_pictures
from exams.formats.problems import CannotCarry, Problems, at_line, excerpt
from exams.formats.shape import ExamFile
from exams.formats.vocabulary import with_details, with_exam_settings
from exams.questions import GAP, ExamContent, Question
from textio.spans import split_spans

SAMPLE = 200_000
SURE_ANSWERS = re.compile(
    r"(?<![\\^_])\{\s*+(?:[=~#]|\d{0,4}:[A-Z_]{2,20}:|(?:T|F|TRUE|FALSE)\s*+[#}])", re.IGNORECASE
)
BARE_ANSWER = re.compile(
    r"^::|^\$CATEGORY:|^\[(?:html|markdown)\].*\{| \{\}$|[?？.。] ?\{[^{}\n]*+\}$", re.MULTILINE
)
TYPED_QUESTION = re.compile(
    r"^[^\S\n]*+[(（]?[AＡ][.．、)）]|答案[:：】]|^answer:", re.MULTILINE | re.IGNORECASE
)
NAMED_QUESTION = re.compile(r"^::.+\{#?$", re.MULTILINE)
TAG = re.compile(r"\[([a-z]{1,20}):((?:[^\]\\]|\\\]?){1,500}+)\]")
GAP_SIGN = "\ue003"


@dataclass
class Block:
    line: int = 0
    lines: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    depth: int = 0  # of braces


def recognises(file: ExamFile) -> bool:
    sample = file.text[:SAMPLE]
    if (file.extension == "gift" and "{" in sample) or NAMED_QUESTION.search(sample):
        return True
    prose = "".join(span.source for span in split_spans(sample) if span.kind != "maths")
    prose = re.sub(r"\\[a-zA-Z]+\{", "", prose)
    signs = max(len(SURE_ANSWERS.findall(prose)), len(BARE_ANSWER.findall(prose)))
    return signs > 0 and signs >= len(TYPED_QUESTION.findall(sample))


def read(file: ExamFile, problems: Problems) -> ExamContent:
    exam, questions, category = ExamContent(()), [], ""
    for position, block in enumerate(_blocks(file.text)):
        text, place = "\n".join(block.lines).strip(), at_line(block.line)
        if position == 0 and not text:
            titles = (comment[6:].strip() for comment in block.comments if comment.startswith("title:"))
            exam = replace(with_exam_settings(exam, block.comments[-1]), title=next(titles, ""))
        elif text.startswith("$CATEGORY:"):
            name = re.split(r"(?<!/)/(?!/)", text[10:].strip())[-1].replace("//", "/")
            category = "" if name == "top" or name.startswith(("$", "Default for")) else name
        elif (
            position == 0
            and len(block.lines) == 1
            and not re.search(r"[{}?？]|^::", text)
            and len(text) < 100
        ):
            exam = replace(exam, title=text)
        elif text:
            start = len(problems)
            try:
                question = _question(text, block.comments, category, place, problems)
                questions.append(problems.traced(question, start, text, place))
            except CannotCarry as error:
                problems.add_line(text, place)
                problems.left_out(place, f"“{excerpt(unescape(text).partition('{')[0])}” {error}")
    return replace(exam, questions=tuple(questions))


def _blocks(text: str) -> Iterator[Block]:
    """Moodle ends a question at an empty line. People also leave one out, or put one among the answers."""
    block, after_empty_line, closed = Block(), False, False
    for number, line in enumerate(text.split("\n"), 1):
        if not (bare := line.strip()):
            after_empty_line = True
            continue
        masked = mask(bare)
        among_answers = block.depth > 0 and bare[0] in "=~#}"
        starts_another = closed and (bare.startswith(("::", "//")) or "{" in masked)
        if (block.lines or block.comments) and ((after_empty_line and not among_answers) or starts_another):
            yield block
            block = Block()
        after_empty_line = closed = False
        if bare.startswith("//"):
            block.comments.append(bare[2:].strip())
            continue
        block.line = block.line or number
        block.lines.append(line)
        block.depth += masked.count("{") - masked.count("}")
        closed = (block.depth == 0 and "}" in masked) or bare.startswith("$CATEGORY:")
        after_empty_line = bare.startswith("$CATEGORY:")
    if block.lines:
        yield block


def _question(text: str, comments: list[str], category: str, place: str, problems: Problems) -> Question:
    name = ""
    if text.startswith("::") and (end := mask(text).find("::", 2)) > 0:
        name, text = unescape(text[2:end]).strip(), text[end + 2 :]
    start, end = _answer_braces(text)
    after = re.sub(r"^\s*//.*", "", text[end + 1 :])
    mere_full_stop = after.strip() == "." and text[:start].rstrip().endswith(("?", "."))
    gap = GAP_SIGN if after.strip() and not mere_full_stop else ""
    stem, markup = from_gift(text[:start] + (gap and gap + after), DEFAULT_MARKUP, place, problems)
    stem, images = take_pictures(stem.replace(GAP_SIGN, GAP) if gap else stem, place, problems)
    if not stem and not images:
        stem, name = name, ""
    found = [(kind, value.replace("\\]", "]").strip()) for kind, value in TAG.findall(" ".join(comments))]
    question = Item(stem, text[start + 1 : end].strip(), markup, dict(found), place, problems).read()
    tags = [value for kind, value in found if kind == "tag"]
    details = {
        "explanation": question.explanation,
        "topic": ", ".join(tag for tag in tags if not tag.startswith("difficulty:")) or category,
        "difficulty": next((tag[11:] for tag in tags if tag.startswith("difficulty:")), ""),
    }
    name = next((value for kind, value in found if kind == "id"), name)
    return with_details(replace(question, id=name, images=images), details, place, problems)


def _answer_braces(text: str) -> tuple[int, int]:
    masked = mask(text)
    if masked.count("{") > 1:  # Hand-written files leave the braces of LaTeX unescaped.
        masked = "".join("_" * len(s.source) if s.kind == "maths" else s.source for s in split_spans(masked))
    opening, closing = masked.count("{"), masked.count("}")
    if not opening and not closing:
        raise CannotCarry(_("It is a description, with nothing to answer."))
    if opening != closing or masked.find("}") < masked.find("{"):
        raise CannotCarry(
            _("Its braces don't pair up. Write a brace that is part of the text as \\{ or \\}.")
        )
    if opening > 1:
        raise CannotCarry(
            _("It has several sets of answers. Write a brace that is part of the text as \\{ or \\}.")
        )
    return masked.find("{"), masked.find("}")
