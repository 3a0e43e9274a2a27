"""Whether a short statement says what one sentence of the source says, and no more."""

import re
from difflib import SequenceMatcher

from agents.generation.wording import HAN, NUMBER, is_chinese, share_found, terms
from sources.chunking import split_sentences

FROM_ONE_SENTENCE, IN_THE_SAME_ORDER = 0.6, 0.85
_PRONOUN = re.compile(r"(?i)\b(?:he|she|it|they|his|her|its|their|him|them|this|these|I|we)\b")
_CLAUSE_END = re.compile(r"[,;:–—]\s|[，；：]|\b(?:but|while|whereas|because|which|who)\b")
# Without one of its own kind, a statement claims more than the clause that has one.
_LIMITS = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"\b(?:some|many|few|several|half|(?<!the )most|often|usually|sometimes|typically|generally|mostly)\b"
        r"|一般|通常|有些|有的|有时|部分|多数|大多|多为|常为|往往",
        r"\b(?:may|might|could|would|can|perhaps|probably|possibly|hopes?|plans?|aims?|wants?|expect\w*)\b"
        r"|可能|也许|或许|据说|相传|计划|预计",
        r"\b(?:if|unless|when(?!.*\b(?:was|were|had)\b))\b|如果|假如|若",
        r"\b(?:not|never|no|cannot)\b|n[’']t\b|不(?![同过断仅但少久])|未|没有",
    )
)
_ASKS_FOR_A_SUBJECT = re.compile(
    r"(?:What|Who) (?!does |was |has )([a-z]{2,}(?:s|ed)) "
    r"(?:(?:an?|the|only|some|all|its|their|his|her) |[A-Z])"
)
_OPENING = re.compile(r"\W*(?:(?:The|An?) )?([A-Za-z-]{3,}) ([a-z]{3,})\b")


def is_faithful(statement: str, source: str, subject: str = "") -> bool:
    """`subject` is what a Chinese article is about, which its sentences leave unsaid."""
    if bool(HAN.search(statement)) != is_chinese(source):  # only figures survive translation
        return set(NUMBER.findall(statement)) <= set(NUMBER.findall(source))
    sentence = sentence_behind(statement, source)
    if not set(NUMBER.findall(statement)) <= set(NUMBER.findall(sentence)) or claims_more(
        statement, sentence
    ):
        return False
    if HAN.search(statement):
        said = statement.replace(subject, "") if subject not in sentence else statement
        return _share_in_order(said, sentence) >= IN_THE_SAME_ORDER
    # "Honeybees take 21 days", where one sentence is about honeybees and the next about workers.
    about = next(filter(None, map(terms, statement.split())), frozenset())
    borrowed = about - terms(sentence) if about <= terms(source) else frozenset()
    if borrowed and not _PRONOUN.search(sentence):
        return False
    return len(terms(statement) & (terms(sentence) | borrowed)) >= FROM_ONE_SENTENCE * len(terms(statement))


def sentence_behind(statement: str, source: str) -> str:
    return max(split_sentences(source), key=lambda each: share_found(statement, each), default="")


def claims_more(text: str, sentence: str) -> bool:
    """It has lost a "some", a "may", an "if" or a "not" of the clause that it restates."""
    clause = max(_CLAUSE_END.split(sentence), key=lambda each: share_found(text, each))
    return widens_the_subject(text, sentence) or any(
        limit.search(clause) and not limit.search(text) for limit in _LIMITS
    )


def widens_the_subject(text: str, sentence: str) -> bool:
    """Of "older teenagers" or "worker bees" it has kept the second word alone."""
    opening = _OPENING.match(sentence)
    if not opening or not (first := terms(opening[1])) or not (second := terms(opening[2])):
        return False
    # A plural or a pronoun is the subject itself, and what follows is its verb.
    is_a_modifier = not opening[1].endswith("s") and not _PRONOUN.fullmatch(opening[1])
    return is_a_modifier and opening[2].endswith("s") and second <= terms(text) and not first & terms(text)


def asks_for_the_wrong_part(stem: str, key: str, sentence: str) -> bool:
    """Asked "What allows…?", the key must be what stands before "allows", and not what follows it."""
    if not (found := _ASKS_FOR_A_SUBJECT.match(stem)):
        return False
    before, verb, after = sentence.partition(f" {found[1]} ")
    is_passive = re.search(r"\b(?:is|are|was|were|been|be)\Z", before)
    return bool(verb) and not is_passive and share_found(key, after) > share_found(key, before)


def _share_in_order(text: str, sentence: str) -> float:
    letters = re.sub(r"[\W的是了为]", "", text)
    blocks = SequenceMatcher(None, letters, sentence, autojunk=False).get_matching_blocks()
    return sum(block.size for block in blocks) / len(letters) if letters else 0.0
