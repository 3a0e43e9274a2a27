"""The passages of the school's library that speak of a topic."""

from django_scopes import get_scope

from agents.generation.brief import Excerpt
from agents.generation.wording import share_found
from sources.search import Hit, search_knowledge

# Search ranks whatever there is. A library of biology has a best passage on the Romans too.
ON_TOPIC = 0.6


def passages_about(topic: str, limit: int, detail: str = "") -> tuple[Excerpt, ...]:
    hits = search_knowledge(get_scope()["school"], f"{topic} {detail}".strip(), limit)
    return tuple(excerpt_from(hit) for hit in hits if share_found(topic, hit.text) >= ON_TOPIC)


def excerpt_from(hit: Hit) -> Excerpt:
    return Excerpt(hit.text, hit.document, hit.page, str(hit.source_id))
