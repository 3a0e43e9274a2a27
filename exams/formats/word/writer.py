"""Word out. Named styles tell the reader what each visible paragraph is; nothing is stored out of sight."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from itertools import groupby

from django.utils.translation import gettext as _

from exams.copies import first_variant
from exams.formats import page_layout
from exams.formats.exam_json import with_ids
from exams.formats.losses import Lacks, name_empty_sections, name_lacking, part_for
from exams.formats.page_layout import SIZES, PageLayout, Size, lay_out_pages, with_room
from exams.formats.pictures import take_pictures
from exams.formats.problems import CannotCarry, Problems, at_question, at_section
from exams.formats.scheme_text import rubric_text
from exams.formats.type_parts import PART, Layout
from exams.formats.typed.lines import Role
from exams.formats.vocabulary import WORDS, detail_lines, plain_number
from exams.formats.word.content import Content, paragraph, text_run
from exams.formats.word.package import FRAME_STYLE, OPTION_ROW_STYLE, SETTINGS_STYLE, STYLE_NAMES
from exams.formats.word.sheet import INDENT, append, heading, new_document, options, ruled_lines
from exams.outline import Number, material, numbers, runs
from exams.question_types import Served, mark_scheme
from exams.questions import ExamContent, Question, letter
from textio.spans import split_spans

PHRASES = {
    "en": {
        "teacher": "Teacher’s copy, with keys", "subject": "Subject: ", "grade": "Grade: ",
        "passage": "Passage for question {}", "passages": "Passage for questions {}–{}",
        "material": "Passage", "target": "Target: ",
    },
    "zh": {
        "teacher": "教师版（含答案）", "subject": "科目：", "grade": "年级：",
        "passage": "阅读材料（第{}题）", "passages": "阅读材料（第{}–{}题）",
        "material": "阅读材料", "target": "目标总分：",
    },
}  # fmt: skip


def write_copy(exam: ExamContent, problems: Problems, size: str, *, with_keys: bool) -> bytes:
    """Orderings and matchings are scrambled as on version A of the PDF."""
    given, exam = exam.questions, replace(exam, questions=with_ids(exam.questions))
    variants = [first_variant(question) for question in exam.questions]
    pages, page = lay_out_pages(exam, variants), SIZES[size]
    document = new_document(exam.title, pages.language, page)
    content = Content(document, problems)
    content.place = _("The exam")
    name_empty_sections(exam, problems)
    append(document, paragraph("Title", text_run(exam.title)) * bool(exam.title))
    for xml in (_teachers_copy if with_keys else _students_copy)(exam, given, pages, page, content):
        append(document, xml)
    if not with_keys and not any(run.is_pool for run in runs(exam.questions, exam.sections)):
        # Its points and parts stand as in any teacher's paper, so it is read as one.
        for name in {*STYLE_NAMES.values(), OPTION_ROW_STYLE} - {STYLE_NAMES[Role.INSTRUCTIONS]}:
            document.styles[name].name = name.replace("Exam", "Paper")
        document.styles["Heading 1"].delete()
        document.styles["Paper Section"].name = "heading 1"
    output = BytesIO()
    document.save(output)
    return output.getvalue()


def _students_copy(
    exam: ExamContent, given: Sequence[Question], pages: PageLayout, page: Size, content: Content
) -> Iterator[str]:
    yield heading(pages, page) + _instructions(pages.instructions, content)
    words, space = page_layout.PHRASES[pages.language], " " * (pages.language != "zh")
    for section in pages.sections:
        if section.title:
            yield _section_title(section.title, section.about)
        yield _instructions(section.instructions, content)
        for item in section.items:
            if item.place is not None:
                content.place = at_question(item.place + 1, given[item.place])
            if not (item.number or item.part):
                yield paragraph(STYLE_NAMES[Role.PASSAGE], text_run(PHRASES[pages.language]["material"]))
                yield content.block(Role.MORE, "", item.text, item.images)
                continue
            lead = (item.part, item.points and words["brackets"].format(item.points))
            label = f"{item.number}\t" + "".join(one + space for one in lead if one)
            spans = split_spans(item.text)
            text = "".join(with_room(span.source) if span.kind == "prose" else span.source for span in spans)
            is_last = item.place is not None and not (item.options or item.answer_line or item.ruled_lines)
            yield content.block(Role.STEM, label, text, item.images, ends=is_last)
            if item.hint:
                style = FRAME_STYLE if item.answer_line else STYLE_NAMES[Role.MORE]
                yield paragraph(
                    style, text_run(item.hint, "<w:i/>" * bool(space)), INDENT, keep_with_next=True
                )
            yield _lefts([left.text for left in item.lefts], content)
            yield options(item.options, content, page, keep_with_next=bool(item.answer_line))
            yield ruled_lines(item.ruled_lines, page, item.answer_line)


def _teachers_copy(
    exam: ExamContent, given: Sequence[Question], pages: PageLayout, page: Size, content: Content
) -> Iterator[str]:
    """Keys stand where a student's copy has room to write."""
    language, phrases, problems = pages.language, PHRASES[pages.language], content.problems
    settings = [
        phrases["teacher"],
        exam.subject and phrases["subject"] + exam.subject,
        exam.grade and f"{phrases['grade']}{exam.grade}",
        exam.target_points and phrases["target"] + plain_number(exam.target_points),
    ]
    yield paragraph(SETTINGS_STYLE, text_run(" · ".join(str(part) for part in settings if part)))
    yield heading(pages, page, with_facts=pages.instructions == exam.instructions.strip())
    yield _instructions(exam.instructions, content)
    labels = numbers(exam.questions, exam.sections)
    for run, laid_out in zip(runs(exam.questions, exam.sections), pages.sections, strict=True):
        if exam.sections and (run.section or run.places[0]):  # one without a title ends the section above
            yield _section_title(" ".join(str(run.section or "").split()), laid_out.about)
        if run.section:
            content.place = at_section(run.section)
            yield _instructions(run.section.instructions, content)
        for shared, group in groupby(run.places, lambda at: material(exam.questions[at])):
            places = list(group)
            for at in places:
                question = exam.questions[at]
                content.place = at_question(at + 1, given[at])
                if shared and at == places[0]:
                    yield _passage(question, labels[at], labels[places[-1]], content, language)
                try:
                    layout: Layout = part_for(question, PART).in_word(question, language)
                except CannotCarry as error:
                    problems.left_out(content.place, str(error))
                    continue
                yield "".join(_question(labels[at], question, layout, content, language, page))
                name_lacking(question, Lacks.ANY_ORDER, content.place, problems)
                if any(option.fixed for option in layout.lettered):
                    cause = _("The format can't keep an option in place when the others are shuffled.")
                    problems.changed(content.place, cause)


def _instructions(text: str, content: Content) -> str:
    text, images = take_pictures(text, content.place, content.problems)
    runs = content.inline(text) + content.pictures(images)
    return runs and paragraph(STYLE_NAMES[Role.INSTRUCTIONS], runs)


def _section_title(title: str, about: str) -> str:
    return paragraph(STYLE_NAMES[Role.SECTION], text_run(title) + text_run(f"\t {about}", '<w:b w:val="0"/>'))


def _lefts(texts: Sequence[str], content: Content) -> str:
    return "".join(
        paragraph(
            STYLE_NAMES[Role.MORE], text_run(f"({at})\t") + content.inline(text.strip()), keep_with_next=True
        )
        for at, text in enumerate(texts, 1)
    )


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
    number: Number, question: Question, layout: Layout, content: Content, language: str, page: Size
) -> Iterator[str]:
    words = WORDS[language]
    label = " ".join([f"{number.main}.", *number.part.split()])
    yield content.block(Role.STEM, f"{label}\t", question.stem, question.images)
    yield _lefts(layout.numbered, content)
    lettered = [Served("", letter(at), one.text, one.images) for at, one in enumerate(layout.lettered)]
    yield options(lettered, content, page, keep_with_next=True)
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
