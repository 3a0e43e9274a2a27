"""What a model is told about a turn."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from agents.prompt_files import Prompt, render_prompt
from agents.providers import ModelHandle, model_for
from tutor.conversation.memory import RECENT_TURNS, Memory
from tutor.conversation.messages import MessageKind
from tutor.conversation.speech import WORDS_AT_LEVEL
from tutor.conversation.stages import Move, Progress, Standing
from tutor.conversation.topics import content_words, scenario_words
from tutor.language.chinese import chinese_words
from tutor.language.lines import last_question
from tutor.models import Conversation
from tutor.safety.identity import identity_of
from tutor.scenarios.scenario import Stage

PROMPTS = Path(__file__).parent / "prompts"
# Some providers insist that the user speaks first.
BEGIN = "(Begin.)"
# Dropping a turn makes the embedded model read all the later ones again, so they go several at a time.
DROPPED_AT_ONCE = 7


def standing_of(conversation: Conversation) -> Standing:
    finished = conversation.status == Conversation.Status.COMPLETED
    return Standing(
        conversation.scenario, conversation.current_stage, Progress.read(conversation.progress), finished
    )


def last_line(conversation: Conversation, memory: Memory) -> str:
    turns = _answered(memory)
    return turns[-1]["reply"] if turns else conversation.opening


def _answered(memory: Memory) -> list[dict[str, Any]]:
    """After a false alarm, the conversation carries on from before the message that was stopped."""
    return [turn for turn in memory.turns if turn["kind"] != MessageKind.UNSAFE]


@dataclass(frozen=True)
class Scene:
    conversation: Conversation
    memory: Memory
    move: Move

    @property
    def closes(self) -> bool:
        return self.move.ends and self.move.before.next_stage is None

    @property
    def line(self) -> str:
        """The scenario's own words for what comes next, if it has any."""
        following, task = self.move.before.next_stage, self.move.staying.task
        if self.move.ends:
            return following.first_line if following else ""
        return task.cue if task else ""

    @property
    def question(self) -> str:
        task = self.move.before.task
        return (task and task.cue) or last_question(last_line(self.conversation, self.memory))

    @property
    def surprise(self) -> str:
        is_due = self.move.counts and self.move.staying.progress.real_turns_here == 1 and not self.move.ends
        return self.move.before.stage.surprise if is_due and self.move.staying.level >= "B1" else ""

    @property
    def topic(self) -> frozenset[str]:
        recent = [self.move.message.text, last_line(self.conversation, self.memory)]
        return scenario_words(self.conversation.scenario) | content_words(" ".join(recent))

    @property
    def context(self) -> dict[str, Any]:
        move = self.move
        return {
            "text": move.message.text,
            "asks": move.message.asks,
            "kind": move.message.kind.value,
            "borrowed": chinese_words(move.message.text)[:3],
            "stage": move.before.stage,
            "following": move.before.next_stage,
            "task": move.staying.task,
            "ends": move.ends,
            "may_end": move.may_end,
            "closes": self.closes,
            "line": self.line,
            "surprise": self.surprise,
            "level": move.staying.level,
            "most_words": WORDS_AT_LEVEL[move.staying.level],
            "help_step": move.staying.progress.help_step,
        }


def hosted_prompt(scene: Scene, *, plain: bool, strayed: bool) -> Prompt:
    conversation = scene.conversation
    facts = scene.memory.facts_before(conversation.turn_count + 1)
    context = _constants(conversation) | scene.context
    return render_prompt(PROMPTS / "turn.txt", **context, facts=facts, plain=plain, strayed=strayed)


def hosted_history(scene: Scene, *, plain: bool) -> list[tuple[str, str]]:
    fill = identity_of(scene.conversation).fill
    pairs = [(fill(turn["text"]), turn["reply"]) for turn in _answered(scene.memory)]
    if scene.conversation.turn_count <= RECENT_TURNS:
        pairs.insert(0, (BEGIN, scene.conversation.opening))
    return [
        (heard, said if plain else json.dumps({"reply": said}, ensure_ascii=False)) for heard, said in pairs
    ]


def small_prompt(
    conversation: Conversation, memory: Memory, scene: Scene | None = None, *, strayed: bool = False
) -> Prompt:
    """Without a scene: as much of the next turn's prompt as is known before the student speaks."""
    standing = standing_of(conversation)
    told = any(
        turn["stage"] == conversation.stage and turn["direction"] for turn in _window(conversation, memory)
    )
    # A stage with lines of its own is led by them, and the model would only run ahead of them.
    needs_flow = not told and not (standing.task and standing.task.cue and standing.level < "B1")
    prompt = render_prompt(
        PROMPTS / "small_turn.txt",
        **_constants(conversation) | (scene.context if scene else {}),
        flow=standing.stage.flow if needs_flow else "",
        easier=standing.progress.ease > 0,
        strayed=strayed,
    )
    return replace(prompt, text=prompt.text or ".")


def small_history(conversation: Conversation, memory: Memory) -> list[tuple[str, str]]:
    turns, fill = _window(conversation, memory), identity_of(conversation).fill
    facts = memory.facts_before(turns[0]["number"])[-4:] if turns else []
    start = f"(I said earlier: {' '.join(facts)})" if facts else BEGIN
    # A small model would copy the fixed lines that the other kinds of message get.
    said = [turn for turn in turns if turn["kind"] == MessageKind.ENGLISH]
    return [(start, conversation.opening), *((t["direction"] or fill(t["text"]), t["reply"]) for t in said)]


def _window(conversation: Conversation, memory: Memory) -> list[dict[str, Any]]:
    over = max(0, conversation.turn_count - RECENT_TURNS)
    dropped = -(-over // DROPPED_AT_ONCE) * DROPPED_AT_ONCE
    return [turn for turn in memory.turns if turn["number"] > dropped]


def _constants(conversation: Conversation) -> dict[str, Any]:
    return {
        "scenario": conversation.scenario,
        "style": conversation.style,
        "identity": conversation.identity,
        "notes": conversation.notes,
    }


def model_of(stage: Stage) -> ModelHandle:
    return model_for("simple" if stage.simple else "tutor")
