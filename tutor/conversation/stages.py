"""When a stage ends, how much help is due, and when the difficulty drops. Pure functions: code decides."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from django.utils.translation import gettext as _

from tutor.conversation.messages import Message, MessageKind
from tutor.conversation.topics import content_words, stage_words
from tutor.language.diffs import words_of
from tutor.language.levels import LEVELS
from tutor.models.conversation import HelpStep
from tutor.scenarios.scenario import Scenario, Stage, Task

# Turns beyond those that a stage needs, after which the stay counts as long.
SPARE_TURNS = 4
# So many steps of help from HelpStep.MODEL up lower the difficulty by one level.
HIGH_HELPS_PER_LEVEL = 2
MOST_EASE = 2


@dataclass(frozen=True)
class Progress:
    # Over the whole conversation.
    real_turns: int = 0
    unlocked: tuple[str, ...] = ()  # stages whose entry words have been said
    high_helps: int = 0
    ease: int = 0  # levels below the scenario's own
    # In this stage.
    done: tuple[int, ...] = ()
    real_turns_here: int = 0
    turns_here: int = 0
    misses: int = 0
    help_step: int = 0
    simpler: bool = False
    modelled: tuple[str, ...] = ()  # sentences that the model wrote as help

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "Progress":
        values: dict[str, Any] = {k: tuple(v) if isinstance(v, list) else v for k, v in stored.items()}
        return cls(**values)

    @property
    def stored(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class Standing:
    """Where a student is in a scenario."""

    scenario: Scenario
    stage: Stage
    progress: Progress
    finished: bool = False

    @property
    def level(self) -> str:
        return LEVELS[max(0, LEVELS.index(self.scenario.level) - self.progress.ease)]

    @property
    def next_stage(self) -> Stage | None:
        later = self.scenario.stages[self.scenario.stages.index(self.stage) + 1 :]
        return later[0] if later else None

    @property
    def open_tasks(self) -> list[Task]:
        tasks = [t for at, t in enumerate(self.stage.exit_condition.tasks) if at not in self.progress.done]
        following = self.next_stage
        if following and following.entry_condition.words and following.id not in self.progress.unlocked:
            words = following.entry_condition.words
            tasks.append(Task(use_one_of(words), words=words))
        return tasks

    @property
    def task(self) -> Task | None:
        return next(iter(self.open_tasks), None)

    def changed(self, **changes: Any) -> "Standing":
        return replace(self, progress=replace(self.progress, **changes))


@dataclass(frozen=True)
class Move:
    """What a message does to a standing, with and without the model's word for it."""

    before: Standing
    message: Message
    counts: bool  # a new attempt at English
    staying: Standing
    may_end: bool  # all that code can check is met
    needs_word: bool

    @property
    def ends(self) -> bool:
        return self.may_end and not self.needs_word

    def outcome(self, *, suggested: bool) -> Standing:
        return _entered_next(self.staying) if self.ends or (self.may_end and suggested) else self.staying


def use_one_of(words: tuple[str, ...] | list[str]) -> str:
    return _("Use one of these words: {words}.").format(words=", ".join(w for w in words[:5] if "{" not in w))


def weigh(before: Standing, message: Message, *, repeats: bool = False, vouched: bool = False) -> Move:
    """`vouched`: the model has already said, of an earlier turn in this stage, that its sentence is met."""
    counts = message.kind == MessageKind.ENGLISH and (not repeats or before.progress.simpler)
    # The same words may do a new task, as "Yes, please" can, but they aren't one more turn of talk.
    after = _ticked(before, message, counts) if message.kind == MessageKind.ENGLISH else before
    advanced = len(after.open_tasks) < len(before.open_tasks)
    may_end = (counts or advanced) and _code_is_satisfied(after)
    needs_word = bool(before.stage.exit_condition.sentence) and not (
        vouched or _passes_with_help(before, message)
    )
    return Move(before, message, counts, _stayed(after, message, advanced, counts), may_end, needs_word)


