"""Variables as a teacher types them, one on a line. What has no plainer spelling is written as JSON."""

import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from django.utils.translation import gettext as _

from exams.questions import Variable
from exams.variables.as_json import variables_from_json, variables_to_json
from textio.errors import BadInput

ASKED = "?"  # in place of a formula that the teacher must give
_LINE = re.compile(r"([^=＝]+?) *[=＝] *(.+)")
_COUNT = re.compile(r"(.+?) (?:count|个数) ?(\d{1,3})")
_ONE_OF = re.compile(r"(?i)(?:one of |取自)(.+)")
_RANGE = re.compile(
    r"""(?i)(?:from |从)?([^"']+?)(?: to |\.\.|到|至)([^"']+?)(?:[,，]?(?: step |步长)([^"']+))?"""
)


def read_variables(text: str) -> tuple[Variable, ...]:
    named: dict[str, Any] = {}
    for line in lines_of(text):
        if not (found := _LINE.fullmatch(line)):
            message = _("“{line}” can't be read. Write a name, = and its values, as in a = 2 to 9.")
            raise BadInput(message.format(line=line[:100]))
        name, values = found.groups()
        if name in named:
            raise BadInput(_("“{field}” is given twice.").format(field=name))
        if values in (ASKED, "？"):
            raise BadInput(
                _("Type the formula for “{name}” in place of the question mark.").format(name=name)
            )
        named[name] = _as_json(values)
    return variables_from_json(named, _("Variables"))


def write_variables(variables: tuple[Variable, ...]) -> str:
    return "\n".join(map(_line, variables))


def lines_of(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()]


def read_rows(text: str) -> tuple[tuple[str, ...], ...]:
    """Each line holds texts with ` | ` between them."""
    return tuple(map(_cells, lines_of(text)))


def write_rows(rows: Iterable[Sequence[str]]) -> str:
    plain = ((" | ".join(row), tuple(row)) for row in rows)
    return "\n".join(
        line if read_rows(line) == (row,) else json.dumps(row, ensure_ascii=False) for line, row in plain
    )


def _cells(line: str) -> tuple[str, ...]:
    cells = _json(line, list) if line.startswith('["') else None
    return tuple(map(str, cells)) if cells else tuple(cell.strip() for cell in line.split(" | "))


def _json(text: str, wanted: type) -> Any:
    with suppress(ValueError, RecursionError):
        if isinstance(data := json.loads(text), wanted):
            return data
    return None


def _as_json(values: str) -> dict[str, Any]:
    if data := _json(values, dict):
        return data
    counted = _COUNT.fullmatch(values)
    drawn, count = (counted[1], {"count": int(counted[2])}) if counted else (values, {})
    if found := _ONE_OF.fullmatch(drawn):
        listed = _json(found[1], list) or [
            each.strip() for each in re.split("[,，、]", found[1]) if each.strip()
        ]
        return {"of": listed, **count}
    if found := _RANGE.fullmatch(drawn):
        return dict(zip(("from", "to", "step"), map(str.strip, found.groups("")), strict=True)) | count
    return {"is": values}


def _line(variable: Variable) -> str:
    fields = variables_to_json((variable,))[variable.name]
    count = f" count {variable.count}" if variable.count else ""
    if variable.formula == ASKED:
        return f"{variable.name} = {ASKED}"
    if variable.of:
        listed = ", ".join(map(str, fields["of"])), json.dumps(fields["of"], ensure_ascii=False)
        spellings = [f"one of {each}{count}" for each in listed]
    else:
        step = f" step {variable.step}" if variable.step else ""
        spellings = [variable.formula or f"{variable.low} to {variable.high}{step}{count}"]
    for spelling in spellings:
        with suppress(BadInput):
            if read_variables(line := f"{variable.name} = {spelling}") == (variable,):
                return line
    return f"{variable.name} = {json.dumps(fields, ensure_ascii=False)}"
