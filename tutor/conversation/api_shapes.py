"""What the conversation routes take and give, each beside its description."""

from typing import Any

from schools.api.describing import (
    ANYTHING,
    FLAG,
    ID,
    NUMBER,
    TEXT,
    WHOLE,
    list_of,
    map_of,
    named,
    noted,
    one_of,
    or_null,
    record,
    text,
)
from tutor.conversation.choosing import next_conversation
from tutor.conversation.claims import live_claim
from tutor.conversation.corrections import correction_as_json, shown_correction
from tutor.conversation.directions import standing_of
from tutor.conversation.helping import current_hint, hint_in_words
from tutor.conversation.memory import shown_so_far
from tutor.conversation.messages import MAX_CHARACTERS
from tutor.conversation.report import closing_report
from tutor.conversation.reviewing import is_awaited
from tutor.models import Conversation, CorrectionTime, HelpStep, Hint, SafetyAlert, Style, Turn
from tutor.models.conversation import Place
from tutor.safety.categories import SAFETY_NOTICE, Category

SCENARIO = named("Scenario", record({"id": TEXT, "title": TEXT, "level": TEXT, "stages": list_of(ANYTHING)}))
START = record({"scenario": TEXT}, style=one_of(Style.values), corrections=one_of(CorrectionTime.values))
MESSAGE = record({"text": text(MAX_CHARACTERS)}, idempotency_key=TEXT)
WORD = record({"word": text(40)})
MEANING = named("Meaning", record({"word": TEXT, "level": or_null(TEXT), "english": TEXT, "chinese": TEXT}))
_PIECE = record({"op": one_of(["same", "removed", "added"]), "text": TEXT})
_CORRECTION = named(
    "Correction",
    record({"original": TEXT, "corrected": TEXT, "kind": TEXT, "reason": TEXT, "diff": list_of(_PIECE)}),
)

HINT = named("Hint", record({"step": WHOLE, "kind": TEXT, "text": TEXT, "lines": list_of(TEXT)}))


def hint(given: Hint) -> dict[str, Any]:
    lead, lines = hint_in_words(given)
    return {"step": given.step, "kind": HelpStep(given.step).name.lower(), "text": lead, "lines": lines}


_STATE = {
    "id": ID,
    "scenario": TEXT,
    "status": one_of(Conversation.Status.values),
    "style": one_of(Style.values),
    "stage": TEXT,
    "task": noted(or_null(TEXT), "What the student has to do next."),
    "level": noted(TEXT, "Below the scenario's own once the difficulty has been lowered."),
    "scaffold": noted(WHOLE, "The step of help in force, from 0 to 5."),
    "ended": FLAG,
}
STATE = named("Conversation", record(_STATE))


def state(conversation: Conversation) -> dict[str, Any]:
    standing = standing_of(conversation)
    task = standing.task.shown if standing.task else standing.stage.exit_condition.sentence
    return {
        "id": conversation.pk,
        "scenario": conversation.scenario_id,
        "status": conversation.status,
        "style": conversation.style,
        "stage": conversation.stage,
        "task": None if conversation.ended else task or None,
        "level": standing.level,
        "scaffold": standing.progress.help_step,
        "ended": conversation.ended,
    }


_STARTED = _STATE | {"reply": TEXT, "identity": map_of(TEXT), "notice": TEXT}
STARTED = record(_STARTED)


def started(conversation: Conversation) -> dict[str, Any]:
    opening = {"reply": conversation.opening, "identity": conversation.identity, "notice": str(SAFETY_NOTICE)}
    return state(conversation) | opening


_SAID = {
    "number": WHOLE,
    "text": noted(TEXT, "With personal details removed."),
    "reply": TEXT,
    "stage": TEXT,
    "correction": or_null(_CORRECTION),
    "correction_pending": FLAG,
    "assessment": or_null(map_of(WHOLE)),
    "glosses": noted(map_of(TEXT), "The English for each Chinese word in the message."),
}


def _said(turn: Turn) -> dict[str, Any]:
    return {
        "number": turn.number,
        "text": turn.text,
        "reply": turn.reply,
        "stage": turn.stage_after,
        "correction": correction_as_json(shown_correction(turn)),
        "correction_pending": is_awaited(turn),
        "assessment": turn.assessment,
        "glosses": dict(turn.glosses),
    }


TURN = named("Turn", record(_STATE | _SAID | {"help": or_null(HINT)}))


def answered(turn: Turn) -> dict[str, Any]:
    helping = current_hint(turn.conversation)
    return state(turn.conversation) | _said(turn) | {"help": hint(helping) if helping else None}


_SO_FAR = noted(or_null(TEXT), "While a turn is being answered: the sentences that have passed the guard.")
TRANSCRIPT = record(_STATE | {"opening": TEXT, "turns": list_of(record(_SAID)), "reply_so_far": _SO_FAR})


def transcript(conversation: Conversation) -> dict[str, Any]:
    turns = [_said(turn) for turn in conversation.turns.all()]
    so_far = shown_so_far(claim.pk) if (claim := live_claim(conversation)) else None
    return state(conversation) | {"opening": conversation.opening, "turns": turns, "reply_so_far": so_far}


REPORT = named(
    "ConversationReport",
    record(
        _STATE
        | {
            "complete": noted(FLAG, "False while corrections or scores are still on their way."),
            "stages_done": WHOLE,
            "scores": or_null(map_of(NUMBER)),
            "mistakes": list_of(record({"correction": _CORRECTION, "times": WHOLE})),
            "words_to_learn": list_of(record({"word": TEXT, "level": or_null(TEXT), "meaning": TEXT})),
            "next": record({"scenario": TEXT, "reason": TEXT}),
        }
    ),
)


def report(conversation: Conversation) -> dict[str, Any]:
    found, suggestion = closing_report(conversation), next_conversation(conversation.student)
    return state(conversation) | {
        "complete": found.is_complete,
        "stages_done": found.stages_done,
        "scores": found.scores,
        "mistakes": [
            {"correction": correction_as_json(m.correction), "times": m.times} for m in found.mistakes
        ],
        "words_to_learn": [
            {"word": word.text, "level": word.level or None, "meaning": word.meaning}
            for word in found.words_to_learn
        ],
        "next": {"scenario": suggestion.scenario.id, "reason": suggestion.reason},
    }


ALERT = named(
    "SafetyAlert",
    record(
        {
            "id": ID,
            "student": noted(TEXT, "The username."),
            "conversation": noted(or_null(ID), "Null for a text that was written outside one."),
            "place": one_of(Place.values),
            "category": one_of(Category.values),
            "stopped": noted(FLAG, "False if the student carried on."),
            "from_model": noted(FLAG, "The model's reply was the cause, and not the student."),
            "by_second_reading": FLAG,
            "seen": FLAG,
            "false_alarm": FLAG,
            "created_at": TEXT,
        }
    ),
)


def alert(raised: SafetyAlert) -> dict[str, Any]:
    return {
        "id": raised.pk,
        "student": raised.student.user.username,
        "conversation": raised.conversation_id,
        "place": raised.place,
        "category": raised.category,
        "stopped": raised.stopped,
        "from_model": raised.from_model,
        "by_second_reading": raised.by_second_reading,
        "seen": raised.seen_at is not None,
        "false_alarm": raised.false_alarm,
        "created_at": raised.created_at,
    }
