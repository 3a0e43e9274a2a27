"""One HTML file that marks itself with no network. It holds the keys, so it says that it is for practice."""

import base64
import hashlib
import re
from functools import cache
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.utils import translation

from exams.formats.losses import require_sound_key, write_each
from exams.formats.pictures import data_address
from exams.formats.problems import Problems
from exams.formats.vocabulary import language_of
from exams.marking import normal_form, read_number
from exams.questions import Blank, ExamContent, Image, Question, letter
from textio.rich_text import render_block, render_inline

KATEX = "vendor/katex/"
PAGE_LANGUAGES = {"en": "en", "zh": "zh-hans"}


def write(exam: ExamContent, problems: Problems) -> bytes:
    questions = write_each(exam, problems, _shown)
    has_maths = 'class="maths"' in str(questions)
    scripts = [KATEX + "katex.min.js", KATEX + "mhchem.min.js", "js/maths.js"] * has_maths + [
        "js/practice.js"
    ]
    script = (
        ";\n".join(_static(path).decode() for path in scripts)
        .replace("</script", "<\\/script")
        .replace("\r", "")
    )
    language = PAGE_LANGUAGES[language_of(exam)]
    context = {
        "title": exam.title,
        "language": language,
        "questions": questions,
        "keys": [question["key"] for question in questions],
        "style": _static("css/practice.css").decode() + (_katex_style() if has_maths else ""),
        "script": script,
        "script_digest": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    }
    with translation.override(language):
        return render_to_string("formats/practice.html", context).encode()


def _shown(question: Question, place: str) -> dict[str, Any]:
    require_sound_key(question)
    options = [
        {
            "letter": letter(at),
            "text": render_inline(option.text),
            "images": _pictures(option.images),
            "correct": option.correct,
        }
        for at, option in enumerate(question.options)
    ]
    return {
        "input": "checkbox" if question.type == "multiple" else "radio",
        "passage": render_block(question.passage),
        "stem": render_block(question.stem),
        "images": _pictures(question.images),
        "options": options,
        "blanks": [
            {"unit": blank.unit, "answers": [render_inline(answer) for answer in blank.answers]}
            for blank in question.blanks
        ],
        "explanation": render_block(question.explanation),
        "key": {
            "points": float(question.points),
            "options": [option.correct for option in question.options],
            "blanks": [_blank_key(blank) for blank in question.blanks],
        },
    }


def _pictures(images: tuple[Image, ...]) -> list[dict[str, str]]:
    return [{"address": data_address(image), "alt": image.alt} for image in images]


def _blank_key(blank: Blank) -> dict[str, Any]:
    """The marker's own reading of the key, so that the page only has to read what is typed."""
    numbers = [] if blank.exact else [read_number(answer) for answer in blank.answers]
    tolerance = (blank.tolerance or 0).as_integer_ratio()
    return {
        "texts": [normal_form(answer, case_sensitive=blank.case_sensitive) for answer in blank.answers],
        "numbers": [
            [str(number.numerator), str(number.denominator)] for number in numbers if number is not None
        ],
        # Of a percentage, the tolerance is in percentage points.
        "tolerance": [str(tolerance[0]), str(tolerance[1] * (100 if blank.answers[0].endswith("%") else 1))],
        "unit": normal_form(blank.unit),
        "caseSensitive": blank.case_sensitive,
        "exact": blank.exact,
    }


def _static(path: str) -> bytes:
    return Path(str(finders.find(path))).read_bytes()


@cache
def _katex_style() -> str:
    def embedded(match: re.Match[str]) -> str:
        return f"url(data:font/woff2;base64,{base64.b64encode(_static(KATEX + match[1])).decode()})"

    return re.sub(r"url\((fonts/[\w-]+\.woff2)\)", embedded, _static(KATEX + "katex.min.css").decode())