def helped(standing: Standing) -> Standing:
    """One step more."""
    progress = standing.progress
    step = min(progress.help_step + 1, HelpStep.SIMPLER.value)
    is_high = step >= HelpStep.MODEL
    eases = is_high and (progress.high_helps + 1) % HIGH_HELPS_PER_LEVEL == 0
    return standing.changed(
        help_step=step,
        high_helps=progress.high_helps + is_high,
        ease=min(MOST_EASE, progress.ease + eases),
        simpler=progress.simpler or step == HelpStep.SIMPLER,
    )


def does(task: Task, message: Message, progress: Progress) -> bool:
    if task.words and not any(map(message.says, task.words)):
        return False
    if progress.simpler:
        return message.length >= (1 if task.words else min(task.min_words, 2))
    shortest = max(min(task.min_words, 2), task.min_words // (1 + progress.ease))
    return message.length >= shortest and (message.asks or not task.asks)


def _ticked(standing: Standing, message: Message, counts: bool) -> Standing:
    progress, tasks = standing.progress, standing.stage.exit_condition.tasks
    done = {at for at, task in enumerate(tasks) if does(task, message, progress)}
    if (task := standing.task) in tasks and _copies_help(standing, message):
        done.add(tasks.index(task))
    unlocked = {s.id for s in standing.scenario.stages if any(map(message.says, s.entry_condition.words))}
    return standing.changed(
        done=tuple(sorted({*progress.done, *done})),
        unlocked=tuple(sorted({*progress.unlocked, *unlocked})),
        real_turns=progress.real_turns + counts,
        real_turns_here=progress.real_turns_here + counts,
    )


def _code_is_satisfied(standing: Standing) -> bool:
    progress, following = standing.progress, standing.next_stage
    here = 1 if progress.simpler else standing.stage.exit_condition.min_turns
    in_all = following.entry_condition.min_turns if following else 0
    enough = max(1, progress.real_turns_here) >= here and progress.real_turns >= in_all
    return enough and not standing.open_tasks


def _copies_help(standing: Standing, message: Message) -> bool:
    """A sentence that we offered must work, even where the scenario's author wrote one that wouldn't."""
    task = standing.task
    offered = [*standing.progress.modelled, *standing.stage.examples, *(task.examples if task else ())]
    wanted = (set(words_of(sentence.replace("{name}", ""))) for sentence in offered)
    return standing.progress.help_step >= HelpStep.FIRST_WORDS and any(
        words and len(words & set(message.words)) >= 0.8 * len(words) for words in wanted
    )


def _passes_with_help(standing: Standing, message: Message) -> bool:
    """So that a model which never agrees can't hold a student for ever."""
    on_subject = content_words(message.text) & stage_words(standing.scenario, standing.stage)
    return _copies_help(standing, message) or (standing.progress.simpler and bool(on_subject))


def _stayed(standing: Standing, message: Message, advanced: bool, counts: bool) -> Standing:
    progress, condition = standing.progress, standing.stage.exit_condition
    turns = progress.turns_here + 1
    long_stay = max(condition.min_turns, len(condition.tasks)) + SPARE_TURNS
    ease = min(MOST_EASE, progress.ease + (turns % long_stay == 0))
    standing = standing.changed(turns_here=turns, ease=ease)
    if advanced:
        return standing.changed(misses=0, help_step=0, modelled=())
    if counts and not standing.open_tasks and turns < long_stay:
        return standing.changed(misses=0, help_step=0, modelled=())
    # One remark beside the point is just conversation.
    stuck = message.kind != MessageKind.ENGLISH or progress.misses > 0
    standing = standing.changed(misses=progress.misses + 1)
    return helped(standing) if stuck else standing


def _entered_next(standing: Standing) -> Standing:
    old = standing.progress
    progress = Progress(old.real_turns, old.unlocked, old.high_helps, old.ease)
    if following := standing.next_stage:
        return Standing(standing.scenario, following, progress)
    return Standing(standing.scenario, standing.stage, replace(progress, done=old.done), finished=True)
