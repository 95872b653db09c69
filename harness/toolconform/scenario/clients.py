"""Says which bundled probes stand for what each agent client sends.

The shapes were captured from the versions named here. `scripts/lab/clients` holds the rows against the real clients.
"""

import re
from collections.abc import Mapping
from functools import cache, partial
from typing import NamedTuple

from msgspec import Struct


class WayOut(NamedTuple):
    """A setting of the client that changes its turn, and the probe of the turn with that setting."""

    setting: str
    probe: str
    spares: tuple[str, ...]  # the other probes of what it then no longer sends


class ClientProbes(Struct, frozen=True):
    """The ids of the probes for one client in one dialect. The first of `always` is its whole turn."""

    always: tuple[str, ...]  # what an ordinary session sends
    sometimes: tuple[str, ...] = ()  # only with certain tools, models or settings
    streams: bool = True  # by default; the libraries that do not can be told to
    way_out: WayOut | None = None
    requires: tuple[str, ...] = ()  # the fields of an unstreamed reply without which it raises, as paths of `wire.gaps`

    @property
    def ids(self) -> tuple[str, ...]:
        return *self.always, *self.sometimes, *([self.way_out.probe] if self.way_out else [])


class Client(Struct, frozen=True, eq=False):
    name: str
    version: str
    marker: str
    probes: Mapping[str, ClientProbes]  # by dialect; the client's default comes first
    is_library: bool = False  # its user chooses whether it streams
    spares: Mapping[str, str] = {}  # by probe, a pattern for the names of the models to which it does not send that
    resends: tuple[str, ...] = ()  # the probes of what it sends in a plainer form once it has got status 400

    @property
    def dialect(self) -> str:
        return next(iter(self.probes))

    def sends(self, probe: str, model: str) -> bool:
        return probe not in self.spares or not re.search(self.spares[probe], model, re.IGNORECASE)


_TOOLS = ("tools-delivered", "calls-come-through")
_LOOP = ("history-standard", "history-parallel-results", "tools-after-result", "calls-in-history", "text-beside-calls")
_LIBRARY = (*_TOOLS, "system-prompt-delivered", "no-output-limit", *_LOOP)
_PYDANTIC_MODELS = ("pydantic-schema", "schema-ref-in-any-of")
_REASONING = "reasoning-content-in-history"
_IMAGES = ("image-in-result", "result-in-parts")
_unstreamed = partial(ClientProbes, streams=False)
_library = partial(Client, is_library=True)
# The coding agents know the output limits of the large vendors' models.
_KNOWN_LIMITS = {"high-output-limit": r"(^|[/.])(gpt-[3-9]|o\d|claude-|gemini-)"}
_BEFORE_OPUS_4_8 = r"claude-(3|(haiku|sonnet)-4|opus-4(?![-.][89]\b))"

