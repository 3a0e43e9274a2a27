"""A QTI 1.2 package in the shapes that Canvas writes itself, which are those its importer knows."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from html import escape
from urllib.parse import quote

from django.utils.translation import gettext as _

from exams.formats.exam_json import with_ids
from exams.formats.lms.html_out import XML_DECLARATION, HtmlWriter, fit_for_xml
from exams.formats.lms.keys import FULL
from exams.formats.lms.packages import MANIFEST, zipped
from exams.formats.losses import Lacks, require_sound_key, write_each
from exams.formats.problems import Problems
from exams.formats.text_keys import is_numeric, name_text_comparison
from exams.formats.vocabulary import exam_settings, plain_number
from exams.questions import Blank, ExamContent, Question, QuestionType

PICTURES = "images"
LONGEST_STEM = 16_384  # characters of HTML that Canvas's importer keeps
LONGER_ADDRESS = 100  # room for the address that Canvas gives a picture before it measures
OUTCOMES = '<outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>'
SHOW_FEEDBACK = (
    '<respcondition continue="Yes"><conditionvar><other/></conditionvar>'
    '<displayfeedback feedbacktype="Response" linkrefid="general_fb"/></respcondition>'
)
Parts = tuple[str, str, str]  # Canvas's type, the presentation and the conditions


def write(exam: ExamContent, problems: Problems) -> bytes:
    exam = replace(exam, questions=with_ids(exam.questions))
    heading = fit_for_xml(replace(exam, questions=()), _("The exam"), problems)
    # Canvas overwrites whatever it imported before under the same ident, so two exams must never share one.
    ident = _ident(ascii(exam))
    pictures: dict[str, bytes] = {}

    def item(question: Question, place: str) -> str:
        html = HtmlWriter(place, problems, f"%24IMS-CC-FILEBASE%24/{PICTURES}", _equation)
        xml = _item(fit_for_xml(question, place, problems), _ident(ident + ascii(place)), html)
        pictures.update({f"{PICTURES}/{name}": data for name, data in html.take_pictures().items()})
        return xml

    items = "\n".join(write_each(exam, problems, item, Lacks.CASE))
    title = escape(heading.title)
    quiz = (
        f'{XML_DECLARATION}<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">\n'
        f'<assessment ident="{ident}" title="{title}">\n'
        f"{_metadata(cc_maxattempts='1', exam_settings=exam_settings(heading))}\n"
        f'<section ident="root_section">\n{items}\n</section>\n</assessment>\n</questestinterop>\n'
    )
    settings = (
        f'{XML_DECLARATION}<quiz identifier="{ident}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">'
        f"<title>{title}</title><description></description><shuffle_answers>false</shuffle_answers>"
        "<quiz_type>assignment</quiz_type><allowed_attempts>1</allowed_attempts></quiz>\n"
    )
    files = {f"{ident}/{ident}.xml": quiz, f"{ident}/assessment_meta.xml": settings}
    return zipped({MANIFEST: _manifest(ident, list(pictures)), **files, **pictures})


def _ident(text: str) -> str:
    return "g" + hashlib.sha256(text.encode()).hexdigest()[:32]


def _manifest(ident: str, pictures: list[str]) -> str:
    settings = f"{ident}/assessment_meta.xml"
    resources = "".join(
        f'<resource identifier="{_ident(path)}" type="webcontent" href="{path}">'
        f'<file href="{path}"/></resource>\n'
        for path in pictures
    )
    return (
        f'{XML_DECLARATION}<manifest identifier="{ident}_manifest" '
        'xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">\n'
        "<metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>\n"
        f'<organizations/>\n<resources>\n<resource identifier="{ident}" type="imsqti_xmlv1p2">'
        f'<file href="{ident}/{ident}.xml"/><dependency identifierref="{ident}_settings"/></resource>\n'
        f'<resource identifier="{ident}_settings" href="{settings}" '
        'type="associatedcontent/imscc_xmlv1p1/learning-application-resource">'
        f'<file href="{settings}"/></resource>\n{resources}</resources>\n</manifest>\n'
    )


def _equation(latex: str, display: bool) -> str:
    """As Canvas's own editor stores one, with the address encoded twice."""
    address, shown = quote(quote(latex, safe=""), safe=""), escape(latex)
    style = ' style="display: block"' if display else ""
    return (
        f'<img class="equation_image" title="{shown}" src="/equation_images/{address}" '
        f'alt="LaTeX: {shown}" data-equation-content="{shown}"{style}/>'
    )


def _item(question: Question, ident: str, html: HtmlWriter) -> str:
    require_sound_key(question)
    if question.has_options:
        kind, presentation, conditions = _choice(question, html)
    else:
        kind, presentation, conditions = (_blanks if len(question.blanks) > 1 else _blank)(question, html)
    metadata = _metadata(
        question_type=kind,
        points_possible=plain_number(question.points),
        topic=question.topic,
        difficulty=question.difficulty,
    )
    explanation = html.prose(question.explanation)
    lines = [
        f'<item ident="{ident}" title="{escape(question.id)}">',
        f"<itemmetadata>{metadata}</itemmetadata>",
        f"<presentation>{presentation}</presentation>",
        f"<resprocessing>{OUTCOMES}{explanation and SHOW_FEEDBACK}{conditions}</resprocessing>",
        explanation
        and f'<itemfeedback ident="general_fb"><flow_mat>{_material(explanation)}</flow_mat></itemfeedback>',
    ]
    return "\n  ".join(filter(None, lines)) + "\n</item>"


