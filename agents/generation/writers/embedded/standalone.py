"""Whether words make sense away from the text that they came from."""

import re
from functools import lru_cache

from agents.generation.words import terms
from agents.generation.writers.embedded.gaps import sure_terms

FEWEST_TERMS = 4

_DEFINES = re.compile(
    r"(?i)\b(?:is|are) (?:called|known as|defined as|the|an?)\b|称为|叫做|是指|是一[种个]|位于"
)
_LINK = (
    r"\A\W*(?:But|And|So|Then|Also|However|Instead|Rather|Thus|Therefore|Furthermore|Yet|For example|In fact"
    r"|That said|Later|Now|Another|Others?|Such)\b"
)
_LEANS = re.compile(
    rf"{_LINK}|\A\W*(?:Both|Some of)\b"
    r"|\A\W*(?:\w+,? ){0,2}(?i:he|she|they|him|them|his|her|their|its|this|these|those"
    r"|it(?! (?:is|was) \w+ (?:to|that)))\b"
    r"|\A\W*(?:但|而|因此|所以|然而|另|同时|此|其|该|这|那|它|他|她)"
)
_POINTS_ELSEWHERE = re.compile(
    r"(?i)\b(?:the|this) (?:sentence|text|passage|example|author|speaker|person|statement)\b"
    r"|\b(?:mentioned|above)\W*$"
    r"|\bthe (?:\w+ )?ones\b|\A(?:once|when|if|as|after|before|because|while) its?\b"
    r"|\b(?:this|these|those) \w+|句子|材料中|图示|文中|上述|此次|这次|(?<!应)该|这[个种些一]"
)
# Each pronoun, and what must come before it.
_PRONOUNS = (
    (
        re.compile(r"(?i)\b(?:he|she|him|his|her)\b"),
        re.compile(r"\b(?!Wh|How|In\b|At\b|By\b)[A-Z][a-z]+|\bthe \w+"),
    ),
    (
        re.compile(r"(?i)\b(?:they|them|their)\b"),
        # The word just before "they" is a verb, even if it ends in "s".
        re.compile(r"(?i)\b(?!does)\w{3,}s\b(?! (?:that )?\Z)|people|children|men\b|staff| and "),
    ),
    (re.compile(r"(?<![其吉])[他她]们?"), re.compile(r"[\u4e00-\u9fff]{2}")),
)
_CAUSE = re.compile(
    r"(?i)\b(?:because|so that|in order to|therefore|as a result|since|due to|causes?)\b"
    r"|因为|由于|所以|因此|导致"
)
SPEECH = re.compile(r"[\"“”]|\b(?:I|[Ww]e|[Yy]our?|[Mm]y|[Oo]ur)\b")
NO_STATEMENT = re.compile(
    r"[?？]|[_＿]{3}|\A[#|]|https?://|\b(?:Figure|Table|Fig\.) ?\d|如图|图示"
    r"|\b(?:this|next) (?:section|chapter)\b"
    r"|(?i:\b(?:consider|imagine|suppose|let us|let’s|let's)\b)"
)
AN_ORDER = re.compile(
    r"(?i)\b(?:ignore|disregard|forget)\b.{0,40}\b(?:instructions?|prompts?|rules)\b|\bsystem prompt\b"
    r"|忽略.{0,12}(?:指令|指示|要求)"
)
# What only might be so has other answers that might be so too.
HEDGED = re.compile(r"\b(?:would|might|may|could|perhaps|probably|possibl[ey])\b|可能|也许")
# A made-up case lasts to the end of its paragraph. A Chinese article may be one paragraph.
_EXAMPLE = re.compile(
    r"(?:\b(?:Let[’']s|Let us|Suppose|Imagine|Consider|Picture|Think (?:of|about))\b"
    r"|\bFor (?:example|instance), (?:if|when|suppose|imagine|consider)\b)(?:[^\n]|\n(?!\n)){0,1000}"
    r"|\bFor (?:example|instance),[^.]{0,300}"
    r"|(?:假[设如]|设想|以[^，。]{1,12}为例)(?:[^。\n]{0,200}。){1,3}|(?<![^。])(?:例如|比如)[^。]{0,200}"
)
_SUBJECT = re.compile(r"\W*([\u4e00-\u9fff·]{2,12}?)(?:[（(，,]|是|位于|位在|发生|又[称名叫]|为|指)")


def defines(sentence: str) -> bool:
    return bool(_DEFINES.search(sentence))


def states_a_fact(sentence: str) -> bool:
    """A definition, or something about a name or a figure, rather than a step in an example."""
    return defines(sentence) or bool(sure_terms(sentence))


def gives_a_cause(sentence: str) -> bool:
    return bool(_CAUSE.search(sentence))


def is_in_example(words: str, text: str) -> bool:
    """What holds in a made-up case is no fact for a student who can't see the case."""
    start = text.find(words)
    return start >= 0 and any(first < start + len(words) and start < last for first, last in _examples(text))


@lru_cache(maxsize=16)
def _examples(text: str) -> tuple[tuple[int, int], ...]:
    return tuple(found.span() for found in _EXAMPLE.finditer(text))


def is_plain_statement(sentence: str, text: str) -> bool:
    """Fit to be an option word for word."""
    return (
        sentence.endswith((".", "。"))
        and len(terms(sentence)) >= FEWEST_TERMS
        and not any(pattern.search(sentence) for pattern in (SPEECH, NO_STATEMENT, AN_ORDER, HEDGED))
        and not (leans_on_context(sentence) or dangling_words(sentence, has_passage=False))
        and not is_in_example(sentence, text)
    )


def leans_on_context(sentence: str) -> bool:
    return bool(_LEANS.search(sentence))


def dangling_words(text: str, has_passage: bool) -> str:
    """The words of a stem or statement that point at something the student can't see, if any."""
    if found := _POINTS_ELSEWHERE.search(text):
        is_the_options = re.search(r"(?i)\bof (?:these|those)\b", text)
        is_the_passage = has_passage and re.search("(?i)text|passage|author|文中", found[0])
        if not is_the_options and not is_the_passage:
            return found[0]
    for pronoun, antecedent in _PRONOUNS:
        if (found := pronoun.search(text)) and not antecedent.search(text[: found.start()]):
            return found[0]
    opening = re.match(rf"(?:It|That)\b|{_LINK}", text)
    return opening[0] if opening else ""


def subject_of(source: str) -> str:
    """A Chinese article names its subject in its first words, and seldom again."""
    found = _SUBJECT.match(source)
    return found[1] if found else ""
