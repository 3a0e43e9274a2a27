"""Multiple choice on a source: its own facts, some of them with one detail changed."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from agents.generation.brief import Brief, Draft, Excerpt, Unusable
from agents.generation.giveaways import tells_a_key
from agents.generation.request import in_language
from agents.generation.words import share_found, terms
from agents.generation.writers.embedded.calls import (
    Sentence,
    ask_briefly,
    is_yes,
    quoting,
    shown_passage,
)
from agents.generation.writers.embedded.faithfulness import is_faithful, sentence_behind
from agents.generation.writers.embedded.standalone import NO_STATEMENT, dangling_words, is_plain_statement
from agents.providers import ModelHandle
from agents.question_types.choice import falsehoods
from agents.question_types.choice.options import (
    find_distractors,
    options_of,
)
from agents.question_types.choice.writer import FEWEST_OPTIONS, OPTIONS
from exams.question_types.choice import MULTIPLE
from exams.questions import GAP, Difficulty, Question
from sources.chunks import split_sentences, weight

LONGEST_SPARE = 110  # in sources.chunks.weight
RESTATES = 0.8
_NAME = re.compile(r"(?<![\w’'-])[A-Z][a-z]{2,}(?: [A-Z][a-z]+)*(?![\w-])")


@dataclass(frozen=True)
class Claim:
    """What an option may say: a fact of the source, or a changed form of it."""

    fact: str
    falsehoods: tuple[str, ...] = ()


class Statements(BaseModel):
    facts: list[Sentence] = Field(min_length=4, max_length=5)  # one to spare saves many a round
    false: list[Sentence] = Field(min_length=2, max_length=2)


def multiple_choice(model: ModelHandle, brief: Brief, excerpt: Excerpt) -> Draft:
    reply, version = ask_briefly(
        model, "small_statements", Statements, brief, lead=excerpt.lead, text=excerpt.focus
    )
    stated = list(dict.fromkeys(map(_bare, reply.facts)))
    proposed = {max(stated, key=partial(falsehoods.likeness, each)): each for each in map(_bare, reply.false)}
    claims = []
    for fact in _facts(stated, brief, excerpt):
        false = list(falsehoods.made_by_code(fact, excerpt.text, brief.difficulty))
        if not false and fact in proposed and _is_fair(model, brief, proposed[fact], fact, excerpt):
            false = [proposed[fact]]
        claims.append(Claim(fact, tuple(false)))
    if len(claims) >= FEWEST_OPTIONS and not any(claim.falsehoods for claim in claims):
        claims = _with_one_falsified(model, brief, claims, excerpt)
    if draft := _composed(claims, brief, excerpt, version):
        return draft
    raise Unusable(_("The statements don't follow the source closely enough."))


def mended(brief: Brief, draft: Draft) -> Draft | None:
    """A disputed fact is replaced by a spare one, and a disputed falsehood by its fact.

    A solver that missed one change in a statement misses the next as well.
    """
    disputed = {text.casefold() for text in brief.faulted}
    claims = [
        Claim(claim.fact) if disputed & {each.casefold() for each in claim.falsehoods} else claim
        for claim in draft.material
        if claim.fact.casefold() not in disputed
    ]
    changed = tuple(claims) != draft.material
    return (
        _composed(claims, brief, brief.excerpt, draft.prompt_version) if brief.excerpt and changed else None
    )


def _facts(stated: list[str], brief: Brief, excerpt: Excerpt) -> list[str]:
    """The model's, where the source bears them out; then, as spares, its own short sentences."""
    has_passage = bool(shown_passage(brief))
    is_a_subject = " " not in excerpt.lead
    known = excerpt.text if is_a_subject or excerpt.lead in excerpt.text else f"{excerpt.lead} {excerpt.text}"
    faithful = [
        fact
        for fact in stated
        if not dangling_words(fact, has_passage)
        and not NO_STATEMENT.search(fact)
        and is_faithful(fact, known, excerpt.lead if is_a_subject else "")
    ]
    facts: list[str] = []
    for fact in (*faithful, *_spares(faithful, brief, excerpt)):
        if not any(_restates(fact, other) for other in facts) and not tells_a_key(fact, brief.others):
            facts.append(fact)
    return facts


