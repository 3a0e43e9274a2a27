"""The files of one import: a paper, which may be several photos, and perhaps a second file with its keys."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext as _

from exams.formats import Reading, read_exam
from exams.formats.shape import ExamFile, Progress
from exams.limits import MAX_FILE_BYTES
from textio.errors import BadInput
from textio.limits import MEGABYTE, require_size
from textio.pages.files import count_pages, is_pdf, is_picture, page_images

MAX_PHOTOS = 30  # pages, when several files are given
MAX_TOGETHER = 120 * MEGABYTE
SMALL_FILE, SMALL_UNPACKED = 200 * 1024, 2 * MEGABYTE
File = tuple[bytes, str]  # its content and name


@dataclass(frozen=True)
class Upload:
    pages: tuple[File, ...]
    keys: File | None = None

    @classmethod
    def of(cls, pages: Sequence[File], keys: File | None = None) -> Self:
        """Refuses at once what couldn't be read together."""
        for data, name in [*pages, *filter(None, [keys])]:
            require_size(len(data), MAX_FILE_BYTES, name)
        if len(pages) > 1:
            if other := next((name for data, name in pages if not is_picture(data)), None):
                message = _("{name} isn't a photo. Only photos of one paper can be given together.")
                raise BadInput(message.format(name=other))
            require_few([len(data) for data, _name in pages])
            require_few([0] * sum(count_pages(*file, MAX_PHOTOS) for file in pages))
        return cls(tuple(pages), keys)

    @property
    def name(self) -> str:
        return self.pages[0][1]

    @property
    def is_quick(self) -> bool:
        """Whether it can be read while the page waits."""
        return all(_is_quick(*file) for file in [*self.pages, *filter(None, [self.keys])])

    def read(self, progress: Progress = lambda done, total: None) -> Reading:
        if len(self.pages) == 1:
            return read_exam(*self.pages[0], keys=self.keys, progress=progress)
        return read_exam(_as_one_file(self.pages), self._names(), keys=self.keys, progress=progress)

    def _names(self) -> str:
        return f"{self.name} … {self.pages[-1][1]}"


def require_few(sizes: Sequence[int]) -> None:
    if len(sizes) > MAX_PHOTOS or sum(sizes) > MAX_TOGETHER:
        message = _("At most {count} photos, of {size} MB in all, can be given together.")
        raise BadInput(message.format(count=MAX_PHOTOS, size=MAX_TOGETHER // MEGABYTE))


def _is_quick(data: bytes, name: str) -> bool:
    if len(data) > SMALL_FILE or is_pdf(data) or is_picture(data):
        return False
    archive = ExamFile(data, name).archive
    return archive is None or archive.unpacked_size <= SMALL_UNPACKED


def _as_one_file(photos: Sequence[File]) -> bytes:
    """A TIFF with a page for each photo, as a copier makes. One photo is decoded at a time."""
    from PIL.TiffImagePlugin import AppendingTiffWriter

    with AppendingTiffWriter(joined := io.BytesIO()) as pages:
        for data, name in photos:
            for page in page_images(data, name):
                page.save(pages, "TIFF", compression="jpeg", quality=80)
                pages.newFrame()
    return joined.getvalue()
