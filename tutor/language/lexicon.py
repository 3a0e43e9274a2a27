"""The word list, and the way back from an inflected word to its entry."""

import csv
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

_WORDS = Path(__file__).parent / "words"
_CONTRACTIONS = {
    "can't": "can not",
    "cannot": "can not",
    "won't": "will not",
    "shan't": "shall not",
    "let's": "let us",
    "goodnight": "good night",
}
_ENDINGS = {"n't": "not", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will", "'d": "would"}
_SHORT_IS = re.compile(r"(he|she|it|that|there|here|what|who|where|how)'s")
# The list all but leaves exclamations out. Unlisted, they would be taken for gibberish or misspellings.
_EXCLAMATIONS = (
    "byebye hiya howdy yep yup nope oh ah aha wow oops ouch yay yum hooray congratulations congrats"
)
# An ending, what it may have replaced, and the parts of speech that take it.
_INFLECTIONS = (
    ("ies", ("y",), ("noun", "verb")),
    ("s", ("",), ("noun", "verb")),
    ("es", ("",), ("noun", "verb")),
    ("ied", ("y",), ("verb",)),
    ("ed", ("e", ""), ("verb",)),
    ("ing", ("e", ""), ("verb",)),
    ("ier", ("y",), ("adjective",)),
    ("iest", ("y",), ("adjective",)),
    ("er", ("e", ""), ("adjective",)),
    ("est", ("e", ""), ("adjective",)),
)


@dataclass
class Entry:
    """A word at the lowest level that any of its parts of speech has."""

    level: str
    parts: set[str] = field(default_factory=set)
    spellings: set[str] = field(default_factory=set)


def plain(word: str) -> str:
    """Lower case, without accents, full-width letters or curly apostrophes."""
    letters = unicodedata.normalize("NFKD", word.replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).casefold()


def spelled_out(word: str) -> list[str]:
    """The words that a contraction stands for, or the word itself."""
    word = plain(word)
    if word in _CONTRACTIONS:
        return _CONTRACTIONS[word].split()
    if short := _SHORT_IS.fullmatch(word):
        return [short[1], "is"]
    for ending, full in _ENDINGS.items():
        if word.endswith(ending) and word != ending:
            return [word.removesuffix(ending), full]
    return [word]


@cache
def entries() -> dict[str, Entry]:
    found: dict[str, Entry] = {}
    with (_WORDS / "cefr_words.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            spellings = [plain(spelling).strip() for spelling in row["headword"].split("/")]
            for spelling in spellings:
                entry = found.setdefault(spelling, Entry(row["level"]))
                entry.level = min(entry.level, row["level"])
                entry.parts.add("verb" if row["pos"].endswith(("-verb", "vern")) else row["pos"])
                entry.spellings.update(spellings)
    found["goodbye"] = found["bye"]  # the list has only the short form
    for word in _EXCLAMATIONS.split():
        found.setdefault(word, Entry("A1", {"interjection"}, {word}))
    return found


@cache
def irregular_forms() -> dict[str, list[tuple[str, str]]]:
    """For each form, its base word and part of speech."""
    forms = defaultdict(list)
    for line in (_WORDS / "irregular.txt").read_text(encoding="utf-8").splitlines():
        part, base, *others = line.split()
        for form in others:
            forms[form].append((base, part))
    return dict(forms)


def bases(word: str) -> list[str]:
    """The listed words that this one is, or is a form of."""
    word = plain(word).removesuffix("'s").strip("'")
    candidates = [word, *(base for base, _part in irregular_forms().get(word, ())), *_regular_bases(word)]
    return [base for base in dict.fromkeys(candidates) if base in entries()]


def parts_of_speech(word: str) -> set[str]:
    return {part for base in bases(word) for part in entries()[base].parts}


def _regular_bases(word: str) -> Iterator[str]:
    for ending, replaced, parts in _INFLECTIONS:
        if not word.endswith(ending) or word.endswith("ss"):
            continue
        stem = word.removesuffix(ending)
        candidates = [stem + letters for letters in replaced]
        if len(stem) > 3 and stem[-1] == stem[-2] and "e" in replaced:  # stopped, bigger
            candidates.append(stem[:-1])
        for base in candidates:
            if len(stem) > 1 and base in entries() and entries()[base].parts.intersection(parts):
                yield base
                break
