"""`{{ stem|rich }}`, `{{ option|rich_inline }}` and `{{ answer|as_typed }}`."""

from django import template
from django.utils.safestring import SafeString

from textio.rich_text import render_block, render_inline, render_typed

register = template.Library()


@register.filter
def rich(text: object) -> SafeString:
    return render_block("" if text is None else str(text))


@register.filter
def rich_inline(text: object) -> SafeString:
    return render_inline("" if text is None else str(text))


@register.filter
def as_typed(text: object) -> SafeString:
    return render_typed("" if text is None else str(text))
