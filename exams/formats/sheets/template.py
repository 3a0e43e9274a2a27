"""The examples in the spreadsheet template. The template is this exam, written as CSV or XLSX."""

from decimal import Decimal

from exams.questions import Blank, ExamContent, Option, Question, QuestionType

SINGLE, MULTIPLE, BLANK = QuestionType.SINGLE, QuestionType.MULTIPLE, QuestionType.BLANK


def template_exam(language: str) -> ExamContent:
    """One question for each way of giving a key, with headings in that language (`en` or `zh`)."""
    if language.startswith("zh"):
        return ExamContent(CHINESE, language="zh")
    return ExamContent(ENGLISH, language="en")


def _options(*texts: str, keys: tuple[int, ...]) -> tuple[Option, ...]:
    return tuple(Option(text, position in keys) for position, text in enumerate(texts))


ENGLISH = (
    Question(
        SINGLE,
        "How many sides has a hexagon?",
        _options("5", "6", "7", "8", keys=(1,)),
        explanation="“Hexa” means six.",
        topic="Shapes",
        difficulty="easy",
    ),
    Question(
        MULTIPLE,
        "Which are quadrilaterals?",
        _options("Kite", "Cone", "Rhombus", keys=(0, 2)),
        points=Decimal(2),
    ),
    Question(BLANK, "Mixing black and white paint gives ______.", blanks=(Blank(("grey", "gray")),)),
    Question(
        BLANK,
        "A square with 6 cm sides has ______ corners and a perimeter of ______.",
        blanks=(Blank(("4",)), Blank(("24",), "cm")),
    ),
    Question(BLANK, "$\\pi$ is about ______.", blanks=(Blank(("3.14",), tolerance=Decimal("0.01")),)),
)
CHINESE = (
    Question(
        SINGLE,
        "六边形有几条边？",
        _options("5", "6", "7", "8", keys=(1,)),
        explanation="六边形由六条线段围成。",
        topic="图形",
        difficulty="easy",
    ),
    Question(
        MULTIPLE, "下列哪些是四边形？", _options("梯形", "圆锥", "菱形", keys=(0, 2)), points=Decimal(2)
    ),
    Question(BLANK, "中国的首都是______。", blanks=(Blank(("北京", "北京市")),)),
    Question(
        BLANK, "边长6厘米的正方形有______个角，周长是______。", blanks=(Blank(("4",)), Blank(("24",), "厘米"))
    ),
    Question(BLANK, "$\\pi$ 约等于______。", blanks=(Blank(("3.14",), tolerance=Decimal("0.01")),)),
)
