"""A conversation as its teacher reads it: every correction and step of help, where it happened."""

from collections import defaultdict
from typing import Any

from tutor.conversation.corrections import correction_of
from tutor.conversation.report import mean_scores
from tutor.models import Conversation


def transcript_of(conversation: Conversation) -> dict[str, Any]:
    turns, scenario = list(conversation.turns.all()), conversation.scenario
    alerts = list(conversation.safety_alerts.select_related("seen_by"))
    worrying = {alert.turn_id for alert in alerts if not (alert.from_model or alert.false_alarm)}
    unread = set(conversation.pending_readings.values_list("turn", flat=True))
    hints = defaultdict(list)
    for hint in conversation.hints.all():
        hints[hint.after_turn].append(hint)
    return {
        "conversation": conversation,
        "scenario": scenario,
        "alerts": alerts,
        "scores": mean_scores(turns),
        "first_hints": hints[0],
        "exchanges": [
            {
                "turn": turn,
                "is_worrying": turn.pk in worrying,
                "is_unread": turn.pk in unread,
                "correction": correction_of(turn),
                "hints": hints[turn.number],
                "next_stage": turn.stage_after != turn.stage and scenario.stage_named(turn.stage_after),
            }
            for turn in turns
        ],
    }
