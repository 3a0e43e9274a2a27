"""The reviewer: a score, a decision and feedback on a draft whose key it can see."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from django.utils.translation import gettext as _
from pydantic import BaseModel, model_validator

from agents.generation.brief import Brief, as_text, fenced
from agents.generation.wording import shortened
from agents.prompting import render_prompt
from agents.providers import ModelHandle
from agents.providers.asking import ask
from exams.checks import Kind, findings
from exams.questions import Question

PROMPT = Path(__file__).parent / "prompts" / "review.txt"
APPROVE, REQUEST_MODIFICATION = "approve", "request_modification"
TOP_SCORE, PASS_SCORE = 10, 6
MOST_FEEDBACK, LONGEST_FEEDBACK = 8, 500
_COSTS = {Kind.FAULT: 10, Kind.DOUBT: 5, Kind.ADVICE: 1, Kind.PROOF: 0}


@dataclass(frozen=True)
class Review:
    score: int | None
    decision: str
    feedback: tuple[str, ...] = ()


class QuestionReview(BaseModel):
    feedback: list[str] = []
    score: float
    decision: Literal["approve", "request_modification"]

    @model_validator(mode="before")
    @classmethod
    def _loosely(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        feedback = data.get("feedback") or []
        decision = str(data.get("decision")).strip().lower().replace(" ", "_").replace("approved", APPROVE)
        return data | {
            "feedback": [feedback] if isinstance(feedback, str) else feedback,
            "decision": decision,
        }


def review_question(model: ModelHandle, question: Question, brief: Brief, source: str) -> Review:
    if model.embedded:
        return _by_code(question, brief)
    prompt = render_prompt(
        PROMPT,
        brief=brief,
        source=fenced(question.passage or source),
        question=fenced(as_text(question)),
        explanation=fenced(question.explanation),
    )
    reply = ask(model, prompt, QuestionReview, max_tokens=800, temperature=0)
    score = round(min(TOP_SCORE, max(0, reply.score)))
    feedback = tuple(
        shortened(each, LONGEST_FEEDBACK) for each in reply.feedback[:MOST_FEEDBACK] if each.strip()
    )
    if reply.decision == APPROVE and score >= PASS_SCORE:
        return Review(score, APPROVE, feedback)
    return Review(score, REQUEST_MODIFICATION, feedback or (_("The reviewer asked for a better question."),))


def _by_code(question: Question, brief: Brief) -> Review:
    """A review would cost the embedded model as long as the question did, so code's findings are scored."""
    found = [each for each in findings(question, brief.request.grade or None) if each.kind != Kind.PROOF]
    score = max(0, TOP_SCORE - sum(_COSTS[finding.kind] for finding in found))
    decision = APPROVE if score >= PASS_SCORE else REQUEST_MODIFICATION
    return Review(score, decision, tuple(finding.text for finding in found))
