"""Papers as teachers lay them out, and the doubts that a misreading must raise. ⏎ is a line end."""

from pathlib import Path

import pytest

from exams.formats import Effect, read_exam
from tests.exams.formats.outlines import outline, read
from tests.exams.formats.test_word import paper, read_paper, runs

PROSE = "Bees visit many flowers in a day, and carry pollen from one to the next as they go. " * 3


def choices(*numbers, options="A. x⏎B. y⏎", key="Answer: A⏎"):
    return "".join(f"{number}. Which, {number}?⏎{options}{key}" for number in numbers)


def typed(text, name="paper.txt"):
    return read(text.replace("⏎", "\n"), name)


def shown(question):
    if question.type == "matching":
        return ", ".join(
            [*(f"{pair.left}>{pair.right}" for pair in question.body.pairs), *question.body.extra]
        )
    if question.type == "ordering":
        return " < ".join(question.body.items)
    return f"{question.part} {outline(question)}".strip().replace("______", "_").replace("\n", "⏎")


MATCHED = ["kite>four, cone>none, three"]
LAYOUTS = {
    "columns": ("1. kite    A. none⏎2. cone    B. four⏎C. three⏎Answers: 1-B, 2-A", MATCHED),
    "table": (
        "Matching⏎| Shape | Sides |⏎|---|---|⏎| 1. kite | A. none |⏎| 2. cone | B. four |⏎| | C. three |⏎"
        "Answer key⏎1. B⏎2. A",
        MATCHED,
    ),
    "bank below": ("Matching⏎1. kite⏎2. cone⏎A. none⏎B. four⏎C. three⏎Answer key⏎1. B⏎2. A", MATCHED),
    "bank above": ("Matching⏎a. none⏎b. four⏎c. three⏎__B__ 1. kite⏎__A__ 2. cone", MATCHED),
    "one question": ("7. Match them.⏎(1) kite⏎(2) cone⏎A. none⏎B. four⏎C. three⏎Answer: 1-B 2-A", MATCHED),
    "ordering": ("1. 按先后排序。⏎A. 唐⏎B. 秦⏎C. 汉⏎答案：BCA", ["秦 < 汉 < 唐"]),
    "cloze": (
        "Cloze⏎It was ___1___ and we⏎all felt ___2___.⏎( ) 1. A. hot B. tall⏎( ) 2. A. red B. tired⏎1-2 AB",
        ["(1) _ | *hot, tall", "(2) _ | red, *tired"],
    ),
    "open cloze": (
        "三、语法填空⏎She __11__ (go) home and __12__ (eat).⏎参考答案⏎11. went  12. ate",
        ["(11) _ = went", "(12) _ = ate"],
    ),
    "cloze with one list": (
        "二、阅读理解⏎Wake up. __6__ Then eat. __7__⏎A. Leave.⏎B. Wash.⏎C. Fly.⏎参考答案⏎6. B 7. A",
        ["(6) _ | Leave., *Wash., Fly.", "(7) _ | *Leave., Wash., Fly."],
    ),
    "essay with hints": (
        "一、填空题⏎1. 一年有___个月。⏎二、作文⏎写一篇短文，要点：⏎1. 时间⏎2. 地点⏎"
        "参考答案⏎一、填空题⏎1. 12⏎二、作文⏎范文：那天早上。",
        ["一年有___个月。 = 12", "写一篇短文，要点：⏎1. 时间⏎2. 地点 ~ 那天早上。"],
    ),
    "no numbers": (
        "一、判断题⏎鲸是鱼。（×）⏎铁是金属。（√）",
        ["鲸是鱼。（ ） | 正确, *错误", "铁是金属。（ ） | *正确, 错误"],
    ),
    "parts keyed at the end": (
        "1. A ball falls.⏎(1) Explain why. (2 marks)⏎(2) Describe its speed. (1 mark)⏎"
        "Answers⏎1. (3 marks)⏎(1) Two things:⏎mass and gravity⏎(2) It grows.",
        ["(1) Explain why. ~ Two things:⏎mass and gravity", "(2) Describe its speed. ~ It grows."],
    ),
    "a grid, then explanations": (
        choices(1, 2, key="") + "参考答案⏎题号 1 2⏎答案 B A⏎解析：⏎1. 因为如此。⏎2．A[解析]显然。",
        ["Which, 1? | x, *y", "Which, 2? | *x, y"],
    ),
    "a list inside a key": (
        choices(1, key="") + "2. Describe it.⏎Answers⏎1. b (not a)⏎2. Two steps:⏎1. Wash⏎2. Dry",
        ["Which, 1? | x, *y", "Describe it. ~ Two steps:⏎1. Wash⏎2. Dry"],
    ),
    "working under a copy of the question": (
        "1. 证明两角相等。⏎2. 求它的面积。⏎参考答案⏎1. 证明两角相等。⏎因为对顶角相等。⏎2. 6（2×3=6）",
        ["证明两角相等。 ~ 因为对顶角相等。", "求它的面积。 = 6"],
    ),
    "several things asked": ("1. Name two gases.⏎Answer: neon; argon", ["Name two gases. ~ neon; argon"]),
    "a number run on": (
        "Question 1:⏎Gas?⏎*A. neon⏎B. tin Question 2:⏎Metal?⏎A. neon⏎*B. tin",
        ["Gas? | *neon, tin", "Metal? | neon, *tin"],
    ),
    "a broken gap": ("1. 水由_  _ __和氧组成。⏎答案：氢 （2 分）", ["水由_和氧组成。 = 氢"]),
    "an arrow before the key": (choices(1, key="→ Answer: B"), ["Which, 1? | x, *y"]),
    "a second paper after the keys": (
        "1. 一周有（ ）天。⏎2. 一天有（ ）时。⏎参考答案⏎1、7  2、24⏎1. 一米有（ ）分米。⏎答案：10",
        ["一周有_天。 = 7", "一天有_时。 = 24", "一米有_分米。 = 10"],
    ),
    "variants of a key": (
        "1. ___⏎答案：二氧化碳（或：碳酸气）⏎2. ___⏎Answer: water (H₂O)⏎3. ___⏎Answer: 3.1/3.2/3.3⏎"
        "4. ___⏎Answer: iron (III)",
        ["___ = 二氧化碳/碳酸气", "___ = water/H₂O", "___ = 3.1/3.2/3.3", "___ = iron (III)"],
    ),
    "keys in a sentence": (
        choices(1, options="A. x⏎B. y⏎C. z⏎D. w⏎", key="Answer: A, C, and D are correct.⏎")
        + choices(2, key="Answer: A and B are correct."),
        ["Which, 1? || *x, y, *z, *w", "Which, 2? || *x, *y"],
    ),
    "options explained after the key": (
        "1. Why?⏎A. It is very cold⏎B. It is very hot⏎Answer: B⏎A. It is very cold⏎No.⏎B. It is very hot⏎"
        + choices(2),
        ["Why? | It is very cold, *It is very hot", "Which, 2? | *x, y"],
    ),
    "true and false on lines": ("1. 鲸是鱼。⏎- 正确⏎- 错误⏎答案：❌", ["鲸是鱼。 | 正确, *错误"]),
    "a part on the number's line": (
        "1、（1）说明甲的原因。⏎（2）说明乙的原因。⏎2、简述丙。",
        ["(1) 说明甲的原因。 ~", "(2) 说明乙的原因。 ~", "简述丙。 ~"],
    ),
    "a platform's page": (
        "1. (单选题, 2.0 分) 水是（ ）⏎A. 单质⏎B. 化合物⏎我的答案:A 正确答案:B⏎0.0分",
        ["水是（ ） | 单质, *化合物"],
    ),
    "text2qti": (
        "1.  Half of 5?⏎=   [2.4, 2.6]⏎2.  Colour of ash?⏎*   grey⏎*   gray⏎"
        "3.  Gases?⏎[*] neon⏎... Yes.⏎[ ] tin",
        ["Half of 5? = 2.5", "Colour of ash? = grey/gray", "Gases? || *neon, tin"],
    ),
    "no letters": ("1. Which is a gas?⏎tin⏎neon⏎lead⏎Answer: neon", ["Which is a gas? | tin, *neon, lead"]),
    "remark after a key": ("1. 3 × 4 = ______⏎Answer: **12** (three rows of four)", ["3 × 4 = _ = 12"]),
    "page number": (
        "1. 水是（ ）⏎A. 单质⏎化学试卷 第1页（共4页）⏎B. 化合物⏎答案是：B",
        ["水是（ ） | 单质, *化合物"],
    ),
    "numbered instructions": (
        "Instructions:⏎1. Use ink.⏎2. Show your working.⏎" + choices(11),
        ["Which, 11? | *x, y"],
    ),
}


