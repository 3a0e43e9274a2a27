"""Blanks in Moodle XML, GIFT, QTI 1.2 and QTI 2.1."""

from exams.question_types.blank.lms.moodle import read_gift, read_moodle, write_gift, write_moodle
from exams.question_types.blank.lms.qti import (
    QTI12_KINDS,
    QTI21_INTERACTIONS,
    read_qti12,
    read_qti21,
    write_qti12,
    write_qti21,
)  # fmt: skip

__all__ = [
    "QTI12_KINDS", "QTI21_INTERACTIONS", "read_gift", "read_moodle", "read_qti12", "read_qti21", "write_gift",
    "write_moodle", "write_qti12", "write_qti21",
]  # fmt: skip
