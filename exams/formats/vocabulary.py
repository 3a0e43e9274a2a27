"""The words that question files use, in English and Chinese.

These follow the language of the file, not of the person converting it, so they aren't in the translations.
"""

import re
import unicodedata
from dataclasses import replace
from decimal import Decimal

from django.utils.translation import gettext as _

from exams.formats import scheme_text
from exams.formats.problems import Problems, excerpt
from exams.limits import MAX_POINTS
from exams.questions import Difficulty, ExamContent, Language, Option, Question

CHINESE = re.compile(r"[\u4e00-\u9fff]")

# What we write.
WORDS = {
    "en": {
        "key": "Answer", "explanation": "Explanation", "topic": "Topic", "difficulty": "Difficulty",
        "points": "Points", "easy": "easy", "medium": "medium", "hard": "hard", "type": "Type", "colon": ": ",
        "sample": "Model answer", "rubric": "Mark scheme", "instructions": "Instructions",
        "section": "Section", "no_section": "No section",
    },
    "zh": {
        "key": "答案", "explanation": "解析", "topic": "知识点", "difficulty": "难度",
        "points": "分值", "easy": "容易", "medium": "中等", "hard": "困难", "type": "题型", "colon": "：",
        "sample": "参考答案", "rubric": "评分标准", "instructions": "考试说明",
        "section": "大题", "no_section": "不分大题",
    },
}  # fmt: skip

# What we read.
LABELS = {
    "key": r"(?:the )?(?:correct|right|accepted|model) (?:answers?|options?|choices?)(?:\(s\))?|answer key"
    r"|(?:sample|suggested) answers?|(?:参考)?范文|示例答案"
    r"|answers?(?:\(s\))?|ans\.?|keys?|correct|(?:正确|参考|标准|试题|本题)?答 ?案[是为]?|正确选项|答"
    r"|(?:possible|expected|example|acceptable) answers?|(?:the )?(?:correct )?answer is",
    "explanation": r"explanation|rationale|feedback|solution|reason(?:ing)?|working"
    r"|(?:答案|试题|题目)?解 ?析|详解|分析|解答|点评|点睛|解释|解题思路",
    "topic": r"topic|top|知识点|考点|所属章节?",
    "difficulty": r"difficulty|dif|难度|难易度|难易程度",
    "points": r"points?|pts|marks?|score|分值|分数",
    "type": r"(?:question )?type|题型",
    "rubric": scheme_text.LABEL,
}
_ANY_LABEL = "|".join(f"(?P<{field}>{pattern})" for field, pattern in LABELS.items())
LABELLED = re.compile(
    r"[\s>]*+(?:[-*•] )?(?:\*\*|[\u2190-\u21ff\u2600-\u27bf\U0001f300-\U0001faff]\ufe0f? ?){0,9}"
    rf"(?P<open>[【\[〖(（])?\s*+(?:{_ANY_LABEL})\s*+(?:\*\*)?"
    r"(?(open)(?:[】\]〗]\s*+[:：]?|(?P<inside>[:：]))|[:：﹕∶])(?:\*\*(?=\s|$))?",
    re.IGNORECASE,
)
ESSAY_NAMES = (
    r"written(?: answers?| responses?)?|essays?|long answers?|(?:extended|free|open)[ -]?(?:response|ended)"
    r"|proofs?|论述|作文|写作|书面表达|证明|作图|主观|^ess$"
)
# What a heading or a tag says of its questions, from which a reader works out each one's type.
KINDS = {  # The first that fits wins. English "multiple choice" says nothing of how many keys there are.
    "several_keys": r"多选|多项|不定项|双选|多重选择|multi(?:ple)?[\s_-]*(?:answer|response|select|correct)"
    r"|all that apply"
    r"|more than one|checkbox|^(?:multiple|multi|mr|ma|msq)$",
    "one_key": r"单选|单项|single|^(?:sc|radio)$",
    "true_false": r"判断|是非|对错|true\W*(?:or\W*)?false|^t\W?f$",
    "choice": r"(?<!非)选择|完[形型]填空|multi(?:ple)?[\s_-]*choice|^(?:mcq?s?|choice)$",
    "gaps": r"填空|填一填|默写|fill|blank|completion|numeric|^(?:fib|num|number|text)$",
    "short": r"简答|计算|解答|应用题|问答|名词解释|short[\s_-]*answer|^sa$",
    "essay": rf"(?<![a-z])(?:{ESSAY_NAMES})(?![a-z])",
    "unsupported": r"连线|匹配|配对|排序|matching|ordering|^(?:mat|ord)$",
}
DIFFICULTIES = {
    Difficulty.EASY: r"easy|low|simple|basic|很?容易|较?易|简单|基础|低",
    Difficulty.MEDIUM: r"medium|moderate|normal|average|中等?|中档|一般|适中|普通",
    Difficulty.HARD: r"hard|high|difficult|challenging|[困较很]?难|高",
}
TRUE = re.compile(r"true|t|对|正确|对的|[√✓✔✅]", re.IGNORECASE)
FALSE = re.compile(r"false|f|错|错误|错的|不对|不正确|[×✗✘✕╳❌✖❎]", re.IGNORECASE)
POINTS = re.compile(r"(\d{1,4}(?:[.,]\d{1,10})?|\.\d{1,10})\s*(?:分|points?|pts?\.?|marks?)?", re.IGNORECASE)
BOLD = re.compile(r"(?<![A-Za-z0-9)*])\*\*(?![\s*])((?:(?!\*\*).){1,2000}+)\*\*(?![0-9(*])")


