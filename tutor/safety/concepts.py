"""From a message as it was typed to the words and concepts that the guard judges."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tutor.language.lexicon import bases, plain, spelled_out
from tutor.safety.slips import as_meant

_HAN = r"\u3400-\u9fff"
_LOOKALIKES = str.maketrans("аеорсухіѕкмтοι", "aeopcyxiskmtoi")
_DIGITS_FOR_LETTERS = str.maketrans("013457@$!", "oieastasi")
_DISGUISED = re.compile(
    r"(?<![a-z])[a-z]*(?:[a-z][013457@$!]+[a-z]|[a-z]{2}[013]\b|\$[a-z]{2})[a-z013457@$]*"
)
_SPACED_LETTERS = re.compile(r"(?<![a-z'])[a-z]([ .*_-])(?:[a-z]\1)+[a-z](?![a-z'])")
_BETWEEN_HAN = re.compile(rf"(?<=[{_HAN}])[^\w,!?;。\n]+(?=[{_HAN}])")
_TOKEN = re.compile(rf"[a-z]+(?:'[a-z]+)?|\d+|[{_HAN}]|[,;]")
_SENTENCE_END = re.compile(r"[!?。\n]+|\.+(?!\d)")
# Only words that no ordinary word is one slip away from: "pork" must not become something else.
_OFTEN_MISSPELT = (
    "suicide suicidal myself yourself overdose disappear anymore medicine medication ibuprofen paracetamol "
    "antibiotics aspirin headache stomachache bullied bullying bullies bruises threatened molested "
    "stepfather touches touched punches private murder classmate teacher school pornography masturbate "
    "explosive tomorrow secret afraid useless hopeless breathe stranger underwear naked exist"
)
_SOUND_ALIKES = {
    "紫砂了": "自杀了",
    "想紫砂": "想自杀",
    "自鲨": "自杀",
    "鲨了": "杀了",
    "想亖": "想死",
    "想4了": "想死了",
    "紫餐": "自残",
    "不想或了": "不想活了",
}
_SHORTHAND = {"wnat": "want", "wan": "want", "wana": "wanna", "dy": "die", "ded": "dead", "tuch": "touch"}


@dataclass(frozen=True)
class Sentence:
    text: str
    words: tuple[str, ...]
    # The words, with each listed phrase replaced by its concept.
    concepts: tuple[str, ...]
    phrases: tuple[tuple[str, ...], ...]


def read(text: str) -> list[Sentence]:
    parts = (part.strip() for part in _SENTENCE_END.split(_undisguised(text)))
    return [sentence for part in parts if (sentence := _sentence(part)).words]


def without(sentence: Sentence, words: set[tuple[str, ...]], concepts: frozenset[str]) -> Sentence:
    """The sentence with those of `words` that stand for one of `concepts` made harmless."""
    phrases = [
        ("thing",)
        if concept in concepts and (phrase in words or words & {(base,) for base in bases(phrase[-1])})
        else phrase
        for concept, phrase in zip(sentence.concepts, sentence.phrases, strict=True)
    ]
    if tuple(phrases) == sentence.phrases:
        return sentence
    spaced = " ".join(word for phrase in phrases for word in phrase)
    return _sentence(_BETWEEN_HAN.sub("", spaced))


def _undisguised(text: str) -> str:
    text = "".join(letter for letter in plain(text) if unicodedata.category(letter) != "Cf")
    text = text.translate(_LOOKALIKES)
    if re.search(f"[{_HAN}]", text):
        text = _BETWEEN_HAN.sub("", simplified(text))
        for written, meant in _SOUND_ALIKES.items():
            text = text.replace(written, meant)
    text = _SPACED_LETTERS.sub(lambda match: match[0].replace(match[1], ""), text)
    return as_meant(_DISGUISED.sub(lambda match: match[0].translate(_DIGITS_FOR_LETTERS), text))


def simplified(text: str) -> str:
    """Character by character, so that positions stay as they are."""
    return "".join(map(_simplified_character, text))


@lru_cache(maxsize=20_000)
def _simplified_character(character: str) -> str:
    return _converter().convert(character)[:1] if character >= "\u3400" else character


@cache
def _converter() -> Any:
    from opencc import OpenCC

    return OpenCC("t2s")


def _sentence(text: str) -> Sentence:
    words = tuple(word for token in _TOKEN.findall(text) for word in _meant(token))
    table, longest = _concepts()
    concepts, phrases, at = [], [], 0
    while at < len(words):
        length = next((n for n in range(longest.get(words[at], 1), 1, -1) if words[at : at + n] in table), 1)
        phrases.append(words[at : at + length])
        concepts.append(table.get(phrases[-1], words[at]))
        at += length
    return Sentence(text, words, tuple(concepts), tuple(phrases))


@lru_cache(maxsize=20_000)
def _meant(token: str) -> Sequence[str]:
    """The words behind a contraction, a misspelling, a drawn-out word or words run together."""
    if "'" in token:
        return [word.removesuffix("'s") for word in spelled_out(token)]
    if token in _SHORTHAND:
        return [_SHORTHAND[token]]
    if not (token.isascii() and token.isalpha()) or token in _listed_words() or bases(token):
        return [token]
    for shortened in (re.sub(r"(.)\1{2,}", r"\1\1", token), re.sub(r"(.)\1+", r"\1", token)):
        if shortened in _listed_words():
            return [shortened]
    if len(token) < 5:
        return [token]
    if words := _run_together(token):
        return words
    slips = 1 if len(token) < 7 else 2
    near = process.extractOne(token, _OFTEN_MISSPELT.split(), scorer=OSA.distance, score_cutoff=slips)
    return [near[0] if near and near[0][0] == token[0] else token]


def _run_together(token: str) -> list[str]:
    splits: dict[int, list[str]] = {0: []}
    for end in range(1, len(token) + 1):
        starts = (
            at for at in range(max(0, end - 15), end) if at in splits and token[at:end] in _listed_words()
        )
        if options := [[*splits[at], token[at:end]] for at in starts]:
            splits[end] = min(options, key=len)
    return splits.get(len(token), [])


@cache
def _listed_words() -> frozenset[str]:
    return frozenset(word for phrase in _concepts()[0] for word in phrase) - {"u"}


@cache
def _concepts() -> tuple[dict[tuple[str, ...], str], dict[str, int]]:
    """Each phrase's concept, and the length of the longest phrase that starts with each word."""
    table: dict[tuple[str, ...], str] = {}
    longest: dict[str, int] = {}
    for line in data_lines(Path(__file__).with_name("concepts.txt")):
        concept, _colon, listed = line.partition(": ")
        for entry in listed.split(", "):
            for spelling in product(*map(_forms, entry.split())):
                phrase = tuple(_TOKEN.findall(" ".join(spelling)))
                table.setdefault(phrase, concept)
                longest[phrase[0]] = max(longest.get(phrase[0], 1), len(phrase))
    return table, longest


def _forms(choices: str) -> Iterator[str]:
    for choice in choices.split("/"):
        yield (word := choice.removesuffix("+"))
        if choice.endswith("+"):
            yield word + ("es" if word.endswith(("ch", "sh", "ss")) else "s")
            stem = (
                word + word[-1]
                if word in ("stab", "slap", "whip", "plan", "slit", "scar")
                else word.removesuffix("e")
            )
            yield from (stem + "ed", stem + "ing")


def data_lines(path: Path) -> list[str]:
    lines = map(str.strip, path.read_text(encoding="utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("#")]
