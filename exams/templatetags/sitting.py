from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString, mark_safe

from exams.sitting.display import ShownQuestion

register = template.Library()


@register.simple_tag
def question_card(question: ShownQuestion, content_language: str = "") -> SafeString:
    """With its passage. A class that starts together sees the same cards, so unanswered ones are kept."""
    draw = _draw if question.value or question.error else _draw_once
    return draw(question, content_language, translation.get_language())


def _draw(question: ShownQuestion, content_language: str, _language: str) -> SafeString:
    context = {"question": question, "content_language": content_language}
    return mark_safe(render_to_string("sitting/question_with_passage.html", context))


_draw_once = lru_cache(maxsize=2048)(_draw)
