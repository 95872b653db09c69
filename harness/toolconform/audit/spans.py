"""Finds the calls to a model in OpenTelemetry spans: GenAI's, OpenLLMetry's, LiteLLM's and OpenInference's."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from toolconform.formats.jsonpaths import value_at
from toolconform.formats.jsonvalues import as_int, as_object, as_objects, as_text, parsed_if_json
from toolconform.wire.choices import as_choices

_NESTING_KEYS = ("resourceSpans", "scopeSpans", "resourceLogs", "scopeLogs", "spans", "logRecords", "events")
_PREFIXES = ("gen_ai.", "llm.", "openinference.")
# Not a list of chat operations, since LiteLLM names those after its own functions, such as `acompletion`.
_OTHER_OPERATION = re.compile("tool|agent|workflow|embed|retriev|rerank|image|speech|transcri|moderation")
_ERROR_STATUSES = ("ERROR", "STATUS_CODE_ERROR", 2)
_DEEPEST_NAME = 12  # parts of an attribute's name


class Span(Struct, frozen=True):
    """One call to a model."""

    request: dict[str, Any] = {}
    choices: list[list[dict[str, Any]]] = []  # the messages of each
    is_as_sent: bool = False  # the request is the body that the server got
    host: str = ""
    prompt_tokens: int | None = None
    error: str = ""
    problem: str = ""  # why it cannot be read


def spans_in(record: dict[str, Any]) -> list[Span] | None:
    """Return the calls to a model among a record's spans, or None if it holds no span at all."""
    found = list(_attributes(record))
    return list(filter(None, (_span(_nested(attributes)) for attributes in found))) if found else None


