"""PDFs, scans and photos: their pages as lines for the reader of typed questions."""

import base64
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _

from exams.formats.html_text import pipe_table, script_text, with_dollar_maths
from exams.formats.line import Line, Role
from exams.formats.origins import Box, Label
from exams.formats.pictures import picture_markdown
from exams.formats.problems import Problems, excerpt
from exams.formats.shape import ExamFile
from exams.formats.typed import read_lines
from exams.formats.typed.lines import UNDERLINE_END, UNDERLINE_START
from exams.limits import MAX_PAPER_PAGES
from exams.questions import GAP, ExamContent
from textio.errors import BadInput
from textio.pages.content import OPTION_START, Ink
from textio.pages.files import count_pages, is_pdf, is_picture

if TYPE_CHECKING:
    from textio.pages.layout import PageLine
    from textio.pages.rows import Span


LONGEST_BLANK = 15  # in sizes of the type
ANSWER_LINE = re.compile(r"(?:答|Answer) ?[:：](?:[\s§_→-]|[(（]\d\d?[)）])++")
POINTS_IN_MARGIN = re.compile(r"\t(\d{1,3}(?:\.\d)? ?(?:分|points?|marks?))$")


def recognises(file: ExamFile) -> bool:
    return is_pdf(file.data) or is_picture(file.data)


def read(file: ExamFile, problems: Problems) -> ExamContent:
    found = lines(file, problems)

    def place(number: int) -> str:
        line = found[min(max(number, 1), len(found)) - 1]
        opening = excerpt(re.sub(r"!\[.*|[\ue004\ue005]", "", line.text[:200]))[:30]
        return _("Page {number} (“{text}”)").format(number=line.page, text=opening)

    return read_lines(found, problems, place, file=file)


def lines(file: ExamFile, problems: Problems) -> list[Line]:
    if "pages" not in file.memo:
        file.memo["pages"] = _read_pages(file)
    found, faults = file.memo["pages"]
    for number, fault in faults:
        problems.incomplete(_("Page {number}").format(number=number), fault)
    return list(found)


def _read_pages(file: ExamFile) -> tuple[list[Line], list[tuple[int, str]]]:
    from textio.pages.flow import joined
    from textio.pages.lines import read_pages

    numbers = range(1, count_pages(file.data, file.name, MAX_PAPER_PAGES) + 1)
    pages = list(read_pages(file.data, file.name, numbers, progress=file.progress))
    faults = [(page.number, page.fault) for page in pages if page.fault]
    printed = [line for page in pages for line in page.lines]
    if not printed:
        raise BadInput(
            faults[0][1] if faults else _("{name} is empty: it has no text.").format(name=file.name)
        )
    return [replace(line, number=at) for at, line in enumerate(_typed(joined(printed)), 1)], faults


def _typed(printed: "Iterator[PageLine]") -> Iterator[Line]:
    from textio.pages.layout import Part

    set_aside: set[str] = set()
    for part, group in groupby(printed, lambda line: line.part):
        run = list(group)
        if part == Part.ASIDE:
            yield from _left_out(run, set_aside)
            continue
        if part == Part.CODE:
            left = min(line.measures.indent for line in run)
            code = [
                " " * round((line.measures.indent - left) / 0.6) + line.text.expandtabs(4) for line in run
            ]
            for line, text in zip([run[0], *run, run[-1]], ["```", *code, "```"], strict=True):
                yield Line(text, 0, page=line.page, box=line.box)
            continue
        for line in run:
            own = Line("", 0, doubt=_doubt(line), page=line.page, box=line.box)
            yield from [Line("", 0, page=line.page)] * line.spaced
            if part == Part.TABLE:
                yield replace(
                    own, text=pipe_table([[*map(_text, row)] for row in line.cells]), role=Role.TABLE
                )
            elif _is_answer_space(line):
                yield replace(own, doubt="")
            else:
                marked = (_text((*spans,)).strip() for on, spans in groupby(line.spans, _is_marked) if on)
                text = _text(line.spans)
                text = POINTS_IN_MARGIN.sub(r" (\1)", text) if line.measures.room < 1.5 else text
                yield replace(own, text=text, marked=tuple(marked))


def _is_answer_space(line: "PageLine") -> bool:
    """Ruled lines under a question are no blanks of its own."""
    inks = [span.ink for span in line.spans]
    if inks == [Ink.GAP]:
        return line.measures.width > LONGEST_BLANK
    return Ink.GAP in inks and bool(ANSWER_LINE.fullmatch(line.text))


def _left_out(asides: "list[PageLine]", seen: set[str]) -> Iterator[Line]:
    """Neighbours are shown as one line, and what comes again on later pages is shown only once."""
    groups: list[list[PageLine]] = []
    for line in asides:
        last = groups[-1][-1] if groups else None
        if not last or last.page != line.page or not _are_neighbours(last.box, line.box):
            groups.append([])
        groups[-1].append(line)
    for group in groups:
        text = " ".join(_text(line.spans) for line in group)
        if (pattern := re.sub(r"\d+", "0", text)) not in seen:
            seen.add(pattern)
            lefts, tops, rights, bottoms = zip(*(line.box for line in group), strict=True)
            box = min(lefts), min(tops), max(rights), max(bottoms)
            yield Line(text, 0, label=Label.OTHER, page=group[0].page, box=box)


def _are_neighbours(one: Box, other: Box) -> bool:
    """On one level, or down the same side margin."""
    return abs(one[1] - other[1]) < 0.06 or max(one[2], other[2]) < 0.15 or min(one[0], other[0]) > 0.85


def _is_marked(span: "Span") -> bool:
    return span.marked


def _doubt(line: "PageLine") -> str:
    inks = {span.ink for span in line.all_spans}
    if Ink.FORMULA in inks:
        return _("A formula or some words couldn't be read, and were kept as a picture. Retype them.")
    if line.unsure:
        return _("Some characters weren't clear on the page. Compare the question with the original.")
    if Ink.FIGURE in inks:
        return _("A figure was cropped from the page. Check that it is whole, and with the right question.")
    return ""


def _text(spans: "tuple[Span, ...]") -> str:
    text = ""
    for at, span in enumerate(spans):
        if span.picture:
            # A picture is shown under its text, so a formula leaves a mark where it stood.
            is_whole_option = OPTION_START.fullmatch(text.rpartition("\t")[2].strip())
            is_alone = is_whole_option and "".join(one.text for one in spans[at + 1 : at + 2]) in ("", "\t")
            kind = "png" if span.picture.startswith(b"\x89PNG") else "jpeg"
            address = f"data:image/{kind};base64,{base64.b64encode(span.picture).decode()}"
            text += "[equation]" * (span.ink == Ink.FORMULA and not is_alone) + picture_markdown("", address)
        else:
            text += _shown(span, opens_line=not at)
    return with_dollar_maths(text.replace(UNDERLINE_END + UNDERLINE_START, "")).strip()


def _shown(span: "Span", opens_line: bool) -> str:
    if span.ink == Ink.GAP:
        return GAP
    if span.ink == Ink.MATHS:
        return span.text and rf"\({span.text}\)"
    text = script_text(span.text, raised=span.shift > 0) if span.shift else span.text
    if span.underlined and not (opens_line and span.marked):
        return UNDERLINE_START + text + UNDERLINE_END
    return f"**{text}**" if span.dotted else text
