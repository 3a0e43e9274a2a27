from base64 import b64encode
from contextlib import suppress
from typing import Any

from django import template
from django.utils.translation import gettext as _

from exams.authoring.images import staff_image_url
from exams.display import ShownImage
from exams.figures import alt_of, svg_address
from exams.formats.exam_json import question_from_json, stored_image
from exams.question_types import type_of
from exams.questions import Image, Question
from exams.shown_copies import shown_copy
from textio.errors import BadInput

register = template.Library()


@register.filter
def drawn(question: Question | dict[str, Any]) -> Question | dict[str, Any]:
    """A template as one of its copies. A draft's JSON that can't be read stays as it is."""
    if isinstance(question, dict) and question.get("variables"):
        with suppress(BadInput):
            return shown_copy(question_from_json(question))
    return shown_copy(question) if isinstance(question, Question) else question


@register.filter
def type_label(name: str) -> str:
    return str(type_of(name).label)


@register.filter
def key_template(name: str) -> str:
    """It gets the question's `body`, and shows it to staff with its key."""
    return f"question_types/{type_of(name).folder}/key.html"


@register.filter
def shown_picture(image: Image | dict[str, Any]) -> ShownImage:
    """A picture that isn't stored yet, as in an import's preview, is put into the page itself."""
    if isinstance(image, dict):
        image = stored_image(image)
    if image.figure:
        try:
            return ShownImage(svg_address(image), alt_of(image))
        except BadInput:
            return ShownImage("", _("A figure that is drawn from the question's variables."))
    if image.data:
        return ShownImage(f"data:{image.media_type};base64,{b64encode(image.data).decode()}", image.alt)
    return ShownImage(staff_image_url(image.digest), image.alt)
