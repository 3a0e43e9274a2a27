"""Damaged files give questions or BadInput, and nothing else. FUZZ_ROUNDS makes the run longer."""

import io
import os
import random
import re
import zipfile
from contextlib import suppress
from dataclasses import replace

import pytest

from exams.formats import read_exam, write_exam
from exams.formats.sheets import template_exam
from tests.exams.formats.test_round_trips import AWKWARD, FULL, TWO_WAY
from tests.exams.formats.test_typed import CHINESE_PAPER, ENGLISH_PAPER
from textio.errors import BadInput

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "60"))
NOISE = [
    *AWKWARD,
    *'\n\n\n\t{}=~#|,"(（$_*²①Ａ١\ue004\ue005',
    "9" * 5000,
    "\n1. ",
    "\nA. ",
    "\nAnswers\n",
    "\n题号 1 2 3\n",
    "\n1-3 AB",
    "\\frac{",
    "![a](data:image/png;base64,A)",
]


def damaged(text, chance):
    for _change in range(chance.randint(1, 6)):
        start, other = chance.randrange(len(text) + 1), chance.randrange(len(text) + 1)
        replacement = chance.choice(["", chance.choice(NOISE), text[other : other + 40]])
        text = text[:start] + replacement + text[start + chance.choice([0, 0, 1, 5, 40]) :]
    return text


def damaged_document(data, chance):
    """Damage inside the XML's text, and whole elements dropped, so that the file still opens."""
    source, output = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
    xml = source.read("word/document.xml").decode()
    xml = re.sub(
        r"(?<=>)[^<]+(?=</[wm]:t>)",
        lambda m: re.sub("[<&]", "", damaged(m[0], chance)) if chance.random() < 0.1 else m[0],
        xml,
    )
    xml = re.sub(r"<[wm]:\w+(?: [^<>]*)?/>", lambda m: m[0] * (chance.random() < 0.7), xml)
    with zipfile.ZipFile(output, "w") as archive:
        for name in source.namelist():
            if "styles" not in name or (name == "word/styles.xml" and chance.random() < 0.5):
                archive.writestr(name, xml if name == "word/document.xml" else source.read(name))
    return output.getvalue()


@pytest.mark.parametrize("kind", ["json", "markdown", "gift", "aiken", "csv", "docx", "english", "chinese"])
def test_damage_never_crashes_a_reader_or_the_writers_after_it(kind):
    chance = random.Random(kind)
    papers = {"english": ENGLISH_PAPER, "chinese": CHINESE_PAPER}
    exam = replace(FULL, questions=FULL.questions + template_exam("zh").questions)
    sample = papers[kind].encode() if kind in papers else write_exam(exam, kind).data
    for round_number in range(ROUNDS):
        data = (
            damaged_document(sample, chance) if kind == "docx" else damaged(sample.decode(), chance).encode()
        )
        with suppress(BadInput):
            reading = read_exam(data, "upload")
            if round_number % 5 == 0:
                assert write_exam(reading.exam, chance.choice(TWO_WAY)).extension
