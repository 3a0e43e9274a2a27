"""The last ten turns and their facts, in the cache. On a miss they are read from the database."""

from dataclasses import dataclass
from typing import Any

from django.core.cache import cache

from tutor.models import Conversation, Turn

RECENT_TURNS = 10
MOST_FACTS = 20
CACHE_SECONDS = 30 * 60
_FIELDS = ("number", "text", "kind", "stage", "direction", "reply", "facts")


@dataclass(frozen=True)
class Memory:
    turns: list[dict[str, Any]]
    older_facts: list[str]  # from turns that have dropped out

    def facts_before(self, number: int) -> list[str]:
        recent = [fact for turn in self.turns if turn["number"] < number for fact in turn["facts"]]
        return list(dict.fromkeys([*self.older_facts, *recent]))[-MOST_FACTS:]

    def with_turn(self, turn: dict[str, Any]) -> "Memory":
        turns = [*self.turns, turn][-RECENT_TURNS:]
        return Memory(turns, self.facts_before(turns[0]["number"]))


def recall(conversation: Conversation) -> Memory:
    if not conversation.turn_count:
        return Memory([], [])
    cached = cache.get(conversation.cache_key)
    # A process that died after storing a turn leaves the cache one behind.
    if cached and cached["turns"][-1]["number"] == conversation.turn_count:
        return Memory(**cached)
    memory = Memory([], [])
    for turn in conversation.turns.filter(number__lte=conversation.turn_count).values(*_FIELDS):
        memory = memory.with_turn(dict(turn))
    return memory


def remember(conversation: Conversation, memory: Memory, turn: Turn) -> None:
    memory = memory.with_turn({name: getattr(turn, name) for name in _FIELDS})
    cache.set(conversation.cache_key, vars(memory), CACHE_SECONDS)


def show_so_far(claim_id: object, text: str) -> None:
    """The part of a reply that has passed the guard, for whichever process the page asks next."""
    cache.set(f"tutor:so-far:{claim_id}", text, 5 * 60)


def shown_so_far(claim_id: object) -> str:
    return cache.get(f"tutor:so-far:{claim_id}") or ""


def is_first_time(key: str, seconds: int) -> bool:
    return cache.add(f"tutor:once:{key}", True, seconds)
