"""Moodle XML out."""

import base64
from dataclasses import replace
from decimal import Decimal
from functools import partial
from html import escape

from django.utils.translation import gettext as _

from exams.formats.lms.html_out import XML_DECLARATION, HtmlWriter, fit_for_xml
from exams.formats.lms.keys import FULL
from exams.formats.lms.moodle.cloze import OPENING, write_field
from exams.formats.losses import Lacks, require_sound_key, write_each
from exams.formats.problems import Problems, excerpt
from exams.formats.text_keys import is_numeric, name_text_comparison
from exams.formats.vocabulary import exam_settings, plain_number
from exams.questions import Blank, ExamContent, Question, QuestionType

SHARES_MOODLE_KNOWS = {*range(1, 11), 20}


def write(exam: ExamContent, problems: Problems) -> bytes:
    heading = fit_for_xml(replace(exam, questions=()), _("The exam"), problems)
    questions = write_each(exam, problems, partial(_question, problems=problems), Lacks.FIXED_OPTIONS)
    return "\n".join([f"{XML_DECLARATION}<quiz>", *_category(heading), *questions, "</quiz>\n"]).encode()


def _category(exam: ExamContent) -> list[str]:
    if not exam.title and not exam_settings(exam):
        return []
    path = "/".join(filter(None, ["$course$/top", exam.title.replace("/", "//")]))
    info = f'<info format="plain_text">{_text(exam_settings(exam))}</info>'
    return [f'<question type="category"><category>{_text(path)}</category>{info}</question>']


def _question(question: Question, place: str, problems: Problems) -> str:
    question = fit_for_xml(question, place, problems)
    require_sound_key(question)
    html = HtmlWriter(place, problems, "@@PLUGINFILE@@")

    def field(tag: str, content: str, attributes: str = "") -> str:
        files = "".join(
            f'<file name="{name}" path="/" encoding="base64">{base64.b64encode(data).decode()}</file>'
            for name, data in html.take_pictures().items()
        )
        return f'<{tag}{attributes} format="html">{_text(content)}{files}</{tag}>'

    for blank in question.blanks:
        if not is_numeric(blank):
            name_text_comparison(blank, place, problems)
    if question.has_options:
        kind, stem = "multichoice", field("questiontext", html.stem(question))
        weights = _weights(question, place, problems)
        body = [
            f"<single>{str(question.type == QuestionType.SINGLE).lower()}</single>",
            f"<shuffleanswers>{str(not any(o.fixed for o in question.options)).lower()}</shuffleanswers>",
            "<answernumbering>ABCD</answernumbering>",
            *(field("answer", html.option(o), f' fraction="{weights[o.correct]}"') for o in question.options),
        ]
    elif len(question.blanks) > 1:
        kind, stem, body = "cloze", field("questiontext", _cloze(question, html)), []
    elif is_numeric(question.blanks[0]):
        kind, stem = "numerical", field("questiontext", html.stem(question, show_units=False))
        body = _numerical(question.blanks[0])
    else:
        kind, stem = "shortanswer", field("questiontext", html.stem(question))
        body = _short_answer(question.blanks[0])
    labels = [" ".join(question.topic.split()), question.difficulty and f"difficulty:{question.difficulty}"]
    tags = "".join(f"<tag>{_text(label)}</tag>" for label in labels if label)
    lines = [
        f'<question type="{kind}">',
        f"<name>{_text(excerpt(question.stem) or question.id)}</name>",
        stem,
        field("generalfeedback", html.prose(question.explanation)),
        f"<defaultgrade>{plain_number(question.points)}</defaultgrade>",
        f"<idnumber>{escape(question.id)}</idnumber>",
        *body,
        tags and f"<tags>{tags}</tags>",
    ]
    return "\n  ".join(filter(None, lines)) + "\n</question>"


def _weights(question: Question, place: str, problems: Problems) -> dict[bool, str]:
    """Moodle takes only listed weights, to five decimals. Ticking everything must not earn the marks."""
    if len(question.keys) not in SHARES_MOODLE_KNOWS:
        problems.changed(place, _("Moodle has no weight for so many keys. Import with “nearest grade”."))
    wrong = "0" if question.type == QuestionType.SINGLE else "-100"
    return {True: plain_number(round(FULL / len(question.keys), 5)), False: wrong}


def _cloze(question: Question, html: HtmlWriter) -> str:
    each, rest = divmod(question.points, len(question.blanks))
    if rest or not each:
        cause = _("Moodle gives each blank whole points. Set the question’s mark to {points} in the quiz.")
        html.problems.changed(html.place, cause.format(points=plain_number(question.points)))
    boxes = [f"<box {at}>" for at in range(len(question.blanks))]
    # The stem's own text must not read as a field, so the real ones go in last.
    text = OPENING.sub(lambda match: "&#123;" + match[0][1:], html.stem(question, boxes))
    for box, blank in zip(boxes, question.blanks, strict=True):
        text = text.replace(box, write_field(blank, max(int(each), 1)))
    return text


def _numerical(blank: Blank) -> list[str]:
    tolerance = f"<tolerance>{plain_number(blank.tolerance or Decimal(0))}</tolerance>"
    unit = f"<unit><multiplier>1</multiplier><unit_name>{escape(blank.unit)}</unit_name></unit>"
    return [
        *(f'<answer fraction="100">{_text(answer.strip())}{tolerance}</answer>' for answer in blank.answers),
        blank.unit and f"<units>{unit}</units>",
        "<unitgradingtype>0</unitgradingtype>",  # Typing the unit is optional, as it is here.
        f"<showunits>{0 if blank.unit else 3}</showunits>",
    ]


def _short_answer(blank: Blank) -> list[str]:
    # In Moodle an asterisk matches anything unless it is escaped.
    answers = (answer.strip().replace("*", "\\*") for answer in blank.answers)
    return [
        f"<usecase>{int(blank.case_sensitive)}</usecase>",
        *(f'<answer fraction="100">{_text(answer)}</answer>' for answer in answers),
    ]


def _text(text: str) -> str:
    return f"<text>{escape(text, quote=False)}</text>"
