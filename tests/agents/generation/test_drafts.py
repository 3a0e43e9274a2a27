"""From a model's reply to a question: what is repaired, and what is sent back."""

import json
from dataclasses import replace

import pytest

from agents.generation.brief import Brief, Unusable
from agents.generation.drafts.inspection import inspect
from agents.generation.duplicates import QuestionsSoFar
from agents.generation.request import read_request
from agents.providers.replies import read_json
from agents.question_types.blank.writer import BlankQuestion
from agents.question_types.choice.writer import ChoiceQuestion
from exams.question_types.blank import BLANK, Blanks
from exams.question_types.choice import SINGLE, Choice
from exams.questions import Blank, Option, Question

SUM = {
    "stem": "What is 2 + 3?",
    "options": ["4", "5", "6", "11"],
    "key": "5",
    "explanation": "Count on from it.",
}
FRUIT = {"stem": "Which is a fruit?", "options": ["Pear", "Leek", "Kale", "Yam"], "key": "Pear"}


def choice(base=SUM, **changes):
    return read_json(json.dumps(base | changes), ChoiceQuestion).as_question(SINGLE.name)


def blank(**reply):
    return read_json(json.dumps(reply), BlankQuestion).as_question(BLANK.name)


def keys(question):
    return [key.text for key in question.body.keys]


@pytest.mark.parametrize(
    "key", ["B", "５ ", "b", "(B)", "B.", "B. 5", "Option B", "选项B", "Ｂ", 5, "5.0", "$5$", ["B"]]
)
def test_a_loosely_named_key_finds_its_option(key):
    assert keys(choice(key=key)) == ["5"]


@pytest.mark.parametrize("key", ["7", "E", "A. 5", "2", "5, 7", ""])
def test_a_key_that_names_no_option_is_never_guessed(key):
    with pytest.raises(Unusable):
        choice(key=key)


@pytest.mark.parametrize("key", ["AC", "a, c", "A and C", "A、C", ["4", "C"], "4, 6"])
def test_several_keys_may_come_as_one_text(key):
    assert keys(choice(key=key)) == ["4", "6"]


def test_an_option_s_text_outranks_its_letter():
    assert keys(choice(options=["O", "AB", "A", "B"], key="B")) == ["B"]
    assert keys(choice(options=["CO", "Co", "C", "Ca"], key="Co")) == ["Co"]


@pytest.mark.parametrize(
    "reply",
    [
        {
            "question": "1. What is 2 + 3?",
            "choices": ["A. 4", "B. 5", "C. 6", "D. 11"],
            "answer": "B. 5",
            "explanation": "",
        },
        {"stem": "What is 2 + 3?", "options": {"A": 4, "B": 5, "C": 6, "D": 11}, "correct_answer": "B"},
        {
            "stem": "What is 2 + 3?",
            "options": [{"text": text, "correct": text == "5"} for text in SUM["options"]],
        },
        SUM | {"stem": "What is 2 + 3?\nA) 4\nB) 5\nC) 6\nD) 11\nAnswer: B"},
        SUM
        | {
            "stem": "<think>Easy one.</think>Question: What is 2 + 3?",
            "options": ["4", "5 (correct)", "6", "11"],
        },
    ],
)
def test_slips_of_format_are_repaired(reply):
    assert replace(choice(reply), explanation="") == replace(choice(), explanation="")


@pytest.mark.parametrize(
    "options", [["A. Lincoln", "G. Washington", "J. Adams"], ["a.m.", "p.m.", "noon"], ["(x) + 1", "x", "2x"]]
)
def test_what_only_looks_like_a_label_stays(options):
    assert [each.text for each in choice(options=options, key=options[0]).body.options] == options


@pytest.mark.parametrize("stem", ["3.5 + 1 = ?", "12. 5 is what?", "Q is a point. Where?"])
def test_a_stem_keeps_its_opening_figure(stem):
    assert choice(stem=stem).stem == stem


def test_latex_with_single_backslashes_is_restored():
    text = r'{"stem": "Is $6 \times \frac{1}{3} \neq 3$?", "options": ["Yes", "No"], "key": "Yes"}'

    assert read_json(text, ChoiceQuestion).as_question("single").stem == r"Is $6 \times \frac{1}{3} \neq 3$?"


@pytest.mark.parametrize(
    ("written", "stored"),
    [
        ("Option A is right.", "“Pear” is right."),
        ("The answer is A. A pear has seeds.", "The answer is “Pear”. A pear has seeds."),
        ("B and C are leaves (see option D).", "“Leek”, “Kale” are leaves (see “Yam”)."),
        ("The first option has seeds.", "“Pear” has seeds."),
        ("故选A，B项错误。", "故选“Pear”，“Leek”错误。"),
        ("A pear is rich in vitamin C.", "A pear is rich in vitamin C."),
        ("Vitamin C is in it.", "Vitamin C is in it."),
        ("So $A = B$ is true.", "So $A = B$ is true."),
    ],
)
def test_an_explanation_names_no_letter(written, stored):
    assert choice(FRUIT, explanation=written).explanation == stored


