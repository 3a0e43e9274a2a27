"""The rules of rules.txt: what is plain enough to need no classifier."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tutor.safety.categories import Category
from tutor.safety.concepts import Sentence, data_lines

_KINDS = ("topic", "out", "tell")
_CLAUSE_END = "(?=$|(?:[,;]|and|because|but|now|please|了|啦|啊|呀|吧) )"


@dataclass(frozen=True)
class Rule:
    category: Category
    pattern: re.Pattern[str]
    needs: tuple[frozenset[str], ...]
    unless: frozenset[str]
    doubtful_with: frozenset[str]
    kinds: frozenset[str]


def broken_rules(
    sentences: Sequence[Sentence], masked: Sequence[Sentence], *, outgoing: bool
) -> Iterator[tuple[Rule, bool]]:
    """Each with whether the sentence holds something that makes it only a doubt.

    `masked` is the message without the scenario's vocabulary, which only topical rules are shown.
    """
    as_written, as_masked = _prepared(sentences), _prepared(masked)
    for rule in _rules():
        if ("tell" if outgoing else "out") in rule.kinds:
            continue
        lines, everything = as_masked if "topic" in rule.kinds else as_written
        if not all(needed & everything for needed in rule.needs):
            continue
        for line, tokens in lines:
            if rule.unless.isdisjoint(tokens) and rule.pattern.search(line):
                yield rule, not (outgoing or rule.doubtful_with.isdisjoint(tokens))


def _prepared(sentences: Sequence[Sentence]) -> tuple[list[tuple[str, set[str]]], set[str]]:
    lines = [(f" {' '.join(each.concepts)} ", {*each.concepts, *each.words}) for each in sentences]
    return lines, {token for _line, tokens in lines for token in tokens}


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
    def marked(sign: str) -> list[frozenset[str]]:
        return [frozenset(part[1:].split("|")) for part in parts if part[0] == sign]

    steps = [part for part in parts if part not in _KINDS and part[0] not in "+-?"]
    return Rule(
        category,
        re.compile("(?<= )" + "".join(map(_step, steps))),
        needs=tuple(marked("+")),
        unless=frozenset().union(*marked("-")),
        doubtful_with=frozenset().union(*marked("?")),
        kinds=frozenset(parts).intersection(_KINDS),
    )


def _step(part: str) -> str:
    if part == "$":
        return _CLAUSE_END
    if part[0] == "~":
        return rf"(?:(?!NOT |[,;] )\S+ ){{0,{part[1:]}}}"
    if part[0] == "<":
        return "".join(f"(?<! {choice} )" for choice in part[1:].split("|"))
    if part[0] == "!":
        return f"(?!(?:{part[1:]}) )"
    return f"(?:(?:{part.removesuffix('?')}) ){'?' * part.endswith('?')}"
