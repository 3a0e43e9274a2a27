"""A written question has no key, so these only advise on what the teacher will mark by."""

import re
from collections import Counter
from collections.abc import Iterator

from django.utils.translation import gettext as _

from exams.checks.finding import Finding
from exams.question_types.written import Scheme
from exams.questions import Question

_ONLY_A_POINTER = re.compile(
    r"(?:答案|证明|过程|作图)?(?:略|详?见解析|见详解)|see (?:the )?(?:explanation|solution|below)"
    r"|answers (?:will|may) vary"
)
SHORTEST_GIVEN_AWAY = 12  # characters: a stem may well hold a shorter answer's words


def check(question: Question[Scheme]) -> Iterator[Finding]:
    yield Finding.no_key()
    scheme, answer = question.body, _folded(question.body.model_answer)
    if _ONLY_A_POINTER.fullmatch(answer) and not (scheme.rubric or question.explanation.strip()):
        message = _("The model answer only says “{text}”. Write it out, or add a rubric to mark by.")
        yield Finding.advice(message.format(text=scheme.model_answer.strip()))
    elif len(answer) >= SHORTEST_GIVEN_AWAY and answer in _folded(question.stem):
        yield Finding.advice(_("The question holds its own model answer."))
    for text, count in Counter(line.text.strip() for line in scheme.rubric).items():
        if text and count > 1:
            yield Finding.advice(_("The rubric has “{text}” more than once.").format(text=text))


def _folded(text: str) -> str:
    return " ".join(text.casefold().split()).rstrip(".。．")
