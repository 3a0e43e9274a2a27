"""Through each platform's format and back, from what a student would see."""

import io
import os
import random
import re
import zipfile
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from exams.formats import read_exam, write_exam
from exams.formats.exam_json import question_from_json
from exams.formats.lms.packages import zipped
from exams.question_types.blank import BLANK, Blanks
from exams.question_types.choice import SINGLE, Choice
from exams.questions import GAP, Blank, ExamContent, Option, Question, found_in
from tests.exams.formats.outlines import losses
from tests.exams.formats.test_round_trips import FULL, comparable, questions, there_and_back
from tests.exams.formats.test_whole_papers import PAPER
from tests.exams.test_question_types import SAMPLES
from textio.errors import BadInput
from textio.rich_text import render_block

each_format = pytest.mark.parametrize("name", ["moodle", "qti12", "qti21"])
CHOICES = Choice((Option("yes", True), Option("no")))
TEXTS = [
    "x < 3 & y > 2 ]]> <b>no</b> &amp;",
    "选（    ）。\n第二行",
    "$2 and $3",
    "2*3*4 and C:\\temp",
    "**bold** and `a<b`",
    "$\\frac{1}{2} < x_{1}$ and $$\\sqrt{2}$$",
    f"$3+{GAP}=5$",
    "$\\ce{H2O}$",
    "3. three\n4. four",
    "- a\n- b",
    "## Title\n\n> quoted",
    "```\nif a:\n    b\n```",
    "one\n  indented",
    "{1:SA:=x} [blank1]",
    "[a link](https://example.org/?a=1&b=2)",
    "$\\begin{cases}x=1\\\\y=2\\end{cases}$ and $\\left(\\vec{a}\\right)\\text{ cm}$",
]
AWKWARD_EXAM = ExamContent(tuple(Question(SINGLE.name, text, CHOICES, explanation=text) for text in TEXTS))
EVERY_TYPE = ExamContent(tuple(question_from_json(sample["question"]) for sample in SAMPLES))


