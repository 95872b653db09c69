"""Reads one JSON record of a log: a request with its reply, a transcript, or spans.

A transcript is a list of messages. Each of the model's answers in it counts as one exchange.
"""

from base64 import b64decode
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from toolconform.audit.exchanges import NO_REPLY, URL, Audited, is_unread, keys_in, with_reply
from toolconform.audit.frameworks import is_withheld_by_litellm, litellm_record, pydantic_ai_transcript
from toolconform.audit.recordings import headers
from toolconform.audit.spans import Span, spans_in
from toolconform.core.conversation import AssistantMessage
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_int, as_object, as_objects, as_text, parsed_if_json
from toolconform.wire.choices import as_choices
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects import DIALECTS, dialect_at
from toolconform.wire.exchange import as_stream
from toolconform.wire.reply import Failure, Reply, Usage
from toolconform.wire.request import RequestSummary
from toolconform.wire.request_reading import History, ReadRequest, dialect_of, read_messages, read_request

NOT_A_RECORD = "it holds no request to a model, no conversation and no span"

_REQUEST_KEYS = ("request", "request_body", "requestBody", "input", "inputs", "kwargs", "body")
_REPLY_KEYS = ("response", "response_body", "responseBody", "output", "outputs", "completion", "body")
# A key that only one dialect's replies have. A request alone does not always show its dialect.
_DIALECT_BY_REPLY_KEY = {
    "choices": "openai-chat",
    "done": "ollama",
    "stop_reason": "anthropic",
    "candidates": "gemini",
    "stopReason": "bedrock",
    "output": "openai-responses",
}
_CUT_SHORT = ("length", "max_tokens", "content_filter", "filtered", "error")
_UNKNOWN_API = "its reply is from an API that toolconform does not read"
_CHAT = "openai-chat"


def is_message_list(value: list[Any]) -> bool:
    """Return whether a list is one conversation, and not a list of records."""
    return bool(value) and all("role" in item or {"kind", "parts"} <= item.keys() for item in map(as_object, value))


def read_record(blank: Audited, value: Any) -> Iterator[Audited]:
    """Yield the exchanges in a record. `blank` says where it stands."""
    try:
        jsontext.check_depth(value)
    except ValueError as error:
        yield replace(blank, skipped=f"it is {error}")
        return
    record = {"messages": value} if isinstance(value, list) else as_object(value)
    if (spans := spans_in(record)) is not None:
        for span in spans:
            yield from _from_span(blank, span)
    elif transcript := pydantic_ai_transcript(record):
        yield from _each_turn(blank, read_request(DIALECTS[_CHAT], transcript), transcript)
    elif is_withheld_by_litellm(record):
        yield replace(blank, skipped="LiteLLM hid or cut its messages. Turn on its logging of whole messages")
    else:
        yield from _from_request(blank, litellm_record(record) or record)


def _from_request(blank: Audited, record: dict[str, Any]) -> Iterator[Audited]:
    """Yield the exchange of a record that holds a request's body under some key, or is one."""
    for key in (*_REQUEST_KEYS, ""):
        holder = as_object(parsed_if_json(record.get(key)) if key else record)
        body = as_object(parsed_if_json(holder.get("body")) if key else None) or holder
        address = as_text(holder.get("url") or holder.get("uri") or record.get("url") or record.get("path"))
        if dialect_of(body) and (url := URL.match(address)) and (dialect := dialect_of(body, url["path"])):
            break
    else:
        yield replace(blank, skipped=NOT_A_RECORD)
        return
    summary = dialect.summarize(address, body)
    logged = next((record[name] for name in _REPLY_KEYS if name != key and record.get(name)), None)
    fields = as_object(logged)
    statuses = (as_int(side.get(name)) for side in (fields, record) for name in ("status_code", "status"))
    audited = replace(
        blank,
        dialect=dialect.name,
        host=url["host"] or as_text(record.get("host")),
        model=summary.model,
        status=next(filter(None, statuses), 0),
        path=f"{url['path']}?{url['query']}",
        request={name: item for name, item in body.items() if body is not record or name not in _REPLY_KEYS},
        keys=keys_in(url, headers(record) | headers(holder)),
    )
    if "body_base64" in record:
        try:
            logged = b64decode(record["body_base64"])
        except (TypeError, ValueError):
            yield replace(audited, skipped="its reply is not valid base64")
            return
    if logged is None:
        yield from _each_turn(replace(audited, status=0), read_request(dialect, body, address), body)
        return
    audited = _with_logged_reply(audited, dialect, summary, fields.get("body", logged))
    # Where only the request's shape gave the dialect, a reply that does not fit it is no fault of the server's.
    if is_unread(audited.reply) and audited.status < 300 and not dialect_at(url["path"]):
        audited = replace(audited, reply=Reply(), skipped=_UNKNOWN_API)
    yield audited