def _attributes(record: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Yield the attributes of each span, event and log record in OTLP's JSON, or in one span as an SDK prints it."""
    for key in _NESTING_KEYS:
        for inner in as_objects(record.get(key)):
            yield from _attributes(inner)
    status = as_object(record.get("status"))
    has_failed = status.get("status_code", status.get("code")) in _ERROR_STATUSES
    error = {"error.type": status.get("description") or status.get("message") or "error"} if has_failed else {}
    attributes = record.get("attributes")
    if isinstance(attributes, list):
        yield _otlp_value({"kvlistValue": {"values": attributes}}) | error
    elif isinstance(attributes, dict) and "messages" not in record:
        yield attributes | error
    elif any(key.startswith(_PREFIXES) for key in record):
        yield record


def _otlp_value(typed: Any) -> Any:
    kind, value = next(iter(as_object(typed).items()), ("", None))
    items = as_objects(as_object(value).get("values"))
    if kind == "kvlistValue":
        return {as_text(item.get("key")): _otlp_value(item.get("value")) for item in items}
    if kind == "arrayValue":
        return [_otlp_value(item) for item in items]
    if kind == "intValue" and re.fullmatch(r"-?[0-9]{1,20}", str(value)):  # OTLP writes integers as text
        return int(str(value))
    return value


def _nested(attributes: dict[str, Any]) -> dict[str, Any]:
    """Return the tree that names such as `llm.tools.0.tool` spell out."""
    tree: dict[str, Any] = {}
    for name, value in attributes.items():
        *parents, last = name.split(".", _DEEPEST_NAME)
        node = tree
        for parent in parents:
            if not isinstance(node.get(parent), dict):
                node[parent] = {}
            node = node[parent]
        node.setdefault(last, value)
    return tree


def _at(tree: Any, name: str) -> Any:
    return value_at(tree, name.split("."))


def _items(tree: Any, name: str) -> list[dict[str, Any]]:
    """Return the list under a name, whether the span holds it whole or numbers its items."""
    value = _at(tree, name)
    numbers = sorted((key for key in as_object(value) if re.fullmatch("[0-9]{1,9}", key)), key=int)
    return as_objects([value[number] for number in numbers]) or list(map(_nested, as_objects(value)))


def _span(tree: dict[str, Any]) -> Span | None:
    """Return the call to a model that a span's attributes describe, or None if it is about something else."""
    if _OTHER_OPERATION.search(as_text(_at(tree, "gen_ai.operation.name"))):
        return None
    if _at(tree, "openinference.span.kind") not in (None, "LLM"):
        return None
    span = _openinference_span(tree) if _at(tree, "llm.input_messages") else _gen_ai_span(tree)
    if not span.is_as_sent and not span.request["messages"]:
        if not (span.request["model"] or _at(tree, "openinference.span.kind")):
            return None
        return Span(problem="the span holds no messages. Turn on the capture of content in its instrumentation")
    counts = ("gen_ai.usage.input_tokens", "gen_ai.usage.prompt_tokens", "llm.token_count.prompt")
    return replace(
        span,
        host=as_text(_at(tree, "server.address")),
        prompt_tokens=next(filter(None, (as_int(_at(tree, name)) for name in counts)), None),
        error=as_text(_at(tree, "error.type")),
    )


def _gen_ai_span(tree: dict[str, Any]) -> Span:
    """Read the current conventions, or else the numbered attributes that OpenLLMetry and LiteLLM write."""
    completions = _items(tree, "gen_ai.completion")
    functions = [
        each | {"parameters": parsed_if_json(each.get("parameters"))} for each in _items(tree, "llm.request.functions")
    ]
    messages = parsed_if_json(_at(tree, "gen_ai.input.messages")) or _items(tree, "gen_ai.prompt")
    answers = parsed_if_json(_at(tree, "gen_ai.output.messages")) or completions
    tools = parsed_if_json(_at(tree, "gen_ai.tool.definitions")) or functions
    system = parsed_if_json(_at(tree, "gen_ai.system_instructions"))
    request = {"model": _at(tree, "gen_ai.request.model"), "system": system, "messages": messages, "tools": tools}
    if not all(isinstance(value, list) for value in (messages, answers, tools)):
        return Span(request, problem="an attribute of the span is not valid JSON, and may have been truncated")
    answers = [_gen_ai_message(answer) for answer in as_objects(answers)]  # one for each choice
    # LiteLLM numbers the calls of one reply as if each were a completion.
    calls = [each["function_call"] for each in completions if "function_call" in each]
    if calls and not any(answer["tool_calls"] or "tool_call" in _part_types(answer) for answer in answers):
        answers = [(answers[0] if answers else {}) | {"tool_calls": calls, "function_call": None}]
    return Span(request | {"messages": list(map(_gen_ai_message, as_objects(messages)))}, [[each] for each in answers])


def _part_types(message: dict[str, Any]) -> list[Any]:
    return [part.get("type") for part in as_objects(message.get("parts"))]


def _gen_ai_message(message: dict[str, Any]) -> dict[str, Any]:
    if "tool_call_id" in message and "parts" in message:  # LiteLLM gives a result as text parts
        texts = (as_text(part.get("content", part.get("text"))) for part in as_objects(message["parts"]))
        return {"role": "tool", "tool_call_id": message["tool_call_id"], "content": "\n".join(texts)}
    return message | {"tool_calls": _items(message, "tool_calls")}


def _openinference_span(tree: dict[str, Any]) -> Span:
    answers = [_openinference_message(each) for each in _items(tree, "llm.output_messages")]
    answers = [answer | {"finish_reason": _at(tree, "llm.finish_reason")} for answer in answers]
    sent = as_object(parsed_if_json(_at(tree, "input.value")))
    if "model" in sent and (as_objects(sent.get("messages")) or sent.get("input")):
        return Span(sent, as_choices(answers, sent), is_as_sent=True)
    request = as_object(parsed_if_json(_at(tree, "llm.invocation_parameters"))) | {
        "model": _at(tree, "llm.model_name"),
        "messages": [_openinference_message(each) for each in _items(tree, "llm.input_messages")],
    }
    tools = [parsed_if_json(_at(each, "tool.json_schema")) for each in _items(tree, "llm.tools")]
    is_hidden = any(message["content"] == "__REDACTED__" for message in request["messages"])
    problem = "the span hides the text of its messages" if is_hidden else ""
    return Span(request | ({"tools": tools} if tools else {}), as_choices(answers, request), problem=problem)


def _openinference_message(item: dict[str, Any]) -> dict[str, Any]:
    message = as_object(item.get("message"))
    parts = [as_object(each.get("message_content")) for each in _items(message, "contents")]
    blocks = [{"image_url": url} if (url := _at(part, "image.image.url")) else part for part in parts]
    calls = [each.get("tool_call") for each in _items(message, "tool_calls")]
    if name := message.get("function_call_name"):
        calls.append({"name": name, "arguments": message.get("function_call_arguments_json")})
    blocks = [block for block in blocks if block.get("type") != "tool_use"]  # these repeat the calls
    return message | {"content": message.get("content") or blocks or None, "tool_calls": calls}
