"""QTI 2.1 in: a package or one item. QTI 2.0 and 2.2 spell these items the same way."""

from dataclasses import dataclass, replace
from decimal import Decimal
from functools import partial

from django.utils.translation import gettext as _

from exams.formats.lms import items
from exams.formats.lms.html_in import BOX, Content, HtmlReader
from exams.formats.lms.packages import Package, holds
from exams.formats.lms.qti21.responses import Response
from exams.formats.lms.safe_xml import Element, text_at
from exams.formats.lms.sections import Outline
from exams.formats.problems import CannotCarry, Problems
from exams.formats.shape import ExamFile
from exams.formats.vocabulary import plain_number, with_exam_settings
from exams.question_types import parts
from exams.questions import ExamContent, Question

ROOT = "assessmentItem"
DROP_DOWN, TEXT_ENTRY = INLINE = "inlineChoiceInteraction", "textEntryInteraction"
LONG_ANSWER = "extendedTextInteraction"
FEEDBACK = ("modalFeedback", "feedbackBlock", "feedbackInline")
DIFFICULTIES = {
    "very easy": "easy",
    "easy": "easy",
    "medium": "medium",
    "difficult": "hard",
    "very difficult": "hard",
}


@dataclass(frozen=True)
class Item:
    """One question of the package. Each list has an entry for each of its interactions."""

    kinds: list[str]
    responses: list[Response]
    choices: list[list[Element]]
    stem: Content
    html: HtmlReader
    for_marker: str  # of a long answer


def recognises(file: ExamFile) -> bool:
    return holds(file, ROOT)


def read(file: ExamFile, problems: Problems) -> ExamContent:
    package, exam = Package(file, problems), ExamContent(())
    details: dict[str, tuple[str, str]] = {}  # the topic and difficulty, by path
    for manifest in package.open(package.paths("manifest")):
        for path, resource in package.listed(manifest).items():
            topic = ", ".join(text_at(keyword) for keyword in resource.iterfind("metadata//keyword"))
            details[path] = topic, DIFFICULTIES.get(text_at(resource, "metadata//difficulty/value"), "")
            if package.roots.get(path) == "assessmentTest":
                exam = with_exam_settings(exam, text_at(resource, "metadata//description"))
    outline = Outline("assessmentSection", "selection/@select", problems)
    title, places = _read_tests(package, outline, problems)
    questions = []
    for document in package.questions(ROOT, [*places, *details]):
        place = document.place(document.root, document.root.get("title", ""))
        html = HtmlReader(place, problems, partial(package.picture, beside=document.path))
        weight, section = places.get(document.path, ("", ""))
        try:
            question = _question(document.root, html, weight)
        except CannotCarry as error:
            problems.left_out(place, str(error))
            continue
        topic, difficulty = details.get(document.path, ("", ""))
        questions.append(replace(question, topic=topic, difficulty=difficulty, section=section))
    exam = replace(exam, instructions=outline.instructions, sections=tuple(outline.sections))
    return replace(exam, title=title, questions=items.with_distinct_ids(questions))


def _read_tests(
    package: Package, outline: Outline, problems: Problems
) -> tuple[str, dict[str, tuple[str, str]]]:
    """The title, and the items' paths in order with their weights and sections."""
    title, places = "", {}
    for test in package.open(package.paths("assessmentTest")):
        title = title or test.root.get("title", "")
        html = HtmlReader(test.path, problems, partial(package.picture, beside=test.path))
        outline.add_instructions(_take_blocks(test.root, html, "candidate"))
        outline.read(test, partial(_take_blocks, html=html, view="candidate"))
        for element in test.root.iter("assessmentItemRef", "rubricBlock"):
            if element.tag == "rubricBlock":
                problems.stray(test.place(element), text_at(element))
            elif path := package.locate(element.get("href", ""), test.path):
                places[path] = element.xpath("string(weight/@value)"), outline.section_of(element)
            else:
                problems.left_out(
                    element.get("href", ""), _("The package lists this file but doesn't hold it.")
                )
    return title, places


def _take_blocks(parent: Element, html: HtmlReader, view: str) -> str:
    texts = []
    for block in parent.xpath("rubricBlock[contains(@view, $view)]", view=view):
        try:
            texts.append(html.prose(block))
        except CannotCarry as error:
            html.problems.incomplete(html.place, str(error))
        parent.remove(block)
    return "\n\n".join(texts)


def _question(item: Element, html: HtmlReader, weight: str) -> Question:
    place, problems, body = html.place, html.problems, item.find("itemBody")
    interactions = [] if body is None else [e for e in body.iter() if e.tag.endswith("Interaction")]
    if item.find("templateProcessing") is not None:
        raise items.unsupported("calculated")
    if not interactions:
        raise items.unsupported("text_only")
    kinds = [interaction.tag for interaction in interactions]
    known = {kind for part in parts("lms") for kind in part.QTI21_INTERACTIONS}
    if other := next((kind for kind in kinds if kind not in known), None):
        raise items.unsupported(other)
    if len(kinds) > 1 and not set(kinds) <= set(INLINE):
        raise CannotCarry(_("It holds several questions in one."))
    responses = [Response(item, interaction) for interaction in interactions]
    for_marker = _take_blocks(body, html, "scorer") if LONG_ANSWER in kinds else ""
    explanation = _take_explanation(item, html)
    choices = [_take_choices(interaction) for interaction in interactions]
    found = Item(kinds, responses, choices, html.content(body), html, for_marker)
    question = items.read_by_type(lambda part: part.read_qti21(found), kinds[0])
    points = _points(item, responses) * items.number_in(weight, Decimal(1))
    return replace(
        question,
        id=item.get("label") or item.get("identifier", ""),
        explanation=explanation,
        points=items.points_in(plain_number(points), place, problems),
    )


def _take_explanation(item: Element, html: HtmlReader) -> str:
    """Takes out of the body whatever a student mustn't see before answering."""
    general, feedback = [], []
    for element in list(item.iter(*FEEDBACK, "rubricBlock")):
        if element.tag == "rubricBlock" and "candidate" in element.get("view", ""):
            continue
        text, parent = html.prose(element), element.getparent()
        element.clear(keep_tail=True)
        if parent is not None and parent.tag == "simpleChoice" and text:
            feedback.append(f"{html.prose(parent)}: {text}")
        else:
            general.append(text)
    if len(general) > 1:
        general, feedback = [], general + feedback
    return items.explanation_from("".join(general), feedback, html.place, html.problems)


def _take_choices(interaction: Element) -> list[Element]:
    """Leaves only the prompt or a box in the body, which is then the stem."""
    choices = interaction.xpath("simpleChoice | inlineChoice | simpleAssociableChoice | simpleMatchSet")
    for choice in choices:
        interaction.remove(choice)
    if interaction.tag not in INLINE:
        interaction.tag = "div"
    else:
        interaction.text = BOX
    return choices


def _points(item: Element, responses: list[Response]) -> Decimal:
    stated = text_at(item, "outcomeDeclaration[@identifier='MAXSCORE']/defaultValue") or item.xpath(
        "string(outcomeDeclaration[@identifier='SCORE']/@normalMaximum)"
    )
    return items.number_in(stated, sum((response.worth for response in responses), Decimal(0)))
