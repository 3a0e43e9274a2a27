"""Whatever goes out comes back the same, or a problem says otherwise."""

import re
from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exams.formats import FORMATS, read_exam, write_exam
from exams.question_types.blank import BLANK, Blanks
from exams.question_types.choice import MULTIPLE, SINGLE, Choice
from exams.questions import GAP, Blank, ExamContent, Option, Question, changed_in, found_in
from tests.exams.formats.outlines import losses, picture

# These hold text as it is. The XML formats pass it through HTML, and have round trips of their own.
TWO_WAY = ["json", "markdown", "gift", "aiken", "csv", "xlsx", "docx"]
AWKWARD = [
    "plain", "中文，标点。", "lǜ 3×½", "😀", "a:b = 2:3", "{2}", "~", "#2", "####", "::", "->", "%50%",
    "[html]", "// no", "\\", "\\n",
    "C:\\temp", "x < 3 & y > 2", "<b>bold</b>", "&amp;", "2*3*4", "**bold**", "$2 and $3", "$a_{1}^{2}$",
    "=2+3", "+1", "-4", "@home", "'", '"', "“q”",
    "0041", "3/4", "1e5", "TRUE", "a|b", "a;b", "a or b", "±", "A. first", "B) second", "1. one", "（1）",
    "Answer: B", "答案：C", "解析：x", "(B)", "(2 points)",
    "- (x) tick", "- R:= x", "## 单选题", "> quote", "---", "```", "`code`", "<!-- c -->", "[exact]", "*",
    "参考答案", "一、",
]  # fmt: skip


def joined(*separators):
    parts = st.lists(st.tuples(st.sampled_from(AWKWARD), st.sampled_from(separators)), min_size=1, max_size=4)
    return parts.map(lambda pairs: "".join(word + separator for word, separator in pairs).strip())


texts, lines = joined(" ", " ", "\n", "\n\n"), joined(" ")


@st.composite
def questions(draw):
    kind, stem = draw(st.sampled_from(["single", "multiple", "blank"])), draw(texts)
    explanation = draw(st.one_of(st.just(""), texts))
    if kind == BLANK.name:
        blanks = draw(st.lists(st.lists(lines, min_size=1, max_size=2, unique=True), min_size=1, max_size=2))
        stem += f" {GAP}" * len(blanks)
        return Question(
            kind,
            stem,
            body=Blanks(tuple(Blank(tuple(answers)) for answers in blanks)),
            explanation=explanation,
        )
    options = draw(st.lists(texts, min_size=2, max_size=5))
    positions = st.integers(0, len(options) - 1)
    keys = draw(st.sets(positions, min_size=1, max_size=1 if kind == SINGLE.name else None))
    return Question(
        kind,
        stem,
        Choice(tuple(Option(text, at in keys) for at, text in enumerate(options))),
        explanation=explanation,
    )


def there_and_back(exam, name):
    written = write_exam(exam, name)
    reading = read_exam(written.data, "export")
    assert reading.format.name == name
    return written, reading


def ticks(question):
    return [option.correct for option in found_in(question.body, Option)]


def comparable(question):
    """Ids aside; and maths may change its delimiters."""
    return re.sub(r"\\\\[()]", "$", repr(replace(question, id="")))


@pytest.mark.parametrize("name", TWO_WAY)
@given(st.lists(questions(), min_size=1, max_size=3))
def test_awkward_text_survives(name, drawn):
    anchor = Question(SINGLE.name, "Always carried?", Choice((Option("yes", True), Option("no"))))
    exam = ExamContent((*drawn, anchor))
    written, reading = there_and_back(exam, name)

    def is_named(number, only_left_out=False):
        return any(
            p.place.startswith(f"Question {number} ") and (p.left_out or not only_left_out)
            for p in written.problems
        )

    carried = [
        (number, q) for number, q in enumerate(exam.questions, 1) if not is_named(number, only_left_out=True)
    ]
    assert not losses(reading)
    for (number, sent), received in zip(carried, reading.exam.questions, strict=True):
        assert ticks(sent) == ticks(received)
        assert comparable(received) == comparable(sent) or (name == "aiken" and is_named(number))


