"""BM25 over terms kept in the database, so that no process holds or rebuilds an index."""

import math
import re
import unicodedata
from collections import Counter
from functools import lru_cache
from heapq import nlargest
from itertools import pairwise
from uuid import UUID

from sources.models import Chunk

HAN = r"\u3400-\u9fff\U00020000-\U0003ffff"
WORD = re.compile(rf"(?P<han>[{HAN}]+)|\d+(?:\.\d+)?|[^\W\d_{HAN}]{{1,40}}")
STOP_WORDS = re.compile(
    "a|about|an|and|are|as|at|be|by|can|did|do|does|for|from|had|has|have|how|in|is|it|its|of|on|or|our|s|that"
    "|the|their|this|to|was|were|what|when|where|which|who|why|will|with"
)
CHINESE_STOP_WORDS = re.compile("为什么|什么|怎么|怎样|如何|哪些|多少|[的了吗呢是]")
MAX_QUERY_TERMS = 80
SATURATION, LENGTH_WEIGHT = 1.2, 0.75  # BM25's k1 and b, at their usual values.


def terms_of(text: str) -> list[str]:
    """English stems, and Chinese characters singly and in pairs, which needs no dictionary to know a word."""
    terms: list[str] = []
    for match in WORD.finditer(CHINESE_STOP_WORDS.sub(" ", unicodedata.normalize("NFKC", text).casefold())):
        if match["han"]:
            terms += [*match[0], *map("".join, pairwise(match[0]))]
        elif not STOP_WORDS.fullmatch(match[0]):
            terms.append(_stem(match[0]))
    return terms


def stored_terms(text: str) -> str:
    """Each term with its own two spaces, so that a substring search finds and counts whole terms."""
    return "".join(f" {term} " for term in terms_of(text))


def keyword_scores(query: str, limit: int) -> dict[UUID, float]:
    """The best chunks in scope, each with its share of the highest score that the query allows."""
    terms = [f" {term} " for term in dict.fromkeys(terms_of(query))][:MAX_QUERY_TERMS]
    if not terms:
        return {}
    # One pass in Python: SQL's LIKE, once for each term, is slower, and common characters match most rows.
    total = total_length = 0
    found = []
    for chunk_id, stored in Chunk.objects.values_list("pk", "terms").iterator():
        total, total_length = total + 1, total_length + len(stored)
        if counts := {term: stored.count(term) for term in terms if term in stored}:
            found.append((chunk_id, len(stored), counts))
    holders = Counter(term for _id, _length, counts in found for term in counts)
    rarity = {term: math.log(1 + (total - holders[term] + 0.5) / (holders[term] + 0.5)) for term in terms}
    highest = sum(rarity.values())

    def score(length: int, counts: dict[str, int]) -> float:
        damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * length * total / total_length)
        return sum(rarity[term] * count / (count + damping) for term, count in counts.items()) / highest

    scores = ((chunk_id, score(length, counts)) for chunk_id, length, counts in found)
    return dict(nlargest(limit, scores, key=lambda scored: scored[1]))


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    from snowballstemmer import stemmer

    return stemmer("english").stemWord(word)  # A stemmer holds state, so threads can't share one.
