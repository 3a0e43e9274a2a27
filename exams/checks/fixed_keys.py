"""A key that stays the same while its question's numbers vary."""

from collections.abc import Iterator

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from exams.checks.finding import Finding
from exams.marking import MarkingRule, Status
from exams.question_types import AS_WRITTEN, mark_scheme, type_of
from exams.questions import Question, found_in
from exams.variables import SLOT


def key_texts(question: Question) -> list[list[str]]:
    """Each part of the key in words, followed by the other typed answers that are accepted for it."""
    kind = type_of(question)
    key = kind.key(question, AS_WRITTEN) or ()
    words = kind.in_words(question, key) if key else []
    if words != list(key):  # it is chosen, not typed
        return [[text] for text in words]

    def is_accepted(text: str, at: int) -> bool:
        response = (*key[:at], text, *key[at + 1 :])
        return kind.mark(question, AS_WRITTEN, response, MarkingRule.ALL_OR_NOTHING).status == Status.RIGHT

    others = [text for text in dict.fromkeys(found_in(question.body, str)) if text and text not in words]
    return [[own, *(text for text in others if is_accepted(text, at))] for at, own in enumerate(words)]


def fixed_key(template: Question) -> Iterator[Finding]:
    if fixed := next(_fixed(template), ""):
        message = _("The question's numbers vary, but “{key}” stays the same. Is it right for every copy?")
        yield Finding.doubt(message.format(key=Truncator(fixed).chars(100)))


def _fixed(template: Question) -> Iterator[str]:
    """A part of the key that is only words may stay fixed beside one that varies."""
    if scheme := mark_scheme(template):
        whole = " ".join(found_in(scheme, str))
        if _has_digit(whole) and not SLOT.search(whole):
            yield whole
    parts = key_texts(template)
    varying = [texts for texts in parts if any(map(SLOT.search, texts))]
    for texts in parts:
        for text in texts:
            if not SLOT.search(text) and (not varying or texts in varying or _has_digit(text)):
                yield text


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))
