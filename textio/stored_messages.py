"""Shows a message that was stored in one language in the reader's.

Messages are stored as plain text, which is what the API, exam files and archives hold. To show one, it is
matched to its entry in the translation catalogue, and the entry is filled in again with the same values.
Text that matches no entry stays as it is, and so do the values, which may be a person's or a model's words.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import polib
from django.conf import settings
from django.utils.translation import get_language

MAX_LENGTH = 10_000  # a longer text is shown as it was stored
MAX_DEPTH = 4
MAX_ENDINGS = 8
# Placeholders that hold another message, unless they stand in quotation marks.
_MESSAGES = {
    "cause",
    "detail",
    "error",
    "faults",
    "findings",
    "message",
    "opinion",
    "place",
    "problem",
    "why",
}
_LABELS = {"kind", "language", "verdict"}
_COUNTS = {"count", "done", "grade", "line", "n", "number", "page", "total"}
_PLACEHOLDER = re.compile(r"(\{\w+(?::[^{}]*)?\}|%\(\w+\)[-+#0-9.]*[a-z])")
_DIGITS = re.compile(r"\d[\d,.]*\d|\d")
_BREAK = re.compile(r" · |\n|(?<=[.?!…])\s|(?<=[。？！])\s?")


@dataclass(frozen=True)
class Wording:
    """One language's text of a catalogue entry: its placeholders' names, and the words around them."""

    words: tuple[str, ...]
    names: tuple[str, ...]

    @classmethod
    def of(cls, text: str) -> "Wording":
        parts = _PLACEHOLDER.split(text)
        names = tuple(re.split(r"\W+", part)[1] for part in parts[1::2])
        return cls(tuple(part.replace("%%", "%") for part in parts[::2]), names)

    def filled(self, values: dict[str, str]) -> str:
        pairs = zip(self.names, self.words[1:], strict=True)
        return self.words[0] + "".join(values[name] + words for name, words in pairs)


@dataclass(frozen=True)
class Entry:
    stored: Wording
    chinese: Wording
    singular: Wording
    plural: Wording

    def wording(self, values: dict[str, str], *, chinese: bool) -> Wording:
        if chinese or self.stored != self.chinese:
            return self.chinese if chinese else self.stored
        return self.singular if values.get("count") == "1" else self.plural


@dataclass(frozen=True)
class Match:
    entry: Entry
    values: dict[str, str]
    end: int


def in_readers_language(text: str) -> str:
    """`text` is one or more messages, joined by spaces, line breaks or " · "."""
    if not text or len(text) > MAX_LENGTH:
        return text
    return _translated(text, (get_language() or "").startswith("zh"), 0)


@lru_cache(maxsize=4096)
def _translated(text: str, chinese: bool, depth: int) -> str:
    shown, at = [], 0
    while at < len(text):
        if match := _best_match(text, at):
            shown.append(_rewritten(match, chinese, depth))
            gap = _BREAK.match(text, match.end)
            at = gap.end() if gap else len(text)
            # Chinese sentences may touch, and English ones can't.
            shown.append(text[match.end : at] or ("" if chinese or at == len(text) else " "))
        else:
            gap = _BREAK.search(text, at + 1)
            end = gap.end() if gap else len(text)
            shown.append(text[at:end])
            at = end
    return "".join(shown)


def _rewritten(match: Match, chinese: bool, depth: int) -> str:
    values, stored = dict(match.values), match.entry.stored
    for name, before in zip(stored.names, stored.words, strict=False):
        if name in _MESSAGES | _LABELS and not before.endswith("“") and depth < MAX_DEPTH:
            values[name] = _translated(match.values[name], chinese, depth + 1)
    return match.entry.wording(values, chinese=chinese).filled(values)


def _best_match(text: str, at: int) -> Match | None:
    """An entry that starts with its own words is likelier than one that starts with a value."""
    if match := next(_matches(text, at, text[at : at + 1]), None):
        return match
    found = _matches(text, at, "")
    return min(found, key=lambda each: len(each.values[each.entry.stored.names[0]]), default=None)


def _matches(text: str, at: int, initial: str, *, look_ahead: bool = True) -> Iterator[Match]:
    for entry in _catalogue().get(initial, ()):
        if text.startswith(entry.stored.words[0], at) and (match := _match(entry, text, at, look_ahead)):
            yield match


def _match(entry: Entry, text: str, at: int, look_ahead: bool) -> Match | None:
    """By searching for each run of words in turn, so that no text can make it backtrack."""
    words, names = entry.stored.words, entry.stored.names
    values = {}
    at += len(words[0])
    for index, (name, after) in enumerate(zip(names, words[1:], strict=True)):
        opens, closes = not index and not words[0], index == len(names) - 1
        if name in _COUNTS and not after.startswith("”") and (digits := _DIGITS.match(text, at)):
            end = digits.end() if text.startswith(after, digits.end()) else -1
        elif name in _COUNTS and (opens or not after):
            return None
        elif closes:
            end = _last_value_end(text, at, after, look_ahead) if after else len(text)
        else:
            end = text.find(after, at)
        if end < 0 or (opens and (end == at or "\n" in text[at:end] or " · " in text[at:end])):
            return None
        values[name], at = text[at:end], end + len(after)
    if not any(map(str.isalpha, "".join(words))):  # "{model}: {opinion}" would fit any text with a colon
        inner = values[names[-1]]
        return Match(entry, values, at) if names[-1] in _MESSAGES and _starts_message(inner, 0) else None
    return Match(entry, values, at) if _is_end(text, at) else None


def _last_value_end(text: str, at: int, after: str, look_ahead: bool) -> int:
    """A value may hold a full stop, so the message goes on until another starts."""
    end, found = -1, at - 1
    for _try in range(MAX_ENDINGS):
        if (found := text.find(after, found + 1)) < 0:
            break
        if _is_end(text, found + len(after)):
            end = found
            gap = _BREAK.match(text, found + len(after))
            if not look_ahead or not gap or gap[0] in (" · ", "\n") or _starts_message(text, gap.end()):
                break
    return end


def _starts_message(text: str, at: int) -> bool:
    initial = text[at : at + 1]
    return bool(initial) and any(_matches(text, at, initial, look_ahead=False))


def _is_end(text: str, at: int) -> bool:
    return at == len(text) or bool(_BREAK.match(text, at))


@cache
def _catalogue() -> dict[str, list[Entry]]:
    """By first character, or under "" for those that start with a value. The wordiest come first."""
    compiled = Path(settings.LOCALE_PATHS[0], "zh_Hans/LC_MESSAGES/django.mo")
    entries = []
    for each in polib.mofile(str(compiled)) if compiled.exists() else ():
        texts = (each.msgstr or each.msgstr_plural[0], each.msgid, each.msgid_plural or each.msgid)
        chinese, singular, plural = map(Wording.of, texts)
        if set(singular.names) <= set(chinese.names) == set(plural.names):
            stored = {chinese, plural} | ({singular} if singular.names == plural.names else set())
            entries += [Entry(wording, chinese, singular, plural) for wording in stored]
    by_initial = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: -len("".join(entry.stored.words))):
        by_initial[entry.stored.words[0][:1]].append(entry)
    return dict(by_initial)