def files_of(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


def meaning(question):
    """Markdown spells one look in several ways, and HTML keeps only the look."""
    texts = [
        question.stem,
        question.explanation,
        *(option.text for option in found_in(question.body, Option)),
    ]
    return [re.sub(r"\s|&nbsp;", "", render_block(text)) for text in texts]


@each_format
@given(st.lists(questions(), min_size=1, max_size=2))
def test_keys_always_survive_and_text_does_or_is_named(name, drawn):
    written, reading = there_and_back(ExamContent(tuple(drawn)), name)
    assert not losses(written) + losses(reading)
    for number, (sent, received) in enumerate(zip(drawn, reading.exam.questions, strict=True), 1):
        assert received.type == sent.type
        assert [o.correct for o in found_in(received.body, Option)] == [
            o.correct for o in found_in(sent.body, Option)
        ]
        assert [b.answers for b in found_in(received.body, Blank)] == [
            b.answers for b in found_in(sent.body, Blank)
        ]
        named = any(
            p.place.startswith(f"Question {number} ") and "layout" in p.cause for p in written.problems
        )
        assert named or meaning(received) == meaning(sent)


@each_format
def test_awkward_text_comes_back_as_typed(name):
    _written, reading = there_and_back(AWKWARD_EXAM, name)
    assert [(q.stem, q.explanation) for q in reading.exam.questions] == [(text, text) for text in TEXTS]


@each_format
def test_every_part_survives_or_is_named(name):
    written, reading = there_and_back(FULL, name)
    flag, multiple, blanks, no_gap = FULL.questions
    length, word = blanks.body.blanks
    if name == "moodle":
        flag = replace(flag, body=Choice(tuple(replace(option, fixed=False) for option in flag.body.options)))
    if name == "qti12":
        length, word = replace(length, tolerance=None), replace(word, case_sensitive=False)
    assert reading.exam == replace(
        FULL, questions=(flag, multiple, replace(blanks, body=Blanks((length, word))), no_gap)
    )
    lost = [problem.cause.rpartition(": ")[2] for problem in written.problems if problem.is_loss]
    assert lost == (["tolerance.", "case sensitivity."] if name == "qti12" else [])
    assert not reading.problems


@each_format
@pytest.mark.parametrize("stem", ["How long?", f"It is {GAP} cm.", f"It is {GAP}."])
@pytest.mark.parametrize(
    "blank",
    [
        Blank(("2.50", "-3", "0041"), "cm", Decimal("0.05")),
        Blank(("007",), "cm", exact=True),
        Blank(("ca*t", "}~#\\")),
    ],
)
def test_one_blank_keeps_its_settings(name, stem, blank):
    question = Question(BLANK.name, stem, Blanks((blank,)), id="a", points=Decimal(0))
    written, reading = there_and_back(ExamContent((question,)), name)
    assert (reading.exam.questions, written.problems, reading.problems) == ((question,), (), ())


@each_format
def test_control_characters_are_named(name):
    written, reading = there_and_back(ExamContent((Question(SINGLE.name, "a\x0bb", CHOICES),)), name)
    assert (reading.exam.questions[0].stem, "control characters" in str(written.problems[0])) == ("a b", True)


@each_format
def test_real_school_questions_survive(shared, name):
    exam = read_exam((shared / "data" / "school_items.json").read_bytes(), "items.json").exam
    written, reading = there_and_back(exam, name)
    assert (losses(written), reading.problems, reading.exam.title) == ([], (), exam.title)
    assert list(map(comparable, reading.exam.questions)) == list(map(comparable, exam.questions))


def test_qti21_meets_its_schemas(shared):
    folder = shared / "formats" / "qti21_schema"
    schema, packaging = (
        etree.XMLSchema(file=str(folder / path)) for path in ("qtiv2p1/imsqti_v2p1.xsd", "imscp_v1p1.xsd")
    )
    school = read_exam((shared / "data" / "school_items.json").read_bytes(), "items.json").exam
    exam = replace(
        PAPER, questions=PAPER.questions + FULL.questions + AWKWARD_EXAM.questions + school.questions
    )
    for path, data in files_of(write_exam(exam, "qti21").data).items():
        if path.endswith(".xml") and path != "imsmanifest.xml":
            schema.assertValid(etree.fromstring(data))
    packaging.assertValid(
        etree.fromstring(files_of(write_exam(AWKWARD_EXAM, "qti21").data)["imsmanifest.xml"])
    )


def test_an_edited_equation_wins_over_its_annotation():
    exam = ExamContent((Question(SINGLE.name, "$\\frac{1}{2}$", CHOICES),))
    item = files_of(write_exam(exam, "qti21").data)["item1.xml"].replace(b"<mn>2</mn>", b"<mn>3</mn>")
    assert read_exam(item, "item.xml").exam.questions[0].stem == "$\\frac{1}{3}$"


def damaged(data, chance):
    """Elements dropped, doubled and given odd values, so that most files still parse."""
    root = etree.fromstring(data)
    for element in chance.choices(list(root.iter())[1:], k=chance.randint(1, 6)):
        odd = chance.choice(
            [
                "",
                "-1",
                "1e99",
                "NaN",
                "*",
                "<p><li>",
                "{1:NM:=",
                "<img src=x>",
                "<math><mfrac>",
                "\ue0119\ue012",
                "²",
            ]
        )
        action, parent = chance.randrange(4), element.getparent()
        if action == 0 and parent is not None:
            parent.remove(element)
        elif action == 1 and parent is not None:
            parent.append(etree.fromstring(etree.tostring(element, with_tail=False)))
        elif action == 2 and element.attrib:
            element.set(chance.choice(element.keys()), odd)
        else:
            element.text = (element.text or "")[: chance.choice([0, 0, 30, 200])] + odd
    return etree.tostring(root)[: chance.choice([None] * 9 + [300])]


@each_format
@pytest.mark.parametrize("exam", [FULL, EVERY_TYPE], ids=["full", "every type"])
def test_damage_gives_questions_or_bad_input(name, exam):
    chance, sample, read = random.Random(name), write_exam(exam, name).data, 0
    for _round in range(int(os.environ.get("FUZZ_ROUNDS", "40"))):
        files = {"quiz.xml": sample} if name == "moodle" else files_of(sample)
        files = {
            path: damaged(data, chance) if path.endswith(".xml") else data for path, data in files.items()
        }
        with suppress(BadInput):
            read += len(read_exam(zipped(files), "upload.zip").exam.questions)
    assert read
