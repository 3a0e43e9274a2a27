"""From a YAML or JSON file, or any exam file, to a suite; or to the case and field that are wrong."""

import re
from collections.abc import Callable
from pathlib import PurePath
from typing import Any

from django.utils.translation import gettext as _
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from evals.cases import MAX_ID, Flaw, Suite
from evals.kinds import KINDS
from evals.kinds.key_checking import suite_of_exam
from exams.formats import read_exam
from sources.documents import UNPRINTABLE
from textio.archives import is_archive
from textio.encodings import decode_text
from textio.errors import BadInput
from textio.limits import require_size
from textio.yaml_text import read_yaml, unfenced

MAX_SUITE_BYTES = 2**20
MAX_EXAM_BYTES = 20 * 2**20
MAX_FLAWS_NAMED = 10
_OPENS_A_SUITE = re.compile(r"""^(?:cases|kind)\s*:|["']cases["']\s*:""", re.MULTILINE)


def read_suite(data: bytes, name: str, warn: Callable[[str], object] = lambda message: None) -> Suite:
    """The content decides what the file is. A suite without a `name` takes the file's.

    `warn` is told of each question of an exam file that was left out or changed.
    """
    require_size(len(data), MAX_EXAM_BYTES, name)
    text = "" if is_archive(data) else unfenced(decode_text(data, name))
    is_json = text.lstrip().startswith(("{", "["))
    named_so = name.lower().endswith((".yaml", ".yml")) and not is_archive(data)
    if _OPENS_A_SUITE.search(text) or named_so or (is_json and '"questions"' not in text):
        require_size(len(data), MAX_SUITE_BYTES, name)
        content = read_yaml(text, name, is_json=is_json)
    else:
        reading = read_exam(data, name)
        for problem in reading.problems:
            warn(str(problem))
        content = suite_of_exam(reading.exam)
    if isinstance(content, list):
        content = {"cases": content}
    if not isinstance(content, dict):
        raise BadInput(_("{name} isn't a suite: it needs a list of cases under “cases”.").format(name=name))
    stem = re.sub(r"[^\w.-]+", "_", PurePath(name).stem).strip("_.-")[:MAX_ID] or "suite"
    return suite_from({"name": stem, "kind": "assistant", **content}, name)


def suite_from(content: dict[str, Any], name: str) -> Suite:
    kind = KINDS.get(str(content.get("kind")))
    if kind is None:
        problem = _("It must be one of {choices}.").format(choices=", ".join(KINDS))
        raise BadInput(_located(name, content, ("kind",), problem))
    try:
        return kind.suite.model_validate(content)
    except ValidationError as error:
        flaws = error.errors()[:MAX_FLAWS_NAMED]
        raise BadInput("\n".join(_located(name, content, *_explained(flaw)) for flaw in flaws)) from error


def _explained(flaw: ErrorDetails) -> tuple[tuple[str | int, ...], str]:
    kind, limits = flaw["type"], flaw.get("ctx", {})
    if cause := limits.get("error"):
        return (*flaw["loc"], *(cause.place if isinstance(cause, Flaw) else ())), str(cause)
    by_start = {
        ("missing",): _("It is missing."),
        ("extra_forbidden",): _("There is no such field."),
        ("too_short",): _("It is empty."),
        ("too_long", "string_too_long"): _("It is too long: the limit is {max_length}."),
        ("string",): _("It must be text. Put it in quotes."),
        ("bool",): _("It must be true or false."),
        ("int",): _("It must be a whole number."),
        ("float", "finite"): _("It must be a number."),
        ("list",): _("It must be a list."),
        ("dict", "model"): _("It must hold fields, as in “name: value”."),
        ("greater",): _("It must be at least {ge}."),
        ("less",): _("It must be at most {le}."),
    }
    if kind == "literal_error":
        choices = ", ".join(re.findall("'([^']+)'", limits["expected"]))
        return flaw["loc"], _("It must be one of {choices}.").format(choices=choices)
    said = (message.format(**limits) for starts, message in by_start.items() if kind.startswith(starts))
    return flaw["loc"], next(said, flaw["msg"])


def _located(name: str, content: dict[str, Any], path: tuple[str | int, ...], problem: str) -> str:
    places = [name]
    if path[:1] == ("cases",) and len(path) > 1:
        case = content["cases"][path[1]]
        named = f" ({str(case['id'])[:MAX_ID]})" if isinstance(case, dict) and case.get("id") else ""
        places.append(_("case {number}").format(number=int(path[1]) + 1) + named)
        path = path[2:]
    if field := ".".join(str(part + 1 if isinstance(part, int) else part)[:MAX_ID] for part in path):
        places.append(_("field “{field}”").format(field=field))
    return UNPRINTABLE.sub("", f"{', '.join(places)}: {problem}")
