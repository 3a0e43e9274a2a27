"""GIFT out, as Moodle's importer and gift-pegjs read it."""

from dataclasses import replace
from decimal import Decimal
from functools import partial

from django.utils.translation import gettext as _

from exams.formats.exam_json import with_ids
from exams.formats.gift.texts import DEFAULT_MARKUP, escape, to_gift
from exams.formats.losses import Lacks, require_sound_key, write_each
from exams.formats.pictures import with_pictures
from exams.formats.problems import CannotCarry, Problems
from exams.formats.text_keys import is_numeric, name_text_comparison, needs_exact
from exams.formats.vocabulary import exam_settings, plain_number
from exams.questions import Blank, ExamContent, Question, QuestionType

LACKS = Lacks.PASSAGE | Lacks.POINTS | Lacks.FIXED_OPTIONS | Lacks.UNIT | Lacks.CASE
SHARES_MOODLE_KNOWS = {*range(1, 11), 20}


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
    if question.has_options:
        opening, answers = "{", _choices(question, markup, place, problems)
    elif len(question.blanks) > 1:
        raise CannotCarry(_("GIFT holds one blank in a question."))
    else:
        opening, answers = _blank(question.blanks[0], place, problems)
    if question.explanation.strip():
        answers.append("####" + to_gift(question.explanation, markup)[0])
    tags = [" ".join(question.topic.split()), question.difficulty and f"difficulty:{question.difficulty}"]
    comment = " ".join("[tag:{}]".format(tag.replace("]", "\\]")) for tag in tags if tag)
    for blank in question.blanks:
        if not is_numeric(blank) and blank.exact != needs_exact(blank):  # only our own reader heeds it
            comment = f"{comment} [exact:{'yes' if blank.exact else 'no'}]".strip()
    stem = f"::{escape(question.id)}::{stem}"
    # A gap stays in the stem as typed: Moodle puts its box at any run of five underscores.
    return "\n".join(
        filter(None, [comment and f"// {comment}", f"{stem} {opening}", *(f"\t{a}" for a in answers), "}"])
    )


def _choices(question: Question, markup: str, place: str, problems: Problems) -> list[str]:
    right, wrong = "=", "~"
    if question.type == QuestionType.MULTIPLE:
        # Moodle takes only listed weights, to five decimals. Ticking everything must not earn the marks.
        right, wrong = f"~%{plain_number(round(Decimal(100) / len(question.keys), 5))}%", "~%-100%"
        if len(question.keys) not in SHARES_MOODLE_KNOWS:
            problems.changed(place, _("Moodle has no weight for so many keys. Import with “nearest grade”."))
    texts = [
        to_gift(with_pictures(option.text, option.images, " "), markup)[0] for option in question.options
    ]
    if any(text in ("", f"[{DEFAULT_MARKUP}]") for text in texts):
        raise CannotCarry(_("One of its options is empty."))
    return [
        (right if option.correct else wrong) + text
        for option, text in zip(question.options, texts, strict=True)
    ]


def _blank(blank: Blank, place: str, problems: Problems) -> tuple[str, list[str]]:
    answers = [answer.strip() for answer in blank.answers]
    if is_numeric(blank):
        return "{#", [f"={answer}:{plain_number(blank.tolerance or Decimal(0))}" for answer in answers]
    if any("->" in answer for answer in answers):
        raise CannotCarry(_("GIFT would read the “->” in its key as a matching question."))
    name_text_comparison(blank, place, problems)
    # In Moodle an asterisk matches anything unless it is escaped.
    texts = [escape(answer.replace("*", "\\*")) for answer in answers]
    return "{", [
        f"=[{DEFAULT_MARKUP}]{text}" if text.startswith(("%", "[")) else f"={text}" for text in texts
    ]
