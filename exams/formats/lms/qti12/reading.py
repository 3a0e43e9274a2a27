"""QTI 1.2 in, from Canvas and from the tools that write it more loosely."""

from dataclasses import replace
from decimal import Decimal
from functools import partial
from html import escape

from django.utils.translation import gettext as _

from exams.formats.lms import keys
from exams.formats.lms.html_in import BOX, HtmlReader, plain_html
from exams.formats.lms.packages import Document, Package, holds
from exams.formats.lms.qti12.conditions import conditions_of, option_weights, typed_answers
from exams.formats.lms.safe_xml import Element, text_at
from exams.formats.problems import CannotCarry, Problems
from exams.formats.shape import ExamFile
from exams.formats.vocabulary import with_exam_settings
from exams.limits import MAX_ID
from exams.questions import Blank, Difficulty, ExamContent, Option, Question

ROOT = "questestinterop"
RESPONSES = ("response_lid", "response_str", "response_num", "response_xy", "response_grp")
MULTIPLE_BLANKS, DROP_DOWNS = "fill_in_multiple_blanks_question", "multiple_dropdowns_question"
CANVAS_TYPES = {
    "multiple_choice_question", "true_false_question", "multiple_answers_question", "short_answer_question",
    "numerical_question", MULTIPLE_BLANKS, DROP_DOWNS,
}  # fmt: skip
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
        _name_draws(document, problems)
        for item in document.root.iter("item"):
            place = document.place(item, item.get("title", ""))
            html = HtmlReader(place, problems, partial(package.picture, beside=document.path))
            try:
                questions.append(_ItemReader(item, html).read())
            except CannotCarry as error:
                problems.left_out(place, str(error))
    return replace(exam, questions=keys.with_distinct_ids(questions))


def _name_draws(document: Document, problems: Problems) -> None:
    for element in document.root.iter("sourcebank_ref", "itemref", "bankentry_item"):
        problems.left_out(
            document.place(element), _("It only points to a question bank. Import that bank too.")
        )
    for element in document.root.iter("selection_number"):
        problems.changed(document.place(element), _("A random draw is lost: all of its questions come in."))
    for element in document.root.xpath(".//rubric | .//presentation_material"):
        if text := text_at(element):
            problems.stray(document.place(element), text)


def _metadata(parent: Element, path: str) -> dict[str, str]:
    return {
        field.findtext("fieldlabel", "").strip(): field.findtext("fieldentry", "").strip()
        for field in parent.iterfind(path)
    }


def _blank_name(response: Element) -> str:
    return text_at(response, "material") or response.get("ident", "").removeprefix("response_")


def _html_of(parent: Element, *, boxes: bool = False) -> str:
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
            inner = _html_of(child, boxes=boxes)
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


