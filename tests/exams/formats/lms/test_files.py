"""Files as Moodle, Canvas and other tools write them."""

import re
from decimal import Decimal
from html import escape

import pytest

from exams.formats import write_exam
from exams.formats.lms.packages import zipped
from exams.question_types.choice import MULTIPLE, Choice
from exams.questions import GAP, Blank, ExamContent, Option, Question, found_in
from tests.exams.formats.lms.test_round_trips import files_of
from tests.exams.formats.outlines import losses, outlines, picture, read
from tests.exams.formats.test_round_trips import FULL
from textio.errors import BadInput

TRUTH = '<answer fraction="0"><text>false</text></answer><answer fraction="100"><text>true</text></answer>'


def moodle(html, kind="truefalse", body=TRUTH):
    stem = f'<questiontext format="html"><text>{escape(html)}</text></questiontext>'
    return f'<quiz>\n<question type="{kind}">\n{stem}\n{body}</question>\n</quiz>'


def keys_of(question):
    return [one.text for one in found_in(question.body, Option) if one.correct] or [
        blank.answers for blank in found_in(question.body, Blank)
    ]


def test_moodle_weights_are_ones_that_moodle_lists():
    options = (*(Option(text, True) for text in "abc"), Option("d"))
    data = write_exam(ExamContent((Question(MULTIPLE.name, "Which?", Choice(options)),)), "moodle").data
    assert re.findall(r'fraction="(.*?)"', data.decode()) == ["33.33333"] * 3 + ["-100"]


def test_cloze_fields_become_blanks():
    reading = read(moodle("{1:SAC:=Red~%50%pink#Near~=a\\}} {1:NM:=2,5:0.1} {2:MC:no~=yes}", "cloze", ""))
    [question] = reading.exam.questions
    assert question.body.blanks == (
        Blank(("Red", "a}"), case_sensitive=True),
        Blank(("2.5",), tolerance=Decimal("0.1")),
        Blank(("yes",)),
    )
    assert (question.stem, question.points, question.explanation) == (f"{GAP} {GAP} {GAP}", 4, "pink: Near")
    assert len(losses(reading)) == 3  # the list, the uneven blanks and the half mark


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ('<p onclick="x()">Hi<script>alert(1)</script> <a href="javascript:x()">there</a></p>', "Hi there"),
        ("*stars* and `ticks`", "\\*stars\\* and \\`ticks\\`"),
        ('<ol type="a"><li>one</li><li>two</li></ol>', "a. one\nb. two"),
        (
            "<math><msup><mi>x</mi><mn>2</mn></msup><mo>≤</mo><msqrt><mi>y</mi></msqrt></math>",
            "$x^{2}\\leq \\sqrt{y}$",
        ),
        ('<img class="equation_image" src="/equation_images/x%255E2?scale=1">', "$x^2$"),
        ('see <img src="data:image/png;base64,AAAA" alt="map">here', "see [map]here"),
    ],
)
def test_html_becomes_safe_text(html, text):
    assert outlines(read(moodle(html))) == [f"{text} | *True, False"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_encodings_and_line_ends_read_alike(encoding, line_end):
    text = '\n<?xml version="1.0" encoding="UTF-8"?>\n' + moodle("水是液体。")
    assert outlines(read(text.replace("\n", line_end).encode(encoding))) == ["水是液体。 | *正确, 错误"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("<quiz>\n<question>\n</quiz>", "line 3: The XML is broken"),
        ('\n<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>', "line 2: XML entities"),
        ('<!DOCTYPE quiz SYSTEM "absent.dtd"><quiz>&a;</quiz>', "line 1: "),
        ("<quiz>" + "<a>" * 101, "nested more than 100 deep"),
        (moodle("<div>" * 500 + "deep"), "nested more than 100 deep"),
    ],
)
def test_broken_xml_is_refused_with_line_and_cause(text, message):
    with pytest.raises(BadInput, match=message):
        read(text)


def test_a_broken_or_missing_item_is_named_and_the_rest_come_in():
    files = files_of(write_exam(FULL, "qti21").data)
    del files["item2.xml"]
    reading = read(zipped(files | {"item3.xml": files["item3.xml"][:600]}))
    assert [question.id for question in reading.exam.questions] == ["flag:1", "four"]
    assert [problem.place for problem in reading.problems if problem.left_out] == ["item2.xml", "item3.xml"]


def test_the_public_moodle_bank(shared):
    reading = read((shared / "formats/moodlexml/moodle-bank-exemple.xml").read_bytes())
    assert sorted(question.type for question in reading.exam.questions) == ["blank"] * 4 + ["single"] * 5 + [
        "written"
    ]
    kinds = [re.findall("“(.*)”", problem.cause)[0] for problem in reading.problems if problem.left_out]
    assert kinds == ["description", "calculatedmulti", "calculatedmulti"]
    assert "an image and an equation" in reading.exam.questions[1].stem


@pytest.mark.parametrize(
    ("path", "keys"),
    [
        ("qti12/canvas_multiple_fib", [("red", "Red"), ("blue", "Blue")]),
        ("qti12/multiple_answer_canvas", ["A", "C", "D"]),
        ("qti12/multiple_choice", ["At least 3 hours"]),
        ("qti12/numeric_margin_error", [("77.0",)]),
        ("qti21/choice", ["You must stay with your luggage at all times."]),
        ("qti21/choice_fixed", ["You must stay with your luggage at all times."]),
        ("qti21/choice_multiple", ["Hydrogen", "Oxygen"]),
        ("qti21/text_entry", [("York",)]),
    ],
)
def test_the_public_qti_items(shared, path, keys):
    [question] = read((shared / f"formats/{path}.xml").read_bytes()).exam.questions
    assert keys_of(question) == keys
    assert any(option.fixed for option in found_in(question.body, Option)) == path.endswith("fixed")
    assert any(blank.tolerance == 7 for blank in found_in(question.body, Blank)) == ("margin" in path)


def test_the_public_qti_package_finds_each_of_its_pictures(shared):
    files = {name: (shared / "formats/qti12" / name).read_bytes() for name in ("imsmanifest.xml", "quiz.xml")}
    red, blue = picture("red", "image.png"), picture("blue", "image.png")
    files |= {f"exam1/my_files/org{at}/images/image.png": image.data for at, image in enumerate((red, blue))}
    reading = read(zipped(files))
    assert [question.type for question in reading.exam.questions] == [
        "single",
        "single",
        "multiple",
        "blank",
        "blank",
    ]
    assert ([question.images for question in reading.exam.questions[:2]], losses(reading)) == (
        [(red,), (blue,)],
        [],
    )
