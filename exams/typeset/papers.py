"""A paper, or its key, as a PDF."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from io import BytesIO
from typing import Any

from django.utils.translation import gettext as _

from exams.formats.page_layout import PHRASES, SIZES, Item, PageLayout, Size, lay_out_pages
from exams.formats.vocabulary import language_of
from exams.question_types import Served
from exams.questions import GAP_PATTERN, ExamContent, found_in
from exams.typeset.content import Content, printable
from exams.typeset.keys import key_items
from exams.typeset.pdf import FOLDER, render_pdf
from exams.typeset.versions import Copy
from textio.errors import BadInput
from textio.pages.files import PDFIUM_LOCK

MAX_QUESTIONS = 500  # of one copy
MAX_CHARACTERS = 300_000  # of one copy
MAX_PRINTED_QUESTIONS = 5_000  # of all the copies in one file
FONT_SIZE, LARGE_FONT_SIZE = 11, 18  # points
RULING, LARGE_RULING = 8.5, 13  # millimetres between lines to write on
LONGEST_FOOTER = 44  # a title's width, in Latin letters


@dataclass(frozen=True)
class Typeset:
    pdf: bytes
    unset: tuple[str, ...]  # LaTeX that is printed as its source


def typeset(
    exam: ExamContent,
    copies: Sequence[Copy],
    size: str = "a4",
    *,
    key: bool = False,
    minutes: int | None = None,
) -> Typeset:
    """The exam gives the heading and sections, and each copy its questions. Pictures need their bytes."""
    _require_printable(copies)
    content, exam = Content(), replace(exam, language=language_of(exam))
    page = SIZES[size]
    if key:
        page = replace(page, seal=0)
    files = (
        render_pdf(FOLDER / "paper.typ", _data(exam, copy, page, content, key, minutes), content.files)
        for copy in copies
    )
    pdf = next(files) if len(copies) == 1 else _joined(files, whole_sheets=not key)
    return Typeset(pdf, tuple(dict.fromkeys(content.unset)))


def require_few_enough(questions: int) -> None:
    if questions > MAX_PRINTED_QUESTIONS:
        message = _("These papers have more than {limit} questions in all. Print one class at a time.")
        raise BadInput(message.format(limit=MAX_PRINTED_QUESTIONS))


def _require_printable(copies: Sequence[Copy]) -> None:
    if not copies or not all(copy.questions for copy in copies):
        raise BadInput(_("There is nothing to print."))
    require_few_enough(sum(len(copy.questions) for copy in copies))
    for copy in copies:
        questions = [one.question for one in copy.questions]
        texts = [text for one in questions for text in found_in((one.stem, one.explanation, one.body), str)]
        length = sum(map(len, [*texts, *{one.passage for one in questions}]))
        if len(questions) > MAX_QUESTIONS or length > MAX_CHARACTERS:
            message = _("A printed paper holds at most {questions} questions and {characters} characters.")
            raise BadInput(message.format(questions=MAX_QUESTIONS, characters=MAX_CHARACTERS))


def _data(
    exam: ExamContent, copy: Copy, size: Size, content: Content, key: bool, minutes: int | None
) -> dict[str, Any]:
    """A student's copy is made from the layout alone, which holds no key."""
    exam = replace(exam, questions=tuple(one.question for one in copy.questions))
    minutes = minutes and minutes * (100 + copy.extra_percent) // 100
    layout = lay_out_pages(exam, [one.variant for one in copy.questions], minutes)
    words, is_chinese = PHRASES[layout.language], layout.language == "zh"
    version = copy.version and words["version"].format(copy.version)
    student = {"name": copy.name, "class": copy.school_class, "number": copy.number}
    sections = [
        {
            "title": printable(section.title),
            "about": section.about,
            "instructions": [] if key else content.blocks(section.instructions),
            "items": list(
                key_items(section.items, copy.questions, layout.language, content)
                if key
                else _items(section.items, content, words["brackets"])
            ),
        }
        for section in layout.sections
    ]
    seal = list(words["seal"]) if is_chinese else [words["seal"]]
    return {
        "language": layout.language,
        "words": words | {"seal": seal, "space": "" if is_chinese else " "},
        "size": asdict(size),
        "column_width": size.column_width,
        "font_size": LARGE_FONT_SIZE if copy.large_print else FONT_SIZE,
        "ruling": LARGE_RULING if copy.large_print else RULING,
        "hang": 1 + len(max((item.number for one in layout.sections for item in one.items), key=len)) / 3,
        "is_key": key,
        "title": printable(layout.title),
        "subtitle": printable(" · ".join(filter(None, [words["key"] * key, version, copy.name * key]))),
        "footer": [printable(part) for part in (_short_title(layout), version, copy.name) if part],
        "facts": () if key else layout.facts,
        "fields": [] if key else [(words[name], printable(value)) for name, value in student.items()],
        "score_table": () if key else layout.score_table,
        "instructions": [] if key else content.blocks(layout.instructions),
        "sections": sections,
    }


def _short_title(layout: PageLayout) -> str:
    width = sum(1 if letter.isascii() else 2 for letter in layout.title)
    return layout.title if width <= LONGEST_FOOTER else ""


def _items(items: Iterable[Item], content: Content, brackets: str) -> Iterator[dict[str, Any]]:
    def entries(served: Sequence[Served], label: str) -> list[dict[str, Any]]:
        return [
            {
                "label": label.format(one.letter),
                "text": content.inline(one.text),
                "pictures": list(map(content.picture, one.images)),
            }
            for one in served
        ]

    for item in items:
        yield {
            "number": item.number,
            "part": printable(item.part),
            "points": item.points and brackets.format(item.points),
            "text": content.blocks(item.text, item.images),
            "leads": item.place is None and bool(item.number),
            "has_gap": bool(GAP_PATTERN.search(item.text)) and not item.options,
            "hint": item.hint,
            "lefts": entries(item.lefts, "({})"),
            "options": entries(item.options, "{}."),
            "answer_line": item.answer_line,
            "ruled_lines": item.ruled_lines,
        }


def _joined(files: Iterable[bytes], *, whole_sheets: bool) -> bytes:
    """With `whole_sheets`, each copy starts on a new sheet when both sides are printed."""
    import pypdfium2

    with PDFIUM_LOCK:
        whole = pypdfium2.PdfDocument.new()
    try:
        for data in files:
            with PDFIUM_LOCK, closing(pypdfium2.PdfDocument(data)) as one:
                whole.import_pages(one)
                if whole_sheets and len(one) % 2:
                    whole.new_page(*one.get_page_size(0)).close()
        with PDFIUM_LOCK:
            whole.save(output := BytesIO())
        return output.getvalue()
    finally:
        with PDFIUM_LOCK:
            whole.close()
