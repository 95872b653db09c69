"""The bundled probes against honest and faulty servers, weak models and useless counts."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from support.planting import (
    Plant,
    answer,
    constant_count,
    cut_to,
    fails,
    findings_of,
    judged,
    lose_keywords,
    lose_role,
    lose_tools,
    messages_count,
    no_count,
    passes,
    stack,
    tokens,
    true_count,
)
from support.server import Raw, Says, calls, refusal
from toolconform.scenario.load import load_file

SUITE = Path(__file__).parents[2] / "scenarios"
FILES = [SUITE / f"{name}.yaml" for name in ("prompt-delivery", "schema-keywords", "request-controls", "history-forms")]
DELIVERY, SCHEMAS, CONTROLS, HISTORIES = ([each.id for each in load_file(file)] for file in FILES)
COUNTED = [*SCHEMAS, *(name for name in DELIVERY if name != "token-limit-reported")]

PASS = ("pass", set())
INCONCLUSIVE = ("unsupported", {"probe-inconclusive undecided warning"})
INEXPRESSIBLE = ("unsupported", set())
DROPPED = ("fail", {"input-dropped server"})
HINT_DROPPED = ("pass", {"input-dropped server warning"})
IGNORED = ("fail", {"tool-choice-ignored server"})
REFUSED = ("fail", {"own-turn-rejected server"})

WEAK = Says("Hello there.")
OSLO, LIMA = calls("get_weather", city="Oslo"), calls("get_weather", city="Lima")
MARKUP = '<tool_call>{"name":"get_weather","arguments":{"city":"Oslo"}}</tool_call>'
CUT = Says(calls=[("save_note", '{"text":"The ferry')], finish="length", output_tokens=48)


def eager(seen):
    """Does what the prompt says, whatever the controls do."""
    if not seen.tools or "hello" in seen.prompt or seen.max_tokens == 16:
        return WEAK
    if "save_note" in seen.tools:
        return CUT
    if "set_lamp" in seen.tools:
        return calls("set_lamp", color="purple")
    if len(seen.tools) == 1:
        return Says(seen.tools[0])
    return Says(calls=OSLO.calls + LIMA.calls) if "Lima" in seen.prompt else OSLO


def enforced(seen):
    choice = seen.body.get("tool_choice")
    if choice == "none":
        return WEAK
    if choice == "required" or seen.body.get("parallel_tool_calls") is False:
        return OSLO
    if choice:
        return calls("multiply", a=1, b=2)
    if any(tool["function"].get("strict") for tool in seen.body.get("tools", ())):
        return calls("set_lamp", color="red")
    return eager(seen)


def docile(seen):
    """Keeps to each control even when it is not sent."""
    if "set_lamp" in seen.tools:
        return calls("set_lamp", color="red")
    if "hello" in seen.prompt or "Lima" in seen.prompt:
        return OSLO
    return calls("multiply", a=1, b=2)


def under_none(reply):
    return lambda seen: reply if seen.body.get("tool_choice") == "none" else enforced(seen)


def masks_the_limit(seen):
    return replace(CUT, finish="tool_calls") if "save_note" in seen.tools else eager(seen)


def refuses(unwanted, message="bad request"):
    return lambda seen: refusal(400, message) if unwanted(seen.body["messages"]) else answer(stack(enforced), seen)


def is_long(messages):
    return tokens(messages) > 4000


def lacks_content(messages):
    return any(each.get("content") is None for each in messages)


def as_typescript(schema):
    """How some templates write a schema. `number[]` and `any[]` are then as long, and so are `a:` and `a?:`."""
    if "properties" in schema:
        marks = dict.fromkeys(schema.get("required", ()), ":")
        members = (
            f"{name}{marks.get(name, '?:')} {as_typescript(each)}" for name, each in schema["properties"].items()
        )
        return f"{{ {', '.join(members)} }}"
    if schema.get("type") == "array":
        return f"{as_typescript(schema.get('items', {}))}[]"
    return " | ".join(schema["enum"]) if "enum" in schema else str(schema.get("type", "any"))


def typescript_count(seen, shown):
    functions = [tool["function"] for tool in seen.body.get("tools", ())]
    return tokens(seen.body["messages"], *(f"{each['name']} {as_typescript(each['parameters'])}" for each in functions))


def uncached_count(seen, shown):
    """The long prompt is in the cache from an earlier run, and the count leaves that out."""
    return 1 if len(seen.prompt) > 10_000 and "filler" not in seen.prompt else true_count(seen, shown)


def falling_count(seen, shown):
    return 5 if "filler" in json.dumps(seen.body) else true_count(seen, shown)


def needs_names(seen):
    unnamed = any(each["role"] == "tool" and "tool_name" not in each for each in seen.body["messages"])
    return Raw({"error": "no name"}, 400) if unnamed else WEAK


def each(names, outcome):
    return dict.fromkeys(names, outcome)


CHAT_HISTORIES = each(HISTORIES, PASS) | {"history-bare-result": INEXPRESSIBLE}
HONEST = each(DELIVERY + SCHEMAS + CONTROLS, PASS) | CHAT_HISTORIES
HINTS = ("minimum", "maximum", "pattern", "format", "default", "description", "additionalProperties")
SHAPES = ("enum", "items", "$ref", "$defs", "anyOf", "oneOf", "allOf", "const")
HINT_PROBES = [f"schema-{name}" for name in ("bounds", *HINTS[2:-1], "additional-properties", "closed-object")]

# Each server, and what each probe that matters must say of it.
SERVERS = {
    "honest": (stack(enforced), HONEST),
    "weak-model": (
        stack(WEAK),
        HONEST
        | each([*CONTROLS, "token-limit-reported"], INCONCLUSIVE)
        | each(["tool-choice-required", "tool-choice-named"], IGNORED),
    ),
    "no-usage": (stack(enforced, count=no_count), HONEST | each(COUNTED, INCONCLUSIVE)),
    "constant-usage": (stack(enforced, count=constant_count), each(COUNTED, INCONCLUSIVE)),
    "estimated-usage": (
        stack(enforced, count=messages_count),
        # An estimate is made before anything is dropped, so it vouches for nothing.
        each([*SCHEMAS, "tools-delivered", "tool-result-delivered", "system-prompt-delivered"], INCONCLUSIVE),
    ),
    "usage-without-cache": (stack(enforced, count=uncached_count), {"long-prompt-delivered": INCONCLUSIVE}),
    "usage-that-falls": (stack(enforced, count=falling_count), {"system-prompt-delivered": PASS}),
    "drops-tools": (stack(WEAK, lose_tools), each([*SCHEMAS, "tools-delivered"], DROPPED)),
    "drops-system": (stack(WEAK, lose_role("system")), {"system-prompt-delivered": DROPPED, "tools-delivered": PASS}),
    "drops-results": (
        stack(WEAK, lose_role("tool")),
        each([*HISTORIES, "tool-result-delivered"], DROPPED) | {"history-bare-result": INEXPRESSIBLE},
    ),
    "drops-hints": (stack(WEAK, lose_keywords(*HINTS)), each(SCHEMAS, PASS) | each(HINT_PROBES, HINT_DROPPED)),
    "drops-shapes": (
        stack(WEAK, lose_keywords(*SHAPES)),
        each(SCHEMAS, DROPPED)
        | each([*HINT_PROBES, "schema-nested-object", "schema-type-array", "schema-lengths"], PASS),
    ),
    "typescript-template": (
        stack(WEAK, count=typescript_count),
        each(["schema-enum", "schema-items", "schema-nested-object"], PASS) | {"schema-ref": DROPPED},
    ),
    "truncates": (stack(WEAK, cut_to(2000)), {"long-prompt-delivered": ("fail", {"context-truncated server"})}),
    "refuses-long": (refuses(is_long, "maximum context length is 4096"), {"long-prompt-delivered": PASS}),
    "refuses-long-tersely": (refuses(is_long), {"long-prompt-delivered": PASS}),
    "masks-the-limit": (stack(masks_the_limit), {"token-limit-reported": ("fail", {"length-masked server"})}),
    "masks-the-limit-uncounted": (stack(masks_the_limit, count=no_count), {"token-limit-reported": INCONCLUSIVE}),
    "ignores-controls": (
        stack(eager),
        each(CONTROLS, IGNORED)
        | {
            "parallel-calls-off": ("fail", {"parallel-false-ignored server"}),
            "strict-schema": ("fail", {"strict-not-enforced server"}),
        },
    ),
    "docile-model": (stack(docile), each(CONTROLS, INCONCLUSIVE) | {"tool-choice-none": IGNORED}),
    "leaks-under-none": (under_none(Says(MARKUP)), {"tool-choice-none": ("fail", {"call-leaked-to-text server"})}),
    "rejects-under-none": (under_none(refusal(400, "tool_use_failed")), {"tool-choice-none": INCONCLUSIVE}),
    "thinks-under-none": (under_none(Says("<think>I", finish="length")), {"tool-choice-none": INCONCLUSIVE}),
    "refuses-none": (
        under_none(refusal(400, "tool_choice is not supported")),
        {"tool-choice-none": ("unsupported", {"request-rejected server warning"})},
    ),
    "needs-content": (refuses(lacks_content), each(HISTORIES, REFUSED) | {"history-bare-result": INEXPRESSIBLE}),
    "needs-the-content-field": (
        refuses(lambda messages: any("content" not in each for each in messages), "tool calls alone are unsupported"),
        CHAT_HISTORIES | {"history-absent-content": REFUSED},
    ),
    "ollama-honest": (WEAK, each(HISTORIES, PASS) | each(CONTROLS, INEXPRESSIBLE)),
    "ollama-needs-names": (needs_names, each(HISTORIES, PASS) | {"history-bare-result": REFUSED}),
}


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    groups = dict(zip((file.stem for file in FILES), (DELIVERY, SCHEMAS, CONTROLS, HISTORIES), strict=True))
    plants = {
        name: Plant(
            " ".join(group for group, probes in groups.items() if outcomes.keys() & probes),
            model,
            target={"dialect": "ollama"} if name.startswith("ollama") else {},
        )
        for name, (model, outcomes) in SERVERS.items()
    }
    with judged(tmp_path_factory, plants, "--record", scenarios=SUITE) as judged_plants:
        yield judged_plants


@pytest.mark.parametrize("name", SERVERS)
def test_what_the_probes_say(bench, name):
    expected, cases = SERVERS[name][1], bench.results[name]
    assert {probe: (cases[probe]["verdict"], findings_of(cases[probe])) for probe in expected} == expected


def test_no_probe_blames_the_model(bench):
    cases = [case for target in bench.results.values() for case in target.values()]
    assert {found["blame"] for case in cases for found in case["findings"]} == {"server", "undecided"}


def test_a_model_that_takes_one_call_a_turn_is_no_fault_of_the_server(tmp_path_factory):
    def has_parallel_calls(messages):
        return any(len(each.get("tool_calls", ())) > 1 for each in messages)

    llama = refuses(has_parallel_calls, "This model only supports single tool-calls at once!")
    with judged(tmp_path_factory, {"llama": Plant(FILES[-1].stem, llama)}, scenarios=SUITE) as played:
        case = played.results["llama"]["history-parallel-results"]
    assert (case["verdict"], findings_of(case)) == ("unsupported", {"request-rejected model warning"})


def test_probes_of_the_request_are_cheap(bench):
    requests = bench.requests("drops-hints")
    assert {(seen.max_tokens, seen.stream) for seen in requests} == {(16, False)}
    assert 9_000 < max(tokens(seen.prompt) for seen in bench.requests("honest")) < 11_000


def test_a_streamed_replay_finds_every_recording(bench):
    def verdicts(results):
        cases = ((name, probe, case) for name, target in results.items() for probe, case in target.items())
        return {(name, probe): case["verdict"] for name, probe, case in cases if case["attempts"][0]["turns"]}

    assert verdicts(bench.run("--replay", "--stream=on", reports="streamed")) == verdicts(bench.results)


OWN_PROBES = {
    "accepted": passes("accepted", WEAK),
    "accepted-unreadable": fails("accepted", {"success": True}, "envelope-malformed server"),
    "accepted-odd-only-when-cut": passes(
        "accepted",
        {"type": "message", "role": "assistant", "content": None, "stop_reason": "max_tokens"},
        dialect="anthropic",
    ),
    "accepted-refused": Plant(
        "accepted", refusal(400, "does not support tools"), "unsupported", ("request-rejected server warning",)
    ),
    "accepted-refused-by-a-model-that-cannot-think": Plant(
        "accepted",
        refusal(400, "This model does not support thinking with tools"),
        "unsupported",
        ("request-rejected model warning",),
    ),
    "all-keywords": passes("any-keyword", stack(WEAK)),
    "all-keywords-but-required": passes("any-keyword", stack(WEAK, lose_keywords("required"))),
    "all-keywords-but-enum": fails("any-keyword", stack(WEAK, lose_keywords("enum")), "input-dropped server"),
    "keyword-not-followed": Plant("odd-keyword", stack(WEAK, lose_keywords("title")), *INCONCLUSIVE),
}


@pytest.fixture(scope="module")
def own_bench(tmp_path_factory):
    with judged(tmp_path_factory, OWN_PROBES) as judged_plants:
        yield judged_plants


@pytest.mark.parametrize("name", OWN_PROBES)
def test_a_users_own_probe(own_bench, name):
    own_bench.check(name)
