"""Word out. Named styles tell the reader what each visible paragraph is; nothing is stored out of sight."""

from collections.abc import Iterator
from io import BytesIO
from itertools import groupby

from django.utils.translation import gettext as _
from docx import Document
from docx.document import Document as WordDocument
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Cm, Pt, RGBColor

from exams.formats.losses import Lacks, name_empty_sections, name_lacking, part_for
from exams.formats.pictures import take_pictures
from exams.formats.problems import CannotCarry, Problems, at_question, at_section
from exams.formats.scheme_text import rubric_text
from exams.formats.type_parts import PART, Layout
from exams.formats.typed.lines import Role
from exams.formats.vocabulary import WORDS, detail_lines, language_of, plain_number
from exams.formats.word.content import Content, paragraph, text_run
from exams.formats.word.package import SETTINGS_STYLE, STYLE_NAMES
from exams.outline import Number, Run, material, numbers, points_range, runs
from exams.question_types import mark_scheme
from exams.questions import ExamContent, Question, letter

PHRASES = {
    "en": {
        "teacher": "Teacher’s copy, with keys", "subject": "Subject: ", "grade": "Grade: ",
        "name": "Name: ____________________    Class: __________    Date: __________",
        "passage": "Passage for question {}", "passages": "Passage for questions {}–{}",
        "points": "{} points", "draw": "answer any {} of these questions", "target": "Target: ",
    },
    "zh": {
        "teacher": "教师版（含答案）", "subject": "科目：", "grade": "年级：",
        "name": "姓名：______________    班级：__________    日期：__________",
        "passage": "阅读材料（第{}题）", "passages": "阅读材料（第{}–{}题）",
        "points": "{}分", "draw": "任选{}题作答", "target": "目标总分：",
    },
}  # fmt: skip
RULED_LINE = "_" * 74
# The left indent and how far the label hangs out of it, in centimetres; then the space above, in points.
LAYOUT = {
    Role.STEM: (1, 1, 12),
    Role.OPTION: (1.8, 0.8, 2),
    Role.DETAIL: (1, 0, 3),
    Role.PASSAGE: (0, 0, 16),
    Role.MORE: (1, 0, 4),
    Role.SECTION: (0, 0, 20),
    Role.INSTRUCTIONS: (0, 0, 6),
}


def write_copy(exam: ExamContent, problems: Problems, *, with_keys: bool) -> bytes:
    language = language_of(exam)
    phrases, document = PHRASES[language], _document(exam.title)
    content = Content(document, problems)
    settings = [
        phrases["teacher"],
        exam.subject and phrases["subject"] + exam.subject,
        exam.grade and f"{phrases['grade']}{exam.grade}",
        exam.target_points and phrases["target"] + plain_number(exam.target_points),
    ]
    subtitle = " · ".join(str(part) for part in settings if part) if with_keys else phrases["name"]
    _append(
        document,
        paragraph("Title", text_run(exam.title)) * bool(exam.title)
        + paragraph(SETTINGS_STYLE, text_run(subtitle)),
    )
    content.place = _("The exam")
    _append(document, _instructions(exam.instructions, content))
    labels = numbers(exam.questions, exam.sections)
    name_empty_sections(exam, problems)
    for run in runs(exam.questions, exam.sections):
        if exam.sections and (run.section or run.places[0]):
            _append(document, _heading(exam, run, content, language))
        for shared, group in groupby(run.places, lambda at: material(exam.questions[at])):
            places = list(group)
            for at in places:
                question = exam.questions[at]
                content.place = at_question(at + 1, question)
                if shared and at == places[0]:
                    _append(document, _passage(question, labels[at], labels[places[-1]], content, language))
                try:
                    layout: Layout = part_for(question, PART).in_word(question, language)
                except CannotCarry as error:
                    problems.left_out(content.place, str(error))
                    continue
                _append(
                    document, "".join(_question(labels[at], question, layout, content, language, with_keys))
                )
                if with_keys:
                    name_lacking(question, Lacks.ANY_ORDER, content.place, problems)
                if with_keys and any(option.fixed for option in layout.lettered):
                    cause = _("The format can't keep an option in place when the others are shuffled.")
                    problems.changed(content.place, cause)
    output = BytesIO()
    document.save(output)
    return output.getvalue()


def _instructions(text: str, content: Content) -> str:
    text, images = take_pictures(text, content.place, content.problems)
    runs = content.inline(text) + content.pictures(images)
    return runs and paragraph(STYLE_NAMES[Role.INSTRUCTIONS], runs)


def _heading(exam: ExamContent, run: Run, content: Content, language: str) -> str:
    """Questions outside any section get one with no title, to end the section above."""
    phrases, section = PHRASES[language], run.section
    points = "–".join(dict.fromkeys(map(plain_number, points_range(exam.questions, run))))
    about = [phrases["points"].format(points), *[phrases["draw"].format(run.drawn)] * run.is_pool]
    text = f"{' '.join(str(section or '').split())}\t({', '.join(about)})"
    heading = paragraph(STYLE_NAMES[Role.SECTION], text_run(text))
    if not section:
        return heading
    content.place = at_section(section)
    return heading + _instructions(section.instructions, content)


