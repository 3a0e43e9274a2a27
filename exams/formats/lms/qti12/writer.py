"""A QTI 1.2 package in the shapes that Canvas writes itself, which are those its importer knows."""

import hashlib
from dataclasses import replace
from decimal import Decimal
from html import escape
from urllib.parse import quote

from django.utils.translation import gettext as _

from exams.formats.exam_json import with_ids
from exams.formats.lms.html_out import XML_DECLARATION, HtmlWriter, fit_for_xml
from exams.formats.lms.items import FULL
from exams.formats.lms.packages import MANIFEST, zipped
from exams.formats.losses import Lacks, part_for, require_sound_key, write_sections
from exams.formats.problems import Problems, at_section
from exams.formats.scheme_text import scheme_text
from exams.formats.vocabulary import exam_settings, plain_number
from exams.question_types import mark_scheme
from exams.questions import ExamContent, Question, Section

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

    def item(question: Question, place: str) -> tuple[str, Decimal]:
        html = HtmlWriter(place, problems, f"%24IMS-CC-FILEBASE%24/{PICTURES}", _equation)
        xml = _item(fit_for_xml(question, place, problems), _ident(ident + ascii(place)), html)
        pictures.update({f"{PICTURES}/{name}": data for name, data in html.take_pictures().items()})
        return xml, question.points

    html = HtmlWriter(_("The exam"), problems, f"%24IMS-CC-FILEBASE%24/{PICTURES}", _equation)
    written = write_sections(exam, problems, item, Lacks.CASE | Lacks.FORM | Lacks.ANY_ORDER | Lacks.PARTS)
    items = "\n".join(_section(f"{ident}_{at}", *each, html) for at, each in enumerate(written))
    description = escape(html.prose(heading.instructions), quote=False)
    pictures.update({f"{PICTURES}/{name}": data for name, data in html.take_pictures().items()})
    title = escape(heading.title)
    quiz = (
        f'{XML_DECLARATION}<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">\n'
        f'<assessment ident="{ident}" title="{title}">\n'
        f"{_metadata(cc_maxattempts='1', exam_settings=exam_settings(heading))}\n"
        f'<section ident="root_section">\n{items}\n</section>\n</assessment>\n</questestinterop>\n'
    )
    settings = (
        f'{XML_DECLARATION}<quiz identifier="{ident}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">'
        f"<title>{title}</title><description>{description}</description><shuffle_answers>false</shuffle_answers>"
        "<quiz_type>assignment</quiz_type><allowed_attempts>1</allowed_attempts></quiz>\n"
    )
    files = {f"{ident}/{ident}.xml": quiz, f"{ident}/assessment_meta.xml": settings}
    return zipped({MANIFEST: _manifest(ident, list(pictures)), **files, **pictures})


def _section(ident: str, section: Section | None, items: list[tuple[str, Decimal]], html: HtmlWriter) -> str:
    """A pool is what Canvas calls a question group."""
    xml = "\n".join(item for item, _points in items)
    if not section:
        return xml
    place, problems, selection = at_section(section), html.problems, ""
    section = fit_for_xml(section, place, problems)
    if section.instructions or not section.draw:
        problems.changed(place, _("The file holds its heading, but Canvas doesn't show it."))
    if section.draw:
        points, *others = {points for _item, points in items}
        each = f"<points_per_item>{plain_number(points)}</points_per_item>"
        if others:
            problems.incomplete(place, _("Canvas gives every question of a random draw the same points."))
        selection = (
            f"<selection_ordering><selection><selection_number>{section.draw}</selection_number>"
            f"{'' if others else f'<selection_extension>{each}</selection_extension>'}"
            "</selection></selection_ordering>"
        )
    heading = _rubric(html.prose(section.instructions), "Candidate") + selection
    return f'<section ident="{ident}" title="{escape(str(section))}">{heading}\n{xml}\n</section>'


def _rubric(text: str, view: str) -> str:
    return text and f'<rubric view="{view}">{material(text)}</rubric>'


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
    kind, presentation, conditions = part_for(question, "lms").write_qti12(question, html)
    metadata = _metadata(
        question_type=kind,
        points_possible=plain_number(question.points),
        topic=question.topic,
        difficulty=question.difficulty,
    )
    explanation, scheme = html.prose(question.explanation), mark_scheme(question)
    if for_marker := html.prose(scheme_text(scheme)) if scheme else "":
        html.problems.changed(html.place, _("The file holds its mark scheme, but Canvas doesn't show it."))
    lines = [
        f'<item ident="{ident}" title="{escape(question.id)}">',
        f"<itemmetadata>{metadata}</itemmetadata>",
        _rubric(for_marker, "Scorer"),
        f"<presentation>{presentation}</presentation>",
        f"<resprocessing>{OUTCOMES}{explanation and SHOW_FEEDBACK}{conditions}</resprocessing>",
        explanation
        and f'<itemfeedback ident="general_fb"><flow_mat>{material(explanation)}</flow_mat></itemfeedback>',
    ]
    return "\n  ".join(filter(None, lines)) + "\n</item>"


def stem_material(text: str, html: HtmlWriter) -> str:
    if (length := len(text) + LONGER_ADDRESS * text.count("<img src=")) > LONGEST_STEM:
        cause = _(
            "Canvas will replace its text with a notice: with its passage and formatting it has {length} "
            "characters, and Canvas takes {limit}. Shorten it, or put the passage on a page of its own."
        )
        html.problems.incomplete(html.place, cause.format(length=f"{length:,}", limit=f"{LONGEST_STEM:,}"))
    return material(text)


def material(text: str, kind: str = "html") -> str:
    return f'<material><mattext texttype="text/{kind}">{escape(text, quote=False)}</mattext></material>'


def comparison(tag: str, value: str, response: str = "response1") -> str:
    return f'<{tag} respident="{response}">{escape(value, quote=False)}</{tag}>'


def full_marks(tests: str) -> str:
    return (
        f'<respcondition continue="No"><conditionvar>{tests}</conditionvar>'
        '<setvar action="Set" varname="SCORE">100</setvar></respcondition>'
    )


def share_of_marks(test: str, count: int) -> str:
    return (
        f"<respcondition><conditionvar>{test}</conditionvar>"
        f'<setvar varname="SCORE" action="Add">{FULL / count:.2f}</setvar></respcondition>'
    )


def _metadata(**values: str) -> str:
    fields = "".join(
        f"<qtimetadatafield><fieldlabel>{label}</fieldlabel>"
        f"<fieldentry>{escape(value)}</fieldentry></qtimetadatafield>"
        for label, value in values.items()
        if value
    )
    return f"<qtimetadata>{fields}</qtimetadata>"
