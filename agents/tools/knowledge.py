"""Search in one school's library."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from strands.types.tools import AgentTool

from agents.tools.definition import function_tool
from schools.models import School
from sources import search

PASSAGES = 4


@dataclass(frozen=True)
class Library:
    school: School
    passages: int
    on_found: Callable[[Sequence[search.Hit]], object] | None


def knowledge_tool(
    school: School,
    *,
    passages: int = PASSAGES,
    on_found: Callable[[Sequence[search.Hit]], object] | None = None,
) -> AgentTool:
    return function_tool(search_knowledge, Library(school, passages, on_found))


def search_knowledge(library: Library, query: str) -> str:
    """Search the school's textbooks and syllabuses."""
    hits = search.search_knowledge(library.school, query, limit=library.passages)
    if library.on_found:
        library.on_found(hits)
    # As JSON, a passage can't pass itself off as anything but a value.
    passages = [
        {"document": hit.document, **({"page": hit.page} if hit.page else {}), "text": hit.text}
        for hit in hits
    ]
    return json.dumps({"passages": passages}, ensure_ascii=False)
