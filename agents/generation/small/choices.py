"""Turning the embedded model's answers into options, and refusing those that aren't fair."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _

from agents.generation.brief import Brief, Unusable
from agents.generation.repairs import tidy_options
from agents.generation.request import in_language
from agents.generation.small.standalone import dangling_words
from agents.generation.wording import HAN, NUMBER, is_chinese, terms
from exams.questions import Option
from sources.chunking import weight

# The embedded model muddles what is false with what is asked for.
_NEGATIVE = re.compile(
    r"(?i)\b(?:which|what)\b.*(?:\bnot\b|n't|\bexcept\b|\bleast\b)|不是|不属于|不正确|不包括|错误的"
)
_PREAMBLE = re.compile(
    r"(?i),? ?\b(?:according to|based on|(?:as )?(?:mentioned|described|stated) in|in) "
    r"the (?:given )?(?:sentence|statement|text|passage)\b,?(?:(?<=,) )?|根据(?:句子|材料|文本)，?"
)
MUCH_LONGER = 1.4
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
    require_standalone(stem, has_passage)


def require_standalone(text: str, has_passage: bool) -> None:
    if words := dangling_words(text, has_passage):
        raise Unusable(_("Students can't tell what “{words}” refers to.").format(words=words))


def require_hidden_key(stem: str, key: str, wrong: Sequence[str]) -> None:
    """What sets the key apart from the other options mustn't all be in the stem."""
    if weight(key) > 12 + MUCH_LONGER * max(map(weight, wrong)):
        raise Unusable(_("The key is so much longer than the other options that it stands out."))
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
