"""A fact with one detail changed: false by the source, yet not to be told from a fact without it."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from agents.generation.words import HAN, NUMBER, terms
from agents.generation.writers.embedded.details import (
    chinese_names,
    chinese_words,
    other_figures,
    other_names,
)
from agents.generation.writers.embedded.faithfulness import sentence_behind
from sources.chunks import split_sentences

ALIKE = 0.6
MOST_WORDS_CHANGED = 3
_PAIRS = (
    "increases/decreases increased/decreased increase/decrease rises/falls higher/lower highest/lowest "
    "larger/smaller largest/smallest bigger/smaller longer/shorter longest/shortest faster/slower "
    "stronger/weaker better/worse hot/cold warmer/colder north/south east/west northern/southern "
    "eastern/western before/after earlier/later above/below inside/outside positive/negative "
    "attract/repel attracts/repels horizontal/vertical maximum/minimum directly/inversely rich/poor "
    "增加/减少 增大/减小 上升/下降 升高/降低 加快/减慢 最大/最小 最长/最短 最高/最低 最早/最晚 较大/较小 "
    "较高/较低 越大/越小 越高/越低 越快/越慢 大于/小于 高于/低于 上游/下游 东部/西部 南部/北部 东南/西北 "
    "东北/西南 东岸/西岸 南岸/北岸 之前/之后 接近/远离 大量/少量 正比/反比 吸收/放出 吸引/排斥 相同/相反 "
    "正电/负电 胜利/失败 支持/反对"
)
_OPPOSITES = {a: b for pair in _PAIRS.split() for a, b in (pair.split("/"), pair.split("/")[::-1])}
_OPPOSITE = re.compile("|".join(word if HAN.match(word) else rf"\b{word}\b" for word in _OPPOSITES))
# Here the word is part of a verb, and its opposite is nonsense.
_IDIOM = re.compile(
    r"\b(?:look|ask|nam|call|tak|took|r[au]n|chas|went|go)\w* after\b|\b(?:after|above) all\b"
)
_ENDS_ON_A_NOUN = re.compile(r"\b(?:the|an?|of|in|on|by|from|with|into) ([A-Za-z]{3,})\Z")
# Students learn that the option with such a word is the false one.
_TELL_TALE = re.compile(
    r"(?i)\b(?:not|never|no|without|always|only|false|wrong|nothing)\b|n[’']t\b|不|没|无|未|非|错|假|完全|绝对"
)


def made_by_code(fact: str, source: str, difficulty: str) -> Iterator[str]:
    sentence = sentence_behind(fact, source)
    changed = other_figures(fact, sentence, difficulty)[:2]
    found = _OPPOSITE.findall(fact)
    if len(found) == 1 and _OPPOSITES[found[0]] not in sentence and not _IDIOM.search(fact):
        changed.append(_with_its_opposite(fact, found[0]))
    for name in chinese_names(fact):
        if not fact.startswith(name):  # of another subject the source may say nothing
            changed += [fact.replace(name, other) for other in other_names(name, sentence, source)[:1]]
    return (each for each in changed if contradicts(each, fact, source))


def _with_its_opposite(fact: str, word: str) -> str:
    opposite = _OPPOSITES[word]
    article = "n" if opposite[0] in "aeiou" else ""
    return re.sub(rf"\b([Aa])n? (?={opposite}\b)", rf"\1{article} ", _OPPOSITE.sub(opposite, fact))


def last_term(fact: str, source: str) -> str:
    """The word that it ends on, if the source says just that and it looks like the name of a thing."""
    if words := chinese_words(fact):
        word, tag = words[-1]
        return word if tag.startswith("n") and len(word) > 1 and word in source else ""
    found = _ENDS_ON_A_NOUN.search(fact)
    return found[1] if found and found[1] in source else ""


def likeness(first: str, second: str) -> float:
    return SequenceMatcher(None, first, second).ratio()


def contradicts(false: str, fact: str, source: str) -> bool:
    """It must keep most of the fact, so that the source speaks to it, and no sentence there may say it."""
    if likeness(false, fact) < ALIKE or not terms(false) - terms(fact):
        return False
    if len(_TELL_TALE.findall(false)) > len(_TELL_TALE.findall(fact)):
        return False
    return not any(terms(false) <= terms(sentence) for sentence in split_sentences(source))


def change_in(false: str, fact: str) -> tuple[str, str] | None:
    """The words taken out and those put in. None unless one detail stands in the place of another:
    words that are only added or dropped leave a statement that may still be true."""
    old, new = _words(fact), _words(false)
    edits = [edit for edit in SequenceMatcher(None, old, new).get_opcodes() if edit[0] != "equal"]
    joiner = "" if HAN.search(fact) else " "
    changes = [(joiner.join(old[a:b]), joiner.join(new[c:d]), d - c) for _kind, a, b, c, d in edits]
    changes = [change for change in changes if terms(change[0]) != terms(change[1])]
    if len(changes) != 1 or changes[0][2] > MOST_WORDS_CHANGED or not all(map(terms, changes[0][:2])):
        return None
    return changes[0][:2]


def is_like_for_like(taken: str, put: str) -> bool:
    """As far as code can tell. Of other changes the model is asked."""
    both = (taken, put)
    return (
        all(NUMBER.search(each) for each in both)
        or all(re.match("[A-Z][a-z]", each) for each in both)
        or _OPPOSITES.get(taken) == put
    )


def _words(text: str) -> list[str]:
    return [word for word, _tag in chinese_words(text)] or text.split()
