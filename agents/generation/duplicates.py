"""No exam asks the same thing twice, in whatever words or type of question."""

import re
import threading
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext as _

from agents.generation.giveaways import giveaway
from agents.generation.type_writers import type_writers
from agents.generation.words import NUMBER, shortened, terms, without_instructions
from exams.marking import normal_form
from exams.maths import plain
from exams.questions import Question
from exams.shown_copies import shown_copy

SAME_WORDS = 0.75
SAME_WORDS_WITH_SAME_KEY = 0.55
_SEEN = object()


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
        question = shown_copy(question)
        writer = type_writers().get(question.type)
        keys = writer.answers(question.body) if writer else []
        stem = plain(without_instructions(question.stem))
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
        self._lock = threading.RLock()

    def claim(self, owner: Hashable, question: Question) -> Question | None:
        """Holds the question for its owner, or gives the other's question that it repeats."""
        gist = Gist.of(question)
        with self._lock:
            for holder, held, other in self._held:
                if holder != owner and gist.repeats(other):
                    return held
            self._held.append((owner, question, gist))
        return None

    def admit(self, owner: Hashable, question: Question) -> str:
        """Claims the question, or says why it can't stand beside the others."""
        with self._lock:
            others, copy = self.beside(owner), shown_copy(question)
            if repeated := self.claim(owner, question):
                stem = shortened(shown_copy(repeated).stem, 200)
                return _("It repeats another question: “{stem}”").format(stem=stem)
            if reason := next(_giveaways(copy, others), ""):
                self._held.pop()
            return reason

    def beside(self, owner: Hashable) -> tuple[Question, ...]:
        """The exam's other questions, as a student might get them."""
        with self._lock:
            others = [question for holder, question, _gist in self._held if holder not in (owner, _SEEN)]
        return tuple(map(shown_copy, others))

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


def _giveaways(question: Question, others: Iterable[Question]) -> Iterator[str]:
    for other in others:
        if words := giveaway(question, other):
            message = _("“{words}” gives away the key of another question: “{stem}”")
            yield message.format(words=shortened(words, 200), stem=shortened(other.stem, 200))
        if words := giveaway(other, question):
            message = _("Another question gives its key away: “{words}”")
            yield message.format(words=shortened(words, 200))
