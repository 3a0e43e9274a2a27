"""GIFT out, as Moodle's importer and gift-pegjs read it."""

from dataclasses import replace
from functools import partial

from exams.formats.exam_json import with_ids
from exams.formats.gift.texts import DEFAULT_MARKUP, escape, to_gift
from exams.formats.losses import Lacks, part_for, require_sound_key, write_each
from exams.formats.pictures import with_pictures
from exams.formats.problems import Problems
from exams.formats.vocabulary import exam_settings
from exams.questions import ExamContent, Question

LACKS = (
    Lacks.PASSAGE
    | Lacks.POINTS
    | Lacks.FIXED_OPTIONS
    | Lacks.UNIT
    | Lacks.CASE
    | Lacks.FORM
    | Lacks.ANY_ORDER
    | Lacks.MARK_SCHEME
    | Lacks.OUTLINE
)
Parts = tuple[str, list[str], str]  # the opening brace, the answers and a note for our own reader


def write(exam: ExamContent, problems: Problems) -> bytes:
    comments = [f"// {line}" for line in (exam.title and f"title: {exam.title}", exam_settings(exam)) if line]
    blocks = write_each(
        replace(exam, questions=with_ids(exam.questions)),
        problems,
        partial(_question, problems=problems),
        LACKS,
    )
    return ("\n\n".join(filter(None, ["\n".join(comments), *blocks])) + "\n").encode()


def _question(question: Question, place: str, problems: Problems) -> str:
    require_sound_key(question)
    stem, markup = to_gift(with_pictures(question.stem, question.images), DEFAULT_MARKUP)
    opening, answers, note = part_for(question, "lms").write_gift(question, markup, place, problems)
    if question.explanation.strip():
        answers.append("####" + to_gift(question.explanation, markup)[0])
    tags = [" ".join(question.topic.split()), question.difficulty and f"difficulty:{question.difficulty}"]
    comment = " ".join("[tag:{}]".format(tag.replace("]", "\\]")) for tag in tags if tag)
    comment = f"{comment} {note}".strip()
    stem = f"::{escape(question.id)}::{stem}"
    # A gap stays in the stem as typed: Moodle puts its box at any run of five underscores.
    return "\n".join(
        filter(None, [comment and f"// {comment}", f"{stem} {opening}", *(f"\t{a}" for a in answers), "}"])
    )
