"""A question's card. A class that starts together gets the same cards in other orders, so an unanswered one
is drawn once, as a stencil, and each student's number and letters are filled in."""

import re
import secrets
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from django import template
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString, mark_safe

from exams.sitting.display import ShownOption, ShownQuestion

register = template.Library()

# Random, so that no question's own text holds them.
_NUMBER, _LETTER = 10**18 + secrets.randbelow(10**18), secrets.token_hex(12)
_OPTION = re.compile(r'(<label class="option">.*?</label>)', re.DOTALL)


class _Stencil(NamedTuple):
    before: str
    options: dict[str, str]  # by id
    between: str
    after: str


@register.simple_tag
def question_card(question: ShownQuestion, content_language: str = "") -> SafeString:
    """With its passage."""
    if question.value or question.error:
        return draw_card(question, content_language)
    stencil = _stencil(_unplaced(question), content_language, translation.get_language())
    options = (stencil.options[option.id].replace(_LETTER, option.letter) for option in question.options)
    card = stencil.before + stencil.between.join(options) + stencil.after
    return mark_safe(card.replace(str(_NUMBER), str(question.number)))


def draw_card(question: ShownQuestion, content_language: str) -> SafeString:
    context = {"question": question, "content_language": content_language}
    return mark_safe(render_to_string("sitting/question_with_passage.html", context))


def _unplaced(question: ShownQuestion) -> ShownQuestion:
    """What is left of it without its place in one student's exam."""
    if question.passage_number == question.number:
        passage_number = _NUMBER
    else:
        passage_number = question.passage_number if question.passage_is_far else 0
    options = tuple(
        ShownOption(option.id, _LETTER, option.text, option.images, option.chosen)
        for option in sorted(question.options, key=lambda option: option.id)
    )
    return replace(question, number=_NUMBER, passage_number=passage_number, options=options)


@lru_cache(maxsize=8192)
def _stencil(question: ShownQuestion, content_language: str, _language: str) -> _Stencil:
    before, *rest = _OPTION.split(draw_card(question, content_language))
    options = zip((option.id for option in question.options), rest[::2], strict=True)
    return _Stencil(before, dict(options), "".join(rest[1:2]), "".join(rest[-1:]))
