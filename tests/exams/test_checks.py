import json
from pathlib import Path

import pytest

from exams.checks import FindingKind, check_by_code, findings, malformations
from exams.formats.exam_json import exam_from_json
from exams.questions import Image, Verdict
from tests.exams.building import blank, choice, question, rows

CASES = Path(__file__).parent / "cases"

FAULTY = rows(r"""
A cake is shared by two. How much does each get? | *1/2 | 0.5 | 2
绳子有多长？ | *1米 | 100厘米 | 2米
中国的首都是哪里？ | *北京 | 北京。 | 上海
What is the capital of France? | *Paris | paris | Rome
Look at the picture. How many apples are there? | *3 | 4
Use the table below to find the mode. | *3 | 4
The graph shows a car's speed. When did it stop? | *At noon | At one
如图，∠1是多少度？ | *30 | 60
下图中有几个三角形？ | *3 | 4
According to the passage, why did Ann leave? | *She was ill | She was late
根据短文，小明去了哪里？ | *学校 | 公园
植物通过光合作用制造养分，这个过程叫做______。 | 光合作用
Paris is the capital of France. The capital of France is ______. | Paris
Evaporation turns water to gas. What is this process called? | *Evaporation | Melting
Find the area of $\frac{1}{2$ of the square. | *2 | 4
Find the area of \(\frac{1}{2} of the square. | *2 | 4
The sun rises in the ______ and sets in the ______. | east
""")
SOUND = rows(r"""
What is the chemical symbol for cobalt? | *Co | CO | co
钴的元素符号是（ ） | *Co | CO
Which plant is homozygous recessive? | AA | Aa | *aa
Which is written correctly? | *London | london
Which ends a question? | *? | . | !
Which number has three significant figures? | *2.50 | 2.5
Which of these is a percentage? | *50% | 0.5
A figure with three sides is a ______. | triangle
Which gas is first in the periodic table? | *Hydrogen | Helium
Where is the graph of y = x² + 1? | *Above the x-axis | Below the x-axis
Who is the author of Hamlet? | *Shakespeare | Dickens
在地图中，蓝色通常表示什么？ | *水域 | 山地
以下图形中，哪个有三条边？ | *三角形 | 圆
Which is bigger, the Sun or the Moon? ______ | Sun
The plural of sheep is ______. | sheep
Yesterday she ______ (spread) the news. | spread
A pen is $2 and a ruler is $3. Together they cost $______. | 5
Read the text: "Ann missed the bus, so she walked." According to the text, how did Ann go? | *On foot | By car
""")
DOUBTFUL = rows("""
Name an animal that lives in water: ______ | fish
写出一个比5大的数：______ | 6
Leaves are green because ______. | they hold chlorophyll which reflects green light
Tom is taller than Ann. The shorter child is ______. | Ann
""")


def kinds(made):
    return {finding.kind for finding in findings(made)} - {FindingKind.ADVICE}


def load(path):
    return exam_from_json(json.loads(path.read_text(encoding="utf-8"))).questions


def test_known_faults_get_their_verdicts():
    expected = json.loads((CASES / "key_faults_expected.json").read_text(encoding="utf-8"))
    verdicts = {each.id: check_by_code(each).verdict for each in load(CASES / "key_faults.json")}
    assert verdicts == {name: case["verdict"] for name, case in expected.items()}


@pytest.mark.parametrize("row", FAULTY)
def test_a_proven_fault_is_rejected_with_its_reason(row):
    check = check_by_code(question(row))
    assert check.verdict == Verdict.REJECTED
    assert check.reasons


@pytest.mark.parametrize("row", SOUND)
def test_code_has_no_opinion_on_sound_lookalikes(row):
    assert kinds(question(row)) == set()


@pytest.mark.parametrize("row", DOUBTFUL)
def test_a_doubt_is_told_apart_from_no_opinion(row):
    assert kinds(question(row)) == {FindingKind.DOUBT}


def test_material_that_is_there_is_not_missing():
    image = Image.of(b"picture", "image/png")
    assert not kinds(choice("In the diagram below, which angle is obtuse?", "*P", "Q", images=(image,)))
    assert not kinds(choice("According to the passage, who left?", "*Ann", "Tom", passage="Ann left."))
    assert not kinds(choice("Use the table below.\n\n| a | b |\n|---|---|\n| 1 | 2 |", "*1", "2"))


@pytest.mark.parametrize(
    ("made", "words"),
    [
        (choice("Pick.", "a", "b"), "No option"),
        (choice("Pick.", "*a", "*b", type="single"), "one key"),
        (choice("Pick.", "*a", "a "), "twice"),
        (choice("Pick.", "*a", " "), "empty"),
        (blank("___ and ___", "a"), "don't match"),
        (blank("It is ___.", " "), "no answer"),
    ],
)
def test_a_malformed_question_says_what_to_mend(made, words):
    (problem,) = malformations(made)
    assert words in problem


def test_a_wrong_key_or_a_short_answer_is_no_malformation():
    assert malformations(choice("What is 2 + 2?", "*5", "4")) == []
    assert malformations(blank("What is the capital of France?", "Paris")) == []


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("Why does ice float? | *It is less dense than the water around it | It is cold", "longest"),
        ("哪种是金属？ | *铁 | 木 | 以上都不是", "real option"),
        ("What do cats do? | *Hunt mice | Never sleep", "usually wrong"),
        ("Which animal is not a mammal? | *Frog | Bat", "Stress"),
        ("下列说法不正确的是 | *甲 | 乙 | 丙", "Stress"),
        ("Considering environmental sustainability, which agricultural methodology demonstrates "
         "comparatively superior ecological characteristics overall? | *One | Two", "grade 3"),
    ],
)  # fmt: skip
def test_advice_warns_without_blocking(row, words):
    check = check_by_code(question(row), grade=3)
    assert check.verdict == Verdict.NEEDS_REVIEW
    assert any(words in advice for advice in check.advice)


@pytest.mark.parametrize("name", ["school_items", "reading", "sat12", "word_problems_en", "word_problems_zh"])
def test_no_published_question_is_rejected(shared, name):
    checks = {each.id: check_by_code(each) for each in load(shared / "data" / f"{name}.json")}
    assert {name: check.reasons for name, check in checks.items() if check.verdict == Verdict.REJECTED} == {}
