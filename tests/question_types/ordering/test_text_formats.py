from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exams.formats import write_exam
from exams.question_types.entries import looks
from exams.question_types.ordering import ORDERING, Items
from exams.questions import ExamContent, Question
from tests.exams.formats.named_types import (
    SOUND_MARKDOWN,
    TWO_WAY,
    assert_comes_back,
    bodies,
    only_loss,
    with_every_part,
    word_lines,
)
from tests.exams.formats.outlines import losses, outlines, read
from tests.exams.formats.test_round_trips import texts

ABC = Items(("ant", "bee", "cow"))
QUESTION = Question(ORDERING.name, "Smallest first.", ABC)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", TWO_WAY)
def test_every_part_comes_back(name, language):
    body = Items(("$\\frac{1}{3}$", "B", "A", "two\n- lines", '"quoted"', "(x) 秦"), partial_credit=True)
    assert_comes_back(with_every_part(replace(QUESTION, body=body)), name, language)


@pytest.mark.parametrize("name", TWO_WAY)
@given(texts, st.lists(texts, min_size=2, max_size=4, unique_by=looks), texts)
def test_awkward_text_comes_back(name, stem, items, explanation):
    assert_comes_back(Question(ORDERING.name, stem, Items(tuple(items)), explanation=explanation), name)


@pytest.mark.parametrize(
    "text",
    [
        "## Ordering⏎Smallest first.⏎1. ant⏎2. bee⏎3. cow",
        "# Quiz⏎⏎## 二、排序题（每题2分）⏎⏎从小到大。⏎⏎1、ant⏎2、bee⏎3、cow⏎⏎解析：⏎1. 看⏎2. 比",
        "## Ordering⏎Given:⏎- a fact⏎- another⏎⏎1. ant⏎1. bee⏎1. cow",
        "## Ordering questions⏎1. Smallest first.⏎1. ant⏎2. bee⏎3. cow",
        "## Ordering⏎Smallest first.⏎* ant⏎* bee⏎* cow⏎Points: 2",
        "Type,Question,A,B,C,Answer⏎ordering,Smallest first.,cow,ant,bee,B → C → A",
        "题型,题干,A,B,C,答案⏎排序题,从小到大。,cow,ant,bee,ＢＣＡ",
        "题型,题干,A,B,C,答案⏎排序题,从小到大。,cow,ant,bee,②③①",
        "Type,Question,Options,Answer⏎Ordering,Smallest first.,cow|ant|bee,ant; bee; cow",
        "Type,Question,Answer⏎Ordering,Smallest first.,ant | bee | cow",
        "1. Smallest first.⏎A. cow  B. ant  C. bee⏎Answer: B, C, A⏎Type: ordering",
        "1. Smallest first.⏎A. cow⏎B. ant⏎C. bee⏎Answer: B → C → A",
        "1. Smallest first.⏎A. cow⏎B. ant⏎C. bee⏎Answer: B < C < A",
        "1. Smallest first.⏎A. cow⏎B. ant⏎C. bee⏎Answer: ant -> bee -> cow",
        "Ordering⏎1. Smallest first.⏎A. ant⏎B. bee⏎C. cow⏎Answer: A, B, C",
        "一、排序题（每题2分）⏎1. 从小到大。⏎A. cow⏎B. ant⏎C. bee⏎答案：BCA",
        "排序题⏎1. 从小到大。（BCA）⏎A. cow⏎B. ant⏎C. bee",
        "一、排序题⏎1. 从小到大。⏎A. cow⏎B. ant⏎C. bee⏎参考答案⏎1. BCA",
    ],
)
def test_shapes_written_by_hand(text):
    assert bodies(text) == [ABC]


@pytest.mark.parametrize(
    "text",
    [
        "## Ordering⏎1. Up.⏎   1. a⏎   2. b⏎Explanation: so.⏎2. Down.⏎   1. b⏎   2. a",
        "## Ordering⏎1. Up.⏎- a⏎- b⏎⏎2. Down.⏎- b⏎- a",
        "## Ordering⏎Up.⏎1. a⏎2. b⏎⏎Down.⏎1. b⏎2. a",
        "## Ordering⏎### 1⏎Up.⏎1. a⏎2. b⏎### 2⏎Down.⏎1. b⏎2. a",
    ],
)
def test_one_heading_may_hold_several(text):
    assert bodies(text) == [Items(("a", "b")), Items(("b", "a"))]


