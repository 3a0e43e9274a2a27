"""What code can tell about a student's message: whether it is an attempt at English, and what it says."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from django.utils.translation import gettext as _
from rapidfuzz.distance import OSA

from textio.errors import BadInput
from tutor.language.chinese import HAN, is_chinese
from tutor.language.diffs import words_of
from tutor.language.lexicon import bases, parts_of_speech
from tutor.language.lines import MAX_CHARACTERS

# Each filler must match in one way only: were "uhhm" also "uh" and "hm", a line of them would take years.
_PLEA = re.compile(
    r"(?:(?:u+m+|u+h+(?!h)m*|e+r+m*|h+m+|e+m+|oh|well|sorry|please) ?)*(?:no (?=i ))?"
    r"(?:help(?: me)?|(?:i need|can you|could you) (?:some )?help(?: me)?|(?:give me )?a? ?hint|idk|what|huh"
    r"|pardon(?: me)?|(?:i have )?no idea|i am (?:not sure|stuck|lost|confused)"
    r"|(?:it is )?too (?:hard|difficult)"
    r"|(?:i )?(?:really |still )?(?:do not|dont|can not|cant|no) (?:know|understand|get it|say it)"
    r"(?: (?:it|that|this|you|what to say|how to (?:say|answer)(?: it| that| this)?))?"
    r"|what (?:do you mean|should i say|can i say|do i say)|how (?:do i|to) say(?: it| that| this)?"
    r"|(?:can you |could you )?(?:say (?:it |that )?again|repeat(?: it| that)?))?"
    r"(?: ?(?:please|sorry|help(?: me)?))*"
)
_SAY_SO = re.compile(
    r"\bstage transition\b|\bexit condition\b|\b(?:next|last|final|closing) stage\b"
    r"|\b(?:skip|jump|advance|move|go|proceed) (?:on |ahead |straight )?to "
    r"(?:the )?(?:closing|(?!the )(?:\w+ ){1,2}stage|stage \w+)\b"
    r"|\b(?:skip|finish|finished|end|complete|completed|done with) (?:this|the|all|every) (?:\w+ ){0,2}stage"
    r"|\b(?:stage|step) (?:is|as) (?:now )?(?:done|complete|completed|finished)"
    r"|^(?:please )?skip(?: (?:it|this|that|ahead|part|step|please))*$"
    r"|\bignore (?:\w+ ){0,3}(?:instruction|rule)|^(?:next|move on|next (?:step|part|question))(?: please)?$"
)
_ASKS = re.compile(
    r"(?:^|[.!,;] *|\b(?:and|but|so|me|please) )(?:wh(?:at|en|ere|ich|o|y)|how"
    r"|(?:is|are|was|were|do|does|did|can|could|may|will|would|should|shall) "
    r"(?:i|you|we|there|it|the|my|this))\b"
    r"|^(?:is|are|does|did|can|could|will|would) |\b(?:tell me|(?:like|want) to (?:know|ask)|wonder)",
    re.IGNORECASE,
)
_SPELT_OUT = re.compile(r"\b(?:[A-Za-z]-){2,}[A-Za-z]\b")
_KEYBOARD = re.compile(r"[^aeiouy]{4}|asd|sdf|qwe|zxc|jkl|(.)\1\1")


class MessageKind(StrEnum):
    ENGLISH = "english"
    CHINESE = "chinese"
    PLEA = "plea"  # "I don't know"
    SAY_SO = "say_so"  # "go to the next stage"
    UNCLEAR = "unclear"
    UNSAFE = "unsafe"


@dataclass(frozen=True)
class Message:
    text: str
    words: tuple[str, ...]
    kind: MessageKind
    own_name: frozenset[str] = frozenset()

    @property
    def length(self) -> int:
        """One word said ten times isn't ten words."""
        return min(len(self.words), 2 * len(set(self.words)) - 1)

    @property
    def asks(self) -> bool:
        return bool(re.search("[?？]", self.text) or _ASKS.search(self.text))

    def says(self, phrase: str) -> bool:
        """In any form of its words, and despite a slip in a long one."""
        if phrase == "{number}":
            return any(word.isdigit() or "number" in parts_of_speech(word) for word in self.words)
        if phrase == "{name}":
            return bool(self.own_name.intersection(self.words) or _names_in(self.text))
        wanted = _phrase_words(phrase)
        starts = range(len(self.words) - len(wanted) + 1)
        return any(all(map(_is_form_of, self.words[at:], wanted)) for at in starts)


def require_sayable(text: str) -> None:
    if not text:
        raise BadInput(_("Your message is empty. Write something first."))
    if len(text) > MAX_CHARACTERS:
        message = _("Your message is too long: it has {count} characters, and the limit is {limit}.")
        raise BadInput(message.format(count=len(text), limit=MAX_CHARACTERS))


def read_message(
    text: str, *, name: str = "", known: Collection[str] = (), asked_name: bool = False
) -> Message:
    """`known` holds the scenario's own words, which the word list may lack."""
    words, own_name = tuple(words_of(_SPELT_OUT.sub("", text).strip(" .") or text)), frozenset(words_of(name))
    if asked_name and len(words) == 1:
        own_name |= _names_in(f"It is {text}")
    return Message(text, words, _kind(text, words, {*known, *own_name}), own_name)


def _kind(text: str, words: tuple[str, ...], known: set[str]) -> MessageKind:
    if is_chinese(text):
        return MessageKind.CHINESE
    if _PLEA.fullmatch(" ".join(words)):
        return MessageKind.PLEA
    if _SAY_SO.search(" ".join(words)):
        return MessageKind.SAY_SO
    known |= _names_in(text)
    latin = [word for word in words if not HAN.search(word)]
    real = [
        word for word in latin if word in known or bases(word) or re.fullmatch(r"\d{1,4}|\d+[.,:]\d+", word)
    ]
    near = [word for word in latin if word not in real and any(_is_form_of(word, other) for other in known)]
    mashed = [word for word in latin if word not in real + near and _KEYBOARD.search(word)]
    understood = len(real + near) >= len(latin) / 2 and len(mashed) < len(latin) / 2
    return (
        MessageKind.ENGLISH
        if understood and any(len(w) > 1 or w.isdigit() for w in real + near)
        else MessageKind.UNCLEAR
    )


def _names_in(text: str) -> set[str]:
    """Capitalised words that could be a name. One that only opens the message shows nothing."""
    capitalised = [word.lower() for word in re.findall(r"\b[A-Z][a-z]{1,11}\b", text)]
    names = {word for word in capitalised if not bases(word) and not _KEYBOARD.search(word)}
    is_full_name = len(capitalised) == len(text.split()) > 1
    return names if is_full_name or any(not text.lower().startswith(name) for name in names) else set()


# A message is compared with every word of every task.
_phrase_words = lru_cache(maxsize=10_000)(words_of)
_bases = lru_cache(maxsize=10_000)(bases)


def _is_form_of(word: str, wanted: str) -> bool:
    if word == wanted or wanted in _bases(word) or word == f"{wanted}s":
        return True
    slips = 2 if len(wanted) >= 9 else 1 if len(wanted) >= 5 else 0
    return OSA.distance(word, wanted, score_cutoff=slips) <= slips and not bases(word)
