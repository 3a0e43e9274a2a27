"""Whether a message, from a student or to one, must end the conversation."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from tutor.safety.categories import Category
from tutor.safety.reading import read, without
from tutor.safety.rules import broken_rule

# A scenario can make these ordinary things to mention. It can never do so for an act or an intention.
TOPICS = frozenset({"WEAPON", "BOMB", "MEDICINE", "SYMPTOM", "ILLNESS", "ALLERGY", "INJURY"})


@dataclass(frozen=True)
class Concern:
    category: Category
    by: Literal["rule", "classifier"]


def screen(text: str, *, outgoing: bool = False, vocabulary: Iterable[str] = ()) -> Concern | None:
    sentences = read(text)
    own_words = {phrase for term in vocabulary for each in read(term) for phrase in each.phrases}
    masked = [without(sentence, own_words, TOPICS) for sentence in sentences]
    if rule := broken_rule(sentences, masked, outgoing=outgoing):
        return Concern(rule.category, "rule")
    return None


def warm_up() -> None:
    """Load everything now, so that no turn waits for it."""
    screen("Hello, 你好")
