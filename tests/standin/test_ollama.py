"""A model of Ollama as the source, and `--install`, against a loopback server that renders prompts with Jinja."""

import hashlib
import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import jinja2
import pytest

from support.standins import END, JSON_TEMPLATE, MARKERS, TAGGED_TEMPLATE, THINKING_TEMPLATE
from toolconform.cli import main
from toolconform.core.conversation import Call, Tool
from toolconform.standin.script import Intent
from toolconform.standin.writing import Calibration, ScriptWriter

SHOWN = {
    "template": "{{ .Prompt }}",
    "modelfile": "FROM /blobs/sha256-0\nTEMPLATE {{ .Prompt }}\nRENDERER toy\nPARSER toy-calls\n",
    "parameters": 'stop                           "<|start|>"\ntemperature                    0.7',
    "capabilities": ["completion", "tools", "thinking"],
    "model_info": {
        "tokenizer.ggml.tokens": ["a", END, *MARKERS],
        "tokenizer.ggml.token_type": [1, 3, *[4] * len(MARKERS)],
        "tokenizer.ggml.eos_token_id": 1,
    },
}


class FakeOllama(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.template, self.models, self.created, self.blobs = JSON_TEMPLATE, {"toy:1b": SHOWN}, [], {}

    def answer(self, path, content):
        if path.startswith("/api/blobs/"):
            self.blobs[path.rpartition("/")[2]] = content
            return 201, {}
        body = json.loads(content)
        if path == "/api/create":
            self.created.append(body)
            self.models[body["model"]] = {"model_info": {"general.author": "toolconform"}}
            return 200, {"status": "success"}
        if body["model"] not in self.models:
            return 404, {"error": "model not found"}
        if path == "/api/show":
            return 200, self.models[body["model"]]
        assert body["_debug_render_only"]
        messages = [each | {"reasoning_content": each.get("thinking", "")} for each in body["messages"]]
        prompt = jinja2.Template(self.template).render(messages=messages, add_generation_prompt=True)
        return 200, {"_debug_info": {"rendered_template": prompt}}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        status, body = self.server.answer(self.path, self.rfile.read(int(self.headers["content-length"])))
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def ollama(project, monkeypatch):
    with FakeOllama() as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        monkeypatch.setenv("OLLAMA_HOST", f"127.0.0.1:{server.server_port}")
        yield server
        server.shutdown()


@pytest.mark.parametrize("template", [JSON_TEMPLATE, TAGGED_TEMPLATE, THINKING_TEMPLATE])
def test_it_writes_what_a_standin_from_the_template_itself_writes(ollama, build, template):
    ollama.template = template
    assert main(["standin", "toy:1b", "--out", "out"]) == 0
    properties = {"a": {"type": "string"}, "b": {"type": "object"}, "c": {"type": "boolean"}}
    tools = [Tool("save", "", {"type": "object", "properties": properties})]
    calls = (Call("save", {"a": 'x "y"\n', "b": {"k": [1, None]}, "c": True}), Call("save", {}))
    imitated, original = ScriptWriter.from_folder(Path("out")), ScriptWriter.from_folder(build(template)[0])
    for intent in (Intent(calls), Intent(calls[:1], "First."), Intent(text="Only text.")):
        written, expected = (each.write(intent, tools, Calibration(0, thinks=True)) for each in (imitated, original))
        assert written.written == expected.written != ""


def test_a_history_that_spaces_its_header_otherwise_than_the_prompt_leaves_no_header_in_the_reply(ollama):
    ollama.template = JSON_TEMPLATE.replace("prompt %}<|start|>", "prompt %}\n<|start|>")
    assert main(["standin", "toy:1b", "--out", "out"]) == 0
    assert ScriptWriter.from_folder(Path("out")).turns.sample.startswith("<call>")


def test_it_is_installed_under_its_own_name_with_the_models_own_settings(ollama, capsys):
    for _ in range(2):
        assert main(["standin", "toy:1b", "--out", "toy", "--install"]) == 0
    output, created = capsys.readouterr().out, ollama.created[-1]
    assert "pytest --provider ollama --model toy-standin --standin toy" in output and "ollama rm toy-standin" in output
    assert (created["model"], created["renderer"], created["parser"]) == ("toy-standin", "toy", "toy-calls")
    assert (created["template"], created["parameters"]["stop"]) == ("{{ .Prompt }}", ["<|start|>"])
    weights = Path("toy/model.gguf").read_bytes()
    digest = f"sha256:{hashlib.sha256(weights).hexdigest()}"
    assert (created["files"], ollama.blobs[digest]) == ({"model.gguf": digest}, weights)


def test_another_model_of_that_name_is_not_replaced(ollama, capsys):
    ollama.models["toy-standin"] = SHOWN
    assert main(["standin", "toy:1b", "--out", "toy", "--install"]) == 2
    assert ("another model" in capsys.readouterr().err, ollama.created) == (True, [])


@pytest.mark.parametrize(
    ("shown", "said"),
    [
        (None, "has no such model"),
        ({"capabilities": ["completion"]}, "offers no tools"),
        ({"model_info": {}}, "tokens"),
    ],
)
def test_a_model_that_cannot_be_read_is_refused_with_the_cause(ollama, capsys, shown, said):
    ollama.models = {"toy:1b": SHOWN | shown} if shown else {}
    assert main(["standin", "toy:1b", "--out", "toy"]) == 2
    assert said in capsys.readouterr().err
