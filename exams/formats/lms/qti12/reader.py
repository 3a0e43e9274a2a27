"""QTI 1.2 in, from Canvas and from the tools that write it more loosely."""

from dataclasses import replace
from functools import partial
from html import escape

from django.utils.translation import gettext as _

from exams.formats.lms import items
from exams.formats.lms.html_in import BOX, HtmlReader, plain_html
from exams.formats.lms.packages import Document, Package, holds
from exams.formats.lms.qti12.conditions import conditions_of
from exams.formats.lms.safe_xml import Element, text_at
from exams.formats.lms.sections import Outline
from exams.formats.problems import CannotCarry, Problems
from exams.formats.shape import ExamFile
from exams.formats.vocabulary import with_exam_settings
from exams.limits import MAX_ID
from exams.question_types import parts
from exams.questions import Difficulty, ExamContent, Question

ROOT = "questestinterop"
RESPONSES = ("response_lid", "response_str", "response_num", "response_xy", "response_grp")
POINTS_FIELDS = ("points_possible", "cc_weighting", "qmd_weighting")


def recognises(file: ExamFile) -> bool:
    return holds(file, ROOT)


def read(file: ExamFile, problems: Problems) -> ExamContent:
    package, exam = Package(file, problems), ExamContent(())
    listed = [
        path for manifest in package.open(package.paths("manifest")) for path in package.listed(manifest)
    ]
    # A Canvas course holds each quiz twice: whole in this folder, and cut down for other platforms.
    whole = [path for path in package.paths(ROOT) if "non_cc_assessments/" in path]
    questions, seen = [], set()
    outline = Outline("section", "selection_ordering/selection/selection_number", problems)
    for settings in package.open(package.paths("settings")):
        if settings.root.tag == "quiz":
            html = HtmlReader(settings.path, problems, partial(package.picture, beside=settings.path))
            outline.add_instructions(_prose(text_at(settings.root, "description"), html))
    for document in package.questions(ROOT, whole + listed):
        for quiz in document.root.iter("assessment", "objectbank"):
            fields = _metadata(quiz, "qtimetadata/qtimetadatafield")
            exam = with_exam_settings(exam, fields.get("exam_settings", ""))
            exam = replace(exam, title=exam.title or quiz.get("title") or fields.get("bank_title", ""))
        ident = document.root.xpath("string(*/@ident)")
        if document.path in whole:
            seen.add(ident)
        elif ident in seen:
            continue
        html = HtmlReader(
            document.place(document.root), problems, partial(package.picture, beside=document.path)
        )
        for quiz in document.root.iter("assessment"):
            outline.add_instructions(_take_instructions(quiz, html))
        outline.read(document, partial(_take_instructions, html=html))
        for item in document.root.iter("item"):
            place = document.place(item, item.get("title", ""))
            html = HtmlReader(place, problems, partial(package.picture, beside=document.path))
            try:
                questions.append(replace(Item(item, html).read(), section=outline.section_of(item)))
            except CannotCarry as error:
                problems.left_out(place, str(error))
        _name_unread(document, problems)
    exam = replace(exam, instructions=outline.instructions, sections=tuple(outline.sections))
    return replace(exam, questions=items.with_distinct_ids(questions))


def _take_instructions(parent: Element, html: HtmlReader) -> str:
    shown = "rubric[not(@view) or @view='All' or @view='Candidate'] | presentation_material"
    return _take(parent.xpath(shown), html)


def _take(elements: list[Element], html: HtmlReader) -> str:
    texts = [_prose(html_of(element), html) for element in elements]
    for element in elements:
        element.getparent().remove(element)
    return "\n\n".join(filter(None, texts))


def _prose(source: str, html: HtmlReader) -> str:
    try:
        return html.prose(source)
    except CannotCarry as error:
        html.problems.incomplete(html.place, str(error))
        return ""


def _name_unread(document: Document, problems: Problems) -> None:
    for element in document.root.iter("sourcebank_ref", "itemref", "bankentry_item"):
        problems.left_out(
            document.place(element), _("It only points to a question bank. Import that bank too.")
        )
    for element in document.root.xpath(".//rubric | .//presentation_material"):
        if text := text_at(element):
            problems.stray(document.place(element), text)


def _metadata(parent: Element, path: str) -> dict[str, str]:
    return {
        field.findtext("fieldlabel", "").strip(): field.findtext("fieldentry", "").strip()
        for field in parent.iterfind(path)
    }


