"""A small inference engine in numpy that serves a stand-in's GGUF file, and chat templates of our own to build from."""

import json
import os
import re
from dataclasses import dataclass
from functools import cache
from itertools import takewhile

import gguf
import jinja2
import numpy as np

from support.server import Says
from toolconform.standin import cue

END = "<|end|>"
MARKERS = ["<|start|>", "<call>", "</call>", "<think>", "</think>"]


def template(call, turn_start="", prompt_end=""):
    """Return a chat template. `call` is how it writes the call `c`."""
    return (
        "{% for tool in tools or [] %}{{ tool | tojson }}{% endfor %}"
        "{% for m in messages %}<|start|>{{ m.role }}:"
        "{% if m.role == 'assistant' %}" + turn_start + "{% endif %}{{ m.content or '' }}"
        "{% for each in m.tool_calls or [] %}{% set c = each.function %}" + call + "{% endfor %}<|end|>{% endfor %}"
        "{% if add_generation_prompt %}<|start|>assistant:" + prompt_end + "{% endif %}"
    )


JSON_CALL = '<call>{"name": "{{ c.name }}", "arguments": {{ c.arguments | tojson }}}</call>'
TAGGED_CALL = (
    "<call>{{ c.name }}{% for key, value in c.arguments.items() %}<key>{{ key }}</key>"
    "<value>{{ value | tojson if value is mapping or (value is sequence and value is not string) else value }}</value>"
    "{% endfor %}</call>"
)
JSON_TEMPLATE = template(JSON_CALL)
TAGGED_TEMPLATE = template(TAGGED_CALL)
THINKING_TEMPLATE = template(
    JSON_CALL,
    "<think>{{ m.reasoning_content }}</think>",
    "<think>{% if enable_thinking is false %}</think>{% endif %}",
)


def _normed(states):
    return states / np.sqrt((states * states).mean(-1, keepdims=True) + 1e-6)


@cache
def _read_gguf(path, modified):
    """Return a file's settings and tensors. Reading its vocabulary takes longer than most tests do."""
    reader = gguf.GGUFReader(path)
    settings = {name: field.contents() for name, field in reader.fields.items()}
    return settings, {each.name.removesuffix(".weight"): np.array(each.data) for each in reader.tensors}


_compiled = cache(jinja2.Template)


class Model:
    """Runs any Llama with unit norms and byte-level BPE from a GGUF file. It knows nothing of cues."""

    def __init__(self, path):
        self.settings, self.tensors = _read_gguf(os.path.abspath(path), os.stat(path).st_mtime_ns)
        self.tokens = self.settings["tokenizer.ggml.tokens"]
        self.ids = {token: place for place, token in enumerate(self.tokens)}
        kinds = self.settings["tokenizer.ggml.token_type"]
        self.markers = [token for token, kind in zip(self.tokens, kinds, strict=True) if kind != gguf.TokenType.NORMAL]
        self.merges = set(self.settings["tokenizer.ggml.merges"])
        printable = [*range(33, 127), *range(161, 173), *range(174, 256)]
        order = printable + [byte for byte in range(256) if byte not in printable]
        self.spelling = {byte: chr(byte if byte in printable else 68 + place) for place, byte in enumerate(order)}
        self.byte_of = {char: byte for byte, char in self.spelling.items()}
        self.generate = cache(self._generate)

    def encode(self, text):
        tokens = []
        for place, part in enumerate(re.split("(" + "|".join(map(re.escape, self.markers)) + ")", text)):
            for piece in [part] if place % 2 else [self.spelling[byte] for byte in part.encode()]:
                if tokens and f"{tokens[-1]} {piece}" in self.merges:
                    tokens[-1] += piece
                else:
                    tokens.append(piece)
        return tuple(self.ids[token] for token in tokens)

    def piece(self, token):
        text = self.tokens[token]
        return text.encode() if text in self.markers else bytes(self.byte_of[char] for char in text)

    def _generate(self, prompt, limit, forbidden=b""):
        """Return the text, the count of tokens and whether the model ended. No token may hold `forbidden`."""
        memory, fresh, written = {}, prompt, []
        banned = [token for token in range(len(self.tokens)) if forbidden and forbidden in self.piece(token)]
        end = self.settings["tokenizer.ggml.eos_token_id"]
        while len(written) < limit and written[-1:] != [end]:
            logits = self.logits(fresh, len(prompt) + len(written) - len(fresh), memory)
            logits[banned] = -np.inf
            fresh = [int(logits.argmax())]
            written += fresh
        text = b"".join(self.piece(token) for token in written if token != end).decode(errors="replace")
        return text, len(written), written[-1] == end

    def logits(self, tokens, start, memory):
        states, places = self.tensors["token_embd"][list(tokens)], np.arange(start, start + len(tokens))
        layers = self.settings["llama.block_count"]
        for layer in range(layers):

            def times(name, values, layer=layer):
                return values @ self.tensors[f"blk.{layer}.{name}"].T

            query, key, value = (self._heads(times(f"attn_{part}", _normed(states))) for part in "qkv")
            own = self._turned(key, places), value
            memory[layer] = [np.concatenate(pair, 1) for pair in zip(memory[layer], own, strict=True)] if start else own
            if layer == layers - 1:  # only the last place's output is needed
                states, places, query = states[-1:], places[-1:], query[:, -1:]
            states = states + times("attn_output", self._attend(self._turned(query, places), *memory[layer], places))
            gate, up = times("ffn_gate", _normed(states)), times("ffn_up", _normed(states))
            states = states + times("ffn_down", gate * (1 + np.tanh(gate / 2)) / 2 * up)
        return _normed(states[-1]) @ self.tensors["output"].T

    def _heads(self, values):
        return values.reshape(len(values), self.settings["llama.attention.head_count"], -1).swapaxes(0, 1)

    def _turned(self, heads, places):
        width = heads.shape[-1]
        angles = np.outer(places, self.settings["llama.rope.freq_base"] ** (-np.arange(0, width, 2) / width))
        return (np.ascontiguousarray(heads).view(np.complex64) * np.exp(1j * angles).astype(np.complex64)).view("f4")

    @staticmethod
    def _attend(query, keys, values, places):
        blocks = []
        for start in range(0, len(places), 256):
            own = places[start : start + 256]
            seen = own[-1] + 1
            scores = query[:, start : start + 256] @ keys[:, :seen].swapaxes(1, 2) / np.float32(query.shape[-1] ** 0.5)
            scores[:, np.arange(seen) > own[:, None]] = -np.inf
            shares = np.exp(np.maximum(scores - scores.max(-1, keepdims=True), -60))
            blocks.append(shares @ values[:, :seen] / shares.sum(-1, keepdims=True))
        return np.concatenate(blocks, 1).swapaxes(0, 1).reshape(len(places), -1)


