"""Moodle XML in."""

import re
from dataclasses import replace
from decimal import Decimal
from html import escape
from urllib.parse import unquote

from django.utils.translation import gettext as _

from exams.formats.lms import keys
from exams.formats.lms.html_in import Content, HtmlReader, plain_html
from exams.formats.lms.keys import FULL, Accepted, number_in
from exams.formats.lms.moodle.cloze import Alternative, Field, take_fields
from exams.formats.lms.packages import Package, holds
from exams.formats.lms.safe_xml import Element, text_at
from exams.formats.pictures import decoded_picture
from exams.formats.problems import CannotCarry, Problems
from exams.formats.shape import ExamFile
from exams.formats.text_keys import PLAIN_DECIMAL
from exams.formats.vocabulary import true_false_options, with_exam_settings
from exams.limits import MAX_ID
from exams.questions import Blank, Difficulty, ExamContent, Image, Option, Question
from textio.rich_text import render_block

ROOT = "quiz"
CONTEXT = re.compile(r"\A(?:\$\w+\$(?:/|\Z))?(?:top(?:/|\Z))?")
OUTCOMES = ("correctfeedback", "partiallycorrectfeedback", "incorrectfeedback")
# Moodle fills these in for every question, in the teacher's language.
STOCK_FEEDBACK = re.compile(
    r"(?:Your answer is|Votre réponse est|Die Antwort ist|Respuesta|[你您]的(?:回答|答案))[\w ]{1,25}[.。]?"
)


def recognises(file: ExamFile) -> bool:
    return holds(file, ROOT)


def read(file: ExamFile, problems: Problems) -> ExamContent:
    exam, category = ExamContent(()), ""
    found: list[tuple[Question, str]] = []
    for document in Package(file, problems).questions(ROOT, []):
        for element in document.root.iter("question"):
            if element.get("type", "").lower() == "category":
                path = CONTEXT.sub("", text_at(element, "category"))
                category = re.split("(?<!/)/(?!/)", path)[-1].replace("//", "/")
                exam = with_exam_settings(exam, text_at(element, "info"))
                continue
            place = document.place(element, text_at(element, "name"))
            try:
                found.append((_QuestionReader(element, place, problems).read(), category))
            except CannotCarry as error:
                problems.left_out(place, str(error))
    # One category names the exam; several are its topics.
    categories = {category for _question, category in found}
    title = categories.pop() if len(categories) == 1 else ""
    questions = [q if title or q.topic else replace(q, topic=category) for q, category in found]
    return replace(exam, title=title, questions=keys.with_distinct_ids(questions))


