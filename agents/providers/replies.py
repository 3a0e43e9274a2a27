"""Reading JSON as models really write it."""

import json
import re
from collections.abc import Iterator
from typing import Any, TypeVar

from django.utils.translation import gettext as _
from pydantic import BaseModel, ValidationError

from agents.providers import failures

Shape = TypeVar("Shape", bound=BaseModel)

MAX_OBJECTS_TRIED = 50
# Some chat templates open the block themselves, so only its end shows.
_THINKING = re.compile(r"\A\s*<(think|thinking|reasoning)>.*?(?:</\1>|\Z)|\A[^{]*?</think>", re.DOTALL)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)", re.DOTALL)
_STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\]|\\.)*")|,(?=\s*[}\]])', re.DOTALL)
_MATHS = re.compile(r"\$\$.+?\$\$|\$[^$]+\$(?!\d)|\\\((?:(?!\\\().)+?\\\)|\\\[(?:(?!\\\[).)+?\\\]", re.DOTALL)
_CONTROL_AND_WORD = re.compile(r"([\t\n\r\f\x08])([A-Za-z]+)")
_UNSTORABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")
_LETTER = {"\t": "t", "\n": "n", "\r": "r", "\f": "f", "\x08": "b"}
# A tab or line break before a word is usually just that. These are commands wherever they stand ...
_COMMAND = re.compile(
    r"times|text(?:bf|it|rm|sf|tt|style|color|degree|circled|su(?:per|b)script)|tfrac|theta|therefore|tilde"
    r"|triangle[a-z]*|right(?:arrow|leftharpoons|leftarrows)|rangle|rfloor|rceil"
    r"|neq|nabla|notin|nleq|ngeq|nmid|nparallel|nsubseteq|newline"
)
# ... and these between maths delimiters.
_COMMAND_IN_MATHS = re.compile(r"[tr][a-z]+|n(?:e|u|i|eg|ot|less|gtr|cong|sim|exists|earrow|warrow)")


def without_thinking(text: str) -> str:
    return _UNSTORABLE.sub("", _THINKING.sub("", text)).strip()


def read_json(text: str, shape: type[Shape]) -> Shape:
    """The first object in the reply that has this shape, whatever fences or chat surround it."""
    problem = ""
    fields = {field.alias or name for name, field in shape.model_fields.items()}
    for found in json_objects(_THINKING.sub("", text)):
        # Where every field has a default, any object at all would pass.
        if fields and found and fields.isdisjoint(found):
            continue
        try:
            return shape.model_validate(found)
        except ValidationError as error:
            first = error.errors()[0]
            problem = problem or f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    raise failures.garbage(problem or _("it isn't the JSON that was asked for"))


def json_objects(text: str) -> Iterator[dict[str, Any]]:
    text = _ESCAPE.sub(_valid_escape, text)
    end = 0
    for _try in range(MAX_OBJECTS_TRIED):
        start = text.find("{", end)
        if start < 0:
            return
        rest = _STRING_OR_LAST_COMMA.sub(lambda match: match[1] or " ", text[start:])
        try:
            found, length = json.JSONDecoder(strict=False).raw_decode(rest)
            mended = _with_latex(found)
        except (ValueError, RecursionError):
            end = start + 1
        else:
            end = start + length
            yield mended


def _valid_escape(match: re.Match[str]) -> str:
    if match[1] == "'":
        return "'"
    return match[0] if len(match[1]) > 1 or match[1] in '"\\/bfnrt' else "\\" + match[0]


def _with_latex(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_latex(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_latex(item) for item in value]
    return restore_latex(value) if isinstance(value, str) else value


def restore_latex(text: str) -> str:
    r"""With one backslash, `\times` is valid JSON for a tab and "imes"."""
    maths = [match.span() for match in _MATHS.finditer(text)]

    def restore(match: re.Match[str]) -> str:
        command = _LETTER[match[1]] + match[2]
        in_maths = any(start < match.start() < end for start, end in maths)
        meant = (
            command[0] in "bf"
            or _COMMAND.fullmatch(command)
            or (in_maths and _COMMAND_IN_MATHS.fullmatch(command))
            or (command[0] != "n" and text.startswith("{", match.end()))
        )
        return "\\" + command if meant else match[0]

    return _UNSTORABLE.sub("", _CONTROL_AND_WORD.sub(restore, text))
