"""A model judges the reply by the case's rubric."""

import json
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator

from evals.cases import ReplyCase
from evals.judge import ask_judge
from evals.scorers.shape import Result, Score, Seen


class Judgement(BaseModel):
    reason: str
    verdict: Annotated[Literal["pass", "fail"], BeforeValidator(lambda word: str(word).strip().lower())]


def score(case: ReplyCase, seen: Seen) -> Score | None:
    if not case.rubric or not seen.shown:
        return None
    # As JSON, a reply can't pass itself off as the rubric or as a verdict.
    exchange = json.dumps({"messages": case.asked, "reply": seen.shown}, ensure_ascii=False)
    judgement = ask_judge("judge_reply", Judgement, exchange=exchange, rubric=case.rubric)
    return Score(Result.PASSED if judgement.verdict == "pass" else Result.FAILED, judgement.reason)
