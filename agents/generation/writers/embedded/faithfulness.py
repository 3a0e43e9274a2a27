"""Whether a short statement says what one sentence of the source says, and no more."""

import re
from difflib import SequenceMatcher

from agents.generation.words import HAN, NUMBER, is_chinese, share_found, terms
from agents.generation.writers.embedded.details import chinese_words
from sources.chunks import split_sentences

FROM_ONE_SENTENCE, IN_THE_SAME_ORDER = 0.6, 0.85
_PRONOUN = re.compile(r"(?i)\b(?:he|she|it|they|his|her|its|their|him|them|this|these|I|we)\b")
_CLAUSE_END = re.compile(r"[,;:–—]\s|[，；：]|\b(?:but|while|whereas|because|which|who)\b")
# Without one of its own kind, a statement claims more than the clause that has one.
_LIMITS = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"\b(?:some|many|few|several|half|one of|(?<!the )most"
        r"|often|usually|sometimes|typically|generally|mostly)\b"
        r"|一般|通常|有些|有的|有时|部分|多数|大多|多为|常为|往往",
        r"\b(?:may|might|could|would|can|perhaps|probably|possibly|hopes?|plans?|aims?|wants?|expect\w*)\b"
        r"|可能|也许|或许|据说|相传|计划|预计",
        r"\b(?:not|never|no|cannot)\b|n[’']t\b|不(?![同过断仅但少久])|未|没有",
    )
)
_ASKS_FOR_A_SUBJECT = re.compile(
    r"(?:What|Who) (?!does |was |has )([a-z]{2,}(?:s|ed)) "
    r"(?:(?:an?|the|only|some|all|its|their|his|her) |[A-Z])"
)
# A condition holds for the clauses after it too.
_CONDITION = re.compile(
    r"(?i)\b(?:if|unless|when(?!.{0,300}\b(?:was|were|had)\b))\b|如果|假如|若(?!干)|即使|[这此]时"
)
_MEASURES = ("面积", "长度", "宽度", "高度", "深度", "体积", "重量", "数量", "距离", "范围")
_OPENING = re.compile(r"\W*+(?:(?:The|An?) )?([A-Za-z-]{3,}) ([a-z]{3,})\b")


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
        # Either side of a semicolon may speak of another case in the same words.
        borrowed_letters = set(_letters(said)) & set(sentence)
        parts = [part for part in sentence.split("；") if borrowed_letters <= set(part)]
        is_said = any(_share_in_order(said, part) >= IN_THE_SAME_ORDER for part in parts)
        return is_said and not _has_lost_its_subject(statement, sentence)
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
    condition = _CONDITION.search(sentence)
    if condition and condition.start() < sentence.find(clause) + len(clause) and not _CONDITION.search(text):
        return True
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


def _has_lost_its_subject(statement: str, sentence: str) -> bool:
    """Of "有感半径达800公里，面积约100万平方公里", the second clause alone doesn't say what has that area."""
    opening, tag = chinese_words(statement)[0]
    is_a_predicate = tag in ("v", "p", "c", "d") or opening in _MEASURES
    return is_a_predicate and f"，{opening}" in sentence and not sentence.startswith(opening)


def _letters(text: str) -> str:
    return re.sub(r"[\W的是了为]", "", text)


def _share_in_order(text: str, sentence: str) -> float:
    letters = _letters(text)
    blocks = SequenceMatcher(None, letters, sentence, autojunk=False).get_matching_blocks()
    return sum(block.size for block in blocks) / len(letters) if letters else 0.0
