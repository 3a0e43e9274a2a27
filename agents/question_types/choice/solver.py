"""The solver picks among the options in two orders, and may say "none", "several" or "false premise".

Then each option is judged by itself, as picking the best one hides a second that could also be defended.
"""

import re
from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field, create_model

from agents.checking.entries import letters, too_many
from agents.checking.steps import needs_working
from agents.checking.trial import Opinion, Probe, Trial, reasoning
from agents.checking.word_problems import is_word_problem, work_out
from agents.question_types.choice.worked_options import (
    Shown,
    can_hide_options,
    objection_to_result,
    work_blind,
    work_with_options,
)
from exams.question_types.choice import SINGLE, Choice
from exams.question_types.choice.order import can_shuffle, keeps_place
from exams.questions import Option, Question, letter

MAX_OPTIONS = 23  # three more letters stand for "none", "more than one" and "false premise"
ORDERS = 2
# "Which of these is a factor of 12?" has no answer until the options are seen.
_NEEDS_ITS_OPTIONS = re.compile(
    r"\b(?:which|following|could|possible|closest|nearest to|except|not a|estimate)\b"
    r"|下列|下面|以下|哪|可能|接近",
    re.IGNORECASE,
)
# How strongly the embedded model believes that an option is right.
BARELY, LIKELY, PLAINLY_RIGHT, CLOSE_TO_THE_KEY = 0.25, 0.5, 0.9, 0.1
# An option's mean probability in the blind solve.
DISMISSED, CONTENDING = 0.05, 0.25
_DENIAL = re.compile("(?i)none|neither|不|错")


class Judgement(BaseModel):
    letter: str
    reason: str
    accept: bool


class Judgements(BaseModel):
    options: list[Judgement]


def probes(trial: Trial) -> list[Probe]:
    question = trial.question
    texts, keys = ([option.text for option in some] for some in (question.body.options, question.body.keys))
    stands_alone = question.type == SINGLE.name and not _NEEDS_ITS_OPTIONS.search(question.stem)
    if stands_alone and is_word_problem(trial, texts, keys):
        return work_out(trial, partial(objection_to_result, question))
    if len(texts) <= MAX_OPTIONS and needs_working(trial, texts, keys):
        if can_hide_options(question):
            return [partial(work_blind, trial, sample) for sample in range(trial.method.workings)]
        worked = [partial(work_with_options, trial, *each) for each in enumerate(two_orders(question))]
        # A small model's yes or no to a sum, with no working, is a guess.
        return [*worked, *(each_option(trial) if trial.method.judges_together else ())]
    return [*blind_solve(trial), *each_option(trial)]


def blind_solve(trial: Trial) -> list[Probe]:
    if len(trial.question.body.options) > MAX_OPTIONS:
        return [too_many]
    first, second = two_orders(trial.question)
    if trial.question.type != SINGLE.name:
        return [partial(_choose_all, trial, shown) for shown in (first, second)]
    if trial.solver.model.gives_probabilities:
        return [partial(_choose_one, trial, shown, 0) for shown in (first, second)]
    return [partial(_choose_one, trial, shown, sample) for sample, shown in enumerate((first, second, first))]


def two_orders(question: Question[Choice]) -> tuple[Shown, Shown]:
    """Every option that can move does, so a taste for one position can't pass for an answer."""
    options = list(question.body.options)
    first = [(letter(at), option) for at, option in enumerate(options)]
    movable = [at for at, option in enumerate(options) if not keeps_place(option)]
    moved = movable[::-1] if len(movable) % 2 == 0 else movable[1:] + movable[:1]
    comes_from = [dict(zip(movable, moved, strict=True)).get(at, at) for at in range(len(options))]
    if not can_shuffle(question):  # "both A and B": the options move, but keep their letters
        return first, [first[at] for at in comes_from]
    return first, [(letter(at), options[origin]) for at, origin in enumerate(comes_from)]


def pick_one(trial: Trial, shown: Shown, sample: int) -> tuple[Option, dict[Option, float]] | Opinion:
    """The option picked and, where the model gives them, the probabilities; or why it picked none."""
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
    leaning = {option: choice.probabilities[label] for label, option in shown} if choice.probabilities else {}
    return options[choice.label], leaning


def _choose_one(trial: Trial, shown: Shown, sample: int) -> Opinion:
    if isinstance(found := pick_one(trial, shown, sample), Opinion):
        return found
    picked, leaning = found
    if not picked.correct:
        disagreement = _("The solver chose “{option}”, which is not the key.").format(option=picked.text)
        # A hosted model's reasons come with its judgement of each option, in the same round.
        return Opinion.doubt(disagreement, trial.reasoning_for(picked.text))
    if leaning:
        trial.leanings.append(leaning)
        if doubt := _too_unsure(trial, picked, leaning):
            return doubt
    return Opinion(True, _agreement([picked]))


