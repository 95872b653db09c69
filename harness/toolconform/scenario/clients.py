"""Says which bundled probes stand for what each agent client sends.

The shapes were captured from the versions named here. The clients themselves are never run.
"""

from collections.abc import Mapping
from functools import cache, partial

from msgspec import Struct


class ClientProbes(Struct, frozen=True):
    """The ids of the probes for one client in one dialect, in the order in which the client meets their features."""

    always: tuple[str, ...]
    sometimes: tuple[str, ...] = ()  # only with images, a model that thinks, or certain model names or options
    streams: bool = True  # by default; the libraries that do not can be told to


class Client(Struct, frozen=True, eq=False):
    name: str
    version: str
    marker: str
    probes: Mapping[str, ClientProbes]  # by dialect; the client's default comes first

    @property
    def dialect(self) -> str:
        return next(iter(self.probes))


_TOOLS = ("tools-delivered", "calls-come-through")
_LOOP = ("history-standard", "history-parallel-results", "tools-after-result", "calls-in-history", "text-beside-calls")
_LIBRARY = (*_TOOLS, "system-prompt-delivered", "no-output-limit")
_PYDANTIC_MODELS = ("pydantic-schema", "schema-ref-in-any-of", "strict-on-some-tools")
_REASONING = "reasoning-content-in-history"
_unstreamed = partial(ClientProbes, streams=False)

CLIENTS = (
    Client(
        "Codex CLI",
        "0.177.4",
        "codex",
        {
            "openai-responses": ClientProbes(
                (
                    *_TOOLS,
                    *("codex-fields", "tool-choice-auto", "no-output-limit", "namespaced-tools", "web-search-tool"),
                    *("developer-messages", "user-text-in-parts", "parameters-named-as-keywords", "long-system-prompt"),
                    *("items-with-ids", *_LOOP),
                ),
                (
                    *("reasoning-settings", _REASONING, "image-in-result", "result-in-parts"),
                    *("custom-tool", "custom-tool-call", "deferred-tool-found", "additional-tools"),
                ),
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
                    *_TOOLS,
                    *("claude-code-fields", "reasoning-settings", "high-output-limit", "system-after-user"),
                    *("system-text-in-parts", "user-text-in-parts", "zod-schema", "schema-with-large-bounds"),
                    *("parameters-named-as-keywords", "long-system-prompt"),
                    *(*_LOOP, "results-reversed", "error-result", "deferred-tool-found"),
                ),
                (_REASONING, "image-in-result"),
            )
        },
    ),
    Client(
        "OpenCode",
        "1.19.5",
        "opencode",
        {
            "openai-chat": ClientProbes(
                (
                    *_TOOLS,
                    *("tool-choice-auto", "high-output-limit", "zod-schema", "parameters-named-as-keywords"),
                    *("long-system-prompt", *_LOOP, "empty-text-beside-calls"),
                ),
                (_REASONING, "user-after-result", "image-after-result"),
            )
        },
    ),
    Client(
        "Qwen Code",
        "0.24.4",
        "qwen-code",
        {
            "openai-chat": ClientProbes(
                (
                    *_TOOLS,
                    *("high-output-limit", "user-text-in-parts", "schema-one-of", "schema-type-array"),
                    *("tool-without-parameters", "parameters-named-as-keywords", "long-description"),
                    *("long-system-prompt", *_LOOP, "result-in-parts", "call-to-withdrawn-tool"),
                ),
                (_REASONING, "reasoning-in-history", "image-after-result"),
            )
        },
    ),
    Client(
        "Gemini CLI",
        "0.72.0",
        "gemini-cli",
        {
            "gemini": ClientProbes(
                (
                    *_TOOLS,
                    *("gemini-cli-fields", "reasoning-settings", "no-output-limit", "user-text-in-parts"),
                    *("parameters-named-as-keywords", "long-system-prompt", *_LOOP, "error-result"),
                ),
                ("image-in-result",),
            )
        },
    ),
    Client(
        "Vercel AI SDK",
        "7.1.21",
        "vercel-ai",
        {
            "openai-responses": ClientProbes(
                (*_LIBRARY, "tool-choice-auto", "zod-schema", "schema-type-array", "item-reference", *_LOOP),
                ("items-without-types", "image-in-result", "result-in-parts"),
            ),
            "openai-chat": ClientProbes(
                (*_LIBRARY, "tool-choice-auto", "zod-schema", "schema-type-array", *_LOOP), (_REASONING,)
            ),
        },
    ),
    Client(
        "LangChain",
        "1.7.1",
        "langchain",
        {
            "openai-chat": _unstreamed((*_LIBRARY, "pydantic-schema", *_LOOP), ("image-in-result", "result-in-parts")),
            "openai-responses": _unstreamed(
                (*_LIBRARY, "pydantic-schema", "items-with-ids", *_LOOP),
                (_REASONING, "image-in-result", "result-in-parts"),
            ),
            "ollama": ClientProbes(
                (*_LIBRARY, "untyped-parameter", *_LOOP, "history-bare-result"),
                ("reasoning-settings", _REASONING, "image-in-result"),
            ),
        },
    ),
    Client(
        "Pydantic AI",
        "2.85.0",
        "pydantic-ai",
        {
            "openai-chat": _unstreamed(
                (*_LIBRARY, "tool-choice-auto", *_PYDANTIC_MODELS, *_LOOP),
                ("system-after-result", "image-after-result", _REASONING, "reasoning-in-history"),
            ),
            "openai-responses": _unstreamed(
                (*_LIBRARY, "tool-choice-auto", *_PYDANTIC_MODELS, "items-without-types", *_LOOP),
                ("image-in-result", "result-in-parts"),
            ),
        },
    ),
    Client(
        "OpenAI Agents SDK",
        "0.30.0",
        "openai-agents",
        {
            "openai-responses": _unstreamed(
                (*_LIBRARY, "empty-include", *_PYDANTIC_MODELS, "items-with-ids", *_LOOP),
                (_REASONING, "image-in-result", "result-in-parts"),
            ),
            "openai-chat": _unstreamed(
                (*_LIBRARY, *_PYDANTIC_MODELS, *_LOOP), ("reasoning-in-history", "result-in-parts")
            ),
        },
    ),
)


@cache
def client_markers(probe_id: str, dialect: str) -> tuple[str, ...]:
    """Return the markers of the clients that send what a probe tests, when they speak that dialect."""
    speaking = ((client.marker, client.probes[dialect]) for client in CLIENTS if dialect in client.probes)
    return tuple(marker for marker, own in speaking if probe_id in (*own.always, *own.sometimes))
