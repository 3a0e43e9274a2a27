"""Turning the embedded model's answers into options, and refusing those that aren't fair."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _

from agents.generation.brief import Brief, Unusable
from agents.generation.repairs import tidy_options
from agents.generation.request import in_language
from agents.generation.small.asking import is_short
from agents.generation.small.standalone import dangling_words
from agents.generation.wording import HAN, NUMBER, is_chinese, terms
from exams.questions import Option

# The embedded model muddles what is false with what is asked for.
_NEGATIVE = re.compile(
    r"(?i)\b(?:which|what)\b.{0,300}(?:\bnot\b|n't|\bexcept\b|\bleast\b)|不是|不属于|不正确|不包括|错误的"
)
_PREAMBLE = re.compile(
    r"(?i),? ?\b(?:according to|based on|(?:as )?(?:mentioned|described|stated) in|in) "
    r"the (?:given )?(?:sentence|statement|text|passage)\b,?(?:(?<=,) )?|根据(?:句子|材料|文本)，?"
)
# Whatever was said or done could be the answer.
_OPEN_ENDED = re.compile(
    r"(?i)\bwhat (?:did|does|do) .{1,40} (?:say|mention|state|think) about\b|\b(?:an|one) example of\b"
    r"|\bwhat (?:is|was) (?:one of|an? (?:notable|key|major|famous|common|important|significant))\b"
)
_ABOUT_THE_REST = re.compile(r"(?i)\b(?:all|none|both|neither) of (?:the above|these|them)|以上|都不")


def options_of(right: Sequence[str], wrong: Sequence[str]) -> tuple[Option, ...]:
    """Alike in their stops and capitals, which would otherwise point at the key."""
    texts = [text.strip().rstrip(".。") for text in tidy_options([*right, *wrong])]
    if any(re.match("[A-Z][a-z ]", text) for text in texts):
        texts = [text[0].upper() + text[1:] if re.match(r"[a-z]+\b", text) else text for text in texts]
    if any(_ABOUT_THE_REST.match(text) for text in texts):
        raise Unusable(_("An option or the stem names other options by letter or position."))
    return tuple(Option(text, at < len(right)) for at, text in enumerate(texts))


def without_preamble(stem: str) -> str:
    """Students never see "the sentence", and the question is whole without it."""
    bare = _PREAMBLE.sub("", stem.strip())
    return bare[:1].upper() + bare[1:] if bare != stem.strip() else bare


def require_fair_stem(stem: str, has_passage: bool) -> None:
    if not stem.endswith(("?", "？")) or _NEGATIVE.search(stem):
        raise Unusable(_("The stem must be a direct question, without a negative."))
    if _OPEN_ENDED.search(stem):
        raise Unusable(_("The stem says too little to point to one answer."))
    require_standalone(stem, has_passage)


def require_standalone(text: str, has_passage: bool) -> None:
    if words := dangling_words(text, has_passage):
        raise Unusable(_("Students can't tell what “{words}” refers to.").format(words=words))


def require_fair_key(stem: str, key: str, wrong: Sequence[str], brief: Brief) -> None:
    """Of a single choice. What is wrong with the distractors alone can be mended."""
    if not is_short(key, slack=2):
        raise Unusable(_("“{text}” is too long for an option.").format(text=key))
    if reason := why_asked_already(key, brief):
        raise Unusable(reason)
    require_hidden_key(stem, key, wrong)


def why_asked_already(key: str, brief: Brief) -> str:
    """Two sums may well come to the same number."""
    if not NUMBER.fullmatch(key) and terms(key) and any(terms(key) == terms(each) for each in brief.answers):
        return _("Another question already has the answer “{text}”.").format(text=key)
    return ""


def require_hidden_key(stem: str, key: str, wrong: Sequence[str]) -> None:
    """What sets the key apart from the other options mustn't all be in the stem."""
    telling = terms(key) - frozenset.intersection(*map(terms, wrong))
    if telling and len(telling & terms(stem)) >= 0.6 * len(telling):
        raise Unusable(_("The stem gives the answer away: it says “{text}”.").format(text=key))


def is_supported(statement: str, source: str, share: float) -> bool:
    """Whether the source has all its figures, and this share of its words."""
    if not set(NUMBER.findall(statement)) <= set(NUMBER.findall(source)):
        return False
    # Words can't be looked for in a source in the other language. The solver still reads it.
    translated = bool(HAN.search(statement)) != is_chinese(source) and any(map(str.isalpha, statement))
    return translated or len(terms(statement) & terms(source)) >= share * len(terms(statement))


def quoting(quote: str, brief: Brief) -> str:
    with in_language(brief.request.language):
        return _("The text says: “{quote}”").format(quote=" ".join(quote.split()))
