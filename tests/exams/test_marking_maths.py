"""Maths as students write it: equal answers, forms, notation, and blanks in any order."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exams.marking import Status, mark_blank
from exams.question_types import mark_answer
from exams.questions import Blank
from tests.exams.building import blank, rows

# key ¦ typed ¦ status, with no form and no stem
EQUAL = rows(r"""
x^2+5x+6 ¦ (x+2)(x+3) ¦ right
x^2+5x+6 ¦ (x+2)(x-3) ¦ wrong
$\frac{1}{2}x$ ¦ x/2 ¦ right
x/2 ¦ 1/2x ¦ review
6x ¦ 2*3*x ¦ review
2x ¦ I don't know ¦ wrong
|x| ¦ √(x²) ¦ right
√(x²) ¦ x ¦ wrong
|x-100| ¦ 100-x ¦ wrong
|x-1|+|x-1.01| ¦ |2x-2.01| ¦ wrong
√(xy) ¦ √x*√y ¦ review
2^(n+1) ¦ 2*2^n ¦ right
a^(b*c) ¦ (a^b)^c ¦ review
R+r ¦ 2r ¦ wrong
2AB×CD ¦ 2AC×BD ¦ review
2sin(x) ¦ sin(x)*2 ¦ review
2√3 ¦ 2根号3 ¦ right
2√3 ¦ sqrt12 ¦ right
2√3 ¦ 3.464 ¦ wrong
2√3 ¦ 3√2 ¦ wrong
2π ¦ 2pi ¦ right
πr² ¦ pi*r^2 ¦ right
π ¦ 3.14159265358979 ¦ wrong
4π cm² ¦ 4pi cm^2 ¦ right
4π cm² ¦ 4pi cm ¦ review
2 ¦ √4 ¦ wrong
2 1/4 ¦ 2+1/4 ¦ wrong
-1/2 ¦ -(1/2) ¦ right
2^3 ¦ 8 ¦ review
3 ¦ -(-3) ¦ wrong
2024-05-01 ¦ 2024-01-05 ¦ wrong
2nd ¦ 2dn ¦ wrong
Na+Cl ¦ aN+Cl ¦ review
2x+3=11 ¦ x=4 ¦ review
x=2 or 3 ¦ y=3 or 2 ¦ wrong
3 and 5 ¦ 5 and 3 ¦ review
$\frac{-1\pm\sqrt{5}}{2}$ ¦ (-1+-sqrt5)/2 ¦ right
1:50000 ¦ 1:50,000 ¦ right
10:15 ¦ 10.15 ¦ review
x≥3 ¦ x>=3 ¦ right
x≥3 ¦ 3≤x ¦ right
x≥3 ¦ x>3 ¦ wrong
x≥3 ¦ x<=3 ¦ wrong
x≥3 ¦ y>=3 ¦ wrong
x≥3 ¦ 3 ¦ wrong
x≥3 ¦ 2x>=6 ¦ review
x≥3 ¦ x>=1+2 ¦ review
x≥3 ¦ [3,+∞) ¦ right
x≥3 ¦ {x|x≥3} ¦ right
x>1/3 ¦ x>0.3333 ¦ wrong
x>√2 ¦ x>=√2 ¦ wrong
3<x<7 ¦ 7>x>3 ¦ right
3<x<7 ¦ x>3 and x<7 ¦ right
3<x<7 ¦ x>3 or x<7 ¦ wrong
3<x<7 ¦ x>3, x<7 ¦ review
x<1或x>3 ¦ (-inf,1)U(3,inf) ¦ right
x≥0且x≠1 ¦ x>=0 ¦ wrong
x≠±1 ¦ x!=1 and x!=-1 ¦ right
(-∞,2) ¦ (-inf,2) ¦ right
(-∞,2) ¦ (-inf,2] ¦ wrong
[1,3) ¦ (1,3) ¦ wrong
3<5 ¦ 5>3 ¦ right
3<5 ¦ 1<2 ¦ wrong
a<b<c ¦ c>b>a ¦ right
a<b<c ¦ a<c<b ¦ wrong
x=5 ¦ 5=x ¦ right
x=5 ¦ y=5 ¦ wrong
x=5 ¦ 2x=10 ¦ review
y=2x+1 ¦ 2x-y+1=0 ¦ right
y=2x+1 ¦ 2x+y+1=0 ¦ wrong
x²+y²=4 ¦ y^2=4-x^2 ¦ right
√((x-100)²) ¦ 100-x ¦ wrong
x²+y²=4 ¦ x²+y²=2 ¦ wrong
y=√x ¦ y^2=x ¦ wrong
2 or -3 ¦ -3 or 2 ¦ right
2 or -3 ¦ x1=-3, x2=2 ¦ right
2 or -3 ¦ 2 ¦ wrong
2 or -3 ¦ 2 or -3 or 4 ¦ wrong
2 or -3 ¦ (x-2)(x+3)=0 ¦ review
2 ¦ 2 or -3 ¦ wrong
2 ¦ ±2 ¦ wrong
x=±2 ¦ 2或-2 ¦ right
x=±2 ¦ x=2 ¦ wrong
1±√2 ¦ 1-sqrt2, 1+sqrt2 ¦ right
30°或150° ¦ 150度或30度 ¦ right
{1,2,3} ¦ {3, 1, 2} ¦ right
{1,2,3} ¦ {1,2} ¦ wrong
1,2,3 ¦ 3,2,1 ¦ review
x=2, y=3 ¦ y=3, x=2 ¦ right
x=2, y=3 ¦ x=3, y=2 ¦ wrong
x=2, y=3 ¦ 3, 2 ¦ wrong
x=2, y=3 ¦ (2,3) ¦ review
(0.5, 4) ¦ (1/2, 4) ¦ right
(3, 2) ¦ (2, 3) ¦ wrong
(3, 2) ¦ A（3，2） ¦ right
(24, 1) ¦ (6*4, 1) ¦ wrong
2:3 ¦ 4比6 ¦ right
2:3 ¦ 3:2 ¦ wrong
2:3 ¦ 0:0 ¦ wrong
7:05 ¦ 07:05 ¦ right
7:05 ¦ 7点05分 ¦ right
7:05 ¦ 7:50 ¦ wrong
7:05 ¦ 14:10 ¦ wrong
19:05 ¦ 7:05 p.m. ¦ right
19:05 ¦ 7:05 am ¦ wrong
7:05 pm ¦ 7:05 ¦ review
√ ¦ ✓ ¦ right
√ ¦ ✗ ¦ wrong
× ¦ x ¦ right
x ¦ ✗ ¦ wrong
≥ ¦ >= ¦ right
①③ ¦ ①、③ ¦ right
①③ ¦ 3,1 ¦ right
①③ ¦ ①②③ ¦ wrong
③①② ¦ ①②③ ¦ wrong
Fe³⁺ ¦ Fe3+ ¦ right
Fe³⁺ ¦ Fe2+ ¦ wrong
SO₄²⁻ ¦ SO4 2- ¦ right
SO₄²⁻ ¦ SO42- ¦ right
NH₄⁺ ¦ NH4+ ¦ right
NH₄⁺ ¦ NH⁴⁺ ¦ wrong
CO2 ¦ OC2 ¦ wrong
Aa ¦ aa ¦ wrong
AaBb ¦ aabb ¦ wrong
x+1 ¦ 9^9^9^9 ¦ review
24 ¦ 9^9^9^9 ¦ review
x+1 ¦ (x+1)^99999 ¦ review
x>1 ¦ x^999>1 ¦ review
""")

# form ¦ key ¦ typed ¦ status
FORMS = rows(r"""
any ¦ x≥3 ¦ 2x>=6 ¦ right
any ¦ x^2<2 ¦ |x|<√2 ¦ right
any ¦ x=1 ¦ (x-1)^3=0 ¦ right
any ¦ x>0 ¦ 1/x>=0 ¦ right
any ¦ x ¦ 2x-x ¦ right
any ¦ 24 ¦ 6*4 ¦ wrong
factorised ¦ (x+3)(x-3) ¦ -(3-x)(3+x) ¦ right
factorised ¦ (x+3)(x-3) ¦ x^2-9 ¦ wrong
factorised ¦ x^2-9 ¦ x^2-9 ¦ wrong
factorised ¦ 4(x+2) ¦ 2(2x+4) ¦ wrong
factorised ¦ x^4-1 ¦ (x²+1)(x²-1) ¦ wrong
factorised ¦ x^4-1 ¦ (x²+1)(x+1)(x-1) ¦ right
factorised ¦ 24 ¦ 2³×3 ¦ right
factorised ¦ 2³×3 ¦ 4×6 ¦ wrong
expanded ¦ x²+2x+1 ¦ 1+2x+x^2 ¦ right
expanded ¦ x²+2x+1 ¦ (x+1)^2 ¦ wrong
expanded ¦ x²+2x+1 ¦ x(x+2)+1 ¦ wrong
expanded ¦ x²+2x+1 ¦ x^2+x+x+1 ¦ review
simplest ¦ 3/4 ¦ 6/8 ¦ wrong
simplest ¦ 3/4 ¦ 0.75 ¦ wrong
simplest ¦ 9/4 ¦ 2 1/4 ¦ right
simplest ¦ 2√3 ¦ √12 ¦ wrong
simplest ¦ √2/2 ¦ 1/√2 ¦ wrong
simplest ¦ 5x ¦ 2x+3x ¦ wrong
simplest ¦ x/2 ¦ 0.5x ¦ right
simplest ¦ x/2 ¦ 2x/4 ¦ wrong
simplest ¦ x^5 ¦ x^2*x^3 ¦ wrong
simplest ¦ x-1 ¦ (x²-1)/(x+1) ¦ wrong
simplest ¦ (x+1)/2 ¦ (2x+2)/4 ¦ wrong
simplest ¦ (x+1)/2 ¦ x/2+1/2 ¦ right
simplest ¦ 2:3 ¦ 4:6 ¦ wrong
simplest ¦ (1/2, 4) ¦ (2/4, 4) ¦ wrong
mixed ¦ 9/4 ¦ 2¼ ¦ right
mixed ¦ 2 1/4 ¦ 9/4 ¦ wrong
mixed ¦ 2 1/4 ¦ 1 5/4 ¦ wrong
decimal ¦ 0.75 ¦ .750 ¦ right
decimal ¦ 0.75 ¦ 75% ¦ wrong
""")

# stem ¦ key ¦ typed ¦ status
STEMS = rows(r"""
Write 12/16 in its simplest form: ___ ¦ 3/4 ¦ 6/8 ¦ wrong
把12/16化成最简分数：___ ¦ 3/4 ¦ 6/8 ¦ wrong
What share is red? You need not simplify. ___ ¦ 3/4 ¦ 6/8 ¦ right
Three of four apples are red. What share is red? ___ ¦ 3/4 ¦ 0.75 ¦ right
Write 18/8 as a mixed number: ___ ¦ 2 1/4 ¦ 9/4 ¦ wrong
把18/8化成带分数：___ ¦ 2 1/4 ¦ 2.25 ¦ wrong
把3/4化成小数：___ ¦ 0.75 ¦ 6/8 ¦ wrong
Factorise $2x^2-18$: ___ ¦ 2(x+3)(x-3) ¦ (2x+6)(x-3) ¦ wrong
分解因式：$x^2-9$ = ___ ¦ (x+3)(x-3) ¦ x²-9 ¦ wrong
Expand (x+1)(x+2). ___ ¦ x²+3x+2 ¦ (x+2)(x+1) ¦ wrong
计算：(x+1)(x+2) = ___ ¦ x²+3x+2 ¦ (x+2)(x+1) ¦ review
Complete the square. ___ ¦ (x+1)²+2 ¦ x²+2x+3 ¦ review
Make x the subject of y = 2x + 1. ___ ¦ x=(y-1)/2 ¦ y=2x+1 ¦ review
Write x < 2 as an interval: ___ ¦ (-∞,2) ¦ x<2 ¦ review
Solve (x-2)(x+3) = 0. x = ___ ¦ 2, -3 ¦ -3, 2 ¦ right
Solve it. ___ ¦ 1,1,2 ¦ 1,2,2 ¦ review
Put them in order: ___ ¦ 1,2,3 ¦ 3,2,1 ¦ wrong
正确的顺序是___（填序号） ¦ ①②③ ¦ ③②① ¦ wrong
The final score was ___. ¦ 3:1 ¦ 6:2 ¦ review
Write 7:05 pm in 24-hour time. ___ ¦ 19:05 ¦ 7:05 pm ¦ wrong
The genotype of a short plant is ___. ¦ tt ¦ TT ¦ wrong
该植株的基因型是___。 ¦ AA ¦ aa ¦ wrong
A genotype with two like alleles is ___. ¦ homozygous ¦ Homozygous ¦ right
The symbol of cobalt is ___. ¦ Co ¦ CO ¦ review
The capital of France is ___. ¦ Paris ¦ paris ¦ right
""")


@pytest.mark.parametrize("row", EQUAL)
def test_an_equal_answer_is_right_however_it_is_written(row):
    key, typed, status = row.split(" ¦ ")
    assert mark_blank(Blank((key,)), typed) == status


@pytest.mark.parametrize("row", FORMS)
def test_an_answer_must_be_in_its_blanks_form(row):
    form, key, typed, status = row.split(" ¦ ")
    assert mark_blank(Blank((key,), form=form), typed) == status


@pytest.mark.parametrize("row", STEMS)
def test_a_stem_sets_the_form(row):
    stem, key, typed, status = row.split(" ¦ ")
    assert mark_blank(Blank((key,)), typed, stem) == status


def test_curves_that_no_point_came_near_are_not_called_equal():
    assert mark_blank(Blank(("(x-90)²+(y-70)²=1",)), "(x-90)²+(y+70)²=1") != Status.RIGHT


def test_the_blanks_own_form_overrules_the_stem():
    assert mark_blank(Blank(("3/4",), form="any"), "6/8", "Simplify 12/16: ___") == Status.RIGHT


def test_each_blank_takes_the_form_that_its_key_is_in():
    question = blank("Write 18/8 as a mixed number, ___, and as a decimal, ___.", "2 1/4", "2.25")
    assert mark_answer(question, ["2¼", "2.250"]).fraction == 1
    assert mark_answer(question, ["2.25", "2¼"]).fraction == 0


@pytest.mark.parametrize("typed", ["(" * 200 + "x" + ")" * 200, "x+" * 400 + "x", "1," * 40 + "1"])
def test_what_is_too_large_to_judge_goes_to_review(typed):
    assert mark_blank(Blank(("x+1",)), typed) == Status.REVIEW


@pytest.mark.parametrize(
    ("keys", "typed", "statuses"),
    [
        ("2 3", "3|2", "right right"),
        ("2 3", "2|2", "right wrong"),
        ("2 3", "|2", "empty right"),
        ("2 2", "2|2", "right right"),
        ("2;3 2", "2|3", "right right"),
        ("2;3 2;3", "2|2", "right review"),
        ("oxygen hydrogen", "hydrogen|oxigen", "right review"),
        ("oxygen hydrogen", "oxigen|oxygen", "wrong right"),
    ],
)
def test_answers_fill_the_gaps_in_any_order_each_once(keys, typed, statuses):
    question = blank("___ and ___", *(Blank(tuple(key.split(";"))) for key in keys.split()))
    question = replace(question, body=replace(question.body, any_order=True))
    assert list(mark_answer(question, typed.split("|")).parts) == statuses.split()


@pytest.mark.skipif(
    not os.environ.get("ALGEBRA_ANSWERS"), reason="ALGEBRA_ANSWERS doesn't name STACK's pairs."
)
def test_public_answers_are_marked_as_their_makers_judged():
    lines = Path(os.environ["ALGEBRA_ANSWERS"]).read_text(encoding="utf-8").splitlines()
    earned = {True: [], False: []}
    for case in map(json.loads, lines):
        key = Blank((case["key"],), form=case["form"].replace("equivalent", "any"))
        earned[case["right"]].append(mark_blank(key, case["typed"]) == Status.RIGHT)
    assert not any(earned[False])
    assert sum(earned[True]) >= 0.9 * len(earned[True])


PIECES = st.sampled_from([*"0123xy+-*/^()[]{}|,:=<>√π±∞.%! ", " or ", " and ", "∪"])
TEXTS = st.lists(PIECES, max_size=9).map("".join)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from([row.split(" ¦ ")[0] for row in EQUAL]) | TEXTS,
    TEXTS,
    st.sampled_from(["", "any", "simplest", "factorised", "expanded", "mixed", "decimal"]),
)
def test_nothing_typed_crashes(key, typed, form):
    assert mark_blank(Blank((key,), form=form), typed) != Status.PARTIAL


def test_equality_needs_no_computer_algebra():
    script = (
        "import sys, django; django.setup();"
        "from exams.marking import mark_blank; from exams.questions import Blank;"
        "print(mark_blank(Blank(('2x+2',)), '2(x+1)'), mark_blank(Blank(('x>1',)), '1<x'),"
        "'sympy' in sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.split() == ["right", "right", "False"]
