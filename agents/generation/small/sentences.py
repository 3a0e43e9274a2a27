"""Which sentence of a source makes the best question of each type."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from agents.generation.brief import Brief, Excerpt
from agents.generation.excerpts import PASSAGE_SIZE
from agents.generation.small.gaps import sure_terms
from agents.generation.small.standalone import (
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
from agents.generation.wording import is_chinese, share_found, terms
from exams.questions import Difficulty, QuestionType
from sources.chunking import chunk_document, split_sentences, weight
from sources.documents import Document, Page

# In sources.chunking.weight.
SHORTEST, LONGEST = 45, 210
STATEMENTS_FROM = {Difficulty.EASY.value: 300, Difficulty.MEDIUM.value: 360, Difficulty.HARD.value: 520}
FEWEST_TERMS = 7
TRIES_IN_OWN_WORDS = 2

_DEMONSTRATIVE = re.compile(r"(?i)\b(?:this|these|those)\b")
_PERSON = re.compile(r"(?i)\b(?:he|she|him|her|his)\b")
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
        before = ""
        for passage in chunk_document(Document("", (Page(1, excerpt.text),)), PASSAGE_SIZE):
            sentences = split_sentences(passage.text)
            short = replace(excerpt, text=passage.text, start=excerpt.start + passage.start)
            for at, sentence in enumerate(sentences):
                run = _run(sentences[at:], brief)
                focus = _span(passage.text, run) if len(run) > 1 else _clipped(sentence, brief)
                score = sum(_fitness(each, brief) for each in (run if run[1:] else [focus])) / len(run)
                score -= 6 * is_in_example(focus, excerpt.text) + 3 * _is_answered(focus, brief)
                score -= 4 * sum(self._uses[each] for each in run) / len(run) + _misfit(focus, run, brief)
                score += 1.5 * (sentence in excerpt.focus) + 3 * share_found(brief.topic, focus)
                yield score, run, replace(short, focus=focus, lead=_lead(sentence, before, excerpt.text))
                before = sentence


def is_completion(brief: Brief, source: str) -> bool:
    """Whether students read the source's own words. The model's Chinese stems are mostly unusable, and asked
    for a hard question it writes an easy one. Where two of its stems have failed, a third seldom does better.
    It can only ask in its own words across languages."""
    if brief.type != QuestionType.SINGLE:
        return brief.type == QuestionType.BLANK
    own_words_fail = brief.chinese or brief.difficulty == Difficulty.HARD or brief.tries >= TRIES_IN_OWN_WORDS
    return brief.chinese == is_chinese(source) and own_words_fail


def _is_answered(focus: str, brief: Brief) -> bool:
    """A statement in another question says it already."""
    return any(
        len(terms(each)) >= FEWEST_TERMS - 2 and share_found(each, focus) == 1 for each in brief.answers
    )


def _run(sentences: list[str], brief: Brief) -> list[str]:
    """Four statements need several sentences, and a hard question joins two."""
    if brief.type == QuestionType.MULTIPLE:
        sizes = [weight("".join(sentences[:count])) for count in range(1, len(sentences) + 1)]
        return sentences[
            : next(
                (at + 1 for at, size in enumerate(sizes) if size >= STATEMENTS_FROM[brief.difficulty]),
                len(sizes),
            )
        ]
    return sentences[: 2 if brief.difficulty == Difficulty.HARD else 1]


def _span(text: str, run: list[str]) -> str:
    start = text.find(run[0])
    return text[start : text.find(run[-1], start + len(run[0])) + len(run[-1])]


def _clipped(sentence: str, brief: Brief) -> str:
    """A Chinese sentence may run on for a paragraph, and its first clauses stand by themselves."""
    if weight(sentence) <= LONGEST or not is_chinese(sentence) or brief.type == QuestionType.MULTIPLE:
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
    if is_completion(brief, sentence):
        # Students read this very sentence, so nothing can be mended in it.
        score -= 3 * leans_on_context(sentence) + 5 * (not _is_balanced(sentence))
        score -= 3 * bool(dangling_words(sentence, has_passage=False))
        return score + 2.5 * bool(sure_terms(sentence)) - max(0, size - 140) / 40
    score -= leans_on_context(sentence)
    if brief.difficulty == Difficulty.EASY:
        return score + bool(sure_terms(sentence))
    return score + 1.5 * gives_a_cause(sentence) + bool(sure_terms(sentence)) / 2


def _misfit(focus: str, run: list[str], brief: Brief) -> float:
    if brief.type != QuestionType.MULTIPLE:
        return 3 * (brief.difficulty == Difficulty.HARD and len(run) < 2)
    return (
        max(0, STATEMENTS_FROM[brief.difficulty] - weight(focus)) / 50
        + 2 * leans_on_context(run[0])
        + len(_PERSON.findall(focus)) / 3
    )


def _lead(sentence: str, before: str, source: str) -> str:
    if is_chinese(sentence):
        subject = subject_of(source)
        return subject if subject not in sentence else ""
    return before if leans_on_context(sentence) and weight(before) <= LONGEST else ""
