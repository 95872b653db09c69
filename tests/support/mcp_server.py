"""A real MCP server, made with the official SDK. As a script it serves stdio: `mcp_server.py [BEHAVIOUR]`."""

import sys
from pathlib import Path

import anyio
from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server

SCHEMA = {
    "type": "object",
    "properties": {"path": {"$ref": "#/$defs/Path"}, "lines": {"type": ["integer", "null"], "default": None}},
    "required": ["path"],
    "$defs": {"Path": {"type": "string", "pattern": "^/"}},
}
TOOLS = [
    types.Tool(name="files.read", description="Read a file.", input_schema=SCHEMA),
    types.Tool(name="files.delete", description="Delete a file.", input_schema=SCHEMA),
    types.Tool(name="now", input_schema={"type": "object"}),
]
BAD_HEADER = {"type": "object", "properties": {"a": {"type": "string", "x-mcp-header": "not a header"}}}


def make(behaviour="paging"):
    async def list_tools(context, params):
        if behaviour == "hang":
            await anyio.sleep_forever()
        if behaviour == "bad-header":
            return types.ListToolsResult(tools=[*TOOLS, types.Tool(name="odd", input_schema=BAD_HEADER)])
        index = int(params.cursor) if params and params.cursor else 0
        following = "1" if behaviour == "circle" else str(index + 1) if index + 1 < len(TOOLS) else None
        return types.ListToolsResult(tools=[TOOLS[index]], next_cursor=following)

    async def call_tool(context, params):
        Path("called").touch()
        return types.CallToolResult(content=[])

    return Server("files", on_list_tools=list_tools, on_call_tool=call_tool)


async def serve_stdio(server):
    async with stdio_server() as streams:
        await server.run(*streams, server.create_initialization_options())


if __name__ == "__main__":
    anyio.run(serve_stdio, make(*sys.argv[1:]))