def _spares(facts: list[str], brief: Brief, excerpt: Excerpt) -> Iterator[str]:
    used = {sentence_behind(fact, excerpt.text) for fact in facts}
    for sentence in split_sentences(excerpt.text):
        gives_away = any(share_found(answer, sentence) == 1 for answer in brief.answers)
        is_free = sentence not in used and not gives_away
        if is_free and weight(sentence) <= LONGEST_SPARE and is_plain_statement(sentence, excerpt.text):
            yield _bare(sentence)


def _is_fair(model: ModelHandle, brief: Brief, false: str, fact: str, excerpt: Excerpt) -> bool:
    change = falsehoods.change_in(false, fact)
    if change is None or not falsehoods.contradicts(false, fact, excerpt.text):
        return False
    return falsehoods.is_like_for_like(*change) or is_yes(model, "same_kind", brief, pair=change)


def _with_one_falsified(
    model: ModelHandle, brief: Brief, claims: list[Claim], excerpt: Excerpt
) -> list[Claim]:
    """A short call for one word's replacement saves the facts that a long one gave."""
    for at, claim in enumerate(claims):
        if term := falsehoods.last_term(claim.fact, excerpt.text):
            before, _term, after = claim.fact.rpartition(term)
            [other] = find_distractors(model, brief, before + GAP + after, term, count=1)
            false = before + (other.lower() if term.islower() else other) + after
            if falsehoods.contradicts(false, claim.fact, excerpt.text):
                return [*claims[:at], Claim(claim.fact, (false,)), *claims[at + 1 :]]
            break
    return claims


def _composed(claims: Sequence[Claim], brief: Brief, excerpt: Excerpt, version: str) -> Draft | None:
    falsified = [claim for claim in claims if claim.falsehoods][: _false_count(claims, brief)]
    right = [claim.fact for claim in claims if claim not in falsified][: OPTIONS - len(falsified)]
    wrong = [claim.falsehoods[0] for claim in falsified]
    # Three options make a poor question, and are taken only once another try has failed.
    if len(right) < 2 or not wrong or (len(claims) < OPTIONS and not brief.findings):
        return None
    passage, quote = shown_passage(brief), _quote([*right, *(claim.fact for claim in falsified)], excerpt)
    doubts = () if len(claims) >= OPTIONS else (_("With only three options, it is easy to guess."),)
    with in_language(brief.request.language):
        stem = _stem([*right, *wrong], excerpt, bool(passage))
        corrections = [
            _("“{false}” is wrong: {fact}.").format(false=claim.falsehoods[0], fact=claim.fact)
            for claim in falsified
        ]
    question = Question(
        MULTIPLE.name,
        stem,
        options_of(right, wrong),
        passage=passage,
        explanation=" ".join([*corrections, quoting(quote, brief)]),
    )
    return Draft(question, version, quote, excerpt, doubts=doubts, material=tuple(claims))


def _quote(facts: list[str], excerpt: Excerpt) -> str:
    """From the first sentence that the options rest on to the last."""
    rested_on = [excerpt.focus, *(sentence_behind(fact, excerpt.text) for fact in facts)]
    starts = {each: at for each in rested_on if (at := excerpt.text.find(each)) >= 0}
    return excerpt.text[min(starts.values()) : max(at + len(each) for each, at in starts.items())]


def _bare(fact: str) -> str:
    return " ".join(fact.split()).rstrip(".。")


def _false_count(claims: Sequence[Claim], brief: Brief) -> int:
    """Not always two, or students would soon count on it. The facts' length decides."""
    varies = brief.difficulty != Difficulty.EASY and sum(len(claim.fact) for claim in claims) % 4 == 0
    return 1 if varies or len(claims) < OPTIONS else 2


def _restates(first: str, second: str) -> bool:
    return max(share_found(first, second), share_found(second, first)) >= RESTATES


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
