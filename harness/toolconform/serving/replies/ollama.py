"""Writes replies as Ollama's own endpoint does. A stream has one JSON object on each line."""

from collections.abc import Iterator
from typing import Any

from toolconform.serving.contract import Ending, ScriptedReply
from toolconform.serving.replies.writer import Content, Context, Writer, compact, escaping, given, pieces
from toolconform.wire.reply import Usage

_FINISH_REASONS: dict[Ending, str] = {"stop": "stop", "length": "length"}
_ESCAPED = "<>&\u2028\u2029"  # as Go's encoding/json does
_CREATED_AT = "2026-01-01T00:00:00.000000Z"


def _body(reply: ScriptedReply, context: Context) -> bytes:
    message = given(content=reply.text + reply.text_after, thinking=reply.reasoning, tool_calls=_calls(reply))
    return _line(context, message, **_ending(reply)).rstrip()


def _events(reply: ScriptedReply, context: Context) -> Iterator[bytes]:
    if reply.chunking == "together":
        yield _body(reply, context) + b"\n"
        return
    messages: list[dict[str, Any]] = [{"thinking": piece} for piece in pieces(reply.reasoning, reply.chunking)]
    messages += [{"content": piece} for piece in pieces(reply.text, reply.chunking)]
    messages += [{"tool_calls": [call]} for call in _calls(reply)]
    messages += [{"content": piece} for piece in pieces(reply.text_after, reply.chunking)]
    yield from (Content(_line(context, message, done=False)) for message in messages)
    yield _line(context, {}, **_ending(reply))


def _calls(reply: ScriptedReply) -> list[dict[str, Any]]:
    return [
        {**given(id=call.id), "function": {"index": index, "name": call.name, "arguments": call.arguments}}
        for index, call in enumerate(reply.calls)
    ]


def _ending(reply: ScriptedReply) -> dict[str, Any]:
    usage = reply.usage or Usage()
    counts = {"prompt_eval_count": usage.prompt, "eval_count": usage.output}
    durations = dict.fromkeys(("total_duration", "load_duration", "prompt_eval_duration", "eval_duration"), 1)
    return {"done": True, "done_reason": _FINISH_REASONS[reply.ending], **counts, **durations}


def _line(context: Context, message: dict[str, Any], **fields: Any) -> bytes:
    head = {"model": context.request.model, "created_at": _CREATED_AT}
    line = head | {"message": {"role": "assistant", "content": "", **message}, **fields}
    return escaping(_ESCAPED, compact(line)) + b"\n"


WRITER = Writer(
    body=_body,
    events=_events,
    error=lambda _, message: {"error": message},
    stream_error=lambda *_: compact({"error": "an error was encountered while running the model"}) + b"\n",
    stream_type=lambda _: "application/x-ndjson",
    finish_reasons=_FINISH_REASONS,
    chunkings=("together",),
    id_prefix="call_",
    needs_ids=False,
    streams_arguments=False,
    lacks=("signature", "redacted_reasoning"),
    lacks_counts=("cached", "reasoning"),
    too_long="the input length exceeds the context length",
)