@pytest.mark.parametrize(("text", "expected"), LAYOUTS.values(), ids=LAYOUTS)
def test_a_layout_is_read_without_doubt(text, expected):
    reading = typed(text)
    assert list(map(shown, reading.exam.questions)) == expected
    assert [doubt for origin in reading.origins for doubt in origin.doubts] == []


FOUR = "A. w⏎B. x⏎C. y⏎D. z⏎"
DOUBTS = {
    "a missing number": (choices(1, 2, 4), [2], "2 is followed by question 4"),
    "a repeated number": (choices(1, 2, 2, 3), [2, 3], "2 is followed by question 2"),
    "a stated count": ("一、选择题（共3小题）⏎" + choices(1, 2), [1, 2], "says 3 questions, but 2"),
    "a count under the heading": ("Quiz⏎Part A⏎There are 3 questions.⏎" + choices(1, 2), [1, 2], "says 3"),
    "stated points": ("一、选择题（每题2分，共6分）⏎" + choices(1, 2), [1, 2], "6 points, but"),
    "a key too many": (choices(1, 2, key="") + "Answers⏎1. A 2. B 3. A", [1, 2], "out of step"),
    "a key too few": (choices(1, 2, 3, key="") + "Answers⏎1. A 2. B", [1, 2], "out of step"),
    "a stray line": (choices(1) + "The cart weighs 3 kg.⏎" + choices(2, 3), [1, 2], "was left out"),
    "an option fewer": (
        choices(*range(1, 10), options=FOUR) + choices(10, options=FOUR[:-5]),
        [10],
        "3 options",
    ),
    "a lost option": (choices(1, options="A. x⏎B. y⏎D. z⏎"), [1], "lettered A, B, D"),
    "no options": (choices(1) + "2. Which of these is a gas?", [2], "weren't found"),
    "an answer in the stem": (choices(1) + "2. What is a gene?⏎A length of DNA", [2], "may be its answer"),
    "a matching's key": ("1. Match them.⏎(1) kite\tA. none⏎(2) cone\tB. four", [1], "pairs stand as"),
    "an ordering's key": ("1. Put these in order.⏎A. week⏎B. day⏎C. year", [1], "items stand as"),
    "a question between numbers": (
        choices(1) + "Which now?⏎A. x⏎B. y⏎Answer: A⏎" + choices(2),
        [1, 2],
        "has no number",
    ),
    "a passage without an end": (
        choices(1) + PROSE.strip() + "⏎" + choices(*range(2, 9)),
        [8],
        "may not belong",
    ),
    "options in the stem": (choices(1) + "2. Name a gas⏎then A)tin/b B)neon/c C)", [2], "weren't found"),
    "nothing asked": (choices(1) + "2. The water cycle", [2], "no options, no gap and no key"),
    "the next question in an option": (choices(1, options="A. x⏎B. y 2. Why so⏎"), [1], "another question"),
    "a named number in an option": (choices(1, options="A. x⏎B. y,Question 7: z⏎"), [1], "another question"),
    "a line after an option": (choices(1, options="A. x⏎B. y⏎and page two⏎"), [1], "unlike the others"),
    "a very long option": (choices(1, options=f"A. x⏎B. {PROSE.strip()}⏎"), [1], "unlike the others"),
    "a very long stem": (
        choices(*range(1, 6)) + "6. Which?⏎" + "more words⏎" * 7 + "A. x⏎B. y⏎Answer: A",
        [6],
        "far longer",
    ),
    "options lost among choices": (
        choices(1, 2, 3) + "4. Name a gas.⏎Answer: neon⏎" + choices(5, 6),
        [4],
        "questions around it have",
    ),
    "a lost figure": (choices(1) + "2. 如图，角A是___度。⏎答案：30", [2], "“如图”"),
    "a lost passage": (choices(1) + "2. Who wrote the passage?⏎A. x⏎B. y⏎Answer: A", [2], "the passage"),
    "lost underlining": ("1. What is the underlined word?⏎A. x⏎B. y⏎Answer: A", [1], "the underlined"),
    "many faults nearby": (choices(1, 3, 5, 7, 8), [4, 5], "Much around it"),
    "one fault nearby": (choices(1, 2, 2, 3) + "4. Why?⏎A. x⏎B. y⏎Answer: A", [], "Much around it"),
}


