"""The probes of what agent clients send, against healthy servers and servers with one planted fault."""

import json
import os
import random
import re
from pathlib import Path

import pytest

from support.agent_server import agent_server, is_image, objects_in, prompt_tokens, without
from support.planting import Plant, cut_to, findings_of, judged, tokens
from support.project import ADD
from support.server import Says, refusal
from toolconform.scenario.load import load_file

SUITE = Path(__file__).parents[2] / "scenarios"
FILES = ("message-forms", "tool-forms", "request-fields", "schema-keywords")
CAPABILITY = {each.id: name for name in FILES for each in load_file(SUITE / f"{name}.yaml")}
CHAT, RESPONSES, ANTHROPIC = "openai-chat", "openai-responses", "anthropic"

PASS = ("pass", set())
DROPPED = ("fail", {"input-dropped server"})
WARNED = ("pass", {"input-dropped server warning"})
REFUSED = ("fail", {"form-rejected server"})
HONEST = ("unsupported", {"request-rejected server warning"})
INCONCLUSIVE = ("unsupported", {"probe-inconclusive undecided warning"})


def lose_key(key, where=lambda node: True):
    def lose(body):
        for node in filter(where, objects_in(body)):
            node.pop(key, None)

    return lose


def lose_parameter(name):
    def lose(body):
        for node in objects_in(body.get("tools")):
            node.get("properties", {}).pop(name, None)

    return lose


def change_messages(role, change):
    def lose(body):
        for message in body["messages"]:
            if message["role"] == role:
                message["content"] = change(message["content"])

    return lose


def change_parts(role, change):
    return change_messages(role, lambda content: change(content) if isinstance(content, list) else content)


def later_system_messages(body):
    body["messages"][1:] = [each for each in body["messages"][1:] if each["role"] != "system"]


def tools_after_result(body):
    if body["messages"][-1]["role"] == "tool":
        del body["tools"]


def text_beside_results(parts):
    return [part for part in parts if part["type"] == "tool_result"] or parts


def placeholders(parts):
    return [{"type": "text", "text": "[image]"} if is_image(part) else part for part in parts]


def short_descriptions(body):
    for tool in body.get("tools", ()):
        tool["function"]["description"] = tool["function"].get("description", "")[:1024]


def inside_any_of(keyword):
    def lose(body):
        for holder in objects_in(body):
            lose_key(keyword)(holder.get("anyOf"))

    return lose


def reads_results_by_position(body):
    """Answer as a model does whose prompt holds no ids."""
    results = [each["content"] for each in body["messages"] if each["role"] == "tool"]
    asked = re.search(r"What did get_weather for (\w+)", str(body["messages"][-1]["content"]))
    return Says(results[asked[1] == "Lima"] if asked else "Hello.")


def sort_results(body):
    places = [place for place, each in enumerate(body["messages"]) if each["role"] == "tool"]
    results = sorted((body["messages"][place] for place in places), key=lambda each: each["tool_call_id"])
    for place, result in zip(places, results, strict=True):
        body["messages"][place] = result


def text_only_estimate(body):
    return tokens(*(each["content"] for each in body["messages"] if isinstance(each.get("content"), str)))


def names_its_tools(body):
    return Says(" ".join(tool["function"]["name"] for tool in body.get("tools", ())) or "Hello.")


def no_parser(body):
    name = body["tools"][0]["function"]["name"]
    arguments = {"a": 2, "b": 1} if name == "add" else {"city": "Oslo"}
    return Says(f"<tool_call>{json.dumps({'name': name, 'arguments': arguments})}</tool_call>")


def demands(field, message):
    def serve(seen):
        lacking = [each for each in seen.body["messages"] if "tool_calls" in each and field not in json.dumps(each)]
        return refusal(400, message) if lacking else agent_server()(seen)

    return serve


def crashes_on_images_in_results(seen):
    return refusal(500, "internal error") if re.search(IN_RESULT, json.dumps(seen.body)) else agent_server()(seen)


