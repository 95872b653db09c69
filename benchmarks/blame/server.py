"""A simulated Chat server: a model, a way of counting and at most one fault, behind the dialect's real bytes."""

import json
from random import Random
from typing import NamedTuple

from counters import split


class Truth(NamedTuple):
    """What really happened to one request."""

    fault_struck: bool
    model_erred: bool


class Server:
    """Half of the servers list the model's tokens, and half, chosen apart from those, render their prompt."""

    def __init__(self, model, make_counter, fault, scenarios, seed):
        self._random = Random(seed)
        self._seed = seed
        self._model = model
        self._count = make_counter(self._random)
        self.fault = fault
        self._scenarios = {each.opening.messages[-1].text: each for each in scenarios if not each.probe}
        self.lists_tokens = self._random.random() < 0.5
        self.renders = self._random.random() < 0.5
        self._fails_on_logprobs = not self.lists_tokens and self._random.random() < 0.2

    def answer(self, path, body):
        """Return the status and the bytes of the reply, and the truth about it."""
        shown = json.loads(json.dumps(body))
        if path.endswith("/apply-template") and self.renders:
            self.fault.on_request(shown)
            return 200, json.dumps({"prompt": _rendered(shown)}).encode(), None
        if not path.endswith("/chat/completions"):
            return 404, b'{"error": {"message": "File Not Found"}}', None
        if body.get("logprobs") and self._fails_on_logprobs:
            return 501, b'{"error": {"message": "Not implemented"}}', None
        self.fault.on_request(shown)
        return 200, *self._complete(body, shown)

    def _complete(self, body, shown):
        prompt = _rendered(shown)
        written, was_deprived, has_erred = self._model.write(shown, prompt, self._scenarios, self._random, self._seed)
        delivered = written.copy()
        self.fault.on_reply(delivered, body, self._random)
        truth = Truth(was_deprived or delivered != written, has_erred)

        thought = f"<think>{written.reasoning}</think>" if written.reasoning else ""
        pieces = split(thought + written.text + "".join(map(self.fault.markup, written.calls)))
        message = _message(delivered, len(body["messages"]))
        finish = "tool_calls" if delivered.calls else "stop"
        if len(pieces) >= (limit := body["max_tokens"]):
            pieces, finish = pieces[: limit - 1], "length"
            message = {"role": "assistant", "content": "".join(pieces)}
        counted = self._count(prompt, body)
        usage = counted and {"prompt_tokens": counted, "completion_tokens": len(pieces) + 1}
        if body.get("stream"):
            return _streamed(message, finish, usage), truth
        choice = {"index": 0, "message": message, "finish_reason": finish}
        if body.get("logprobs") and self.lists_tokens:
            choice["logprobs"] = {"content": [{"token": piece} for piece in pieces]}
        return json.dumps(_envelope("chat.completion", [choice], usage)).encode(), truth


def _rendered(body):
    """Return the prompt, as a template that shows the tools as JSON would write it."""
    tools = "\n".join(json.dumps(tool["function"]) for tool in body.get("tools") or ())
    parts = [f"<|system|>You may call these tools, between tool_call tags.\n{tools}"] if tools else []
    for message in body["messages"]:
        calls = "".join(json.dumps(call["function"]) for call in message.get("tool_calls", ()))
        parts.append(f"<|{message['role']}|>{message.get('content') or ''}{calls}")
    return "\n".join(parts) + "<|assistant|>"


def _message(output, turn):
    message = {"role": "assistant", "content": output.text}
    if output.reasoning:
        message["reasoning_content"] = output.reasoning
    for place, (name, arguments) in enumerate(output.calls):
        text = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
        call = {"id": f"call_{turn}_{place}", "type": "function", "function": {"name": name, "arguments": text}}
        message.setdefault("tool_calls", []).append(call)
    return message


def _streamed(message, finish, usage):
    calls = message.pop("tool_calls", ())
    deltas = [message, *({"tool_calls": [{"index": index, **call}]} for index, call in enumerate(calls))]
    choices = [{"index": 0, "delta": delta, "finish_reason": None} for delta in deltas]
    choices.append({"index": 0, "delta": {}, "finish_reason": finish})
    events = [_envelope("chat.completion.chunk", [choice], None) for choice in choices]
    events.append(_envelope("chat.completion.chunk", [], usage))
    return ("".join(f"data: {json.dumps(event)}\n\n" for event in events) + "data: [DONE]\n\n").encode()


def _envelope(kind, choices, usage):
    return {"id": "chatcmpl-1", "object": kind, "created": 1, "model": "m", "choices": choices, "usage": usage}
