from django import template

from tutor.voice.limits import MAX_SECONDS, voice_is_on

register = template.Library()


@register.simple_tag
def longest_recording() -> int:
    """In seconds: 0 where this server recognises no speech."""
    return MAX_SECONDS if voice_is_on() else 0
