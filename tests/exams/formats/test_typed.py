"""Questions as teachers type them. In the tables, ⏎ is a line end."""

from decimal import Decimal

import pytest

from tests.exams.formats.outlines import losses, outlines, read
from textio.errors import BadInput

TWO = ["Capital of France? | Rome, *Paris, Oslo", "2 + 2 = ? | 3, 5, *4"]
TWO_ZH = ["哪个是偶数？ | 三, *四, 五", "最大的海洋是（ ） | 印度洋, 大西洋, *太平洋"]
EN = "1. Capital of France?⏎A. Rome⏎B. Paris⏎C. Oslo⏎2. 2 + 2 = ?⏎A. 3⏎B. 5⏎C. 4⏎"
ZH = "1、哪个是偶数？⏎A、三 B、四 C、五⏎2、最大的海洋是（ ）⏎A、印度洋 B、大西洋 C、太平洋⏎"


def typed(text):
    return read(text.replace("⏎", "\n"))


@pytest.mark.parametrize(
    "number",
    [
        "{}. ",
        "{}) ",
        "{}、",
        "（{}）",
        "({}) ",
        "{}．",
        "{}.",
        "Q{}. ",
        "Q{} ",
        "Question {}: ",
        "Question {}⏎",
        "第{}题 ",
        "{}\t",
        "{} ",
        "{}.⏎",
        "### {}. ",
        "【{}】",
        "{}: ",
        "{} - ",
    ],
)
def test_numbering(number):
    text = (
        f"{number.format(1)}Capital of France?⏎A. Rome⏎B. Paris⏎C. Oslo⏎Answer: B⏎"
        f"{number.format(2)}哪个是偶数？⏎A. 三⏎B. 四⏎C. 五⏎Answer: B"
    )
    assert outlines(typed(text)) == [TWO[0], TWO_ZH[0]]


@pytest.mark.parametrize("between", ["⏎", "⏎⏎", "⏎    ", " ", "\t", "　　"])
@pytest.mark.parametrize(
    "labels",
    [
        "A. |B. |C. ",
        "a) |b) |c) ",
        "(A) |(B) |(C) ",
        "（A）|（B）|（C）",
        "Ａ．|Ｂ．|Ｃ．",
        "A、|B、|C、",
        "A.|B.|C.",
        "A: |B: |C: ",
    ],
)
def test_option_labels(labels, between):
    def options(*texts):
        return between.join(label + text for label, text in zip(labels.split("|"), texts, strict=True))

    first, second = options("Rome", "Paris", "Oslo"), options("3", "5", "4")
    text = f"1. Capital of France?{between}{first}⏎Answer: B⏎2. 2 + 2 = ?{between}{second}⏎Answer: C"
    assert outlines(typed(text)) == TWO


@pytest.mark.parametrize(
    "key",
    [
        "Answer: B",
        "answer:b",
        "ANS: B",
        "Ans. B",
        "Correct answer: (B)",
        "Key: B.",
        "**Answer:** B",
        "**Answer: B**",
        "答案：Ｂ",
        "【答案】B",
        "正确答案:B",
        "参考答案：B。",
        "[答案] B",
        "Answer: Paris",
        "Answer: B. Paris",
        "Answer: b) Paris",
        "The answer is B.",
        "答案 B",
        "Answer:⏎B",
        "(Answer: B)",
        "答案：选B",
        "✅ Correct Answer: B) Paris",
    ],
)
@pytest.mark.parametrize("number", ["", "1. "])
def test_key_lines(number, key):
    reading = typed(f"{number}Capital of France?⏎A. Rome⏎B. Paris⏎C. Oslo⏎{key}")
    assert (outlines(reading), reading.problems, reading.exam.questions[0].explanation) == (TWO[:1], (), "")


@pytest.mark.parametrize(
    "option",
    [
        "*B. Paris",
        "B. Paris*",
        "B. Paris *",
        "B. *Paris",
        "* B) Paris",
        "B. Paris (correct)",
        "B. Paris ✓",
        "B.Paris（正确答案）",
        "**B. Paris**",
        "B. **Paris**",
    ],
)
def test_key_shown_on_its_option(option):
    assert outlines(typed(f"1. Capital of France?⏎A. Rome⏎{option}⏎C. Oslo")) == TWO[:1]


