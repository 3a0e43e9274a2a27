from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exams.formats import write_exam
from exams.question_types.entries import looks
from exams.question_types.matching import MATCHING, Pair, Pairs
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

SHAPES = Pairs((Pair("kite", "4"), Pair("hexagon", "6"), Pair("rhombus", "4")), ("5",))
QUESTION = Question(MATCHING.name, "Match the sides.", SHAPES)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", TWO_WAY)
def test_every_part_comes_back(name, language):
    pairs = (
        Pair("$\\frac{1}{2}$", "a -> b"),
        Pair("Extra: 李白", "$2"),
        Pair("Answer: B", "two\n- lines"),
        Pair("x", "$2"),
    )
    question = replace(QUESTION, body=Pairs(pairs, ("z", '"y"', "w")))
    assert_comes_back(with_every_part(question), name, language)


@pytest.mark.parametrize("name", TWO_WAY)
@given(texts, st.lists(texts, min_size=5, max_size=5, unique_by=looks))
def test_awkward_text_comes_back(name, stem, sides):
    body = Pairs((Pair(*sides[:2]), Pair(*sides[2:4])), (sides[4],))
    assert_comes_back(Question(MATCHING.name, stem, body), name)


@pytest.mark.parametrize(
    "text",
    [
        "## Matching⏎Match.⏎- kite -> 4⏎- hexagon -> 6⏎- rhombus -> 4⏎- Extra: 5",
        "## 连线题⏎连一连。⏎⏎1. kite→4⏎2. hexagon→6⏎3. rhombus→4⏎4. 干扰项：5",
        "## Matching (3 points)⏎1. Match.⏎   - kite = 4⏎   - hexagon = 6⏎   - rhombus = 4⏎   - -> 5",
        "## 匹配题⏎连一连。⏎- kite——4⏎- hexagon——6⏎- rhombus——4⏎- 干扰项：5",
        "Type,Question,A,B,C,D,Answer⏎matching,Match.,kite -> 4,hexagon -> 6,rhombus -> 4,Extra: 5,",
        '题型,题干,选项⏎配对题,连一连。,"kite：4⏎hexagon：6⏎rhombus：4⏎干扰项：5"',
        "Type,Question,Answer⏎Matching,Match.,kite = 4; hexagon = 6; rhombus = 4; extra: 5",
        "1. Match.⏎(1) kite⏎(2) hexagon⏎(3) rhombus⏎A. 6⏎B. 5⏎C. 4⏎Answer: 2-A, 1-C, 3-C⏎Type: matching",
        "1. 连一连。⏎（1）kite⏎（2）hexagon⏎（3）rhombus⏎A．6  B．5  C．4⏎答案：CAC⏎题型：连线题",
    ],
)
def test_shapes_written_by_hand(text):
    assert bodies(text) == [SHAPES]


def test_blanks_under_such_a_heading_stay_blanks():
    reading = read("## Matching\nFill in.\n1. Cat: ___\n2. Dog: ___\n## Answers\n1. mew\n2. woof")
    assert outlines(reading) == ["Cat: ___ = mew", "Dog: ___ = woof"]


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("## Matching⏎Match.⏎- a -> 1" + SOUND_MARKDOWN, "Line 2", "at least two pairs"),
        ("## Matching⏎Match.⏎- a -> 1⏎- a -> 2" + SOUND_MARKDOWN, "Line 2", "“a” appears twice"),
        ("## Matching⏎Match.⏎- a -> 1⏎- b -> 2⏎- c 3" + SOUND_MARKDOWN, "Line 2", "“c 3” isn't one pair"),
        ("## Matching⏎Match.⏎- a -> 1⏎- b -> 2 -> 3" + SOUND_MARKDOWN, "Line 2", "isn't one pair"),
        ("Type,Question,A,B,Answer⏎,Sound?,x,y,A⏎matching,Match.,a -> 1,b ->,", "Row 3", "Pair 2 needs both"),
        (
            "1. Ice is ___.⏎Answer: cold⏎2. Match.⏎(1) a⏎(2) b⏎A. x⏎B. y⏎Answer: 1-B, 2-C⏎Type: matching",
            "Line 3",
            "for each numbered line",
        ),
    ],
)
def test_a_malformed_one_is_left_out_with_its_cause_and_place(text, place, cause):
    loss = only_loss(text)
    assert loss.startswith(place)
    assert cause in loss


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_teachers_copy_reads_when_pasted(language):
    assert bodies("\n".join(word_lines(QUESTION, language=language))) == [SHAPES] * 2


def test_the_students_copy_is_the_same_whatever_the_key():
    other = Pairs((Pair("kite", "5"), Pair("hexagon", "5"), Pair("rhombus", "6")), ("4",))
    student = word_lines(QUESTION, "docx_student")
    assert student[4:8] == word_lines(QUESTION)[4:8]
    shown = student[7].split("\t")[1::2]
    assert sorted(shown) == ["4", "5", "6"] and shown != ["4", "6", "5"]
    third = Pairs((Pair("kite", "6"), Pair("hexagon", "6"), Pair("rhombus", "5")), ("4",))
    one, another = (word_lines(replace(QUESTION, body=body), "docx_student") for body in (other, third))
    assert one[:9] == another[:9]


def test_more_lines_than_a_row_has_columns_are_a_loss():
    pairs = tuple(Pair(f"left {number}", str(number % 2)) for number in range(26))
    exam = ExamContent((replace(QUESTION, body=Pairs(pairs, ("2",))),))
    assert "at most 26" in losses(write_exam(exam, "csv"))[0]