def _with_logged_reply(audited: Audited, dialect: Dialect, summary: RequestSummary, logged: Any) -> Audited:
    """Read a reply as it was logged: its raw body, its parsed body, its parsed stream events, or only its message."""
    # Without a status, nothing shows that a body is what the server sent, so the server answers only for known forms.
    is_capture = bool(audited.status)
    audited = replace(audited, status=audited.status or 200)
    if isinstance(parsed := parsed_if_json(logged), dict):
        logged = parsed
    if isinstance(logged, str | bytes):
        raw = logged if isinstance(logged, bytes) else logged.encode("utf-8", "replace")
        is_stream = raw.lstrip().startswith((b"data:", b"event:")) or (summary.stream and raw.startswith((b"{", b"[")))
        if is_capture or is_stream or isinstance(logged, bytes):
            return with_reply(audited, dialect, summary, raw)
        return replace(audited, skipped="its reply is neither whole JSON nor a stream")
    items = as_objects(logged if isinstance(logged, list) else [logged])
    first = items[0] if items else {}
    name = next((name for key, name in _DIALECT_BY_REPLY_KEY.items() if key in first), None)
    if name is None and ("role" in first or first.get("type") in ("function_call", "reasoning")):
        return _with_messages(audited, summary, as_choices(items, summary.body))
    dialect = DIALECTS[name] if name else dialect
    if isinstance(logged, list):
        return with_reply(audited, dialect, replace(summary, stream=True), as_stream(dialect, items))
    if name is None and "error" not in first and audited.status < 300:
        return replace(audited, skipped=_UNKNOWN_API)
    return with_reply(audited, dialect, replace(summary, stream=False), jsontext.encode(logged))


def _with_messages(audited: Audited, summary: RequestSummary, choices: list[list[dict[str, Any]]]) -> Audited:
    """Return the exchange with a reply of which the log holds only the messages of each choice."""
    answers = []
    for messages in choices:
        read = read_messages(
            [item if "type" in item else {"role": "assistant", "content": None, **item} for item in messages]
        )
        answer = next((each for each in reversed(read) if isinstance(each, AssistantMessage)), AssistantMessage())
        finishes = [message.get("finish_reason") for message in messages]
        if not answer.calls and any(finish in ("tool_calls", "tool_call") for finish in finishes):
            return replace(audited, skipped="the log says that the model called a tool, but does not hold the call")
        if answer.calls or answer.text:
            answers.append(_as_choice(answer, is_cut=any(finish in _CUT_SHORT for finish in finishes)))
    if not answers:
        return replace(audited, skipped="the log holds neither a call nor text of the reply")
    return _with_choices(audited, summary, answers)


def _as_choice(answer: AssistantMessage, *, is_cut: bool) -> dict[str, Any]:
    calls = [
        {
            "id": f"logged{number}",
            "type": "function",
            "function": {"name": call.name, "arguments": call.raw_arguments or jsontext.dump(call.arguments)},
        }
        for number, call in enumerate(answer.calls)
    ]
    finish = "tool_calls" if calls else "stop"
    message = {"role": "assistant", "content": answer.text, "tool_calls": calls}
    return {"message": message, "finish_reason": "length" if is_cut else finish}


def _with_choices(audited: Audited, summary: RequestSummary, choices: list[dict[str, Any]]) -> Audited:
    """Check what the choices say. They are put in a sound envelope, since the log has lost the server's own."""
    # Many logs list no tools, which does not show that none was offered.
    called = {call["function"]["name"]: None for choice in choices for call in choice["message"]["tool_calls"]}
    offered = RequestSummary(summary.model, tools=summary.tools or called)
    return with_reply(replace(audited, status=200), DIALECTS[_CHAT], offered, jsontext.encode({"choices": choices}))


def _summary_of(read: ReadRequest) -> RequestSummary:
    return RequestSummary(read.model, tools={tool.name: tool.parameters for tool in read.conversation.tools})


def _each_turn(audited: Audited, read: ReadRequest, body: dict[str, Any]) -> Iterator[Audited]:
    """Yield an exchange for each answer in a transcript, and one for its end if that is still unanswered."""
    audited = replace(audited, model=read.model, read=read)
    messages, summary = read.conversation.messages, _summary_of(read)
    disowned = _disowned_turns(as_objects(body.get("messages")), len(messages))
    is_answered = False
    for start, (before, message) in enumerate(pairwise(messages), 1):
        if isinstance(message, AssistantMessage) and not isinstance(before, AssistantMessage):
            is_answered = True
            turn = replace(audited, turn_start=start, is_disowned=start in disowned)
            yield _with_choices(turn, summary, [_as_choice(message, is_cut=False)])
    if not is_answered or not isinstance(messages[-1], AssistantMessage):
        yield replace(audited, turn_start=len(messages), skipped="" if is_answered else NO_REPLY)


def _disowned_turns(logged: list[dict[str, Any]], length: int) -> set[int]:
    """Return where the answers with `weight: 0` start, in the conversation of `length` messages that a log gave."""
    if not any(message.get("weight") == 0 for message in logged):
        return set()
    history, starts, start = History(), set(), 0
    for message in logged:
        history.add(message)
        if message.get("role") != "assistant":
            start = len(history.messages)
        elif message.get("weight") == 0:
            starts.add(start)
    system_messages = len(history.messages) - length  # the conversation holds those at its start apart
    return {start - system_messages for start in starts}


def _from_span(blank: Audited, span: Span) -> Iterator[Audited]:
    if span.problem:
        yield replace(blank, skipped=span.problem)
        return
    dialect = dialect_of(span.request) if span.is_as_sent else None
    read = read_request(dialect or DIALECTS[_CHAT], span.request)
    audited = replace(blank, host=span.host, model=read.model, read=read)
    if dialect:
        audited = replace(audited, dialect=dialect.name, request=span.request)
    if span.error:
        failed = Reply(failure=Failure("outage", 0, span.error))
        yield replace(audited, reply=failed, skipped="the span ended in an error, and holds no reply")
    elif any(span.choices):
        audited = _with_messages(audited, _summary_of(read), span.choices)
        yield replace(audited, reply=replace(audited.reply, usage=Usage(span.prompt_tokens)))
    else:
        yield from _each_turn(audited, read, span.request)
