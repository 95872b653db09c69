"""Lists the tools of an MCP server, which is started by a command, reached at a URL or saved in a file.

No tool is ever called.
"""

import logging
import os
import re
import shlex
import sys
import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any, TextIO
from urllib.parse import urlsplit

from toolconform.core.errors import InputError, ToolconformError
from toolconform.formats import jsontext
from toolconform.formats.files import JSON_LINES_SUFFIXES, YAML_SUFFIXES, read_text
from toolconform.importers.private_values import new_redaction
from toolconform.importers.source import Found, Notes, by_place, read_data, read_json_lines, require_extra
from toolconform.importers.tool_arrays import tools_in
from toolconform.targets.environment import for_header, variable
from toolconform.targets.scrubbing import scrub_text

MAX_PAGES = 1000

Transport = AbstractAsyncContextManager[Any]


def find_tools(words: Sequence[str], notes: Notes, *, timeout: float, key_env: str | None) -> list[Found]:
    """Return the tools of the server that `words` name: a command, a URL or a saved reply's file."""
    first = words[0]
    if len(words) == 1 and _is_saved(first):
        return _saved(Path(first), notes)
    require_extra("mcp", "mcp")
    if first.lower().startswith(("http://", "https://")):
        if len(words) > 1:
            raise ToolconformError("Give one URL at a time.")
        return _from_url(first, _key(key_env) if key_env else None, timeout, notes)
    try:
        command = split_command(first) if len(words) == 1 and not os.path.isfile(first) else list(words)
    except ValueError as error:
        raise ToolconformError(f"The server's command cannot be split into words: {error}.") from None
    if not command:
        raise ToolconformError("The server's command is empty.")
    return _from_command(command, timeout, notes)


def split_command(command: str) -> list[str]:
    """Split a command into words as a shell would, except that the backslashes of a Windows path are kept.

    A backslash escapes only a space or a quote, and only outside Windows and in a command that has no such path.
    """
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split = True
    lexer.commenters = ""
    if os.name == "nt" or re.search(r"""\\[^\s"'\\()&$]""", command):
        lexer.escape = ""
    return list(lexer)


def _is_saved(source: str) -> bool:
    named_as_data = source.lower().endswith((".json", *JSON_LINES_SUFFIXES, *YAML_SUFFIXES))
    if os.path.isfile(source):
        return named_as_data or not (os.access(source, os.X_OK) or source.endswith((".py", ".js")))
    return named_as_data and " " not in source and "://" not in source


def _saved(path: Path, notes: Notes) -> list[Found]:
    """Return the tools of a saved reply or result, or of several pages of them in a list or one on each line."""
    lines = [line.strip() for line in read_text(path).split("\n") if line.strip()]
    one_a_line = len(lines) > 1 and all(line[0] + line[-1] == "{}" for line in lines)
    data = [value for _, value in read_json_lines(path)] if one_a_line else read_data(path)
    found: list[Found] = []
    page = None
    for place, page in by_place(data).items():
        if isinstance(page, dict) and "error" in page:
            raise InputError(path, None, f"the saved reply is an error: {jsontext.brief(page['error'])}")
        if isinstance(page, dict) and "result" in page:
            page, place = page["result"], f"{place}.result"
            if not isinstance(page, dict) or "tools" not in page:
                raise InputError(path, None, f"{place} has no `tools`, so this is not a reply to tools/list")
        found += tools_in(page, path, place, notes)
    if isinstance(page, dict) and page.get("nextCursor"):
        notes.append("Left out the later pages: the saved reply ends with a nextCursor.")
    return found


def _from_command(command: list[str], timeout: float, notes: Notes) -> list[Found]:
    from mcp.client.stdio import StdioServerParameters, stdio_client

    # The server gets the environment that it would get from a shell: many need a token even to start.
    server = StdioServerParameters(command=command[0], args=command[1:], env=dict(os.environ))
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as log:
        try:
            return _listed(stdio_client(server, log), command[0], timeout, notes)
        except ToolconformError as error:
            raise ToolconformError(f"{error}{_last_words(log)}") from None


