import pytest

from tests.exams.formats.outlines import losses, outlines, read

THREE = ["1+1=? | *2, 3", "Even? || *2, 3, *4", "1+1=______ = 2"]


def markdown(text):
    reading = read(text.replace("⏎", "\n"))
    assert reading.format.name == "markdown"
    return reading


@pytest.mark.parametrize(
    "text",
    [
        "## 单选题⏎⏎1+1=?⏎⏎- (x) 2⏎- ( ) 3⏎⏎## 多选题⏎⏎Even?⏎⏎- [x] 2⏎- [ ] 3⏎- [x] 4⏎⏎## 填空题⏎⏎"
        "1+1=______⏎⏎- R:= 2",
        "## Single choice⏎1+1=?⏎* (X) 2⏎* () 3⏎## MULTIPLE CHOICE⏎Even?⏎+ [X] 2⏎+ [] 3⏎+ [X] 4⏎"
        "## Fill in the blank⏎1+1=______⏎* r:=2",
        "##单选题1⏎1+1=?⏎－（ｘ）2⏎－（　）3⏎### 2. 多选题（2分）⏎Even?⏎• 【x】2⏎• 【 】3⏎• ［x］4⏎"
        "## 三、填空题⏎1+1=______⏎- R：= 2",
        "## Question 1: Single choice⏎1+1=?⏎(x) 2⏎( ) 3⏎---⏎## 第2题 多选题⏎Even?⏎[x] 2⏎[ ] 3⏎[x] 4⏎"
        "## 填空题 3⏎1+1=______⏎R:= 2",
        "# Quiz⏎---⏎1. 1+1=?⏎    - (x) 2⏎    - ( ) 3⏎2. Even?⏎    - [x] 2⏎    - [ ] 3⏎    - [x] 4⏎⏎"
        "3. 1+1=______⏎    - R:= 2",
        "1. 1+1=?⏎⏎\t- (x) 2⏎⏎\t- ( ) 3⏎⏎1. Even?⏎\t- [x] 2⏎\t- [ ] 3⏎\t- [x] 4⏎1. 1+1=______⏎\t- R:= 2",
        "```markdown⏎## 单选题⏎1. 1+1=?⏎- (x) A. 2⏎- ( ) B. 3⏎## 多选题⏎**2. Even?**⏎- [x] 2⏎- [ ] 3⏎"
        "- [x] 4⏎## 填空题⏎### 第3题⏎1+1=______⏎- R:= 2⏎```⏎",
        "## 1. 1+1=?⏎- (x) 2⏎- ( ) 3⏎## 2. Even?⏎- [x] 2⏎- [ ] 3⏎- [x] 4⏎## Question 3⏎1+1=______⏎- R:= 2",
        "## 单选题⏎1+1=?⏎- [x] 2⏎- [ ] 3⏎## 多选题⏎Even?⏎- (x) 2⏎- ( ) 3⏎- (x) 4⏎## 填空题⏎1+1=______⏎"
        "答案：2",
        "## 单选题⏎1+1=?⏎A. 2⏎B. 3⏎答案：A⏎## 多选题⏎Even?⏎- [ ] 2⏎- [ ] 3⏎- [ ] 4⏎**答案：** AC⏎"
        "## 填空题⏎1+1=______⏎- R:= 2",
    ],
)
def test_dialects(text):
    reading = markdown(text)
    assert (outlines(reading), reading.problems) == (THREE, ())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("## 单选题⏎a?⏎- (x) 1⏎- ( ) 2⏎⏎b?⏎- ( ) 1⏎- (x) 2", ["a? | *1, 2", "b? | 1, *2"]),
        ("## 单选题⏎### 1⏎a?⏎- (x) 1⏎- ( ) 2⏎### 2⏎b?⏎- ( ) 1⏎- (x) 2", ["a? | *1, 2", "b? | 1, *2"]),
        ("## 单选题⏎Which hold?⏎1. one⏎2. two⏎- (x) 1⏎- ( ) 2", ["Which hold?\n1. one\n2. two | *1, 2"]),
        (
            "## 单选题⏎Output?⏎```⏎# note⏎- (x) code⏎```⏎- (x) 1⏎- ( ) 2",
            ["Output?\n```\n# note\n- (x) code\n``` | *1, 2"],
        ),
        ("## Multiple choice⏎a?⏎- (x) 1⏎- ( ) 2", ["a? | *1, 2"]),
        ("## 单选题⏎a?⏎- (x) 1⏎- (x) 2", ["a? | *1, *2"]),
        ("## 填空题⏎______ and ______⏎- R:= salt⏎- R:= pepper", ["______ and ______ = salt; pepper"]),
        ("## 填空题⏎______和______⏎- R:= 盐，糖", ["______和______ = 盐; 糖"]),
        ("## 填空题⏎It is ______.⏎- R:= grey⏎- R:= gray", ["It is ______. = grey/gray"]),
        ("## 填空题⏎( ) + 3 = 5⏎- R:= 2", ["( ) + 3 = 5 = 2"]),
        ("## 填空题⏎Size: ______⏎- R:= |x|", ["Size: ______ = |x|"]),
    ],
)
def test_structure(text, expected):
    reading = markdown(text)
    assert (outlines(reading), losses(reading)) == (expected, [])


def test_points_in_a_heading():
    exam = markdown(
        "## 单选题（每题2分，共4分）⏎a?⏎- (x) 1⏎- ( ) 2⏎## Fill in the blank (3 points)⏎b?⏎- R:= 1"
    ).exam
    assert [question.points for question in exam.questions] == [2, 3]


def test_title_and_explanations():
    exam = markdown(
        "# Sums⏎1. a?⏎   - (x) 1⏎   - ( ) 2⏎⏎   **解析：** 因为⏎   1. first⏎⏎2. b?⏎   - R:= 2⏎"
        "> Explanation: so"
    ).exam
    assert exam.title == "Sums"
    assert [(question.stem, question.explanation.split()) for question in exam.questions] == [
        ("a?", ["因为", "1.", "first"]),
        ("b?", ["so"]),
    ]


def test_what_cannot_be_carried_is_named_with_its_line():
    reading = markdown(
        "## 单选题⏎a? ![map](map.png)⏎- (x) 1⏎- ( ) 2⏎## 简答题⏎谈谈友谊。⏎## 单选题⏎b?⏎- ( ) 1⏎- ( ) 2"
    )
    assert [one.type for one in reading.exam.questions] == ["single", "written", "single"]
    assert [(p.place, p.effect) for p in reading.problems] == [
        ("Line 2", "incomplete"),
        ("Line 5", "changed"),
        ("Line 8", "incomplete"),
    ]
