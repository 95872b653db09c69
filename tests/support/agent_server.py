"""A healthy loopback server for Chat, Responses and Anthropic requests, in which a test plants one fault."""

import json
import re
from dataclasses import replace

from support.planting import tokens
from support.server import Raw, Says, as_chat, refusal, sse

IMAGE_TOKENS = 200
_IMAGE_TYPES = ("image_url", "input_image", "image")
_PROMPT_FIELDS = ("instructions", "system", "messages", "input", "tools")


def objects_in(node):
    """Yield every JSON object in a request body."""
    if isinstance(node, dict):
        yield node
    for child in list(node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()):
        yield from objects_in(child)


def without(is_unwanted):
    """Return a loss that takes the matching objects out of every list."""

    def lose(body):
        for holder in objects_in(body):
            for key, value in holder.items():
                if isinstance(value, list):
                    holder[key] = [each for each in value if not (isinstance(each, dict) and is_unwanted(each))]

    return lose


def is_image(node):
    return node.get("type") in _IMAGE_TYPES


def prompt_tokens(body):
    """Count the prompt as a template that shows everything would. An image costs the same whatever its bytes."""
    images = sum(map(is_image, objects_in(body)))
    shown = json.loads(json.dumps([body.get(field, "") for field in _PROMPT_FIELDS]))
    without(is_image)({"shown": shown})
    return tokens(shown) + IMAGE_TOKENS * images


def obliging(body):
    """Call the weather tool when told to, and otherwise say hello."""
    return Says(calls=[("get_weather", {"city": "Oslo"})]) if "Call get_weather" in json.dumps(body) else Says("Hello.")


def agent_server(*losses, refuses=None, model=obliging, reasoning="", count=prompt_tokens):
    """Return a server. `refuses` is a pattern for the requests, as JSON, that get a 400."""

    def serve(seen):
        body = json.loads(json.dumps(seen.body))
        if refuses and re.search(refuses, json.dumps(body)):
            return refusal(400, "invalid request")
        for lose in losses:
            lose(body)
        says = replace(model(body), prompt_tokens=count(body))
        if seen.path.endswith("/responses"):
            return _as_responses(seen, says)
        if "/messages" in seen.path:
            return _as_anthropic(seen, says)
        raw = as_chat(seen, says)
        if reasoning and not seen.stream:
            raw.body["choices"][0]["message"]["reasoning_content"] = reasoning
        return raw

    return serve


def _stream(events):
    body = "".join(f"event: {event['type']}\n{sse(event)}" for event in events)
    return Raw(body, headers={"content-type": "text/event-stream"})


def _as_responses(seen, says):
    item = {"id": "msg_1", "type": "message", "role": "assistant", "status": "completed"}
    item["content"] = [{"type": "output_text", "text": says.text, "annotations": []}]
    for name, arguments in says.calls:
        item = {"id": "fc_1", "type": "function_call", "call_id": "call_1", "status": "completed", "name": name}
        item["arguments"] = json.dumps(arguments)
    usage = {"input_tokens": says.prompt_tokens, "output_tokens": 9, "total_tokens": says.prompt_tokens + 9}
    response = {"id": "resp_1", "object": "response", "status": "completed", "output": [item], "usage": usage}
    if not seen.stream:
        return Raw(response)
    place = {"output_index": 0, "item_id": item["id"]}
    events = [
        {"type": "response.created", "response": response | {"status": "in_progress", "output": []}},
        {"type": "response.output_item.added", "output_index": 0, "item": item | {"arguments": ""}},
        {"type": "response.function_call_arguments.delta", **place, "delta": item.get("arguments")},
        {"type": "response.function_call_arguments.done", **place, "arguments": item.get("arguments")},
        {"type": "response.output_item.done", "output_index": 0, "item": item},
        {"type": "response.completed", "response": response},
    ]
    return _stream(event | {"sequence_number": number} for number, event in enumerate(events))


def _as_anthropic(seen, says):
    block = {"type": "text", "text": says.text}
    for name, arguments in says.calls:
        block = {"type": "tool_use", "id": "toolu_1", "name": name, "input": arguments}
    stop = {"stop_reason": "tool_use" if says.calls else "end_turn"}
    usage = {"input_tokens": says.prompt_tokens, "output_tokens": 9}
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": "m", "usage": usage}
    if not seen.stream:
        return Raw(message | stop | {"content": [block]})
    delta = {"type": "input_json_delta", "partial_json": json.dumps(block.get("input"))}
    return _stream(
        [
            {"type": "message_start", "message": message | {"content": []}},
            {"type": "content_block_start", "index": 0, "content_block": block | {"input": {}}},
            {"type": "content_block_delta", "index": 0, "delta": delta},
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": stop, "usage": usage},
            {"type": "message_stop"},
        ]
    )