def narrow(text: str) -> str:
    """Full-width letters, digits and signs as their plain forms. For labels only: it also flattens x²."""
    return unicodedata.normalize("NFKC", text).strip()


def language_of(exam: ExamContent) -> str:
    if exam.language in Language.values:
        return exam.language
    chinese = sum(bool(CHINESE.search(question.stem)) for question in exam.questions)
    return "zh" if chinese * 2 > len(exam.questions) else "en"


def split_label(line: str) -> tuple[str, str] | None:
    """`("key", "B")` for `Answer: B`, `**答案：**B` or `【答案】B`."""
    if not (match := LABELLED.match(line)):
        return None
    value = line[match.end() :].strip()
    if match[0].count("**") == 1:
        value = value.replace("**", "", 1).strip()
    if match["inside"]:
        value = value.rstrip(".。").removesuffix({"(": ")", "（": "）", "[": "]"}.get(match["open"], "】"))
    return next(field for field in LABELS if match[field]), value


def without_bold(text: str) -> str:
    """A key that stands out in Markdown. `2**3` stays."""
    return BOLD.sub(r"\1", text) if "**" in text else text


def kind_named(text: str) -> str:
    """The key of KINDS that a heading or a type column names, if any."""
    words = narrow(text).lower()
    return next((kind for kind, pattern in KINDS.items() if re.search(pattern, words)), "")


def truth_of(text: str) -> bool | None:
    word = narrow(text).strip("().。\ufe0f ")
    return True if TRUE.fullmatch(word) else False if FALSE.fullmatch(word) else None


def true_false_options(stem: str, truth: bool | None) -> tuple[Option, Option]:
    true, false = ("正确", "错误") if CHINESE.search(stem) else ("True", "False")
    return Option(true, truth is True), Option(false, truth is False)


def plain_number(number: Decimal) -> str:
    return f"{number.normalize():f}"


def detail_lines(question: Question, language: str) -> list[str]:
    """The topic and difficulty as labelled lines."""
    words = WORDS[language]
    values = {"topic": " ".join(question.topic.split()), "difficulty": words.get(question.difficulty, "")}
    return [words[field] + words["colon"] + value for field, value in values.items() if value]


def with_details(question: Question, details: dict[str, str], place: str, problems: Problems) -> Question:
    """The question with the explanation, topic, difficulty, rubric and points found beside it."""
    question = replace(question, explanation=details.get("explanation", "").strip())
    if rubric := details.get("rubric", "").strip():
        question = scheme_text.with_rubric(question, rubric)
    difficulty, points = "", question.points
    if text := narrow(details.get("difficulty", "")):
        levels = (level for level, pattern in DIFFICULTIES.items() if re.fullmatch(pattern, text.lower()))
        if not (difficulty := next(levels, "")):
            cause = _("The difficulty “{text}” isn't easy, medium or hard, so none is set.")
            problems.changed(place, cause.format(text=excerpt(text)))
    if text := narrow(details.get("points", "")):
        if (match := POINTS.fullmatch(text)) and (value := Decimal(match[1].replace(",", "."))) <= MAX_POINTS:
            points = value
        else:
            cause = _("“{text}” isn't a number of points from 0 to {limit}, so it is worth 1.")
            problems.incomplete(place, cause.format(text=excerpt(text), limit=MAX_POINTS))
    return replace(
        question,
        topic=details.get("topic", "").strip(),
        difficulty=str(difficulty),
        points=points,
    )


def exam_settings(exam: ExamContent) -> str:
    """`language: en | subject: math | grade: 4`, for a comment at the top of a text file."""
    values = {
        "language": exam.language,
        "grade": exam.grade,
        "target": exam.target_points and plain_number(exam.target_points),
        "subject": " ".join(exam.subject.split()),
    }
    return " | ".join(f"{name}: {value}" for name, value in values.items() if value)


def with_exam_settings(exam: ExamContent, text: str) -> ExamContent:
    if match := re.search(r"\blanguage: *(en|zh)\b", text):
        exam = replace(exam, language=match[1])
    if match := re.search(r"\bgrade: *(1[0-2]|[1-9])\b", text):
        exam = replace(exam, grade=int(match[1]))
    if match := re.search(r"\btarget: *([0-9]{1,6}(?:\.[0-9]{1,10})?)", text):
        exam = replace(exam, target_points=Decimal(match[1]))
    if match := re.search(r"\bsubject: *(.+)", text):
        exam = replace(exam, subject=match[1].strip())
    return exam