class _QuestionReader:
    def __init__(self, element: Element, place: str, problems: Problems) -> None:
        self.element, self.place, self.problems = element, place, problems
        self.html = HtmlReader(place, problems, self.picture)
        self.field = element  # the one being read: two fields may each hold their own "image.png"
        self.feedback: list[str] = []
        self.points = text_at(element, "defaultgrade")

    def read(self) -> Question:
        match kind := self.element.get("type", "").lower():
            case "multichoice" | "multichoiceset":
                question = self.choice(all_or_nothing=kind == "multichoiceset")
            case "truefalse":
                question = self.true_false()
            case "shortanswer" | "numerical":
                question = self.typed(kind)
            case "cloze" | "multianswer":
                question = self.cloze()
            case _:
                raise keys.unsupported(kind)
        outcomes = (self.prose(self.element.find(tag)) for tag in OUTCOMES)
        self.feedback += [text for text in outcomes if not STOCK_FEEDBACK.fullmatch(text)]
        if any(text_at(hint, "text") for hint in self.element.iterfind("hint")):
            self.problems.incomplete(self.place, _("Its hints are lost."))
        general = self.prose(self.element.find("generalfeedback"))
        return replace(
            self.tagged(question),
            id=text_at(self.element, "idnumber") or text_at(self.element, "name")[:MAX_ID],
            explanation=keys.explanation_from(general, self.feedback, self.place, self.problems),
            points=keys.points_in(self.points, self.place, self.problems),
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

    def prose(self, field: Element | None) -> str:
        return self.html.prose(self.source(field))

    def weight(self, answer: Element, shown: str) -> Decimal:
        """Also keeps the answer's feedback."""
        self.keep_feedback(shown, self.prose(answer.find("feedback")))
        return number_in(answer.get("fraction"), Decimal(0))

    def keep_feedback(self, answer: str, feedback: str) -> None:
        if feedback:
            self.feedback.append(f"{answer}: {feedback}" if answer else feedback)

    def choice(self, *, all_or_nothing: bool) -> Question:
        stem = self.html.content(self.stem_source())
        options, weights = [], []
        for answer in self.element.iterfind("answer"):
            content = self.html.content(self.source(answer))
            if content.text or content.images:  # Moodle passes over empty ones too.
                options.append(Option(content.text, images=content.images))
                weights.append(self.weight(answer, content.text))
        single = not all_or_nothing and text_at(self.element, "single").lower() not in ("false", "0")
        if single and weights and 0 < max(weights) < FULL:
            keys.name_lost_weights(self.place, self.problems)
        return keys.choice_question(stem, options, weights, single, self.place, self.problems)

    def true_false(self) -> Question:
        stem = self.html.content(self.stem_source())
        options, weights = true_false_options(stem.text, None), [Decimal(0), Decimal(0)]
        for position, answer in enumerate(self.element.findall("answer")[:2]):
            # Old files have the words in the teacher's language, with true first.
            at = {"true": 0, "false": 1}.get(text_at(answer, "text").lower(), position)
            weights[at] = self.weight(answer, options[at].text)
        return keys.choice_question(stem, options, weights, True, self.place, self.problems)

    def typed(self, kind: str) -> Question:
        stem = self.html.content(self.stem_source())
        accepted = []
        for answer in self.element.iterfind("answer"):
            text = text_at(answer, "text") or (answer.text or "").strip()
            tolerance = number_in(text_at(answer, "tolerance"), Decimal(0))
            accepted.append(Accepted(text, self.weight(answer, text), tolerance))
        if kind == "shortanswer":
            cased = text_at(self.element, "usecase").lower() in ("1", "true")
            return keys.blank_question(stem, [self.blank("cased" if cased else "text", accepted)])
        units = {
            text_at(unit, "unit_name"): number_in(text_at(unit, "multiplier"), Decimal(1))
            for unit in self.element.iterfind("units/unit")
        }
        unit = next((name for name, multiplier in units.items() if multiplier == 1), "")
        if others := ", ".join(name for name in units if name != unit):
            self.problems.incomplete(self.place, _("Its other units are lost: {units}.").format(units=others))
        if unit and text_at(self.element, "unitgradingtype") not in ("", "0"):
            self.problems.changed(self.place, _("Leaving out the unit no longer costs points."))
        return keys.blank_question(stem, [replace(self.blank("numerical", accepted), unit=unit)])

    def blank(self, kind: str, accepted: list[Accepted]) -> Blank:
        if not any(answer.weight >= FULL for answer in accepted):
            raise CannotCarry(_("No answer earns full marks."))
        blank = keys.blank_from(accepted, self.place, self.problems)
        if kind == "numerical":
            numbers = (a if PLAIN_DECIMAL.fullmatch(a) else f"{number_in(a):f}" for a in blank.answers)
            return replace(blank, answers=tuple(numbers))
        if any(re.search(r"(?<!\\)\*", answer) for answer in blank.answers):
            cause = _("An asterisk in its key matches anything in Moodle; here it is only an asterisk.")
            self.problems.changed(self.place, cause)
        answers = tuple(answer.replace("\\*", "*") for answer in blank.answers)
        return keys.as_text_blank(replace(blank, answers=answers), kind == "cased")

    def cloze(self) -> Question:
        source, fields = take_fields(self.stem_source())
        if not fields:
            raise CannotCarry(_("It has no key."))
        stem = self.html.content(source)
        self.points = self.points or str(sum(field.points for field in fields))
        for field in fields:
            for alternative in field.alternatives:
                self.keep_feedback(alternative.text, self.html.prose(alternative.feedback))
        if len(fields) == 1 and fields[0].kind in ("single", "multiple"):
            return self.cloze_choice(stem, fields[0])
        if any(field.kind == "multiple" for field in fields):
            raise CannotCarry(_("It holds several questions in one."))
        if any(field.kind == "single" for field in fields):
            keys.name_lost_lists(self.place, self.problems)
        keys.name_uneven_blanks([Decimal(field.points) for field in fields], self.place, self.problems)
        blanks = [self.blank(f.kind, [self.accepted(f.kind, a) for a in f.alternatives]) for f in fields]
        return keys.blank_question(stem, blanks)

    def accepted(self, kind: str, alternative: Alternative) -> Accepted:
        if kind == "numerical":
            value, _colon, tolerance = alternative.text.partition(":")
            return Accepted(value, alternative.weight, number_in(tolerance, Decimal(0)))
        return Accepted(
            self.html.prose(alternative.text) if kind == "single" else alternative.text, alternative.weight
        )

    def cloze_choice(self, stem: Content, field: Field) -> Question:
        contents = [self.html.content(alternative.text) for alternative in field.alternatives]
        options = [Option(content.text, images=content.images) for content in contents]
        weights = [alternative.weight for alternative in field.alternatives]
        return keys.choice_question(stem, options, weights, field.kind == "single", self.place, self.problems)
