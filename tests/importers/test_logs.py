import json
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from support.importing import OUT, imported, refused, saved
from support.server import Says, Seen, as_chat, calls
from toolconform.cli import main
from toolconform.core.conversation import Call, text_of
from toolconform.judge.expectation import closest_alternative, judge_calls
from toolconform.targets.redaction import Redaction

PROPERTIES = {
    "city": {"type": "string"},
    "days": {"type": "integer"},
    "unit": {"enum": ["c", "f"]},
    "note": {"type": "string"},
}
FUNCTION = {"name": "weather", "parameters": {"type": "object", "properties": PROPERTIES, "required": ["city"]}}
ARGUMENTS = {"city": "Oslo, Norway", "days": 3, "unit": "c", "note": "Oslo"}
SYSTEM, USER = {"role": "system", "content": "Be brief."}, {"role": "user", "content": "Oslo, 3 days?"}
REQUEST = {"model": "m", "messages": [SYSTEM, USER], "tools": [{"type": "function", "function": FUNCTION}]}
REPLY = as_chat(Seen("POST", "", {}, REQUEST), calls("weather", **ARGUMENTS)).body
STREAM = as_chat(Seen("POST", "", {}, REQUEST | {"stream": True}), calls("weather", **ARGUMENTS)).body
ANSWER = REPLY["choices"][0]["message"]
SPAN = {
    "gen_ai.operation.name": "chat",
    "gen_ai.system_instructions": json.dumps([{"type": "text", "content": "Be brief."}]),
    "gen_ai.input.messages": json.dumps([{"role": "user", "parts": [{"type": "text", "content": USER["content"]}]}]),
    "gen_ai.output.messages": json.dumps(
        [{"role": "assistant", "parts": [{"type": "tool_call", "id": "1", "name": "weather", "arguments": ARGUMENTS}]}]
    ),
    "gen_ai.tool.definitions": json.dumps([{"type": "function", **FUNCTION}]),
}
OTLP_ATTRIBUTES = [{"key": key, "value": {"stringValue": value}} for key, value in SPAN.items()]
NUMBERED = {
    **{f"gen_ai.prompt.{n}.{key}": value for n, message in enumerate([SYSTEM, USER]) for key, value in message.items()},
    "gen_ai.completion.0.tool_calls.0.name": "weather",
    "gen_ai.completion.0.tool_calls.0.arguments": json.dumps(ARGUMENTS),
    "llm.request.functions.0.name": "weather",
    "llm.request.functions.0.parameters": json.dumps(FUNCTION["parameters"]),
}
HAR_ENTRY = {
    "request": {"method": "POST", "url": "https://h/v1/chat/completions", "postData": {"text": json.dumps(REQUEST)}},
    "response": {"status": 200, "content": {"text": json.dumps(REPLY)}},
}
FORMS = {
    "a transcript": REQUEST | {"messages": [SYSTEM, USER, ANSWER]},
    "request and response": {"request": REQUEST, "response": REPLY},
    "JSON in strings": {"request": json.dumps(REQUEST), "response": json.dumps(REPLY)},
    "a stream": {"request": REQUEST | {"stream": True}, "response": STREAM},
    "parsed chunks": {"request": REQUEST, "response": [json.loads(event[6:]) for event in STREAM.split("\n\n")[:-2]]},
    "an assembled stream": {"request": REQUEST | {"stream": True}, "response": REPLY},
    "only the message": REQUEST | {"response": ANSWER},
    "a batch": {"body": REQUEST, "url": "/v1/chat/completions", "response": {"status_code": 200, "body": REPLY}},
    "anthropic": {
        "request": {
            "system": "Be brief.",
            "messages": [USER],
            "tools": [{"name": "weather", "input_schema": FUNCTION["parameters"]}],
        },
        "response": {
            "content": [{"type": "tool_use", "id": "t", "name": "weather", "input": ARGUMENTS}],
            "stop_reason": "tool_use",
        },
    },
    "a span": {"name": "chat m", "attributes": SPAN},
    "OTLP": {"resourceSpans": [{"scopeSpans": [{"spans": [{"attributes": []}, {"attributes": OTLP_ATTRIBUTES}]}]}]},
    "numbered attributes": {"attributes": NUMBERED},
    "HAR": {"log": {"entries": [HAR_ENTRY]}},
}


