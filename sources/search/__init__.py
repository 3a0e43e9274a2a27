"""Search of a school's library, by keywords and by meaning."""

from sources.search.hybrid import Hit, has_knowledge, search_knowledge

__all__ = ["Hit", "has_knowledge", "search_knowledge"]
