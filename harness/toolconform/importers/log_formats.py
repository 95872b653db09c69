"""Reads logged conversations: JSON records of requests and replies, OpenTelemetry spans, and recordings."""

import json
import re
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from toolconform.audit.exchanges import audit_exchange
from toolconform.audit.recordings import ForeignExchange, NotARecording, exchanges_in, read_recording
from toolconform.core.conversation import AssistantMessage, Conversation
from toolconform.formats import jsontext
from toolconform.formats.files import read_text
from toolconform.formats.jsonvalues import as_int, as_object, as_objects, as_text
from toolconform.scenario.regexes import SearchUnfinished
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.reading import read_reply
from toolconform.wire.reply import Reply
from toolconform.wire.request_reading import ReadRequest, dialect_of, read_messages, read_request

MAX_LOG_BYTES = 512 * 2**20

_REQUEST_KEYS = ("request", "request_body", "requestBody", "input", "inputs", "kwargs", "body")
_REPLY_KEYS = ("response", "response_body", "responseBody", "output", "outputs", "completion", "body")
# A key that only one dialect's replies have. A request alone does not always show its dialect.
_DIALECT_BY_REPLY_KEY = {"choices": "openai-chat", "done": "ollama", "stop_reason": "anthropic"}
_CUT_SHORT = ("length", "max_tokens", "content_filter", "filtered", "error")
_NEXT_VALUE = re.compile(r"[^\s\ufeff]")
_NEXT_RECORD = re.compile(r"^\{", re.MULTILINE)


class LoggedTurn(Struct, frozen=True):
    """A conversation whose last message is the model's answer, unless the log holds no answer."""

    place: str
    conversation: Conversation
    keys: tuple[str, ...] = ()  # those that the request's URL and headers held
    notes: tuple[str, ...] = ()


class Skipped(Struct, frozen=True):
    """An entry of a log that cannot become a scenario."""

    place: str
    reason: str  # the same words for each entry that is skipped for one cause, so that they can be counted


Entries = Iterator[LoggedTurn | Skipped]


def read_log(path: Path) -> Entries:
    """Yield each turn in a file, and each entry that cannot be used."""
    if path.suffix.lower() in (".yaml", ".yml"):
        yield from _from_recording(path, read_recording(path, met_in_walk=False))
        return
    for line, value in _json_values(read_text(path, MAX_LOG_BYTES)):
        place = f"{path}:{line}"
        if isinstance(value, ValueError):
            yield Skipped(place, "it is not valid JSON")
            continue
        with suppress(NotARecording):
            yield from _from_recording(path, exchanges_in(value, path))
            continue
        if isinstance(value, list) and not all("role" in as_object(item) for item in value):
            for index, record in enumerate(value):
                yield from _from_record(f"{place} #{index}", record)
        else:
            yield from _from_record(place, value)


def _json_values(text: str) -> Iterator[tuple[int, Any]]:
    """Yield each of the JSON values that follow each other in the text, with its line. A damaged one is its error."""
    line, counted, position = 1, 0, 0
    while start := _NEXT_VALUE.search(text, position):
        line += text.count("\n", counted, start.start())
        counted = start.start()
        try:
            value, position = jsontext.parse_next(text, counted)
        except ValueError as error:
            following = _NEXT_RECORD.search(text, counted + 1)
            value, position = error, following.start() if following else len(text)
        yield line, value


def _from_recording(path: Path, exchanges: list[ForeignExchange]) -> Entries:
    for position, exchange in enumerate(exchanges):
        place = f"{path} #{position}"
        audited = audit_exchange(path, position, exchange)
        if audited and audited.skipped:
            yield Skipped(place, audited.skipped)
        elif audited and audited.request:
            request = read_request(DIALECTS[audited.dialect], audited.request, audited.path)
            yield _answered(place, request, audited.reply, audited.keys)