def _passage(question: Question, first: Number, last: Number, content: Content, language: str) -> str:
    space = "" if first.main.isdecimal() else " "  # A pool's numbers hold dashes of their own.
    phrases = PHRASES[language]
    label = (
        phrases["passage"].format(first.main)
        if first.main == last.main
        else phrases["passages"].format(first.main + space, space + last.main)
    )
    text = content.block(Role.MORE, "", question.passage.strip(), question.passage_images)
    return paragraph(STYLE_NAMES[Role.PASSAGE], text_run(label)) + text


def _question(
    number: Number, question: Question, layout: Layout, content: Content, language: str, with_keys: bool
) -> Iterator[str]:
    words, phrases = WORDS[language], PHRASES[language]
    label = " ".join([f"{number.main}.", *number.part.split()])
    yield content.block(Role.STEM, f"{label}\t", question.stem, question.images)
    if not with_keys:
        hints = [
            layout.hint,
            question.points != 1 and phrases["points"].format(plain_number(question.points)),
        ]
        if hint := " ".join(f"({hint})" for hint in hints if hint):
            yield paragraph(
                STYLE_NAMES[Role.MORE], text_run(hint, "<w:i/>"), keep_with_next=bool(layout.lettered)
            )
    for at, text in enumerate(layout.numbered, 1):
        runs = text_run(f"({at})\t") + content.inline(text.strip())
        yield paragraph(STYLE_NAMES[Role.MORE], runs, keep_with_next=True)
    for at, option in enumerate(layout.lettered):
        runs = (
            text_run(f"{letter(at)}.\t")
            + content.inline(option.text.strip())
            + content.pictures(option.images)
        )
        yield paragraph(
            STYLE_NAMES[Role.OPTION], runs, keep_with_next=with_keys or at + 1 < len(layout.lettered)
        )
    if not with_keys:
        if layout.answer_line:
            yield paragraph(
                STYLE_NAMES[Role.MORE], text_run(words["key"] + words["colon"] + layout.answer_line)
            )
        yield paragraph(STYLE_NAMES[Role.MORE], text_run(RULED_LINE)) * layout.ruled_lines
        return
    details = detail_lines(question, language)
    if question.points != 1:
        details.insert(0, words["points"] + words["colon"] + plain_number(question.points))
    if layout.type_name:
        details.insert(0, words["type"] + words["colon"] + layout.type_name)
    style = STYLE_NAMES[Role.DETAIL]
    scheme = mark_scheme(question)
    if not scheme:
        yield paragraph(style, text_run(words["key"] + words["colon"]) + content.inline(layout.key))
    yield from (paragraph(style, text_run(line)) for line in details)
    if scheme and scheme.sample.strip():
        yield content.block(Role.DETAIL, words["sample"] + words["colon"], scheme.sample)
    if scheme and scheme.lines:
        yield content.block(Role.DETAIL, f"{words['rubric']}{words['colon']}\n", rubric_text(scheme.lines))
    if question.explanation.strip():
        yield content.block(Role.DETAIL, words["explanation"] + words["colon"], question.explanation)


def _append(document: WordDocument, xml: str) -> None:
    section = document.element.body[-1]  # python-docx's own add_paragraph searches the whole body each time.
    for element in list(parse_xml(f"<w:body {nsdecls('w', 'm', 'r', 'wp', 'a', 'pic')}>{xml}</w:body>")):
        section.addprevious(element)


def _document(title: str) -> WordDocument:
    document = Document()
    properties = document.core_properties
    properties.title, properties.author, properties.comments = (
        "".join(filter(str.isprintable, title))[:255],
        "",
        "",
    )
    section = document.sections[0]
    section.page_width, section.page_height = Cm(21), Cm(29.7)
    section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Cm(2.2)
    footer = section.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    footer._p.append(
        parse_xml(f'<w:fldSimple {nsdecls("w")} w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>')
    )
    normal = document.styles["Normal"]
    normal.font.name, normal.font.size = "Times New Roman", Pt(11.5)
    normal.element.rPr.rFonts.set(qn("w:eastAsia"), "SimSun")
    normal.element.rPr.append(parse_xml(f'<w:lang {nsdecls("w")} w:val="en-GB" w:eastAsia="zh-CN"/>'))
    normal.paragraph_format.space_after, normal.paragraph_format.line_spacing = Pt(0), 1.15
    document.styles.add_style(SETTINGS_STYLE, WD_STYLE_TYPE.PARAGRAPH).base_style = normal
    for role, (indent, hanging, above) in LAYOUT.items():
        style = document.styles.add_style(STYLE_NAMES[role], WD_STYLE_TYPE.PARAGRAPH)
        style.base_style = style.next_paragraph_style = normal
        layout = style.paragraph_format
        layout.left_indent, layout.first_line_indent, layout.space_before = (
            Cm(indent),
            Cm(-hanging),
            Pt(above),
        )
        layout.keep_with_next = role in (Role.STEM, Role.PASSAGE, Role.SECTION)
    document.styles[STYLE_NAMES[Role.PASSAGE]].font.bold = True
    heading = document.styles[STYLE_NAMES[Role.SECTION]].font
    heading.bold, heading.size = True, Pt(13)
    document.styles[STYLE_NAMES[Role.DETAIL]].font.color.rgb = RGBColor(0x14, 0x53, 0x2D)
    return document
