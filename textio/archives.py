"""Zip files, and the Office files built on them, opened in memory under limits. No path is ever written."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.utils.translation import gettext as _

from textio.errors import BadInput
from textio.limits import MEGABYTE, require_size

OLE_SIGNATURE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
OFFICE_FOLDERS = {"word/": "docx", "xl/": "xlsx", "ppt/": "pptx"}
DESKTOP_CLUTTER = re.compile(r"(^|/)(__MACOSX/|\._|\.DS_Store$|Thumbs\.db$)")
# A harmless small file may compress extremely well.
EXPANSION_ALLOWANCE = 20 * MEGABYTE


@dataclass(frozen=True)
class Limits:
    size: int = 100 * MEGABYTE
    entries: int = 20_000
    unpacked: int = 300 * MEGABYTE
    expansion: int = 200


DEFAULT_LIMITS = Limits()


class Archive:
    """The files of a zip that has passed the limits. Archives inside it are not opened."""

    def __init__(self, zip_file: zipfile.ZipFile, name: str) -> None:
        self.name = name
        self._zip_file = zip_file
        self._entries = {
            path: entry
            for entry in zip_file.infolist()
            if not (path := _entry_path(entry)).endswith("/") and not DESKTOP_CLUTTER.search(path)
        }

    @property
    def names(self) -> list[str]:
        return list(self._entries)

    @property
    def unpacked_size(self) -> int:
        return sum(entry.file_size for entry in self._entries.values())

    @property
    def kind(self) -> str:
        """`docx`, `xlsx`, `pptx` or `zip`, judged by the content."""
        if "[Content_Types].xml" in self._entries:
            for folder, kind in OFFICE_FOLDERS.items():
                if any(path.startswith(folder) for path in self._entries):
                    return kind
        return "zip"

    def __contains__(self, path: str) -> bool:
        return path in self._entries

    def read(self, path: str) -> bytes:
        if path not in self._entries:
            raise BadInput(_("{name} doesn't hold the file {path}.").format(name=self.name, path=path))
        entry = self._entries[path]
        with _refusing_damage(self.name), self._zip_file.open(entry) as file:
            return file.read(entry.file_size)


def is_archive(data: bytes) -> bool:
    """Whether this is a zip or an Office file of any age: `open_archive` opens it or says why it can't."""
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06", OLE_SIGNATURE))


def open_archive(data: bytes, name: str, limits: Limits = DEFAULT_LIMITS) -> Archive:
    """Check a zip against the limits. Call it before giving the same bytes to an Office library."""
    require_size(len(data), limits.size, name)
    if data.startswith(OLE_SIGNATURE):
        # Office wraps a password-protected file in its older container.
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise encrypted(name)
        raise BadInput(
            _("{name} is in an old Office format. Save it as .docx, .xlsx or .pptx.").format(name=name)
        )
    with _refusing_damage(name):
        zip_file = zipfile.ZipFile(io.BytesIO(data))
    entries = zip_file.infolist()
    if len(entries) > limits.entries:
        raise BadInput(_("{name} holds more than {limit} files.").format(name=name, limit=limits.entries))
    allowed = min(limits.unpacked, max(EXPANSION_ALLOWANCE, len(data) * limits.expansion))
    if sum(entry.file_size for entry in entries) > allowed:
        raise BadInput(
            _("{name} unpacks to more than {limit} MB, the limit for an archive of its size.").format(
                name=name, limit=allowed // MEGABYTE
            )
        )
    if any(entry.flag_bits & 1 for entry in entries):
        raise encrypted(name)
    for entry in entries:
        _require_true_size(zip_file, entry, name)
    return Archive(zip_file, name)


def encrypted(name: str) -> BadInput:
    return BadInput(_("{name} is encrypted. Save a copy without the password.").format(name=name))


def damaged(name: str) -> BadInput:
    return BadInput(_("{name} is damaged or incomplete, and can't be opened.").format(name=name))


def _require_true_size(zip_file: zipfile.ZipFile, entry: zipfile.ZipInfo, name: str) -> None:
    """The limits rest on declared sizes. An entry that understates its size fails its checksum here."""
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # Python unpacks the other methods without a bound on memory.
        raise BadInput(
            _("{name} uses an unusual compression method. Pack it again as an ordinary zip.").format(
                name=name
            )
        )
    with _refusing_damage(name), zip_file.open(entry) as file:
        while file.read(MEGABYTE):
            pass


def _entry_path(entry: zipfile.ZipInfo) -> str:
    path = entry.filename
    if not entry.flag_bits & 0x800 and not path.isascii():
        # Without the UTF-8 flag Python assumes CP437, but macOS means UTF-8 and Chinese Windows GBK.
        raw = path.encode("cp437", "replace")
        try:
            path = raw.decode("utf-8")
        except UnicodeDecodeError:
            path = raw.decode("gb18030", "replace")
    return path.replace("\\", "/")


@contextmanager
def _refusing_damage(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # zipfile lets through whatever unpacking a broken header raises.
        raise damaged(name) from error
