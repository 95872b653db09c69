"""Severities that come from what real clients did with changed streams."""

import importlib
import json
from pathlib import Path

import msgspec
import pytest

from support.replies import read
from toolconform.scenario.clients import CLIENTS
from toolconform.wire.measured import FOLDER, Change, Measurements

LAB = Path(__file__).parent / "lab"
CHAT, RESPONSES = "openai-chat", "openai-responses"
TABLES = {file.stem: msgspec.json.decode(file.read_bytes(), type=Measurements) for file in FOLDER.glob("*.json")}


@pytest.fixture
def lab(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "scripts/lab/clients.d")
    return importlib.import_module("signs")


def findings_in(dialect, chunks):
    return read(b"".join(chunks), dialect, stream=True, tools={"read_file": {}}).findings


def broken_by(findings):
    return {client for found in findings for client in found.broken_clients}


@pytest.mark.parametrize(
    ("dialect", "change", "broken", "spared"),
    [
        (CHAT, ("omit", "usage", "choices"), {"opencode", "vercel-ai", "openai-python"}, "qwen-code"),
        (CHAT, ("omit", "", "choices/index"), {"openai-python", "vercel-ai", "openai-agents"}, "opencode"),
        (CHAT, ("omit", "choices/finish_reason"), {"qwen-code", "vercel-ai"}, "langchain"),
        (CHAT, ("omit", "", "object"), {"openai-python"}, "opencode"),
        (RESPONSES, ("omit", "=response.completed", "response/usage/total_tokens"), {"codex"}, "vercel-ai"),
        (RESPONSES, ("omit", "=response.created", "response/created_at"), {"vercel-ai"}, "codex"),
        (RESPONSES, ("omit", "=response.output_item.done/item=function_call"), {"codex", "vercel-ai"}, "pydantic-ai"),
        (RESPONSES, ("omit", "", "item=function_call/id"), {"vercel-ai", "langchain", "pydantic-ai"}, "codex"),
        (RESPONSES, ("empty", "", "output_index"), {"langchain"}, "codex"),
        ("anthropic", ("omit", "=content_block_stop"), {"claude-code", "vercel-ai"}, "anthropic-python"),
    ],
)
def test_a_change_is_an_error_for_the_clients_that_it_broke(lab, dialect, change, broken, spared):
    findings = findings_in(dialect, lab.Mutation(*change).applied(lab.stream_of(dialect)))
    errors = [found for found in findings if found.severity == "error"]
    assert broken <= broken_by(errors) and spared not in broken_by(errors)
    assert all(found.breaks for found in errors), "an error that was not measured would count against every client"
    assert all(any(TABLES[dialect].readers[client] in found.effect for found in errors) for client in broken)


@pytest.mark.parametrize("dialect", TABLES)
def test_no_healthy_stream_gets_a_finding(lab, dialect):
    for script in lab.SCRIPTS:
        for chunking in ("pieces", "whole", "keep-alives"):
            chunks = lab.stream_of(dialect, msgspec.structs.replace(script, chunking=chunking))
            assert findings_in(dialect, chunks) == []


@pytest.mark.parametrize("dialect", TABLES)
def test_the_data_fits_todays_writers_and_readers(lab, dialect):
    """If it fails, run `scripts/lab/clients measure`. That starts a client only for a change that is new."""
    changes = {change.name: change for change in TABLES[dialect].changes}
    mutations = lab.mutations_of(dialect)
    assert list(map(str, mutations)) == list(changes)
    for mutation in mutations:
        change = changes[str(mutation)]
        assert lab.with_signs(dialect, mutation, Change(change.name, change.broke, change.not_run)) == change
        if change.gap:
            findings = findings_in(dialect, mutation.applied(lab.stream_of(dialect)))
            assert bool(change.broke) <= any(found.severity == "error" for found in findings), change.name


def test_the_data_is_of_the_versions_in_the_client_table():
    for client in CLIENTS:
        for dialect in client.probes:
            assert TABLES[dialect].readers[client.marker] == f"{client.name} {client.version}"


@pytest.mark.parametrize("server", ["ollama", "llamacpp"])
def test_real_engines_indexes_break_langchain_and_spare_codex(server):
    findings = read((LAB / f"{server}-two-calls.sse").read_bytes(), RESPONSES, tools={"get_weather": {}}).findings
    assert "langchain" in broken_by(findings) and "codex" not in broken_by(findings)
    assert all(found.breaks for found in findings if found.severity == "error")


def test_a_fault_that_was_not_measured_keeps_its_error_for_every_client(lab):
    chunks = lab.Mutation("omit", "", "object").applied(lab.stream_of(CHAT))
    findings = findings_in(CHAT, [*chunks[:3], b"data: not JSON at all\n\n", *chunks[3:]])
    assert [found.breaks for found in findings if found.code == "envelope-malformed"] == [""]


def test_words_that_look_like_an_event_hide_no_gap(lab):
    script = msgspec.structs.replace(lab.HEALTHY, text=json.dumps({"finish_reason": "stop"}), chunking="whole")
    chunks = lab.Mutation("omit", "choices/finish_reason").applied(lab.stream_of(CHAT, script))
    assert "qwen-code" in broken_by(findings_in(CHAT, chunks))
