"""Multiple choice on a source: its own facts, of which code makes some false by swapping one word."""

import re
from collections import Counter
from typing import Annotated

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from agents.generation.brief import Brief, Draft, Excerpt, Unusable
from agents.generation.request import in_language
from agents.generation.small import choices
from agents.generation.small.asking import Sentence, ask_briefly, shown_passage
from agents.generation.small.gaps import occurrences
from agents.generation.small.standalone import dangling_words
from agents.generation.wording import terms
from agents.providers import ModelHandle
from exams.questions import Difficulty, Question, QuestionType

FROM_THE_SOURCE = 0.6
Words = Annotated[str, Field(min_length=1, max_length=200)]
_NAME = re.compile(r"(?<![\w’'-])[A-Z][a-z]{2,}(?: [A-Z][a-z]+)*(?![\w-])")


class Statements(BaseModel):
    true: list[Sentence] = Field(min_length=2, max_length=2)
    # Each is a fact, one of its words, and the word to put in its place.
    swaps: list[Annotated[list[Words], Field(min_length=3, max_length=3)]] = Field(min_length=2, max_length=2)


def multiple_choice(model: ModelHandle, brief: Brief, excerpt: Excerpt) -> Draft:
    reply, version = ask_briefly(
        model, "small_statements", Statements, brief, lead=excerpt.lead, text=excerpt.focus
    )
    passage, known = shown_passage(brief), f"{excerpt.lead} {excerpt.text}"
    swaps = {_bare(fact): (old.strip(), new.strip()) for fact, old, new in reply.swaps}
    facts = [
        fact
        for fact in dict.fromkeys([*map(_bare, reply.true), *swaps])
        if not dangling_words(fact, bool(passage)) and choices.is_supported(fact, known, FROM_THE_SOURCE)
    ]
    swapped = ((fact, _swapped(fact, *swaps[fact], excerpt.focus)) for fact in facts if fact in swaps)
    falsified = dict([(fact, false) for fact, false in swapped if false][: _false_count(facts, brief)])
    right = [fact for fact in facts if fact not in falsified]
    if len(right) < 2 or not falsified:
        raise Unusable(_("The statements don't follow the source closely enough."))
    with in_language(brief.request.language):
        stem = _stem([*right, *falsified.values()], excerpt, bool(passage))
        corrections = [
            _("“{false}” is wrong: {fact}.").format(false=false, fact=fact)
            for fact, false in falsified.items()
        ]
    question = Question(
        QuestionType.MULTIPLE,
        stem,
        options=choices.options_of(right, list(falsified.values())),
        passage=passage,
        explanation=" ".join([*corrections, choices.quoting(excerpt.focus, brief)]),
    )
    return Draft(question, version, excerpt.focus, excerpt)


def _bare(fact: str) -> str:
    return fact.strip().rstrip(".。")


def _false_count(facts: list[str], brief: Brief) -> int:
    """Not always two, or students would soon count on it. The facts' length stands in for a die."""
    varies = brief.difficulty != Difficulty.EASY and len("".join(facts)) % 4 == 0
    return 1 if varies or len(facts) < 4 else 2


def _swapped(fact: str, old: str, new: str, source: str) -> str:
    """Empty unless the source has the old word and lacks the new one, which might be true as well."""
    found = occurrences(old, fact)
    if len(found) != 1 or not terms(old) or terms(old) <= terms(new):
        return ""
    if occurrences(new, source) or not choices.is_supported(old, source, 0.5):
        return ""
    before = re.sub(
        r"\b([Aa])n? \Z", r"\1n " if re.match("(?i)[aeio]", new) else r"\1 ", fact[: found[0].start()]
    )
    return before + new + fact[found[0].end() :]


def _stem(statements: list[str], excerpt: Excerpt, has_passage: bool) -> str:
    if has_passage:
        return _("According to the text, which of these statements are true? Choose all that apply.")
    names = Counter(
        name for each in statements for name in set(_NAME.findall(each)) if f" {name}" in excerpt.text
    )
    shared = [name for name, count in names.items() if count == len(statements) and terms(name)]
    is_a_subject = excerpt.lead and " " not in excerpt.lead
    if subject := excerpt.lead if is_a_subject else next(iter(shared), ""):
        return _("Which of these statements about {subject} are true? Choose all that apply.").format(
            subject=subject
        )
    return _("Which of these statements are true? Choose all that apply.")