def verifies_signatures(seen):
    if '"thinking": "' in json.dumps(seen.body):
        return refusal(400, "messages.1.content.0: Invalid `signature` in `thinking` block")
    return agent_server()(seen)


NO_IDS = (lose_key("id"), lose_key("tool_call_id"))
IN_RESULT = r'"(function_call_output|tool_result|tool)".*"(input_image|image|image_url)"'

# Each server's dialect and behaviour, and what the probes that matter must say of it. Names with a number are those
# of public bug reports.
SERVERS = {
    "ollama-18468": (CHAT, agent_server(lose_parameter("description")), {"parameters-named-as-keywords": DROPPED}),
    "claude-code-77698": (ANTHROPIC, agent_server(refuses='"role": "system"'), {"system-after-user": REFUSED}),
    "llamacpp-23229": (
        RESPONSES,
        agent_server(without(lambda node: node.get("type") == "namespace")),
        {"namespaced-tools": DROPPED, "custom-tool": PASS},
    ),
    "litellm-23712": (
        CHAT,
        agent_server(change_parts("tool", lambda parts: [part for part in parts if not is_image(part)])),
        {"image-in-result": DROPPED, "image-after-result": PASS},
    ),
    "litellm-41380": (
        CHAT,
        agent_server(lose_key("reasoning_content"), reasoning="Let me see."),
        {"reasoning-content-in-history": DROPPED},
    ),
    "refuses-own-reasoning": (
        CHAT,
        agent_server(refuses="reasoning_content", reasoning="Let me see."),
        {"reasoning-content-in-history": REFUSED},
    ),
    "command-code-806": (
        CHAT,
        agent_server(change_parts("assistant", lambda parts: None)),
        {"text-parts-beside-calls": DROPPED, "text-beside-calls": PASS},
    ),
    "command-code-885": (
        RESPONSES,
        agent_server(refuses='"type": "(custom|web_search|namespace)"'),
        dict.fromkeys(("custom-tool", "web-search-tool", "namespaced-tools"), REFUSED),
    ),
    "command-code-893": (RESPONSES, agent_server(refuses="tool_search_call"), {"deferred-tool-found": REFUSED}),
    "higgs-38": (ANTHROPIC, agent_server(change_parts("user", text_beside_results)), {"user-after-result": DROPPED}),
    "first-part-only": (
        CHAT,
        agent_server(change_parts("tool", lambda parts: parts[:1])),
        {"result-in-parts": DROPPED},
    ),
    "no-second-system": (
        CHAT,
        agent_server(later_system_messages),
        {"system-after-user": DROPPED, "system-after-result": DROPPED, "developer-messages": PASS},
    ),
    "vllm-43995": (
        CHAT,
        agent_server(refuses='"Oslo"}'),
        {"malformed-call-in-history": REFUSED, "calls-in-history": PASS},
    ),
    "no-error-flag": (ANTHROPIC, agent_server(lose_key("is_error")), {"error-result": WARNED}),
    "no-tools-after-result": (CHAT, agent_server(tools_after_result), {"tools-after-result": DROPPED}),
    "no-earlier-calls": (CHAT, agent_server(lose_key("tool_calls")), {"calls-in-history": DROPPED}),
    "strips-strict": (
        CHAT,
        agent_server(lose_key("strict"), lose_key("additionalProperties")),
        {"parameters-named-as-options": DROPPED, "parameters-named-as-keywords": PASS, "schema-closed-object": WARNED},
    ),
    "flattens-any-of": (
        CHAT,
        agent_server(inside_any_of("$ref"), inside_any_of("const")),
        {"schema-ref-in-any-of": DROPPED, "schema-const-in-any-of": DROPPED, "schema-ref": PASS, "schema-const": PASS},
    ),
    "refuses-large-bounds": (CHAT, agent_server(refuses="9007199254740991"), {"zod-schema": REFUSED}),
    "cuts-descriptions": (CHAT, agent_server(short_descriptions), {"long-description": DROPPED}),
    "cuts-messages": (
        CHAT,
        agent_server(cut_to(600)),
        {"long-result": DROPPED, "long-system-prompt": ("fail", {"context-truncated server"})},
    ),
    "refuses-references": (RESPONSES, agent_server(refuses="item_reference"), {"item-reference": REFUSED}),
    "skips-references": (
        RESPONSES,
        agent_server(without(lambda node: node.get("type") == "item_reference")),
        {"item-reference": DROPPED},
    ),
    "refuses-betas": (ANTHROPIC, agent_server(refuses="context_management"), {"claude-code-fields": REFUSED}),
    "image-as-base64": (CHAT, agent_server(change_parts("tool", json.dumps)), {"image-in-result": DROPPED}),
    "image-as-placeholder": (CHAT, agent_server(change_parts("tool", placeholders)), {"image-in-result": DROPPED}),
    "refuses-images-in-results": (RESPONSES, agent_server(refuses=IN_RESULT), {"image-in-result": REFUSED}),
    "crashes-on-images-in-results": (
        CHAT,
        crashes_on_images_in_results,
        {"image-in-result": ("fail", {"request-crashes-server server"})},
    ),
    "every-image-as-base64": (
        CHAT,
        agent_server(change_parts("tool", json.dumps), change_parts("user", json.dumps)),
        {"image-in-result": INCONCLUSIVE, "image-after-result": INCONCLUSIVE},
    ),
    "swaps-results": (
        CHAT,
        agent_server(*NO_IDS, model=reads_results_by_position),
        {"results-reversed": ("fail", {"results-swapped server"})},
    ),
    "no-parser": (
        CHAT,
        agent_server(model=no_parser),
        {"calls-come-through": ("fail", {"call-leaked-to-text server"})},
    ),
    # The rest are not at fault.
    "sorts-results": (
        CHAT,
        agent_server(sort_results, *NO_IDS, model=reads_results_by_position),
        {"results-reversed": PASS},
    ),
    "model-never-calls": (CHAT, agent_server(model=lambda body: Says("Hi.")), {"calls-come-through": INCONCLUSIVE}),
    "model-sees-no-images": (
        RESPONSES,
        agent_server(refuses="input_image"),
        {"image-in-result": INCONCLUSIVE, "image-after-result": INCONCLUSIVE},
    ),
    "chat-as-specified": (CHAT, agent_server(refuses=IN_RESULT), {"image-in-result": HONEST}),
    "model-does-not-think": (
        CHAT,
        agent_server(lose_key("reasoning_content"), refuses="reasoning_effort"),
        {"reasoning-content-in-history": WARNED, "reasoning-settings": HONEST},
    ),
    "reads-only-its-own-field": (
        CHAT,
        agent_server(lose_key("reasoning"), reasoning="Let me see."),
        {"reasoning-in-history": WARNED, "reasoning-content-in-history": PASS},
    ),
    "estimates-from-text": (
        CHAT,
        agent_server(model=names_its_tools, count=text_only_estimate),
        dict.fromkeys(("calls-in-history", "image-in-result", "result-in-parts", "tool-choice-auto"), INCONCLUSIVE),
    ),
    "estimates-from-bytes": (
        CHAT,
        agent_server(count=lambda body: len(json.dumps(body)) // 4),
        {"image-in-result": INCONCLUSIVE, "image-after-result": INCONCLUSIVE},
    ),
    "deepseek": (
        CHAT,
        demands("reasoning_content", "The `reasoning_content` in the thinking mode must be passed back to the API."),
        {"calls-in-history": PASS},
    ),
    "gemini-over-chat": (
        CHAT,
        demands("skip_thought_signature_validator", "Function call is missing a thought_signature"),
        {"calls-in-history": PASS},
    ),
    "openai": (RESPONSES, agent_server(refuses="reasoning_text"), {"reasoning-content-in-history": INCONCLUSIVE}),
    "claude": (ANTHROPIC, verifies_signatures, {"reasoning-content-in-history": INCONCLUSIVE}),
}
HEALTHY = (CHAT, RESPONSES, ANTHROPIC)


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    plants = {name: Plant(" ".join(FILES), agent_server(), target={"dialect": name}) for name in HEALTHY}
    # These two probes need a model that adds, and have tests of their own.
    selected = [f"([{name}] and not (streams-overlap or call-ids-differ))" for name in HEALTHY]
    for name, (dialect, server, outcomes) in SERVERS.items():
        plants[name] = Plant(" ".join({CAPABILITY[each] for each in outcomes}), server, target={"dialect": dialect})
        selected += [f"{probe}[{name}]" for probe in outcomes]
    with judged(tmp_path_factory, plants, "-k", " or ".join(selected), scenarios=SUITE) as judged_plants:
        yield judged_plants


@pytest.mark.parametrize("name", SERVERS)
def test_what_the_probes_say(bench, name):
    expected, cases = SERVERS[name][2], bench.results[name]
    assert {probe: (cases[probe]["verdict"], findings_of(cases[probe])) for probe in expected} == expected


@pytest.mark.parametrize("dialect", HEALTHY)
def test_a_healthy_server_passes_every_probe_that_its_dialect_can_send(bench, dialect):
    sent = {name: case for name, case in bench.results[dialect].items() if case["attempts"][0]["turns"]}
    assert len(sent) > 50
    assert {
        name: case["findings"] for name, case in sent.items() if case["verdict"] != "pass" or case["findings"]
    } == {}


def test_a_finding_names_the_part_that_was_lost(bench):
    (found,) = bench.results["ollama-18468"]["parameters-named-as-keywords"]["findings"]
    assert found["message"] == "the parameter description of file_ticket never reached the model"


def test_a_healthy_server_reads_one_long_prompt(bench):
    assert sum(prompt_tokens(seen.body) > 5000 for seen in bench.requests(CHAT)) == 1


@pytest.mark.parametrize("name", ["deepseek", "gemini-over-chat"])
def test_a_model_scenario_with_a_history_is_judged_and_replayed(project, serve, name):
    history = """
      - {role: user, content: Go.}
      - {role: assistant, calls: [{name: add, args: {a: 1, b: 2}, result: 3}]}
    expect: {text: Hello.}
    then: [{prompt: Again., expect: {text: Hello.}}]"""
    project.write("scenarios/own.yaml", f"{ADD}scenarios:\n  - id: a\n    messages:{history}")
    server = serve(SERVERS[name][1])
    assert project.pytest(*server.arguments(), "--record", "--stream=off").code == 0
    assert project.pytest("--replay").code == 0
    assert project.cases()["a"]["verdict"] == "pass"


def leaving_out_the_cache():
    """Return a count of what follows the longest prefix shared with an earlier prompt."""
    earlier = [""]

    def count(body):
        prompt = json.dumps([body.get("tools"), body["messages"]])
        cached = max(len(os.path.commonprefix([prompt, each])) for each in earlier[-40:])  # noqa: RUF071
        earlier.append(prompt)
        return max(1, round(prompt_tokens(body) * (1 - cached / len(prompt))))

    return count


def test_no_awkward_way_of_counting_gets_a_healthy_server_accused(tmp_path_factory):
    rng = random.Random(1)
    counts = {
        "rounded": lambda body: -(-prompt_tokens(body) // 64) * 64,
        "routed": lambda body: round(prompt_tokens(body) * rng.choice([1, 1.3])) + rng.choice([0, 6]),
        "cached": leaving_out_the_cache(),
    }
    plants = {name: Plant(" ".join(FILES[:3]), agent_server(count=count)) for name, count in counts.items()}
    with judged(tmp_path_factory, plants, "--concurrency=1", scenarios=SUITE) as bench:
        accused = {
            (name, probe): [found["evidence"] for found in case["findings"] if found["blame"] == "server"]
            for name, cases in bench.results.items()
            for probe, case in cases.items()
            if any(found["blame"] == "server" for found in case["findings"])
        }
    assert not accused, accused
