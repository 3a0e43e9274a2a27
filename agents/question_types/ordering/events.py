"""What a source puts in order: dated events, the events of a story, and the stages of a process."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from agents.generation.words import share_found
from agents.generation.writers.embedded.faithfulness import is_faithful
from agents.generation.writers.embedded.standalone import AN_ORDER, HEDGED, NO_STATEMENT, SPEECH

_MONTH = "January|February|March|April|May|June|July|August|September|October|November|December"
_DATE = re.compile(
    rf"\b(?:[Ii]n|[Oo]n|[Aa]round) (?:(?:\d\d? )?(?:{_MONTH}) (?:\d\d?, )?)?"
    r"(?:(?P<bc>\d{1,4}) BCE?|(?:AD )?(?P<ad>(?<=AD )\d{1,4}|\d{1,4}(?= AD| CE)|(?:1\d|20)\d\d)(?: AD| CE)?)"
    r"\b(?![,.]\d),?"
    r"|[于在]?(?:(?:公元)?前(?P<qian>\d{1,4})|(?:公元)?(?<![\d今约了有达近过至到（(])(?P<nian>1?\d{3}|20\d\d))"
    r"年(?![代前后以间来至到])(?:\d\d?月(?:\d\d?日)?)?，?"
)
_ANY_YEAR = re.compile(r"(?<![\d,.])(?:1\d|20)\d\d(?![\d,.]\d)|(?<!\d)\d{3}年")
_NEXT = "其次|然后|接着|随后|之后|最后|第[二三四五六]步"
_PLACE = re.compile(
    r"\A(?:首先|第一步|(?:(?:First|Second|Third|Fourth|Last)(?:ly)?,"
    r"|(?:And t|T)hen|Next|After that|Afterwards|Later"
    rf"|Finally|Eventually|Step \d)\b|\d[.)、](?!\d)|{_NEXT})[,，:：]? ?|\b(?<=\w )(?:then|finally) "
)
# A Chinese sentence may tell of several events.
_NEW_EVENT = re.compile(rf"(?<=[，；])(?=[^，；（(]{{0,12}}\d{{3}}年|{_NEXT})")
_CHANGE = re.compile(
    r"(?i)\b(?:first|then|next|after|finally|begins?|stages?|steps?|cycle|becomes?|until|into)\b|\A\d[.)、]"
    r"|首先|接着|[然随之最]后|后，|阶段|步骤|第.步|过程|[变形]成|成为"
)
_CLAUSE_END = re.compile(r"[,;:.!]\s|[，；：、。！]| (?:and|so that) ")
_PAST = re.compile(r"\b(?:[a-z]{3,}ed|went|came|took|gave|ran|saw|made|began|fell|found|got|grew|left)\b|了")


@dataclass(frozen=True)
class Event:
    text: str  # without the date or word that shows its place
    sentence: int  # the position of the one that tells of it
    year: int | None = None


def dated_events(sentences: Sequence[str]) -> list[Event]:
    """One for each year, in the source's order."""
    events: dict[int, Event] = {}
    for at, text in _statements(sentences):
        date = _DATE.search(text)
        if date and not _ANY_YEAR.search(rest := _DATE.sub("", text, count=1)) and not _DATE.search(rest):
            year = int(date["ad"] or date["nian"] or f"-{date['bc'] or date['qian']}")
            events.setdefault(year, Event(without_place(rest), at, year))
    return list(events.values())


def about_a_process(sentences: Sequence[str]) -> list[int]:
    """The positions of those with a word of sequence or change."""
    return list(dict.fromkeys(at for at, text in _statements(sentences) if _CHANGE.search(text)))


def position_in(source: str, stage: str) -> int | None:
    """Of the first clause that best says it, or None if the source doesn't."""
    shares = [share_found(stage, clause) for clause in _CLAUSE_END.split(source)]
    is_said = max(shares) >= 0.5 and is_faithful(stage, source)
    return shares.index(max(shares)) if is_said else None


def told_events(sentences: Sequence[str]) -> list[Event]:
    told = ((at, text) for at, text in _statements(sentences) if not SPEECH.search(text))
    return [
        Event(without_place(text), at) for at, text in told if _PAST.search(text) and not HEDGED.search(text)
    ]


def without_place(text: str) -> str:
    bare = " ".join(_PLACE.sub("", text.strip()).split()).strip(" .。，；")
    return bare[:1].upper() + bare[1:]


def _statements(sentences: Sequence[str]) -> Iterator[tuple[int, str]]:
    for at, sentence in enumerate(sentences):
        if not (NO_STATEMENT.search(sentence) or AN_ORDER.search(sentence)):
            yield from ((at, text) for text in _NEW_EVENT.split(sentence))
