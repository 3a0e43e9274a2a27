"""Moodle XML out."""

import base64
from dataclasses import replace
from functools import partial
from html import escape

from django.utils.translation import gettext as _

from exams.formats.lms.html_out import XML_DECLARATION, HtmlWriter, fit_for_xml
from exams.formats.lms.moodle.reader import SECTION_PREFIX
from exams.formats.losses import Lacks, part_for, require_sound_key, write_sections
from exams.formats.problems import Problems, excerpt
from exams.formats.vocabulary import exam_settings, plain_number
from exams.questions import ExamContent, Question, Section

Parts = tuple[str, str, list[str]]  # Moodle's type, the `questiontext` field and the type's own fields


def write(exam: ExamContent, problems: Problems) -> bytes:
    heading = fit_for_xml(replace(exam, questions=()), _("The exam"), problems)
    lacks = Lacks.FIXED_OPTIONS | Lacks.FORM | Lacks.ANY_ORDER
    lacks |= Lacks.PARTS | Lacks.DRAW | Lacks.INSTRUCTIONS  # The file fills a bank, and holds no quiz.
    lines = [_category(heading)] if heading.title or exam_settings(heading) else []
    written = write_sections(exam, problems, partial(_question, problems=problems), lacks)
    for order, (section, questions) in enumerate(written):
        if section or order:
            lines.append(_category(heading, fit_for_xml(section, _("The exam"), problems)))
        lines += questions
    return "\n".join([f"{XML_DECLARATION}<quiz>", *lines, "</quiz>\n"]).encode()


def _category(exam: ExamContent, section: Section | None = None) -> str:
    """A section is a category inside the exam's."""
    names = [name.replace("/", "//") for name in (exam.title, str(section or "")) if name]
    path = "/".join(["$course$/top", *names])
    about = (
        f"<idnumber>{escape(SECTION_PREFIX + section.id)}</idnumber>"
        if section
        else f'<info format="plain_text">{text_element(exam_settings(exam))}</info>'
    )
    return f'<question type="category"><category>{text_element(path)}</category>{about}</question>'


def _question(question: Question, place: str, problems: Problems) -> str:
    question = fit_for_xml(question, place, problems)
    require_sound_key(question)
    html = HtmlWriter(place, problems, "@@PLUGINFILE@@")
    kind, stem, body = part_for(question, "lms").write_moodle(question, html)
    labels = [" ".join(question.topic.split()), question.difficulty and f"difficulty:{question.difficulty}"]
    tags = "".join(f"<tag>{text_element(label)}</tag>" for label in labels if label)
    lines = [
        f'<question type="{kind}">',
        f"<name>{text_element(excerpt(question.stem) or question.id)}</name>",
        stem,
        html_field(html, "generalfeedback", html.prose(question.explanation)),
        f"<defaultgrade>{plain_number(question.points)}</defaultgrade>",
        f"<idnumber>{escape(question.id)}</idnumber>",
        *body,
        tags and f"<tags>{tags}</tags>",
    ]
    return "\n  ".join(filter(None, lines)) + "\n</question>"


def html_field(html: HtmlWriter, tag: str, content: str, attributes: str = "", inside: str = "") -> str:
    """With the pictures of the content, which must be the last that `html` wrote."""
    files = "".join(
        f'<file name="{name}" path="/" encoding="base64">{base64.b64encode(data).decode()}</file>'
        for name, data in html.take_pictures().items()
    )
    return f'<{tag}{attributes} format="html">{text_element(content)}{files}{inside}</{tag}>'


def text_element(text: str) -> str:
    return f"<text>{escape(text, quote=False)}</text>"
