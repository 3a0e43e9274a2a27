"""Each field of a question, in each format, reads back the same or is named among the export's problems."""

from dataclasses import fields, replace
from decimal import Decimal

import pytest

from exams.formats import FORMATS, read_exam, write_exam
from exams.marking import Status, mark_blank
from exams.question_types.blank import BLANK, Blanks
from exams.question_types.choice import MULTIPLE, SINGLE, Choice
from exams.questions import GAP, Blank, ExamContent, Option, Question, found_in
from tests.exams.formats.outlines import losses, picture

TWO_WAY = [name for name, entry in FORMATS.items() if entry.reads and entry.writes]
YES, NO = Option("yes", True), Option("no")
CHOICE = Question(SINGLE.name, "Is it so?", Choice((YES, NO)))
FILL = Question(BLANK.name, f"It is {GAP}.", body=Blanks((Blank(("grey",)),)))
# A new field fails the first test until it has values here. Ids, checks, skills and the names of mistakes
# don't reach a student. Sections are tried with whole papers, and templates are exported as copies.
UNSHOWN = {"id", "check", "skill", "mistakes", "section", "variables", "conditions", "distinct"}
VALUES = {
    Question: {
        "type": [MULTIPLE.name],
        "stem": ["是这样吗？"],
        "body": [Choice((NO, YES, Option("maybe")))],
        "passage": ["Whales breathe air."],
        "explanation": ["It is."],
        "topic": ["Whales"],
        "difficulty": ["easy", "medium", "hard"],
        "points": [Decimal(0), Decimal("2.5"), Decimal(4)],
        "images": [(picture("red", "A flag"),)],
        "passage_images": [(picture("green", "A map"),)],
        "part": ["(1)"],
    },
    Option: {"text": ["是"], "correct": [True], "images": [(picture("blue", "A flag"),)], "fixed": [True]},
    Blank: {
        "answers": [("grey", "gray"), ("4", "four")],
        "unit": ["cm"],
        "tolerance": [Decimal("0.05")],
        "case_sensitive": [True],
        "exact": [False, True],
        "form": ["any", "simplest"],
    },
    Blanks: {"blanks": [(Blank(("red",)), Blank(("blue",)))], "any_order": [True]},
}
KEYS = ["3/4", "0.75", "007", "50%", "twelve", "十二", "5 cm", "2x+1", "x = 5", "Co"]


def variants():
    for name, values in VALUES[Question].items():
        for value in values:
            yield replace(CHOICE, **{name: value})
            if name not in ("type", "body"):
                yield replace(FILL, **{name: value})
    for name, values in VALUES[Option].items():
        yield from (replace(CHOICE, body=Choice((NO, replace(YES, **{name: value})))) for value in values)
    pair = Blanks((Blank(("2",)), Blank(("3",))))
    for name, values in VALUES[Blanks].items():
        yield from (
            replace(FILL, stem=f"{GAP} and {GAP}.", body=replace(pair, **{name: value})) for value in values
        )
    for name, values in VALUES[Blank].items():
        for value in values:
            for key in ["Co"] if name in ("answers", "case_sensitive") else KEYS:
                blank = replace(Blank((key,)), **{name: value})
                yield replace(FILL, body=Blanks((blank,)))
                yield replace(FILL, stem=f"{GAP} and {GAP}.", body=Blanks((Blank(("red",)), blank)))


def marked_by(question):
    keys = [option.text for option in found_in(question.body, Option) if option.correct]
    return list(found_in(question.body, Blanks)), question.points, keys[:1]


@pytest.mark.parametrize("kind", VALUES)
def test_no_field_is_left_untried(kind):
    assert {field.name for field in fields(kind)} - UNSHOWN == VALUES[kind].keys()


@pytest.mark.parametrize("name", TWO_WAY)
def test_a_field_comes_back_or_its_loss_is_named(name):
    sent = list(variants())
    written = write_exam(ExamContent(tuple(sent)), name)
    received = iter(read_exam(written.data, "export").exam.questions)
    silent = []
    for number, question in enumerate(sent, 1):
        named = [one for one in written.problems if one.place.startswith(f"Question {number} ")]
        if any(one.left_out for one in named):
            continue
        back = replace(next(received), id="")
        # Whatever alters a mark is a loss, which stops a download and sets the exit code.
        marks_alike = marked_by(back) == marked_by(question)
        if back != question and not any(one.is_loss or marks_alike for one in named):
            silent.append((question, back))
    assert (silent, next(received, None)) == ([], None)


@pytest.mark.parametrize("name", [name for name in TWO_WAY if name != "aiken"])
@pytest.mark.parametrize(("exact", "status"), [(True, Status.WRONG), (False, Status.RIGHT)])
def test_an_unreduced_fraction_is_marked_as_before(name, exact, status):
    written = write_exam(ExamContent((replace(FILL, body=Blanks((Blank(("3/4",), exact=exact),))),)), name)
    [question] = read_exam(written.data, "export").exam.questions
    assert mark_blank(question.body.blanks[0], "6/8") == status


@pytest.mark.parametrize(
    "file",
    [
        "::a::Reduce 6/8. {=3/4}",
        '<quiz><question type="shortanswer"><questiontext><text>Reduce 6/8.</text></questiontext>'
        '<answer fraction="100"><text>3/4</text></answer></question></quiz>',
    ],
)
def test_a_platforms_short_answer_stays_a_comparison_of_text(file):
    [blank] = read_exam(file.encode(), "bank").exam.questions[0].body.blanks
    assert [mark_blank(blank, typed) for typed in ("3/4", "6/8")] == [Status.RIGHT, Status.WRONG]


@pytest.mark.parametrize(
    ("changes", "is_named"),
    [
        ({"stem": "字" * (16_384 - len("<p></p>"))}, False),
        ({"stem": "字" * (16_385 - len("<p></p>"))}, True),
        ({"stem": "a" * 1_000, "passage": "b" * 16_000}, True),
        ({"stem": "$x^{2}$ and " * 150}, True),
        ({"explanation": "a" * 17_000}, False),
    ],
)
@pytest.mark.parametrize("question", [CHOICE, FILL])
def test_a_text_too_long_for_canvas_is_a_loss(question, changes, is_named):
    written = write_exam(ExamContent((replace(question, **changes),)), "qti12")
    assert ["Canvas takes 16,384" in loss for loss in losses(written)] == [True] * is_named


@pytest.mark.parametrize("text", ["😀" * 17_000, "a\x01" * 5_000], ids=["emoji", "control characters"])
@pytest.mark.parametrize("field", ["stem", "passage", "explanation"])
def test_a_text_too_long_for_a_cell_is_a_loss(field, text):
    [loss] = losses(write_exam(ExamContent((replace(CHOICE, **{field: text}),)), "xlsx"))
    assert "too long for a spreadsheet cell" in loss
