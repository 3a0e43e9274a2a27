"""The one model call on the student's path. It reads no table and writes none."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _
from pydantic import ValidationError

from agents.prompt_files import render_prompt
from agents.providers import ModelHandle, failures
from agents.providers.dialogue import chat, read_ahead
from agents.providers.errors import BadReply
from agents.providers.replies import json_objects, without_thinking
from agents.providers.schemas import json_schema
from tutor.conversation import directions
from tutor.conversation.directions import Scene, model_of
from tutor.conversation.memory import recall
from tutor.conversation.messages import MessageKind
from tutor.conversation.reply_shapes import TutorTurn, stays_in
from tutor.conversation.speech import MAX_WORDS, WORDS_AT_LEVEL, Speech, shortened
from tutor.conversation.topics import is_off_topic
from tutor.language.chinese import HAN
from tutor.models import Conversation
from tutor.safety.first_reading import Concern, screen

HOSTED_TOKENS = 700
REACTION_WORDS = 2
# The tutor speaks English whatever the page's language.
NUDGE = "Let's try it in English! 试着用英语说吧！"
NOT_CAUGHT = "Sorry, I didn't catch that."
# A small model praises gibberish and agrees to skip, so these are said without it.
FIXED = {
    MessageKind.UNCLEAR: "Sorry, I didn't understand that.",
    MessageKind.PLEA: "No problem. Let me help you.",
    MessageKind.SAY_SO: "Let's finish this part first.",
}
_BROKEN_REPLY = re.compile(r'"reply"\s*:\s*"((?:[^"\\]|\\.)+)"')


@dataclass
class Answer:
    reply: str = ""
    concern: Concern | None = None
    direction: str = ""  # the embedded model's message, which later prompts must repeat to the letter
    details: TutorTurn | None = None
    fell_back: bool = False
    unanswered: bool = False  # nothing could be read, so the message counts for nothing
    facts: list[str] = field(default_factory=list)


def answer(scene: Scene, show: Callable[[str], None]) -> Answer:
    model = model_of(scene.move.before.stage)
    return _from_embedded(model, scene, show) if model.embedded else _from_hosted(model, scene)


def read_conversation_ahead(conversation: Conversation) -> None:
    memory = recall(conversation)
    prompt = directions.small_prompt(conversation, memory)
    history = directions.small_history(conversation, memory)
    read_ahead(model_of(conversation.current_stage), prompt, history, conversation.pk.int)


def _from_embedded(model: ModelHandle, scene: Scene, show: Callable[[str], None]) -> Answer:
    kind = scene.move.message.kind
    if kind in FIXED:
        return Answer(f"{FIXED[kind]} {scene.question}")
    if kind == MessageKind.CHINESE:
        return _translated(model, scene, show)
    line, history = scene.line, directions.small_history(scene.conversation, scene.memory)
    for strayed in (False, True):
        prompt = directions.small_prompt(scene.conversation, scene.memory, scene, strayed=strayed)
        speech = Speech(
            vocabulary=scene.conversation.scenario.vocabulary,
            topic=None if strayed else scene.topic,
            most_words=min(WORDS_AT_LEVEL[scene.move.staying.level], MAX_WORDS // 2),
            # Left to go on, it runs ahead of the scenario's own line.
            enough_words=REACTION_WORDS if line and not scene.surprise else MAX_WORDS,
            may_ask=not (line or scene.closes),
            show=show,
        )
        chat(
            model,
            prompt,
            history,
            speech.finish,
            max_tokens=200,
            temperature=0.4,
            listener=speech.listen,
            dialogue=scene.conversation.pk.int,
        )
        if not speech.off_topic:
            break
    if speech.concern:
        return Answer(concern=speech.concern)
    said = " ".join([*(sentence for sentence in speech.kept if sentence not in line), line]).strip()
    reply = said or ("Goodbye!" if scene.closes else scene.question)
    return Answer(shortened(reply, MAX_WORDS), direction=prompt.text)


def _translated(model: ModelHandle, scene: Scene, show: Callable[[str], None]) -> Answer:
    """In a call of its own: within the role-play, a small model answers the message instead."""
    show(NUDGE)
    vocabulary = scene.conversation.scenario.vocabulary
    speech = Speech(vocabulary, None, WORDS_AT_LEVEL["A2"], REACTION_WORDS, True, lambda text: None)
    prompt = render_prompt(directions.PROMPTS / "translation.txt", text=scene.move.message.text)
    chat(model, prompt, [], speech.finish, max_tokens=200, temperature=0, listener=speech.listen)
    english = " ".join(speech.kept)
    if not english or HAN.search(english):
        return Answer(f"{NUDGE} {scene.question}", speech.concern)
    return Answer(f"{NUDGE} You can say: “{english}”", speech.concern)


def _from_hosted(model: ModelHandle, scene: Scene) -> Answer:
    fell_back, plain = False, scene.conversation.plain_replies
    try:
        turn = _ask(model, scene, plain=plain)
    except BadReply as error:  # the second in a row: the provider's layer has tried again
        if error.cause != "garbage":
            raise
        turn, fell_back = None, True
        if not plain:
            with suppress(BadReply):
                turn = _ask(model, scene, plain=True)
    if turn is None:
        return Answer(f"{NOT_CAUGHT} {scene.question}", fell_back=True, unanswered=True)
    vocabulary = scene.conversation.scenario.vocabulary
    concern = screen(turn.reply, outgoing=True, vocabulary=vocabulary)
    if not concern and is_off_topic(turn.reply, scene.topic):
        turn = _ask(model, scene, plain=plain or fell_back, strayed=True)
        concern = screen(turn.reply, outgoing=True, vocabulary=vocabulary)
    if concern:
        return Answer(concern=concern, fell_back=fell_back)
    nudge = NUDGE.split() if scene.move.message.kind == MessageKind.CHINESE else []
    # Only a reply far over the level's length is cut: a cut one reads worse than a long one.
    most_words = min(MAX_WORDS, 2 * WORDS_AT_LEVEL[scene.move.staying.level]) - len(nudge)
    reply = " ".join([*nudge, shortened(turn.reply, most_words)])
    facts = [fact for fact in turn.facts if not screen(fact, outgoing=True, vocabulary=vocabulary)]
    return Answer(reply, details=turn, fell_back=fell_back, facts=facts)


def _ask(model: ModelHandle, scene: Scene, *, plain: bool, strayed: bool = False) -> TutorTurn:
    def read(text: str) -> TutorTurn:
        text = without_thinking(text)
        for found in json_objects(text):
            with suppress(ValidationError):
                return TutorTurn.model_validate(stays_in(_by_lower_case(found), scene.move.before.stage.id))
        if plain and (broken := _BROKEN_REPLY.search(text)):
            text = broken[1].replace('\\"', '"').replace("\\n", " ")
        if plain and re.search("[A-Za-z]", text) and not re.search(r"[{}]|</?\w+>|\A\[", text):
            return TutorTurn(reply=text)
        raise failures.garbage(_("it isn't the JSON that was asked for"))

    return chat(
        model,
        directions.hosted_prompt(scene, plain=plain, strayed=strayed),
        directions.hosted_history(scene, plain=plain),
        read,
        max_tokens=HOSTED_TOKENS,
        schema=None if plain else json_schema(TutorTurn),
    )


def _by_lower_case(found: dict[str, Any]) -> dict[str, Any]:
    names = {"response": "reply", "stagetransition": "stage_transition", "corrections": "correction"}
    return {names.get(name.casefold(), name.casefold()): value for name, value in found.items()}
