import json
import os
import subprocess
from collections import Counter
from decimal import Decimal

import pytest

from exams.formats import write_exam
from exams.question_types.blank import BLANK, Blanks
from exams.question_types.choice import MULTIPLE, SINGLE, Choice
from exams.questions import Blank, ExamContent, Option, Question
from tests.exams.formats.outlines import losses, outlines, read
from tests.exams.formats.test_round_trips import AWKWARD, FULL


def choice(stem, *keys, kind=SINGLE.name, texts="wxyz"):
    return Question(kind, stem, Choice(tuple(Option(text, at in keys) for at, text in enumerate(texts))))


def exported(*questions):
    return write_exam(ExamContent(questions), "gift").data.decode()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2+2=4 {T}", ["2+2=4 | *True, False"]),
        ("鲸是鱼。{false}", ["鲸是鱼。 | 正确, *错误"]),
        ("a? {=x ~y}\nb? {~x =y}", ["a? | *x, y", "b? | x, *y"]),
        ("a? {\n\n=x\n\n~y\n\n}", ["a? | *x, y"]),
        ("Sum? {\n=2+2=4\n~2+2=5\n}", ["Sum? | *2+2=4, 2+2=5"]),
        ("Half is $\\frac{1}{2}$? {T}", ["Half is $\\frac{1}{2}$? | *True, False"]),
        ("It {~am =is} here.", ["It ______ here. | am, *is"]),
        ("a? {~%50%x ~%50%y ~%-100%z}", ["a? || *x, *y, z"]),
        (
            "[html]<p>H<sub>2</sub>O is <b>wet</b>"
            "<script>alert(1)</script> &amp; \\\\(x^2\\\\)</p>{=<i>x</i> ~y}",
            ["H₂O is **wet** & $x^2$ | **x*, y"],
        ),
        ("What does <p> do? {=x ~y}", ["What does <p> do? | *x, y"]),
    ],
)
def test_reading(text, expected):
    reading = read(text)
    assert (reading.format.name, outlines(reading), reading.problems) == ("gift", expected, ())


def test_categories_tags_and_general_feedback():
    exam = read(
        "$CATEGORY: $course$/top/Maths/Sums\n\n::one::a? {#4 ####Count.}\n\n// [id:7] [tag:Odd]\nb? {#1..3}"
    ).exam
    assert [(q.id, q.topic, q.explanation) for q in exam.questions] == [
        ("one", "Sums", "Count."),
        ("7", "Odd", ""),
    ]
    assert exam.questions[1].body.blanks == (Blank(("2",), tolerance=Decimal(1)),)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("Pair {=a->1}", "two pairs"),
        ("Just words.", "description"),
        ("a? {=x ~y", "braces"),
        ("a? {#many}", "isn't a number"),
        ("a? {=x ~%50%y}", "partial weights"),
    ],
)
def test_what_cannot_be_carried_is_named_and_the_rest_comes_in(question, cause):
    reading = read(f"First? {{T}}\n\n{question}\n\nLast? {{F}}")
    [loss] = losses(reading)
    assert loss.startswith("Line 3")
    assert cause in loss
    assert outlines(reading)[-1] == "Last? | True, *False"


def test_weights_are_the_ones_that_moodle_lists():
    text = exported(choice("a?", 0, 1, 2, kind=MULTIPLE.name))
    assert (text.count("~%33.33333%"), text.count("~%-100%z")) == (3, 1)


def test_maths_and_asterisks_are_written_as_moodle_needs_them():
    text = exported(Question(BLANK.name, "$x^{2}$ costs $2 or $3", Blanks((Blank(("2*3",)),))))
    assert "\\\\(x^\\{2\\}\\\\) costs $2 or $3" in text
    assert "=2\\\\*3" in text


def test_the_public_samples(shared):
    def sample(name):
        return read((shared / "formats" / "gift" / f"{name}.gift").read_bytes())

    examples = sample("giftFormatPhpExamples")
    assert Counter(question.type for question in examples.exam.questions) == {
        "single": 5,
        "blank": 4,
        "matching": 1,
    }
    assert [problem.place for problem in examples.problems if problem.left_out] == []
    assert outlines(sample("escapeAll"))[0].endswith("| ~, =, #, {, }, :, *\\")
    assert outlines(sample("multipleAnswersFloat"))[0].endswith(
        "|| *Africa, *Asia, China, *Antarctica, America"
    )
    assert [q.body.blanks[0].answers for q in sample("shortAnswer2").exam.questions] == [
        ("no one", "nobody"),
        ("One",),
    ]
    numbers = [
        (q.body.blanks[0].answers[0], float(q.body.blanks[0].tolerance or 0))
        for q in sample("numerical1").exam.questions
    ]
    assert numbers[1::2] == [("-1", 0), ("-3.142", 0.001), ("-3.1415", 0.0005), ("0", 5), ("9", 0)]
    assert [one.type for one in sample("newlineAndLaTeX").exam.questions] == ["written"]


@pytest.mark.skipif(not os.environ.get("GIFT_PEGJS"), reason="GIFT_PEGJS doesn't name the gift-pegjs folder.")
def test_gift_pegjs_reads_our_export():
    stem = "If a:b = 2:3, is {2} ~ #2?"
    awkward = [choice(text, 0, texts=[text, "other"]) for text in AWKWARD]
    blanks = [Question(BLANK.name, "a?", Blanks((Blank((text,)),))) for text in AWKWARD if "->" not in text]
    program = (
        "console.log(JSON.stringify(require(process.env.GIFT_PEGJS).parse(require('fs').readFileSync(0, "
        "'utf8'))))"
    )
    text = write_exam(
        ExamContent((choice(stem, 1), *awkward, *blanks, *FULL.questions[:2]), title="All"), "gift"
    ).data
    parsed = json.loads(
        subprocess.run(["node", "-e", program], input=text, stdout=subprocess.PIPE, check=True).stdout
    )
    assert parsed[0]["stem"]["text"] == stem
    assert [option["isCorrect"] for option in parsed[0]["choices"]] == [False, True, False, False]
    assert [len(question["choices"]) for question in parsed] == [4] + [2] * len(awkward) + [1] * len(
        blanks
    ) + [3, 2]
