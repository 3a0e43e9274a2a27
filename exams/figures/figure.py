"""Reads a figure, works out a template's figure, and gives it as an address, a picture or words."""

import base64
import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from types import ModuleType
from typing import Any

from django.utils.translation import gettext as _

from exams.figures import axes, charts, circuits, geometry, number_line
from exams.figures.canvas import Canvas
from exams.figures.png import png_of
from exams.figures.shape import Axes, Chart, Circuit, Geometry, NumberLine, Shape
from exams.figures.svg import svg_of
from exams.maths.arithmetic import Undefined
from exams.questions import Image, Question, changed_in
from exams.variables.draws import Values, naming
from textio.errors import BadInput
from textio.validation import field_refusal, validated

# Each module has `check`, `draw` and `describe`. The last two can't fail for a shape that `check` passed.
_KINDS: dict[str, tuple[type[Shape], ModuleType]] = {
    "geometry": (Geometry, geometry),
    "axes": (Axes, axes),
    "number_line": (NumberLine, number_line),
    "bar": (Chart, charts),
    "line": (Chart, charts),
    "circuit": (Circuit, circuits),
}


@dataclass(frozen=True)
class Figure:
    text: str  # its JSON, with the names sorted

    @classmethod
    def of(cls, data: dict[str, Any]) -> "Figure":
        return cls(json.dumps(data, ensure_ascii=False, sort_keys=True))

    def filled(self, values: Values) -> "Figure":
        """With plain numbers and labels. Undefined, naming the cause, if these values can't be drawn."""
        return _as_figure(_worked_out(self.text, values))


def read_figure(data: dict[str, Any], language: str, *, is_template: bool) -> Figure:
    """`language` is that of its question. A template's figure is checked further with each draw."""
    figure = _as_figure(_shape({"language": language} | data, None))
    if not is_template:
        figure.filled({})
    return figure


def figure_faults(question: Question) -> Iterator[str]:
    """Of a plain question, which may have kept a figure and lost the variables that it needs."""
    for image in () if question.variables else question.all_images:
        try:
            if image.figure:
                image.figure.filled({})
        except BadInput as error:
            yield str(error)


def _as_figure(shape: Shape) -> Figure:
    return Figure.of(shape.model_dump(mode="json", by_alias=True, exclude_defaults=True))


def _shape(data: dict[str, Any], values: Values | None) -> Shape:
    if not isinstance(kind := data.get("kind"), str) or kind not in _KINDS:
        cause = _("must be one of {values}").format(values=", ".join(_KINDS))
        raise field_refusal(_("The figure"), "kind", cause)
    return validated(_KINDS[kind][0], data, _("The figure"), values=values)


def _worked_out(text: str, values: Values) -> Shape:
    try:
        shape = _shape(json.loads(text), values)
    except BadInput as error:
        raise Undefined(str(error)) from None
    with naming(_("The figure")):
        _KINDS[shape.kind][1].check(shape)
    return shape


def canvas_of(image: Image) -> Canvas:
    assert image.figure
    shape = _worked_out(image.figure.text, {})
    return _KINDS[shape.kind][1].draw(shape)


@lru_cache(maxsize=512)
def svg_address(image: Image) -> str:
    """It holds only the drawing, so anyone who may see the question may have it."""
    return "data:image/svg+xml;base64," + base64.b64encode(svg_of(canvas_of(image)).encode()).decode()


@lru_cache(maxsize=512)
def alt_of(image: Image) -> str:
    """The author's text, or else what can be read in the figure."""
    return image.alt or (description_of(image) if image.figure else "")


def description_of(image: Image) -> str:
    assert image.figure
    shape = _worked_out(image.figure.text, {})
    sentences = filter(None, _KINDS[shape.kind][1].describe(shape))
    return "".join(sentence + shape.say(". ", "。") for sentence in sentences).strip()


def with_figures_as_pictures(question: Question) -> Question:
    """Labels that no font on this machine can write are numbered, and listed under the text."""
    keys: list[str] = []

    def picture(image: Image) -> Image:
        if not image.figure:
            return image
        data, unwritten = png_of(canvas := canvas_of(image))
        if unwritten:
            keys.append("; ".join(f"[{at}] {text}" for at, text in enumerate(unwritten, 1)))
        return replace(Image.of(data, "image/png", alt_of(image)), shown_width=canvas.frame()[1])

    def keyed(text: str) -> str:
        lines = [text, *keys]
        keys.clear()
        return "\n\n".join(filter(None, lines))

    if not any(image.figure for image in question.all_images):
        return question
    shared = tuple(map(picture, question.passage_images))
    question = replace(question, passage=keyed(question.passage), passage_images=shared)
    images, body = changed_in((question.images, question.body), Image, picture)
    return replace(question, stem=keyed(question.stem), images=images, body=body)
