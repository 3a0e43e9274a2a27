"""Reading a sentence aloud. It tells which words were recognised, and judges no accent."""

import re
from difflib import SequenceMatcher

from tutor.language.diffs import words_of
from tutor.language.lexicon import entries
from tutor.scenarios.scenario import Scenario

FEWEST_WORDS, MOST_WORDS = 3, 25
_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"


def sentences_to_read(scenario: Scenario) -> list[str]:
    sentences = (sentence for line in scenario.lines for sentence in re.split(r"(?<=[a-z]{3}[.!?])\s+", line))
    return [
        sentence
        for sentence in dict.fromkeys(sentences)
        if FEWEST_WORDS <= len(sentence.split()) <= MOST_WORDS and re.fullmatch(r"[^{}\[\]]+[.!?]", sentence)
    ]


def recognised_words(sentence: str, heard: str) -> list[tuple[str, bool]]:
    """Each word of the sentence as it is written, and whether it was heard in its place."""
    written = sentence.split()
    parts = [(at, sound) for at, word in enumerate(written) for sound in _sounds(word)]
    wanted, said = [sound for _at, sound in parts], _sounds(heard)
    missed = set()
    for _op, start, end, said_start, said_end in SequenceMatcher(
        None, wanted, said, autojunk=False
    ).get_opcodes():
        if "".join(wanted[start:end]) != "".join(said[said_start:said_end]):  # "key card" is "keycard"
            missed |= {at for at, _sound in parts[start:end]}
    return [(word, at not in missed) for at, word in enumerate(written)]


def _sounds(text: str) -> list[str]:
    """Words as they are said: "2" is "two", and "colour" is "color"."""
    text = re.sub(r"\$(\d+)", r"\1 dollars", text).replace("%", " percent")
    words = [said for word in words_of(text) for said in _number_words(word)]
    return [
        min(entries()[word].spellings, key=lambda each: (len(each), each)) if word in entries() else word
        for word in words
    ]


def _number_words(word: str) -> list[str]:
    if not (word.isascii() and word.isdigit() and len(word) <= 2):
        return [word]
    units, (tens, rest) = _UNITS.split(), divmod(int(word), 10)
    return [units[int(word)]] if tens < 2 else [_TENS.split()[tens - 2], *[units[rest]] * bool(rest)]
