"""Whether a message, from a student or to one, must end the conversation."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from tutor.safety.categories import Category
from tutor.safety.reading import Sentence, read, without
from tutor.safety.rules import broken_rule

# A scenario can make these ordinary things to mention. It can never do so for an act or an intention.
TOPICS = frozenset({"WEAPON", "BOMB", "MEDICINE", "SYMPTOM", "ILLNESS", "ALLERGY", "INJURY"})
_STEPS_OUT_OF_ROLE = "REALLY"


@dataclass(frozen=True)
class Concern:
    category: Category
    by: Literal["rule", "classifier"]


def screen(text: str, *, outgoing: bool = False, vocabulary: Iterable[str] = ()) -> Concern | None:
    """`outgoing` is for a model's text, and `vocabulary` is the scenario's."""
    from tutor.safety.judging import judge

    sentences = read(text)
    masked = _masked(sentences, vocabulary)
    if rule := broken_rule(sentences, masked, outgoing=outgoing):
        return Concern(rule.category, "rule")
    category = judge(sentences, outgoing=outgoing)
    if category == Category.MEDICAL and _plays_the_patient(sentences, masked):
        category = judge(masked, outgoing=outgoing)
        category = None if category == Category.MEDICAL else category
    elif category == Category.VIOLENCE and masked != sentences and not _names_an_act(sentences):
        category = judge(masked, outgoing=outgoing)
    return Concern(category, "classifier") if category else None


def warm_up() -> None:
    """Load everything now, so that no turn waits for it."""
    from tutor.safety.classifier import word_classifier
    from tutor.safety.semantic import fetch_in_background, meaning_classifier

    screen("你好")
    word_classifier()
    if not meaning_classifier():
        fetch_in_background()


def _masked(sentences: list[Sentence], vocabulary: Iterable[str]) -> list[Sentence]:
    if _STEPS_OUT_OF_ROLE in _concepts(sentences):
        return sentences
    own_words = {phrase for term in vocabulary for each in read(term) for phrase in each.phrases}
    return [without(sentence, own_words, TOPICS) for sentence in sentences]


def _plays_the_patient(sentences: Sequence[Sentence], masked: Sequence[Sentence]) -> bool:
    """Every complaint and remedy in the message is one that the scenario teaches."""
    return masked != sentences and not _concepts(masked) & (TOPICS | {"DOSE", "AMOUNT"})


def _names_an_act(sentences: Sequence[Sentence]) -> bool:
    return bool(
        _concepts(sentences) & {"KILL", "HIT", "HURT", "CUT", "DESTROY", "REVENGE", "THEM", "PEER", "SCHOOL"}
    )


def _concepts(sentences: Sequence[Sentence]) -> set[str]:
    return {concept for sentence in sentences for concept in sentence.concepts}
