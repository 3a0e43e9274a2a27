"""A benchmark's samples, one JSON object on each line."""

from typing import TypeVar

from pydantic import BaseModel, ValidationError

from schools.commands import read_file
from textio.encodings import decode_text
from textio.errors import BadInput
from textio.limits import MEGABYTE

Shape = TypeVar("Shape", bound=BaseModel)


def read_json_lines(path: str, shape: type[Shape]) -> list[Shape]:
    text = decode_text(read_file(path, 16 * MEGABYTE), path)
    samples = []
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        try:
            samples += [shape.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            fault = error.errors()[0]
            raise BadInput(": ".join([f"{path}:{number}", *map(str, fault["loc"]), fault["msg"]])) from None
    return samples