@pytest.mark.parametrize(
    "keys",
    [
        "Answer Key⏎1. B⏎2. C",
        "⏎ANSWERS:⏎1) b⏎2) c",
        "Answers: 1. B 2. C",
        "Answer key: 1-B, 2-C",
        "Key⏎1B 2C",
        "参考答案⏎1.B 2.C",
        "答案：1.B2.C",
        "答案：⏎1、B⏎2、C",
        "参考答案：⏎1-2 BC",
        "1～2：B C",
        "⏎1. B⏎2. C",
        "1.B  2.C",
        "答案⏎题号 1 2⏎答案 B C",
        "题号\t1\t2⏎答案\tB\tC",
        "Answers⏎B, C",
        "Answers⏎1\tB⏎2\tC",
        "--- Answer Key ---⏎Q1: B⏎Q2: C",
        "Answers⏎1. B (Paris)⏎2. C. 4",
        "【参考答案】⏎一、选择题⏎1．B　2．C",
        "期中试卷参考答案⏎一、1.B 2.C",
        "参考答案⏎（1）B （2）C",
        "Answer Key⏎2. C⏎1. B",
        "## Answers⏎1. **B**⏎2. **C**",
        "Answer Key⏎| Question | Answer |⏎|---|---|⏎| 1 | B |⏎| 2 | C |",
        "答案：BC",
    ],
)
def test_keys_at_the_end(keys):
    reading = typed(EN + keys)
    assert (outlines(reading), losses(reading)) == (TWO, [])


