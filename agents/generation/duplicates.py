"""No exam asks the same thing twice, in whatever words or type of question."""

import re
import threading
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Self

from agents.generation.type_writers import type_writers
from agents.generation.words import NUMBER, terms
from exams.marking import normal_form
from exams.maths import plain
from exams.questions import GAP_PATTERN, Question

SAME_WORDS = 0.75
SAME_WORDS_WITH_SAME_KEY = 0.55
_SEEN = object()
_INSTRUCTIONS = re.compile(
    r"(?i)\b(?:according to the (?:text|passage)|of (?:these|the following)|(?:choose|select) all that apply"
    r"|complete the sentence[^.:]*|fill in the blanks?|statements?|true|correct"
    r"|which pair fills the two gaps, in order)\b"
    r"|依次填入两处空缺的是哪一组|用短文中的词语|根据(?:短文|材料|原文|文章)|下列|以下|说法|正确|哪[一]?[个项些种]|填空"
)


@dataclass(frozen=True)
class Gist:
    stem: str
    keys: frozenset[str]
    key_terms: frozenset[str]
    terms: frozenset[str]
    figures: tuple[str, ...]
    names: frozenset[str]

    @classmethod
    def of(cls, question: Question) -> Self:
        writer = type_writers().get(question.type)
        keys = writer.answers(question.body) if writer else []
        stem = plain(_INSTRUCTIONS.sub(" ", GAP_PATTERN.sub(" ", question.stem)))
        answer = plain(" ; ".join(keys))
        said = f"{stem} ; {answer}"
        signs = set(re.findall(r"[+×÷*^<>√]|(?<=[\d ])-(?=[\d ])", stem))
        return cls(
            stem=normal_form(stem),
            keys=frozenset(map(normal_form, keys)),
            key_terms=terms(answer),
            terms=terms(said),
            figures=(*sorted(set(NUMBER.findall(said))), *sorted(signs)),
            names=terms(" ".join(re.findall(r"(?<=[a-z,] )[A-Z]\w+", stem))),
        )

    def repeats(self, other: "Gist") -> bool:
        if self.stem == other.stem and self.keys == other.keys:
            return True
        if self.figures != other.figures or not self.terms:  # the same words about other numbers
            return False
        if self.names - other.terms and other.names - self.terms:  # or about other people and places
            return False
        shared = len(self.terms & other.terms) / len(self.terms | other.terms)
        if self.keys == other.keys:
            return shared >= SAME_WORDS_WITH_SAME_KEY
        # One fact asked from its two ends, or as a blank and as a choice.
        return shared >= SAME_WORDS and self.key_terms <= other.terms and other.key_terms <= self.terms


class QuestionsSoFar:
    """What an exam asks so far, for writers who work at the same time."""

    def __init__(self, questions: Iterable[Question] = (), seen: Iterable[Question] = ()) -> None:
        """`seen` are other exams' questions: not to be repeated, though their answers may come up again."""
        self._held: list[tuple[Hashable, Question, Gist]] = [
            (holder, each, Gist.of(each))
            for holder, group in ((None, questions), (_SEEN, seen))
            for each in group
        ]
        self._lock = threading.Lock()

    def claim(self, owner: Hashable, question: Question) -> Question | None:
        """Holds the question for its owner, or gives the other's question that it repeats."""
        gist = Gist.of(question)
        with self._lock:
            for holder, held, other in self._held:
                if holder != owner and gist.repeats(other):
                    return held
            self._held.append((owner, question, gist))
        return None

    def release(self, owner: Hashable, keep: Question | None = None) -> None:
        with self._lock:
            self._held = [each for each in self._held if each[0] != owner or each[1] == keep]

    def questions(self, except_of: Hashable) -> list[Question]:
        with self._lock:
            return [question for holder, question, _gist in self._held if holder != except_of]

    def answers(self, except_of: Hashable) -> tuple[str, ...]:
        with self._lock:
            others = [gist for holder, _question, gist in self._held if holder not in (except_of, _SEEN)]
        return tuple(key for gist in others for key in sorted(gist.keys))
