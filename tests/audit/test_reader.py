"""`audit`, `explain` and `import logs` read the same files."""

import gzip
import json
import time
from pathlib import Path

import pytest

from support.importing import OUT, imported, refused, saved
from support.server import calls, chat_chunk, refusal, sse
from toolconform.cli import main
from toolconform.core.conversation import ToolResult, text_of
from toolconform.scenario.model import ExpectedCall

SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
TOOL = {"type": "function", "function": {"name": "weather", "parameters": SCHEMA}}
USER = {"role": "user", "content": "Is it cold in Oslo?"}
REQUEST = {"model": "m", "messages": [USER], "tools": [TOOL]}
OSLO = '{"city": "Oslo"}'
TEXT_PARTS = [{"role": "user", "parts": [{"type": "text", "content": USER["content"]}]}]


def answer(arguments=OSLO, name="weather", call_id="c1", **fields):
    call = {"id": call_id, "type": "function", "function": {"name": name, "arguments": arguments}}
    return {"role": "assistant", "content": None, "tool_calls": [call], **fields}


def result(content="4 degrees", call_id="c1"):
    return {"role": "tool", "tool_call_id": call_id, "content": content}


def reply(message, finish="tool_calls"):
    return {"choices": [{"index": 0, "message": message, "finish_reason": finish}]}


def cassette(body, url="https://h/v1/chat/completions"):
    request = {"method": "POST", "uri": url, "body": json.dumps(REQUEST)}
    response = {"status": {"code": 200}, "body": {"string": json.dumps(body)}}
    return f"interactions:\n- {json.dumps({'request': request, 'response': response})}\n"


def openinference(arguments):
    return {
        "openinference.span.kind": "LLM",
        "llm.model_name": "m",
        "llm.tools.0.tool.json_schema": json.dumps(TOOL),
        "llm.input_messages.0.message.role": "user",
        "llm.input_messages.0.message.contents.0.message_content.type": "text",
        "llm.input_messages.0.message.contents.0.message_content.text": USER["content"],
        "llm.output_messages.0.message.role": "assistant",
        "llm.output_messages.0.message.tool_calls.0.tool_call.function.name": "weather",
        "llm.output_messages.0.message.tool_calls.0.tool_call.function.arguments": arguments,
    }


def litellm_span(arguments):
    return {
        "gen_ai.operation.name": "acompletion",
        "gen_ai.request.model": "m",
        "llm.request.functions.0.name": "weather",
        "llm.request.functions.0.parameters": json.dumps(SCHEMA),
        "gen_ai.input.messages": json.dumps(TEXT_PARTS),
        "gen_ai.output.messages": json.dumps([{"role": "assistant", "parts": [], "finish_reason": "tool_calls"}]),
        "gen_ai.completion.0.function_call.name": "weather",
        "gen_ai.completion.0.function_call.arguments": arguments,
    }


def litellm_payload(arguments):
    fields = {
        "call_type": "completion",
        "status": "success",
        "response_cost": float("nan"),
        "model": "m",
        "messages": [USER],
    }
    return fields | {"model_parameters": {"tools": [TOOL]}, "response": reply(answer(arguments))}


def pair(arguments):
    return json.dumps({"request": REQUEST, "response": reply(answer(arguments))})


FILES = {
    "cassette.yaml": lambda arguments: cassette(reply(answer(arguments))).encode(),
    "cassette.yaml.gz": lambda arguments: gzip.compress(cassette(reply(answer(arguments))).encode()),
    "pairs.jsonl.gz": lambda arguments: gzip.compress(pair(arguments).encode()),
    "powershell.ndjson": lambda arguments: f"{pair(arguments)}\r\n".encode("utf-16"),
    "transcript.json": lambda arguments: {"tools": [TOOL], "messages": [USER, answer(arguments)]},
    "litellm.jsonl": litellm_payload,
    "litellm-span.json": lambda arguments: {"attributes": litellm_span(arguments)},
    "openinference.json": lambda arguments: {"attributes": openinference(arguments)},
    "as-sent.json": lambda arguments: {"attributes": openinference(arguments) | {"input.value": json.dumps(REQUEST)}},
}


