"""The columns of a question table, and the headings that people give them. The first two are ours."""

from collections.abc import Sequence

from exams.limits import MAX_OPTIONS
from exams.questions import letter
from textio.tables import Header, Row, find_header

HEADINGS = {
    "id": ["ID", "编号", "question id", "题目编号"],
    "number": ["No", "序号", "题号", "#", "number", "question number", "question no", "q#", "s no", "sl no"],
    "type": ["Type", "题型", "question type", "题目类型", "试题类型", "类型", "kind"],
    "passage": ["Passage", "材料", "阅读材料", "context", "reading"],
    "stem": ["Question", "题干", "question text", "stem", "question stem", "题目内容", "试题内容",
        "题干内容", "试题题干", "题目", "问题", "试题", "题目名称", "questions", "prompt", "text", "item",
        "q", "title", "标题"],
    "options": ["Options", "选项", "choices", "answer options", "answer choices", "备选答案", "可选项",
        "选项内容"],
    "key": ["Correct answer", "正确答案", "correct answers", "correct option", "correct options",
        "correct choice", "right answer", "answer key", "标准答案", "参考答案", "正确选项", "key",
        "correct", "answer", "answers", "答案", "ans", "model answer"],
    "explanation": ["Explanation", "解析", "答案解析", "试题解析", "题目解析", "answer explanation",
        "rationale", "feedback", "solution", "解释", "详解"],
    "topic": ["Topic", "知识点", "考点", "category", "tags", "tag", "章节", "分类", "标签"],
    "difficulty": ["Difficulty", "难度", "难易度", "难易程度", "level", "difficulty level"],
    "points": ["Points", "分值", "point", "marks", "mark", "score", "分数"],
    "unit": ["Unit", "单位"],
    "tolerance": ["Tolerance", "误差", "允许误差", "容差"],
    "rubric": ["Rubric", "评分标准", "mark scheme", "marking scheme", "评分细则"],
    "part": ["Part", "小题号"],
    "section": ["Section", "大题", "section title"],
    "section_id": ["Section ID", "大题编号"],
    "section_instructions": ["Section instructions", "大题说明"],
    "draw": ["Draw", "抽题数"],
    "instructions": ["Exam instructions", "考试说明"],
    "fixed": ["Fixed options", "固定选项"],
}  # fmt: skip
OPTION_COLUMNS = [letter(position) for position in range(MAX_OPTIONS)]
WRONG_COLUMNS = [f"wrong {number}" for number in range(1, 10)]
CONTENT_WORDS = (
    ("选项", "内容"),
    ("选项内容", ""),
    ("option ", " text"),
    ("choice ", " text"),
    ("answer ", " text"),
)
for position, name in enumerate(OPTION_COLUMNS):
    labels = [name, str(position + 1), *"一二三四五六七八"[position : position + 1]]
    HEADINGS[name] = [
        f"{word}{label}"
        for label in labels
        for word in ("Option ", "选项", "choice ", "answer ", "opt ", "答案", "answer option ")
    ]
    HEADINGS[name] += [f"{word}{label}{text}" for label in labels for word, text in CONTENT_WORDS]
    HEADINGS[name] += [f"{name}选项", f"{name}项", name]
for number, name in enumerate(WRONG_COLUMNS, 1):
    words = (
        "wrong",
        "wrong answer",
        "incorrect",
        "incorrect answer",
        "distractor",
        "错误答案",
        "错误选项",
        "干扰项",
    )
    HEADINGS[name] = [f"{word} {number}" for word in words]


def question_header(rows: Sequence[Row]) -> Header | None:
    header = find_header(rows, HEADINGS, required=["stem"])
    return header if header and header.columns.keys() & {"key", "options", "A"} else None
