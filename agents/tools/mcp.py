"""The tools of the MCP servers that the operator lists in the file named by EXAMGEN_MCP_CONFIG."""

import json
import logging
import re
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from django.conf import settings
from django.utils.translation import gettext as _
from strands.tools.tools import PythonAgentTool
from strands.types.tools import AgentTool, ToolResult, ToolUse

from agents.providers.tool_calls import result_text
from agents.tools.mcp_servers import Server, read_servers, transport
from schools.models import School
from telemetry.calls import begin_tool_call
from textio.errors import BadInput

logger = logging.getLogger(__name__)

MAX_TOOLS = 40
MAX_RESULT_CHARACTERS = 8000
MAX_NAME = 64


@dataclass
class _Connections:
    lock: threading.Lock = field(default_factory=threading.Lock)
    users: int = 0
    clients: ExitStack = field(default_factory=ExitStack)
    tools: list[AgentTool] = field(default_factory=list)
    failures: dict[str, str] = field(default_factory=dict)


# Questions written at once share their connections. Schools don't: a server may keep state for a session.
_by_school: WeakValueDictionary[Any, _Connections] = WeakValueDictionary()


@contextmanager
def mcp_tools(school: School) -> Iterator[list[AgentTool]]:
    """A server that fails is a failed tool call of the current step, and the work goes on without it."""
    if not settings.EXAMGEN_MCP_CONFIG:
        yield []
        return
    shared = _by_school.setdefault(school.pk, _Connections())
    with shared.lock:
        if not shared.users:
            _connect_all(shared)
        shared.users += 1
    try:
        for name, problem in shared.failures.items():
            begin_tool_call(name).fail(problem, cause="mcp_server")
        yield list(shared.tools)
    finally:
        with shared.lock:
            shared.users -= 1
            if not shared.users:
                shared.clients.close()


def _connect_all(shared: _Connections) -> None:
    shared.tools, shared.failures = [], {}
    try:
        servers = read_servers(Path(settings.EXAMGEN_MCP_CONFIG).expanduser())
    except (OSError, ValueError, BadInput) as error:
        logger.warning("EXAMGEN_MCP_CONFIG can't be read: %s", error)
        shared.failures["mcp"] = _(
            "The file named by EXAMGEN_MCP_CONFIG can't be read. The server's log says why."
        )
        return
    tools: dict[str, AgentTool] = {}
    for name, server in servers.items():
        try:
            offered = _connect(name, Server.model_validate(server), shared.clients)
            tools |= {tool.tool_name: tool for tool in offered}
        except Exception as error:
            # Schools read their telemetry, and the details may hold the operator's addresses and keys.
            logger.warning("MCP server %s failed: %r", name, error)
            message = _("The MCP server “{name}” couldn't be used. The server's log says why.")
            shared.failures[f"mcp:{name}"] = message.format(name=name)
    if len(tools) > MAX_TOOLS:
        logger.warning("Only the first %d MCP tools are offered. Name the wanted ones in `tools`.", MAX_TOOLS)
    shared.tools = list(tools.values())[:MAX_TOOLS]


def _connect(name: str, server: Server, clients: ExitStack) -> list[AgentTool]:
    from strands.tools.mcp import MCPClient

    if server.disabled:
        return []
    ready = threading.Event()
    client = MCPClient(
        partial(transport, server, ready), prefix=name, startup_timeout=ceil(server.startup_timeout)
    )
    client.start()
    clients.callback(_disconnect, name, client)
    page = client.list_tools_sync()
    tools = list(page)
    while page.pagination_token:
        page = client.list_tools_sync(page.pagination_token)
        tools += page
    ready.set()
    wanted = (tool for tool in tools if server.tools is None or tool.mcp_tool.name in server.tools)
    return [_bounded(tool, server.timeout) for tool in wanted]


def _disconnect(name: str, client: Any) -> None:
    try:
        client.stop(None, None, None)
    except Exception as error:
        logger.warning("MCP server %s had failed: %r", name, error)


def _bounded(remote: Any, seconds: float) -> AgentTool:
    """With a time limit, a name that every provider takes, and a result that is text of limited length."""

    def run(use: ToolUse, **state: Any) -> ToolResult:
        result = remote.mcp_client.call_tool_sync(
            use["toolUseId"],
            remote.mcp_tool.name,
            use["input"],
            read_timeout_seconds=timedelta(seconds=seconds),
        )
        text = result_text(result) or json.dumps(result.get("structuredContent"), ensure_ascii=False)
        if len(text) > MAX_RESULT_CHARACTERS:
            text = f"{text[:MAX_RESULT_CHARACTERS]}… (+{len(text) - MAX_RESULT_CHARACTERS})"
        return {"toolUseId": use["toolUseId"], "status": result["status"], "content": [{"text": text}]}

    name = re.sub(r"[^A-Za-z0-9_-]", "_", remote.tool_name)[:MAX_NAME]
    spec = remote.tool_spec
    return PythonAgentTool(
        name, {"name": name, "description": spec["description"], "inputSchema": spec["inputSchema"]}, run
    )
