"""Multiple choice on a source: its own facts, some of them with one detail changed."""

import re
from collections import Counter
from difflib import SequenceMatcher
from functools import partial

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from agents.generation.brief import Brief, Draft, Excerpt, Unusable
from agents.generation.request import in_language
from agents.generation.small import choices
from agents.generation.small.asking import Sentence, ask_briefly, shown_passage
from agents.generation.small.standalone import dangling_words
from agents.generation.wording import terms
from agents.providers import ModelHandle
from exams.questions import Difficulty, Question, QuestionType
from sources.chunking import split_sentences

FROM_THE_SOURCE = 0.6
ALIKE = 0.6
_DENIAL = re.compile(r"(?:不成立|不正确|是错误?的|is (?:false|wrong|not true))\Z")  # it gives itself away
_NAME = re.compile(r"(?<![\w’'-])[A-Z][a-z]{2,}(?: [A-Z][a-z]+)*(?![\w-])")


class Statements(BaseModel):
    facts: list[Sentence] = Field(min_length=4, max_length=4)
    false: list[Sentence] = Field(min_length=2, max_length=2)


def multiple_choice(model: ModelHandle, brief: Brief, excerpt: Excerpt) -> Draft:
    reply, version = ask_briefly(
        model, "small_statements", Statements, brief, lead=excerpt.lead, text=excerpt.focus
    )
    passage, known = shown_passage(brief), f"{excerpt.lead} {excerpt.text}"
    stated = list(dict.fromkeys(map(_bare, reply.facts)))
    facts = [
        fact
        for fact in stated
        if not dangling_words(fact, bool(passage)) and choices.is_supported(fact, known, FROM_THE_SOURCE)
    ]
    facts = [fact for at, fact in enumerate(facts) if not any(_restates(fact, each) for each in facts[:at])]
    falsified: dict[str, str] = {}
    for false in map(_bare, reply.false):
        fact = max(stated, key=partial(_likeness, false))
        if fact in facts and len(falsified) < _false_count(facts, brief) and _contradicts(false, fact, known):
            falsified.setdefault(fact, false)
    right = [fact for fact in facts if fact not in falsified]
    # Three options make a poor question, and are taken only once another try has failed.
    if len(right) < 2 or not falsified or (len(facts) < 4 and not brief.findings):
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


def _restates(first: str, second: str) -> bool:
    return terms(first) <= terms(second) or terms(second) <= terms(first)


def _likeness(first: str, second: str) -> float:
    return SequenceMatcher(None, first, second).ratio()


def _contradicts(false: str, fact: str, source: str) -> bool:
    """It must keep most of the fact, so that the source speaks to it, and no sentence there may say it."""
    if _DENIAL.search(false) or _likeness(false, fact) < ALIKE or not terms(false) - terms(fact):
        return False
    return not any(terms(false) <= terms(sentence) for sentence in split_sentences(source))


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
