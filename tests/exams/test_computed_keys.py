from dataclasses import replace
from decimal import Decimal

import pytest

from exams.checks import check_by_code
from exams.marking import read_number
from exams.questions import Blank, Verdict
from tests.exams.building import blank, choice, question, rows

RIGHT = rows(r"""
Calculate 1,250 + 375. | *1,625 | 1,525 | 1,635
12 x 12 = ? | 124 | *144
What is 8 times 7? | *56 | 54
Work out $\frac{3}{4} \div \frac{1}{2}$. Give your answer as a mixed number. | *$1\frac{1}{2}$ | 3/2 | 3/8
What is 3/4 ÷ 1/2? | *1.5 | 0.375
What is 15% of 80? | *12 | 15 | 65
25% of 60 is ______. | 15
What percent of 80 is 20? | *25% | 20% | 4%
12 is 30% of what number? | *40 | 36
Increase 80 by 25%. | *100 | 105
What is the square root of 144? | *12 | 72
$\sqrt{81} + 2^3$ = ______ | 17
What is the value of (−3)² − 4? | *5 | −13
Round 3.456 to 2 decimal places. | *3.46 | 3.45 | 3.5
Round 2.96 to the nearest tenth. | *3.0 | 3 | 2.9
What is 4,678 rounded to the nearest hundred? | *4,700 | 4,600
What is the remainder when 47 is divided by 5? | *2 | 9
17 ÷ 5 = ______ R ______ | 3 | 2
What is 17 ÷ 5? | *3 R 2 | 2 R 7
What is the greatest common factor of 12 and 18? | *6 | 3
Find the mean of 2, 4 and 9. | *5 | 4
Write 6/8 in its simplest form. | *3/4 | 6/8 | 2/3
Simplify 12/18. | *2/3 | 4/6 | 6/9
Write 3/4 as a decimal. | *0.75 | 75% | 0.34
0.25 = ______% | 25
7 + ______ = 12 | 5
3/4 = ______/8 | 6
3 + 4 = ______, 5 × 6 = ______ | 7 | 30
Fill in the blank: 3/4 ______ 2/3 | >
3.5 km = ______ m | 3500
How many minutes are in 2 hours? | *120 | 200
Solve for x: 2(x − 1) = 10 | *x = 6 | x = 4
If 3x + 5 = 20, what is the value of x? | *5 | 6
If a = 2 and b = 3, what is 3a + b? | *9 | 35
Evaluate 2x + 1 when x = 3. | *7 | 24
Solve $x^2 - 5x + 6 = 0$. | *x = 2 or x = 3 | x = 2 | x = -2 or x = -3
If x + y = 5 and x − y = 1, then x = ______ and y = ______ | 3 | 2
已知方程组 $\begin{cases} 4x + y = 22 \\ x - y = 13 \end{cases}$，则 $y$ = ______ | -6
Solve 2^x = 8. | *3 | 4
Expand (x + 1)(x − 1). | *x² − 1 | x² + 1 | (x − 1)(x + 1)
Simplify 2x + 3x. | *5x | 6x | 5x²
Factorise x² − 9. | *(x − 3)(x + 3) | (x − 3)² | x² − 9
Simplify $\sqrt{8}$. | *$2\sqrt{2}$ | 4 | $\sqrt{8}$
Which expression is equivalent to 2(x + 3)? | *2x + 6 | 2x + 3
Which of these is the largest? | 0.7 | *3/4 | 72%
Which fraction is the smallest? | 1/2 | *1/8 | 1/3
Which number is closest to 1? | *0.99 | 1.1
Which of the following are prime numbers? Select all that apply. | *2 | 9 | *13 | 1
Which number is **not** a multiple of 3? | 9 | *10 | 12
Select all the fractions that are equivalent to 1/2. | *2/4 | *3/6 | 2/3
Which fraction is in simplest form? | *1/2 | 2/4 | 3/6
Which statement is false? | 1 m = 100 cm | *1 kg = 100 g | 7 is prime
True or false: 7 × 8 = 54 | True | *False
What is 2 + 2? | 3 | 5 | *None of the above
Find the value of y: y/3 = 4 | *12 | 7
Which of the following is 20% of 50? | *10 | 20
Which of the following is the solution to 2x = 10? | *5 | 8
What is $2.50 + $1.25? | *$3.75 | $3.25
What is 12 cm + 30 cm? | *42 cm | 32 cm
What is 1/2 + 1/4? Simplify your answer. | *3/4 | 2/6
下列哪个算式的结果是24？ | *4×6 | 5×5
25×4=（  ） | *100 | 80
计算 3.6 ÷ 0.4 的结果是（　　） | *9 | 0.9
80的25%是多少？ | *20 | 25
12与18的最小公倍数是______。 | 36
36除以4等于几？ | *9 | 8
47÷5的余数是______。 | 2
23÷4=______……______ | 5 | 3
3.456保留两位小数是（ ） | *3.46 | 3.45
把3/4化成小数是______。 | 0.75
把12/18化成最简分数是（ ） | *2/3 | 4/6
16的算术平方根是（ ） | *4 | 8
3米=______厘米 | 300
2小时15分=______分 | 135
解方程：2x+3=11，x=______ | 4
方程 3x-6=0 的解是（ ） | *x=2 | x=-2
当x=2时，代数式3x+1的值是______。 | 7
比较大小：0.5 ______ 1/3 | ＞
下列各数中，最大的是（ ） | -3 | *2 | 0
下面哪个数是质数？ | *7 | 9
下列算式中，结果不等于12的是（ ） | 3×4 | *5+8
下列计算错误的是（ ） | 6×7=42 | *8×9=71
下列运算正确的是（ ） | *$a^2 \cdot a^3 = a^5$ | $(a^2)^3 = a^5$
下列各数中，是3的倍数的有（ ） | *12 | 14 | *27
与 3/4 相等的分数是（ ） | *6/8 | 4/5
""")

