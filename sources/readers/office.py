"""Word and PowerPoint.

Both mark text up as paragraphs, runs and tables under the same local names, so one walk over the XML reads
them. It also reaches text boxes, tracked insertions and equations, which the usual libraries pass over.
"""

import posixpath
import re
from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from sources.documents import Document, collect_pages, only_pictures, picture_page_warnings
from sources.readers.scripts import lowered, raised
from sources.readers.xml_parts import attribute, child, local_name, parse_part
from textio.archives import Archive, damaged
from textio.equations import UnknownMaths
from textio.equations.office import equation_to_latex
from textio.symbol_fonts import inserted_symbol, shown_in_font

# Where Word last saw a page end, and where the author forced one. XML can't hold either character.
RENDERED_BREAK, FORCED_BREAK = "\x01", "\x02"
LONGEST_PAGE = 4_000
# A short run that was moved up or down is a script; a longer one was only being aligned.
LONGEST_SCRIPT = 4
# Deleted text, the second copy of a drawing, pinyin above characters, slide numbers, and formatting.
SKIPPED = {"del", "moveFrom", "Fallback", "rt", "fld", "pPr", "rPr"}
CHARACTERS = {"tab": "\t", "cr": "\n", "noBreakHyphen": "-", "lastRenderedPageBreak": RENDERED_BREAK}


def read_word(archive: Archive) -> Document:
    main = _main_part(archive)
    body = parse_part(archive, main)
    text = _text(body)
    for path in _related(archive, main, "diagramData", "footnotes", "endnotes").values():
        text += "\n" + _text(parse_part(archive, path))
    # Page numbers are cited, so they are given only where the file shows where its pages end.
    if RENDERED_BREAK in text:
        texts = re.split(rf"{FORCED_BREAK}\s*{RENDERED_BREAK}|[{RENDERED_BREAK}{FORCED_BREAK}]", text)
    elif max(map(len, texts := text.split(FORCED_BREAK))) > LONGEST_PAGE:
        texts = ["\n".join(texts)]
    pages = collect_pages(map(_tidy, texts), archive.name)
    if not pages and _related(archive, main, "image"):
        raise only_pictures(archive.name)
    return Document(archive.name, pages, _object_warnings(body, archive.name), paged=len(texts) > 1)


def _object_warnings(body: Any, name: str) -> tuple[str, ...]:
    count = len(body.findall(".//{*}object"))
    message = _("{name}: embedded objects, such as MathType equations, weren't read ({count} in all).")
    return (message.format(name=name, count=count),) if count else ()


def read_slides(archive: Archive) -> Document:
    picture_slides: list[int] = []
    pages = collect_pages(_slide_texts(archive, picture_slides), archive.name)
    if picture_slides and not pages:
        raise only_pictures(archive.name)
    return Document(archive.name, pages, picture_page_warnings(picture_slides, archive.name), paged=True)


def _slide_texts(archive: Archive, picture_slides: list[int]) -> Iterator[str]:
    main = _main_part(archive)
    paths = _related(archive, main, "slide")
    for number, slide in enumerate(parse_part(archive, main).iterfind("{*}sldIdLst/{*}sldId"), start=1):
        path = next((paths.get(value) for key, value in slide.items() if key.endswith("}id")), None)
        if path is None:
            raise damaged(archive.name)
        parts = [path, *_related(archive, path, "diagramData", "notesSlide").values()]
        text = _tidy("\n".join(_text(parse_part(archive, part)) for part in parts))
        if not text and _related(archive, path, "image"):
            picture_slides.append(number)
        yield text


def _main_part(archive: Archive) -> str:
    for path in _related(archive, "", "officeDocument").values():
        return path
    raise damaged(archive.name)


def _related(archive: Archive, part: str, *kinds: str) -> dict[str, str]:
    """The parts of these kinds that a part refers to, by the id that it uses."""
    folder, file = posixpath.split(part)
    index = posixpath.join(folder, "_rels", f"{file}.rels")
    if index not in archive:
        return {}
    return {
        link.get("Id"): posixpath.normpath(posixpath.join("/", folder, link.get("Target", ""))).lstrip("/")
        for link in parse_part(archive, index)
        if link.get("Type", "").rpartition("/")[2] in kinds
    }


def _text(element: Any) -> str:
    name = local_name(element)
    if name in SKIPPED:
        return ""
    if name in CHARACTERS:
        return CHARACTERS[name]
    match name:
        case "t":
            return element.text or ""
        case "sym":
            code = attribute(element, "char") or ""
            return inserted_symbol(code, attribute(element, "font") or "")
        case "br":
            return FORCED_BREAK if attribute(element, "type") == "page" else "\n"
        case "oMath":
            try:
                return f"\\({equation_to_latex(element)}\\)"
            except (UnknownMaths, RecursionError):
                return " ".join(element.itertext())
        case "tr":
            cells = [" ".join(_text(cell).split()) for cell in element if local_name(cell) in ("tc", "sdt")]
            row = " | ".join(cells)
            # Word notes a page's end in every cell of the row that follows it.
            page_end = RENDERED_BREAK if RENDERED_BREAK in row else ""
            return f"{page_end}{row.replace(RENDERED_BREAK, '')}\n" if any(cells) else ""
    inner = "".join(map(_text, element))
    match name:
        case "r":
            return _styled(inner, child(element, "rPr"))
        case "p" | "tbl" | "txbxContent":
            return f"\n{inner}\n"
    return inner


def _styled(text: str, style: Any) -> str:
    if style is None:
        return text
    if (hidden := child(style, "vanish")) is not None and attribute(hidden, "val") not in ("0", "false"):
        return ""
    text = shown_in_font(text, attribute(child(style, "rFonts"), "ascii") or "")
    position = attribute(child(style, "vertAlign"), "val") or style.get("baseline", "0")
    if position in ("0", "baseline") and len(text) <= LONGEST_SCRIPT:
        position = attribute(child(style, "position"), "val") or "0"
    if position == "subscript" or position.startswith("-"):
        return lowered(text)
    return text if position in ("0", "0%", "baseline") else raised(text)


def _tidy(text: str) -> str:
    return re.sub(r"\n\s*\n", "\n\n", text).strip()
