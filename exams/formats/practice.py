"""One HTML file that marks itself with no network. It holds the keys, so it says that it is for practice."""

import base64
import hashlib
import re
from dataclasses import replace
from functools import cache
from itertools import chain
from pathlib import Path

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.utils import translation

from exams.display import Given, fields_of, show_questions, type_files
from exams.formats.losses import Lacks, require_sound_key, write_sections
from exams.formats.pictures import data_address
from exams.formats.problems import Problems
from exams.formats.vocabulary import language_of
from exams.outline import numbers, runs
from exams.question_types import mark_scheme, type_of
from exams.questions import ExamContent, Question, found_in
from textio.rich_text import render_block

KATEX = "vendor/katex/"
PAGE_LANGUAGES = {"en": "en", "zh": "zh-hans"}


def write(exam: ExamContent, problems: Problems) -> bytes:
    written = write_sections(exam, problems, _sound, Lacks.DRAW)
    questions = [question for _section, kept in written for question in kept]
    exam = replace(exam, sections=tuple(section for section, _kept in written if section))
    with translation.override(language := PAGE_LANGUAGES[language_of(exam)]):
        return _page(exam, language, questions).encode()


def _sound(question: Question, place: str) -> Question:
    require_sound_key(question)
    return question


def _page(exam: ExamContent, language: str, questions: list[Question]) -> str:
    """Each type gives its `practice.html`, and in `NAME.practice.js` a function that marks it."""
    given = [Given(type_of(one).variant(one, one.stem, shuffle=False)) for one in questions]
    questions = [
        replace(one, explanation=type_of(one).explanation(one, answer.variant))
        for one, answer in zip(questions, given, strict=True)
    ]
    addresses = {image.digest: data_address(image) for one in questions for image in one.all_images}
    shown = show_questions(questions, addresses.__getitem__, given)
    texts = (
        text
        for one in questions
        for text in found_in((one.passage, one.stem, one.explanation, one.body), str)
    )
    headings = [exam.instructions, *(section.instructions for section in exam.sections)]
    has_maths = any('class="maths"' in render_block(text) for text in chain(headings, texts))
    shared = [[(addresses[image.digest], image.alt) for image in one.passage_images] for one in questions]
    labels = numbers(questions)
    sections = [
        (run.section, [(shown[at], questions[at], labels[at], shared[at]) for at in run.places])
        for run in runs(questions, exam.sections)
    ]
    scripts = [KATEX + "katex.min.js", KATEX + "mhchem.min.js", "js/maths.js"] * has_maths
    scripts += ["js/practice.js", *type_files(shown, "js"), *type_files(shown, "practice.js")]
    styles = (_static(path).decode() for path in ("css/practice.css", *type_files(shown, "css")))
    script = (
        ";\n".join(_static(path).decode() for path in scripts)
        .replace("</script", "<\\/script")
        .replace("\r", "")
    )
    context = {
        "title": exam.title,
        "instructions": exam.instructions,
        "language": language,
        "sections": sections,
        "keys": [
            {"type": type_of(one).folder, "points": 0 if mark_scheme(one) else float(one.points)}
            | {"key": fields_of(one).practice_key(one, answer.variant)}
            for one, answer in zip(questions, given, strict=True)
        ],
        "style": "".join(styles) + (_katex_style() if has_maths else ""),
        "script": script,
        "script_digest": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    }
    return render_to_string("formats/practice.html", context)


def _static(path: str) -> bytes:
    return Path(str(finders.find(path))).read_bytes()


@cache
def _katex_style() -> str:
    def embedded(match: re.Match[str]) -> str:
        return f"url(data:font/woff2;base64,{base64.b64encode(_static(KATEX + match[1])).decode()})"

    return re.sub(r"url\((fonts/[\w-]+\.woff2)\)", embedded, _static(KATEX + "katex.min.css").decode())
