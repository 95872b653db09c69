import base64
import gzip
import json
import os
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
import yaml

from support.block_dialects import aws_events
from toolconform.audit import bodies
from toolconform.cli import main

URL = "https://api.example.com/v1/chat/completions"
REQUEST = {"model": "m", "messages": [], "tools": [{"type": "function", "function": {"name": "add"}}]}
CALLS = [{"name": "add", "arguments": {"a": "é"}}]
TRAFFIC = os.environ.get("TOOLCONFORM_TRAFFIC")
needs_traffic = pytest.mark.skipif(not TRAFFIC, reason="TOOLCONFORM_TRAFFIC is not set")


def chat(*ids, kind="function"):
    calls = [
        {"id": call_id, "type": kind, "function": {"name": "add", "arguments": json.dumps({"a": "é" * count})}}
        for count, call_id in enumerate(ids, 1)
    ]
    message = {"role": "assistant", "content": "Né.", "tool_calls": calls}
    return json.dumps(
        {"choices": [{"index": 0, "message": message, "finish_reason": "tool_calls"}]}, ensure_ascii=False
    )


GOOD, BAD = chat("c1"), chat("c1", "c1")
RAW = GOOD.encode()
CHUNKS = [gzip.compress(RAW)[:10], gzip.compress(RAW)[10:]]


def interaction(body=GOOD, url=URL, request=REQUEST, status=200, method="POST", headers=None, sent_headers=None):
    return {
        "request": {
            "method": method,
            "uri": url,
            "body": request and json.dumps(request),
            "headers": sent_headers or {},
        },
        "response": {"status": {"code": status}, "headers": headers or {}, "body": {"string": body}},
    }


def cassette(*interactions):
    return yaml.dump({"interactions": list(interactions), "version": 1}, Dumper=yaml.CSafeDumper)


def har(status=200, **content):
    request = {"method": "POST", "url": URL, "headers": [], "postData": {"text": json.dumps(REQUEST)}}
    response = {"status": status, "headers": [{"name": "Content-Encoding", "value": "br"}], "content": content}
    stack = json.loads('{"parent":' * 150 + "0" + "}" * 150)
    return json.dumps({"log": {"entries": [{"request": request, "response": response, "_initiator": stack}]}})


def ruby(**body):
    request = {"method": "post", "uri": "<BASE>/chat/completions", "body": {"string": json.dumps(REQUEST)}}
    return {"http_interactions": [{"request": request, "response": {"status": {"code": 200}, "body": body}}]}


def encoded(body, encoding):
    return cassette(interaction(body, headers={"Content-Encoding": [encoding]}))


@pytest.fixture
def audit(tmp_path, monkeypatch, capsys):
    """Saves files, runs the command, and gives its status, its output and its complaints."""
    monkeypatch.chdir(tmp_path)

    def run(files, *words):
        for name, content in ({"a.yaml": files} if isinstance(files, str) else files).items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        status = main(["audit", *(words or ("a.yaml", "--json"))])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()] if "--json" in words or not words else out, err

    return run


