"""`{{ workflow.error|translated }}`, for a message that may have been stored in another language."""

from django import template

from textio.stored_messages import in_readers_language

register = template.Library()


@register.filter
def translated(text: object) -> str:
    return in_readers_language("" if text is None else str(text))
