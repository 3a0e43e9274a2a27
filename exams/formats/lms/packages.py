"""A single XML file or a zip of them, read alike; and the zip that a QTI export is."""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import unquote

from django.utils.translation import gettext as _

from exams.formats.lms.safe_xml import Element, parse_xml, root_name
from exams.formats.problems import Problems, at_line
from exams.formats.shape import ExamFile
from exams.questions import Image
from textio.errors import BadInput
from textio.images import read_image

MANIFEST = "imsmanifest.xml"
QUESTION_ROOTS = {"quiz", "questestinterop", "assessmentItem", "qti-assessment-item"}
FILE_BASE = re.compile(r"^\$IMS[-_]CC[-_]FILE[-_]?BASE\$/?")
SNIFFED = 20_000


@dataclass(frozen=True)
class Document:
    path: str  # empty for a file on its own
    root: Element

    def place(self, element: Element, name: str = "") -> str:
        line = ", ".join(filter(None, [self.path, at_line(element.sourceline)]))
        return f"{line} (“{name[:60]}”)" if name else line


def holds(file: ExamFile, root: str) -> bool:
    if file.archive is None:
        return root_name(file.text[:SNIFFED]) == root
    return file.archive.kind == "zip" and any(found == root for _path, found in _roots(file))


def _roots(file: ExamFile) -> Iterator[tuple[str, str]]:
    if file.archive is None:
        return
    for path in file.archive.names:
        if path.lower().endswith((".xml", ".qti", ".dat")):
            start = file.archive.read(path)[:SNIFFED].replace(b"\0", b"")  # Without zeros UTF-16 reads too.
            text = start.decode("ascii", "ignore")
            # Canvas gives a quiz's settings the same root as Moodle gives its questions.
            yield path, "settings" if "canvas.instructure.com/xsd" in text[:500] else root_name(text)


class Package:
    def __init__(self, file: ExamFile, problems: Problems) -> None:
        self.file, self.problems = file, problems
        self.roots = dict(_roots(file))
        self.pictures: dict[str, Image] = {}
        self.by_file_name: dict[str, list[str]] = {}
        for path in file.archive.names if file.archive else ():
            self.by_file_name.setdefault(posixpath.basename(path), []).append(path)

    def paths(self, root: str) -> list[str]:
        return [path for path, found in self.roots.items() if found == root]

    def open(self, paths: list[str]) -> Iterator[Document]:
        """One at a time. A broken file of a package is named, and the others are still read."""
        for path in paths if self.file.archive else ():
            try:
                yield Document(path, parse_xml(self._bytes(path), path))
            except BadInput as error:
                self.problems.left_out(path, str(error))

    def questions(self, root: str, first: list[str]) -> Iterator[Document]:
        """The files of questions, starting with those given. Any in another format are named."""
        if self.file.archive is None:
            yield Document("", parse_xml(self.file.data, self.file.name))
        for path, found in self.roots.items():
            if found != root and found in QUESTION_ROOTS:
                self.problems.left_out(path, _("It is in another format. Import it on its own."))
            elif not found and path.lower().endswith(".xml"):
                self.problems.left_out(path, _("It isn't XML."))
        ordered = dict.fromkeys([*first, *self.paths(root)])
        yield from self.open([path for path in ordered if self.roots.get(path) == root])

    def listed(self, manifest: Document) -> dict[str, Element]:
        """The manifest's question files by path. Those that the package lacks are named."""
        resources = {}
        for resource in manifest.root.iter("resource"):
            address = resource.get("href") or next(iter(resource.xpath("file/@href")), "")
            if resource.get("type", "").startswith("imsqti") and address:
                if path := self.locate(address, manifest.path):
                    resources[path] = resource
                else:
                    self.problems.left_out(address, _("The package lists this file but doesn't hold it."))
        return resources

    def locate(self, address: str, beside: str) -> str:
        """The entry that an address means. It is only ever looked up in the zip."""
        if self.file.archive is None or "://" in address:
            return ""
        wanted = FILE_BASE.sub("", unquote(address.partition("?")[0])).replace("\\", "/")
        near = posixpath.normpath(posixpath.join(posixpath.dirname(beside), wanted))
        if near in self.file.archive:
            return near
        namesakes = self.by_file_name.get(posixpath.basename(wanted), [])
        matches = [path for path in namesakes if f"/{path}".endswith(f"/{wanted.lstrip('./')}")]
        return matches[0] if len(matches) == 1 else ""

    def picture(self, address: str, beside: str) -> Image | None:
        if not (path := self.locate(address, beside)):
            return None
        if path not in self.pictures:
            self.pictures[path] = Image.of(*read_image(self._bytes(path), path))
        return self.pictures[path]

    def _bytes(self, path: str) -> bytes:
        return self.file.archive.read(path) if self.file.archive else b""


def zipped(files: dict[str, str | bytes]) -> bytes:
    """Entries carry no date, so the same exam gives the same bytes."""
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for path, content in files.items():
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return output.getvalue()