def test_a_row_without_a_key_says_which_order_was_taken():
    reading = read("Type,Question,A,B,C,Answer\nordering,Smallest first.,ant,bee,cow,")
    assert reading.exam.questions[0].body == ABC
    assert ["order written" in problem.cause for problem in reading.problems] == [True]


@pytest.mark.parametrize(
    "text",
    [
        "## Ordering⏎First?⏎- ( ) b⏎- (x) a",
        "## Ordering⏎1. First?⏎A. b⏎B. a⏎Answer: B",
        "## Ordering⏎Choose.⏎1. First?⏎A. b⏎B. a⏎## Answers⏎1. B",
        "1. First?⏎A. b⏎B. a⏎Answer: B⏎Type: ordering",
        "一、排序题⏎1. First?⏎A. b⏎B. a⏎答案：B",
        "题型,题干,A,B,答案⏎排序选择题,First?,b,a,B",
    ],
)
def test_a_choice_about_order_stays_a_choice(text):
    assert outlines(read(text.replace("⏎", "\n"))) == ["First? | b, *a"]


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("## Ordering⏎Sort.⏎1. a⏎2. b⏎3. a" + SOUND_MARKDOWN, "Line 2", "“a” appears twice"),
        ("## Ordering⏎Sort.⏎1. a" + SOUND_MARKDOWN, "Line 2", "at least two items"),
        ("## Ordering⏎Sort.⏎2. a⏎1. b" + SOUND_MARKDOWN, "Line 2", "numbered in order"),
        ("Type,Question,A,B,Answer⏎,Sound?,x,y,A⏎ordering,Sort.,a,a,AB", "Row 3", "“a” appears twice"),
        ("Type,Question,A,B,Answer⏎,Sound?,x,y,A⏎ordering,Sort.,a,b,AA", "Row 3", "each item once"),
        (
            "1. Ice is ___.⏎Answer: cold⏎2. Sort.⏎A. a⏎B. b⏎C. c⏎Answer: B → A⏎Type: ordering",
            "Line 3",
            "each item once",
        ),
    ],
)
def test_a_malformed_one_is_left_out_with_its_cause_and_place(text, place, cause):
    loss = only_loss(text)
    assert loss.startswith(place)
    assert cause in loss


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_teachers_copy_reads_when_pasted(language):
    question = replace(QUESTION, body=replace(ABC, partial_credit=True))
    assert bodies("\n".join(word_lines(question, language=language))) == [question.body] * 2


def test_the_students_copy_is_scrambled_as_the_teachers_is_and_holds_no_key():
    student, teacher = word_lines(QUESTION, "docx_student"), word_lines(QUESTION)
    assert student[4] == teacher[4]
    shown = student[4].split("\t")[1::2]
    assert sorted(shown) == list(ABC.items) != shown
    assert student[5] == "Answer: ______ → ______ → ______"
    other = next(order for order in (("cow", "bee", "ant"), ("bee", "ant", "cow")) if list(order) != shown)
    assert word_lines(replace(QUESTION, body=Items(other)), "docx_student") == student


def test_aiken_reports_the_loss():
    assert "only single choice" in losses(write_exam(ExamContent((QUESTION,)), "aiken"))[0]


@pytest.mark.parametrize(
    ("key", "cause"),
    [
        ("B, C, A", "looks like an order"),
        ("BCA", "looks like an order"),
        ("B - C - A", "looks like an order"),
        ("BCA (wash first)", "looks like an order"),
        ("wash, rinse, dry", "looks like an order"),
        ("B → C", "each item once"),
    ],
)
def test_a_key_like_an_order_never_makes_a_choice_unreported(key, cause):
    text = f"1. Ice is ___.⏎Answer: cold⏎2. What do you do?⏎A. dry⏎B. wash⏎C. rinse⏎Answer: {key}"
    assert cause in only_loss(text)


@pytest.mark.parametrize(
    ("text", "outline", "reports"),
    [
        ("1. Which?⏎A. x⏎B. y⏎C. z⏎Answer: ABC", "*x, *y, *z", 0),
        ("一、多选题⏎1. Which?⏎A. x⏎B. y⏎C. z⏎答案：CAB", "*x, *y, *z", 1),
        ("1. Which?⏎A. cab⏎B. y⏎C. z⏎Answer: cab", "*cab, y, z", 0),
        ("1. Which?⏎A. A → B⏎B. B → A⏎Answer: B → A", "A → B, *B → A", 0),
    ],
)
def test_a_choice_whose_key_has_every_letter_stays_one(text, outline, reports):
    reading = read(text.replace("⏎", "\n"))
    assert outlines(reading)[0].endswith(outline)
    assert len(reading.problems) == reports