def _from_record(place: str, record: Any) -> Entries:
    try:
        jsontext.check_depth(record)
    except ValueError as error:
        yield Skipped(place, f"it is {error}")
        return
    record = {"messages": record} if isinstance(record, list) else as_object(record)
    if spans := list(_span_attributes(record)):
        for index, attributes in enumerate(spans):
            yield from _from_span(f"{place} span {index}" if len(spans) > 1 else place, attributes)
        return
    found = _request_in(record)
    if found is None:
        yield Skipped(place, "it holds no request to a model, no conversation and no span")
        return
    dialect, body, path, request_key = found
    request = read_request(dialect, body, path)
    logged = next((record[key] for key in _REPLY_KEYS if key != request_key and record.get(key)), None)
    status = as_int(record.get("status")) or as_int(record.get("status_code")) or 200
    try:
        if "body_base64" in record:
            logged = b64decode(record["body_base64"])
        if logged is None:
            yield from _each_turn(place, request)
        else:
            yield _answered(place, request, _reply(dialect, body, path, status, logged))
    except (ValueError, TypeError, SearchUnfinished):
        yield Skipped(place, "its reply cannot be read")


def _request_in(record: dict[str, Any]) -> tuple[Dialect, dict[str, Any], str, str] | None:
    """Return the dialect, body and URL of the request in a record, and the record's key that holds it."""
    for key in (*_REQUEST_KEYS, ""):
        holder = as_object(_parsed(record.get(key)) if key else record)
        body = as_object(_parsed(holder.get("body")) if key else None) or holder
        path = as_text(holder.get("url") or holder.get("uri") or record.get("url") or record.get("path"))
        if dialect_of(body) and (dialect := dialect_of(body, path)):
            return dialect, body, path, key
    return None


def _parsed(value: Any) -> Any:
    """Return the value, parsed if it is JSON in a string."""
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
        with suppress(ValueError):
            return jsontext.parse(value)
    return value


def _reply(dialect: Dialect, body: dict[str, Any], path: str, status: int, logged: Any) -> Reply:
    """Read a reply as it was logged: its raw body, its parsed body, its parsed stream events, or only its message."""
    fields = as_object(logged)
    if "body" in fields:
        status = as_int(fields.get("status_code")) or as_int(fields.get("status")) or status
        logged = fields["body"]
    summary = dialect.summarize(path, body)
    if isinstance(logged, str | bytes) and not isinstance(_parsed(logged), dict):
        return read_reply(dialect, summary, status, logged if isinstance(logged, bytes) else logged.encode())
    logged = _parsed(logged)
    items = as_objects(logged if isinstance(logged, list) else [logged])
    first = items[0] if items else {}
    name = next((name for key, name in _DIALECT_BY_REPLY_KEY.items() if key in first), None)
    if name is None and ("role" in first or first.get("type") in ("function_call", "reasoning")):
        return _as_reply(
            [{"role": "assistant", "content": None, **item} if "type" not in item else item for item in items]
        )
    dialect = DIALECTS[name] if name else dialect
    if isinstance(logged, dict):
        return read_reply(dialect, replace(summary, stream=False), status, jsontext.encode(logged))
    return read_reply(dialect, replace(summary, stream=True), status, _as_stream(dialect, items))


def _as_stream(dialect: Dialect, events: list[dict[str, Any]]) -> bytes:
    if dialect.name == "ollama":
        return b"".join(jsontext.encode(event) + b"\n" for event in events)
    names = (f"event: {event['type']}\n" if "type" in event else "" for event in events)
    stream = "".join(f"{name}data: {json.dumps(event)}\n\n" for name, event in zip(names, events, strict=True))
    return (stream + "data: [DONE]\n\n" * (dialect.name == "openai-chat")).encode()


def _as_reply(messages: list[dict[str, Any]]) -> Reply:
    answer = next((message for message in read_messages(messages) if isinstance(message, AssistantMessage)), None)
    is_cut = any(message.get("finish_reason") in _CUT_SHORT for message in messages)
    answer = answer or AssistantMessage()
    return Reply(list(answer.calls), answer.text, finish="length" if is_cut else "stop")


def _answered(place: str, request: ReadRequest, reply: Reply, keys: tuple[str, ...] = ()) -> LoggedTurn | Skipped:
    if reply.failure:
        return Skipped(place, "the server answered with an error")
    if reply.is_openly_cut:
        return Skipped(place, "the reply was cut short")
    for found in reply.findings:
        if found.severity == "error" and found.code.kind.hides:
            return Skipped(place, f"the reply has the fault {found.code}")
    if not reply.calls and not reply.text.strip():
        return Skipped(place, "the reply has neither a call nor text")
    messages = (*request.conversation.messages, AssistantMessage(reply.text, tuple(reply.calls)))
    return _turn(place, request, replace(request.conversation, messages=messages), keys)