@pytest.mark.parametrize(
    "keys",
    [
        "答案与解析⏎1.【答案】B⏎【解析】四能被二整除。⏎2.【答案】C⏎【解析】太平洋最大。",
        "参考答案⏎1. B 解析：四能被二整除。⏎2. C 解析：太平洋最大。",
        "参考答案⏎1．B⏎【详解】四能被二整除。⏎2．C⏎【详解】太平洋最大。",
        "参考答案与试题解析⏎1、哪个是偶数？⏎A、三 B、四 C、五⏎【答案】B⏎【解析】四能被二整除。⏎"
        "2、最大的海洋是（ ）⏎A、印度洋 B、大西洋 C、太平洋⏎【答案】C⏎【解析】太平洋最大。",
    ],
)
def test_explanations_at_the_end(keys):
    reading = typed(ZH + keys)
    assert outlines(reading) == TWO_ZH
    assert [question.explanation for question in reading.exam.questions] == ["四能被二整除。", "太平洋最大。"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1.最大的海洋是（C）⏎A.印度洋B.大西洋C.太平洋", TWO_ZH[1:]),
        ("1.最大的海洋是（ ）C⏎A.印度洋 B.大西洋 C.太平洋", TWO_ZH[1:]),
        ("1.最大的海洋是（ ）A.印度洋 B.大西洋 C.太平洋 答案：C", TWO_ZH[1:]),
        ("1.最大的海洋是（ ）⏎A 印度洋  B 大西洋  C 太平洋⏎答案：C", TWO_ZH[1:]),
        ("1.最大的海洋是（ ）⏎答案：C⏎A.印度洋⏎B.大西洋⏎C.太平洋", TWO_ZH[1:]),
        ("1.最大的海洋是（ ）⏎A.印度洋；B.大西洋；C.太平洋⏎【解析】面积最大，故选C。", TWO_ZH[1:]),
        (
            "( B )1. He ___ tall.⏎A. am B. is⏎(A)2. I ___ tall.⏎A. am B. is",
            ["He ___ tall. | am, *is", "I ___ tall. | *am, is"],
        ),
        ("1. Capital of France? (B)⏎A. Rome⏎B. Paris⏎C. Oslo", TWO[:1]),
        ("1. Capital of France? A. Rome *B. Paris C. Oslo", TWO[:1]),
        ("1. Capital of France? A. Rome B. Paris* C. Oslo", TWO[:1]),
        ("1. Capital of France? A. Rome B. Paris C. Oslo Answer: B", TWO[:1]),
        ("1. Capital of France?⏎- Rome⏎- Paris*⏎- Oslo", TWO[:1]),
        ("1. Capital of France?⏎1) Rome⏎2) Paris⏎3) Oslo⏎Answer: 2", TWO[:1]),
        ("1. Capital of France?⏎A⏎Rome⏎B⏎Paris⏎C⏎Oslo⏎Answer: B", TWO[:1]),
        ("____ 1. Pick.⏎a. w\tc. y⏎b. x\td. z⏎ANS: C", ["Pick. | w, x, *y, z"]),
        ("1. Pick.⏎A. w  B. x⏎C. y  D. z⏎Answer: A, D", ["Pick. || *w, x, y, *z"]),
        ("1. Pick.⏎A. w⏎B. x⏎C. y⏎Answer: A and C", ["Pick. || *w, x, *y"]),
        (
            "1. Pick.⏎A. a long option that⏎wraps⏎B. another⏎that wraps⏎Answer: B",
            ["Pick. | a long option that wraps, *another that wraps"],
        ),
        ("1. Select all that apply.⏎*A. w⏎B. x", ["Select all that apply. || *w, x"]),
        ("Multiple Choice⏎1. Pick.⏎*A. w⏎B. x", ["Pick. | *w, x"]),
        ("二、多项选择题⏎1. 选。⏎A. 甲 B. 乙⏎答案：A", ["选。 || *甲, 乙"]),
        ("1.【多选题】选。⏎A. 甲 B. 乙⏎答案：A", ["选。 || *甲, 乙"]),
        (
            "一、哪个是偶数？⏎A. 三⏎B. 四⏎C. 五⏎答案：B⏎二、最大的海洋是（ ）⏎"
            "A、印度洋 B、大西洋 C、太平洋⏎答案：C",
            TWO_ZH,
        ),
        ("Capital of France?⏎A. Rome⏎*B. Paris⏎C. Oslo⏎2 + 2 = ?⏎A. 3⏎B. 5⏎*C. 4", TWO),
        (
            "Capital of France?⏎A. Rome⏎B. Paris⏎C. Oslo⏎Answer: B⏎Explanation: It is.⏎2 + 2 = ?⏎A. 3⏎"
            "B. 5⏎C. 4⏎Answer: C",
            TWO,
        ),
        (
            "Q: Capital of France?⏎A. Rome⏎B. Paris⏎C. Oslo⏎Correct: B⏎Q: 2 + 2 = ?⏎A. 3⏎B. 5⏎C. 4⏎"
            "Correct: C",
            TWO,
        ),
        ("**1. Capital of France?**⏎- A) Rome⏎- B) Paris⏎- C) Oslo⏎⏎**Answer:** B⏎⏎---", TWO[:1]),
        (
            "1. The Sun is a star.⏎Answer: True⏎2. 鲸是鱼。（×）⏎3. Ice is hot. (F)",
            [
                "The Sun is a star. | *True, False",
                "鲸是鱼。（ ） | 正确, *错误",
                "Ice is hot. | True, *False",
            ],
        ),
        ("True or False⏎1. Ice is hot.⏎Answer: False. It is cold.", ["Ice is hot. | True, *False"]),
        ("1. Ice is hot.⏎True⏎False⏎Answer: False", ["Ice is hot. | True, *False"]),
        ("1. 中国的首都是（  ）。⏎答案：北京", ["中国的首都是______。 = 北京"]),
        (
            "1. 3×4=____，5×6=____。⏎答案：12；30⏎2. ___ and ___⏎Answer: salt, pepper",
            ["3×4=____，5×6=____。 = 12; 30", "___ and ___ = salt; pepper"],
        ),
        (
            "1. 计算：⏎(1) 1+1=____⏎(2) 2+2=____⏎答案：(1)2 (2)4",
            ["计算：\n(1) 1+1=____\n(2) 2+2=____ = 2; 4"],
        ),
        ("1. Black and white make ____.⏎Answer: grey or gray", ["Black and white make ____. = grey/gray"]),
        ("1. 一半是____。⏎答案：0.5或1/2", ["一半是____。 = 0.5/1/2"]),
        ("1. The capital is __Paris__.", ["The capital is ______. = Paris"]),
        (
            "1.地球是 A、恒星 B、行星 C、卫星⏎2.选 A.甲 B.乙 C.丙⏎答案 1.B 2.A",
            ["地球是 | 恒星, *行星, 卫星", "选 | *甲, 乙, 丙"],
        ),
        ("1. a?⏎A. x B. y⏎2. b?⏎A. x B. y⏎Keys: 1—2 AB", ["a? | *x, y", "b? | x, *y"]),
        ("1、单选题⏎1、甲⏎*A、x⏎B、y⏎2、多选题⏎1、乙⏎*A、x⏎B、y", ["甲 | *x, y", "乙 || *x, y"]),
        ("Q1. a?⏎(i) x⏎(ii) y⏎Ans: (ii)⏎Q2. b?⏎(a) x (b) y⏎Ans. (b) y", ["a? | x, *y", "b? | x, *y"]),
        ("1. a?⏎*a) x⏎b) y⏎⏎Type: MR⏎2. b?⏎*a) x⏎b) y", ["a? | *x, y", "b? || *x, y"]),
        ("1. When?⏎A. 200 B.C. B. 100 A.D. C. 1066⏎Answer: B", ["When? | 200 B.C., *100 A.D., 1066"]),
        ("题目：河？⏎选项：A. 黄河 B. 长江⏎答案：B", ["河？ | 黄河, *长江"]),
        (
            "一、单选⏎1.甲⏎A.x B.y⏎二、多选⏎1.乙⏎A.x B.y⏎答案：一、1.A 二、1.AB",
            ["甲 | *x, y", "乙 || *x, *y"],
        ),
        ("1. What is 6 × 7?⏎Answer: 42", ["What is 6 × 7? = 42"]),
        (
            "1. a ____⏎2. b ____⏎3. c ____⏎Answers⏎1. 2.5 2. 3 3. 1,000",
            ["a ____ = 2.5", "b ____ = 3", "c ____ = 1,000"],
        ),
    ],
)
def test_layouts(text, expected):
    reading = typed(text)
    assert (outlines(reading), losses(reading)) == (expected, [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "1. Which?⏎A. Vitamin B. It helps⏎B. Plan C.⏎C. Both A and B.⏎Answer: C",
            ["Which? | Vitamin B. It helps, Plan C., *Both A and B."],
        ),
        (
            "1. 如图，A、B、C三点共线，则（ ）⏎A、A、B重合⏎B、B、C重合⏎答案：B",
            ["如图，A、B、C三点共线，则（ ） | A、B重合, *B、C重合"],
        ),
        ("1. 已知：⏎A、B两地相距____米。⏎答案：5", ["已知：\nA、B两地相距____米。 = 5"]),
        ("1. Type of p?⏎A. int*⏎B. int⏎Answer: B", ["Type of p? | int*, *int"]),
        ("1. Which is 6?⏎A. 2*3⏎B. 2*4⏎Answer: A", ["Which is 6? | *2*3, 2*4"]),
        ("1. Find P(A)⏎A. 0⏎B. 1⏎Answer: B", ["Find P(A) | 0, *1"]),
        (
            "1. Name the part marked (A).⏎A. leaf⏎B. root⏎Answer: B",
            ["Name the part marked (A). | leaf, *root"],
        ),
        (
            "1. A bag holds⏎2.5 kg. How much?⏎A. 1⏎B. 2.5⏎Answer: B⏎2. Next ____⏎Answer: x",
            ["A bag holds\n2.5 kg. How much? | 1, *2.5", "Next ____ = x"],
        ),
        (
            "1.2020年是闰年吗⏎A.是 B.否⏎答案：A⏎2.3.5+1=____⏎答案：4.5",
            ["2020年是闰年吗 | *是, 否", "3.5+1=____ = 4.5"],
        ),
        (
            "1.5 + 1 = ?⏎A. 2.5⏎B. 6⏎答案：A⏎⏎4.5 + 1 = ?⏎A. 5.5⏎B. 6⏎答案：A",
            ["1.5 + 1 = ? | *2.5, 6", "4.5 + 1 = ? | *5.5, 6"],
        ),
        (
            "1. Order these:⏎1. boil⏎2. pour⏎A. 1, 2⏎B. 2, 1⏎Answer: A⏎2. Next?⏎*A. x⏎B. y",
            ["Order these:\n1. boil\n2. pour | *1, 2, 2, 1", "Next? | *x, y"],
        ),
        (
            "1. Which hold?⏎I. x > 0⏎II. x < 5⏎A. I only⏎B. II only⏎Answer: A",
            ["Which hold?\nI. x > 0\nII. x < 5 | *I only, II only"],
        ),
        ("1. Who?⏎A: Hello.⏎B: ____⏎A. Hi⏎B. Bye⏎Answer: A", ["Who?\nA: Hello.\nB: ____ | *Hi, Bye"]),
        (
            "1 + 1 = ?⏎A. 2⏎B. 3⏎答案：A⏎2 + 2 = ?⏎A. 3⏎B. 4⏎答案：B",
            ["1 + 1 = ? | *2, 3", "2 + 2 = ? | 3, *4"],
        ),
        (
            "1. Assertion: x.⏎Reason: y.⏎A. both⏎B. none⏎Answer: A",
            ["Assertion: x.\nReason: y. | *both, none"],
        ),
        (
            "1. Open it with a ____.⏎Answer: key⏎2. Use⏎A. a pen⏎*B. the mark scheme",
            ["Open it with a ____. = key", "Use | a pen, *the mark scheme"],
        ),
        ("1. a ____⏎⏎Geography⏎2. b ____⏎Answers⏎1. x⏎2. y", ["a ____ = x", "b ____ = y"]),
        ("1. Even?⏎*A. 2⏎*B. 4⏎2. Odd?⏎* A. 2⏎* B. 3⏎Answer: B", ["Even? || *2, *4", "Odd? | 2, *3"]),
        ("E. coli is a⏎A. virus⏎*B. bacterium", ["E. coli is a | virus, *bacterium"]),
        (
            "1. Choose the best answer: what is 1+1?⏎A. 2⏎B. 3⏎Answer: A",
            ["Choose the best answer: what is 1+1? | *2, 3"],
        ),
        ("1. Solve $x^2=4$: ____⏎Answer: 2 or -2", ["Solve $x^2=4$: ____ = 2 or -2"]),
        ("1. Unit of speed: ____⏎Answer: km/h", ["Unit of speed: ____ = km/h"]),
        ("1. Symbol of fluorine?⏎Answer: F", ["Symbol of fluorine? = F"]),
        ("1. Which is $A. B$?⏎A. $(B) x$  B. $y$⏎Answer: B", ["Which is $A. B$? | $(B) x$, *$y$"]),
        ("1. Output?⏎```⏎1. x⏎A. y⏎```⏎A. 1⏎*B. 2", ["Output?\n```\n1. x\nA. y\n``` | 1, *2"]),
        (
            "1. Pick⏎A. x⏎B. y⏎答案：B⏎解析：⏎A. 错，因为⏎B. 对⏎(1) 首先⏎(2) 其次⏎2. Next?⏎*A. x⏎B. y",
            ["Pick | x, *y", "Next? | *x, y"],
        ),
        (
            "1. Let $\\{x\\}$ be $5 \\mathrm{~m}$.⏎A. $\\{T\\}$⏎B. {2}⏎Answer: B",
            ["Let $\\{x\\}$ be $5 \\mathrm{~m}$. | $\\{T\\}$, *{2}"],
        ),
    ],
)
def test_text_that_only_looks_like_structure(text, expected):
    reading = typed(text)
    assert (outlines(reading), losses(reading)) == (expected, [])


