"""The official SDKs read every form of reply that the scripted upstream writes, over HTTP."""

import json
from functools import cache
from typing import get_args
from uuid import uuid4

import httpx
import pytest

from toolconform.core.conversation import Call
from toolconform.serving.contract import ARRIVALS_PATH, Chunking, ScriptedReply, marker, read_arrivals

CALLS = (Call("add", {"note": "né 北京 😀 [DONE] <b>"}), Call("now", {}), Call("add", {"note": "second"}))
MEANT = [(call.name, call.arguments) for call in CALLS]


@cache
def client_of(sdk, url):
    if sdk == "openai":
        import openai

        return openai.OpenAI(base_url=f"{url}/v1", api_key="any", max_retries=0)
    if sdk == "anthropic":
        import anthropic

        return anthropic.Anthropic(base_url=url, api_key="any", max_retries=0)
    if sdk == "gemini":
        from google import genai

        return genai.Client(api_key="any", http_options={"base_url": url})
    if sdk == "ollama":
        import ollama

        return ollama.Client(url)
    import botocore.config
    import botocore.session

    config = botocore.config.Config(retries={"total_max_attempts": 1})
    keys = {"aws_access_key_id": "any", "aws_secret_access_key": "any"}
    return botocore.session.Session().create_client(sdk, "us-east-1", endpoint_url=url, config=config, **keys)


# Each of these returns the text, the calls and the finish reason that its SDK gives.


def chat(url, prompt, stream):
    completions, asked = client_of("openai", url).chat.completions, {"messages": [{"role": "user", "content": prompt}]}
    if stream:
        with completions.stream(model="m", **asked) as events:
            for _ in events:
                pass
            choice = events.current_completion_snapshot.choices[0]
    else:
        choice = completions.create(model="m", **asked).choices[0]
    calls = [(call.function.name, json.loads(call.function.arguments)) for call in choice.message.tool_calls or ()]
    return choice.message.content, calls, choice.finish_reason


def responses(url, prompt, stream):
    api = client_of("openai", url).responses
    if stream:
        with api.stream(model="m", input=prompt) as events:
            response = list(events)[-1].response
    else:
        response = api.create(model="m", input=prompt)
    calls = [(item.name, json.loads(item.arguments)) for item in response.output if item.type == "function_call"]
    return response.output_text, calls, getattr(response.incomplete_details, "reason", response.status)


def anthropic(url, prompt, stream):
    api = client_of("anthropic", url).messages
    asked = {"model": "m", "max_tokens": 99, "messages": [{"role": "user", "content": prompt}]}
    if stream:
        with api.stream(**asked) as events:
            message = events.get_final_message()
    else:
        message = api.create(**asked)
    calls = [(block.name, block.input) for block in message.content if block.type == "tool_use"]
    return "".join(block.text for block in message.content if block.type == "text"), calls, message.stop_reason


def gemini(url, prompt, stream):
    api = client_of("gemini", url).models
    asked = {"model": "m", "contents": prompt}
    chunks = list(api.generate_content_stream(**asked)) if stream else [api.generate_content(**asked)]
    parts = [part for chunk in chunks for part in chunk.parts if not part.thought]
    calls = [(part.function_call.name, part.function_call.args) for part in parts if part.function_call]
    return "".join(part.text or "" for part in parts), calls, chunks[-1].candidates[0].finish_reason.value


def bedrock(url, prompt, stream):
    api = client_of("bedrock-runtime", url)
    asked = {"modelId": "us.vendor.m-v1:0", "messages": [{"role": "user", "content": [{"text": prompt}]}]}
    if not stream:
        reply = api.converse(**asked)
        blocks = reply["output"]["message"]["content"]
        calls = [(block["toolUse"]["name"], block["toolUse"]["input"]) for block in blocks if "toolUse" in block]
        return "".join(block.get("text", "") for block in blocks), calls, reply["stopReason"]
    text, calls, finish = "", [], None
    for event in api.converse_stream(**asked)["stream"]:
        if "contentBlockStart" in event:
            calls.append([event["contentBlockStart"]["start"]["toolUse"]["name"], ""])
        delta = event.get("contentBlockDelta", {}).get("delta", {})
        text += delta.get("text", "")
        if "toolUse" in delta:
            calls[-1][1] += delta["toolUse"]["input"]
        finish = event.get("messageStop", {}).get("stopReason", finish)
    return text, [(name, json.loads(arguments or "{}")) for name, arguments in calls], finish


