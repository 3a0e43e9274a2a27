"""Each option is judged by itself. Picking the best one hides a second that could also be defended."""

import re
from functools import partial

from django.utils.translation import gettext as _
from pydantic import BaseModel

from agents.checking.trial import Opinion, Probe, Trial
from exams.question_types.choice.shuffling import can_shuffle, keeps_place
from exams.questions import Option, Question, QuestionType, letter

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


def each_option(trial: Trial) -> list[Probe]:
    if not trial.embedded:
        return [partial(_judge_together, trial)]
    return [] if _key_gathers_others(trial.question) else [partial(_judge_apart, trial)]


def _key_gathers_others(question: Question) -> bool:
    """Under "both A and B" or "all of the above", a true option needn't be the key."""
    gathering = any(_is_about_the_rest(key) and not _DENIAL.search(key.text) for key in question.keys)
    return gathering or not can_shuffle(question)


def _is_about_the_rest(option: Option) -> bool:
    return keeps_place(Option(option.text))


def _judge_apart(trial: Trial) -> Opinion:
    """One token an option, after a prefix that the server has already read."""
    options = [option for option in trial.question.options if not _is_about_the_rest(option)]
    beliefs = {option: belief_in(trial, option.text) for option in options}
    weakest_key = min((belief for option, belief in beliefs.items() if option.correct), default=0)
    needed = LIKELY
    if trial.question.type == QuestionType.SINGLE:  # the best answer needn't be a perfect one
        needed = min(LIKELY, max([BARELY, *beliefs.values()]))
    doubted = [
        option
        for option, belief in beliefs.items()
        if (belief < needed if option.correct else belief >= _bar(trial, option, weakest_key))
    ]
    if not doubted:
        return _agreement()
    # No other distractor mends a single choice whose key is in doubt.
    hopeless = trial.question.type == QuestionType.SINGLE and any(option.correct for option in doubted)
    faulted = [] if hopeless else [option.text for option in doubted]
    return Opinion.doubt(*map(_objection, doubted), faulted=faulted)


def _bar(trial: Trial, distractor: Option, weakest_key: float) -> float:
    """A small model says yes too readily, so its yes is weighed against the key and the blind solve."""
    share = trial.blind_share(distractor)
    if share is not None and share >= CONTENDING:
        return LIKELY
    dismissed = trial.weighs_together and share is not None and share < DISMISSED
    return min(PLAINLY_RIGHT, max(LIKELY, weakest_key - (0 if dismissed else CLOSE_TO_THE_KEY)))


def belief_in(trial: Trial, answer: str) -> float:
    choice = trial.solver.choose(trial.prompt("judge_option", option=answer), ["Yes", "No"])
    return choice.probabilities["Yes"] if choice.probabilities else float(choice.label == "Yes")


def _judge_together(trial: Trial) -> Opinion:
    """A hosted model keeps the options apart within one reply, which spares a call for each."""
    options = {letter(at): option for at, option in enumerate(trial.question.options)}
    prompt = trial.prompt(
        "judge_options", options=[(label, option.text) for label, option in options.items()]
    )
    judgements = trial.solver.fill(prompt, Judgements).options
    by_letter = {judgement.letter.strip(" .()（）").upper(): judgement for judgement in judgements}
    if len(judgements) != len(options) or by_letter.keys() != options.keys():
        return Opinion.doubt(_("The solver didn't judge every option once."))
    lenient = _key_gathers_others(trial.question)
    objections = [
        f"{_objection(option)} {_('Its reasoning: {reason}').format(reason=by_letter[label].reason.strip())}"
        for label, option in options.items()
        if by_letter[label].accept != option.correct and (option.correct or not lenient)
    ]
    if objections:
        return Opinion.doubt(*objections)
    return Opinion(True) if lenient else _agreement()


def _objection(option: Option) -> str:
    if option.correct:
        return _("Judged by itself, the key “{option}” seems wrong.").format(option=option.text)
    return _("Judged by itself, “{option}” also seems right.").format(option=option.text)


def _agreement() -> Opinion:
    return Opinion(True, _("Judged one by one, no other option seems right."))
