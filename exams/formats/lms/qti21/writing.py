"""A QTI 2.1 package: one file for each question, a test that orders them, and the manifest."""

from dataclasses import dataclass, replace
from decimal import Decimal
from html import escape

from django.utils.translation import gettext as _

from exams.formats.lms.html_out import XML_DECLARATION, HtmlWriter, delimited_maths, fit_for_xml
from exams.formats.lms.mathml import UnknownMaths, latex_to_mathml
from exams.formats.lms.packages import MANIFEST, zipped
from exams.formats.losses import require_sound_key, write_each
from exams.formats.problems import Problems, excerpt
from exams.formats.text_keys import is_numeric, name_text_comparison
from exams.formats.vocabulary import exam_settings, plain_number
from exams.questions import Blank, ExamContent, Question, QuestionType, letter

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
    items = write_each(exam, problems, lambda question, place: _item(question, next(names), place, problems))
    files: dict[str, str | bytes] = {MANIFEST: _manifest(heading, items), TEST: _test(heading, items)}
    for item in items:
        files.update({f"{item.name}.xml": item.xml, **item.pictures})
    return zipped(files)


def _item(question: Question, name: str, place: str, problems: Problems) -> _Item:
    def maths(latex: str, display: bool) -> str:
        try:
            return latex_to_mathml(latex, display=display)
        except UnknownMaths:
            problems.changed(place, _("An equation has no MathML form, so it stays as LaTeX."))
            return delimited_maths(latex, display)

    question = fit_for_xml(question, place, problems)
    require_sound_key(question)
    html = HtmlWriter(place, problems, PICTURES, maths)
    declarations, body, rules = (_choice if question.has_options else _blanks)(question, html)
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


def _choice(question: Question, html: HtmlWriter) -> Parts:
    single = question.type == QuestionType.SINGLE
    keys = "".join(f"<value>{letter(at)}</value>" for at, o in enumerate(question.options) if o.correct)
    declaration = (
        f'<responseDeclaration identifier="RESPONSE" cardinality="{"single" if single else "multiple"}" '
        f'baseType="identifier"><correctResponse>{keys}</correctResponse></responseDeclaration>'
    )
    choices = "".join(
        f'\n<simpleChoice identifier="{letter(at)}" fixed="{str(option.fixed).lower()}">'
        f"{html.option(option)}</simpleChoice>"
        for at, option in enumerate(question.options)
    )
    body = (
        f'<div>{html.stem(question)}</div>\n<choiceInteraction responseIdentifier="RESPONSE" shuffle="true" '
        f'maxChoices="{int(single)}">{choices}</choiceInteraction>'
    )
    matches = '<match><variable identifier="RESPONSE"/><correct identifier="RESPONSE"/></match>'
    return declaration, body, _award(matches, question.points)


def _blanks(question: Question, html: HtmlWriter) -> Parts:
    count = len(question.blanks)
    names = ["RESPONSE"] if count == 1 else [f"RESPONSE_{number}" for number in range(1, count + 1)]
    share = round(question.points / count, 10)
    declarations, rules = "", ""
    for name, blank in zip(names, question.blanks, strict=True):
        answers = [escape(answer.strip()) for answer in blank.answers]
        kind, mapping = "float", ""
        if not is_numeric(blank):
            name_text_comparison(blank, html.place, html.problems)
            # Some platforms take the variants from the mapping and pass over the rules.
            entries = "".join(
                f'<mapEntry mapKey="{answer}" mappedValue="{plain_number(share)}" '
                f'caseSensitive="{str(blank.case_sensitive).lower()}"/>'
                for answer in answers
            )
            kind, mapping = "string", f'<mapping defaultValue="0">{entries}</mapping>'
        declarations += (
            f'<responseDeclaration identifier="{name}" cardinality="single" baseType="{kind}">'
            f"<correctResponse><value>{answers[0]}</value></correctResponse>{mapping}</responseDeclaration>"
        )
        rules += _award(f"<or>{''.join(_accepts(name, answer, blank) for answer in answers)}</or>", share)
    boxes = [f'<textEntryInteraction responseIdentifier="{name}" expectedLength="15"/>' for name in names]
    return declarations, f"<div>{html.stem(question, boxes)}</div>", rules


def _accepts(name: str, answer: str, blank: Blank) -> str:
    kind = "float" if is_numeric(blank) else "string"
    operands = f'<variable identifier="{name}"/><baseValue baseType="{kind}">{answer}</baseValue>'
    if kind == "string":
        return f'<stringMatch caseSensitive="{str(blank.case_sensitive).lower()}">{operands}</stringMatch>'
    if not blank.tolerance:
        return f'<equal toleranceMode="exact">{operands}</equal>'
    margin = plain_number(blank.tolerance)
    return f'<equal toleranceMode="absolute" tolerance="{margin} {margin}">{operands}</equal>'


def _award(test: str, points: Decimal) -> str:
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


def _test(exam: ExamContent, items: list[_Item]) -> str:
    references = "".join(f'<assessmentItemRef identifier="{i.name}" href="{i.name}.xml"/>\n' for i in items)
    title = escape(exam.title)
    return (
        f'{XML_DECLARATION}<assessmentTest {SCHEMA} identifier="test" title="{title}">\n'
        f"{_outcome('SCORE', '0')}\n"
        '<testPart identifier="part" navigationMode="nonlinear" submissionMode="simultaneous">\n'
        f'<assessmentSection identifier="section" title="{title}" visible="true">\n{references}'
        '</assessmentSection>\n</testPart>\n<outcomeProcessing><setOutcomeValue identifier="SCORE">'
        '<sum><testVariables variableIdentifier="SCORE"/></sum></setOutcomeValue></outcomeProcessing>\n'
        "</assessmentTest>\n"
    )


def _manifest(exam: ExamContent, items: list[_Item]) -> str:
    def resource(name: str, kind: str, metadata: str, paths: list[str], needs: str = "") -> str:
        files = "".join(f'<file href="{path}"/>' for path in paths)
        return (
            f'<resource identifier="{name}" type="imsqti_{kind}_xmlv2p1" href="{paths[0]}">'
            f"{metadata}{files}{needs}</resource>\n"
        )

    needs = "".join(f'<dependency identifierref="{item.name}"/>' for item in items)
    resources = [
        resource("test", "test", _metadata("description", exam_settings(exam)), [TEST], needs),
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
