"""What the chat page shows of a conversation."""

import re
from dataclasses import dataclass
from typing import Any

from tutor.conversation.claims import live_claim
from tutor.conversation.corrections import shown_correction
from tutor.conversation.corrector import Correction
from tutor.conversation.directions import standing_of
from tutor.conversation.hints import current_hint, hint_in_words
from tutor.conversation.memory import shown_so_far
from tutor.conversation.model_warm_up import is_still_loading
from tutor.conversation.reviews import awaits_glosses, is_awaited
from tutor.language.levels import WORD
from tutor.language.placeholders import PLACEHOLDER
from tutor.models import Conversation, HelpStep, Turn

_TAPPABLE = re.compile(f"({WORD.pattern})")


@dataclass(frozen=True)
class ShownTurn:
    turn: Turn
    correction: Correction | None
    is_awaited: bool

    @property
    def was_redacted(self) -> bool:
        return bool(PLACEHOLDER.search(self.turn.text))

    @property
    def reply(self) -> list[tuple[str, bool]]:
        return tappable(self.turn.reply)


def tappable(text: str) -> list[tuple[str, bool]]:
    """The text in pieces, each with whether it is a word."""
    return [(piece, at % 2 == 1) for at, piece in enumerate(_TAPPABLE.split(text)) if piece]


def chat_of(conversation: Conversation) -> dict[str, Any]:
    # The claim first: a turn stored between two reads then shows twice for a moment, and never as lost.
    claim = live_claim(conversation)
    conversation.refresh_from_db(fields=["status", "stage", "progress", "turn_count"])
    turns = [_shown(turn) for turn in conversation.turns.filter(number__lte=conversation.turn_count)]
    if claim and turns and turns[-1].turn.created_at > claim.created_at:
        claim = None
    standing, hint = standing_of(conversation), current_hint(conversation)
    lead, lines = hint_in_words(hint) if hint else ("", [])
    return {
        "conversation": conversation,
        "scenario": conversation.scenario,
        "standing": standing,
        "opening": tappable(conversation.opening),
        "turns": turns,
        "claim": claim,
        "so_far": shown_so_far(claim.pk) if claim else "",
        "is_loading": claim is not None and is_still_loading(standing.stage),
        "hint": hint,
        "hint_lead": lead,
        "hint_lines": lines,
        "hint_can_be_used": bool(hint and hint.step > HelpStep.ECHO),
        "has_more_help": standing.progress.help_step < HelpStep.SIMPLER,
        "awaits_review": any(one.is_awaited for one in turns),
    }


def _shown(turn: Turn) -> ShownTurn:
    return ShownTurn(turn, shown_correction(turn), is_awaited(turn) or awaits_glosses(turn))
