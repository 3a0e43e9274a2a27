"""A QTI 2.1 package: one file for each question, a test that orders them, and the manifest."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from html import escape

from django.utils.translation import gettext as _

from exams.formats.lms.html_out import XML_DECLARATION, HtmlWriter, delimited_maths, fit_for_xml
from exams.formats.lms.mathml import UnknownMaths, latex_to_mathml
from exams.formats.lms.packages import MANIFEST, zipped
from exams.formats.losses import Lacks, part_for, require_sound_key, write_sections
from exams.formats.problems import Problems, excerpt
from exams.formats.vocabulary import exam_settings, plain_number
from exams.questions import ExamContent, Question, Section

NAMESPACE = "http://www.imsglobal.org/xsd/imsqti_v2p1"
SCHEMA = (
    f'xmlns="{NAMESPACE}" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" '
    f'xsi:schemaLocation="{NAMESPACE} http://www.imsglobal.org/xsd/qti/qtiv2p1/imsqti_v2p1.xsd"'
)
PICTURES, TEST = "images", "test.xml"
LOM_DIFFICULTIES = {"easy": "easy", "medium": "medium", "hard": "difficult"}
SHOW_FEEDBACK = (
    '<setOutcomeValue identifier="FEEDBACK">'
    '<baseValue baseType="identifier">EXPLANATION</baseValue></setOutcomeValue>'
)
IS_CORRECT = '<match><variable identifier="RESPONSE"/><correct identifier="RESPONSE"/></match>'
Parts = tuple[str, str, str]  # the declarations, the body and the marking rules


@dataclass(frozen=True)
class _Item:
    name: str
    xml: str
    metadata: str
    pictures: dict[str, bytes]


def write(exam: ExamContent, problems: Problems) -> bytes:
    heading = fit_for_xml(replace(exam, questions=()), _("The exam"), problems)
    names = (f"item{number}" for number in range(1, len(exam.questions) + 1))
    sections = write_sections(
        exam,
        problems,
        lambda question, place: _item(question, next(names), place, problems),
        Lacks.FORM | Lacks.ANY_ORDER | Lacks.PARTS,
    )
    items = [item for _section, items in sections for item in items]
    html = _html(_("The exam"), problems)
    body = rubric_block(html.prose(heading.instructions), "candidate")
    body += "".join(_section(f"section{at}", *each, html) for at, each in enumerate(sections, 1))
    pictures = {f"{PICTURES}/{file}": data for file, data in html.take_pictures().items()}
    files: dict[str, str | bytes] = {
        MANIFEST: _manifest(heading, items, list(pictures)),
        TEST: _test(heading, body),
        **pictures,
    }
    for item in items:
        files.update({f"{item.name}.xml": item.xml, **item.pictures})
    return zipped(files)


def _html(place: str, problems: Problems) -> HtmlWriter:
    def maths(latex: str, display: bool) -> str:
        try:
            return latex_to_mathml(latex, display=display)
        except UnknownMaths:
            problems.changed(place, _("An equation has no MathML form, so it stays as LaTeX."))
            return delimited_maths(latex, display)

    return HtmlWriter(place, problems, PICTURES, maths)


def _item(question: Question, name: str, place: str, problems: Problems) -> _Item:
    question = fit_for_xml(question, place, problems)
    require_sound_key(question)
    html = _html(place, problems)
    declarations, body, rules = part_for(question, "lms").write_qti21(question, html)
    points, explanation = plain_number(question.points), html.prose(question.explanation)
    label = question.id and f' label="{escape(question.id)}"'
    lines = [
        f'{XML_DECLARATION}<assessmentItem {SCHEMA} identifier="{name}"{label} '
        f'title="{escape(excerpt(question.stem))}" adaptive="false" timeDependent="false">',
        declarations,
        _outcome("SCORE", "0"),
        _outcome("MAXSCORE", points),
        explanation
        and '<outcomeDeclaration identifier="FEEDBACK" cardinality="single" baseType="identifier"/>',
        f"<itemBody>{body}</itemBody>",
        f"<responseProcessing>{rules}{explanation and SHOW_FEEDBACK}</responseProcessing>",
        explanation
        and (
            '<modalFeedback outcomeIdentifier="FEEDBACK" identifier="EXPLANATION" showHide="show">'
            f"{explanation}</modalFeedback>"
        ),
        "</assessmentItem>\n",
    ]
    pictures = {f"{PICTURES}/{file}": data for file, data in html.take_pictures().items()}
    metadata = _metadata("keyword", question.topic, LOM_DIFFICULTIES.get(question.difficulty, ""))
    return _Item(name, "\n".join(filter(None, lines)), metadata, pictures)


def declaration(
    cardinality: str, kind: str, key: Iterable[str], entries: str = "", name: str = "RESPONSE"
) -> str:
    values = "".join(f"<value>{value}</value>" for value in key)
    mapping = entries and f'<mapping defaultValue="0">{entries}</mapping>'
    return (
        f'<responseDeclaration identifier="{name}" cardinality="{cardinality}" baseType="{kind}">'
        f"<correctResponse>{values}</correctResponse>{mapping}</responseDeclaration>"
    )


def interaction(stem: str, tag: str, choices: str, attributes: str = "") -> str:
    """The body of an item that has one, under its stem."""
    opening = f'<{tag} responseIdentifier="RESPONSE" shuffle="true"{attributes}>'
    return f"<div>{stem}</div>\n{opening}{choices}</{tag}>"


def award(test: str, points: Decimal) -> str:
    return (
        f'<responseCondition><responseIf>{test}<setOutcomeValue identifier="SCORE">'
        '<sum><variable identifier="SCORE"/>'
        f'<baseValue baseType="float">{plain_number(points)}</baseValue>'
        "</sum></setOutcomeValue></responseIf></responseCondition>"
    )


def _outcome(name: str, value: str) -> str:
    return (
        f'<outcomeDeclaration identifier="{name}" cardinality="single" baseType="float">'
        f"<defaultValue><value>{value}</value></defaultValue></outcomeDeclaration>"
    )


def rubric_block(text: str, view: str) -> str:
    return text and f'<rubricBlock view="{view}"><div>{text}</div></rubricBlock>'


def _section(name: str, section: Section | None, items: list[_Item], html: HtmlWriter) -> str:
    references = "".join(f'<assessmentItemRef identifier="{i.name}" href="{i.name}.xml"/>\n' for i in items)
    if not section:
        return references
    section = fit_for_xml(section, html.place, html.problems)
    selection = f'<selection select="{section.draw}"/>' if section.draw else ""
    return (
        f'<assessmentSection identifier="{name}" title="{escape(str(section))}" visible="true">{selection}'
        f"{rubric_block(html.prose(section.instructions), 'candidate')}\n{references}</assessmentSection>\n"
    )


def _test(exam: ExamContent, body: str) -> str:
    title = escape(exam.title)
    return (
        f'{XML_DECLARATION}<assessmentTest {SCHEMA} identifier="test" title="{title}">\n'
        f"{_outcome('SCORE', '0')}\n"
        '<testPart identifier="part" navigationMode="nonlinear" submissionMode="simultaneous">\n'
        f'<assessmentSection identifier="section" title="{title}" visible="true">\n{body}'
        '</assessmentSection>\n</testPart>\n<outcomeProcessing><setOutcomeValue identifier="SCORE">'
        '<sum><testVariables variableIdentifier="SCORE"/></sum></setOutcomeValue></outcomeProcessing>\n'
        "</assessmentTest>\n"
    )


def _manifest(exam: ExamContent, items: list[_Item], pictures: list[str]) -> str:
    def resource(name: str, kind: str, metadata: str, paths: list[str], needs: str = "") -> str:
        files = "".join(f'<file href="{path}"/>' for path in paths)
        return (
            f'<resource identifier="{name}" type="imsqti_{kind}_xmlv2p1" href="{paths[0]}">'
            f"{metadata}{files}{needs}</resource>\n"
        )

    needs = "".join(f'<dependency identifierref="{item.name}"/>' for item in items)
    resources = [
        resource("test", "test", _metadata("description", exam_settings(exam)), [TEST, *pictures], needs),
        *(resource(item.name, "item", item.metadata, [f"{item.name}.xml", *item.pictures]) for item in items),
    ]
    return (
        f'{XML_DECLARATION}<manifest xmlns="http://www.imsglobal.org/xsd/imscp_v1p1" identifier="manifest">\n'
        "<metadata><schema>QTIv2.1 Package</schema><schemaversion>1.0.0</schemaversion></metadata>\n"
        f"<organizations/>\n<resources>\n{''.join(resources)}</resources>\n</manifest>\n"
    )


def _metadata(field: str, text: str, difficulty: str = "") -> str:
    general = text and f"<general><{field}><string>{escape(text)}</string></{field}></general>"
    level = (
        "<educational><difficulty><source>LOMv1.0</source>"
        f"<value>{difficulty}</value></difficulty></educational>"
    )
    content = general + (difficulty and level)
    return content and f'<metadata><lom xmlns="http://ltsc.ieee.org/xsd/LOM">{content}</lom></metadata>'
