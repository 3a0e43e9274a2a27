"""The model that judges: the school's as it was when the run began, whichever model is measured."""

from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel

from agents.prompt_files import render_prompt
from agents.providers import model_for

Shape = TypeVar("Shape", bound=BaseModel)

PROMPTS = Path(__file__).with_name("prompts")
EMBEDDED_TOKENS, HOSTED_TOKENS = 200, 1000


def ask_judge(prompt: str, shape: type[Shape], **context: Any) -> Shape:
    """Raises BadReply for a judgement that can't be read, which the runner counts as unscored."""
    from agents.providers.requests import ask  # loads Strands

    judge = model_for("judge")
    tokens = EMBEDDED_TOKENS if judge.embedded else HOSTED_TOKENS
    asked = render_prompt(PROMPTS / f"{prompt}.txt", **context)
    return ask(judge, asked, shape, max_tokens=tokens, temperature=0)
