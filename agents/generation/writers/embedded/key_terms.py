"""Which terms of the source's own sentences become gaps. Such a key can't be misquoted."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from pydantic import BaseModel

from agents.generation.brief import PROMPTS, Brief, Excerpt, Unusable
from agents.generation.words import HAN
from agents.generation.writers.embedded.calls import (
    ShortPhrase,
    ask_briefly,
    shown_passage,
    why_asked_already,
)
from agents.generation.writers.embedded.details import recurring_nouns
from agents.generation.writers.embedded.gaps import (
    are_apart,
    as_term,
    occurrences,
    sure_terms,
    why_unfair,
)
from agents.generation.writers.embedded.standalone import subject_of
from agents.prompt_files import prompt_version
from agents.providers import ModelHandle
from exams.questions import GAP_PATTERN, Difficulty
from sources.chunks import split_sentences


class KeyTerm(BaseModel):
    term: ShortPhrase


def named_terms(
    model: ModelHandle, brief: Brief, excerpt: Excerpt, *, must_be_typed: bool
) -> tuple[list[str], str]:
    """The model only says what is worth asking in each sentence."""
    if GAP_PATTERN.search(excerpt.focus):
        raise Unusable(_("The sentence has a gap of its own."))
    if _keeps_to_sure_terms(brief) and fair_terms([], brief, excerpt, 1):
        return [], prompt_version(PROMPTS / "small_term.txt")  # whatever it named would come second
    named, version = [], ""
    source = (brief.passage or excerpt.text).casefold()
    for sentence in split_sentences(excerpt.focus)[:2]:
        reply, version = ask_briefly(model, "small_term", KeyTerm, brief, sentence=sentence)
        term, sure = as_term(reply.term, sentence), sure_terms(sentence)
        is_the_sources_term = source.count(term.casefold()) > 1
        if must_be_typed and term not in sure and " " in term and not is_the_sources_term:
            head = term.split()[-1]  # of "natural rhythms", students would type either "rhythms" or both
            term = term if why_unfair(head, sentence) else head
        # A passing word has synonyms, unless the text is shown. One that the source keeps using is its term.
        if term in sure or shown_passage(brief) or source.count(term.casefold()) > 1:
            named.append(term)
    # In Chinese it often names the one word that the sentence repeats, which would give itself away.
    if not fair_terms(named, brief, excerpt, 1):
        named += recurring_nouns(excerpt.focus, source)
    return named, version


def _keeps_to_sure_terms(brief: Brief) -> bool:
    """A name or a figure is the easiest thing to recall, and the likeliest to pass after a failed draft."""
    return brief.difficulty == Difficulty.EASY or (brief.difficulty == Difficulty.MEDIUM and brief.tries > 0)


def fair_terms(named: Sequence[str], brief: Brief, excerpt: Excerpt, most: int) -> list[str]:
    text, chosen = excerpt.focus, list[str]()
    sure = [term for sentence in split_sentences(text) for term in sure_terms(sentence)]
    for term in (*sure, *named) if _keeps_to_sure_terms(brief) else (*named, *sure):
        if not _objection(term, brief, excerpt) and all(are_apart(term, other, text) for other in chosen):
            chosen.append(term)
    return chosen[:most]


def _objection(term: str, brief: Brief, excerpt: Excerpt) -> str:
    if term in (*brief.faulted, excerpt.lead, subject_of(brief.passage)):
        return _("Other answers than “{term}” would fit the gap.").format(term=term)
    return why_unfair(term, excerpt.focus) or why_asked_already(term, brief)


def no_fair_gap(named: Sequence[str], brief: Brief, excerpt: Excerpt) -> Unusable:
    objections = filter(None, (_objection(term, brief, excerpt) for term in named))
    return Unusable(next(objections, _("The sentence has too few terms with one fair answer.")))


def introduced(stem: str, keys: Sequence[str], excerpt: Excerpt) -> str:
    """A Chinese sentence may leave its subject unsaid."""
    if HAN.search(excerpt.lead) and not any(occurrences(key, excerpt.lead) for key in keys):
        return _("On {subject}: {sentence}").format(subject=excerpt.lead, sentence=closed(stem))
    return closed(stem)


def closed(stem: str) -> str:
    needs_a_stop = HAN.search(stem) and not stem.endswith(("！", "”"))
    return f"{stem.rstrip('。')}。" if needs_a_stop else stem