CHINESE_PAPER = """七年级期中测试卷
姓名：______ 班级：______
注意事项：
1．答题前填写好自己的姓名。
2．请将答案写在答题卡上。
第Ⅰ卷
一、单项选择题（每小题2分，共4分）
1．哪个是偶数？
A．三　　B．四　　C．五
2．（3分）最大的海洋是（ ）
A．印度洋　　B．大西洋
C．太平洋
二、判断题
1．鲸是鱼。（ ）
三、填空题
1．床前______，疑是______。
四、论述题
1．谈谈你对友谊的看法。
参考答案
一、单项选择题
1-2 BC
二、判断题
1．×
三、填空题
1．明月光 地上霜
四、论述题
1．略
"""


def test_a_chinese_paper_whose_numbers_restart_in_each_section():
    reading = read(CHINESE_PAPER)
    assert reading.exam.title == "七年级期中测试卷"
    assert outlines(reading) == [
        *TWO_ZH,
        "鲸是鱼。（ ） | 正确, *错误",
        "床前______，疑是______。 = 明月光; 地上霜",
        "谈谈你对友谊的看法。 ~ ",
    ]
    assert [question.points for question in reading.exam.questions] == [2, 3, 1, 1, 1]
    assert losses(reading) == []
    assert [one.title for one in reading.exam.sections] == [
        "一、单项选择题",
        "二、判断题",
        "三、填空题",
        "四、论述题",
    ]
    assert reading.exam.instructions == "注意事项：\n1．答题前填写好自己的姓名。\n2．请将答案写在答题卡上。"


