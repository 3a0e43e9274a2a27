"""Which sentence of a source makes the best question of each type."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from agents.generation.brief import Brief, Excerpt
from agents.generation.giveaways import tells_a_key
from agents.generation.planning.excerpts import PASSAGE_SIZE
from agents.generation.words import is_chinese, share_found, terms
from agents.generation.writers.embedded.gaps import sure_terms
from agents.generation.writers.embedded.recipes import recipe_for
from agents.generation.writers.embedded.standalone import (
    AN_ORDER,
    HEDGED,
    NO_STATEMENT,
    SPEECH,
    dangling_words,
    defines,
    gives_a_cause,
    is_in_example,
    leans_on_context,
    subject_of,
)
from exams.questions import Difficulty
from sources.chunks import chunk_document, split_sentences, weight
from sources.documents import Document, Page

# In sources.chunks.weight.
SHORTEST, LONGEST = 45, 210
FEWEST_TERMS = 7

_DEMONSTRATIVE = re.compile(r"(?i)\b(?:this|these|those)\b")
_CLOSED = re.compile(r"[.!。！][\"'”’)）」]*\Z")


class SentencePicker:
    """Remembers what it has handed out, so that a new round, like a new slot, gets new material."""

    def __init__(self, quoted: Iterable[str] = ()) -> None:
        self._uses = Counter(sentence for quote in quoted for sentence in split_sentences(quote))

    def pick(self, excerpts: Sequence[Excerpt], brief: Brief) -> Excerpt:
        """A short passage for the solver, with the words to ask about as its `focus`."""
        offers = [offer for excerpt in excerpts for offer in self._offers(excerpt, brief)]
        whole: tuple[float, list[str], Excerpt] = (0, [], replace(excerpts[0], focus=excerpts[0].text))
        _score, sentences, best = max(offers, key=lambda offer: offer[0], default=whole)
        self._uses.update(sentences)
        return best

    def _offers(self, excerpt: Excerpt, brief: Brief) -> Iterator[tuple[float, list[str], Excerpt]]:
        before, recipe = "", recipe_for(brief)
        for passage in chunk_document(Document("", (Page(1, excerpt.text),)), PASSAGE_SIZE):
            sentences = split_sentences(passage.text)
            short = replace(excerpt, text=passage.text, start=excerpt.start + passage.start)
            for at, sentence in enumerate(sentences):
                run = recipe.sentences(sentences[at:], brief)
                focus = (
                    _span(passage.text, run)
                    if len(run) > 1
                    else clipped(sentence)
                    if recipe.clips
                    else sentence
                )
                score = sum(_fitness(each, brief) for each in (run if run[1:] else [focus])) / len(run)
                score -= 6 * is_in_example(focus, excerpt.text) + 6 * _is_answered(focus, brief)
                score -= 4 * sum(self._uses[each] for each in run) / len(run) + recipe.misfit(
                    focus, run, brief
                )
                score += 1.5 * (sentence in excerpt.focus) + 3 * share_found(brief.topic, focus)
                yield score, run, replace(short, focus=focus, lead=_lead(sentence, before, excerpt.text))
                before = sentence


def _is_answered(focus: str, brief: Brief) -> bool:
    """A statement in another question says it already, or it says another question's key."""
    return tells_a_key(focus, brief.others) or any(
        len(terms(each)) >= FEWEST_TERMS - 2 and share_found(each, focus) == 1 for each in brief.answers
    )


def _span(text: str, run: list[str]) -> str:
    start = text.find(run[0])
    return text[start : text.find(run[-1], start + len(run[0])) + len(run[-1])]


def clipped(sentence: str) -> str:
    """A Chinese sentence may run on for a paragraph, and its first clauses stand by themselves."""
    if weight(sentence) <= LONGEST or not is_chinese(sentence):
        return sentence
    openings = (sentence[: comma.start()] for comma in re.finditer("(?<=[^，；]{5})[，；]", sentence))
    whole = [each for each in openings if SHORTEST <= weight(each) <= LONGEST and _is_balanced(each)]
    return whole[-1] if whole else sentence


def _is_balanced(text: str) -> bool:
    pairs = zip("“（(「《", "”）)」》", strict=True)
    return text.count('"') % 2 == 0 and all(text.count(left) == text.count(right) for left, right in pairs)


def _fitness(sentence: str, brief: Brief) -> float:
    size = weight(sentence)
    score = -max(0, SHORTEST - size) / 5 - max(0, size - LONGEST) / 30
    score -= 20 * bool(AN_ORDER.search(sentence)) + 6 * bool(NO_STATEMENT.search(sentence))
    score -= 1.5 * bool(HEDGED.search(sentence))
    score -= 2.5 * bool(SPEECH.search(sentence)) + (not is_chinese(sentence) and not _CLOSED.search(sentence))
    score += defines(sentence) - bool(_DEMONSTRATIVE.search(sentence))
    score -= max(0, FEWEST_TERMS - len(terms(sentence))) / 2
    if recipe_for(brief).quotes_source(brief, sentence):
        # Students read this very sentence, so nothing can be mended in it.
        score -= 3 * leans_on_context(sentence) + 5 * (not _is_balanced(sentence))
        score -= 3 * bool(dangling_words(sentence, has_passage=False))
        return score + 2.5 * bool(sure_terms(sentence)) - max(0, size - 140) / 40
    score -= leans_on_context(sentence)
    if brief.difficulty == Difficulty.EASY:
        return score + bool(sure_terms(sentence))
    return score + 1.5 * gives_a_cause(sentence) + bool(sure_terms(sentence)) / 2


def _lead(sentence: str, before: str, source: str) -> str:
    if is_chinese(sentence):
        subject = subject_of(source)
        return subject if subject not in sentence else ""
    return before if leans_on_context(sentence) and weight(before) <= LONGEST else ""
