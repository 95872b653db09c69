"""Each way in which a real client was seen to differ from its row, planted in a loopback server."""

import asyncio
import json
import re
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

import pytest

from support.agent_server import agent_server, objects_in, obliging, without
from support.planting import findings_of
from support.server import Raw, Says, refusal
from toolconform.scenario.clients import CLIENTS
from toolconform.wire.gaps import values_at

NAMES = {client.marker: f"{client.name} {client.version}" for client in CLIENTS}


@pytest.fixture
def cell(project, serve):
    """Return a function that runs one client's row on a server, and gives its cell in the published table."""

    def run(server, marker, *options, model="m"):
        project.pytest(*serve(server).arguments(model), "-m", marker, *options)
        return cell_of(marker)

    return run


def cell_of(marker):
    name, version = NAMES[marker].rsplit(" ", 1)
    rows = Path("reports/matrix.md").read_text("utf-8").replace("\\", "")
    return re.search(rf"(?m)^\|[^|]*{name}[^|]*{version}[^|]*\| [^a-z]*(.*) \|$", rows)[1]


def edited(server, edit):
    """Return the server with each of its replies' JSON objects put through `edit(node, request)`."""

    def serve(seen):
        raw = server(seen)

        def changed(data):
            for node in objects_in(data):
                edit(node, seen.body)
            return data

        if not isinstance(raw.body, str):
            return replace(raw, body=changed(raw.body))
        events = re.sub(
            r"(?m)^data: (\{.*)$", lambda line: f"data: {json.dumps(changed(json.loads(line[1])))}", raw.body
        )
        return replace(raw, body=events)

    return serve


def refusing(server, is_refused, status, message):
    return lambda seen: refusal(status, message) if is_refused(seen.body) else server(seen)


def has_late_system_message(body):
    roles = [each.get("role") for each in body.get("messages", body.get("input"))]
    return not {"system", "developer"}.isdisjoint(roles[1:])


def renaming_server(seen):
    """Takes a tool named tool_call for the name of each call, as Ollama does, and lists the model's true tokens."""
    says = obliging(seen.body)
    names = ["tool_call" if "tool_call" in seen.tools else name for name, _ in says.calls]
    delivered = Says(says.text, [(name, given) for name, (_, given) in zip(names, says.calls, strict=True)])
    if not says.calls and seen.body.get("logprobs") and seen.tools:
        says = delivered = Says(calls=[(seen.tools[0], {})])
    raw = agent_server(model=lambda body: replace(delivered, output_tokens=1 + len(says.calls)))(seen)
    if seen.body.get("logprobs") and not seen.stream:
        calls = (
            f"<tool_call>{json.dumps({'name': name, 'arguments': given})}</tool_call>" for name, given in says.calls
        )
        tokens = [says.text, *calls]
        raw.body["choices"][0]["logprobs"] = {
            "content": [{"token": each, "bytes": list(each.encode())} for each in tokens]
        }
    return raw


def test_a_call_renamed_after_one_of_qwen_codes_tools_is_the_servers_fault(project, cell):
    assert cell(renaming_server, "qwen-code", "-k", "turn").startswith("breaks (its turn: call altered)")
    (found,) = project.cases()["qwen-code-turn"]["findings"][:1]
    assert (found["code"], found["blame"]) == ("call-altered", "server")


def test_codex_breaks_where_its_nameless_tool_costs_calls_their_names(cell):
    def lose_name(node, request):
        if node.get("type") == "function_call" and any(tool["type"] == "web_search" for tool in request["tools"]):
            node["name"] = ""

    shown = cell(edited(agent_server(), lose_name), "codex")
    assert shown.startswith("breaks (its turn: ") and "works with -c web_search=disabled" in shown


def test_codex_does_not_break_for_the_loss_of_its_namespaces(cell):
    shown = cell(agent_server(without(lambda node: node.get("type") == "namespace")), "codex")
    assert shown.startswith("limited (namespaced tools: lost, only for sub-agents")


@pytest.mark.parametrize("marker", ["claude-code", "codex"])
@pytest.mark.usefixtures("quick_backoff")
def test_a_template_that_raises_on_a_late_system_message_breaks_both_agents(cell, marker):
    server = refusing(
        agent_server(), has_late_system_message, 500, "Jinja Exception: System message must be at the beginning"
    )
    assert re.match(
        r"breaks \((second system|developer) messages?: refused",
        cell(server, marker, "-k", "system-after or developer"),
    )


def test_claude_code_gets_past_a_400_for_its_late_system_message(cell):
    assert cell(
        refusing(agent_server(), has_late_system_message, 400, "Unexpected role system"), "claude-code"
    ).startswith("works")