@pytest.mark.parametrize(("text", "positions", "words"), DOUBTS.values(), ids=DOUBTS)
def test_a_mismatch_is_a_doubt_on_its_questions(text, positions, words):
    reading = typed(text)
    assert [at for at, one in enumerate(reading.origins, 1) if words in " ".join(one.doubts)] == positions
    assert any(words in problem.cause for problem in reading.problems) == bool(positions)


@pytest.mark.parametrize("text", [case[0] for case in (*LAYOUTS.values(), *DOUBTS.values())])
def test_every_line_is_used_or_shown_as_left_out(text):
    reading = typed(text)
    assert [line.source for line in reading.lines] == text.strip("⏎").split("⏎")
    own = {line.number for line in reading.lines if line.label in ("heading", "instructions", "keys")}
    used = {line.number for origin in reading.origins for line in origin.lines}
    assert own | used | {line.number for line in reading.left_out} == {line.number for line in reading.lines}
    assert {line.place for line in reading.left_out} <= {problem.place for problem in reading.problems}


def test_slashes_between_decimals_part_the_answers():
    reading = typed("1. ___⏎Answer: 3.1/3.2/3.3⏎2. ___⏎Answer: 1.5/2")
    assert [len(question.body.blanks[0].answers) for question in reading.exam.questions] == [3, 1]