FULL = ExamContent(
    (
        Question(
            SINGLE.name,
            "Which flag?\n\n| a | b |\n| --- | --- |\n| 1 | $x^{2}$ |\n\nLook *closely*.",
            Choice(
                (
                    Option("red", True, (picture("red", "a [red] flag"),)),
                    Option("", False, (picture("blue"),)),
                    Option("neither", fixed=True),
                )
            ),
            id="flag:1",
            passage="Flags.\n\nThey wave.",
            explanation="Red.\n\n1. look\n2. see",
            topic="Flags [1]",
            difficulty="hard",
            points=Decimal("2.5"),
            images=(picture("green", "绿"),),
        ),
        Question(
            MULTIPLE.name,
            "One key only",
            Choice((Option("a", True), Option("b"))),
            id="two",
            passage="Flags.\n\nThey wave.",
        ),
        Question(
            BLANK.name,
            f"{GAP} and {GAP}",
            id="three",
            body=Blanks(
                (
                    Blank(("3.14",), "cm", Decimal("0.01")),
                    Blank(("Co", "3/4"), case_sensitive=True, exact=True),
                )
            ),
        ),
        Question(BLANK.name, "No gap?", body=Blanks((Blank(("True",)),)), id="four"),
    ),
    title="Multiple choice",
    language="en",
    subject="math",
    grade=4,
)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", ["json", "markdown", "csv", "xlsx"])
def test_every_part_of_a_question_survives(name, language):
    exam = replace(FULL, language=language)
    written, reading = there_and_back(exam, name)
    assert (reading.exam.questions, reading.problems, losses(written)) == (exam.questions, (), [])
    assert reading.exam == exam or "title, subject, grade" in str(written.problems[0])


@pytest.mark.parametrize("language", ["en", "zh"])
def test_word_holds_all_but_ids_and_fixed_places(language):
    written, reading = there_and_back(replace(FULL, language=language), "docx")
    for sent, received in zip(FULL.questions, reading.exam.questions, strict=True):
        body = changed_in(sent.body, Option, lambda option: replace(option, fixed=False))
        assert received == replace(sent, id=received.id, body=body)
    assert (reading.exam.title, reading.exam.subject, reading.exam.grade, reading.problems) == (
        "Multiple choice",
        "math",
        4,
        (),
    )
    assert ["in place" in problem.cause for problem in written.problems] == [True]


def test_gift_and_aiken_name_what_they_lack():
    written, reading = there_and_back(FULL, "gift")
    first = reading.exam.questions[0]
    assert replace(reading.exam, questions=()) == replace(FULL, questions=())
    assert (first.id, first.all_images, first.topic, first.difficulty) == (
        "flag:1",
        FULL.questions[0].all_images,
        "Flags [1]",
        "hard",
    )
    assert first.stem == f"{FULL.questions[0].passage}\n\n{FULL.questions[0].stem}"
    assert [problem.cause for problem in written.problems if problem.is_loss] == [
        "The format has no place for: points.",
        "GIFT holds one blank in a question.",
    ]
    plain = replace(FULL.questions[0], body=Choice((Option("a", True), Option("b"))))
    assert (
        "pictures, explanation, points, topic, difficulty"
        in losses(write_exam(ExamContent((plain,)), "aiken"))[0]
    )


@pytest.mark.parametrize("name", [name for name, entry in FORMATS.items() if entry.reads and entry.writes])
def test_a_malformed_question_is_never_given_another_key(name):
    sound = Question(SINGLE.name, "Sound?", Choice((Option("yes", True), Option("no"))))
    two_keys = Question(SINGLE.name, "Two keys?", Choice((Option("a", True), Option("b", True), Option("c"))))
    no_key = Question(SINGLE.name, "No key?", Choice((Option("a"), Option("b"))))
    written, reading = there_and_back(ExamContent((sound, two_keys, no_key)), name)
    came_back = [replace(question, id="") for question in reading.exam.questions]
    assert came_back == [sound, two_keys, no_key] or (came_back == [sound] and len(losses(written)) == 2)


@pytest.mark.parametrize("name", TWO_WAY)
def test_real_school_questions_survive(shared, name):
    exam = read_exam((shared / "data" / "school_items.json").read_bytes(), "items.json").exam
    written, reading = there_and_back(exam, name)
    sent = [question for question in exam.questions if name != "aiken" or question.type == "single"]
    assert (len(losses(written)), reading.problems) == (len(exam.questions) - len(sent), ())
    # A Word equation doesn't keep LaTeX's spaces, and Aiken has no line breaks.
    unspaced = r" |(?:\\n)+" if name in ("docx", "aiken") else "^"
    for before, after in zip(sent, reading.exam.questions, strict=True):
        assert re.sub(unspaced, "", comparable(after)) == re.sub(unspaced, "", comparable(before))


@pytest.mark.parametrize("name", ["markdown", "csv", "xlsx", "docx"])
@pytest.mark.parametrize(
    ("stem", "passage"), [("Fill it in.", f"{GAP} and {GAP}"), (r"\_\_\_ and \_\_\_", "")]
)
def test_blanks_stay_apart_wherever_their_gaps_are(name, stem, passage):
    blanks = (Blank(("grey", "gray")), Blank(("red",)))
    exam = ExamContent((Question(BLANK.name, stem, body=Blanks(blanks), passage=passage),))
    [question] = read_exam(write_exam(exam, name).data, "upload").exam.questions
    assert question.body.blanks == blanks
