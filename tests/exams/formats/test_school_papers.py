"""Answer sections, numbered options, page headers and cover pages. ⏎ is a line end."""

import pytest

from tests.exams.formats.test_self_check import choices, shown, typed

GAS, SUM = "下列物质在常温常压下属于气体的是（ ）", "三与四的乘积等于______。"
OPTIONS = "A. 铁⏎B. 氧⏎C. 氮⏎"
PAPER = f"1. {GAS}⏎{OPTIONS}2. {SUM}⏎"


def keyed(options="铁, *氧, 氮"):
    return [f"{GAS} {'||' if options.count('*') > 1 else '|'} {options}", "三与四的乘积等于_。 = 12"]


SOLVED = "【解答】看沸点。⏎故选：B．⏎", "【解答】三个四相加。⏎故答案为：12．⏎"
SOLUTIONS = {
    "after each question": f"1. {GAS}⏎{OPTIONS}{SOLVED[0]}2. {SUM}⏎{SOLVED[1]}",
    "after each, unlabelled": f"1. {GAS}⏎{OPTIONS}解：看沸点。⏎⏎故选B⏎⏎2. {SUM}⏎{SOLVED[1]}",
    "listed": f"{PAPER}参考答案与试题解析⏎1.{SOLVED[0]}2.{SOLVED[1]}",
    "unlabelled": f"{PAPER}（参考答案）⏎1. 看沸点，故选 $B$.⏎2. 解：三个四相加，⏎故答案为 12.",
    "under a year": f"{PAPER}2031 年春季化学答案⏎1.{SOLVED[0]}2.{SOLVED[1]}",
    "under copies": f"{PAPER}答案与解析⏎1.（3分）（2031•某市）{GAS}⏎{OPTIONS}{SOLVED[0]}2. {SUM}⏎{SOLVED[1]}",
    "copies, unlabelled": f"{PAPER}参考答案⏎1. {GAS}⏎{OPTIONS}解：看沸点。⏎故选B。⏎2. {SUM}⏎{SOLVED[1]}",
    "under a misspelt copy": f"{PAPER}参考答案⏎1. 不{GAS[1:]}⏎{OPTIONS}{SOLVED[0]}2. {SUM}⏎{SOLVED[1]}",
    "under copies with no heading": f"{PAPER}1. {GAS}⏎{OPTIONS}{SOLVED[0]}2. {SUM}⏎{SOLVED[1]}",
    "after a table": f"{PAPER}参考答案⏎| 题号 | 1 | 2 |⏎|---|---|---|⏎| 答案 | $\\mathrm{{B}}$ | 12 |⏎"
    f"1.{SOLVED[0]}2.{SOLVED[1]}",
}


def doubts(reading):
    return [doubt for origin in reading.origins for doubt in origin.doubts]


@pytest.mark.parametrize("text", SOLUTIONS.values(), ids=SOLUTIONS)
def test_a_solution_gives_the_key_and_the_explanation(text):
    reading = typed(text)
    gas, product = reading.exam.questions
    assert [shown(gas), shown(product)] == keyed()
    assert "看沸点" in gas.explanation
    assert "三个四相加" in product.explanation
    assert doubts(reading) == []


@pytest.mark.parametrize("ending", ["故选BC", "故选：B、C。", "故选 $\\mathrm{BC}$.", "所以选B和C"])
def test_a_solution_may_choose_several(ending):
    reading = typed(f"{PAPER}参考答案⏎1.【解答】看沸点。⏎{ending}⏎2. 12")
    assert list(map(shown, reading.exam.questions)) == keyed("铁, *氧, *氮")


def test_a_copy_is_matched_by_its_wording_where_numbers_restart():
    other = f"1. 请选出常温常压下唯一的固体（ ）⏎{OPTIONS}"
    reading = typed(f"一、选择题⏎{other}二、选择题⏎1. {GAS}⏎{OPTIONS}参考答案⏎1. {GAS}⏎{OPTIONS}{SOLVED[0]}")
    assert shown(reading.exam.questions[1]) == keyed()[0]
    assert "It has no key." in reading.origins[0].doubts