@pytest.mark.parametrize(
    ("marker", "state"),
    [("langchain", "limited (its turn: responses events broken, only when streamed)"), ("codex", "works")],
)
def test_a_shared_output_index_counts_only_for_those_who_go_by_it(cell, marker, state):
    def share_index(node, _):
        if "output_index" in node:
            node["output_index"] = 0

    assert cell(edited(agent_server(), share_index), marker, "--dialect", "openai-responses").startswith(state)


@pytest.mark.parametrize("marker", ["pydantic-ai", "openai-agents"])
def test_what_only_the_users_own_tools_have_limits_a_library(cell, marker):
    shown = cell(agent_server(refuses=r'"anyOf": \[\{"\$ref"'), marker)
    assert shown.startswith("limited (") and "only if your tools have that" in shown


@pytest.mark.parametrize("marker", ["claude-code", "opencode"])
def test_a_small_context_limits_an_agent_and_is_named(cell, marker):
    message = "This model's maximum context length is 4096 tokens."
    shown = cell(refusing(agent_server(), lambda body: len(json.dumps(body)) > 30_000, 400, message), marker)
    assert shown.startswith("limited (40 kB request: refused, until the context length is raised)")


def test_vercel_meets_a_missing_created_at_before_anything_else(cell):
    server = edited(agent_server(refuses="item_reference"), lambda node, _: node.pop("created_at", None))
    shown = cell(server, "vercel-ai", "--dialect", "openai-responses")
    assert "response.created_at is missing" in shown and shown.startswith("breaks") and "store: false" not in shown


def test_vercel_is_told_the_setting_that_spares_it_item_references(cell):
    shown = cell(agent_server(refuses="item_reference"), "vercel-ai", "--dialect", "openai-responses")
    assert shown.startswith("breaks (its turn: refused, works with store: false)")


@pytest.mark.parametrize(("model", "state"), [("claude-sonnet-4-5", "works"), ("claude-opus-4-8", "breaks")])
def test_claude_code_chooses_adaptive_thinking_by_the_models_name(cell, model, state):
    assert cell(agent_server(refuses='"adaptive"'), "claude-code", model=model).startswith(state)


def test_qwen_code_works_under_openais_rules(cell):
    server = agent_server(refuses=r'"parameters": \{"type": "object"\}|"max_tokens": 32000')
    assert cell(server, "qwen-code", model="gpt-4o").startswith("works")


@pytest.mark.parametrize(("marker", "state"), [("langchain", "breaks (its turn: refused)"), ("pydantic-ai", "works")])
def test_no_placeholder_hides_a_signature_that_the_client_drops(project, cell, marker, state):
    def sign(node, _):
        if node.get("type") == "function":
            node["extra_content"] = {"google": {"thought_signature": "c2lnbmVk"}}

    def is_unsigned(body):
        return any("extra_content" not in each["tool_calls"][0] for each in body["messages"] if each.get("tool_calls"))

    server = refusing(edited(agent_server(), sign), is_unsigned, 400, "Function call is missing a thought_signature")
    assert cell(server, marker).startswith(state)
    assert all(found["blame"] != "server" for found in project.cases()[f"{marker}-turn"]["findings"])


def has_parallel_calls(body):
    return any(len(each.get("tool_calls") or ()) > 1 for each in body["messages"])


def test_a_model_that_takes_one_call_a_turn_is_unconfirmed_in_the_terminal_as_in_the_table(project, serve):
    server = serve(refusing(agent_server(), has_parallel_calls, 400, "This model only supports single tool-calls!"))
    outcome = project.pytest(*server.arguments(), "-m", "opencode", "-k", "history-parallel-results")
    assert outcome.code == 1
    assert "OpenCode is not confirmed" in outcome.output and "cannot work" not in outcome.output
    assert cell_of("opencode").startswith("unconfirmed")


def test_a_model_that_makes_no_call_leaves_the_row_unconfirmed(cell):
    def reluctant(body):
        return Says("No.") if "read both" in json.dumps(body) else obliging(body)

    assert cell(agent_server(model=reluctant), "opencode") == "unconfirmed (its turn)"


@pytest.mark.parametrize(
    ("session", "note"),
    [
        ({}, "real client agrees"),
        ({"works": False}, "real client fails"),
        ({"version": "0.1"}, None),
        ({"server": "B 2"}, None),
    ],
)
def test_a_cell_says_what_that_version_of_the_real_client_did(project, cell, session, note):
    seen = {"target": "openai-compatible/m", "server": "", "client": "opencode", "version": "1.19.5", "works": True}
    project.write("reports/real-clients.json", json.dumps([seen | session]))
    shown = cell(agent_server(), "opencode")
    assert note in shown if note else "real client" not in shown


