"""The rules of rules.txt: what is plain enough to need no classifier."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tutor.safety.categories import Category
from tutor.safety.reading import Sentence, data_lines


@dataclass(frozen=True)
class Rule:
    category: Category
    pattern: re.Pattern[str]
    needs: tuple[frozenset[str], ...]
    unless: frozenset[str]
    topical: bool
    outgoing_only: bool

    def matches(self, sentences: Sequence[Sentence]) -> bool:
        found = [each for each in sentences if self.pattern.search(f" {' '.join(each.concepts)} ")]
        if not any(self.unless.isdisjoint(each.concepts + each.words) for each in found):
            return False
        everything = {token for each in sentences for token in each.concepts + each.words}
        return all(needed & everything for needed in self.needs)


def broken_rule(sentences: Sequence[Sentence], masked: Sequence[Sentence], *, outgoing: bool) -> Rule | None:
    """`masked` is the message without the scenario's vocabulary, which only topical rules are shown."""
    rules = (rule for rule in _rules() if outgoing or not rule.outgoing_only)
    return next((rule for rule in rules if rule.matches(masked if rule.topical else sentences)), None)


@cache
def _rules() -> list[Rule]:
    rules = []
    for line in data_lines(Path(__file__).with_name("rules.txt")):
        if line.startswith("["):
            category = Category(line.strip("[]"))
        else:
            rules.append(_rule(category, line.split()))
    return rules


def _rule(category: Category, parts: list[str]) -> Rule:
    steps = [part for part in parts if part not in ("topic", "out") and part[0] not in "+-"]
    return Rule(
        category,
        re.compile("(?<= )" + "".join(map(_step, steps))),
        needs=tuple(frozenset(part[1:].split("|")) for part in parts if part[0] == "+"),
        unless=frozenset(part[1:] for part in parts if part[0] == "-"),
        topical="topic" in parts,
        outgoing_only="out" in parts,
    )


def _step(part: str) -> str:
    if part[0] == "~":
        return rf"(?:(?!NOT |[,;] )\S+ ){{0,{part[1:]}}}"
    if part[0] == "<":
        return "".join(f"(?<! {choice} )" for choice in part[1:].split("|"))
    if part[0] == "!":
        return f"(?!(?:{part[1:]}) )"
    return f"(?:(?:{part.removesuffix('?')}) ){'?' * part.endswith('?')}"