def _last_words(log: TextIO) -> str:
    """Return the end of a server's error output, without keys, for appending to a message."""
    log.seek(max(0, log.seek(0, os.SEEK_END) - 2**16))
    lines = [line[:300] for line in new_redaction().scrub(log.read()).strip().splitlines()[-5:]]
    return "\n  ".join(["\nThe server's last output:", *lines]) if lines else ""


def _key(name: str) -> str:
    key = variable(name)
    if not key:
        # The name is not shown, in case it is the key itself.
        raise ToolconformError("The variable that --api-key-env names is not set, in the environment or in .env.")
    return for_header(name, key)


def _from_url(url: str, key: str | None, timeout: float, notes: Notes) -> list[Found]:
    import httpx2
    from mcp.client.sse import sse_client
    from mcp.client.streamable_http import streamable_http_client

    try:
        parts = urlsplit(url)
    except ValueError:
        raise ToolconformError("The server's URL is not a valid one.") from None
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    statuses: list[int] = []

    async def note_status(response: httpx2.Response) -> None:
        statuses.append(response.status_code)

    @asynccontextmanager
    async def streamable() -> AsyncIterator[Any]:
        async with (
            httpx2.AsyncClient(headers=headers, timeout=None, event_hooks={"response": [note_status]}) as client,
            streamable_http_client(url, http_client=client) as streams,
        ):
            yield streams

    transport = sse_client(url, headers, timeout) if parts.path.rstrip("/").endswith("/sse") else streamable()
    # Any part of a URL but its host may hold a key.
    host = parts.netloc.rpartition("@")[2]
    try:
        return _listed(transport, host, timeout, notes)
    except ToolconformError as error:
        message = scrub_text(str(error), filter(None, (url, key, parts.password, parts.query)), "…")
        if statuses and statuses[-1] >= 400:
            hint = " Name the variable that holds its key with --api-key-env." if statuses[-1] in (401, 403) else ""
            message += f"\nThe server answered HTTP {statuses[-1]}.{hint}"
        raise ToolconformError(message) from None


def _listed(transport: Transport, server: str, timeout: float, notes: Notes) -> list[Found]:
    import anyio

    # The SDK only logs the tools that it drops. Taking its log also keeps its tracebacks off the terminal.
    log = BufferingHandler(capacity=sys.maxsize)
    logging.root.addHandler(log)
    try:
        tools = anyio.run(_list_pages, transport, timeout)
    except Exception as error:  # the SDK raises its transports' own errors, in groups
        cause: BaseException = error
        while isinstance(cause, BaseExceptionGroup):
            cause = cause.exceptions[0]
        if isinstance(cause, TimeoutError):
            reason = f"no full answer in {timeout:g} s. A slow server needs a longer --timeout."
        elif isinstance(cause, OSError) and cause.strerror:
            reason = cause.strerror
        else:
            reason = " ".join(str(cause).split())[:400] or type(cause).__name__
        raise InputError(server, None, f"cannot list the MCP server's tools: {reason}") from None
    finally:
        logging.root.removeHandler(log)
    lines = (record.getMessage() for record in log.buffer)
    notes += (line.replace("dropping tool", "Left out", 1) for line in lines if line.startswith("dropping tool"))
    return tools_in(tools, server, "$.tools", notes)


async def _list_pages(transport: Transport, timeout: float) -> list[dict[str, Any]]:
    import anyio
    from mcp import Client

    tools: list[dict[str, Any]] = []
    cursors: list[str | None] = [None]
    with anyio.fail_after(timeout):
        async with Client(transport) as client:
            while True:
                page = await client.list_tools(cursor=cursors[-1])
                tools += [tool.model_dump(mode="json", by_alias=True, exclude_unset=True) for tool in page.tools]
                if not page.next_cursor:
                    return tools
                if page.next_cursor in cursors or len(cursors) == MAX_PAGES:
                    raise ToolconformError(f"its pages repeat, or go on past {MAX_PAGES}")
                cursors.append(page.next_cursor)
    raise TimeoutError
