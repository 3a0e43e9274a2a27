from base64 import b64encode
from typing import Any

from django import template

from exams.authoring.images import staff_image_url
from exams.question_types import type_of
from exams.questions import Image

register = template.Library()


@register.filter
def type_label(name: str) -> str:
    return str(type_of(name).label)


@register.filter
def key_template(name: str) -> str:
    """It gets the question's `body`, and shows it to staff with its key."""
    return f"question_types/{type_of(name).folder}/key.html"


@register.filter
def picture_address(image: Image | dict[str, Any]) -> str:
    """A picture that isn't stored yet, as in an import's preview, is put into the page itself."""
    if isinstance(image, dict):
        return staff_image_url(image["digest"])
    if image.data:
        return f"data:{image.media_type};base64,{b64encode(image.data).decode()}"
    return staff_image_url(image.digest)