ENGLISH_PAPER = """Unit 3 Quiz
Name: __________  Date: ________

Section A: Multiple Choice (2 marks each)
Circle the best answer.

Read the passage and answer questions 1-2.
Tom has a red kite.

He flies it on Sundays.

1. What colour is it?
   a) red
   b) blue
2. When does he fly it? [3 marks]
   a) Mondays
   b) Sundays
3. 2 + 2 = ?
   a) 4
   b) 5

Section B: Fill in the blanks
4. Pi is about ______.
5. Explain why the sky is blue.

Answer Key
1. a
2. b
3. a
4. 3.14 ± 0.01
"""


def test_an_english_paper_with_a_passage():
    reading = read(ENGLISH_PAPER)
    first, second, third, fourth, fifth = reading.exam.questions
    assert reading.exam.title == "Unit 3 Quiz"
    assert outlines(reading)[:2] == [
        "What colour is it? | *red, blue",
        "When does he fly it? | Mondays, *Sundays",
    ]
    assert first.passage == second.passage
    assert first.passage.endswith("Tom has a red kite.\n\nHe flies it on Sundays.")
    assert (third.passage, first.points, second.points) == ("", 2, 3)
    assert fourth.body.blanks[0].tolerance == Decimal("0.01")
    assert (fifth.type, fifth.stem, losses(reading)) == ("written", "Explain why the sky is blue.", [])
    assert reading.exam.sections[0].instructions == "Circle the best answer."