class _ItemReader:
    def __init__(self, item: Element, html: HtmlReader) -> None:
        self.item, self.html, self.place, self.problems = item, html, html.place, html.problems
        self.fields = _metadata(item, "itemmetadata/qtimetadata/qtimetadatafield")
        self.kind = self.fields.get("question_type", "")
        if self.kind.endswith("_question") and self.kind not in CANVAS_TYPES:
            raise keys.unsupported(self.kind.removesuffix("_question"))
        self.presentation = item.find("presentation")
        self.responses = [] if self.presentation is None else list(self.presentation.iter(*RESPONSES))
        self.conditions = conditions_of(item)
        self.option_texts: dict[str, str] = {}

    def read(self) -> Question:
        if not self.responses:
            raise keys.unsupported("text_only")
        are_lists = [response.find("render_choice") is not None for response in self.responses]
        if self.kind in (MULTIPLE_BLANKS, DROP_DOWNS):
            question = self.named_blanks()
        elif are_lists == [True]:
            question = self.choice(_html_of(self.presentation))
        elif all(response.tag in ("response_str", "response_num") for response in self.responses):
            question = self.typed()
        else:
            raise keys.unsupported("matching" if all(are_lists) else self.responses[0].tag)
        difficulty = self.fields.get("difficulty", "")
        return replace(
            question,
            id=self.item.get("title", "").strip()[:MAX_ID],
            explanation=self.explanation(),
            points=keys.points_in(self.points(), self.place, self.problems),
            topic=self.fields.get("topic", ""),
            difficulty=difficulty if difficulty in Difficulty.values else "",
        )

    def points(self) -> str:
        section = self.item.getparent()
        in_group = text_at(section[0], ".//points_per_item") if section[0].tag == "selection_ordering" else ""
        if stated := in_group or next(filter(None, map(self.fields.get, POINTS_FIELDS)), ""):
            return stated
        most = self.item.xpath("string(resprocessing/outcomes/decvar/@maxvalue)")
        if not most and len(self.responses) == 1 and self.responses[0].get("rcardinality") != "Multiple":
            most = str(max((condition.score for condition in self.conditions), default=0))
        return "" if keys.number_in(most, keys.FULL) in (0, keys.FULL) else most  # 100 is a percentage.

    def explanation(self) -> str:
        about = {
            link: self.option_texts.get(text_at(condition.tests[0]), "")
            for condition in self.conditions
            if len(condition.tests) == 1
            for link in condition.feedback
        }
        general, feedback = "", []
        for element in self.item.iterfind("itemfeedback"):
            ident, text = element.get("ident", ""), self.html.prose(_html_of(element))
            if ident == "general_fb":
                general = text
            elif text:
                feedback.append(f"{about[ident]}: {text}" if about.get(ident) else text)
        return keys.explanation_from(general, feedback, self.place, self.problems)

    def choice(self, stem_html: str) -> Question:
        stem, response = self.html.content(stem_html), self.responses[0]
        by_ident = option_weights(self.conditions, response)
        options, weights = [], []
        for label in response.iter("response_label"):
            content = self.html.content(_html_of(label) or plain_html(text_at(label)))
            ident = label.get("ident", "")
            self.option_texts[ident] = content.text
            options.append(Option(content.text, images=content.images, fixed=label.get("rshuffle") == "No"))
            weights.append(by_ident.pop(ident, Decimal(0)))
        cardinality = response.get("rcardinality", "").lower()
        if cardinality == "ordered":
            raise keys.unsupported("ordering")
        if any(weight > 0 for weight in by_ident.values()):
            self.problems.incomplete(self.place, _("Its key names an option that it doesn't have."))
        single = cardinality != "multiple" and self.kind != "multiple_answers_question"
        return keys.choice_question(stem, options, weights, single, self.place, self.problems)

    def typed(self) -> Question:
        if not any(condition.score > 0 and condition.tests for condition in self.conditions):
            raise keys.unsupported("essay")
        inner_boxes = self.presentation.xpath("count(.//render_fib//response_label)")
        if inner_boxes > len(self.responses):
            raise CannotCarry(_("Its marking rule can't be carried."))
        # A box at the very end is simply where the answer goes; one with text after it is a gap.
        with_boxes = _html_of(self.presentation, boxes=True)
        has_gaps = len(self.responses) > 1 or not with_boxes.rstrip().endswith(BOX)
        stem = self.html.content(with_boxes if has_gaps else _html_of(self.presentation))
        return keys.blank_question(stem, [self.typed_blank(response) for response in self.responses])

    def typed_blank(self, response: Element) -> Blank:
        blank = keys.blank_from(typed_answers(self.conditions, response), self.place, self.problems)
        cased = any(
            test.get("case") == "Yes" for c in self.conditions if c.score > 0 for test in c.about(response)
        )
        if self.kind == "short_answer_question":
            return keys.as_text_blank(blank, cased)
        return replace(blank, case_sensitive=cased)

    def named_blanks(self) -> Question:
        """Canvas writes `[name]` in the text, and lists the answers under that name."""
        source = "".join(
            _html_of(material) for material in self.presentation.xpath("material | flow/material")
        )
        signs = {response: f"[{_blank_name(response)}]" for response in self.responses}
        in_order = sorted(self.responses, key=lambda response: source.find(signs[response]))
        for sign in signs.values():
            if source.count(sign) != 1:
                raise CannotCarry(_("Its blank {name} isn't in its text exactly once.").format(name=sign))
            source = source.replace(sign, BOX)
        if self.kind == DROP_DOWNS and len(in_order) == 1:
            return self.choice(source)
        if self.kind == DROP_DOWNS:
            keys.name_lost_lists(self.place, self.problems)
        return keys.blank_question(self.html.content(source), [self.listed_blank(r) for r in in_order])

    def listed_blank(self, response: Element) -> Blank:
        weights = option_weights(self.conditions, response)
        accepted = [
            keys.Accepted(
                self.html.prose(_html_of(label))
                if label.xpath(".//mattext[@texttype='text/html']")
                else text_at(label)
            )
            for label in response.iter("response_label")
            if self.kind == MULTIPLE_BLANKS or weights.get(label.get("ident"), 0) > 0
        ]
        return keys.blank_from(accepted, self.place, self.problems)
