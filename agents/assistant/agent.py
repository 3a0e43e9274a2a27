"""One turn of the assistant: the model chooses the tools, and code bounds what they can do."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _
from strands.hooks import AfterToolCallEvent, AfterToolsEvent, BeforeToolCallEvent, HookProvider, HookRegistry
from strands.tools.executors import SequentialToolExecutor
from strands.tools.registry import ToolRegistry
from strands.types.tools import AgentTool

from agents.assistant import changing_tools, memory, reading_tools
from agents.assistant.context import TurnContext
from agents.assistant.written_calls import AssistantModel
from agents.generation.words import is_chinese
from agents.models import Change, Turn
from agents.prompt_files import Prompt, render_prompt
from agents.providers import ModelHandle, model_for
from agents.providers.errors import ModelError
from agents.providers.requests import read_text, run_agent
from agents.tools.algebra import algebra_tool
from agents.tools.calculator import calculator_tool
from agents.tools.definition import function_tool
from agents.tools.knowledge import PASSAGES, knowledge_tool
from agents.tools.mcp import mcp_tools
from telemetry.models import Status
from telemetry.workflows import Outcome, Run

PROMPT = Path(__file__).parent / "prompts" / "assistant.txt"
TOOL_ROUNDS, EMBEDDED_TOOL_ROUNDS = 6, 3
TURNS_REMEMBERED, EMBEDDED_TURNS_REMEMBERED = 12, 2
MAX_TOKENS, EMBEDDED_MAX_TOKENS = 2_000, 400
EMBEDDED_PASSAGES = 2

_Tool = Callable[..., str]
_ALWAYS: tuple[_Tool, ...] = (changing_tools.start_exam, reading_tools.search_bank, reading_tools.open_exam)
_ON_AN_EXAM: tuple[_Tool, ...] = (
    changing_tools.rewrite_question,
    changing_tools.add_questions,
    changing_tools.add_question_like,
    changing_tools.make_parallel_paper,
    changing_tools.remove_question,
    changing_tools.add_from_bank,
    changing_tools.check_exam,
    reading_tools.read_question,
)
_CHANGING = {tool.__name__ for tool in _ALWAYS + _ON_AN_EXAM if tool.__module__ == changing_tools.__name__}


def take_turn(run: Run) -> Outcome | None:
    turn = Turn.objects.select_related("conversation__teacher", "conversation__exam").get(
        workflow=run.workflow
    )
    finished = run.workflow.steps.filter(status=Status.COMPLETED).exists()
    if turn.changes.exists() and not finished:
        # A worker died here. Asked again, the model would make its changes again.
        return Outcome(Status.PARTIAL, _("The assistant was interrupted after these changes."))
    context = TurnContext(run, turn)
    try:
        run.step("reply", partial(_answer, context), _save)
    except ModelError as error:
        return Outcome(Status.PARTIAL if context.changes else Status.FAILED, str(error))
    return None


def answer(run: Run, turn: Turn) -> str:
    """The reply, for a caller that must know how a model failed: this raises its ModelError."""
    return str(run.step("reply", partial(_answer, TurnContext(run, turn)), _save)["reply"])


def _answer(context: TurnContext) -> Turn:
    model, turn = model_for("writer"), context.turn
    retrying = AssistantModel(
        model,
        _prompt(context, model),
        read_text,
        max_tokens=EMBEDDED_MAX_TOKENS if model.embedded else MAX_TOKENS,
        temperature=0.2,
        tool_rounds=EMBEDDED_TOOL_ROUNDS if model.embedded else TOOL_ROUNDS,
        needs_tools=True,
    )
    retrying.result = ""  # for a turn that ends with its changes
    messages = memory.remembered(turn, EMBEDDED_TURNS_REMEMBERED if model.embedded else TURNS_REMEMBERED)
    remembered = len(messages)
    with mcp_tools(context.teacher.school) as remote:
        guard = _Guard(context, {tool.tool_name for tool in remote}, stop_after_changes=model.embedded)
        turn.reply = run_agent(
            retrying,
            messages=messages,
            tools=[*_tools(context, model), *remote],
            hooks=[guard],
            tool_executor=SequentialToolExecutor(),
        )
    turn.tool_messages = memory.tool_messages(messages[remembered:])
    return turn


def _save(turn: Turn) -> dict[str, str]:
    turn.save(update_fields=["reply", "tool_messages", "passages"])
    return {"reply": turn.reply}


def _prompt(context: TurnContext, model: ModelHandle) -> Prompt:
    exam = reading_tools.outline(context, with_questions=not model.embedded) if context.has_exam else None
    undone = Change.objects.filter(turn__conversation=context.turn.conversation).exclude(undone_at=None)
    return render_prompt(
        PROMPT,
        hosted=not model.embedded,
        exam=json.dumps(exam, ensure_ascii=False) if exam else "",
        undone=undone.order_by("-undone_at")[:3],
        # After a tool's result, which is in English, the embedded model forgets the teacher's language.
        remind_of_chinese=model.embedded and _wants_chinese(context.turn.text),
        text=context.turn.text,
    )


def _wants_chinese(text: str) -> bool:
    """A bare sum is in no language, so the teacher's pages decide."""
    return is_chinese(text) if any(map(str.isalpha, text)) else get_language().startswith("zh")


def _tools(context: TurnContext, model: ModelHandle) -> list[AgentTool]:
    passages = EMBEDDED_PASSAGES if model.embedded else PASSAGES
    # The embedded model takes seconds to read each tool, and chooses better among few.
    own = _ALWAYS + (_ON_AN_EXAM if context.has_exam or not model.embedded else ())
    return [
        knowledge_tool(context.teacher.school, passages=passages, on_found=context.note_passages),
        calculator_tool(),
        *([] if model.embedded else [algebra_tool()]),
        *(function_tool(function, context) for function in own),
    ]


class _Guard(HookProvider):
    def __init__(self, context: TurnContext, remote: set[str], *, stop_after_changes: bool) -> None:
        self.context, self.remote, self.stop_after_changes = context, remote, stop_after_changes
        self._made: list[tuple[str, Any]] = []
        self._round_only_changed = True

    def register_hooks(self, registry: HookRegistry, **kwargs: Any) -> None:
        registry.add_callback(BeforeToolCallEvent, self._refuse_repeats)
        registry.add_callback(AfterToolCallEvent, self._note)
        registry.add_callback(AfterToolsEvent, self._end_early)

    def _refuse_repeats(self, event: BeforeToolCallEvent) -> None:
        if (event.tool_use["name"], event.tool_use["input"]) in self._made:
            event.cancel_tool = "This has been done already."

    def _note(self, event: AfterToolCallEvent) -> None:
        name = event.tool_use["name"]
        self.context.has_read_outside_text |= name in self.remote
        if name in _CHANGING and event.result["status"] == "success":
            self._made.append((name, event.tool_use["input"]))
        else:
            self._round_only_changed = False
        if name == reading_tools.open_exam.__name__ and self.context.has_exam:
            self._offer_exam_tools(event.agent.tool_registry)

    def _offer_exam_tools(self, registry: ToolRegistry) -> None:
        """The embedded model began without them, and "open it and remove question 1" needs them now."""
        for function in _ON_AN_EXAM:
            if function.__name__ not in registry.registry:
                registry.register_tool(function_tool(function, self.context))

    def _end_early(self, event: AfterToolsEvent) -> None:
        # The page says what was changed. The embedded model would queue behind the writing to say it again.
        event.end_turn = self.stop_after_changes and self._round_only_changed
        self._round_only_changed = True
