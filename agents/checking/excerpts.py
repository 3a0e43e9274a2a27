"""Which part of a long source the solver reads, and which sentence bears on the key."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from exams.question_types import AS_WRITTEN, type_of
from exams.questions import Question
from sources.chunks import Passage, chunk_document, split_sentences, weight
from sources.documents import Document, Page
from sources.search.keywords import terms_of

PIECES_IN_AN_EXCERPT = 4
# A question's own passage is what the student reads, so it is cut only when it is much longer.
PASSAGE_ALLOWANCE = 4


def served_texts(question: Question) -> list[str]:
    """What a student reads besides the stem."""
    served = type_of(question).public(question, AS_WRITTEN).values()
    return [each.text for listed in served if isinstance(listed, tuple) for each in listed]


def key_in_words(question: Question) -> list[str]:
    rules = type_of(question)
    return rules.in_words(question, rules.key(question, AS_WRITTEN) or ())


def excerpt_for(question: Question, source: str, quote: str, size: int) -> str:
    """`quote` is verbatim or empty. The key plays no part: the choice of text would give it away."""
    if question.passage and (not quote or quote in question.passage):
        source, size = question.passage, size * PASSAGE_ALLOWANCE
    elif question.passage:
        parts = (_excerpt(question, text, quote, size) for text in (source, question.passage))
        return "\n\n".join(parts)
    return _excerpt(question, source, quote, size)


def _excerpt(question: Question, source: str, quote: str, size: int) -> str:
    if weight(source) <= size:
        return source.strip()
    pieces, terms = _pieces(source, size // PIECES_IN_AN_EXCERPT)
    scores = _scores(terms, " ".join([question.stem, *served_texts(question)]))
    if quote and (start := source.find(quote)) >= 0:
        for at, piece in enumerate(pieces):
            if piece.start < start + len(quote) and piece.end > start:
                scores[at] = math.inf
    if not any(scores):
        return ""
    # The best piece's neighbours say who "he" is, and often hold the answer.
    best = scores.index(max(scores))
    ranked = sorted(
        range(len(pieces)), key=lambda at: (scores[at] < math.inf, abs(at - best) > 1, -scores[at])
    )
    chosen = sorted(at for at in ranked[:PIECES_IN_AN_EXCERPT] if scores[at] or abs(at - best) <= 1)
    text = pieces[chosen[0]].text
    for before, at in pairwise(chosen):
        gap = source[pieces[before].end : pieces[at].start] if at == before + 1 else "\n…\n"
        text += gap + pieces[at].text
    return text


@lru_cache(maxsize=2)  # every question of an exam is checked against the same source
def _pieces(source: str, size: int) -> tuple[list[Passage], list[frozenset[str]]]:
    pieces = chunk_document(Document("", (Page(1, source),)), size)
    return pieces, [frozenset(terms_of(piece.text)) for piece in pieces]


def _scores(texts: Sequence[frozenset[str]], query: str) -> list[float]:
    """Words in common, where a rarer word counts for more."""
    wanted = set(terms_of(query))
    shared = [terms & wanted for terms in texts]
    counts = Counter(term for terms in shared for term in terms)
    return [math.fsum(math.log(1 + len(texts) / counts[term]) for term in terms) for terms in shared]


def supporting_sentences(question: Question, excerpt: str) -> list[str]:
    """For each part of the key, the closest sentence among those that hold at least half of its words."""
    sentences = split_sentences(excerpt)
    terms = [frozenset(terms_of(sentence)) for sentence in sentences]
    found = []
    for key in key_in_words(question):
        words = set(terms_of(key))
        scores = _scores(terms, f"{question.stem} {key}")
        holding = [at for at, held in enumerate(terms) if words and 2 * len(held & words) >= len(words)]
        if holding:
            found.append(sentences[max(holding, key=scores.__getitem__)])
    return list(dict.fromkeys(found))
