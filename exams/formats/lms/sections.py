"""QTI's nested sections as our flat ones. Both versions nest alike."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from exams.formats.lms.packages import Document
from exams.formats.lms.safe_xml import Element
from exams.formats.problems import Problems
from exams.questions import Section


class Outline:
    """`tag` is a section's. `draw` is the path from one to how many it draws."""

    def __init__(self, tag: str, draw: str, problems: Problems) -> None:
        self.tag, self.draw, self.problems = tag, draw, problems
        self.instructions = ""
        self.sections: list[Section] = []
        self.ids: dict[Element, str] = {}

    def read(self, document: Document, instructions_of: Callable[[Element], str]) -> None:
        """A section that holds the whole paper is the exam itself, unless it is a pool."""
        self.ids = {}
        for element in document.root.iter(self.tag):
            text, drawn = instructions_of(element), element.xpath(f"string({self.draw})").strip()
            draw = int(drawn) if drawn.isdecimal() and len(drawn) < 6 else 0
            if drawn and (not draw or element.find(self.tag) is not None):
                cause = _("A random draw is lost: all of its questions come in.")
                self.problems.changed(document.place(element), cause)
                draw = 0
            is_whole = not element.xpath(f"ancestor::{self.tag} | ../{self.tag}[2]")
            if is_whole and not draw:
                self.add_instructions(text)
            elif draw or text or (element.get("title") and element.get("visible") != "false"):
                self.ids[element] = name = f"s{len(self.sections) + 1}"
                self.sections.append(Section(name, element.get("title", ""), text, draw))

    def add_instructions(self, text: str) -> None:
        if text not in self.instructions:
            self.instructions = f"{self.instructions}\n\n{text}".strip()

    def section_of(self, item: Element) -> str:
        """Of an item in the document that was read last."""
        return next((self.ids[each] for each in item.iterancestors(self.tag) if each in self.ids), "")
