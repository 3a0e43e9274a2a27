"""Written answers as the platforms' essays. The mark scheme goes where only a marker sees it."""

from django.utils.translation import gettext as _

from exams.formats.gift import answers as gift_in
from exams.formats.gift import writer as gift_out
from exams.formats.lms.html_in import Content
from exams.formats.lms.html_out import HtmlWriter
from exams.formats.lms.moodle import reader as moodle_in
from exams.formats.lms.moodle import writer as moodle_out
from exams.formats.lms.qti12 import reader as qti12_in
from exams.formats.lms.qti12 import writer as qti12_out
from exams.formats.lms.qti21 import reader as qti21_in
from exams.formats.lms.qti21 import writer as qti21_out
from exams.formats.lms.safe_xml import text_at
from exams.formats.problems import Problems
from exams.formats.scheme_text import scheme_from_text, scheme_text, with_scheme
from exams.formats.vocabulary import CHINESE
from exams.question_types.written import WRITTEN, Scheme
from exams.questions import Question

QTI12_KINDS = ("essay_question",)
QTI21_INTERACTIONS = ("extendedTextInteraction",)
LINES = 15


def _question(stem: Content, for_marker: str = "") -> Question:
    return with_scheme(stem.as_question(WRITTEN.name, Scheme()), scheme_from_text(for_marker))


def _for_marker(question: Question[Scheme], html: HtmlWriter) -> str:
    language = "zh" if CHINESE.search(question.stem) else "en"
    return html.prose(scheme_text(WRITTEN.mark_scheme(question.body), language))


def read_moodle(item: moodle_in.Item) -> Question | None:
    if item.kind != "essay":
        return None
    if text_at(item.element, "responsetemplate/text"):
        item.problems.incomplete(item.place, _("The text that its answer box starts with is lost."))
    return _question(item.stem(), item.prose(item.element.find("graderinfo")))


def write_moodle(question: Question[Scheme], html: HtmlWriter) -> moodle_out.Parts:
    stem = moodle_out.html_field(html, "questiontext", html.stem(question))
    fields = [
        "<responseformat>editor</responseformat><responserequired>1</responserequired>",
        f"<responsefieldlines>{LINES}</responsefieldlines>",
        "<attachments>0</attachments><attachmentsrequired>0</attachmentsrequired>",
        moodle_out.html_field(html, "graderinfo", _for_marker(question, html)),
        moodle_out.html_field(html, "responsetemplate", ""),
    ]
    return "essay", stem, fields


def read_gift(item: gift_in.Item) -> Question | None:
    return _question(Content(item.stem)) if item.kind == "essay" else None


def write_gift(question: Question[Scheme], markup: str, place: str, problems: Problems) -> gift_out.Parts:
    return "{", [], ""


def read_qti12(item: qti12_in.Item) -> Question | None:
    if item.kind not in QTI12_KINDS and not item.fields.get("cc_profile", "").startswith("cc.essay"):
        return None
    stem = item.html.content(qti12_in.html_of(item.presentation))
    return _question(stem, item.take_marker_notes())


def write_qti12(question: Question[Scheme], html: HtmlWriter) -> qti12_out.Parts:
    response = (
        '<response_str ident="response1" rcardinality="Single">'
        '<render_fib><response_label ident="answer1" rshuffle="No"/></render_fib></response_str>'
    )
    return (
        QTI12_KINDS[0],
        qti12_out.stem_material(html.stem(question), html) + response,
        '<respcondition continue="No"><conditionvar><other/></conditionvar></respcondition>',
    )


def read_qti21(item: qti21_in.Item) -> Question | None:
    if item.kinds[0] not in QTI21_INTERACTIONS:
        return None
    return _question(item.stem, "\n\n".join([*item.responses[0].correct, item.for_marker]))


def write_qti21(question: Question[Scheme], html: HtmlWriter) -> qti21_out.Parts:
    notes = _for_marker(question, html)
    return (
        '<responseDeclaration identifier="RESPONSE" cardinality="single" baseType="string"/>',
        f"<div>{html.stem(question)}</div>\n"
        f'<{QTI21_INTERACTIONS[0]} responseIdentifier="RESPONSE" expectedLines="{LINES}"/>'
        + qti21_out.rubric_block(notes, "scorer"),
        "",
    )
