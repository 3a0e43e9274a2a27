"""From a plain function to a Strands tool."""

import inspect
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError, create_model
from strands.tools.tools import PythonAgentTool
from strands.types.tools import AgentTool, ToolResult, ToolSpec, ToolUse

from agents.parallel import carried
from agents.providers.schemas import json_schema
from textio.errors import BadInput

# What models write for an argument that they mean to leave out.
_LEFT_OUT = (None, "None", "null", "N/A")


def function_tool(function: Callable[..., str], *given: Any) -> AgentTool:
    """The docstring is the description. `given` fills the first parameters, which the model never sees:
    it can't name a school or a teacher.

    BadInput and wrong arguments come back to the model as an error that it can act on.
    """
    arguments = _arguments(function, len(given))

    def run(use: ToolUse, **state: Any) -> ToolResult:
        try:
            said = {name: value for name, value in use["input"].items() if value not in _LEFT_OUT}
            values = arguments.model_validate(said)
        except ValidationError as error:
            problems = (f"{'.'.join(map(str, item['loc']))}: {item['msg']}" for item in error.errors())
            return _result(use, "error", "; ".join(problems))
        try:
            return _result(use, "success", function(*given, **dict(values)))
        except BadInput as error:
            return _result(use, "error", str(error))

    schema = json_schema(arguments)
    properties = {
        name: {key: value for key, value in part.items() if key != "default"}
        for name, part in schema["properties"].items()
    }
    spec: ToolSpec = {
        "name": function.__name__,
        "description": " ".join((function.__doc__ or "").split()),
        "inputSchema": {
            "json": {"type": "object", "properties": properties, "required": schema.get("required", [])}
        },
    }
    return PythonAgentTool(function.__name__, spec, carried(run))


@lru_cache
def _arguments(function: Callable[..., str], hidden: int) -> type[BaseModel]:
    fields: dict[str, Any] = {
        parameter.name: (
            parameter.annotation,
            ... if parameter.default is parameter.empty else parameter.default,
        )
        for parameter in list(inspect.signature(function).parameters.values())[hidden:]
    }
    return create_model(function.__name__, __config__=ConfigDict(coerce_numbers_to_str=True), **fields)


def _result(use: ToolUse, status: Any, text: str) -> ToolResult:
    return {"toolUseId": use["toolUseId"], "status": status, "content": [{"text": text}]}
