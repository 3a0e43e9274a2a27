"""Moodle XML in."""

import re
from dataclasses import replace
from decimal import Decimal
from html import escape
from urllib.parse import unquote

from django.utils.translation import gettext as _

from exams.formats.lms import items
from exams.formats.lms.html_in import Content, HtmlReader, plain_html
from exams.formats.lms.packages import Package, holds
from exams.formats.lms.safe_xml import Element, text_at
from exams.formats.pictures import decoded_picture
from exams.formats.problems import CannotCarry, Problems
from exams.formats.shape import ExamFile
from exams.formats.vocabulary import with_exam_settings
from exams.limits import MAX_ID
from exams.questions import Difficulty, ExamContent, Image, Question, Section
from textio.rich_text import render_block

ROOT = "quiz"
SECTION_PREFIX = "section:"  # of the ID number of a category that was a section
CONTEXT = re.compile(r"\A(?:\$\w+\$(?:/|\Z))?(?:top(?:/|\Z))?")
OUTCOMES = ("correctfeedback", "partiallycorrectfeedback", "incorrectfeedback")
# Moodle fills these in for every question, in the teacher's language.
STOCK_FEEDBACK = re.compile(
    r"(?:Your answer is|Votre réponse est|Die Antwort ist|Respuesta|[你您]的(?:回答|答案))[\w ]{1,25}[.。]?"
)


def recognises(file: ExamFile) -> bool:
    return holds(file, ROOT)


def read(file: ExamFile, problems: Problems) -> ExamContent:
    exam, category, section = ExamContent(()), "", ""
    sections: list[Section] = []
    found: list[tuple[Question, str]] = []
    for document in Package(file, problems).questions(ROOT, []):
        for element in document.root.iter("question"):
            if element.get("type", "").lower() == "category":
                path = CONTEXT.sub("", text_at(element, "category"))
                names = ["", *(name.replace("//", "/") for name in re.split("(?<!/)/(?!/)", path))]
                number = text_at(element, "idnumber")
                if section := number.removeprefix(SECTION_PREFIX) * number.startswith(SECTION_PREFIX):
                    sections.append(Section(section, names.pop()))
                category = names[-1]
                exam = with_exam_settings(exam, text_at(element, "info"))
                continue
            place = document.place(element, text_at(element, "name"))
            try:
                found.append((replace(Item(element, place, problems).read(), section=section), category))
            except CannotCarry as error:
                problems.left_out(place, str(error))
    # One category names the exam; several are its topics.
    categories = {category for _question, category in found}
    title = categories.pop() if len(categories) == 1 else ""
    questions = [q if title or q.topic else replace(q, topic=category) for q, category in found]
    return replace(exam, title=title, sections=tuple(sections), questions=items.with_distinct_ids(questions))


class Item:
    """One question of the file. Its type's reader may add to `feedback` and set `points`."""

    def __init__(self, element: Element, place: str, problems: Problems) -> None:
        self.element, self.place, self.problems = element, place, problems
        self.html = HtmlReader(place, problems, self.picture)
        self.field = element  # the one being read: two fields may each hold their own "image.png"
        self.kind = element.get("type", "").lower()
        self.feedback: list[str] = []
        self.points = text_at(element, "defaultgrade")

    def read(self) -> Question:
        question = items.read_by_type(lambda part: part.read_moodle(self), self.kind)
        outcomes = (self.prose(self.element.find(tag)) for tag in OUTCOMES)
        self.feedback += [text for text in outcomes if not STOCK_FEEDBACK.fullmatch(text)]
        if any(text_at(hint, "text") for hint in self.element.iterfind("hint")):
            self.problems.incomplete(self.place, _("Its hints are lost."))
        general = self.prose(self.element.find("generalfeedback"))
        return replace(
            self.tagged(question),
            id=text_at(self.element, "idnumber") or text_at(self.element, "name")[:MAX_ID],
            explanation=items.explanation_from(general, self.feedback, self.place, self.problems),
            points=items.points_in(self.points, self.place, self.problems, question.points),
        )

    def tagged(self, question: Question) -> Question:
        levels = {f"difficulty:{level}": level for level in Difficulty.values}
        tags = [text_at(tag) for tag in self.element.iterfind("tags/tag")]
        difficulty = next((levels[tag] for tag in tags if tag in levels), "")
        return replace(question, topic=", ".join(t for t in tags if t not in levels), difficulty=difficulty)

    def source(self, field: Element | None) -> str:
        """The field as HTML, whichever of Moodle's text formats it is in."""
        if field is None or (node := field.find("text")) is None:
            return ""
        from lxml import etree

        self.field = field
        # Files made by hand often have their HTML as tags, without CDATA.
        text = ((node.text or "") + "".join(etree.tostring(tag, encoding="unicode") for tag in node)).strip()
        inherited = self.element.xpath("string(questiontext/@format)")
        match field.get("format") or inherited or "moodle_auto_format":
            case "plain_text":
                return plain_html(text)
            case "markdown" if not re.search(r"</\w+>|<(?:img|br)\b|\{\d*:[A-Z]|!\[", text):
                return render_block(text)
            case "markdown":
                text = re.sub(r"!\[([^\[\]\"]*+)\]\(([^()\s\"]++)\)", r'<img alt="\1" src="\2">', text)
                return text.replace("\n", "<br>")
            case "moodle_auto_format":
                return re.sub(r"(?<!>)\n(?!\s{0,200}+<)", "<br>", text)
        return text

    def picture(self, address: str) -> Image | None:
        wanted = unquote(address.partition("?")[0]).removeprefix("@@PLUGINFILE@@")
        for file in [*self.field.iterfind("file"), *self.element.iter("file")]:
            if file.get("path", "/") + file.get("name", "") == wanted:
                return decoded_picture(file.text or "", file.get("name"))
        if address == text_at(self.element, "image") and (data := text_at(self.element, "image_base64")):
            return decoded_picture(data, address)
        return None

    def stem_source(self) -> str:
        old_style = text_at(self.element, "image")
        return self.source(self.element.find("questiontext")) + (
            old_style and f'<img src="{escape(old_style)}">'
        )

    def stem(self) -> Content:
        return self.html.content(self.stem_source())

    def prose(self, field: Element | None) -> str:
        return self.html.prose(self.source(field))

    def weight(self, answer: Element, shown: str) -> Decimal:
        """Also keeps the answer's feedback."""
        self.keep_feedback(shown, self.prose(answer.find("feedback")))
        return items.number_in(answer.get("fraction"), Decimal(0))

    def keep_feedback(self, answer: str, feedback: str) -> None:
        if feedback:
            self.feedback.append(f"{answer}: {feedback}" if answer else feedback)
