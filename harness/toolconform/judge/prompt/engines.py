"""Asks an inference engine for the prompt that it builds from a request. No model runs, so this is quick and free.

Nothing here does I/O. Each function yields a `Lookup`, and is sent the JSON of the answer, or None if there is none.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator
from functools import partial
from typing import Any, ClassVar, TypeVar

from msgspec import Struct

from toolconform.formats.jsonpaths import value_at
from toolconform.formats.jsonvalues import as_int, as_object, as_objects, as_text

Body = dict[str, Any]


class Lookup(Struct, frozen=True):
    """A request that generates nothing."""

    path: str  # after the server's root
    body: Body = {}  # with none, it is a GET
    reduce: Callable[[Any], int | None] | None = None  # keeps one number of an answer that is long or private


T = TypeVar("T")
Asking = Generator[Lookup, Any, T]

_CANARY = {"role": "user", "content": "Qx7"}
_CONTROL_MESSAGES = 6
_ANTHROPIC_COUNT = "/v1/messages/count_tokens"
# The `render` endpoints answer only if the server was started with `--enable-scale-out`.
_VLLM_PATHS = {
    "openai-chat": "/tokenize",
    "openai-responses": "/v1/responses/render",
    "anthropic": "/v1/messages/render",
}


class Engine(ABC):
    """What one inference engine can tell."""

    cuts_to_fit = False  # it shortens a prompt that exceeds the context, where others refuse it
    _context_path: str
    _count_paths: ClassVar[dict[str, str]] = {}  # by dialect, an endpoint that gives `input_tokens`

    @abstractmethod
    def render(self, dialect: str, body: Body) -> Asking[str | None]:
        """Return the prompt for a request's body, or None if this dialect's prompt cannot be had."""

    @abstractmethod
    def _context_in(self, model: str, answer: Any) -> int | None: ...

    def context(self, model: str) -> Asking[int | None]:
        """Return the size of the model's context, in tokens."""
        return as_int((yield Lookup(self._context_path, reduce=partial(self._context_in, model))))

    def count(self, dialect: str, body: Body) -> Asking[int | None]:
        """Return the number of tokens in the prompt for a request's body."""
        if dialect not in self._count_paths:
            return None
        return as_int(as_object((yield Lookup(self._count_paths[dialect], _unstreamed(body)))).get("input_tokens"))

    def overflows(self, dialect: str, body: Body) -> Asking[bool]:
        """Return whether the request is too long for the context, so that the engine cuts it without a word.

        Such an engine drops the oldest messages first, so one is added in front, to see whether it is shown. The
        same is tried on a few emptied messages, since a template that shows no history would lose it too.
        """
        if not self.cuts_to_fit:
            return False
        messages = as_objects(body.get("messages"))
        prompt = yield from self.render(dialect, body | {"messages": [_CANARY, *messages]})
        if prompt is None or _CANARY["content"] in prompt:
            return False
        emptied = [{"role": message.get("role"), "content": "."} for message in messages[-_CONTROL_MESSAGES:]]
        control = yield from self.render(dialect, body | {"messages": [_CANARY, *emptied], "tools": []})
        return control is not None and _CANARY["content"] in control


class _Ollama(Engine):
    cuts_to_fit = True
    _context_path = "/api/ps"

    def _context_in(self, model: str, answer: Any) -> int | None:
        models = as_objects(as_object(answer).get("models"))
        loaded = next((each for each in models if each.get("name") in (model, f"{model}:latest")), {})
        return as_int(loaded.get("context_length"))

    def render(self, dialect: str, body: Body) -> Asking[str | None]:
        # Its other dialects ignore the flag, and generate. The limit is for a version or a proxy that does the same.
        flagged = _unstreamed(body) | {"_debug_render_only": True}
        if dialect == "ollama":
            options = as_object(body.get("options")) | {"num_predict": 1}
            answer = yield Lookup("/api/chat", flagged | {"options": options})
        elif dialect == "openai-chat":
            answer = yield Lookup("/v1/chat/completions", flagged | {"max_tokens": 1})
        else:
            return None
        return as_text(value_at(answer, ("_debug_info", "rendered_template"))) or None


class _LlamaCpp(Engine):
    _context_path = "/props"
    _count_paths: ClassVar = {"openai-responses": "/v1/responses/input_tokens", "anthropic": _ANTHROPIC_COUNT}

    def _context_in(self, model: str, answer: Any) -> int | None:
        return as_int(value_at(answer, ("default_generation_settings", "n_ctx")))

    def render(self, dialect: str, body: Body) -> Asking[str | None]:
        if dialect != "openai-chat":
            return None
        return as_text(as_object((yield Lookup("/apply-template", _unstreamed(body)))).get("prompt")) or None

    def count(self, dialect: str, body: Body) -> Asking[int | None]:
        if prompt := (yield from self.render(dialect, body)):
            text = {"model": body.get("model"), "content": prompt, "add_special": True}
            return as_int((yield Lookup("/tokenize", text, _number_of_tokens)))
        return (yield from super().count(dialect, body))


class _Vllm(Engine):
    _context_path = "/v1/models"
    _count_paths: ClassVar = {"anthropic": _ANTHROPIC_COUNT}

    def _context_in(self, model: str, answer: Any) -> int | None:
        listed = next((each for each in as_objects(as_object(answer).get("data")) if each.get("id") == model), {})
        return as_int(listed.get("max_model_len")) if listed.get("owned_by") == "vllm" else None

    def render(self, dialect: str, body: Body) -> Asking[str | None]:
        tokens = yield from self._tokens(dialect, body)
        if not tokens:
            return None
        answer = yield Lookup("/detokenize", {"model": body.get("model"), "tokens": tokens})
        return as_text(as_object(answer).get("prompt"))

    def count(self, dialect: str, body: Body) -> Asking[int | None]:
        return len((yield from self._tokens(dialect, body))) or (yield from super().count(dialect, body))

    def _tokens(self, dialect: str, body: Body) -> Asking[list[int]]:
        if dialect not in _VLLM_PATHS:
            return []
        answer = as_object((yield Lookup(_VLLM_PATHS[dialect], _unstreamed(body))))
        tokens = answer.get("tokens") or answer.get("token_ids")
        return tokens if isinstance(tokens, list) else []


ENGINES = {"ollama": _Ollama(), "llamacpp": _LlamaCpp(), "vllm": _Vllm()}  # by provider


def identify(model: str) -> Asking[Engine | None]:
    """Return the engine that runs `model` on an unknown server, using only GET requests, which nobody bills.

    Ollama is known only while the model is loaded. That rules out its cloud models, and gateways that imitate it.
    """
    for engine in ENGINES.values():
        if (yield from engine.context(model)):
            return engine
    return None


def _unstreamed(body: Body) -> Body:
    return {key: value for key, value in body.items() if key != "stream_options"} | {"stream": False}


def _number_of_tokens(answer: Any) -> int | None:
    tokens = as_object(answer).get("tokens")
    return len(tokens) if isinstance(tokens, list) else None
