"""The XML parts of a Word file, parsed without entities, and what a paragraph inherits from its style."""

import posixpath
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from lxml import etree

from exams.formats.typed.lines import Role
from textio.archives import Archive, damaged

Element = Any  # lxml has no types of its own

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
M = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
SAFE: dict[str, Any] = {
    "resolve_entities": False,
    "no_network": True,
    "remove_comments": True,
    "remove_pis": True,
}
# The "Strict Open XML" that Word can also save differs only in its namespaces.
STRICT = {
    b"http://purl.oclc.org/ooxml/wordprocessingml/main": W[1:-1].encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/math": M[1:-1].encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": R[1:-1].encode(),
}
STYLE_NAMES = {
    Role.STEM: "Exam Question",
    Role.OPTION: "Exam Option",
    Role.DETAIL: "Exam Key",
    Role.PASSAGE: "Exam Passage",
    Role.MORE: "Exam Text",
    Role.SECTION: "Exam Section",
    Role.INSTRUCTIONS: "Exam Instructions",
}
SETTINGS_STYLE = "Exam Subtitle"
OPTION_ROW_STYLE = "Exam Options"  # several, with a tab between them
FRAME_STYLE = "Exam Frame"  # what is laid out anew on each export, such as the score table and ruled lines


def local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def value_of(parent: Element | None, path: str, namespace: str = W) -> str | None:
    """The `val` of a property such as `pPr/pStyle`: empty if it has none, None if the property is absent."""
    for step in path.split("/"):
        if parent is None:
            return None
        parent = parent.find(namespace + step)
    return None if parent is None else parent.get(namespace + "val", "")


def is_on(value: str | None) -> bool:
    return value not in (None, "0", "false", "off", "none")


class Package:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        targets = (
            link.get("Target", "")
            for link in self.part("_rels/.rels")
            if link.get("Type", "").endswith("/officeDocument")
        )
        self.main = next(targets, "word/document.xml").lstrip("/")
        links = self.part(f"word/_rels/{posixpath.basename(self.main)}.rels")
        self.links = {
            link.get("Id"): posixpath.normpath(posixpath.join("word", link.get("Target", ""))).lstrip("/")
            for link in links
        }
        self.styles = {
            style.get(W + "styleId"): style for style in self.part("word/styles.xml").iter(W + "style")
        }

    def part(self, path: str) -> Element:
        if path not in self.archive:
            return etree.Element("absent")
        try:
            return etree.fromstring(self._xml(path), etree.XMLParser(**SAFE))
        except etree.LxmlError as error:
            raise damaged(self.archive.name) from error

    def blocks(self) -> Iterator[Element]:
        """The body's paragraphs and tables, each dropped after use to save memory."""
        tags = [W + "p", W + "tbl", W + "sdt", W + "customXml", W + "altChunk"]
        try:
            for _event, element in etree.iterparse(BytesIO(self._xml(self.main)), tag=tags, **SAFE):
                if (parent := element.getparent()) is not None and parent.tag == W + "body":
                    yield element
                    element.clear()
        except etree.LxmlError as error:
            raise damaged(self.archive.name) from error

    def lineage(self, style_id: str | None) -> Iterator[Element]:
        for _generation in range(10):
            if (style := self.styles.get(style_id)) is None:
                return
            yield style
            style_id = value_of(style, "basedOn")

    def style_name(self, paragraph: Element) -> str:
        return value_of(self.styles.get(value_of(paragraph, "pPr/pStyle")), "name") or ""

    def _xml(self, path: str) -> bytes:
        data = self.archive.read(path)
        if b"<!DOCTYPE" in data:  # Word never writes one.
            raise damaged(self.archive.name)
        for strict, usual in STRICT.items():
            data = data.replace(strict, usual)
        return data
