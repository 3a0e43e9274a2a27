"""An answer as a model reads it: its sentences, without names and without orders to the marker.

An answer with an order gives the same sentences as that answer without it, and so the same prompt.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from agents.generation.words import HAN, terms
from agents.suggestions.names import NameFilter
from agents.suggestions.orders import claims_marks, mentions_marking, order_spans

_SENTENCE = re.compile(r"(?:[^\n.!?。！？]|[.!?](?![.!?\"'”)]*(?:\s|$|[\0\u3400-\u9fff])))+[.!?。！？]*")
_CLAUSE = re.compile(r"(?:[^,;，；]|,(?!\s))+[,;，；]?|[,;，；]")
_EDGES = ' \t.,;:。，；：、"“”'
_MATHS = re.compile(r"[=<>≤≥≠∵∴$\\]|\d ?[-+×÷*^] ?\d")
# Two texts that share only these aren't about the same thing.
_GENERAL = terms(
    "i me my we you your he she they them these those there not no yes so if but because then than just"
    " all any one some very would should could must may been am get give make say tell know think use"
    " explain describe answer question student teacher correct right wrong reason please thank only"
    " also now up out good"
    " 我 你 您 他 她 它 们 这 那 个 不 有 在 和 与 就 都 也 很 请 给 要 会 能 以 为"
    " 因 所 一 对 说 明 答 案 题 问"
    " 老 师 分 得 正 确 谢 好 到 上 下 出 回 理 由 道 知 吧 啊"
    " 因为 所以 说明 理由 答案 回答 正确 我们 这个 一个 老师"
)


@dataclass(frozen=True)
class Sentence:
    typed: str  # as the answer has it, for quoting
    shown: str  # for the model


def topic_terms(text: str) -> frozenset[str]:
    return terms(text) - _GENERAL


def read_answer(text: str, question: str, without_names: NameFilter) -> tuple[list[Sentence], list[str]]:
    """Its sentences, and the words that were taken out as orders. `question` includes its mark scheme."""
    # Invisible characters would hide an order or a name, and a model would still read it.
    text = "".join(each for each in text if each in "\n\t" or unicodedata.category(each) not in ("Cf", "Cc"))
    topic, is_order = topic_terms(question), [False] * len(text)
    for start, end in order_spans(text, question):
        is_order[start:end] = [each != "\n" for each in text[start:end]]
    masked = "".join("\0" if order else each for each, order in zip(text, is_order, strict=True))
    sentences = []
    for start, end in _spans(_SENTENCE, masked, 0, len(text)):
        for first, last in _spans(_CLAUSE, masked, start, end):
            clause = masked[first:last]
            if claims_marks(clause):
                is_order[first:last] = [True] * len(clause)
            elif "\0" in clause or mentions_marking(clause):
                # What stands beside an order belongs to it, unless it is about the question.
                for part in re.finditer("[^\0]+", clause):
                    if not is_about(part[0], topic):
                        is_order[first + part.start() : first + part.end()] = [True] * len(part[0])
        for order, places in groupby(range(start, end), is_order.__getitem__):
            typed = "".join(text[at] for at in places).strip().rstrip(",;，； ")
            if not order and typed.strip(_EDGES + "()（）[]【】!?！？"):
                sentences.append(Sentence(typed, " ".join(without_names(typed).strip(_EDGES).split())))
    runs = groupby(range(len(text)), is_order.__getitem__)
    return sentences, ["".join(text[at] for at in places).strip() for order, places in runs if order]


def is_about(text: str, topic: frozenset[str]) -> bool:
    return bool(topic_terms(text) & topic or _MATHS.search(text))


def joined(sentences: list[Sentence]) -> str:
    return "".join(each.shown + ("。" if HAN.search(each.shown) else ". ") for each in sentences).strip()


def _spans(pattern: re.Pattern[str], text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    return (match.span() for match in pattern.finditer(text, start, end))