def lines(*records):
    return saved("".join(json.dumps(record) + "\n" for record in records), "log.jsonl")


def passes(scenario, *made):
    tools = scenario.opening.tools
    return not judge_calls(closest_alternative(scenario.turns[0].expect, made, "", tools), made, tools).symptoms


def test_every_form_gives_the_same_scenario():
    result = imported("logs", lines(*FORMS.values()), saved([FORMS["a span"]], "pretty.json"))
    (scenario,) = result.scenarios.values()
    assert result.output.startswith(f"Merged {len(FORMS)} repeated requests.")
    assert (scenario.opening.system, text_of(scenario.opening.messages[0])) == ("Be brief.", USER["content"])
    assert scenario.turns[0].expect.any_of == ()


@pytest.mark.parametrize(
    ("arguments", "is_right"),
    [
        (ARGUMENTS, True),
        ({"city": "oslo", "days": 3, "note": "Other words."}, True),
        (ARGUMENTS | {"city": "Bergen, Norway"}, False),
        (ARGUMENTS | {"days": 4}, False),
        (ARGUMENTS | {"unit": "f"}, False),
    ],
)
def test_only_what_the_conversation_settles_is_checked(arguments, is_right):
    (scenario,) = imported("logs", lines(FORMS["a transcript"])).scenarios.values()
    assert passes(scenario, Call("weather", arguments)) == is_right


def test_each_turn_is_a_scenario_that_the_logged_model_passes(project, serve):
    result = {"role": "tool", "tool_call_id": ANSWER["tool_calls"][0]["id"], "content": "4 degrees"}
    transcript = [SYSTEM, USER, ANSWER, result, {"role": "assistant", "content": "It is 4."}]
    others = [REQUEST | {"messages": [{"role": "user", "content": f"Question {n}"}]} for n in range(3)]
    assert len(imported("logs", lines(REQUEST | {"messages": transcript}, *others)).scenarios) == 5
    assert [OUT.read_text().count(shared) for shared in ("Be brief.", "required:")] == [1, 1]
    server = serve(lambda seen: Says("Cold.") if seen.results else calls("weather", city="Oslo", days=3))
    assert "5 passed" in project.pytest(OUT, *server.arguments()).output


def test_different_answers_to_one_request_both_pass():
    asking = REQUEST | {"response": {"role": "assistant", "content": "Which Oslo?"}}
    (scenario,) = imported("logs", lines(FORMS["a transcript"], asking)).scenarios.values()
    assert passes(scenario) and passes(scenario, Call("weather", ARGUMENTS))
    assert not passes(scenario, Call("weather", {"city": "Rome"}))


def test_keys_are_scrubbed(monkeypatch):
    monkeypatch.setenv("SHOP_API_KEY", "plainlowercasewords")
    secrets = ["sk-abcdefghij0123456789abcd", "plainlowercasewords", "s3cr3tpw", "t0ken-abc-123", "hunter2", "r3sult"]
    login = {"id": "1", "function": {"name": "login", "arguments": json.dumps({"password": "hunter2"})}}
    messages = [
        {"role": "system", "content": f"Use {secrets[0]} or {secrets[1]} at postgres://me:{secrets[2]}@db/x."},
        {"role": "user", "content": f"Send Authorization: Bearer {secrets[3]}, and log in with hunter2"},
        {"role": "assistant", "tool_calls": [login]},
        {"role": "tool", "tool_call_id": "1", "content": json.dumps({"access_token": "r3sult", "sort_key": "name"})},
    ]
    output = imported("logs", lines(REQUEST | {"messages": messages})).output
    assert [secret for secret in secrets if secret in OUT.read_text() + output] == []
    assert '"sort_key": "name"' in OUT.read_text()


