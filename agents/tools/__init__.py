"""The tools that a model may choose to call."""

from collections.abc import Iterator
from contextlib import contextmanager

from django_scopes import get_scope
from strands.types.tools import AgentTool

from agents.tools.algebra import algebra_tool
from agents.tools.calculator import calculator_tool
from agents.tools.knowledge import knowledge_tool
from agents.tools.mcp import mcp_tools
from sources.search import has_knowledge


@contextmanager
def writer_tools(*, library: bool = True) -> Iterator[list[AgentTool]]:
    """For the school in scope. Enter it inside a step, so that a failed MCP server is recorded there."""
    school = get_scope()["school"]
    # A search of an empty library would only cost a model call.
    search = [knowledge_tool(school)] if library and has_knowledge(school) else []
    with mcp_tools(school) as remote:
        yield [calculator_tool(), algebra_tool(), *search, *remote]