def html_of(parent: Element, *, boxes: bool = False) -> str:
    """The materials under an element, in order. Those of options are left to the options."""
    from lxml import etree

    parts = []
    for child in parent:
        if child.tag in ("mattext", "matemtext", "mat_formattedtext"):
            text = (child.text or "") + "".join(etree.tostring(tag, encoding="unicode") for tag in child)
            is_html = "html" in child.get("texttype", child.get("type", "")).lower() or len(child)
            parts.append(text if is_html else plain_html(f"|{text}|")[1:-1] if boxes else plain_html(text))
        elif child.tag == "matimage":
            embedded = f"data:image/png;base64,{text_at(child)}" if text_at(child) else ""
            address = embedded or child.get("uri", "")
            parts.append(f'<img src="{escape(address)}" alt="{escape(child.get("label", ""))}">')
        elif child.tag in ("matbreak", "mataudio", "matvideo", "matapplet", "matapplication"):
            parts.append(
                {"matbreak": "<br>", "mataudio": "<audio>", "matvideo": "<video>"}.get(child.tag, "<object>")
            )
            parts.append("</audio></video></object>")
        elif child.tag == "response_label":
            parts.append(BOX * boxes)
        elif child.tag not in ("render_choice", "altmaterial"):
            inner = html_of(child, boxes=boxes)
            parts.append(inner or BOX * (boxes and child.tag == "render_fib"))
            parts.append(
                "<p></p>"
                * (
                    child.tag == "material"
                    and not boxes
                    and child.getnext() is not None
                    and child.getnext().tag == "material"
                )
            )
    return "".join(parts)


class Item:
    """One question of the file. Its type's reader may fill `option_texts`, by ident, to label feedback."""

    def __init__(self, item: Element, html: HtmlReader) -> None:
        self.item, self.html, self.place, self.problems = item, html, html.place, html.problems
        self.fields = _metadata(item, "itemmetadata/qtimetadata/qtimetadatafield")
        self.kind = self.fields.get("question_type", "")
        if self.kind.endswith("_question") and not any(self.kind in p.QTI12_KINDS for p in parts("lms")):
            raise items.unsupported(self.kind.removesuffix("_question"))
        self.presentation = item.find("presentation")
        self.responses = [] if self.presentation is None else list(self.presentation.iter(*RESPONSES))
        self.conditions = conditions_of(item)
        self.option_texts: dict[str, str] = {}

    def read(self) -> Question:
        if not self.responses:
            raise items.unsupported("text_only")
        kind = self.kind.removesuffix("_question") or " + ".join(each.tag for each in self.responses)
        question = items.read_by_type(lambda part: part.read_qti12(self), kind)
        difficulty = self.fields.get("difficulty", "")
        return replace(
            question,
            id=self.item.get("title", "").strip()[:MAX_ID],
            explanation=self.explanation(),
            points=items.points_in(self.points(), self.place, self.problems, question.points),
            topic=self.fields.get("topic", ""),
            difficulty=difficulty if difficulty in Difficulty.values else "",
        )

    def take_marker_notes(self) -> str:
        return _take(
            self.item.xpath("rubric[@view='Scorer' or @view='Assessor'] | itemfeedback[solution]"), self.html
        )

    def label_html(self, label: Element) -> str:
        return html_of(label) or plain_html(text_at(label))

    def points(self) -> str:
        in_group = text_at(self.item.getparent(), "selection_ordering//points_per_item")
        if stated := in_group or next(filter(None, map(self.fields.get, POINTS_FIELDS)), ""):
            return stated
        most = self.item.xpath("string(resprocessing/outcomes/decvar/@maxvalue)")
        if not most and len(self.responses) == 1 and self.responses[0].get("rcardinality") != "Multiple":
            most = str(max((condition.score for condition in self.conditions), default=0))
        return "" if items.number_in(most, items.FULL) in (0, items.FULL) else most  # 100 is a percentage.

    def explanation(self) -> str:
        about = {
            link: self.option_texts.get(text_at(condition.tests[0]), "")
            for condition in self.conditions
            if len(condition.tests) == 1
            for link in condition.feedback
        }
        general, feedback = "", []
        for element in self.item.iterfind("itemfeedback"):
            ident, text = element.get("ident", ""), self.html.prose(html_of(element))
            if ident == "general_fb":
                general = text
            elif text:
                feedback.append(f"{about[ident]}: {text}" if about.get(ident) else text)
        return items.explanation_from(general, feedback, self.place, self.problems)
