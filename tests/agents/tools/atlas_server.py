"""A real MCP server on standard input and output or, given a port, on loopback."""

import os
import sys
import time

from mcp.server.mcpserver import MCPServer

server = MCPServer("atlas")


@server.tool()
def capital(country: str) -> str:
    """The capital of a country."""
    return {"Peru": "Lima", "中国": "北京"}[country]


@server.tool(name="long.story")
def long_story() -> str:
    return "la " * 100_000


@server.tool()
def secrets() -> str:
    return f"{os.environ.get('OPENAI_API_KEY')} {os.environ.get('ATLAS_EDITION')}"


@server.tool()
def hang() -> str:
    time.sleep(20)
    return "late"


@server.tool()
def die() -> str:
    os._exit(1)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[1]))
    else:
        server.run()
