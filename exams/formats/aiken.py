"""Aiken: a stem, lettered options and an `ANSWER:` line. It holds single choice and nothing else."""

import re
from dataclasses import dataclass, field
from functools import partial

from django.utils.translation import gettext as _

from exams.formats.losses import Lacks, name_lost_heading, write_each
from exams.formats.problems import CannotCarry, Problems, at_line, excerpt
from exams.formats.shape import ExamFile
from exams.formats.type_parts import PART, Layout
from exams.formats.typed.lines import Line, is_plain_text, tokens_of
from exams.question_types import part_of
from exams.question_types.choice import SINGLE, Choice
from exams.questions import ExamContent, Option, Question, letter

OPTION = re.compile(r"([A-Z])[.)]\s*(.*)", re.IGNORECASE)
KEY = re.compile(r"ANSWER\s*[:：]\s*(.*)", re.IGNORECASE)
SECOND_OPTION_ON_THE_LINE = re.compile(r"A[.)].*[\s\d]B[.)]", re.IGNORECASE)
# Unseen, and it stops a stem such as "E. coli is…" being taken for an option, here and in Moodle.
WORD_JOINER = "\u2060"
LACKS = (
    Lacks.PASSAGE
    | Lacks.IMAGES
    | Lacks.EXPLANATION
    | Lacks.POINTS
    | Lacks.TOPIC
    | Lacks.DIFFICULTY
    | Lacks.FIXED_OPTIONS
    | Lacks.OUTLINE
)


@dataclass
class Draft:
    line: int
    stem: str
    letters: list[str] = field(default_factory=list)
    options: list[str] = field(default_factory=list)


def recognises(file: ExamFile) -> bool:
    """Only plain Aiken. Numbers, explanations, blanks and other additions are for the typed reader."""
    lines = [line for line in map(str.strip, file.text.split("\n")) if line]
    keys, stems = 0, []
    for before, line, after in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        if key := KEY.match(line):
            if OPTION.match(before) and re.fullmatch("[A-Za-z]", key[1]):
                keys += 1
            elif OPTION.match(before) and before[0] not in "Aa":
                return False  # several letters, or an option's own words
        elif OPTION.match(line):
            if SECOND_OPTION_ON_THE_LINE.match(line) and not after.upper().startswith(("B.", "B)")):
                return False
        elif not is_plain_text(line) or not OPTION.match(after):
            return False
        else:
            stems.append(line)
    numbers = [token.number for token in tokens_of([Line(stem, 0) for stem in stems[:2]])]
    return keys * 2 > len(stems) and numbers != [1, 2, 0]


def read(file: ExamFile, problems: Problems) -> ExamContent:
    questions: list[Question] = []
    draft: Draft | None = None
    typed = file.text.split("\n")
    lines = [(number, line.strip()) for number, line in enumerate(typed, 1) if line.strip()]
    for (number, line), (_next, after) in zip(lines, [*lines[1:], (0, "")], strict=True):
        option, key = OPTION.match(line), KEY.match(line)
        if option and draft is None and after.upper().startswith(("A.", "A)")):
            option = None  # "E. coli is…"
        if draft is None and (option or key):
            problems.left_out(
                at_line(number), _("“{text}” comes before any question.").format(text=excerpt(line))
            )
        elif draft and option:
            draft.letters.append(option[1].upper())
            draft.options.append(option[2])
        elif draft and key:
            try:
                question = _question(draft, key[1].upper())
                source = "\n".join(typed[draft.line - 1 : number])
                questions.append(problems.traced(question, len(problems), source, at_line(draft.line)))
            except CannotCarry as error:
                problems.left_out(at_line(number), f"“{excerpt(draft.stem)}” {error}")
            draft = None
        else:
            if draft:
                cause = _("“{text}”, begun on line {line}, has no ANSWER line before the next question.")
                problems.left_out(at_line(number), cause.format(text=excerpt(draft.stem), line=draft.line))
            draft = Draft(number, line.removeprefix(WORD_JOINER))
    if draft:
        problems.left_out(
            at_line(draft.line), _("“{text}” has no ANSWER line.").format(text=excerpt(draft.stem))
        )
    return ExamContent(tuple(questions))


def write(exam: ExamContent, problems: Problems) -> bytes:
    name_lost_heading(exam, problems)
    return "\n".join(write_each(exam, problems, partial(_lines, problems=problems), LACKS)).encode()


def _question(draft: Draft, key: str) -> Question:
    if len(draft.options) < 2:
        raise CannotCarry(_("It has fewer than two options."))
    if draft.letters.count(key) != 1:
        raise CannotCarry(_("The key “{key}” names no option.").format(key=excerpt(key)))
    options = tuple(
        Option(text, name == key) for name, text in zip(draft.letters, draft.options, strict=True)
    )
    return Question(SINGLE.name, draft.stem, Choice(options))


def _lines(question: Question, place: str, problems: Problems) -> str:
    if not (in_aiken := getattr(part_of(question, PART), "in_aiken", None)):
        raise CannotCarry(_("Aiken holds only single choice."))
    layout: Layout = in_aiken(question)
    texts = [text.strip() for text in (question.stem, *(option.text for option in layout.lettered))]
    if not all(texts):
        raise CannotCarry(_("Its stem or one of its options has no text."))
    stem, *options = lines = [re.sub(r"[\r\n]+", " ", text) for text in texts]
    if lines != texts:
        problems.changed(place, _("Its line breaks are now spaces."))
    if (
        OPTION.match(stem)
        or not is_plain_text(stem)
        or re.match(r"1[.:、，]\d|1\s+[^\W\da-z]", stem)
        or stem[0] in "{[<-*+`"
    ):
        stem = WORD_JOINER + stem
    return "\n".join(
        [stem, *(f"{letter(at)}. {text}" for at, text in enumerate(options)), f"ANSWER: {layout.key}\n"]
    )