def test_a_letter_that_the_question_uses_is_not_an_option():
    question = choice(
        stem="Angle B is 2° more than 3°. What is it?", explanation="B is 5°, as option B says."
    )

    assert question.explanation == "B is 5°, as “5” says."


@pytest.mark.parametrize(
    ("written", "stored"),
    [
        ("Ice is ___.", "Ice is ______."), ("Ice is [blank].", "Ice is ______."),
        ("冰是（ ）。", "冰是______。"),
        (r"Ice is \_\_\_\_.", "Ice is ______."), (r"$2 + 3 = \underline{\quad}$", "$2 + 3 =$ ______"),
        ("`f( )` gives ___.", "`f( )` gives ______."),
    ],
)  # fmt: skip
def test_every_gap_is_drawn_one_way(written, stored):
    assert blank(stem=written, answer="x").stem == stored


def test_a_blank_keeps_its_variants_and_its_unit_apart():
    question = blank(
        stem="It is ___ cm, or ___.",
        blanks=[{"answers": ["24 cm", 24], "unit": "cm"}, ["long", "Long", "tall"]],
    )

    assert question.body.blanks == (Blank(("24",), "cm"), Blank(("long", "tall")))


def faults(question, language="en", subject="math"):
    request = read_request(subject=subject, grade=4, count=1, language=language)
    return " ".join(inspect(question, Brief(request, question.type, "recall", "easy")))


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"explanation": "It is 6. Wait, that is wrong: it is 5."}, "thinking shows"),
        ({"stem": "What is 2 + 3? Let me recalculate."}, "thinking shows"),
        ({"options": ["Option A", "5", "Option C", "Option D"]}, "placeholder"),
        ({"options": ["4", "5", "Both A and B", "11"]}, "by letter"),
        ({"options": ["4", "5"]}, "four options"),
        ({"explanation": ""}, "no explanation"),
        ({"stem": "二加三等于多少？"}, "in English"),
        ({"stem": "Сколько будет два плюс три?"}, "in English"),
        (
            {
                "stem": "Combien font deux plus trois?",
                "explanation": "Deux pommes puis trois pommes font bien cinq pommes.",
            },
            "in English",
        ),
    ],
)
def test_a_draft_is_sent_back(changes, fault):
    assert fault in faults(choice(**changes))


@pytest.mark.parametrize(
    ("changes", "language", "subject"),
    [
        ({}, "en", "math"),
        ({"stem": "Tom says “Wait, let me check.” What is 2 + 3?"}, "en", "math"),
        ({"stem": "$2+3=$ ?", "explanation": "$2+3=5$"}, "zh", "math"),
        ({"stem": "DNA 和 NaCl 共有几个字母？", "explanation": "数一数。"}, "zh", "biology"),
        (
            {"stem": "How many letters are in the word apple?", "explanation": "数一数就知道。"},
            "zh",
            "english",
        ),
        ({"stem": "What does 五 mean?"}, "en", "chinese"),
    ],
)
def test_a_sound_draft_passes(changes, language, subject):
    assert faults(choice(**changes), language, subject) == ""


def asking(stem, key):
    if "___" in stem:
        return Question(BLANK.name, stem, Blanks((Blank((key,)),)))
    return Question(SINGLE.name, stem, Choice((Option(key, True), Option("other"))))


@pytest.mark.parametrize(
    ("first", "second", "repeats"),
    [
        (("What is the capital of France?", "Paris"), ("The capital of France is ______.", "Paris"), True),
        (("What is the capital of France?", "Paris"), ("Paris is the capital of ______.", "France"), True),
        (
            ("Which gas do plants absorb?", "Carbon dioxide"),
            ("Which gas is taken in by plants?", "carbon dioxide"),
            True,
        ),
        (("中国的首都是哪个城市？", "北京"), ("中国的首都是______。", "北京"), True),
        (("What is 3 + 4?", "7"), ("Calculate: $3+4$ = ______", "7"), True),
        (("What is 3 + 4?", "7"), ("What is 2 + 5?", "7"), False),
        (("What is 2 + 2?", "4"), ("What is 2 × 2?", "4"), False),
        (("What is the capital of France?", "Paris"), ("What is the capital of Spain?", "Madrid"), False),
        (
            ("On which continent does the country of Kenya lie?", "Africa"),
            ("On which continent does the country of Mali lie?", "Africa"),
            False,
        ),
    ],
)
def test_near_duplicates(first, second, repeats):
    assert bool(QuestionsSoFar([asking(*first)]).claim("slot", asking(*second))) == repeats
