"""The QR code on each page of an answer sheet. It is kept short, so that its squares survive a poor photo."""

import hashlib
import struct
from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext as _

from textio.errors import BadInput

SIZES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}  # millimetres; a code holds the place in this list
MAX_NAMED_BYTES = 64  # of a student's id and the version together, in UTF-8
FORMAT = 0xE1  # a release that moves anything on the page takes the next number, and still reads this one
_HEAD = struct.Struct(">B3s3sBBB")


@dataclass(frozen=True)
class Code:
    exam: bytes  # the `fingerprint` of `Paper.exam`
    content: bytes  # that of the questions as printed
    version: str
    student: str  # on a spare sheet, a serial that joins its pages
    page: int  # from 1
    size: str
    digits: int = 0  # of a spare sheet's student number

    @property
    def is_spare(self) -> bool:
        return self.digits > 0

    def __bytes__(self) -> bytes:
        version, student = self.version.encode(), self.student.encode(errors="replace")
        if len(version + student) > MAX_NAMED_BYTES:
            message = _("The id “{id}” is too long for an answer sheet's code. It may take {limit} bytes.")
            raise BadInput(message.format(id=self.student[:80], limit=MAX_NAMED_BYTES - len(version)))
        shape = list(SIZES).index(self.size) << 5 | self.digits
        return _HEAD.pack(FORMAT, self.exam, self.content, shape, self.page, len(version)) + version + student

    @classmethod
    def parse(cls, data: bytes) -> Self | None:
        """None for any other QR code."""
        try:
            mark, exam, content, shape, page, length = _HEAD.unpack_from(data)
            named = data[_HEAD.size :]
            version, student, size = named[:length].decode(), named[length:].decode(), list(SIZES)[shape >> 5]
        except (struct.error, UnicodeDecodeError, IndexError):
            return None
        return cls(exam, content, version, student, page, size, shape & 31) if mark == FORMAT else None


def fingerprint(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()[:3]
