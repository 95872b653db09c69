import json
import os
import shlex
import socket
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
import uvicorn
from mcp.server import MCPServer
from starlette.responses import Response

from support import mcp_server
from support.importing import OUT, imported, refused, saved
from toolconform.importers.mcp import split_command

COMMAND = [sys.executable, mcp_server.__file__]
NAMES = ["files_read", "files_delete", "now"]
KEY = "k3y-0123456789abcdef"


@contextmanager
def serving(app):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=0.2))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


def needing_a_key(app):
    async def guarded(scope, receive, send):
        allowed = scope["type"] != "http" or (b"authorization", f"Bearer {KEY}".encode()) in scope["headers"]
        await (app if allowed else Response(status_code=401))(scope, receive, send)

    return guarded


def test_a_command_gives_every_page_unchanged_and_calls_nothing():
    result = imported("mcp", shlex.join(COMMAND))
    assert list(result.tools) == NAMES
    read = result.tools["files_read"]
    assert (read.original_name, read.description, read.parameters) == ("files.read", "Read a file.", mcp_server.SCHEMA)
    assert not Path("called").exists()


def test_a_server_of_the_handshake_era_that_prints_a_banner():
    code = """
import json, sys
print("starting", flush=True)
results = {
    "initialize": {"protocolVersion": "2024-11-05", "capabilities": {"tools": {}}, "serverInfo": {"name": "a", "version": "1"}},
    "tools/list": {"tools": [{"name": "old", "inputSchema": {"type": "object"}}]},
}
for request in map(json.loads, sys.stdin):
    if "id" in request:
        known = request["method"] in results
        reply = {"result": results[request["method"]]} if known else {"error": {"code": -32601, "message": "no"}}
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
"""  # noqa: E501
    result = imported("mcp", "--", sys.executable, "-c", code)
    assert list(result.tools) == ["old"]
    assert "Traceback" not in result.output


def test_a_hung_command_times_out_and_is_ended():
    code = "import os, sys; open('pid', 'w').write(str(os.getpid())); sys.stdin.read()"
    assert "no full answer in 1 s." in refused("mcp", "--timeout", "1", "--", sys.executable, "-c", code)
    with pytest.raises(ProcessLookupError):
        os.kill(int(Path("pid").read_text()), 0)


def test_a_command_that_dies_shows_its_last_words(monkeypatch):
    monkeypatch.setenv("COMPLAINT", f"no config \x1b[31m for {KEY}")
    monkeypatch.setenv("FILES_TOKEN", KEY)
    message = refused("mcp", "--", sys.executable, "-c", "import os, sys; sys.exit(os.environ['COMPLAINT'])")
    assert "cannot list the MCP server's tools" in message
    assert "no config \\u001b[31m for [redacted]" in message


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("./no-such-server --flag", "./no-such-server: cannot list the MCP server's tools: No such file"),
        ("server 'open", "No closing quotation"),
        (" ", "empty"),
        ("missing.json", "missing.json: cannot read it"),
    ],
)
def test_sources_that_are_nothing(source, words):
    assert words in refused("mcp", source)


def test_a_url_with_a_key(monkeypatch):
    with serving(needing_a_key(mcp_server.make().streamable_http_app())) as url:
        message = refused("mcp", f"{url}/mcp?token={KEY}")
        assert "HTTP 401" in message
        assert "--api-key-env" in message
        assert "is not set" in refused("mcp", f"{url}/mcp", "--api-key-env", "FILES_KEY")
        monkeypatch.setenv("FILES_KEY", KEY)
        result = imported("mcp", f"{url}/mcp?token={KEY}", "--api-key-env", "FILES_KEY")
    assert list(result.tools) == NAMES
    assert KEY not in message + result.output + OUT.read_text()
    assert not Path("called").exists()


def test_the_older_sse_transport():
    server = MCPServer("sums")

    @server.tool()
    def add(a: int, b: int) -> int:
        """Add two integers."""

    with serving(server.sse_app()) as url:
        assert imported("mcp", f"{url}/sse").tools["add"].parameters["required"] == ["a", "b"]


@pytest.mark.parametrize(("behaviour", "words"), [("hang", "no full answer in 1 s."), ("circle", "pages repeat")])
def test_a_url_that_never_finishes(behaviour, words):
    with serving(mcp_server.make(behaviour).streamable_http_app()) as url:
        assert words in refused("mcp", f"{url}/mcp", "--timeout", "1")


def test_a_tool_that_the_sdk_drops_is_named():
    with serving(mcp_server.make("bad-header").streamable_http_app()) as url:
        result = imported("mcp", f"{url}/mcp")
    assert list(result.tools) == NAMES
    assert "Left out 'odd'" in result.output


def test_a_port_that_refuses():
    with socket.socket() as unlistening:
        unlistening.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{unlistening.getsockname()[1]}"
        message = refused("mcp", f"http://user:{KEY}@{host}/{KEY}/mcp")
    assert message.startswith(f"{host}: cannot list")
    assert KEY not in message


A, B = ({"name": name, "inputSchema": {"type": "object"}} for name in "ab")
PAGES = [{"id": 1, "result": {"tools": [A], "nextCursor": "x"}}, {"id": 2, "result": {"tools": [B]}}]


@pytest.mark.parametrize(
    "data",
    [{"id": 1, "result": {"tools": [A, B]}}, {"tools": [A, B]}, [A, B], PAGES, "\n".join(map(json.dumps, PAGES))],
)
def test_saved_replies_need_no_sdk(data, monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    result = imported("mcp", saved(data))
    assert list(result.tools) == ["a", "b"]
    assert "Left out" not in result.output


def test_a_saved_page_that_is_not_the_last():
    assert "Left out the later pages" in imported("mcp", saved(PAGES[0])).output


def test_saved_replies_that_list_no_tools():
    assert "is an error" in refused("mcp", saved({"id": 1, "error": {"code": -32601}}))
    assert "not a reply to tools/list" in refused("mcp", saved({"id": 1, "result": {"prompts": []}}))


def test_a_missing_sdk_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    assert "'mcp' extra" in refused("mcp", shlex.join(COMMAND))


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (r"C:\Python\python.exe src\new\server.py", [r"C:\Python\python.exe", r"src\new\server.py"]),
        (
            r'"C:\Program Files\node.exe" \\host\a.js D:\ #1',
            [r"C:\Program Files\node.exe", r"\\host\a.js", "D:\\", "#1"],
        ),
        (r"python my\ server.py 'a b'", ["python", "my server.py", "a b"]),
    ],
)
def test_a_windows_path_keeps_its_backslashes(command, words):
    assert split_command(command) == words