def test_sub_questions_share_their_parent_as_a_passage():
    reading = typed(
        "1. Tom has a kite.⏎(1) Who?⏎*A. Tom⏎B. Ann⏎(2) What?⏎A. ball⏎*B. kite⏎2. Next?⏎*A. x⏎B. y"
    )
    assert [(q.passage, q.stem) for q in reading.exam.questions] == [
        ("Tom has a kite.", "Who?"),
        ("Tom has a kite.", "What?"),
        ("", "Next?"),
    ]


def test_details_after_the_key():
    question = typed(
        "1. 选⏎A. 甲 B. 乙⏎【答案】A【解析】因为。⏎所以。⏎【难度】较难⏎【知识点】集合⏎分值：2.5分"
    ).exam.questions[0]
    assert (question.explanation, question.difficulty, question.topic, question.points) == (
        "因为。\n所以。",
        "hard",
        "集合",
        Decimal("2.5"),
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1. Pick⏎A. x⏎B. y", "no key"),
        ("1. Pick⏎A. x⏎B. y⏎Answer: E", "names no option"),
        ("1. Pick⏎A. x⏎B. y⏎Answer: A or B", "names no option"),
        ("1. Pick⏎A. x⏎B. y⏎Answer: A. y", "names no option"),
        ("1. Pick⏎A. x⏎B. y⏎B. z⏎Answer: B", "names no option"),
        ("1. Pick⏎*A. x⏎B. y⏎Answer: B", "two different keys"),
        (EN + "Answers⏎1-2 BCA", "isn't clear"),
        (EN + "Part B⏎" + EN + "Answers⏎1. B⏎2. C", "isn't clear"),
    ],
)
def test_a_doubtful_key_is_named_and_never_guessed(text, cause):
    reading = typed(text)
    assert not any(question.body.keys for question in reading.exam.questions)
    assert cause in losses(reading)[0]


def test_a_missing_key_does_not_shift_the_others():
    reading = typed(EN + "Answers⏎2. C")
    assert outlines(reading) == ["Capital of France? | Rome, Paris, Oslo", TWO[1]]
    assert losses(reading) == ["Line 1: incomplete. It has no key."]


@pytest.mark.parametrize("text", ["", "  ⏎", "Dear parents,⏎The trip is on Friday."])
def test_text_without_questions_is_refused(text):
    with pytest.raises(BadInput, match="no question"):
        typed(text)
