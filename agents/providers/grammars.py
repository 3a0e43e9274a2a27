"""GBNF grammars that constrain the embedded model's replies.

llama.cpp can make one from a JSON schema, but that one lets the model indent, and on two cores each
line break is a noticeable wait. It also forbids the backslash of `\\sqrt`.
"""

import json
from collections.abc import Sequence
from typing import Any

MAX_LISTED_INTEGERS = 101
_UNDERSTOOD = {
    *("type", "title", "description", "default", "examples", "$defs", "$ref", "anyOf", "enum", "const"),
    *("properties", "required", "additionalProperties", "items", "minItems", "maxItems"),
    *("minLength", "maxLength", "minimum", "maximum"),
}
# llama.cpp spells a repetition out, and refuses long ones.
_MAX_REPEATS = 1000
_CHARACTER = r'character ::= [^"\\\x00-\x1F] | "\\" [^\x00-\x1F]'
_PLAIN = {
    "boolean": '("true" | "false")',
    "null": '"null"',
    "integer": '("-"? ("0" | [1-9] [0-9]{0,15}))',
    "number": '("-"? ("0" | [1-9] [0-9]{0,15}) ("." [0-9]{1,15})?)',
}


class _NotUnderstood(Exception):
    pass


def label_grammar(labels: Sequence[str]) -> str:
    return "root ::= " + " | ".join(map(_literal, labels))


def json_grammar(schema: dict[str, Any]) -> str | None:
    """JSON on one line, or None if the schema says more than this grammar would enforce."""
    try:
        root = _value(schema, schema.get("$defs", {}))
    except (_NotUnderstood, RecursionError):
        return None
    return f"# {json.dumps(schema)}\nroot ::= {root}\n{_CHARACTER}\n"


def _value(schema: dict[str, Any], definitions: dict[str, Any]) -> str:
    kind = schema.get("type")
    if not schema.keys() <= _UNDERSTOOD:
        raise _NotUnderstood
    if "$ref" in schema:
        return _value(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in schema:
        return _either([_value(part, definitions) for part in schema["anyOf"]])
    if listed := _listed_values(schema):
        return _either([_literal(json.dumps(value, ensure_ascii=False)) for value in listed])
    if kind == "object" and schema.get("properties"):
        return _object(schema, definitions)
    if kind == "array" and "items" in schema:
        return _array(schema, _value(schema["items"], definitions))
    if kind == "string":
        return f'("\\"" character{_repeats(schema.get("minLength", 0), schema.get("maxLength"))} "\\"")'
    if kind in _PLAIN and not schema.keys() & {"minimum", "maximum"}:
        return _PLAIN[kind]
    raise _NotUnderstood


def _listed_values(schema: dict[str, Any]) -> Sequence[Any]:
    if "const" in schema:
        return [schema["const"]]
    if schema.get("type") == "integer" and schema.keys() >= {"minimum", "maximum"}:
        values = range(int(schema["minimum"]), int(schema["maximum"]) + 1)
        return values if len(values) <= MAX_LISTED_INTEGERS else []
    return schema.get("enum", [])


def _object(schema: dict[str, Any], definitions: dict[str, Any]) -> str:
    fields: list[str] = []
    for name, part in schema["properties"].items():
        key = _literal((", " if fields else "{") + json.dumps(name, ensure_ascii=False) + ": ")
        optional = fields and name not in schema.get("required", [])
        fields.append(f"({key} {_value(part, definitions)}){'?' if optional else ''}")
    return f'({" ".join(fields)} "}}")'


def _array(schema: dict[str, Any], item: str) -> str:
    fewest, most = schema.get("minItems", 0), schema.get("maxItems")
    if most == 0:
        return '"[]"'
    more = "" if most == 1 else f' (", " {item}){_repeats(max(fewest - 1, 0), most and most - 1)}'
    return f'("[" ({item}{more}){"" if fewest else "?"} "]")'


def _repeats(fewest: int, most: int | None) -> str:
    return f"{{{fewest},{most if most is not None and most <= _MAX_REPEATS else ''}}}"


def _either(choices: list[str]) -> str:
    return f"({' | '.join(choices)})"


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
