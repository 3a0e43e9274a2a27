import random

import pytest

from textio.encodings import decode_text
from textio.errors import BadInput

QUESTION = "哪个是偶数？\nA. 三\nB. 四\nANSWER: B"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030"]
)
def test_every_usual_encoding_reads_the_same(encoding, line_end):
    assert decode_text(QUESTION.replace("\n", line_end).encode(encoding), "q.txt") == QUESTION


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("王堃", "gbk"),
        ("0041,学生甲", "gbk"),
        ("3×½ of 10²", "gb18030"),
        ("Zoë Müller, élève", "cp1252"),
        ("Don’t stop", "cp1252"),
        ("id,Q1\n" + "".join(f"{n},猫|狗\n" for n in range(30)), "gbk"),
        ("id,Q1\n" + "".join(f"{n},黄河\n" for n in range(30)), "gbk"),
        ("What is 3×4?", "cp1252"),
        ("1. Which of these animals lives in water?\nA. cat\nB. fish\n答案：B\n" * 10, "gbk"),
    ],
)
def test_legacy_encodings_are_told_apart(text, encoding):
    assert decode_text(text.encode(encoding), "a.txt") == text


def test_damaged_utf8_is_named_by_its_line_and_not_read_as_something_else():
    with pytest.raises(BadInput, match=r"q\.txt, line 3"):
        decode_text(QUESTION.encode().replace("四".encode(), b"\xe5\x9b"), "q.txt")


@pytest.mark.parametrize(
    "data", [bytes(100), b"text " * 999 + bytes(1), bytes(range(256)) * 4, random.Random(3).randbytes(2000)]
)
def test_binary_is_refused(data):
    with pytest.raises(BadInput, match="binary"):
        decode_text(data, "a.txt")
