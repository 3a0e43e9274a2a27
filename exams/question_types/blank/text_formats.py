"""Blanks in Markdown, spreadsheets and Word. See `exams.formats.type_parts`."""

import re
from decimal import Decimal

from exams.formats.key_text import FORMS_IN_CHINESE, SETTING, blank_from_text, quoted
from exams.formats.type_parts import Layout
from exams.formats.vocabulary import plain_number
from exams.question_types.blank import BLANK, Blanks
from exams.questions import GAP, GAP_PATTERN, Blank, Question
from textio.spans import split_spans

HEADINGS = {"en": "Fill in the blank", "zh": "填空题"}
SETTING_WORDS = {"en": ("unit: ", "case-sensitive", "exact"), "zh": ("单位：", "区分大小写", "精确匹配")}


def heading(question: Question[Blanks], language: str) -> str:
    return HEADINGS[language]


def in_markdown(question: Question[Blanks], language: str) -> list[tuple[str, str]]:
    return [("- R:= ", _blank_text(blank, language)) for blank in question.body.blanks]


def in_sheet(question: Question[Blanks], language: str) -> Layout:
    return Layout(HEADINGS[language] if language == "zh" else BLANK.name, _key(question.body, language))


def in_word(question: Question[Blanks], language: str) -> Layout:
    line = "" if GAP_PATTERN.search(question.stem) else GAP * 4
    return Layout("", _key(question.body, language), answer_line=line)


def _key(body: Blanks, language: str) -> str:
    return " | ".join(_blank_text(blank, language) for blank in body.blanks)


def _blank_text(blank: Blank, language: str) -> str:
    unit_word, case_word, exact_word = SETTING_WORDS[language]
    unit = quoted(blank.unit) if re.search(r'[\[\]"|｜$`\\]', blank.unit) else blank.unit
    settings = [
        unit and unit_word + unit,
        blank.tolerance is not None and f"± {plain_number(blank.tolerance)}",
        blank.case_sensitive and case_word,
        blank.exact and exact_word,
        blank.form
        and (f"形式：{FORMS_IN_CHINESE[blank.form]}" if language == "zh" else f"form: {blank.form}"),
    ]
    answers = "; ".join(answer if _stands_alone(answer) else quoted(answer) for answer in blank.answers)
    return " ".join([answers, *(f"[{setting}]" for setting in settings if setting)])


def _stands_alone(answer: str) -> bool:
    whole = all(
        span.kind == "maths" or not re.search(r'[;；|｜"$`\n]|\\[(\[]|\\$', span.text)
        for span in split_spans(answer)
    )
    return (
        bool(answer)
        and whole
        and '"' not in answer
        and blank_from_text(answer).answers == (answer,)
        and not SETTING.search(answer)
    )


def _example(stem: str, *blanks: Blank) -> Question[Blanks]:
    return Question(BLANK.name, stem, Blanks(blanks))


_PI = Blank(("3.14",), tolerance=Decimal("0.01"))
EXAMPLES: dict[str, tuple[Question, ...]] = {
    "en": (
        _example("Mixing black and white paint gives ______.", Blank(("grey", "gray"))),
        _example(
            "A square with 6 cm sides has ______ corners and a perimeter of ______.",
            Blank(("4",)),
            Blank(("24",), "cm"),
        ),
        _example("$\\pi$ is about ______.", _PI),
    ),
    "zh": (
        _example("中国的首都是______。", Blank(("北京", "北京市"))),
        _example("边长6厘米的正方形有______个角，周长是______。", Blank(("4",)), Blank(("24",), "厘米")),
        _example("$\\pi$ 约等于______。", _PI),
    ),
}