@pytest.fixture(autouse=True)
def in_a_fresh_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, arguments):
    content = FILES[name](arguments)
    Path("logs").mkdir()
    Path("logs", name).write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return f"logs/{name}"


def audited(capsys, path):
    status = main(["audit", path, "--json"])
    return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def expected_calls(found):
    return [scenario.turns[0].expect.calls for scenario in found.scenarios.values()]


@pytest.mark.parametrize("name", FILES)
def test_all_three_commands_read(name, capsys, serve):
    path = write(name, OSLO)
    status, (line,) = audited(capsys, "logs")
    assert (status, line["calls"], line["findings"]) == (0, [{"name": "weather", "arguments": {"city": "Oslo"}}], [])
    pattern = {"city": {"$ignore_case": {"$word": "Oslo"}}}
    assert expected_calls(imported("logs", "logs")) == [(ExpectedCall("weather", pattern),)]
    server = serve(lambda seen: refusal(400, "No."))
    assert main(["explain", path, *server.arguments()]) == 1
    sent = server.requests[0].body
    assert (sent["messages"], sent["tools"][0]["function"]["parameters"]) == ([USER], SCHEMA)


@pytest.mark.parametrize("name", FILES)
def test_a_call_that_breaks_its_schema_is_reported_and_imported_as_any_valid_call(name, capsys):
    path = write(name, '{"city": 7}')
    (found,) = audited(capsys, path)[1][0]["findings"]
    assert (found["path"], found["blame"], found["severity"]) == ("weather.city", "undecided", "error")
    assert expected_calls(imported("logs", path)) == [(ExpectedCall("weather"),)]


LEAKED = {"role": "assistant", "content": '<tool_call>{"name": "weather", "arguments": {"city": "Oslo"}}</tool_call>'}


@pytest.mark.parametrize("body", [reply(answer('{"city": "Os')), reply(LEAKED, "stop"), reply(answer(name="wether"))])
def test_a_faulty_turn_passes_only_with_a_valid_call(body, project, serve):
    imported("logs", saved(cassette(body), "a.yaml"))
    for city, outcome in (("Bergen", "1 passed"), (7, "1 failed")):
        server = serve(lambda seen, city=city: calls("weather", city=city))
        assert outcome in project.pytest(OUT, *server.arguments()).output


def chat_choices(*messages, indexes=(0, 1)):
    choices = [reply(each, finish_of(each))["choices"][0] for each in messages]
    return {"choices": [choice | {"index": index} for choice, index in zip(choices, indexes, strict=True)]}


def finish_of(message):
    return "tool_calls" if "tool_calls" in message else "stop"


def chat_stream(*messages):
    """Each choice's message, and then each one's end."""
    calls = [[call | {"index": 0} for call in each.get("tool_calls", ())] for each in messages]
    chunks = [chat_chunk(each | {"tool_calls": made}) for each, made in zip(messages, calls, strict=True)]
    chunks += [chat_chunk({}, finish_of(each)) for each in messages]
    for place, chunk in enumerate(chunks):
        chunk["choices"][0]["index"] = place % len(messages)
    return sse(*chunks, "[DONE]")


def candidates(*messages):
    call = {"functionCall": {"name": "weather", "args": {"city": "Oslo"}}}
    parts = [{"text": each["content"]} if each["content"] else call for each in messages]
    return [{"index": n, "content": {"parts": [part]}, "finishReason": "STOP"} for n, part in enumerate(parts)]


def gemini(method, response):
    tools = [{"functionDeclarations": [TOOL["function"]]}]
    request = {"contents": [{"parts": [{"text": USER["content"]}]}], "tools": tools}
    return {"url": f"https://h/v1beta/models/m:{method}", "request": request, "response": response}


def openinference_choices(_, second):
    said = {"role": "assistant", "content": second["content"]}
    if not second["content"]:
        said = {key.partition("message.")[2]: value for key, value in openinference(OSLO).items() if "output" in key}
    later = {f"llm.output_messages.1.message.{key}": value for key, value in said.items()}
    return {"attributes": openinference(OSLO) | later | {"llm.invocation_parameters": '{"n": 2}'}}


