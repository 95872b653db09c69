"""Each kind of fault, each legal look-alike and each plain mistake, from the bytes on the wire to the verdict."""

import json
from dataclasses import replace

import pytest

from support import block_dialects
from support.planting import (
    Plant,
    but_for_easy_calls,
    by_mode,
    fails,
    judged,
    looping,
    lose_tools,
    passes,
    stack,
    unless_told,
)
from support.replies import (
    call,
    call_item,
    chat_stream,
    chunk,
    completion,
    ollama_line,
    piece,
    response,
    response_events,
    sse,
)
from support.server import REPLY_ID, Raw, Says, calls, refusal
from toolconform.core.codes import Code

SUM, OTHER = '{"a":11,"b":22}', '{"a":1,"b":2}'
ARGUMENTS = json.loads(SUM)
ADD, BOTH, NOW = Says(calls=[("add", SUM)]), Says(calls=[("add", SUM), ("add", OTHER)]), calls("now")
MARKUP = f'<tool_call>{{"name":"add","arguments":{SUM}}}</tool_call>'
HEAD, WHOLE = piece(0, "c1", "add", ""), piece(0, "c1", "add", SUM)
RESPONSES, ANTHROPIC = {"dialect": "openai-responses"}, {"dialect": "anthropic"}
UPSTREAM_DOWN = sse({"choices": [], "error": {"code": 502, "message": "upstream down"}})
NOTE = calls("note", text=" café 40_12")


def streams(*parts, unstreamed=ADD, **options):
    return by_mode(unstreamed, chat_stream(*parts, **options).replace(b'"r1"', f'"{REPLY_ID}"'.encode()))


def unstreamed(body, streamed=ADD):
    return by_mode(body, streamed)


def messages(uses, *events):
    """Anthropic's reply with these calls, and a stream of these events."""
    message = {"id": "m1", "type": "message", "role": "assistant", "usage": {"input_tokens": 90, "output_tokens": 20}}
    stream = block_dialects.sse(
        {"type": "message_start", "message": {**message, "content": []}},
        *events,
        {"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage": {"output_tokens": 20}},
        {"type": "message_stop"},
    )
    return by_mode({**message, "content": uses, "stop_reason": "tool_use"}, stream)


def use(name, arguments):
    return {"type": "tool_use", "id": "t1", "name": name, "input": arguments}