def ollama(url, prompt, stream):
    reply = client_of("ollama", url).chat("m", [{"role": "user", "content": prompt}], stream=stream)
    lines = list(reply) if stream else [reply]
    calls = [(call.function.name, call.function.arguments) for line in lines for call in line.message.tool_calls or ()]
    return "".join(line.message.content for line in lines), calls, lines[-1].done_reason


FINISHES = {
    chat: {"stop": "tool_calls", "length": "length", "filtered": "content_filter"},
    responses: {"stop": "completed", "length": "max_output_tokens", "filtered": "content_filter"},
    anthropic: {"stop": "tool_use", "length": "max_tokens", "filtered": "refusal", "stop-sequence": "stop_sequence"},
    gemini: {"stop": "STOP", "length": "MAX_TOKENS", "filtered": "SAFETY"},
    bedrock: {"stop": "tool_use", "length": "max_tokens", "filtered": "content_filtered"},
    ollama: {"stop": "stop", "length": "length"},
}
each_sdk = pytest.mark.parametrize("ask", FINISHES)


def prompt_for(ticket="t", **script):
    reasoning = {"reasoning": "Let me think.", "redacted_reasoning": "c2VjcmV0"}
    return f"Go. {marker(ScriptedReply('Très bien.', CALLS, **reasoning, **script), ticket)}"


@each_sdk
def test_every_chunking_is_read(upstream_url, ask):
    for chunking in get_args(Chunking):
        ticket = uuid4().hex
        assert ask(upstream_url, prompt_for(ticket, chunking=chunking), True)[:2] == ("Très bien.", MEANT), chunking
        (arrival,) = read_arrivals(httpx.get(upstream_url + ARRIVALS_PATH + ticket).content)
        assert arrival.inexpressible or arrival.written.chunking == chunking


@each_sdk
@pytest.mark.parametrize("stream", [False, True])
def test_every_finish_reason_is_read(upstream_url, ask, stream):
    for ending, finish in FINISHES[ask].items():
        assert ask(upstream_url, prompt_for(ending=ending), stream) == ("Très bien.", MEANT, finish)


@each_sdk
@pytest.mark.parametrize(
    ("ending", "words"),
    [
        ("rate-limit", "Rate limit reached"),
        ("server-error", "The server had an error"),
        ("stream-error", "(?i)an (internal |unexpected )?error|overloaded"),
        ("break", "(?i)incomplete|prematurely|connection"),
    ],
)
def test_a_failure_raises(upstream_url, ask, ending, words):
    with pytest.raises(Exception, match=words):
        ask(upstream_url, prompt_for(ending=ending), True)


@each_sdk
def test_a_request_with_no_marker_is_told_so(upstream_url, ask):
    assert "held no script" in ask(upstream_url, "Hello", False)[0]


def test_models_are_listed(upstream_url):
    assert "gpt-5" in [model.id for model in client_of("openai", upstream_url).models.list()]
    assert "claude-sonnet-4-5" in [model.id for model in client_of("anthropic", upstream_url).models.list()]
    assert "models/scripted" in [model.name for model in client_of("gemini", upstream_url).models.list()]
    assert "qwen3" in [model.model for model in client_of("ollama", upstream_url).list().models]
    assert "tools" in client_of("ollama", upstream_url).show("any").capabilities
    assert client_of("bedrock", upstream_url).list_foundation_models()["modelSummaries"]
    assert client_of("gemini", upstream_url).models.count_tokens(model="m", contents="Hello").total_tokens