def _too_unsure(trial: Trial, key: Option, leaning: dict[Option, float]) -> Opinion | None:
    if not trial.weighs_together:
        needed = trial.sureness_needed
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


def pick_all(trial: Trial, shown: Shown) -> list[Option] | Opinion:
    """The options picked, or why it picked none."""
    prompt = trial.prompt("choose_all", options=_texts(shown))
    reply = trial.solver.fill(prompt, _letters_shape(len(shown)))
    if reply.false_premise:
        return Opinion.false_premise()
    picked = [option for label, option in shown if label in reply.correct]
    return picked or Opinion.doubt(_("The solver found no right option."))


def _choose_all(trial: Trial, shown: Shown) -> Opinion:
    if isinstance(picked := pick_all(trial, shown), Opinion):
        return picked
    if set(picked) != set(trial.question.body.keys):
        message = _("The solver chose {options}, which is not the key.")
        disputed = [option.text for _label, option in shown if option.correct != (option in picked)]
        return Opinion.doubt(message.format(options=_listed(picked)), faulted=disputed)
    return Opinion(True, _agreement(trial.question.body.keys))


@cache
def _letters_shape(count: int) -> Any:
    label: Any = letters(count)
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


def each_option(trial: Trial) -> list[Probe]:
    if trial.method.judges_together:
        return [partial(_judge_together, trial)]
    return [] if _key_gathers_others(trial.question) else [partial(_judge_apart, trial)]


def _key_gathers_others(question: Question[Choice]) -> bool:
    """Under "both A and B" or "all of the above", a true option needn't be the key."""
    gathering = any(_is_about_the_rest(key) and not _DENIAL.search(key.text) for key in question.body.keys)
    return gathering or not can_shuffle(question)


def _is_about_the_rest(option: Option) -> bool:
    return keeps_place(Option(option.text))


def _judge_apart(trial: Trial) -> Opinion:
    """One token an option, after a prefix that the server has already read."""
    options = [option for option in trial.question.body.options if not _is_about_the_rest(option)]
    beliefs = {option: trial.belief_in(option.text) for option in options}
    weakest_key = min((belief for option, belief in beliefs.items() if option.correct), default=0)
    needed = LIKELY
    if trial.question.type == SINGLE.name:  # the best answer needn't be a perfect one
        needed = min(LIKELY, max([BARELY, *beliefs.values()]))
    doubted = [
        option
        for option, belief in beliefs.items()
        if (belief < needed if option.correct else belief >= _bar(trial, option, weakest_key))
    ]
    if not doubted:
        return _no_other()
    # No other distractor mends a single choice whose key is in doubt.
    hopeless = trial.question.type == SINGLE.name and any(option.correct for option in doubted)
    faulted = [] if hopeless else [option.text for option in doubted]
    return Opinion.doubt(*map(_objection, doubted), faulted=faulted)


def _bar(trial: Trial, distractor: Option, weakest_key: float) -> float:
    """A small model says yes too readily, so its yes is weighed against the key and the blind solve."""
    share = trial.blind_share(distractor)
    if share is not None and share >= CONTENDING:
        return LIKELY
    dismissed = trial.weighs_together and share is not None and share < DISMISSED
    return min(PLAINLY_RIGHT, max(LIKELY, weakest_key - (0 if dismissed else CLOSE_TO_THE_KEY)))


def _judge_together(trial: Trial) -> Opinion:
    """A hosted model keeps the options apart within one reply, which spares a call for each."""
    options = {letter(at): option for at, option in enumerate(trial.question.body.options)}
    prompt = trial.prompt(
        "judge_options", options=[(label, option.text) for label, option in options.items()]
    )
    judgements = trial.solver.fill(prompt, Judgements).options
    by_letter = {judgement.letter.strip(" .()（）").upper(): judgement for judgement in judgements}
    if len(judgements) != len(options) or by_letter.keys() != options.keys():
        return Opinion.doubt(_("The solver didn't judge every option once."))
    lenient = _key_gathers_others(trial.question)
    objections = [
        f"{_objection(option)} {reasoning(by_letter[label].reason.strip())}"
        for label, option in options.items()
        if by_letter[label].accept != option.correct and (option.correct or not lenient)
    ]
    if objections:
        return Opinion.doubt(*objections)
    return Opinion(True) if lenient else _no_other()


def _objection(option: Option) -> str:
    if option.correct:
        return _("Judged by itself, the key “{option}” seems wrong.").format(option=option.text)
    return _("Judged by itself, “{option}” also seems right.").format(option=option.text)


def _no_other() -> Opinion:
    return Opinion(True, _("Judged one by one, no other option seems right."))
