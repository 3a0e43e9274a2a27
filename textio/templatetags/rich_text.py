"""`{{ stem|rich }}` and `{{ option|rich_inline }}`."""

from django import template
from django.utils.safestring import SafeString

from textio.rich_text import render_block, render_inline

register = template.Library()


@register.filter
def rich(text: object) -> SafeString:
    return render_block("" if text is None else str(text))


@register.filter
def rich_inline(text: object) -> SafeString:
    return render_inline("" if text is None else str(text))