SENT = {"method": "POST", "uri": URL, "body": json.dumps(REQUEST)}
FORMATS = {
    "vcrpy": cassette(interaction()),
    "vcrpy, Windows": "\ufeff" + cassette(interaction()).replace("\n", "\r\n"),
    "vcrpy, JSON": json.dumps({"interactions": [interaction()]}),
    "vcrpy, binary": cassette(interaction(RAW)),
    "vcrpy, gzip with its header removed": cassette(interaction(gzip.compress(RAW))),
    "vcrpy, deflate": encoded(zlib.compress(RAW), "deflate"),
    "vcrpy, decompressed with its header kept": encoded(RAW, "gzip"),
    "vcrpy, Python tags": cassette(interaction()).replace("method: POST", "method: !!python/unicode POST"),
    "vcrpy, parsed_body": cassette(
        {
            "request": {"method": "POST", "uri": URL, "parsed_body": REQUEST},
            "response": {"status": {"code": 200}, "parsed_body": json.loads(GOOD)},
        }
    ),
    "vcrpy, old httpx": cassette({"request": SENT, "response": {"status_code": 200, "content": GOOD}}),
    "toolconform": cassette(interaction() | {"toolconform": {"request": "x"}}),
    "Ruby": yaml.safe_dump(ruby(string=GOOD)),
    "Ruby, binary": yaml.safe_dump(ruby(string=RAW)).replace("!!binary", "!binary"),
    "Ruby, base64": json.dumps(ruby(base64_string=base64.encodebytes(RAW).decode())),
    "go-vcr": cassette(
        {
            "request": {"method": "POST", "url": URL, "body": json.dumps(REQUEST)},
            "response": {"status": "200 OK", "code": 200, "body": GOOD},
        }
    ),
    "HAR": har(text=GOOD),
    "Polly.js": har(text=json.dumps([base64.b64encode(chunk).decode() for chunk in CHUNKS]), encoding="base64"),
    "Polly.js 5": har(text=json.dumps([chunk.hex() for chunk in CHUNKS]), _isBinary=True),
    "HAR, base64": har(text=base64.b64encode(RAW).decode(), encoding="base64"),
}


@pytest.mark.parametrize("name", FORMATS)
def test_each_format_gives_the_same_line(audit, name):
    status, (line,), err = audit(FORMATS[name])
    expected = {"file": "a.yaml", "index": 0, "dialect": "openai-chat", "calls": CALLS, "text": "Né.", "findings": []}
    assert (status, err, line | expected) == (0, "", line)


@pytest.mark.parametrize(
    ("encoding", "module"), [("gzip", "gzip"), ("deflate", "zlib"), ("br", "brotli"), ("zstd", "zstandard")]
)
def test_compressed_bodies_whole_cut_and_too_large(audit, monkeypatch, encoding, module):
    compress = pytest.importorskip(module).compress
    monkeypatch.setattr(bodies, "MAX_BODY_BYTES", 2**20)
    assert audit(encoded(compress(RAW), encoding))[1][0]["calls"] == CALLS
    assert "cannot be decompressed" in audit(encoded(compress(RAW)[:-9], encoding))[1][0]["skipped"]
    assert "limit of 1 MiB" in audit(encoded(compress(b" " * 2**21), encoding))[1][0]["skipped"]


def test_a_missing_decompressor_is_named(audit, monkeypatch):
    monkeypatch.setitem(sys.modules, "brotli", None)
    assert "install brotli" in audit(encoded(b"\x8b\x02\x80", "br"))[1][0]["skipped"]


EVENTS = aws_events(
    ("contentBlockDelta", {"contentBlockIndex": 0, "delta": {"text": "Hi"}}),
    ("messageStop", {"stopReason": "end_turn"}),
)
BEDROCK = "https://bedrock-runtime.us-east-1.amazonaws.com/model/us.m%3A0/converse-stream"
VERTEX = "https://us-east5-aiplatform.googleapis.com/v1/projects/p/locations/l/publishers"
AZURE = "https://r.openai.azure.com/openai"
CLAUDE = json.dumps({"content": [{"type": "text", "text": "Hi"}], "stop_reason": "end_turn"})
GEMINI = json.dumps({"candidates": [{"content": {"parts": [{"text": "Hi"}]}, "finishReason": "STOP"}]})
CHAT = json.dumps({"choices": [{"message": {"role": "assistant", "content": "Hi"}, "finish_reason": "stop"}]})
OUTPUT = [{"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Hi"}]}]