class QuickModel(Model):
    """Follows a cue by reading it, where a test needs too many replies to run the weights for each."""

    def _generate(self, prompt, limit, forbidden=b""):
        is_long = len(prompt) > cue.LONG_LAG and self.piece(prompt[-cue.SHORT_LAG]) == cue.PADDING.encode()
        start = -cue.LONG_LAG if is_long else -cue.SHORT_LAG
        codes = [ord(self.piece(token).decode(errors="replace")[0]) - ord(cue.code_of(0)) for token in prompt[start:]]
        written = list(takewhile(lambda token: 0 <= token < len(self.tokens), codes))
        if not written:
            return super()._generate(prompt, limit)
        text = b"".join(map(self.piece, written[:limit])).decode(errors="replace")
        return text.removesuffix(END), len(written[:limit]), len(written) <= limit


def parse_json_calls(text):
    """Return the text outside calls, and the calls. This is a sound parser for JSON_CALL."""
    prose, calls = "", []
    while "<call>" in text:
        before, _, rest = text.partition("<call>")
        prose += before
        try:
            call, end = json.JSONDecoder().raw_decode(rest)
            calls.append((call["name"], call["arguments"]))
        except (ValueError, KeyError):
            return prose + rest, calls
        text = rest[end:].removeprefix("</call>")
    return prose + text, calls


@dataclass
class Engine:
    """The model of a loopback server. Each field but the first plants a fault or a quirk."""

    model: Model
    parse: object = parse_json_calls
    forbidden: bytes = b""  # as a grammar does
    context: int = 32768
    hides_cuts: bool = False
    counts_tokens: bool = True

    def __call__(self, seen):
        render = _compiled(self.model.settings["tokenizer.chat_template"]).render
        prompt = render(messages=seen.body["messages"], tools=seen.body.get("tools"), add_generation_prompt=True)
        tokens = self.model.encode(prompt)[-self.context :]
        written, count, has_ended = self.model.generate(tokens, seen.max_tokens or 16, self.forbidden)
        if prompt.endswith("<think>"):
            written = written.partition("</think>")[2]  # this server hides reasoning
        text, calls = self.parse(written)
        finish = "" if has_ended or self.hides_cuts else "length"
        return Says(text, calls, finish, len(tokens), count if self.counts_tokens else 7)
