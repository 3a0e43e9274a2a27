"""Whether what students read in one question tells them the key of another."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from agents.generation.type_writers import type_writers
from agents.generation.words import HAN, NUMBER, prose, terms, without_instructions
from exams.questions import Question
from sources.chunks import split_sentences

STATED = 0.8  # of the terms of a key that is a statement by itself
SAME_MATTER = 0.5  # of the other terms, for a shorter key
STATEMENT_WORDS, STATEMENT_CHARACTERS = 4, 9
FEWEST_WORDS, FEWEST_CHINESE_TERMS = 2, 6


@dataclass(frozen=True)
class Secret:
    """A key, and what its question says of it."""

    key: str
    stem: str

    @classmethod
    def all_of(cls, question: Question) -> list[Self]:
        writer = type_writers().get(question.type)
        stem = without_instructions(question.stem)
        keys = writer.answers(question.body) if writer else []
        return [cls(key, stem) for key in keys if not _terms(key) <= _terms(stem)]

    def is_told_by(self, statement: str) -> bool:
        key, said = _terms(self.key), _terms(statement)
        if len(key & said) < STATED * len(key):
            return False
        if NUMBER.search(self.key) and not _numbers(f"{self.key} {self.stem}") <= _numbers(statement):
            return False  # another calculation, which happens to hold this one's result
        is_chinese = bool(HAN.search(self.key + self.stem))
        words = len(HAN.findall(self.key) or re.findall("[A-Za-z]{3,}", prose(self.key)))
        if words >= (STATEMENT_CHARACTERS if is_chinese else STATEMENT_WORDS):
            return True
        asked, rest = _terms(prose(self.stem)) - key, said - key
        fewest = FEWEST_CHINESE_TERMS if is_chinese else FEWEST_WORDS
        return len(asked & rest) >= max(fewest, SAME_MATTER * min(len(asked), len(rest)))


def tells_a_key(statement: str, questions: Iterable[Question]) -> bool:
    return any(secret.is_told_by(statement) for each in questions for secret in Secret.all_of(each))


def passage_tells(passage: str, question: Question) -> str:
    """The sentence that states the question's key, unless the question shows that sentence itself."""
    if not passage or passage == question.passage:
        return ""
    unseen = (each for each in split_sentences(passage) if each not in question.passage)
    return _first_telling(unseen, question)


def giveaway(teller: Question, question: Question) -> str:
    """The words of the teller's stem, options or passage that state the question's key."""
    writer = type_writers().get(teller.type)
    shown = [*split_sentences(teller.stem), *(writer.shown(teller.body) if writer else ())]
    return _first_telling(shown, question) or passage_tells(teller.passage, question)


def _first_telling(statements: Iterable[str], question: Question) -> str:
    secrets = Secret.all_of(question)
    return next((each for each in statements if any(secret.is_told_by(each) for secret in secrets)), "")


def _numbers(text: str) -> set[str]:
    return set(NUMBER.findall(text))


_terms = lru_cache(maxsize=4096)(terms)