def test_a_passage_ends_where_it_says():
    reading = typed(f"Use the following to answer 1 & 2:⏎{PROSE}⏎" + choices(1, 2, 3))
    assert [bool(question.passage) for question in reading.exam.questions] == [True, True, False]


@pytest.mark.parametrize("options", ["tin⏎neon⏎lead⏎", "1) tin⏎2) neon⏎3) lead⏎", "- tin⏎- neon⏎- lead⏎"])
def test_a_list_under_every_stem_is_its_options(options):
    reading = typed("".join(f"Q{number}. A gas is⏎{options}" for number in range(1, 5)))
    assert list(map(shown, reading.exam.questions)) == ["A gas is | tin, neon, lead"] * 4


def test_a_papers_total_is_checked():
    reading = typed("Quiz⏎Total marks: 5⏎" + choices(1, 2))
    assert [one.cause for one in reading.problems if one.effect == Effect.DOUBTFUL] == [
        "It says 5 points in all, but its questions add up to 2."
    ]


def test_a_markdown_paper_reads_as_its_page_shows():
    reading = typed(
        f"---⏎layout: post⏎---⏎# Bees⏎## 一、阅读（每空2分）⏎### Text A⏎First words.⏎⏎{PROSE}⏎"
        "**1.** 10<sup>2</sup> is ______ and <u>ten</u> is ______.⏎<br><br>⏎"
        "<details><summary>Show</summary>⏎**Answer:** **100**; **10**⏎</details>",
        "paper.md",
    )
    [question] = reading.exam.questions
    assert (shown(question), question.points) == ("10² is _ and **ten** is _. = 100; 10", 4)
    assert "First words." in question.passage


def test_solutions_in_a_second_file_that_repeats_the_questions():
    asked = "1. 水是（ ）\nA. 单质 B. 化合物\n2. 说明铁生锈的理由。"
    solved = asked.replace("\n2.", "\n【答案】B\n【解析】两种元素。\n2.") + "\n【答案】遇水和氧气"
    reading = read_exam(asked.encode(), "a.txt", keys=(solved.encode(), "b.txt"))
    assert list(map(shown, reading.exam.questions)) == [
        "水是（ ） | 单质, *化合物",
        "说明铁生锈的理由。 ~ 遇水和氧气",
    ]
    assert reading.exam.questions[0].explanation == "两种元素。"


def test_what_word_shows_reaches_the_question():
    reading = read_paper(
        paper(
            "1.",
            runs(("Swimming", {"underline": True}), " is fun. What is the underlined word?"),
            "a verb",
            runs(("a noun", {"bold": True})),
            "an adverb",
            runs("2. Two and ", ("three", {"strike": True}), "two make ______."),
            "Answer: 4",
            "Matching",
            [["3. kite", "A. none"], ["4. cone", "B. four"], ["", "C. three"]],
            "Answers: 3-B, 4-A",
        )
    )
    assert list(map(shown, reading.exam.questions)) == [
        "**Swimming** is fun. What is the underlined word? | a verb, *a noun, an adverb",
        "Two and two make _. = 4",
        *MATCHED,
    ]
    assert [origin.doubts for origin in reading.origins] == [(), ("Struck-out text wasn't read.",), ()]


def test_sound_papers_raise_no_doubt():
    for name in ("biology_quiz_en.txt", "maths_midterm_zh.docx"):
        reading = read_exam(Path(__file__).with_name(name).read_bytes(), name)
        assert [problem for problem in reading.problems if problem.effect == Effect.DOUBTFUL] == []


def test_text_from_a_box_is_doubted():
    box = "<w:r><w:pict><w:txbxContent><w:p><w:r><w:t>3 cm</w:t></w:r></w:p></w:txbxContent></w:pict></w:r>"
    reading = read_paper(paper(runs("1. Its side is ______.", box), "Answer: 3", "2. ______", "Answer: 4"))
    assert ["text box" in " ".join(origin.doubts) for origin in reading.origins] == [True, False]