@pytest.mark.parametrize(
    ("text", "scrubbed"),
    [
        ("password: hunter2", "password: #"),
        ("Authorization: Basic dXNlcjpwYXNzMQ==", "Authorization: Basic #"),
        ("https://h/?api_key=abcd1234&page=1", "https://h/?api_key=#&page=1"),
        ('The password is required. {"key": "PROJ-1234", "author": "Jo"} Basic 2023-report', None),
    ],
)
def test_secrets_in_free_text(text, scrubbed):
    assert Redaction().scrub(text).replace("[redacted]", "#") == (scrubbed or text)


def test_what_cannot_be_used_is_named_with_its_line():
    wrong = as_chat(Seen("POST", "", {}, REQUEST), calls("weather", city=7)).body
    records = [
        FORMS["a transcript"],
        {"level": "info"},
        {"messages": [USER]},
        {"request": REQUEST | {"messages": [USER, USER]}, "response": wrong},
        {"request": REQUEST, "status": 500, "response": {"error": {"message": "Down."}}},
        REQUEST | {"messages": [USER, ANSWER, USER]},
        {"attributes": SPAN | {"gen_ai.input.messages": '[{"role": "us'}},
    ]
    log = Path(lines(*records))
    log.write_text(log.read_text() + '{"messages": [{"ro')
    output = imported("logs", str(log)).output
    assert [number for number in range(1, 9) if f"log.jsonl:{number}" in output] == list(range(2, 9))
    assert "this is not a cassette" in refused("logs", lines({"level": "info"}), "--force")


JUNK = [None, True, 7, "", "x", "{", [], [7], [[]], [{}], {}, {"type": []}, "\ud800", {"$any": 1}]


def damaged(value, draw):
    """The value with one part, at any depth, replaced by junk."""
    if not isinstance(value, dict | list) or not value or draw(st.integers(0, 5)) == 5:
        return draw(st.sampled_from(JUNK))
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    copy = value.copy()
    copy[key] = damaged(value[key], draw)
    return copy


@settings(derandomize=True, max_examples=15, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(st.data())
def test_damaged_records_never_stop_the_others(data):
    records = [damaged(record, data.draw) for record in FORMS.values()]
    assert imported("logs", lines(FORMS["a transcript"], *records), "--force").scenarios


def test_check_notices_a_new_conversation():
    imported("logs", lines(FORMS["a transcript"]))
    check = ["import", "logs", "log.jsonl", "--out", str(OUT), "--check"]
    assert main(check) == 0
    lines(FORMS["a transcript"], REQUEST | {"messages": [USER]})
    assert main(check) == 1


@pytest.mark.skipif("TOOLCONFORM_TRAFFIC" not in os.environ, reason="needs real exchanges")
def test_the_calls_in_real_traffic_pass_their_own_scenarios():
    scenarios = imported("logs", os.environ["TOOLCONFORM_TRAFFIC"]).scenarios.values()
    checked = faulty = 0
    for scenario in scenarios:
        place = next(line for line in OUT.read_text().partition(f"id: {scenario.id}\n")[2].split("\n"))
        file, _, line = place.strip().removeprefix("description: From ").rpartition(":")
        if file.endswith(".jsonl") and line.isdigit() and scenario.turns:
            expected = json.loads(Path(file).read_text().split("\n")[int(line) - 1])["expected"]
            if expected and "[redacted]" not in str(scenario.opening):
                checked += 1
                if not passes(scenario, *(Call(**call) for call in expected["tool_calls"])):
                    faulty += 1
                    assert all(call.args is None for call in scenario.turns[0].expect.calls), scenario.id
    assert checked > 150 > 10 * faulty
