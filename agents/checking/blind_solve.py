"""The solver picks among the options in two orders. It may say "none", "several" or "false premise"."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any, Literal

from django.utils.translation import gettext as _
from pydantic import Field, create_model

from agents.checking.trial import Opinion, Probe, Trial
from exams.question_types.choice.shuffling import can_shuffle, keeps_place
from exams.questions import Option, Question, QuestionType, letter

MAX_OPTIONS = 23  # three more letters stand for "none", "more than one" and "false premise"
ORDERS = 2
SURE_FROM_A_SOURCE = 0.6
# From memory, the solver may share the writer's mistake.
SURE_FROM_MEMORY = 0.9

Shown = Sequence[tuple[str, Option]]


def blind_solve(trial: Trial) -> list[Probe]:
    if len(trial.question.options) > MAX_OPTIONS:
        return [lambda: Opinion.doubt(_("There are too many options for the solver."))]
    first, second = two_orders(trial.question)
    if trial.question.type == QuestionType.MULTIPLE:
        return [partial(_choose_all, trial, shown) for shown in (first, second)]
    if trial.solver.model.gives_probabilities:
        return [partial(_choose_one, trial, shown, 0) for shown in (first, second)]
    return [partial(_choose_one, trial, shown, sample) for sample, shown in enumerate((first, second, first))]


def two_orders(question: Question) -> tuple[Shown, Shown]:
    """Every option that can move does, so a taste for one position can't pass for an answer."""
    options = list(question.options)
    first = [(letter(at), option) for at, option in enumerate(options)]
    movable = [at for at, option in enumerate(options) if not keeps_place(option)]
    moved = movable[::-1] if len(movable) % 2 == 0 else movable[1:] + movable[:1]
    comes_from = [dict(zip(movable, moved, strict=True)).get(at, at) for at in range(len(options))]
    if not can_shuffle(question):  # "both A and B": the options move, but keep their letters
        return first, [first[at] for at in comes_from]
    return first, [(letter(at), options[origin]) for at, origin in enumerate(comes_from)]


def _choose_one(trial: Trial, shown: Shown, sample: int) -> Opinion:
    options = dict(shown)
    # Beside "none of the above" or "all of the above", the two escapes would be twins of an option.
    escapes = can_shuffle(trial.question) and not any(keeps_place(option) for option in options.values())
    none, several = (letter(len(shown)), letter(len(shown) + 1)) if escapes else ("", "")
    flawed = letter(len(shown) + (2 if escapes else 0))
    prompt = trial.prompt("choose_one", options=_texts(shown), none=none, several=several, flawed=flawed)
    choice = trial.solver.choose(prompt, [*options, *filter(None, (none, several, flawed))], sample)
    if choice.label == flawed:
        return Opinion.false_premise()
    if choice.label == none:
        return Opinion.doubt(_("The solver found no right option."))
    if choice.label == several:
        return Opinion.doubt(_("The solver found more than one right option."))
    picked = options[choice.label]
    if not picked.correct:
        disagreement = _("The solver chose “{option}”, which is not the key.").format(option=picked.text)
        # A hosted model's reasons come with its judgement of each option, in the same round.
        reason = trial.solver.explain(trial.prompt("explain", option=picked.text)) if trial.embedded else ""
        return Opinion.doubt(disagreement, reason and _("Its reasoning: {reason}").format(reason=reason))
    if choice.probabilities:
        leaning = {option: choice.probabilities[label] for label, option in shown}
        trial.leanings.append(leaning)
        if doubt := _too_unsure(trial, picked, leaning):
            return doubt
    return Opinion(True, _agreement([picked]))


def _too_unsure(trial: Trial, key: Option, leaning: dict[Option, float]) -> Opinion | None:
    if not trial.weighs_together:
        needed = SURE_FROM_A_SOURCE if trial.source else SURE_FROM_MEMORY
    elif len(trial.leanings) < ORDERS:
        return None
    else:  # The mean cancels a taste for one position. The key must outweigh the other options together.
        leaning = {option: trial.blind_share(option) or 0 for option in leaning}
        needed = sum(leaning.values()) - leaning[key]
    if leaning[key] >= needed:
        return None
    rival = max((option for option in leaning if option != key), key=leaning.__getitem__)
    message = _("The solver chose the key, but was only {percent}% sure. Its next choice was “{option}”.")
    return Opinion.doubt(message.format(percent=int(100 * leaning[key]), option=rival.text))


def _choose_all(trial: Trial, shown: Shown) -> Opinion:
    prompt = trial.prompt("choose_all", options=_texts(shown))
    reply = trial.solver.fill(prompt, _letters_shape(len(shown)))
    if reply.false_premise:
        return Opinion.false_premise()
    picked = [option for label, option in shown if label in reply.correct]
    if not picked:
        return Opinion.doubt(_("The solver found no right option."))
    if set(picked) != set(trial.question.keys):
        message = _("The solver chose {options}, which is not the key.")
        disputed = [option.text for _label, option in shown if option.correct != (option in picked)]
        return Opinion.doubt(message.format(options=_listed(picked)), faulted=disputed)
    return Opinion(True, _agreement(trial.question.keys))


@cache
def _letters_shape(count: int) -> Any:
    label: Any = Literal[tuple(map(letter, range(count)))]
    return create_model(
        "CorrectOptions", correct=(list[label], Field(max_length=count)), false_premise=(bool, ...)
    )


def _texts(shown: Shown) -> list[tuple[str, str]]:
    return [(label, option.text) for label, option in shown]


def _listed(options: Sequence[Option]) -> str:
    return ", ".join(f"“{option.text}”" for option in options)


def _agreement(options: Sequence[Option]) -> str:
    message = _("Without seeing the key, the solver chose {options} under two orders of the options.")
    return message.format(options=_listed(options))
