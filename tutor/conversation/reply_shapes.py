"""The JSON that a hosted model returns for a turn. Only `reply` must be there, and shapes may vary."""

import math
from typing import Any

from pydantic import BaseModel, Field, field_validator, model_validator

SCORES = ("vocabulary", "grammar", "fluency", "task")
MOST_FACTS = 3
LONGEST_FACT = 120
_FIX_NAMES = (
    "corrected",
    "corrected_text",
    "corrected_sentence",
    "correction",
    "correct",
    "fixed",
    "fix",
    "suggestion",
)
_MOVE_NAMES = ("should_transition", "transition", "advance", "complete", "completed", "ready", "suggested")
_TARGET_NAMES = ("next_stage", "to", "to_stage", "next", "stage", "target")
_STAY = {"", "no", "false", "none", "null", "stay", "continue", "same", "current"}


class Assessment(BaseModel):
    vocabulary: int = Field(ge=1, le=5)
    grammar: int = Field(ge=1, le=5)
    fluency: int = Field(ge=1, le=5)
    task: int = Field(ge=1, le=5)

    @model_validator(mode="before")
    @classmethod
    def _whole_numbers(cls, given: Any) -> Any:
        return _scores(given) or given


class TutorTurn(BaseModel):
    reply: str
    correction: str | None = None
    stage_transition: bool = False
    assessment: Assessment | None = None
    facts: list[str] = []

    @field_validator("reply", mode="before")
    @classmethod
    def _said(cls, given: Any) -> Any:
        text = given.get("text") if isinstance(given, dict) else given
        if not isinstance(text, str) or not text.strip():
            raise ValueError("it is empty")
        return text

    @field_validator("correction", mode="before")
    @classmethod
    def _fix(cls, given: Any) -> str | None:
        """The student's message as it should be; "" where there is a correction that can't be read."""
        if isinstance(given, list):
            given = given[0] if given else None
        if isinstance(given, dict) and given.get("has_error") is not False and any(given.values()):
            return next((given[name] for name in _FIX_NAMES if isinstance(given.get(name), str)), "")
        return given if isinstance(given, str) and given.strip().casefold() not in _STAY else None

    @field_validator("stage_transition", mode="before")
    @classmethod
    def _suggested(cls, given: Any) -> bool:
        """A stage's name counts only as "move on": code picks the stage."""
        if isinstance(given, dict):
            given = next((given[name] for name in (*_MOVE_NAMES, *_TARGET_NAMES) if name in given), False)
        return given.strip().casefold() not in _STAY if isinstance(given, str) else bool(given)

    @field_validator("assessment", mode="before")
    @classmethod
    def _assessed(cls, given: Any) -> dict[str, int] | None:
        return _scores(given)

    @field_validator("facts", mode="before")
    @classmethod
    def _listed(cls, given: Any) -> list[str]:
        facts = given if isinstance(given, list) else [given]
        return [" ".join(f.split())[:LONGEST_FACT] for f in facts if isinstance(f, str) and f.strip()][
            :MOST_FACTS
        ]


def stays_in(given: dict[str, Any], stage_id: str) -> dict[str, Any]:
    """Naming the present stage is a way of saying "no change"."""
    named = given.get("stage_transition")
    if isinstance(named, dict) and not named.keys() & set(_MOVE_NAMES):
        named = next((named[name] for name in _TARGET_NAMES if name in named), None)
    return given | {"stage_transition": False} if named == stage_id else given


def _scores(given: Any) -> dict[str, int] | None:
    """None unless all four are there and within the scale: a score is never made up."""
    if not isinstance(given, dict):
        return None
    scores = {}
    for name in SCORES:
        value = next((v for key, v in given.items() if key.casefold().startswith(name[:5])), None)
        try:
            number = float(
                value.get("score", "") if isinstance(value, dict) else str(value).partition("/")[0]
            )
        except (TypeError, ValueError, OverflowError):
            return None
        if not (math.isfinite(number) and 1 <= number <= 5):
            return None
        scores[name] = round(number)
    return scores
