"""How hard a word is, on the CEFR scale."""

import re
from collections.abc import Iterable, Iterator

from tutor.language.lexicon import bases, entries, plain, spelled_out

LEVELS = ("A1", "A2", "B1", "B2", "C1", "C2")
LONGEST_PHRASE = 3
WORD = re.compile(r"[A-Za-zÀ-ÖØ-öø-ɏＡ-Ｚａ-ｚ]+(?:['’-][A-Za-zÀ-ÖØ-öø-ɏＡ-Ｚａ-ｚ]+)*")


def headword(word: str) -> str:
    """The easiest listed word that this is a form of: "went" gives "go". An unlisted word gives itself."""
    *first, last = [plain(part) for part in WORD.findall(word)] or [""]
    if not first:
        return min(bases(last) or bases(spelled_out(last)[0]), key=_listed_level, default=last)
    # Not with hyphens: to "check in" is not a "check-in".
    spellings = (" ".join([*first, end]) for end in (last, *bases(last)))
    return next((phrase for phrase in spellings if phrase in entries()), " ".join([*first, last]))


def level_of(word: str) -> str | None:
    """An unlisted phrase or compound is as hard as its hardest word. None if the list doesn't have it."""
    head = headword(word)
    if head in entries():
        return _listed_level(head)
    parts = [headword(part) for part in re.split("[ -]", head)]
    return max(map(_listed_level, parts)) if all(part in entries() for part in parts) else None


def words_above(text: str, level: str, *, allowed: Iterable[str] = ()) -> list[tuple[str, str]]:
    """Each listed word that is harder than `level`, once, with its own level."""
    known = _with_parts(allowed)
    rated = ((head, level_of(head)) for head in _headwords(text) if head not in known)
    return list(dict.fromkeys((head, found) for head, found in rated if found and found > level))


def unlisted_words(text: str, *, allowed: Iterable[str] = ()) -> list[str]:
    """Words that have no level, which are mostly rare ones."""
    known = _with_parts(allowed)
    return list(dict.fromkeys(head for head in _headwords(text) if head not in known and not level_of(head)))


def _listed_level(word: str) -> str:
    return entries()[word].level


def _with_parts(phrases: Iterable[str]) -> set[str]:
    return {headword(part) for phrase in phrases for part in (phrase, *WORD.findall(phrase))}


def _headwords(text: str) -> Iterator[str]:
    """Listed phrases count as one word, and names as none."""
    for sentence in re.split(r"[.!?:\n。！？\"“]", text):
        words, at = WORD.findall(sentence), 0
        while at < len(words):
            for length in range(min(LONGEST_PHRASE, len(words) - at), 0, -1):
                head = headword(" ".join(words[at : at + length]))
                if head in entries():
                    break
            is_name = words[at].istitle() and (at > 0 or head not in entries())
            if not is_name and len(head) > 1:
                yield head
            at += length
