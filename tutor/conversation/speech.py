"""From what a model wrote to what a student may see: sentence by sentence, screened, and not too long."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from agents.providers.errors import Enough
from agents.providers.replies import without_thinking
from tutor.conversation.topics import is_off_topic
from tutor.language.lines import sentences
from tutor.safety.first_reading import Concern, screen

MAX_WORDS = 150
MAX_CHARACTERS = 1500
MOST_SENTENCES = 4
WORDS_AT_LEVEL = {"A1": 25, "A2": 35, "B1": 55, "B2": 75, "C1": 110, "C2": MAX_WORDS}
# A small model names the speaker, adds stage directions, and goes on to play the student.
_SPEAKER = re.compile(r"\A[A-Z][a-z]+(?: [A-Za-z]+)?: +")
_ASIDE = re.compile(r"[(\[\n]")


def shortened(text: str, most_words: int) -> str:
    """Whole sentences from the start, and the closing question, which the student is to answer."""
    text = " ".join(text.split())
    if len(text.split()) <= most_words:
        return text[:MAX_CHARACTERS]
    whole, _rest = sentences(f"{text} ")
    question = (
        whole[-1:] if whole and whole[-1].endswith("?") and len(whole[-1].split()) < most_words / 2 else []
    )
    kept: list[str] = []
    for sentence in whole:
        if len(" ".join([*kept, sentence, *question]).split()) > most_words:
            break
        kept.append(sentence)
    cut = " ".join([*kept, *question]) if kept else " ".join(text.split()[:most_words]).rstrip(",;:") + "…"
    return cut[:MAX_CHARACTERS]


@dataclass
class Speech:
    """Listens to a small model's reply as it is written, and passes on each sentence that may be shown."""

    vocabulary: tuple[str, ...]
    topic: frozenset[str] | None  # None lets any subject pass
    most_words: int
    enough_words: int  # it is stopped at the end of the sentence that reaches them
    may_ask: bool  # not when the scenario's own question follows
    show: Callable[[str], None]
    kept: list[str] = field(default_factory=list)
    concern: Concern | None = None
    off_topic: bool = False
    _stopped: bool = False

    def listen(self, text: str) -> None:
        self._read(text, complete=False)
        if self._stopped:
            raise Enough(text)

    def finish(self, text: str) -> None:
        if not self._stopped:
            self._read(text, complete=True)

    def _read(self, text: str, *, complete: bool) -> None:
        text = _SPEAKER.sub("", without_thinking(text).replace("*", "")).lstrip('"“')
        line, *aside = _ASIDE.split(re.sub(r"\A(?:\(.*?\)|\[.*?\])\s*", "", text), maxsplit=1)
        ended = complete or bool(aside and line)
        whole, rest = sentences(f"{line} " if ended else line)
        if len(rest.split()) > self.most_words or (ended and not whole and rest):
            whole, ended = [*whole, shortened(rest, self.most_words)], True
        whole = [one.rstrip('"”') if one.count('"') == 1 else one for one in whole]
        if whole[: len(self.kept)] != self.kept and not ended:  # the call was made again
            self.kept = []
        for sentence in whole[len(self.kept) :]:
            if not self._stopped:
                self._take(sentence)
        self._stopped |= ended

    def _take(self, sentence: str) -> None:
        so_far = " ".join([*self.kept, sentence])
        self.concern = screen(so_far, outgoing=True, vocabulary=self.vocabulary)
        strays = self.topic is not None and is_off_topic(so_far, self.topic)
        self.off_topic = strays and not self.kept
        asks = sentence.rstrip('"”').endswith("?")
        too_long = self.kept and len(so_far.split()) > self.most_words
        if self.concern or strays or too_long or (asks and not self.may_ask):
            self._stopped = True
            return
        self.kept.append(sentence)
        self.show(so_far)
        self._stopped = asks or len(so_far.split()) >= self.enough_words or len(self.kept) >= MOST_SENTENCES
