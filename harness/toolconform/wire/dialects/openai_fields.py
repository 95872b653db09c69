"""Reads the fields that Chat Completions and Responses replies share: a call's arguments, and the token counts."""

from typing import Any

from toolconform.core.codes import Code
from toolconform.core.conversation import Call
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_object
from toolconform.wire.assembly import add_call_from_text, add_call_from_value, as_count, lacks_required, note
from toolconform.wire.reply import Reply, Usage
from toolconform.wire.request import RequestSummary


def add_call(reply: Reply, summary: RequestSummary, name: str, call_id: str, pieces: list[Any]) -> Any:
    """Add a call whose arguments should have come as text, and return them as the echo must carry them."""
    value = next((piece for piece in reversed(pieces) if type(piece) is not str), None)
    if value is None:
        text = add_call_from_text(reply, name, call_id, pieces)
        if not text.strip() and lacks_required(summary, reply.calls[-1]):
            # The server may have lost them, so their absence is not yet the model's choice.
            reply.calls[-1] = Call(name, None, call_id, text)
        return text
    note(reply, Code.ARGS_NOT_STRING, f"The arguments of {name} are not in a string.", jsontext.dump(value))
    add_call_from_value(reply, name, call_id, value)
    return value


def read_usage(usage: dict[str, Any], prompt_key: str, output_key: str) -> Usage:
    """Return the token counts, with cached and reasoning tokens included wherever the server put them."""
    prompt, output = as_count(usage.get(prompt_key)), as_count(usage.get(output_key))
    if not prompt and not output:  # zeros stand for no count
        return Usage()
    cached = as_count(as_object(usage.get(f"{prompt_key}_details")).get("cached_tokens"))
    if cached is None:
        cached = as_count(usage.get("cached_tokens", usage.get("cache_read_input_tokens")))
    reasoning = as_count(as_object(usage.get(f"{output_key}_details", usage)).get("reasoning_tokens"))
    if prompt is not None and output is not None:
        uncounted = (as_count(usage.get("total_tokens")) or 0) - prompt - output
        cache = as_count(usage.get("cache_read_input_tokens"), usage.get("cache_creation_input_tokens")) or 0
        if cache > prompt or cache == uncounted:  # some gateways count the cache apart, as Anthropic does
            prompt += cache
        elif uncounted > 0:  # xAI and Google count reasoning in the total alone
            output, reasoning = output + uncounted, reasoning or uncounted
    return Usage(prompt, output, cached, reasoning)
