"""A simulated Chat server: a model, a way of counting and at most one fault, behind the dialect's real bytes."""

import json
from random import Random
from typing import NamedTuple

from counters import split
from faults import markup


class Truth(NamedTuple):
    """What really happened to one request."""

    fault_struck: bool
    model_erred: bool


class Server:
    def __init__(self, model, make_counter, fault, scenarios, seed):
        self._random = Random(seed)
        self._seed = seed
        self._model = model
        self._count = make_counter(self._random)
        self._fault = fault
        self._scenarios = {each.opening.messages[-1].text: each for each in scenarios if not each.probe}
        self._lists_tokens = self._random.random() < 0.5

    def answer(self, body):
        """Return the bytes of the reply, and the truth about it."""
        stream = bool(body.get("stream"))
        shown = json.loads(json.dumps(body))
        self._fault.on_request(shown)
        prompt = _rendered(shown)
        written, was_deprived, has_erred = self._model.write(shown, prompt, self._scenarios, self._random, self._seed)
        delivered = written.copy()
        self._fault.on_reply(delivered, stream, self._random)
        truth = Truth(was_deprived or delivered != written, has_erred)

        thought = f"<think>{written.reasoning}</think>" if written.reasoning else ""
        pieces = split(thought + written.text + "".join(map(markup, written.calls)))
        message = _message(delivered, len(body["messages"]))
        finish = "tool_calls" if delivered.calls else "stop"
        if len(pieces) >= (limit := body["max_tokens"]):
            pieces, finish = pieces[: limit - 1], "length"
            message = {"role": "assistant", "content": "".join(pieces)}
        counted = self._count(prompt, body)
        usage = counted and {"prompt_tokens": counted, "completion_tokens": len(pieces) + 1}
        if stream:
            return _streamed(message, finish, usage), truth
        choice = {"index": 0, "message": message, "finish_reason": finish}
        if body.get("logprobs") and self._lists_tokens:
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
