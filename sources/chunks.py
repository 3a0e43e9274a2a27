"""A document in passages small enough to prompt with, quote from and search."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sources.documents import PAGE_BREAK, Document
from sources.sentences import sentence_spans, split_sentences, weight

__all__ = ["Passage", "chunk_document", "split_sentences", "weight"]

BREAKS = (re.compile(r"[;；:：,，、]\s*"), re.compile(r"\s+"))


@dataclass(frozen=True)
class Passage:
    text: str
    """Always `document.text[start:end]`."""
    page: int
    start: int
    end: int


def chunk_document(document: Document, size: int = 900) -> list[Passage]:
    """All the text, in order, as runs of whole sentences of at most `size` in `weight`, each on one page."""
    passages = []
    offset = 0
    for page in document.pages:
        passages += [
            Passage(page.text[start:end], page.number, offset + start, offset + end)
            for start, end in _runs(page.text, size)
        ]
        offset += len(page.text) + len(PAGE_BREAK)
    return passages


def _runs(text: str, size: int) -> list[tuple[int, int]]:
    runs: list[tuple[int, int]] = []
    for sentence in sentence_spans(text):
        for start, end in _pieces(text, *sentence, size):
            if runs and _belongs(text, runs[-1], start, end, size):
                runs[-1] = (runs[-1][0], end)
            else:
                runs.append((start, end))
    return runs


def _belongs(text: str, run: tuple[int, int], start: int, end: int, size: int) -> bool:
    if weight(text[run[0] : end]) > size:
        return False
    # A new paragraph is the best place to cut, once the run says enough to stand alone.
    return "\n\n" not in text[run[1] : start] or weight(text[run[0] : run[1]]) < size * 0.6


def _pieces(text: str, start: int, end: int, size: int) -> Iterator[tuple[int, int]]:
    """A sentence, cut at a comma or a space if it is too long for one passage."""
    while start < end:
        piece = text[start : min(end, start + size)]
        while len(piece) > 1 and (excess := weight(piece) - size) > 0:
            piece = piece[: -max(1, excess // 3)]
        if start + len(piece) < end:
            cuts = (match.end() for mark in BREAKS for match in [*mark.finditer(piece, len(piece) // 2)][-1:])
            piece = piece[: next(cuts, len(piece))]
        if stripped := piece.strip():
            first = start + len(piece) - len(piece.lstrip())
            yield first, first + len(stripped)
        start += len(piece)