@pytest.mark.parametrize(
    ("url", "sent", "body", "dialect", "model"),
    [
        (BEDROCK, {"messages": []}, EVENTS, "bedrock", "us.m:0"),
        (f"{VERTEX}/anthropic/models/c@1:rawPredict", {"messages": []}, CLAUDE, "anthropic", "c@1"),
        (f"{VERTEX}/google/models/g:generateContent", {"contents": []}, GEMINI, "gemini", "g"),
        (f"{AZURE}/deployments/d/chat/completions?api-version=1", {"messages": []}, CHAT, "openai-chat", "d"),
        (
            f"{AZURE}/v1/responses?api-version=1",
            {"model": "m", "input": ""},
            json.dumps({"status": "completed", "output": OUTPUT}),
            "openai-responses",
            "m",
        ),
        ("https://h/anthropic/v1/messages?beta=true", REQUEST, CLAUDE, "anthropic", "m"),
        (
            "http://[::1]:11434/api/chat",
            REQUEST | {"stream": False},
            '{"message": {"content": "Hi"}, "done": true}',
            "ollama",
            "m",
        ),
    ],
)
def test_the_dialect_and_model_come_from_the_request(audit, url, sent, body, dialect, model):
    _, (line,), _ = audit(cassette(interaction(body, url, sent)))
    assert (line["dialect"], line["model"], line["text"], line["findings"]) == (dialect, model, "Hi", [])


def test_other_traffic_is_passed_over_and_keeps_its_place(audit):
    others = [
        interaction(method="GET"),
        interaction(url="https://h/v1/embeddings"),
        interaction(url="https://h/v1/messages/count_tokens"),
        interaction(url="https://h/login?next=/v1/chat/completions", request={"user": "me"}),
        interaction("{}", "http://h/api/chat", REQUEST | {"_debug_render_only": True}),
        interaction("{}", "https://h/v1/threads/t/messages", {"role": "user"}),
        interaction('data: {"type": "start"}\n\n', "https://app/api/chat", {"model": "m", "messages": []}),
        interaction("<html></html>", "https://app/api/chat", {"messages": []}),
        interaction("{}", "https://mail/v3/messages", "", sent_headers={"Content-Type": ["multipart/form-data"]}),
    ]
    status, lines, _ = audit(cassette(*others, interaction()))
    assert (status, [line["index"] for line in lines]) == (0, [len(others)])
    status, _, err = audit(cassette(*others))
    assert (status, err) == (2, "Nothing was checked: the recordings hold no exchange with a model.\n")


@pytest.mark.parametrize(
    ("recording", "reason"),
    [
        (har(size=300), "reply's body was not recorded"),
        (har(status=0), "no reply"),
        (har(text="A", encoding="base64"), "not valid base64"),
        (cassette(interaction("")), "reply's body was not recorded"),
        (cassette(interaction(request=None)), "request's body was not recorded"),
        (cassette(interaction(EVENTS.decode(errors="replace"), BEDROCK)), "recorded as text"),
    ],
    ids=range(6),
)
def test_what_the_recorder_lost_is_not_the_servers_fault(audit, recording, reason):
    status, (line,), _ = audit(recording)
    assert (status, line["findings"]) == (2, [])
    assert reason in line["skipped"]
    out = audit(recording, "a.yaml")[1]
    assert reason in out and out.endswith("1 skipped.\n")


@pytest.mark.parametrize(
    ("recorded", "status", "codes"),
    [
        (interaction(BAD), 1, ["id-duplicate"]),
        (interaction("", headers={"Content-Length": ["0"]}), 1, ["envelope-malformed"]),
        (interaction(chat("call_REDACTED", "call_REDACTED")), 0, []),
        (interaction(chat("c1", kind=None)), 0, ["id-or-type-missing"]),
        (interaction('{"error": {"code": "tool_use_failed"}}', status=400), 0, ["generation-rejected"]),
        (interaction('{"error": "Down."}', status=503), 2, []),
    ],
)
def test_only_a_servers_finding_of_severity_error_exits_1(audit, recorded, status, codes):
    result, (line,), _ = audit(cassette(recorded))
    assert (result, [found["code"] for found in line["findings"]]) == (status, codes)
    assert all(found.keys() >= {"blame", "severity", "message"} for found in line["findings"])


@pytest.mark.parametrize("status", [401, 500])
def test_errors_alone_leave_nothing_checked(audit, status):
    failed = interaction('{"error": "No."}', status=status)
    result, _, complaint = audit(cassette(failed))
    assert (result, complaint.startswith("Nothing was checked")) == (2, True)
    assert audit(cassette(failed, interaction()))[0] == 0


