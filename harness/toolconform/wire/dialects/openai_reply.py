"""Reads what Chat Completions and Responses replies share: their framing, a call's arguments, and the token counts."""

from abc import abstractmethod
from typing import Any

from toolconform.core.codes import Code
from toolconform.core.conversation import Call
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_object
from toolconform.wire.assembly import ReplyReader, count_in, lacks_required
from toolconform.wire.framing import Event, decode
from toolconform.wire.reply import Usage


class OpenAIReader(ReplyReader):
    answer_field: str  # where an unstreamed body has the answer

    def take_body(self, body: bytes) -> None:
        if events := self.events_in(body):
            self.take_stream(events)
            return
        whole = self.parse(decode(body))
        if whole is None:
            return
        if whole.get("error") or whole.get("object") == "error":
            self.note_error(whole)
            return
        self.check_mode(streamed=False)
        if self.answer_field not in whole:
            self.note_malformed(f"The body has no {self.answer_field} at its top level.")
            whole = next((inner for inner in whole.values() if self.answer_field in as_object(inner)), None)
        if whole:
            self.take_whole(whole)

    @abstractmethod
    def take_stream(self, events: list[Event]) -> None: ...

    @abstractmethod
    def take_whole(self, whole: dict[str, Any]) -> None: ...

    def add_call(self, name: str, call_id: str, pieces: list[Any]) -> Any:
        """Add a call whose arguments should have come as text, and return them as the echo must carry them."""
        value = next((piece for piece in reversed(pieces) if type(piece) is not str), None)
        if value is None:
            text = self.add_call_from_text(name, call_id, pieces)
            if not text.strip() and lacks_required(self.summary, self.reply.calls[-1]):
                # The server may have lost them, so their absence is not yet the model's choice.
                self.reply.calls[-1] = Call(name, None, call_id, text)
            return text
        self.note(Code.ARGS_NOT_STRING, f"The arguments of {name} are not in a string.", jsontext.dump(value))
        self.add_call_from_value(name, call_id, value)
        return value


def read_usage(usage: dict[str, Any], prompt_key: str, output_key: str) -> Usage:
    """Return the token counts, with cached and reasoning tokens included wherever the server put them."""
    prompt, output = count_in(usage, prompt_key), count_in(usage, output_key)
    if not prompt and not output:  # zeros stand for no count
        return Usage()
    cached = count_in(usage.get(f"{prompt_key}_details"), "cached_tokens")
    if cached is None:
        cached = count_in(usage, "cached_tokens" if "cached_tokens" in usage else "cache_read_input_tokens")
    reasoning = count_in(usage.get(f"{output_key}_details", usage), "reasoning_tokens")
    if prompt is not None and output is not None:
        uncounted = (count_in(usage, "total_tokens") or 0) - prompt - output
        cache = count_in(usage, "cache_read_input_tokens", "cache_creation_input_tokens") or 0
        if cache > prompt or cache == uncounted:  # some gateways count the cache apart, as Anthropic does
            prompt += cache
        elif uncounted > 0:  # xAI and Google count reasoning in the total alone
            output, reasoning = output + uncounted, reasoning or uncounted
    return Usage(prompt, output, cached, reasoning)
