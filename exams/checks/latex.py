"""LaTeX that was damaged on the way, most often by being read as JSON escapes."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from exams.checks.finding import Finding
from exams.questions import Question, found_in
from textio.spans import split_spans

# \times, \frac, \beta, \right and \neq all start with one of JSON's escapes.
_ESCAPED = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffd]|\t(?:imes|heta|riangle|herefore|frac|ilde|ext(?:bf|it|rm)?\{|an\^)"
    r"|\r(?:ight|angle|ho\b|floor|ceil)|(?<![A-Za-z\\])(?:rac|qrt)\{"
)
_ESCAPED_IN_MATHS = re.compile(
    r"\t(?:an|o|au)\b|\n(?:eq|abla|otin|leq|geq|e(?= ))\b|(?<![A-Za-z\\])(?:imes\b|(?:frac|sqrt)\{)"
)
_DOUBLED = re.compile(r"(?<!\\)\\\\(?:frac|times|div|sqrt|cdot|pi)\b")
_COMMAND = re.compile(r"\\(?:[dt]?frac|sqrt|times|div|cdot|leq?|geq?|neq?|pi|mathrm|text)(?![A-Za-z])")
_HALF_FRACTION = re.compile(r"\\[dt]?frac\s*+(?:\{[^{}]*\})?\s*$|\\[dt]?frac\s*\{[^{}]*\}\s*[-+=]")


def mangled_latex(question: Question) -> Iterator[Finding]:
    for text in (question.stem, *found_in(question.body, str), question.explanation):
        yield from _damage(text)


def _damage(text: str) -> Iterator[Finding]:
    for span in split_spans(text):
        if span.kind == "code":
            continue
        escaped = _ESCAPED.search(span.source) or (
            span.kind == "maths" and _ESCAPED_IN_MATHS.search(span.source)
        )
        if escaped:
            near = span.source[max(0, escaped.start() - 10) : escaped.end() + 10]
            message = _("The text is garbled near “{text}”: a backslash or a character was lost.")
            yield Finding.fault(message.format(text=re.sub(r"[\x00-\x1f]", "�", near)))
        elif span.kind == "maths" and _is_broken(span.text):
            yield Finding.fault(_("The formula “{text}” is not valid LaTeX.").format(text=span.source[:80]))
        elif span.kind == "prose" and (command := _COMMAND.search(span.text)):
            if re.search(r"\\[(\[]|(?<!\\)\$(?!\d+(?:\.\d+)?[ ,.]*(?:[a-z]{2}|$))", span.text):
                yield Finding.fault(_("The formula with “{text}” is never closed.").format(text=command[0]))
            else:
                message = _("“{text}” is outside $…$, so it will be shown as typed.")
                yield Finding.advice(message.format(text=command[0]))


def _is_broken(latex: str) -> bool:
    depth = 0
    for brace in re.findall(r"\\.|[{}]", latex):
        depth += {"{": 1, "}": -1}.get(brace, 0)
        if depth < 0:
            return True
    lefts, rights = (len(re.findall(rf"\\{side}(?![A-Za-z])", latex)) for side in ("left", "right"))
    doubled = _DOUBLED.search(latex) and r"\begin" not in latex
    return bool(
        depth
        or lefts != rights
        or latex.count(r"\begin{") != latex.count(r"\end{")
        or doubled
        or _HALF_FRACTION.search(latex)
    )
