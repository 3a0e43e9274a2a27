"""Sections, parts and written questions, through every format and as teachers type them."""

import io
import zipfile
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import pytest

from exams.formats import write_exam
from exams.outline import numbers, outline_faults
from exams.question_types import points_fault
from exams.question_types.choice import Choice
from exams.question_types.ordering import Items
from exams.question_types.written import Scheme
from exams.questions import ExamContent, Option, Question, RubricLine, Section
from tests.exams.formats.outlines import losses, outline, picture, read

CHOICE = Question("single", "Is it so?", Choice((Option("yes", True), Option("no"))))
RUBRIC = (RubricLine("Names the inequality (3)", Decimal("2.5")), RubricLine("Compares", Decimal("0.5")))
ESSAY = Question("written", "Why?", Scheme(RUBRIC, "It is straight.\n\nAnswer: 50"), points=Decimal(3))
FIELD = {"passage": "A field is 30 m by 40 m.", "passage_images": (picture(),), "section": "b"}
PAPER = ExamContent(
    (
        replace(CHOICE, section="a", passage="Only the first."),
        replace(CHOICE, section="a", stem="And this?"),
        replace(CHOICE, section="a", stem="Or this?"),
        replace(CHOICE, part="(1)", **FIELD),
        replace(ESSAY, part="(2)", explanation="Triangles.", **FIELD),
        Question("written", "Discuss:\n- war\n- peace", Scheme()),
    ),
    title="Unit 3",
    instructions="No calculators.\n\nUse ink.",
    sections=(Section("a", "Multiple choice", draw=2), Section("b", "Problems", "Show your working.")),
    target_points=Decimal(7),
)


def shape(exam):
    """All but the ids."""
    sections = {section.id: replace(section, id="") for section in exam.sections}
    questions = [(replace(one, id="", section=""), sections.get(one.section)) for one in exam.questions]
    return exam.instructions, questions


def sound(reading):
    exam = reading.exam
    assert not [
        *outline_faults(exam.questions, exam.sections),
        *filter(None, map(points_fault, exam.questions)),
    ]
    return exam