def test_the_summary_groups_by_host_and_model(audit):
    other = interaction('{"error": "Down."}', "http://localhost:8000/v1/chat/completions", status=503)
    status, out, _ = audit(cassette(interaction(), *[interaction(BAD)] * 4, other), "a.yaml")
    assert status == 1
    assert out.splitlines() == [
        "api.example.com m (openai-chat): 5 exchanges, 9 calls",
        "  id-duplicate [server error], 4 times",
        '    Two calls have the id "c1".',
        '    > add {"a": "é"} add {"a": "éé"}',
        "    in a.yaml #1, a.yaml #2, a.yaml #3 and 1 more",
        "localhost:8000 m (openai-chat): 1 exchange, 0 calls",
        "  HTTP 503 (outage), 1 time",
        "    > Down.",
        "    in a.yaml #5",
        "",
        "6 model exchanges in 1 recording: 4 server errors, 0 model errors, 0 undecided errors, 0 warnings.",
    ]


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_no_key_and_no_control_character_is_printed(audit, flags):
    url = "https://me:pass-w0rd-1@h/v1/chat/completions?key=query-s3cret"
    error = json.dumps({"error": "\x1b[2J\x9b query-s3cret pass-w0rd-1 header-s3cret"})
    recorded = interaction(
        error, url, REQUEST | {"model": "\x1b[1m"}, 401, sent_headers={"Authorization": ["Bearer header-s3cret"]}
    )
    shown = str(audit(cassette(recorded), "a.yaml", *flags)[1])
    assert shown.count("[key]") == 3
    assert not any(text in shown for text in ("s3cret", "w0rd", "me:", "\x1b", "\x9b"))


@pytest.mark.parametrize("echo", [r"s3cret\/w0rd+9=", r"s3cret/w0rd\u002B9\u003d", "s3cret%2Fw0rd%2b9%3D"])
def test_a_key_is_hidden_however_the_reply_escapes_it(audit, echo):
    recorded = interaction(f'{{"error": "bad key {echo}"}}', status=401, sent_headers={"X-Api-Key": ["s3cret/w0rd+9="]})
    (line,) = audit(cassette(recorded))[1]
    assert line["failure"]["message"] == "bad key [key]"


def test_a_folder_gives_each_recording_once_and_nothing_else(audit):
    files = {
        "t/b/x.HAR": har(text=GOOD),
        "t/a.yml": cassette(interaction()),
        "t/compose.yaml": "services: [{{ broken",
        "t/menu.json": '{"entries": []}',
        "t/.git/x.yaml": cassette(interaction(BAD)),
    }
    status, lines, err = audit(files, "t", "t/b", "t/a.yml", "--json")
    assert (status, err, [line["file"] for line in lines]) == (0, "", ["t/a.yml", "t/b/x.HAR"])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("cut.yaml", "interactions:\n"),
        ("empty.har", ""),
        ("lfs.yaml", "version https://git-lfs.github.com/spec/v1\n"),
        ("entry.yaml", cassette(interaction(), None)),
    ],
    ids=range(4),
)
def test_a_damaged_recording_beside_a_good_one_is_not_passed_over(audit, name, content):
    status, _, err = audit({"t/a.yaml": cassette(interaction()), f"t/{name}": content}, "t")
    assert (status, err.startswith(f"t/{name}: ")) == (2, True)


