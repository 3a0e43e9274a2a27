"""A reply's JSON schema, in the shapes that servers take."""

import copy
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from pydantic import BaseModel
from strands.types.tools import ToolSpec


@lru_cache(maxsize=256)
def json_schema(shape: type[BaseModel]) -> dict[str, Any]:
    """Without pydantic's title for each field: hosted models are paid for by the token."""
    schema = shape.model_json_schema()
    for part in _parts(schema):
        if part is not schema:
            part.pop("title", None)
    return schema


def response_format(schema: dict[str, Any], *, strict: bool) -> dict[str, Any]:
    name = re.sub(r"[^A-Za-z0-9_-]", "_", schema.get("title", "reply"))[:64]
    closed = _closed(schema) if strict else None
    wanted = {"name": name, "schema": closed, "strict": True} if closed else {"name": name, "schema": schema}
    return {"type": "json_schema", "json_schema": wanted}


def without_filler(spec: ToolSpec) -> ToolSpec:
    """Strands describes each undescribed parameter by its name, which a model must then read twice."""
    spec = copy.deepcopy(spec)
    for name, part in spec["inputSchema"]["json"].get("properties", {}).items():
        if part.get("description") in (f"Property {name}", f"Parameter {name}"):
            del part["description"]
    return spec


def _closed(schema: dict[str, Any]) -> dict[str, Any] | None:
    """OpenAI enforces a schema only if every field is listed and required."""
    closed = copy.deepcopy(schema)
    for part in _parts(closed):
        part.pop("default", None)
        if part.get("type") == "object":
            if "properties" not in part:
                return None
            part |= {"required": list(part["properties"]), "additionalProperties": False}
    return closed


def _parts(schema: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield schema
    inner = [*schema.get("properties", {}).values(), *schema.get("$defs", {}).values(), schema.get("items")]
    for keyword in ("anyOf", "oneOf", "allOf", "prefixItems"):
        inner += schema.get(keyword, [])
    for part in inner:
        if isinstance(part, dict):
            yield from _parts(part)