CLIENTS = (
    Client(
        "Codex CLI",
        "0.177.4",
        "codex",
        {
            "openai-responses": ClientProbes(
                (
                    *("codex-turn", *_TOOLS),
                    *("codex-fields", "tool-choice-auto", "no-output-limit", "namespaced-tools", "web-search-tool"),
                    *("developer-messages", "user-text-in-parts", "parameters-named-as-keywords", "long-system-prompt"),
                    *("items-with-ids", *_LOOP),
                ),
                (
                    *("reasoning-settings", _REASONING, *_IMAGES),
                    *("custom-tool", "custom-tool-call", "deferred-tool-found", "additional-tools"),
                ),
                way_out=WayOut("-c web_search=disabled", "codex-turn-without-search", ("web-search-tool",)),
            )
        },
    ),
    Client(
        "Claude Code",
        "2.1.358",
        "claude-code",
        {
            "anthropic": ClientProbes(
                (
                    *("claude-code-turn", *_TOOLS),
                    *("claude-code-fields", "reasoning-settings", "high-output-limit", "system-after-user"),
                    *("system-text-in-parts", "user-text-in-parts", "zod-schema", "parameters-named-as-keywords"),
                    *("long-system-prompt", *_LOOP, "results-reversed", "error-result"),
                ),
                ("deferred-tool-found", "schema-with-large-bounds", _REASONING, "image-in-result"),
            )
        },
        spares=_KNOWN_LIMITS | dict.fromkeys(("reasoning-settings", "system-after-user"), _BEFORE_OPUS_4_8),
        resends=("system-after-user",),
    ),
    Client(
        "OpenCode",
        "1.19.5",
        "opencode",
        {
            "openai-chat": ClientProbes(
                (
                    *("opencode-turn", *_TOOLS),
                    *("tool-choice-auto", "high-output-limit", "zod-schema", "parameters-named-as-keywords"),
                    *("long-system-prompt", *_LOOP, "empty-text-beside-calls"),
                ),
                (_REASONING, "user-after-result", "image-after-result"),
            )
        },
        spares=_KNOWN_LIMITS,
    ),
    Client(
        "Qwen Code",
        "0.24.4",
        "qwen-code",
        {
            "openai-chat": ClientProbes(
                (
                    *("qwen-code-turn", *_TOOLS),
                    *("high-output-limit", "user-text-in-parts", "schema-one-of", "schema-type-array"),
                    *("parameters-named-as-keywords", "long-description"),
                    *("long-system-prompt", *_LOOP, "result-in-parts"),
                ),
                ("call-to-withdrawn-tool", _REASONING, "reasoning-in-history", "image-after-result"),
            )
        },
        spares=_KNOWN_LIMITS,
    ),
    Client(
        "Gemini CLI",
        "0.72.0",
        "gemini-cli",
        {
            "gemini": ClientProbes(
                (
                    *("gemini-cli-turn", *_TOOLS),
                    *("gemini-cli-fields", "reasoning-settings", "no-output-limit", "user-text-in-parts"),
                    *("parameters-named-as-keywords", "long-system-prompt", *_LOOP, "error-result"),
                ),
                ("image-in-result",),
            )
        },
    ),
    _library(
        "Vercel AI SDK",
        "7.1.21",
        "vercel-ai",
        {
            "openai-responses": ClientProbes(
                ("vercel-ai-turn", *_LIBRARY, "tool-choice-auto", "item-reference"),
                ("zod-schema", "schema-type-array", *_IMAGES),
                way_out=WayOut("store: false", "vercel-ai-turn-unstored", ("item-reference",)),
            ),
            "openai-chat": ClientProbes(
                ("vercel-ai-turn", *_LIBRARY, "tool-choice-auto"), ("zod-schema", "schema-type-array", _REASONING)
            ),
        },
    ),
    _library(
        "LangChain",
        "1.7.1",
        "langchain",
        {
            "openai-chat": _unstreamed(("langchain-turn", *_LIBRARY), ("pydantic-schema", *_IMAGES)),
            "openai-responses": _unstreamed(
                ("langchain-turn", *_LIBRARY, "items-with-ids"), ("pydantic-schema", _REASONING, *_IMAGES)
            ),
            "ollama": ClientProbes(
                ("langchain-turn", *_LIBRARY, "history-bare-result"),
                ("untyped-parameter", "reasoning-settings", _REASONING, "image-in-result"),
            ),
        },
    ),
    _library(
        "Pydantic AI",
        "2.85.0",
        "pydantic-ai",
        {
            "openai-chat": _unstreamed(
                ("pydantic-ai-turn", *_LIBRARY, "tool-choice-auto", "strict-on-some-tools"),
                (*_PYDANTIC_MODELS, "system-after-result", "image-after-result", _REASONING, "reasoning-in-history"),
                requires=(
                    *("id", "model", "object", "choices/index", "choices/message/role"),
                    *("usage/prompt_tokens", "usage/completion_tokens", "usage/total_tokens"),
                ),
            ),
            "openai-responses": _unstreamed(
                ("pydantic-ai-turn", *_LIBRARY, "tool-choice-auto", "strict-on-some-tools", "items-without-types"),
                (*_PYDANTIC_MODELS, *_IMAGES),
                requires=("output=message/content=output_text/annotations",),
            ),
        },
    ),
    _library(
        "OpenAI Agents SDK",
        "0.30.0",
        "openai-agents",
        {
            "openai-responses": _unstreamed(
                ("openai-agents-turn", *_LIBRARY, "strict-on-some-tools", "empty-include", "items-with-ids"),
                (*_PYDANTIC_MODELS, _REASONING, *_IMAGES),
            ),
            "openai-chat": _unstreamed(
                ("openai-agents-turn", *_LIBRARY, "strict-on-some-tools"),
                (*_PYDANTIC_MODELS, "reasoning-in-history", "result-in-parts"),
            ),
        },
    ),
)


@cache
def client_markers(probe_id: str, dialect: str) -> tuple[str, ...]:
    """Return the markers of the clients that send what a probe tests, when they speak that dialect."""
    return tuple(each.marker for each in CLIENTS if dialect in each.probes and probe_id in each.probes[dialect].ids)
