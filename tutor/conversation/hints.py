"""Five steps of help. A scenario's own examples serve where it has them; otherwise the model writes two."""

import math

from django.db import transaction
from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from agents.local.turns import someone_waiting
from agents.prompt_files import render_prompt
from agents.providers import failures
from telemetry.limits import refuse_if_budget_spent
from tutor.conversation.claims import live_claim, locked
from tutor.conversation.directions import PROMPTS, last_line, model_of, standing_of
from tutor.conversation.errors import Busy, Ended
from tutor.conversation.memory import recall
from tutor.conversation.messages import MessageKind
from tutor.conversation.speech import shortened
from tutor.conversation.stages import Standing, helped
from tutor.conversation.topics import content_words
from tutor.conversation.web_threads import on_a_web_thread
from tutor.conversation.workflow_record import Recording
from tutor.language.diffs import words_of
from tutor.language.lines import last_question
from tutor.models import Conversation, HelpStep, Hint
from tutor.safety.first_reading import screen
from tutor.safety.identity import identity_of

LONGEST_EXAMPLE = 25
EASY_WORDS = 4


class Examples(BaseModel):
    sentences: list[str] = Field(min_length=2, max_length=2)


def ask_for_help(conversation: Conversation, *, seen_step: int | None = None) -> Hint:
    """The next step. With `seen_step`, the step that the student was looking at, a double click takes one."""
    before = standing_of(conversation)
    if conversation.ended:
        raise Ended
    step = before.progress.help_step
    if (step == HelpStep.SIMPLER or seen_step not in (None, step)) and (shown := current_hint(conversation)):
        return shown
    recalled, standing = recall(conversation), helped(before)
    heard = last_line(conversation, recalled)
    if HelpStep.ECHO < standing.progress.help_step < HelpStep.SIMPLER and not _examples(
        conversation, standing
    ):
        standing = standing.changed(modelled=_written_by_model(conversation, standing, heard))
    last = recalled.turns[-1] if recalled.turns else None
    said = (
        last["text"]
        if last and (last["stage"], last["kind"]) == (conversation.stage, MessageKind.ENGLISH)
        else ""
    )
    with transaction.atomic():
        fresh = locked(conversation)
        if fresh.ended:
            raise Ended
        if live_claim(fresh) or fresh.turn_count != conversation.turn_count:
            raise Busy
        if standing_of(fresh).progress != before.progress and (shown := current_hint(fresh)):
            return shown
        fresh.progress = conversation.progress = standing.progress.stored
        fresh.save(update_fields=["progress"])
        return give_hint(fresh, standing, heard, said if before.progress.misses else "", asked_for=True)


def current_hint(conversation: Conversation) -> Hint | None:
    step = standing_of(conversation).progress.help_step
    if conversation.ended or not step:
        return None
    return conversation.hints.filter(stage=conversation.stage, step=step).last()


def give_hint(
    conversation: Conversation, standing: Standing, heard: str, said: str, *, asked_for: bool = False
) -> Hint:
    step = standing.progress.help_step
    if step == HelpStep.ECHO:
        lines = [(standing.task and standing.task.cue) or last_question(heard), *filter(None, [said])]
    elif step == HelpStep.SIMPLER:
        lines = easy_words(conversation, standing)
    else:
        examples = _examples(conversation, standing)
        lines = examples[: 2 if step == HelpStep.CHOICE else 1]
        if step == HelpStep.FIRST_WORDS:
            lines = [_first_words(line) for line in lines]
    return Hint.objects.create(
        conversation=conversation,
        after_turn=conversation.turn_count,
        stage=standing.stage.id,
        step=step,
        asked_for=asked_for,
        lines=lines,
    )


def hint_in_words(hint: Hint) -> tuple[str, list[str]]:
    """What to do, in the reader's language, and the English to do it with."""
    if not hint.lines:
        return _("Ask for more help to see an example."), []
    if hint.step == HelpStep.ECHO and len(hint.lines) > 1:
        return _("You said: “{text}” Now read the question again:").format(text=hint.lines[1]), hint.lines[:1]
    leads = {
        HelpStep.ECHO.value: _("Read it once more, slowly:"),
        HelpStep.FIRST_WORDS.value: _("You can begin like this:"),
        HelpStep.CHOICE.value: _("Choose one:"),
        HelpStep.MODEL.value: _("Try saying this:"),
        HelpStep.SIMPLER.value: _("Let's make it easier. Just say one of these:"),
    }
    return leads[hint.step], hint.lines


def easy_words(conversation: Conversation, standing: Standing) -> list[str]:
    """Any one of these does the simplified task."""
    if task := standing.task:
        stand_ins = {"{name}": identity_of(conversation).name, "{number}": "two"}
        words = [stand_ins.get(word, word) for word in task.words]
        return words[:EASY_WORDS] or _examples(conversation, standing)[:1] or ["Yes, please."]
    own = [word for word in standing.scenario.vocabulary if content_words(word)]
    stage = standing.stage
    return (own or sorted(content_words(f"{stage.exit_condition.sentence} {stage.flow}")))[:EASY_WORDS]


def _examples(conversation: Conversation, standing: Standing) -> list[str]:
    written = (
        (standing.task and standing.task.examples) or standing.stage.examples or standing.progress.modelled
    )
    examples = [example.replace("{name}", identity_of(conversation).name) for example in written]
    if standing.task:
        return examples
    # With no task left, a sentence counts only once.
    said = [words_of(text) for text in conversation.turns.values_list("text", flat=True)]
    fresh = [example for example in examples if words_of(example) not in said]
    return fresh or [example for example in standing.progress.modelled if words_of(example) not in said]


def _first_words(sentence: str) -> str:
    words = sentence.split()
    return " ".join(words[: min(4, math.ceil(len(words) / 2))]).rstrip(",.?!") + " …"


def _written_by_model(conversation: Conversation, standing: Standing, heard: str) -> tuple[str, ...]:
    from agents.providers.requests import ask

    refuse_if_budget_spent(conversation.school)
    task, stage = standing.task, standing.stage
    prompt = render_prompt(
        PROMPTS / "examples.txt",
        scenario=standing.scenario,
        level=standing.level,
        aim=task.task if task else stage.exit_condition.sentence or "answer the tutor",
        words=[word for word in task.words if "{" not in word][:EASY_WORDS] if task else [],
        question=last_question(heard),
    )
    recording = Recording(conversation, "tutor_help", "examples", stage=stage.id)
    with on_a_web_thread(), recording.calls(), someone_waiting():
        written = ask(model_of(stage), prompt, Examples, max_tokens=120, temperature=0.3).sentences
        safe = [
            one for one in written if not screen(one, outgoing=True, vocabulary=standing.scenario.vocabulary)
        ]
        if not (examples := tuple(shortened(one, LONGEST_EXAMPLE) for one in safe if words_of(one))):
            raise failures.garbage(_("it is empty"))
    recording.store()
    return examples
