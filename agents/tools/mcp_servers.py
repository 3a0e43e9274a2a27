"""The operator's list of MCP servers, and how each is reached."""

import asyncio
import json
import os
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from string import Template
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, PositiveFloat, model_validator

from textio.encodings import decode_text


class Server(BaseModel):
    """One entry of `mcpServers`, as desktop MCP clients write it."""

    model_config = ConfigDict(coerce_numbers_to_str=True, hide_input_in_errors=True)

    command: str = ""
    args: list[str] = []
    env: dict[str, str] = {}
    cwd: str | None = None
    url: str = ""
    type: str = ""
    headers: dict[str, str] = {}
    tools: list[str] | None = None
    disabled: bool = False
    startup_timeout: PositiveFloat = 30
    timeout: PositiveFloat = 30

    @model_validator(mode="after")
    def _has_one_address(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("give either a command or a url")
        return self


def read_servers(path: Path) -> dict[str, Any]:
    config = json.loads(decode_text(path.read_bytes(), path.name))
    servers = config.get("mcpServers", config) if isinstance(config, dict) else None
    if not isinstance(servers, dict):
        raise ValueError('it must hold {"mcpServers": {NAME: SERVER}}')
    return servers


@asynccontextmanager
async def transport(server: Server, ready: threading.Event) -> AsyncIterator[Any]:
    """Closes itself unless `ready` is set in time. Strands waits for ever on a server that says nothing,
    its own start-up time-out notwithstanding."""
    async with asyncio.timeout(None) as limit, AsyncExitStack() as stack:

        def give_up() -> None:
            if not ready.is_set():
                limit.reschedule(0)

        stack.callback(asyncio.get_running_loop().call_later(server.startup_timeout, give_up).cancel)
        yield await _open(server, stack)


async def _open(server: Server, stack: AsyncExitStack) -> Any:
    from mcp.client.sse import sse_client
    from mcp.client.stdio import StdioServerParameters, stdio_client
    from mcp.client.streamable_http import create_mcp_http_client, streamable_http_client

    if server.command:
        program = StdioServerParameters(
            command=server.command, args=server.args, env=_filled(server.env), cwd=server.cwd
        )
        # A Celery worker replaces sys.stderr with something that a child process can't write to.
        return await stack.enter_async_context(stdio_client(program, errlog=sys.__stderr__))
    if server.type == "sse":
        return await stack.enter_async_context(sse_client(server.url, headers=_filled(server.headers)))
    http = await stack.enter_async_context(create_mcp_http_client(headers=_filled(server.headers)))
    return await stack.enter_async_context(streamable_http_client(server.url, http_client=http))


def _filled(values: dict[str, str]) -> dict[str, str]:
    """`${NAME}` is read from the environment, so that keys can stay out of the file."""
    return {name: Template(value).safe_substitute(os.environ) for name, value in values.items()}