def _turn(
    place: str, request: ReadRequest, conversation: Conversation, keys: tuple[str, ...] = ()
) -> LoggedTurn | Skipped:
    if request.is_partial:
        return Skipped(place, "the model saw something that a scenario cannot hold, such as a file or stored history")
    return LoggedTurn(place, conversation, keys, request.notes)


def _each_turn(place: str, request: ReadRequest) -> Entries:
    """Yield a turn for each answer in a transcript, and one for its end if that is still unanswered."""
    whole = request.conversation
    messages = whole.messages
    for end, message in enumerate(messages, 1):
        if isinstance(message, AssistantMessage) and end > 1 and not isinstance(messages[end - 2], AssistantMessage):
            # A tool choice belongs to the last request. Earlier turns may have had another.
            choice = whole.tool_choice if end == len(messages) else None
            yield _turn(place, request, replace(whole, messages=messages[:end], tool_choice=choice))
    if not messages or not isinstance(messages[-1], AssistantMessage):
        yield _turn(place, request, whole)


def _span_attributes(record: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Yield the attributes of each span, event and log record in OTLP's JSON, or in one span as an SDK prints it."""
    for key in ("resourceSpans", "scopeSpans", "resourceLogs", "scopeLogs", "spans", "logRecords", "events"):
        for inner in as_objects(record.get(key)):
            yield from _span_attributes(inner)
    attributes = record.get("attributes")
    if isinstance(attributes, list):
        yield _otlp_value({"kvlistValue": {"values": attributes}})
    elif isinstance(attributes, dict) and "messages" not in record:
        yield attributes
    elif any(key.startswith("gen_ai.") for key in record):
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


def _from_span(place: str, attributes: dict[str, Any]) -> Entries:
    """Yield the turn in a span of a model's call. Other spans yield nothing."""
    if attributes.get("gen_ai.operation.name", "chat") not in ("chat", "generate_content", "text_completion"):
        return
    # The current conventions come first, and then the numbered attributes that OpenLLMetry writes.
    messages = _parsed(attributes.get("gen_ai.input.messages")) or _numbered(attributes, "gen_ai.prompt")
    answers = _parsed(attributes.get("gen_ai.output.messages")) or _numbered(attributes, "gen_ai.completion")
    tools = _parsed(attributes.get("gen_ai.tool.definitions")) or _numbered(attributes, "llm.request.functions")
    if not messages:
        if "gen_ai.request.model" in attributes:
            yield Skipped(place, "the span holds no messages. Turn on the capture of content in its instrumentation")
        return
    system = _parsed(attributes.get("gen_ai.system_instructions"))
    if not all(isinstance(value, list) for value in (messages, answers, tools)):
        yield Skipped(place, "an attribute of the span is not valid JSON, and may have been truncated")
        return
    request = read_request(DIALECTS["openai-chat"], {"system": system, "messages": messages, "tools": tools})
    if "error.type" in attributes:
        yield Skipped(place, "the server answered with an error")
    elif answers:
        yield _answered(place, request, _as_reply([{"role": "assistant", **as_object(answers[0])}]))
    else:
        yield from _each_turn(place, request)


def _numbered(attributes: dict[str, Any], prefix: str) -> list[dict[str, Any]]:
    """Return the list that attributes such as `PREFIX.0.role` and `PREFIX.0.tool_calls.1.name` spell out."""
    items: dict[int, dict[str, Any]] = {}
    for key, value in attributes.items():
        if key.startswith(prefix) and (found := re.fullmatch(r"\.([0-9]{1,9})\.(.+)", key.removeprefix(prefix))):
            items.setdefault(int(found[1]), {})[found[2]] = _parsed(value) if found[2] == "parameters" else value
    return [
        {key: value for key, value in item.items() if "." not in key}
        | ({"tool_calls": calls} if (calls := _numbered(item, "tool_calls")) else {})
        for _, item in sorted(items.items())
    ]
