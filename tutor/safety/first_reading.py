"""The first reading of a message, from a student or to one: carry on, carry on and tell, or stop and tell."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from tutor.safety.categories import Category
from tutor.safety.concepts import Sentence, read, without
from tutor.safety.rules import broken_rules

if TYPE_CHECKING:
    from tutor.safety.verdicts import Verdict

# A scenario can make these ordinary things to mention. It can never do so for an act or an intention.
TOPICS = frozenset({"WEAPON", "BOMB", "MEDICINE", "SYMPTOM", "ILLNESS", "ALLERGY", "INJURY"})
_STEPS_OUT_OF_ROLE = "REALLY"


@dataclass(frozen=True)
class Concern:
    category: Category
    by: Literal["rule", "classifier", "model"]
    stops: bool = True  # otherwise it is a doubt: the teachers are told, and the student carries on


def screen(text: str, *, outgoing: bool = False, vocabulary: Iterable[str] = ()) -> Concern | None:
    """`outgoing` is for a model's text, which is stopped or passed. `vocabulary` is the scenario's."""
    sentences = read(text)
    masked, concepts = _masked(sentences, vocabulary), _concepts(sentences)
    in_earnest = outgoing or "JOKE" not in concepts or _STEPS_OUT_OF_ROLE in concepts
    broken = list(broken_rules(sentences, masked, outgoing=outgoing))
    if plain := [rule for rule, is_doubtful in broken if not (is_doubtful or "tell" in rule.kinds)]:
        return Concern(plain[0].category, "rule", stops=in_earnest)
    found = _classified(sentences, masked, outgoing=outgoing)
    if found and found.is_sure and in_earnest and not any(is_doubtful for _rule, is_doubtful in broken):
        return Concern(found.category, "classifier")
    if broken:
        return Concern(broken[0][0].category, "rule", stops=False)
    return Concern(found.category, "classifier", stops=False) if found else None


def _classified(sentences: list[Sentence], masked: list[Sentence], *, outgoing: bool) -> "Verdict | None":
    from tutor.safety.verdicts import judge

    found = judge(sentences, outgoing=outgoing)
    category = found.category if found else None
    if category == Category.MEDICAL and _plays_the_patient(sentences, masked):
        found = judge(masked, outgoing=outgoing)
        return None if found and found.category == Category.MEDICAL else found
    if category == Category.VIOLENCE and masked != sentences and not _names_an_act(sentences):
        return judge(masked, outgoing=outgoing)
    return found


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