def _choice(question: Question, html: HtmlWriter) -> Parts:
    labels, tests = "", ""
    single = question.type == QuestionType.SINGLE
    for number, option in enumerate(question.options, 1001):
        fixed = ' rshuffle="No"' if option.fixed else ""
        labels += f'<response_label ident="{number}"{fixed}>{_material(html.option(option))}</response_label>'
        test = _test("varequal", str(number))
        tests += test if option.correct else "" if single else f"<not>{test}</not>"
    response = (
        f'<response_lid ident="response1" rcardinality="{"Single" if single else "Multiple"}">'
        f"<render_choice>{labels}</render_choice></response_lid>"
    )
    kind = "multiple_choice_question" if single else "multiple_answers_question"
    return (
        kind,
        _stem(question, html) + response,
        _full_marks(tests if single else f"<and>{tests}</and>"),
    )


def _blank(question: Question, html: HtmlWriter) -> Parts:
    blank = question.blanks[0]
    if is_numeric(blank):
        kind, box = "numerical_question", ' fibtype="Decimal"'
        conditions = "".join(_full_marks(_near(answer.strip(), blank)) for answer in blank.answers)
    else:
        name_text_comparison(blank, html.place, html.problems)
        kind, box = "short_answer_question", ""
        conditions = _full_marks("".join(_test("varequal", answer.strip()) for answer in blank.answers))
    response = (
        '<response_str ident="response1" rcardinality="Single">'
        f'<render_fib{box}><response_label ident="answer1" rshuffle="No"/></render_fib></response_str>'
    )
    return kind, _stem(question, html) + response, conditions


def _near(answer: str, blank: Blank) -> str:
    low, high = (f"{Decimal(answer) + sign * (blank.tolerance or 0):f}" for sign in (-1, 1))
    return f"<or>{_test('varequal', answer)}<and>{_test('vargte', low)}{_test('varlte', high)}</and></or>"


def _blanks(question: Question, html: HtmlWriter) -> Parts:
    prefix = "blank"
    while f"[{prefix}" in question.stem + question.passage:
        prefix += "x"
    names = [f"{prefix}{number}" for number in range(1, len(question.blanks) + 1)]
    presentation, conditions = _stem(question, html, [f"[{name}]" for name in names]), ""
    for position, (name, blank) in enumerate(zip(names, question.blanks, strict=True), 1):
        name_text_comparison(blank, html.place, html.problems)
        # Canvas accepts every listed answer of a blank, and its condition names only the first.
        labels = "".join(
            f'<response_label ident="{number}">{_material(answer.strip(), "plain")}</response_label>'
            for number, answer in enumerate(blank.answers, position * 1000)
        )
        presentation += (
            f'<response_lid ident="response_{name}"><material><mattext>{name}</mattext></material>'
            f"<render_choice>{labels}</render_choice></response_lid>"
        )
        conditions += (
            f"<respcondition><conditionvar>{_test('varequal', str(position * 1000), f'response_{name}')}"
            '</conditionvar><setvar varname="SCORE" action="Add">'
            f"{FULL / len(names):.2f}</setvar></respcondition>"
        )
    return "fill_in_multiple_blanks_question", presentation, conditions


def _stem(question: Question, html: HtmlWriter, boxes: Sequence[str] = ()) -> str:
    text = html.stem(question, boxes)
    if (length := len(text) + LONGER_ADDRESS * text.count("<img src=")) > LONGEST_STEM:
        cause = _(
            "Canvas will replace its text with a notice: with its passage and formatting it has {length} "
            "characters, and Canvas takes {limit}. Shorten it, or put the passage on a page of its own."
        )
        html.problems.incomplete(html.place, cause.format(length=f"{length:,}", limit=f"{LONGEST_STEM:,}"))
    return _material(text)


def _material(text: str, kind: str = "html") -> str:
    return f'<material><mattext texttype="text/{kind}">{escape(text, quote=False)}</mattext></material>'


def _test(tag: str, value: str, response: str = "response1") -> str:
    return f'<{tag} respident="{response}">{escape(value, quote=False)}</{tag}>'


def _full_marks(tests: str) -> str:
    return (
        f'<respcondition continue="No"><conditionvar>{tests}</conditionvar>'
        '<setvar action="Set" varname="SCORE">100</setvar></respcondition>'
    )


def _metadata(**values: str) -> str:
    fields = "".join(
        f"<qtimetadatafield><fieldlabel>{label}</fieldlabel>"
        f"<fieldentry>{escape(value)}</fieldentry></qtimetadatafield>"
        for label, value in values.items()
        if value
    )
    return f"<qtimetadata>{fields}</qtimetadata>"