def test_an_unknown_client_gets_the_list_of_known_ones(project, serve):
    outcome = project.pytest(*serve(lambda seen: Raw()).arguments(), "-m", "cline")
    assert outcome.code == 4 and all(marker in outcome.output for marker in NAMES)


def test_a_run_says_how_to_check_the_agents_that_speak_another_dialect(project, serve):
    outcome = project.pytest(*serve(agent_server()).arguments(), "-k", "tools-delivered")
    assert "add -m codex (or claude-code, gemini-cli)" in outcome.output


def test_a_talkative_model_gets_the_room_to_reach_its_calls(cell):
    def talkative(body):
        is_cut = "read both" in json.dumps(body) and body.get("max_tokens") == 120
        return Says("First of all,", finish="length") if is_cut else obliging(body)

    assert cell(agent_server(model=talkative), "opencode").startswith("works")


def test_the_form_of_an_empty_reply_to_a_probe_breaks_no_session(cell):
    def null_content(node, _):
        if node.get("type") == "message" and node.get("stop_reason"):  # only an unstreamed reply has both
            node["content"] = None

    assert cell(edited(agent_server(), null_content), "claude-code").startswith("works")


def answering_results(answer):
    """Return a server whose model gives `answer(body)` once it has the results of a client's turn."""
    return agent_server(model=lambda body: answer(body) if "apples" in json.dumps(body) else obliging(body))


@pytest.mark.parametrize(
    ("marker", "state"),
    [
        *((marker, "breaks (its turn: ") for marker in ("opencode", "claude-code", "codex")),
        ("langchain", "limited (its turn: call swallowed, only when streamed)"),
    ],
)
def test_an_answer_that_is_lost_from_streams_ends_the_session(project, cell, marker, state):
    server = answering_results(lambda body: Says("" if body.get("stream") else "Done."))
    assert cell(server, marker).startswith(state)
    assert "call-swallowed server" in findings_of(project.cases()[f"{marker}-turn"])


@pytest.mark.parametrize("marker", ["opencode", "claude-code", "codex", "pydantic-ai"])
def test_a_model_that_says_nothing_to_its_results_is_no_fault_of_the_server(cell, marker):
    assert cell(answering_results(lambda body: Says()), marker).startswith("works (unconfirmed: its turn")


def test_a_damaged_answer_ends_the_session(cell):
    def add_nameless_call(node, request):
        if node.get("content") == "Hello." and request.get("stream"):
            node["tool_calls"] = [{"index": 0, "id": "", "type": "function"}]

    assert cell(edited(agent_server(), add_nameless_call), "opencode").startswith("breaks (its turn: ")


def test_calls_that_lose_their_arguments_are_not_taken_for_copies(project, cell):
    def lose_arguments(node, _):
        if "partial_json" in node:
            node["partial_json"] = ""

    cell(edited(agent_server(), lose_arguments), "claude-code")
    assert findings_of(project.cases()["claude-code-turn"]) == {
        "call-swallowed server",
        "probe-inconclusive undecided warning",
    }


PYDANTIC_AI = next(client for client in CLIENTS if client.marker == "pydantic-ai")


@pytest.mark.parametrize(
    ("dialect", "path", "is_needed"),
    [
        *((dialect, path, True) for dialect, row in PYDANTIC_AI.probes.items() for path in row.requires),
        ("openai-chat", "created", False),
        ("openai-chat", "usage", False),
    ],
)
def test_pydantic_ais_row_breaks_on_a_missing_field_just_where_it_does(project, serve, dialect, path, is_needed):
    from pydantic_ai import Agent
    from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
    from pydantic_ai.providers.openai import OpenAIProvider

    def lacking(seen):
        raw = agent_server()(seen)
        parent, _, key = path.rpartition("/")
        for holder in values_at(raw.body, parent) if not seen.stream else ():
            del holder[key]
        return raw

    server = serve(lacking)
    model = OpenAIChatModel if dialect == "openai-chat" else OpenAIResponsesModel
    agent = Agent(model("m", provider=OpenAIProvider(base_url=server.url, api_key="none")))
    with pytest.raises(Exception, match=r"Invalid response|NoneType") if is_needed else nullcontext():
        asyncio.run(agent.run("Hi"))
    project.pytest(*server.arguments(), "--dialect", dialect, "-k", "pydantic-ai-turn or langchain-turn")
    verdicts = {name: case["verdict"] for name, case in project.cases().items()}
    assert verdicts == {"pydantic-ai-turn": "fail" if is_needed else "pass", "langchain-turn": "pass"}