TWO = REQUEST | {"n": 2}
TWO_CHOICES = {
    "chat": lambda *both: {"request": TWO, "response": chat_choices(*both)},
    "one index": lambda *both: {"request": TWO, "response": chat_choices(*both, indexes=(0, 0))},
    "stream": lambda *both: {"request": TWO | {"stream": True}, "response": chat_stream(*both)},
    "messages": lambda *both: {"request": TWO, "response": both},
    "gemini": lambda *both: gemini("generateContent", {"candidates": candidates(*both)}),
    "gemini events": lambda *both: gemini("streamGenerateContent", sse({"candidates": candidates(*both)})),
    "gemini array": lambda *both: gemini(
        "streamGenerateContent", json.dumps([{"candidates": [each]} for each in candidates(*both)])
    ),
    "span": lambda *both: {
        "gen_ai.input.messages": json.dumps(TEXT_PARTS),
        "gen_ai.tool.definitions": json.dumps([TOOL]),
        "gen_ai.output.messages": json.dumps(both),
    },
    "openinference": openinference_choices,
}


@pytest.mark.parametrize("name", TWO_CHOICES)
def test_every_choice_is_checked_and_the_first_is_imported(name, capsys):
    status, (line,) = audited(capsys, saved(TWO_CHOICES[name](answer(), answer())))
    assert (status, len(line["calls"]), line["findings"]) == (0, 1, [])
    path = saved(TWO_CHOICES[name](answer(), LEAKED))
    (found,) = audited(capsys, path)[1][0]["findings"]
    assert (found["code"], found["severity"]) == ("call-leaked-to-text", "error")
    assert found["message"].startswith("In choice 2: ")
    ((expected,),) = expected_calls(imported("logs", path))
    assert "city" in expected.args


def test_a_servers_error_in_the_second_choice_fails_the_run(capsys):
    body = chat_choices(answer(), answer())
    body["choices"][1]["message"] = {"role": "assistant", "content": "Let me look."}
    status, (line,) = audited(capsys, saved(cassette(body), "a.yaml"))
    assert (status, [found["code"] for found in line["findings"]]) == (1, ["finish-without-call"])


def test_a_stream_that_breaks_off_in_its_second_choice(capsys):
    events = chat_stream(answer(), answer()).split("\n\n")[:3]
    status, (line,) = audited(capsys, saved({"request": TWO | {"stream": True}, "response": "\n\n".join(events)}))
    assert (status, [found["code"] for found in line["findings"]]) == (1, ["stream-unterminated"])


def test_an_unknown_api_is_named(capsys):
    cohere = {"finish_reason": "TOOL_CALL", "message": answer()}
    path = saved(cassette(cohere, "https://api.cohere.com/v2/chat"), "a.yaml")
    reason = "toolconform does not read the API at /v2/chat"
    status, (line,) = audited(capsys, path)
    assert (status, line["skipped"]) == (2, reason)
    assert reason in refused("logs", path)
    assert main(["explain", path, "--provider", "ollama"]) == 2
    assert reason in capsys.readouterr().err
    stream = 'event: message-start\ndata: {"type": "message-start", "delta": {}}\n\n'
    for logged in (cohere, stream):
        status, (line,) = audited(capsys, saved({"request": REQUEST | {"stream": True}, "response": logged}))
        assert (status, line["findings"]) == (2, [])


def test_an_answer_with_no_weight_stays_in_the_history_only():
    system = {"role": "system", "content": "Be brief."}
    messages = [system, USER, answer(weight=0), result(), answer(weight=1), result(), answer(weight=0)]
    found = imported("logs", saved({"tools": [TOOL], "messages": messages}))
    assert [len(scenario.opening.messages) for scenario in found.scenarios.values()] == [3]
    assert "Left out 2 turns because the answer has `weight: 0`" in found.output