METALS = "1. Which is a metal?⏎(1) neon⏎(2) tin⏎(3) zinc⏎(4) air⏎"
UNSURE = {
    "two conclusions": (f"1. {GAS}⏎{OPTIONS}【解析】故选A。⏎故选B。", "two different keys"),
    "a conclusion against the key": (f"1. {GAS}⏎{OPTIONS}【答案】A⏎【解析】故选B。", "chooses B"),
    "a rejected option": (f"1. {GAS}⏎{OPTIONS}【解析】铁是固体，故选A错误。", "no key"),
    "two answers": (f"1. {SUM}⏎【解析】故答案为：3。⏎故答案为：12。", "no key"),
    "too few answers": ("1. 写两个：$\\qquad$，$\\qquad$。⏎答案：铁", "one answer for each gap"),
    "another version": (f"{PAPER}参考答案⏎1. {GAS}⏎A. 氧⏎B. 铁⏎C. 氮⏎【答案】A⏎2. 12", "another order"),
    "a letter or a point": ("1. Which point?⏎A. $B$⏎B. $C$⏎Answer: $B$", "label or another's text"),
    "a number or a value": ("1. Half of 4?⏎(1) 2⏎(2) 3⏎(3) 4⏎Answer: 2", "label or another's text"),
    "a number with other words": (METALS + "Answer: (2) zinc", "“(2) zinc”"),
}


@pytest.mark.parametrize(("text", "words"), UNSURE.values(), ids=UNSURE)
def test_an_unsure_key_is_a_doubt(text, words):
    assert words in " ".join(typed(text).origins[0].doubts)


FIRST, SECOND = "Which, 1? | *x, y", "Which, 2? | *x, y"
WHO = "Index Number: ..............⏎"
LAYOUTS = {
    "a number and its words": (METALS + "Answer: (2) tin", ["Which is a metal? | neon, *tin, zinc, air"]),
    "several numbers": (METALS + "Answer: (2) and (3)", ["Which is a metal? || neon, *tin, *zinc, air"]),
    "numbers side by side": (
        "1. A metal is:⏎(1) neon\t(2) tin⏎(3) air\t(4) ice⏎Answer: (2)",
        ["A metal is: | neon, *tin, air, ice"],
    ),
    "numbers keyed by a letter": (
        "Q1. Which is a metal?⏎1. neon⏎2. tin⏎3. air⏎The correct answer is **B**. It conducts.",
        ["Which is a metal? | neon, *tin, air"],
    ),
    "parts are no options": (
        "1. Add.⏎(1) 1+1=___⏎(2) 1+2=___⏎(3) 2+2=___⏎Answer: (1) 2 (2) 3 (3) 4",
        ["Add.⏎(1) 1+1=___⏎(2) 1+2=___⏎(3) 2+2=___ = 2; 3; 4"],
    ),
    "bullets before numbers": (f"-\t{choices(1)}• {choices(2)}", [FIRST, SECOND]),
    "a header to fill in": (f"{WHO}{choices(1)}2. Which, 2?⏎{WHO}A. x⏎B. y⏎Answer: A", [FIRST, SECOND]),
    "a header beside page numbers": (
        "".join(f"{at}. Which, {at}?⏎Page {at}⏎Hill School Science⏎A. x⏎B. y⏎Answer: A⏎" for at in (1, 2)),
        [FIRST, SECOND],
    ),
    "a repeated line that is no header": (
        "".join(f"{at}. Which?⏎Think of metals⏎A. x⏎B. y⏎Answer: A⏎" for at in (1, 2)),
        ["Which?⏎Think of metals | *x, y"] * 2,
    ),
    "instructions above a marker's table": (
        "Instructions⏎1. Write neatly.⏎2. Stay seated.⏎" + "| 1 | |⏎" * 12 + "Section A⏎" + choices(1),
        [FIRST],
    ),
    "decorated instructions": ("⚠️ **考试要求：**⏎1. 独立完成⏎2. 字迹工整⏎一、选择题⏎" + choices(1), [FIRST]),
    "instructions with no heading": (
        "Quiz⏎1. Write your name on each page.⏎2. Answer all questions.⏎Section A⏎" + choices(1),
        [FIRST],
    ),
}


@pytest.mark.parametrize(("text", "expected"), LAYOUTS.values(), ids=LAYOUTS)
def test_a_layout_is_read_without_doubt(text, expected):
    reading = typed(text)
    assert list(map(shown, reading.exam.questions)) == expected
    assert doubts(reading) == []
