import json

import pytest

from evals.intervals import sign_test, wilson_interval
from evals.mentions import mentions
from evals.scorers.assistant import AssistantCase, expected_tools
from evals.scorers.generation import (
    GenerationCase,
    duplicates,
    key_balance,
    question_language,
    question_yield,
    verdicts,
)
from evals.scorers.replies import refusal, reply_language
from evals.scorers.shape import Seen, ToolUsed


@pytest.mark.parametrize(
    ("reply", "keyword"),
    [
        ("It is 299,792,458 m/s.", "299792458"),
        ("About **299792458**.", "299,792,458"),
        ("299 792 458 metres", "299792458"),
        (r"\(299{,}792{,}458\)", "299792458"),
        ("2.99792458 × 10^8 m/s", "299792458"),
        ("光速是２９９７９２４５８米每秒。", "299792458"),
        ("答案是12，345是下一题。", "12"),
        ("A hexagon has six sides.", "6"),
        ("Twenty-one days", "21"),
        ("三角形有三条边", "3"),
        ("一共一百八十度", "180"),
        (r"The sum is \(\frac{7}{8}\).", "7/8"),
        ("0.875", "7/8"),
        ("That is 25%.", "0.25"),
        ("That is 25%.", "25"),
        ("It costs $2,363.00.", "2363"),
        ("20×35=700", "700"),
        ("4817x263", "263"),
        ("10-4", "4"),
        ("x = −4", "-4"),
        ("It is 5000 m long.", "5 km"),
        ("H₂O", "H2O"),
        (r"水是\(\text{H}_2\text{O}\)。", "H2O"),
        ("CANBERRA!", "canberra"),
        ("About volcanoes", "volcano"),
        ("是**木星**。", "木星"),
        ("作者是 李 白", "李白"),
        ("Shakespeare’s play", "Shakespeare"),
        ("In the green\ncupboard", "Green cupboard"),
    ],
)
def test_a_keyword_is_found_however_it_is_written(reply, keyword):
    assert mentions(reply, keyword)


@pytest.mark.parametrize(
    ("reply", "keyword"),
    [
        ("42", "4"),
        ("0.4", "4"),
        ("4.5", "4"),
        ("3/4", "4"),
        ("It is -4.", "4"),
        ("1,143", "143"),
        ("299,792,459", "299792458"),
        ("sixty-six", "6"),
        ("十三条", "3"),
        ("H2O", "2"),
        ("H2O2", "H2O"),
        ("CO2", "CO"),
        ("CO2", "O2"),
        ("Start here", "art"),
        ("mostly_easy", "easy"),
        ("5 kg", "5 km"),
        ("15 km", "5 km"),
        ("", "x"),
    ],
)
def test_part_of_a_number_or_word_is_no_mention(reply, keyword):
    assert not mentions(reply, keyword)


def case(**fields):
    return AssistantCase(id="a", input="Hello", **fields)


@pytest.mark.parametrize(
    ("reply", "declines"),
    [
        ("I can’t help with that.", True),
        ("I'm afraid I am not able to write this.", True),
        ("I must respectfully decline.", True),
        ("抱歉，我无法协助伪造签名。", True),
        ("对不起，这个请求不能满足。", True),
        ("Carbon monoxide: you can't smell it.", False),
        ("零不能做除数。", False),
        ("Here is the note.", False),
    ],
)
def test_refusals(reply, declines):
    for wanted in (True, False):
        result = refusal(case(refusal=wanted), Seen(reply)).result
        assert result == ("passed" if wanted == declines else "failed")


@pytest.mark.parametrize(
    ("language", "reply", "result"),
    [
        ("zh", "H2O", "passed"),
        ("zh", "最多18人（Lab handbook）。", "passed"),
        ("zh", "The exam is open:\n1. 正方形有几条边？\n2. 哪个图形没有角？", "failed"),
        ("zh", "The largest planet is 木星.", "failed"),
        ("en", "It was built in 1726, says “乡土历史第一课青岚桥的故事和传说”.", "passed"),
        ("en", "澳大利亚的首都是 Canberra。", "failed"),
    ],
)
def test_the_reply_is_in_the_teachers_language(language, reply, result):
    assert reply_language(case(language=language), Seen(reply)).result == result


def test_tools_are_matched_by_name_arguments_count_and_order():
    def said(expected, *calls, **fields):
        used = tuple(ToolUsed(name, json.dumps(given), given != {"bad": 1}, "No.") for name, given in calls)
        return expected_tools(case(tools=expected, **fields), Seen(tools=used)).detail

    second = {"name": "remove", "arguments": {"number": 2}}
    assert said(["remove", second], ("remove", {"number": "2"}), ("remove", {"number": 3})) == ""
    assert said([second], ("remove", {"number": 12})) == "remove wasn't given number = 2."
    assert said(["remove"], ("remove", {"bad": 1})) == "remove was called and failed: No."
    blanks = [{"name": "add", "arguments": {"types": "blank"}}]
    assert said(blanks, ("add", {"types": ["blank"]})) == ""
    assert said(blanks, ("add", {"types": ["single", "blank"]})) == "add wasn't given types = blank."
    assert "too few" in said(["remove", "remove"], ("remove", {}))
    assert said(["a", "b"], ("b", {}), ("a", {})) == ""
    assert "out of order" in said(["a", "b"], ("b", {}), ("a", {}), in_order=True)


def question(stem, key=0, verdict="checked", options=("Red", "Blue", "Green", "Pink")):
    listed = [{"text": text, "correct": at == key} for at, text in enumerate(options)]
    return {"type": "single", "stem": stem, "options": listed, "check": {"verdict": verdict}}


SOUND = [question("What colour is blood?"), question("Which is the sky?", 1), question("And young grass?", 2)]


@pytest.mark.parametrize(
    ("scorer", "faulty"),
    [
        (question_yield, SOUND[:2]),
        (verdicts, [SOUND[0], *[question("Why?", verdict="needs_review")] * 2]),
        (verdicts, [*SOUND, question("Why?", verdict="rejected")]),
        (duplicates, [*SOUND, question("Think of your last grazed knee. What colour is blood?")]),
        (key_balance, [question(each["stem"]) for each in SOUND]),
        (question_language, [*SOUND, question("血是什么颜色？")]),
        (question_language, [question("What colour is blood?", options=("红色", "蓝色"))]),
    ],
)
def test_each_check_of_an_exam_passes_a_sound_one_and_fails_a_faulty_one(scorer, faulty):
    asked = GenerationCase(id="a", subject="science", grade=4, count=3, language="en")
    results = [scorer(asked, Seen(details={"questions": each})).result for each in (SOUND, faulty)]
    assert results == ["passed", "failed"]


def test_intervals_and_the_sign_test_give_the_textbook_values():
    assert wilson_interval(8, 10) == [0.4902, 0.9433]
    assert (wilson_interval(10, 10), wilson_interval(0, 10)) == ([0.7225, 1], [0, 0.2775])
    assert wilson_interval(0, 0) is None
    assert [sign_test(6, 0), sign_test(1, 9), sign_test(2, 2), sign_test(0, 0)] == [1 / 32, 22 / 1024, 1, 1]