def test_a_real_dump_of_pydantic_ai(capsys):
    from pydantic_ai import Agent
    from pydantic_ai.messages import ModelResponse, TextPart, ThinkingPart, ToolCallPart
    from pydantic_ai.models.function import FunctionModel

    def weather(city: str) -> dict:
        return {"celsius": 4}

    wrong, right = ToolCallPart("weather", '{"city": 7}'), ToolCallPart("weather", {"city": "Oslo"})
    replies = iter([[ThinkingPart("Hm."), wrong], [right], [TextPart("It is 4.")]])
    model = FunctionModel(lambda messages, info: ModelResponse(next(replies)))
    agent = Agent(model, system_prompt="Be kind.", instructions="Be brief.", tools=[weather])
    Path("run.json").write_bytes(agent.run_sync(USER["content"]).all_messages_json())
    assert [len(line["calls"]) for line in audited(capsys, "run.json")[1]] == [1, 1, 0]
    inferred = imported("logs", "run.json")
    assert "inferred from its calls" in inferred.output
    assert [[bool(call.args) for call in each] for each in expected_calls(inferred)] == [[False], [True], []]
    opening = list(inferred.scenarios.values())[-1].opening
    assert opening.system == "Be kind.\n\nBe brief."
    assert [each.is_error for each in opening.messages if isinstance(each, ToolResult)] == [True, False]
    assert main(["import", "json", saved([TOOL]), "--out", "tools.yaml"]) == 0
    assert imported("logs", "run.json", "--tools", "tools.yaml", "--force").tools["weather"].parameters == SCHEMA


def test_a_long_session_is_written_once(project, serve):
    messages = [USER]
    for number in range(200):
        messages += [answer(call_id=f"c{number}"), result(f"Result {number}. " + "word " * 800, f"c{number}")]
    log = saved({"tools": [TOOL], "messages": messages[:-1]})
    scenarios = list(imported("logs", log).scenarios.values())
    assert OUT.stat().st_size < 1.2 * Path(log).stat().st_size
    assert [len(scenario.opening.messages) for scenario in scenarios] == list(range(1, 400, 2))
    assert len({scenario.version for scenario in scenarios}) == 200
    assert text_of(scenarios[150].opening.messages[-1]).startswith("Result 149. ")
    assert main(["import", "logs", log, "--out", str(OUT), "--check"]) == 0
    server = serve(lambda seen: calls("weather", city="Oslo"))
    assert "1 passed" in project.pytest(f"{OUT}", "-k", scenarios[20].id, *server.arguments()).output
    assert len(server.requests[0].body["messages"]) == 41


def test_requests_that_repeat_their_history_give_the_same_scenarios_as_their_transcript():
    messages = [USER]
    for number in range(12):
        messages += [answer(), result(f"Result {number}"), *[USER] * (number % 2)]
    starts = [index for index, message in enumerate(messages) if message["role"] == "assistant"]
    pairs = [{"request": REQUEST | {"messages": messages[:end]}, "response": messages[end]} for end in starts]
    whole = imported("logs", saved(REQUEST | {"messages": messages[: starts[-1] + 1]})).scenarios
    apart = imported("logs", saved(pairs[::-1]), "--force").scenarios
    assert {name: each.version for name, each in apart.items()} == {name: each.version for name, each in whole.items()}
    assert OUT.read_text().count("Result 9") == 1


@pytest.mark.parametrize(
    ("reference", "problem"),
    [
        ("{name: chta}", "Did you mean 'chat'?"),
        ("{name: chat, first: 2}", "parts a call from its result"),
        ("{name: chat, first: 9}", "has only 3 messages"),
    ],
)
def test_a_wrong_reference_to_a_history(reference, problem, capsys):
    history = json.dumps([USER, answer(), result()])
    saved(f"histories: {{chat: {history}}}\nscenarios:\n- {{id: a, probe: accepted, history: {reference}}}", "a.yaml")
    assert main(["validate", "a.yaml"]) != 0
    said = "".join(capsys.readouterr())
    assert "a.yaml:3: " in said and problem in said


def test_lines_that_are_not_json_cost_no_more_at_the_end_of_a_long_log(capsys):
    def seconds(*lines):
        Path("log.jsonl").write_text("".join(lines))
        start = time.process_time()
        assert main(["audit", "log.jsonl"]) == 2
        assert "2,000 exchanges not checked" in capsys.readouterr().err
        return time.process_time() - start

    long_record, damage = pair(OSLO) + " " * 5_000_000 + "\n", "{not json\n" * 2000
    assert seconds(long_record, damage) < 3 * seconds(damage, long_record) + 0.5