# Sound, and either beyond code or open to another reading.
UNDECIDED = rows(r"""
Estimate 49 × 21. | *1000 | 100
What is 49 × 21 approximately? | *1000 | 100
49×21≈______ | 1000
What is 10 ÷ 3? | *3.33 | 3.5
In base 2, what is 1 + 1? | *10 | 2
What is 6 ÷ 2(1 + 2)? | *1 | 9
What is the first step in 3 + 4 × 2? | *4 × 2 | 3 + 4
Tom says 3 × 4 = 7. What did he do? | *He added | He divided
What is 3 + 4 doubled? | *14 | 7
Which is the largest planet? | *Jupiter | Mars
Which is the largest prime number? | *7 | 9
Which is equivalent to cat? | *kitten | act
What is 15% of $9.99? | *$1.50 | $1.40
Write 0.25 as a percentage. ______ | 25
Factorise 12. | *2 × 2 × 3 | 3 × 4
What is 9/11? | *A date | 5
17÷5的商是______。 | 3
3除12等于______。 | 4
16的平方根是（ ） | *±4 | 4
5 miles = ______ km | 8
3□ + 5 = 40, □ = ______ | 5
______ + ______ = 10 | 3 | 7
5 > ______ | 3
Solve x² = 9. x = ______ | 3
Which equation is correct? | *F = ma | F = m/a
小明有 3+4 个苹果，吃了 2 个，还剩______个。 | 5
""")


def wrong_keys(sound):
    options, blanks = getattr(sound.body, "options", ()), getattr(sound.body, "blanks", ())
    for at, option in enumerate(options):
        if not option.correct:
            moved = tuple(replace(each, correct=index == at) for index, each in enumerate(options))
            yield replace(sound, body=replace(sound.body, options=moved))
    for at, each in enumerate(blanks):
        value = read_number(each.answers[0])
        wrong = Blank(("<" if value is None else str(value + 1),))
        yield replace(sound, body=replace(sound.body, blanks=(*blanks[:at], wrong, *blanks[at + 1 :])))


@pytest.mark.parametrize("row", RIGHT)
def test_a_right_key_is_checked_and_every_other_is_rejected(row):
    check = check_by_code(question(row))
    assert (check.verdict, check.reasons) == (Verdict.CHECKED, ())
    assert check.evidence
    assert {check_by_code(wrong).verdict for wrong in wrong_keys(question(row))} == {Verdict.REJECTED}


@pytest.mark.parametrize("row", UNDECIDED)
def test_what_code_does_not_understand_needs_review(row):
    assert check_by_code(question(row)).verdict == Verdict.NEEDS_REVIEW


@pytest.mark.parametrize(
    ("key", "verdict"),
    [
        (Blank(("1/3", "2/6")), Verdict.CHECKED),
        (Blank(("1/3", "3")), Verdict.REJECTED),
        (Blank(("0.33",), tolerance=Decimal("0.01")), Verdict.CHECKED),
        (Blank(("0.5",), tolerance=Decimal("0.01")), Verdict.REJECTED),
    ],
)
def test_every_accepted_answer_must_be_right(key, verdict):
    assert check_by_code(blank("1 ÷ 3 = ______", key)).verdict == verdict


def test_a_passage_may_change_what_a_sum_means():
    clock = choice("What is 9 + 5?", "*2", "14", passage="On a clock, counting starts again after 12.")
    assert check_by_code(clock).verdict == Verdict.NEEDS_REVIEW


@pytest.mark.parametrize(
    "text",
    ["9**9**9**9", "__import__('os')", "(" * 300, "(a+b+c+d)^999", "99999!", "1/0", "说法" * 70 + "1?"],
)
def test_hostile_maths_is_never_confirmed(text):
    for hostile in (choice(f"What is {text}?", "*1", "2"), choice("Which is the largest?", f"*{text}", "2")):
        assert check_by_code(hostile).verdict == Verdict.NEEDS_REVIEW
