"""A healthy loopback server for Chat, Responses and Anthropic requests, in which a test plants one fault."""

import json
import re
from dataclasses import replace

from support.planting import tokens
from support.server import Says, as_chat, refusal, written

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
    """Call the weather tool when told to, read two files when told to, and otherwise say hello."""
    text = json.dumps(body)
    if "read both a.txt" in text and "apples" not in text:
        tool = body["tools"][0].get("function", body["tools"][0])
        (key,) = (tool.get("parameters") or tool["input_schema"])["properties"]
        return Says("I will.", [(tool["name"], {key: file}) for file in ("a.txt", "b.txt")])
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
            return written("openai-responses", seen, says)
        if "/messages" in seen.path:
            return written("anthropic", seen, says)
        raw = as_chat(seen, says)
        if reasoning and not seen.stream:
            raw.body["choices"][0]["message"]["reasoning_content"] = reasoning
        return raw

    return serve
