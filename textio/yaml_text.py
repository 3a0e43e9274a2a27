"""Reads YAML or JSON that a person wrote. A refusal names the line."""

import json
import re
from typing import Any

import yaml
from django.utils.translation import gettext as _

from textio.errors import BadInput

_FENCED = re.compile(r"```\w*(\r?\n.*)```\s*", re.DOTALL)


def unfenced(text: str) -> str:
    """As copied from a chat. The first line stays, for line numbers."""
    return fenced[1] if (fenced := _FENCED.fullmatch(text)) else text


class _Loader(yaml.BaseLoader):
    """Every value stays as typed: to YAML proper, `no` is false, `010` is 8 and `1:30` is 90."""

    def compose_node(self, parent: Any, index: Any) -> Any:
        if self.check_event(yaml.AliasEvent):  # a few nested ones stand for gigabytes
            problem = _("Put text that begins with * in quotes; aliases aren't read.")
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=self.peek_event().start_mark)
        return super().compose_node(parent, index)

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        seen = set()
        for key, _value in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=_given_twice(key.value), problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def _given_twice(field: str) -> str:
    return _("“{field}” is given twice.").format(field=field)


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for field, value in pairs:
        if field in fields:
            raise ValueError(_given_twice(field))
        fields[field] = value
    return fields


def read_yaml(text: str, name: str, *, is_json: bool = False) -> Any:
    line, problem = None, ""
    try:
        if is_json:
            return json.loads(text, object_pairs_hook=_once_each)
        # A web page's no-break spaces look like spaces, and to YAML they aren't.
        return yaml.load(text.replace("\xa0", " "), _Loader)
    except json.JSONDecodeError as error:
        line, problem = error.lineno, error.msg
    except yaml.MarkedYAMLError as error:
        line, problem = error.problem_mark.line + 1 if error.problem_mark else None, str(error.problem)
        if "'\\t'" in problem:
            problem = _("Indent with spaces, not tabs.")
    except RecursionError:
        problem = _("It is nested too deeply.")
    except (yaml.YAMLError, ValueError) as error:
        problem = str(error)
    place = _("{name}, line {line}").format(name=name, line=line) if line else name
    raise BadInput(
        _("{place}: it can't be read. {problem}").format(
            place=place, problem="".join(filter(str.isprintable, problem))
        )
    )
