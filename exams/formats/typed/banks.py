"""Numbered lines that share one list of lettered answers: a matching, or choices while they have no keys."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import groupby

from exams.formats.typed.drafts import EMPTY_BRACKETS, Bank, Draft
from exams.formats.typed.stems import take_written_key
from exams.formats.vocabulary import CHINESE, narrow
from exams.questions import GAP_PATTERN

MATCH = re.compile(r"(?i)\bmatch(?:ing)?\b|连线|连一连|连起来|匹配|配对|搭配")
LEADS = {
    False: "Match each with its answer.",
    True: "为每一项选出对应的答案。",
}  # by whether it is in Chinese


def with_banks(drafts: list[Draft], instructions: dict[str, str]) -> Iterator[Draft]:
    """`instructions` holds each section's title and instructions, by its id."""
    _share_banks_below(drafts, instructions)
    for _bank, neighbours in groupby(drafts, lambda draft: None if draft.options else id(draft.bank)):
        lefts = list(neighbours)
        if lefts[0].options or not (bank := lefts[0].bank):
            yield from lefts
        elif matching := _matching(lefts, bank):
            yield matching
        else:
            for left in lefts:
                left.lines += bank.lines
                yield replace(left, options=[replace(option) for option in bank.options])


def _share_banks_below(drafts: list[Draft], instructions: dict[str, str]) -> None:
    """The scanner has taken such a list for the options of the last line above it."""
    for end, last in enumerate(drafts):
        is_whole = len(last.stem) > 2 or last.stem[0].endswith(("?", "？"))
        if not last.options or last.verbatim or last.parent or (is_whole and not last.in_columns):
            continue
        start = end
        while (
            start and end - start < len(last.options) + 5 and _is_left_above(drafts[start - 1], drafts[start])
        ):
            start -= 1
        is_named = bool(MATCH.search(instructions.get(last.section.id, "")[:500]))
        is_named = is_named and not re.search(r"(?i)\border\b|排序", last.stem[0])
        if last.in_columns:
            start = max(start, end - len(last.options) + 1)
            start += bool(MATCH.search(drafts[start].stem[0]))
        if start < end and (last.in_columns or is_named):
            bank = Bank("", last.options, last.lines[1:])
            last.options = []
            for left in drafts[start : end + 1]:
                left.bank = bank


def _is_left_above(draft: Draft, below: Draft) -> bool:
    in_series = draft.number + 1 == below.number and draft.section.id == below.section.id
    return in_series and not (draft.options or draft.bank or draft.parent) and len(draft.stem) < 4


def _matching(lefts: list[Draft], bank: Bank) -> Draft | None:
    letters, texts, keys = [option.letter for option in bank.options], [], []
    for left in lefts:
        text, written = take_written_key(" ".join(left.stem).strip())
        given = {narrow(key[0]).strip("*_() ") for key in [*left.keys, [left.before], [written]]} - {""}
        named = {
            match[1].upper() if (match := re.match(r"([A-Za-z])(?:$|[.)、] ?| [-–(])", key)) else ""
            for key in given
        }
        if len(named) != 1 or not named <= set(letters):
            return None
        texts.append(EMPTY_BRACKETS.sub("", re.sub(r"^_+|_+$", "", text)).strip())
        keys.append(named.pop())
    if not 1 < len(lefts) == len(set(texts)) <= 26 or any(map(GAP_PATTERN.search, texts)):
        return None
    first = lefts[0]
    lead = bank.lead or LEADS[bool(CHINESE.search(texts[0]))]
    return replace(
        first,
        stem=[lead, *(f"({number}) {text}" for number, text in enumerate(texts, 1))],
        before="",
        options=bank.options,
        keys=[[", ".join(f"{number}-{key}" for number, key in enumerate(keys, 1))]],
        details={
            "type": ["matching"],
            "points": [str(Decimal(first.section.points) * len(lefts))] if first.section.points else [],
            "explanation": [line for left in lefts for line in left.details.get("explanation", [])],
        },
        lines=[*bank.lines, *(number for left in lefts for number in left.lines)],
        doubts=[doubt for left in lefts for doubt in left.doubts],
        weight=len(lefts),
    )