def inside(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return "".join(archive.read(name).decode() for name in archive.namelist() if name.endswith(".xml"))


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", ["markdown", "csv", "xlsx", "docx"])
def test_a_paper_comes_back_whole(name, language):
    written = write_exam(replace(PAPER, language=language), name)
    reading = read(written.data)
    assert (shape(sound(reading)), losses(written), losses(reading)) == (shape(PAPER), [], [])


@pytest.mark.parametrize(
    ("name", "lost"),
    [
        ("qti12", []),
        ("qti21", []),
        ("moodle", ["instructions", "a random draw", "instructions"]),
        (
            "gift",
            [
                "instructions",
                "sections, a random draw",
                "points, model answer, rubric",
                "sections, instructions",
            ],
        ),
    ],
)
def test_a_platform_keeps_what_it_can_and_the_rest_is_named(name, lost):
    written = write_exam(PAPER, name)
    assert [loss.rpartition(": ")[2].rstrip(".") for loss in losses(written)] == lost
    exam = sound(read(written.data))
    essay = exam.questions[4]
    assert (essay.type, essay.stem.endswith("(2) Why?"), essay.explanation) == ("written", True, "Triangles.")
    assert exam.target_points == 7
    if name != "gift":
        assert (essay.body, essay.points, essay.passage_images) == (ESSAY.body, 3, FIELD["passage_images"])
        assert [one and one.title for _question, one in shape(exam)[1]] == [
            *["Multiple choice"] * 3,
            *["Problems"] * 2,
            None,
        ]
    if not lost:
        assert [one for _question, one in shape(exam)[1]] == [one for _question, one in shape(PAPER)[1]]
        assert exam.instructions == PAPER.instructions


def test_the_students_copy_has_the_outline_and_room_but_no_mark_scheme():
    text = inside(write_exam(PAPER, "docx_student").data)
    for shown in (
        "No calculators.",
        "(1 point each, 2 points in all, answer any 2 of these questions)",
        "1–2c.",
        "(2) (3 points)",
        'w:leader="underscore"',
    ):
        assert shown in text
    assert not any(hidden in text for hidden in ("inequality", "straight", "Triangles"))


def test_the_practice_page_shows_the_model_answer_and_counts_no_points_for_it():
    written = write_exam(PAPER, "html")
    page = written.data.decode()
    for shown in ("<h2>Problems</h2>", "Question 4 (2)", "It is straight.", '"type": "written", "points": 0'):
        assert shown in page
    assert losses(written) == [
        "Section “Multiple choice”: incomplete. The format has no place for: a random draw."
    ]


def test_a_pool_draws_no_more_than_is_left_of_it():
    unsound = Question("ordering", "Order.", Items(("one",)), section="a")
    exam = ExamContent(
        (replace(CHOICE, section="a"), unsound, unsound), sections=(Section("a", "A", draw=2),)
    )
    assert 'select="1"' in inside(write_exam(exam, "qti21").data)
    reading = read("Section,Draw,Question,Answer\nA,2,1+1=___,2\nA,,,3\nB,,2+2=___,4\nA,,3+3=___,6")
    assert [(one.title, one.draw) for one in sound(reading).sections] == [("A", 0), ("B", 0), ("A", 0)]
    assert "draws 2 questions, but has only 1" in losses(reading)[1]


def test_a_rubric_that_does_not_add_up_is_kept_as_text():
    reading = read('Type,Question,Answer,Rubric,Points\nessay,Why?,Because.,"- a (1)\n- b (1)",5')
    (question,) = sound(reading).questions
    assert (question.points, question.body) == (5, Scheme((), "Because.\n\nMark scheme:\n\n- a (1)\n- b (1)"))
    assert "adds up to 2 points" in losses(reading)[0]


@pytest.mark.parametrize(
    ("file", "titles", "last"),
    [
        (
            "maths_midterm_zh.docx",
            {"一、选择题": 30, "二、填空题": 18, "三、解答题": 72},
            "17 (1) blank 6, 17 (2) blank 6, 18 written 12, 19 (1) written 7, 19 (2) blank 7, "
            "20 written 16, 21 blank 18",
        ),
        (
            "biology_quiz_en.txt",
            {"Part A: Reading": 4, "Part B: Matching and ordering": 5, "Part C: Extended response": 4},
            "1 single 2, 2 written 2, 3 matching 3, 4 ordering 2, 5 written 4",
        ),
    ],
)
def test_a_school_paper(file, titles, last):
    reading = read(Path(__file__).with_name(file).read_bytes())
    exam = sound(reading)
    points = {
        one.title: sum(q.points for q in exam.questions if q.section == one.id) for one in exam.sections
    }
    labels = numbers(exam.questions, exam.sections)
    listed = ", ".join(f"{n} {one.type} {one.points}" for n, one in zip(labels, exam.questions, strict=True))
    assert (points, listed[-len(last) :], losses(reading)) == (titles, last, [])
    if file.endswith("docx"):
        assert (exam.target_points, "解答题须写出必要的过程" in exam.instructions) == (120, True)
        assert len(exam.questions[-3].passage_images) == 1
    else:
        assert (len(exam.questions[-1].body.rubric), "_" in exam.questions[-1].stem) == (4, False)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1. 求证：AB=CD。⏎答案：证明见解析", ["1 求证：AB=CD。 ~ "]),
        ("1. 理由是____。⏎答案：略", ["1 理由是____。 ~ "]),
        ("1. Explain osmosis.⏎Answer: Water moves.⏎It crosses.",
         ["1 Explain osmosis. ~ Water moves.\nIt crosses."]),
        ("1. a ____⏎2. Why ice?⏎Answer Key⏎1. x⏎2. Density:⏎- low",
         ["1 a ____ = x", "2 Why ice? ~ Density:\n- low"]),
        ("1. a?⏎*A. x⏎B. y⏎⏎1. Describe it.⏎⏎1. Name it.⏎⏎1. b?⏎*A. x⏎B. y",
         ["1 a? | *x, y", "2 Describe it. ~ ", "3 Name it. ~ ", "4 b? | *x, y"]),
        ("1. 车行3时。（1）求速度；（2）求路程。⏎答案：（1）60；（2）300",
         ["1 车行3时。\n(1) 求速度 ______\n(2) 求路程 ______ = 60; 300"]),
        ("1. 看：⏎（1）吸水____⏎（2）生殖____⏎A. 根⏎B. 花⏎（3）养料____⏎答案：（1）根 （2）B （3）叶",
         ["1 (1) 吸水____ = 根", "1 (2) 生殖____ | 根, *花", "1 (3) 养料____ = 叶"]),
        ("1. 甲⏎A. x B. y⏎2. 看：⏎（1）生殖____⏎A. 根⏎B. 花⏎（2）吸水____⏎参考答案⏎1. A⏎2. （1）B （2）根",
         ["1 甲 | *x, y", "2 (1) 生殖____ | 根, *花", "2 (2) 吸水____ = 根"]),
        ("1. A car stops.⏎(a) Find its mass. [1 mark]⏎(b) Explain why. [3 marks]⏎"
         "Answer: (a) 900⏎(b) Friction",
         ["1 (a) Find its mass. = 900", "1 (b) Explain why. ~ Friction"]),
        ("1. 如图。⏎（1）求x；⏎（2）在（1）的条件下，求证：y=2。⏎答案：见解析",
         ["1 (1) 求x ~ ", "1 (2) 在（1）的条件下，求证：y=2。 ~ "]),
        ("1. A car.⏎a) Its speed. [1 mark]⏎b) Explain. [2 marks]⏎Mark scheme⏎1. a) 5⏎b) Friction",
         ["1 (a) Its speed. = 5", "1 (b) Explain. ~ Friction"]),
        ("1. What caused it?⏎Answer: Alliances pulled countries in.",
         ["1 What caused it? ~ Alliances pulled countries in."]),
        ("一、简答题⏎1. 什么是细胞？⏎答：基本单位⏎二、作文⏎以春天为题。⏎不少于600字。",
         ["1 什么是细胞？ ~ 基本单位", "2 以春天为题。\n不少于600字。 ~ "]),
        ("1. Which hold?⏎(1) x⏎(2) y⏎A. (1)⏎B. (2)⏎Answer: A", ["1 Which hold?\n(1) x\n(2) y | *(1), (2)"]),
    ],
)  # fmt: skip
def test_typed_essays_and_parts(text, expected):
    reading = read(text.replace("⏎", "\n"))
    questions = sound(reading).questions
    shown = [f"{number} {outline(one)}" for number, one in zip(numbers(questions), questions, strict=True)]
    assert (shown, losses(reading)) == (expected, [])


def test_a_headings_total_is_shared_or_its_mismatch_named():
    reading = read(
        "一、填空题（共6分）\n1. a____\n答案：x\n2. b____\n答案：y\n"
        "二、填空题（共9分）\n3.（2分）c____\n答案：z"
    )
    assert [one.points for one in reading.exam.questions] == [3, 3, 2]
    assert reading.problems[-1].cause == "Its section's heading says 9 points, but its questions add up to 2."


def test_questions_under_a_markdown_sections_heading_are_not_its_instructions():
    exam = read("# Section: A\n1. a?\n*A. x\nB. y\n\n## Single choice\nb?\n- (x) 1\n- ( ) 2").exam
    assert ([one.section for one in exam.questions], exam.sections) == (["s1", "s1"], (Section("s1", "A"),))
