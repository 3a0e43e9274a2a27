"""The model that solves a question. Sample 0 is its likeliest answer; later samples are drawn at random."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, Field

from agents.prompt_files import Prompt
from agents.providers import ModelHandle
from agents.providers.errors import BadReply, Enough, FatalModelError, ModelError
from agents.providers.replies import without_thinking
from agents.providers.requests import Choice, ask, ask_text, choose, read_text, run_agent
from agents.providers.retries import RetryingModel
from agents.tools.algebra import algebra_tool

Shape = TypeVar("Shape", bound=BaseModel)

SAMPLING_TEMPERATURE = 0.7
TOOL_ROUNDS = 6
_ENDINGS = tuple('.!?。！？”"')


@dataclass(frozen=True)
class Method:
    """All that differs between solving on the embedded model and on a capable one."""

    reply_tokens: int
    excerpt_size: int  # in letters; a Chinese character counts as three
    workings: int  # of a problem
    copies: int  # of a template
    calls_tools: bool  # otherwise only code uses the algebra tool, on its working
    judges_together: bool  # keeps several options, items or pairs apart within one reply
    gives_reasons: bool  # with its answer; otherwise it is asked why, after a disagreement
    in_turn: bool  # answers one call at a time
    weighs_readings: bool  # is seldom sure of a hard question, so one reading may make up for another


# The embedded model takes a second to read 50 letters, and 20 seconds over one working.
EMBEDDED = Method(
    360,
    1200,
    1,
    2,
    calls_tools=False,
    judges_together=False,
    gives_reasons=False,
    in_turn=True,
    weighs_readings=True,
)
CAPABLE = Method(
    2000,
    6000,
    2,
    3,
    calls_tools=True,
    judges_together=True,
    gives_reasons=True,
    in_turn=False,
    weighs_readings=False,
)


class Reason(BaseModel):
    reason: Annotated[str, Field(max_length=160)]


class ChineseReason(BaseModel):
    """A character is a token or more, and says as much as three letters."""

    reason: Annotated[str, Field(max_length=50)]


@dataclass
class Solver:
    model: ModelHandle

    @property
    def method(self) -> Method:
        return EMBEDDED if self.model.embedded else CAPABLE

    def choose(self, prompt: Prompt, labels: Sequence[str], sample: int = 0) -> Choice:
        return choose(self.model, prompt, labels, temperature=_temperature(sample))

    def write(self, prompt: Prompt, sample: int = 0) -> str:
        return ask_text(
            self.model, prompt, max_tokens=self.method.reply_tokens, temperature=_temperature(sample)
        )

    def fill(self, prompt: Prompt, shape: type[Shape], sample: int = 0, *, calculates: bool = False) -> Shape:
        tools = [algebra_tool()] if calculates and self.method.calls_tools else []
        return ask(
            self.model,
            prompt,
            shape,
            max_tokens=self.method.reply_tokens,
            temperature=_temperature(sample),
            tools=tools,
        )

    def work(
        self, prompt: Prompt, earlier: Sequence[tuple[str, str]], can_stop: Callable[[str], bool], sample: int
    ) -> tuple[str, bool]:
        """A working, and whether its last line is whole. `earlier` are the prompts and replies so far."""
        heard = ""

        def listen(text: str) -> None:
            nonlocal heard
            heard = text
            if self.method.in_turn and can_stop(text):
                raise Enough(text)

        tokens = self.method.reply_tokens // (2 if len(earlier) > 1 else 1)  # going on needs fewer
        retrying = RetryingModel(
            self.model,
            prompt,
            read_text,
            tokens,
            _temperature(sample),
            tool_rounds=TOOL_ROUNDS,
            listener=listen,
        )
        messages = [
            {"role": role, "content": [{"text": text}]}
            for turn in earlier
            for role, text in zip(("user", "assistant"), turn, strict=True)
        ]
        tools = [algebra_tool()] if self.method.calls_tools else []
        try:
            return run_agent(retrying, messages=messages, tools=tools), True
        except BadReply as error:
            if error.cause != "token_limit" or not heard.strip():
                raise
            return without_thinking(heard), False

    def explain(self, prompt: Prompt) -> str:
        """For the teacher only: no verdict depends on it, so a failure leaves it out."""
        shape: Any = ChineseReason if prompt.name.endswith(".zh") else Reason
        try:
            reason: str = self.fill(prompt, shape).reason.strip()
        except FatalModelError:
            raise
        except ModelError:
            return ""
        return reason if not reason or reason.endswith(_ENDINGS) else f"{reason}…"


def _temperature(sample: int) -> float:
    return SAMPLING_TEMPERATURE if sample else 0.0