BOMB = "a: &a [x, x]\n" + "".join(f"{chr(98 + n)}: &{chr(98 + n)} [{f'*{chr(97 + n)}, ' * 9}]\n" for n in range(12))
BAD_FILES = {
    "yaml": ("interactions:\n- a: [\n", "bad:3: this is not valid YAML"),
    "json": ('{"log":\n{"entries": [', "bad:2: this is not valid JSON"),
    "deep": ('{"log": ' + "[" * 10**5, "nested too deeply"),
    "bomb": (BOMB, "aliases expand"),
    "binary": (b"\xff\xfe\x00", "not UTF-8"),
    "latin-1 behind a BOM": (b"\xef\xbb\xbfa\nb\nc\n\xff", "bad:4: this is not UTF-8"),
    "empty": ("", "the file is empty"),
    "pact": ('{"interactions": [{"request": {"path": "/"}}]}', "not a cassette"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_named_and_the_rest_go_on(audit, name):
    content, complaint = BAD_FILES[name]
    status, lines, err = audit({"bad": content, "a.yaml": cassette(interaction())}, "bad", "a.yaml", "--json")
    assert (status, len(lines), err.count("\n")) == (2, 1, 1)
    assert err.startswith("bad:") and complaint in err


def test_paths_that_lead_to_no_recording(audit):
    with open("huge.har", "wb") as huge:
        huge.truncate(2**30)
    status, out, err = audit(
        {"docs/a.yaml": "a: 1", "cut/a.yaml": "interactions: ["}, "docs", "cut", "gone", "huge.har"
    )
    assert (status, out) == (2, "")
    expected = [
        "docs: this folder holds no",
        "cut/a.yaml:2: this is not valid",
        "gone: cannot read",
        "huge.har: the file is larger",
    ]
    assert [line[: len(start)] for line, start in zip(err.splitlines(), expected, strict=True)] == expected


def test_as_a_process_a_server_error_outranks_a_bad_file(tmp_path):
    (tmp_path / "a.yaml").write_text(cassette(interaction(BAD)))
    command = [sys.executable, "-m", "toolconform", "audit", "gone.yaml", "."]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "gone.yaml: cannot read it: No such file or directory\n")
    assert "id-duplicate" in done.stdout


@needs_traffic
def test_other_tools_real_cassettes(audit):
    status, lines, err = audit({}, f"{TRAFFIC}/cassettes", "--json")
    assert (status, err) == (0, "")
    assert not any(line["skipped"] for line in lines)
    assert {Path(line["file"]).name: line["dialect"] for line in lines if line["calls"]} == {
        "go-vcr.yaml": "anthropic",
        "ruby-vcr.yml": "openai-chat",
        "vcrpy-eventstream.yaml": "bedrock",
        "vcrpy-gzip.yaml": "gemini",
        "vcrpy-parsed-body.yaml": "anthropic",
        "vcrpy-plain.yaml": "openai-responses",
    }


MAKERS = {
    "anthropic": "anthropic.com aiplatform.googleapis.com",
    "gemini": "googleapis.com",
    "bedrock": "amazonaws.com",
}


@needs_traffic
def test_real_traffic_as_cassettes_reads_as_the_sdks_read_it(audit):
    records = [json.loads(line) for path in Path(TRAFFIC).glob("*.jsonl") for line in path.read_bytes().splitlines()]
    files = {}
    for record in records:
        body = base64.b64decode(record["body_base64"]) if "body_base64" in record else record["body"]
        url = f"https://{record['host']}{record['path']}"
        files[f"{record['id']}.yaml"] = cassette(interaction(body, url, record["request"], record["status"]))
    _, lines, err = audit(files, ".", "--json")
    by_id = {line["file"].removesuffix(".yaml"): line for line in lines}
    assert (err, len(by_id)) == ("", len(records))
    for record in records:
        line = by_id[record["id"]]
        assert (line["dialect"], line["skipped"]) == (record["dialect"], None), record["id"]
        if record["expected"]:
            assert {"tool_calls": line["calls"], "text": line["text"]} == record["expected"], record["id"]
        if record["host"].endswith(tuple(MAKERS.get(record["dialect"], "").split())):
            assert [found for found in line["findings"] if found["blame"] == "server"] == [], record["id"]


def test_json_output_holds_no_ci_command_and_keeps_the_text(audit, capsys):
    text = "##[error]a ##vso[task.complete] ##teamcity[message]"
    recorded = cassette(interaction(GOOD.replace("Né.", text)))
    assert audit(recorded)[1][0]["text"] == text
    main(["audit", "a.yaml", "--json"])
    assert "##" not in capsys.readouterr().out