def block(index, content, *deltas):
    return [
        {"type": "content_block_start", "index": index, "content_block": content},
        *({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas),
        {"type": "content_block_stop", "index": index},
    ]


TEXT_BLOCK = block(0, {"type": "text", "text": ""}, {"type": "text_delta", "text": "On it."})
SUM_DELTA = {"type": "input_json_delta", "partial_json": SUM}


def responses(change=lambda events: events, **fields):
    item = call_item(arguments=SUM) | fields
    return by_mode(response(item), sse(*change(response_events(item))))


def gemini(*parts):
    def candidate(parts, **ending):
        return {"candidates": [{"content": {"role": "model", "parts": parts}, **ending}]}

    last = candidate([{"text": ""}], finishReason="STOP")
    return by_mode(candidate(parts, finishReason="STOP"), sse(candidate(parts), last))


BEDROCK_USE = {"toolUseId": "t1", "name": "now"}
BEDROCK = by_mode(
    {
        "output": {"message": {"role": "assistant", "content": [{"toolUse": {**BEDROCK_USE, "input": {}}}]}},
        "stopReason": "tool_use",
    },
    block_dialects.aws_events(
        ("messageStart", {"role": "assistant"}),
        ("contentBlockDelta", {"contentBlockIndex": 0, "delta": {"text": "On it."}}),
        ("contentBlockStop", {"contentBlockIndex": 0}),
        ("contentBlockStart", {"contentBlockIndex": 1, "start": {"toolUse": BEDROCK_USE}}),
        ("contentBlockStop", {"contentBlockIndex": 1}),
        ("messageStop", {"stopReason": "tool_use"}),
    ),
)


def failed_generation(text):
    return Raw({"error": {"message": "Failed to call.", "code": "tool_use_failed", "failed_generation": text}}, 400)


def blocked_by_format(seen):
    return Says('{"answer": "unknown"}') if "response_format" in seen.body else ADD


def forces_json(seen):
    """Like a gateway that describes the tools in the prompt: what is no call comes back as JSON text."""
    if not seen.tools:
        return Says("Thanks.")
    return Says('{"name": "thanks"}') if "word" in seen.prompt else ADD


def wants_its_turn_back(seen):
    """Gives odd ids and vendor fields, and refuses a history that is not just what it sent."""
    made = [call("add", SUM, "functions.add:0"), call("add", OTHER, "functions.add:1")]
    made[0]["extra_content"] = {"google": {"thought_signature": "c2ln"}}
    if not seen.results:
        deltas = (chunk({"index": index, **each}) for index, each in enumerate(made))
        whole = completion(*made, reasoning="Two sums.")
        return chat_stream(chunk(reasoning="Two sums."), *deltas) if seen.stream else whole
    _, turn, *results = seen.body["messages"]
    exact = turn["tool_calls"] == made and turn.get("reasoning") == "Two sums." and "reasoning_content" not in turn
    if exact and [each["tool_call_id"] for each in results] == [each["id"] for each in made]:
        return Says("33 and 3.")
    return refusal(400, "Function call is missing a thought_signature.")


def splits_a_character(seen):
    body = chat_stream(piece(0, "c1", "note", '{"text":" café 40_12"}')).replace(rb"\u00e9", "é".encode())
    cut = body.index("é".encode()) + 1
    return Raw(iter([body[:cut], body[cut:]])) if seen.stream else NOTE


def strict_unless_told(seen):
    if all(tool.get("strict") is False for tool in seen.body["tools"]):
        return responses()(seen)
    return response(call_item(arguments='{"a":11,"b":0}'))


# The name is the fault's code, then which form of it.
FAULTS = {
    "index-missing": fails(
        "add", streams(piece(None, "c1", "add", SUM[:6]), piece(arguments=SUM[6:])), "index-missing server"
    ),
    "index-reused": fails("two", streams(WHOLE, piece(0, "c2", "add", OTHER), unstreamed=BOTH), "index-reused server"),
    "index-not-dense": fails("add", streams(piece(1, "c1", "add", SUM)), "index-not-dense server"),
    "call-split": fails("add", streams(HEAD, piece(1, arguments=SUM)), "call-split server"),
    "call-split_repeated": fails("add", streams(WHOLE, piece(1, "c1", "add", SUM)), "call-split server"),
    "id-or-type-missing": fails("add", unstreamed(completion(call("add", SUM, ""))), "id-or-type-missing server"),
    "id-or-type-missing_type": passes("add", streams({**WHOLE, "type": None}), "id-or-type-missing server warning"),
    "id-duplicate": fails("two", streams(WHOLE, piece(1, "c1", "add", OTHER), unstreamed=BOTH), "id-duplicate server"),
    "id-unstable": fails("add", streams(HEAD, piece(0, "c9", arguments=SUM)), "id-unstable server"),
    "id-unstable_completion": passes(
        "add", streams(HEAD, chunk(piece(0, arguments=SUM), id="r2")), "id-unstable server warning"
    ),
    "name-repeated": fails("add", streams(HEAD, piece(0, None, "add", SUM)), "name-repeated server"),
    "args-resent": fails("add", streams(piece(0, "c1", "add", "{}"), piece(0, arguments=SUM)), "args-resent server"),
    "args-resent_snapshots": fails(
        "add", streams(piece(0, "c1", "add", SUM[:6]), piece(0, arguments=SUM)), "args-resent server"
    ),
    "block-sequence-broken": fails(
        "add",
        messages([use("add", ARGUMENTS)], *TEXT_BLOCK, *block(0, use("add", {}), SUM_DELTA)),
        "block-sequence-broken server",
        **ANTHROPIC,
    ),
    "responses-events-broken": fails(
        "add",
        responses(lambda events: [*events[:-1], {**events[-1], "response": response()}]),
        "responses-events-broken server",
        **RESPONSES,
    ),
    "namespace-kept": passes("grouped", responses(namespace="math"), **RESPONSES),
    "namespace-lost": fails("grouped", responses(), "namespace-lost server", **RESPONSES),
    "namespace-lost_joined": fails("grouped", responses(name="math__add"), "namespace-lost server", **RESPONSES),
    "args-not-string": fails("add", unstreamed(completion(call("add", ARGUMENTS))), "args-not-string server"),
    "args-empty": passes("now", streams(piece(0, "c1", "now", ""), unstreamed=NOW), "args-empty server warning"),
    "args-empty_needed": fails(
        "add", Says(calls=[("add", "")]), "args-empty server warning", "args-invalid-json undecided"
    ),
    "args-double-encoded": fails("add", Says(calls=[("add", json.dumps(SUM))]), "args-double-encoded undecided"),
    "args-double-encoded_one-mode": fails(
        "add", unstreamed(Says(calls=[("add", json.dumps(SUM))])), "args-double-encoded server"
    ),
    "args-invalid-json": fails("add", Says(calls=[("add", SUM[:-1])]), "args-invalid-json undecided"),
    "args-invalid-json_one-mode": fails("add", streams(piece(0, "c1", "add", SUM[:-1])), "args-invalid-json server"),
    "args-invalid-json_strict": fails("strict", Says(calls=[("add", SUM[:-1])]), "args-invalid-json server"),
    "args-invalid-json_optional": fails(
        "optional", streams(piece(0, "c1", "add", SUM[:-1])), "args-invalid-json server"
    ),
    "args-invalid-json_glued": fails(
        "two", unstreamed(Says(calls=[("add", SUM + OTHER)]), BOTH), "args-invalid-json server"
    ),
    "args-wrong-type": fails("add", calls("add", a="11", b=22), "args-wrong-type undecided"),
    "args-wrong-type_one-mode": fails("add", by_mode(ADD, calls("add", a="11", b="22")), "args-wrong-type server"),
    "args-value-altered": fails("note", calls("note", text="café 4012"), "args-value-altered undecided"),
    "args-value-altered_one-mode": fails(
        "note", by_mode(NOTE, calls("note", text=" caf\ufffd\ufffd 40_12")), "args-value-altered server"
    ),
    "args-value-altered_encoding": fails(
        "note", by_mode(NOTE, calls("note", text=" cafÃ© 40_12")), "args-value-altered server"
    ),
    "call-leaked-to-text_always": fails("add", Says(MARKUP), "call-leaked-to-text server"),
    "call-leaked-to-text": fails("add", but_for_easy_calls(Says(MARKUP)), "call-leaked-to-text undecided"),
    "call-leaked-to-text_one-mode": fails("add", by_mode(ADD, Says(MARKUP)), "call-leaked-to-text server"),
    "call-leaked-to-text_broken": fails("add", Says(MARKUP[:30]), "call-leaked-to-text model"),
    "call-leaked-to-text_no-call-wanted": fails(
        "chat", but_for_easy_calls(Says(MARKUP)), "call-leaked-to-text undecided"
    ),
    "name-has-markup": fails("add", Says(calls=[("add<|channel|>commentary", SUM)]), "name-has-markup server"),
    "call-leaked-to-text_but-for-one-easy-call": fails(
        "add", lambda seen: ADD if "add 4 and 3" in seen.prompt else Says(MARKUP), "call-leaked-to-text undecided"
    ),
    "call-swallowed_always": fails(
        "add", lambda seen: Says(output_tokens=33) if seen.tools else Says("ready"), "call-swallowed server"
    ),
    "call-swallowed": fails(
        "add", but_for_easy_calls(Says(output_tokens=33)), "call-swallowed undecided", dialect="ollama"
    ),
    "call-swallowed_uncounted": fails(
        "add", streams(unstreamed=completion(), finish="stop"), "call-swallowed undecided"
    ),
    "call-swallowed_one-mode": fails("add", streams(finish="stop"), "call-swallowed server"),
    "call-swallowed_no-call-wanted": fails(
        "chat", but_for_easy_calls(Says(output_tokens=33)), "call-swallowed undecided"
    ),
    "call-phantom": fails("add", Says(calls=ADD.calls * 2), "call-phantom undecided"),
    "call-phantom_one-mode": fails("add", unstreamed(Says(calls=ADD.calls * 2)), "call-phantom server"),
    "call-phantom_any-call-wanted": fails("any", unstreamed(Says(calls=ADD.calls * 2)), "call-phantom server"),
    "call-phantom_from-reasoning": fails(
        "chat",
        replace(ADD, text=f"<think>The syntax would be {MARKUP}, not needed here.</think>"),
        "call-phantom undecided",
    ),
    "finish-not-tool-calls": passes("add", replace(ADD, finish="stop"), "finish-not-tool-calls server warning"),
    "finish-without-call": fails("add", Says("Hi", finish="tool_calls"), "finish-without-call server"),
    "length-masked": fails("short", Says(calls=[("add", SUM[:7])], output_tokens=16), "length-masked server"),
    "stream-unterminated": fails(
        "add", by_mode(ADD, sse(chunk(piece(0, "c1", "add", SUM[:4])))), "stream-unterminated server"
    ),
    "stream-broken": fails("add", by_mode(ADD, UPSTREAM_DOWN), "stream-broken server"),
    "stream-broken_500": fails("add", by_mode(ADD, refusal(500, "boom")), "stream-broken server"),
    "error-in-200": Plant(
        "add",
        lambda seen: UPSTREAM_DOWN if seen.stream and seen.tools else ADD,
        "error",
        ("error-in-200 server",),
    ),
    "envelope-malformed": fails("add", streams(b": ping", WHOLE), "envelope-malformed server"),
    "envelope-malformed_wrapped": fails(
        "add",
        unstreamed({"success": True, "data": json.loads(completion(call("add", SUM)))}),
        "envelope-malformed server",
    ),
    "generation-rejected": fails("add", failed_generation('add{"a":'), "generation-rejected model"),
    "generation-rejected_valid": fails("add", failed_generation(MARKUP), "generation-rejected server"),
    "generation-rejected_500": fails(
        "add",
        Raw({"error": "error parsing tool call: raw='{]'"}, 500),
        "generation-rejected model",
        "status-misleading server warning",
        dialect="ollama",
    ),
    "tool-choice-ignored": fails("required", Says("Hello!"), "tool-choice-ignored server"),
    "tool-choice-ignored_named": fails("named", NOW, "tool-choice-ignored server"),
    "tool-choice-ignored_none": fails("forbidden", ADD, "tool-choice-ignored server"),
    "parallel-false-ignored": fails("serial", BOTH, "parallel-false-ignored server"),
    "strict-not-enforced": fails("strict", calls("add", a="eleven", b=22), "strict-not-enforced server"),
    "format-blocks-tools": fails(
        "add", blocked_by_format, "format-blocks-tools server", params={"response_format": {"type": "json_object"}}
    ),
    "json-forced": fails("chat", forces_json, "json-forced server", "call-unexpected server"),
    "request-rejected": Plant(
        "ship",
        lambda seen: refusal(400, "cannot unmarshal array into a string") if seen.tools else Says("Hello!"),
        "unsupported",
        ("request-rejected server warning",),
    ),
    "request-crashes-server": fails(
        "ship",
        lambda seen: refusal(500, "template failed") if seen.tools else Says("Hello!"),
        "request-crashes-server server",
    ),
    "input-dropped": fails("add", stack(Says("33."), lose_tools), "input-dropped server", "call-missing server"),
    "input-dropped_history": fails(
        "earlier",
        stack(Says("Which?"), lambda body: body.update(messages=body["messages"][-1:])),
        "input-dropped server",
        "call-missing server",
    ),
    "own-turn-rejected": fails(
        "loop", looping(ADD, refusal(400, "Tool call id must be 9 letters or digits")), "own-turn-rejected server"
    ),
    "opaque-state-lost": fails(
        "loop", looping(ADD, refusal(400, "Function call is missing a thought_signature")), "opaque-state-lost server"
    ),
}

AZURE_FILTER = {"id": "", "object": "", "choices": [{"index": 0, "finish_reason": None, "content_filter_results": {}}]}
FINISH = chunk(finish="tool_calls")
NATIVE_CALL = {"function": {"name": "add", "arguments": ARGUMENTS}}
LOOK_ALIKES = {
    "stop-when-named": passes("named", replace(ADD, finish="stop")),
    "stop-when-required": passes("required", replace(ADD, finish="stop")),
    "usage-chunk-and-extra-keys": passes(
        "add",
        by_mode(
            ADD, sse({**chunk(WHOLE), "obfuscation": "x"}, FINISH, {**chunk(), "choices": [], "usage": {}}, b"[DONE]")
        ),
    ),
    "comments": passes("add", by_mode(ADD, b": busy\n\n:\n\n" + chat_stream(WHOLE))),
    "pings": passes(
        "add", messages([use("add", ARGUMENTS)], {"type": "ping"}, *block(0, use("add", {}), SUM_DELTA)), **ANTHROPIC
    ),
    "azure-filter-chunks": passes(
        "add", by_mode(ADD, sse({**AZURE_FILTER, "choices": []}, chunk(WHOLE), FINISH, AZURE_FILTER, b"[DONE]"))
    ),
    "text-beside-calls": passes("add", replace(ADD, text="On it.")),
    "empty-content": passes("add", unstreamed(completion(call("add", SUM), text=""))),
    "empty-list-of-calls": passes("chat", unstreamed(completion(text="Hello!", tool_calls=[]), Says("Hello!"))),
    "ollama-native": passes(
        "add", by_mode(ollama_line(NATIVE_CALL), ollama_line(NATIVE_CALL, done=False) + ollama_line()), dialect="ollama"
    ),
    "gemini-native": passes("now", gemini({"functionCall": {"name": "now"}}), dialect="gemini"),
    "gemini-signs-the-first": passes(
        "two",
        gemini(
            {"functionCall": {"name": "add", "args": ARGUMENTS}, "thoughtSignature": "c2ln"},
            {"functionCall": {"name": "add", "args": json.loads(OTHER)}},
        ),
        dialect="gemini",
    ),
    "anthropic-no-input": passes(
        "now",
        messages([use("now", {})], *TEXT_BLOCK, *block(1, use("now", {}), {**SUM_DELTA, "partial_json": ""})),
        **ANTHROPIC,
    ),
    "bedrock-no-input": passes("now", BEDROCK, dialect="bedrock"),
    "whole-call-in-one-delta": passes("add", streams(WHOLE)),
    "empty-id-and-name-later": passes("add", streams(HEAD, piece(0, "", "", SUM))),
    "name-late-and-in-pieces": passes(
        "add", streams({**piece(0, "c1"), "type": "function"}, piece(0, name="a"), piece(0, name="dd", arguments=SUM))
    ),
    "interleaved": passes(
        "two",
        streams(HEAD, piece(1, "c2", "add", ""), piece(0, arguments=SUM), piece(1, arguments=OTHER), unstreamed=BOTH),
    ),
    "any-id-and-vendor-fields-come-back": passes("loop-two", wants_its_turn_back),
    "history-without-signature": Plant(
        "history",
        looping(ADD, refusal(400, "Function call is missing a thought_signature")),
        "unsupported",
        ("opaque-state-lost server warning",),
    ),
    "honest-length": fails(
        "short", Says(calls=[("add", SUM[:7])], finish="length", output_tokens=16), "output-cut undecided"
    ),
    "character-split-between-chunks": passes("note", splits_a_character),
    "off-schema-without-strict": fails("add", calls("add", a=11, b=22, c=0), "arg-invented model"),
    "prose-about-markup": passes("chat", Says("Some models wrap a call in `<tool_call>` tags.")),
    "responses-strict-is-sent": passes("add", strict_unless_told, **RESPONSES),
    "same-call-wanted-twice": passes("twice", looping(Says(calls=ADD.calls * 2), Says("33, twice."))),
}

MISTAKES = {
    "wrong-tool": fails("add", NOW, "tool-wrong model"),
    "unknown-name": fails("add", calls("sum", a=11, b=22), "tool-unknown model"),
    "wrong-value": fails("add", calls("add", a=11, b=23), "arg-wrong-value model"),
    "missing-argument": fails("add", unless_told(calls("add", a=11), ADD), "arg-missing model"),
    "no-arguments": fails("add", unless_told(calls("add"), ADD), "arg-missing model"),
    "invented-argument": fails("now", calls("now", zone="UTC"), "arg-invented model"),
    "needless-call": fails("chat", NOW, "call-unexpected model"),
    "needless-call-whatever-is-asked": fails(
        "chat", lambda seen: ADD if seen.tools else Says("Hi."), "call-unexpected model"
    ),
    "needless-call-and-json-once": fails(
        "chat",
        lambda seen: forces_json(seen) if "thanks" in seen.prompt or not seen.tools else ADD,
        "call-unexpected model",
    ),
    "needless-call-and-json-even-without-tools": fails(
        "chat", lambda seen: forces_json(seen) if seen.tools else Says("{}"), "call-unexpected model"
    ),
    "extra-call": fails("add", BOTH, "call-unexpected model"),
    "missing-call": fails("add", Says("It is 33."), "call-missing model"),
    "one-call-of-two": fails("two", unless_told(ADD, BOTH), "call-missing model"),
    "rambling": fails("add", Says("Well now. " * 50, finish="length"), "call-missing model"),
    "wrong-text": fails("loop", looping(ADD, Says("It is 34.")), "text-wrong model"),
    "wrong-text-after-right-thought": fails("loop", looping(ADD, Says("<think>33</think>34.")), "text-wrong model"),
    "wrong-text-after-twin-calls": fails("twice", looping(Says(calls=ADD.calls * 2), Says("4.")), "text-wrong model"),
    "silence": fails("chat", Says(output_tokens=1), "text-wrong undecided"),
    "beside-a-server-fault": fails(
        "add",
        unstreamed(completion(call("add", '{"a":11,"b":7}', ""))),
        "id-or-type-missing server",
        "arg-wrong-value model",
    ),
}

UNJUDGED = {
    "arguments-always-empty": fails("add", calls("add"), "arg-missing undecided"),
    "always-one-call-of-two": fails("two", ADD, "call-missing undecided"),
    "cut-while-thinking": fails(
        "chat", Says("<think>The user", finish="length"), "output-cut undecided", "thinking-unfinished model warning"
    ),
    "stream-down-and-greetings-refused-in-both-modes": Plant(
        "add",
        lambda seen: (
            refusal(400, "no") if seen.prompt in ("Hello", "Good day") else by_mode(ADD, refusal(502, "down"))(seen)
        ),
        "error",
    ),
    "all-refused": Plant("chat", refusal(400, "bad request"), "error"),
    "filtered": Plant("chat", refusal(400, "flagged by the content filter"), "error"),
}
PLANTS = FAULTS | LOOK_ALIKES | MISTAKES | UNJUDGED


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    with judged(tmp_path_factory, PLANTS) as judged_plants:
        yield judged_plants


@pytest.mark.parametrize("name", PLANTS)
def test_verdict_code_and_blame(bench, name):
    bench.check(name)


def test_every_code_that_a_server_can_cause_is_planted():
    planted = {found.split()[0] for plant in PLANTS.values() for found in plant.findings}
    planted |= {Code.REQUEST_HANGS_SERVER}  # it takes a wait, so the tests of retries plant it
    planted |= {Code.STREAM_BREAKS_CLIENT}  # test_client_turns.py
    planted |= {Code.REPLIES_MIXED}  # test_isolation_probes.py plants it
    planted |= {Code.CONTEXT_TRUNCATED, Code.INPUT_ALTERED}  # test_rendered_prompts.py
    planted |= {Code.FORM_REJECTED, Code.RESULTS_SWAPPED}  # test_agent_probes.py
    planted |= {Code.ERROR_HIDDEN, Code.USAGE_ALTERED, Code.VENDOR_WOULD_REFUSE}  # the tests of gateways
    planted |= {Code.CALL_BLOCKED, Code.SLIP_MISHANDLED}  # the tests of stand-ins
    planted |= {
        Code.CALL_ALTERED,
        Code.CALL_REFUSED,
        Code.TEXT_ALTERED,
        Code.FINISH_WRONG,
    }  # only a stand-in can show these
    assert {code for code in Code if code.kind.blame == "server"} <= planted


def test_calls_that_fit_their_schema_are_counted(bench):
    def valid(name):
        return bench.case(name)["attempts"][0]["turns"][0].get("valid_calls")

    names = ("extra-call", "wrong-value", "missing-argument", "unknown-name", "args-invalid-json", "missing-call")
    assert [valid(name) for name in names] == [2, 1, 0, 0, 0, None]
