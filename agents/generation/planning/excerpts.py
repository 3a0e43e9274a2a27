"""Which part of a reference, or of the school's library, each question is written from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from django.utils.translation import gettext as _
from django_scopes import get_scope

from agents.generation.brief import Excerpt, place_name
from agents.generation.words import share_found, terms
from agents.models import Slot
from sources.chunks import Passage, chunk_document, weight
from sources.documents import Document
from sources.search import Hit, search_knowledge
from sources.sentences import sentence_spans

# All in sources.chunks.weight.
SMALLEST_PART, PASSAGE_SIZE = 150, 900
LARGEST_PART = 12_000
WHOLE_UP_TO = 5_000
CONTEXT = 3_000
RELEVANT = 0.5
# Search ranks whatever there is. A library of biology has a best passage on the Romans too.
ON_TOPIC = 0.6


@dataclass(frozen=True)
class Part:
    start: int
    end: int
    place: str


def spread(document: Document, slots: Sequence[Slot]) -> list[Part]:
    """A part for each slot. Together they are the whole reference or, if it is too long for that, the
    places that speak of each slot's topic, or else places evenly spaced from its first line to its last."""
    total = weight(document.text)
    passages = chunk_document(document, min(max(total // len(slots) // 2, SMALLEST_PART), PASSAGE_SIZE))
    runs = _matched(_even_runs(passages, len(slots)), slots)
    if total > LARGEST_PART * len(slots):
        for topic in {slot.topic for slot in slots if slot.topic}:
            places = [at for at, slot in enumerate(slots) if slot.topic == topic]
            for at, run in zip(places, _about(topic, passages, len(places)), strict=False):
                runs[at] = run
    return [
        Part(run[0].start, run[-1].end, place_name(document.name, run[0].page if document.paged else None))
        for run in runs
    ]


def unread_warning(document: Document, parts: Sequence[Part]) -> list[str]:
    read = sum(end - start for start, end in {(part.start, part.end) for part in parts})
    if weight(document.text) <= LARGEST_PART * len(parts) or read >= 0.95 * len(document.text):
        return []
    message = _(
        "{name} is too long for this many questions to cover. They are drawn from places throughout it, "
        "about {percent}% of the text in all. Name topics or ask for more questions to cover more."
    )
    return [message.format(name=document.name, percent=max(1, 100 * read // len(document.text)))]


def _even_runs(passages: list[Passage], count: int) -> list[list[Passage]]:
    runs = []
    for at in range(count):
        first = at * len(passages) // count
        run = passages[first : max(first + 1, (at + 1) * len(passages) // count)]
        size = sum(weight(passage.text) for passage in run)
        kept = min(len(run), max(1, len(run) * LARGEST_PART // size))
        skipped = round((len(run) - kept) * (at / (count - 1) if count > 1 else 0.5))
        runs.append(run[skipped : skipped + kept])
    return runs


def _matched(runs: list[list[Passage]], slots: Sequence[Slot]) -> list[list[Passage]]:
    """Each run goes to the slot whose topic it speaks of; failing that, each type spans the whole text."""
    kinds = [slot.type for slot in slots]
    ranks = [(kinds[:at].count(kind) + 0.5) / kinds.count(kind) for at, kind in enumerate(kinds)]
    usual = {at: run for run, at in enumerate(sorted(range(len(slots)), key=ranks.__getitem__))}
    topics = [terms(slot.topic) for slot in slots]
    said = [terms(" ".join(each.text for each in run)) if any(topics) else frozenset() for run in runs]

    def misfit(pair: tuple[int, int]) -> tuple[float, int]:
        at, run = pair
        return -_share(topics[at], said[run]), abs(usual[at] - run)

    chosen: dict[int, int] = {}
    for at, run in sorted(product(range(len(slots)), range(len(runs))), key=misfit):
        if at not in chosen and run not in chosen.values():
            chosen[at] = run
    return [runs[chosen[at]] for at in range(len(slots))]


def _about(topic: str, passages: list[Passage], count: int) -> list[list[Passage]]:
    wanted = terms(topic)
    # Stemming every word of a textbook takes seconds, and a stem begins its word.
    likely = (each for each in passages if any(term[:4] in each.text.casefold() for term in wanted))
    shares = [(_share(wanted, terms(passage.text)), passage) for passage in likely]
    best = max((share for share, _passage in shares), default=0)
    found = [passage for share, passage in shares if share >= max(RELEVANT, 0.8 * best)]
    return [[found[(2 * at + 1) * len(found) // (2 * count)]] for at in range(count)] if found else []


def _share(wanted: frozenset[str], said: frozenset[str]) -> float:
    return len(wanted & said) / len(wanted) if wanted else 0.0


def excerpt_of(document: Document, source_id: str, start: int, end: int) -> Excerpt:
    """A slot's part with the text around it, or all of a short reference."""
    text = document.text
    first, last = (0, len(text)) if _is_short(text) else _widened(text, start, end, CONTEXT)
    return Excerpt(
        text[first:last],
        document.name,
        document.page_at(start) if document.paged else None,
        source_id,
        first,
        focus=text[start:end] if end - start < 0.8 * (last - first) else "",
    )


def _is_short(text: str) -> bool:
    return len(text) <= WHOLE_UP_TO and weight(text) <= WHOLE_UP_TO


def around(excerpt: Excerpt, quote: str, size: int) -> Excerpt:
    """Only as much as a solver needs."""
    found = excerpt.text.find(quote) if quote else -1
    if found < 0 or weight(excerpt.text) <= size:
        return excerpt
    first, last = _widened(excerpt.text, found, found + len(quote), size)
    return replace(excerpt, text=excerpt.text[first:last], start=excerpt.start + first)


def _widened(text: str, start: int, end: int, size: int) -> tuple[int, int]:
    """By whole sentences, on both sides in turn."""
    offset = max(0, start - 2 * size)
    spans = [(offset + first, offset + last) for first, last in sentence_spans(text[offset : end + 2 * size])]
    before = [first for first, _last in spans if first < start]
    after = [last for _first, last in reversed(spans) if last > end]
    while before or after:
        if before and weight(text[(first := before.pop()) : end]) <= size:
            start = first
        if after and weight(text[start : (last := after.pop())]) <= size:
            end = last
    return start, end


def passages_about(topic: str, limit: int, detail: str = "") -> tuple[Excerpt, ...]:
    hits = search_knowledge(get_scope()["school"], f"{topic} {detail}".strip(), limit)
    return tuple(excerpt_from(hit) for hit in hits if share_found(topic, hit.text) >= ON_TOPIC)


def excerpt_from(hit: Hit) -> Excerpt:
    return Excerpt(hit.text, hit.document, hit.page, str(hit.source_id))
