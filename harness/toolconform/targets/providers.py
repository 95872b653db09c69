"""The provider presets, as data. docs/providers.md names the source of each."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct, field

CHAT, RESPONSES, ANTHROPIC = "openai-chat", "openai-responses", "anthropic"

CAPPED: Mapping[str, Any] = {"max_tokens": 4096}  # no temperature, which some hosted models refuse
GREEDY: Mapping[str, Any] = {"temperature": 0, **CAPPED}

# What follows a server's root in the usual layout, for each dialect.
USUAL_PATHS = {CHAT: "/v1", RESPONSES: "/v1", ANTHROPIC: "", "ollama": "", "gemini": "/v1beta", "bedrock": ""}
_OPENAI = {CHAT: "/v1", RESPONSES: "/v1"}
# Without this, a stateless reply may lack the reasoning that the next request must carry.
_ENCRYPTED_REASONING = {RESPONSES: {"include": ["reasoning.encrypted_content"]}}
_OPENAI_AND_ANTHROPIC = {**_OPENAI, ANTHROPIC: ""}


class Provider(Struct, frozen=True):
    """A preset: a provider's address, dialects, key and defaults."""

    name: str
    root: str  # empty where only the user knows it; `{region}` is the AWS region
    paths: Mapping[str, str]  # dialect to what follows the root in its base URL
    key_envs: tuple[str, ...] = ()  # the first that is set is used
    key_needed: bool = True
    key_origins: tuple[str, ...] = ()  # where the key may go, if not just the root; `*` is one part of a host name
    key_headers: Mapping[str, tuple[str, str]] = {}  # by dialect, where it differs from the dialect's own
    root_env: str = ""  # a variable that holds the root
    aws: bool = False  # without an API key, requests are signed with AWS credentials
    local: bool = False  # it runs models on the user's own hardware
    params: Mapping[str, Any] = field(default_factory=lambda: CAPPED)
    max_tokens_field: str = "max_tokens"
    stream_usage: bool = True
    refused: Mapping[str, tuple[str, ...]] = {}  # by dialect, body fields to leave out
    # By dialect, body fields that some of its models need and others refuse. They are sent until one is refused.
    optional_fields: Mapping[str, Mapping[str, Any]] = {}
    preferred_dialect: str = ""  # the default, if that is not the first of `paths`
    concurrency: int = 4
    start: str = ""  # the command that starts the server
    # The instructions that it adds to a prompt with tools: about the median in recorded traffic, for `--dry-run`.
    tool_preamble_tokens: int = 0

    @property
    def dialect(self) -> str:
        """The dialect that is used unless another is asked for."""
        return self.preferred_dialect or self.first_dialect

    @property
    def first_dialect(self) -> str:
        """The dialect that targets' names leave out. It never changes, since stored results go by those names."""
        return next(iter(self.paths))


def _local(name: str, port: int, paths: Mapping[str, str] = _OPENAI_AND_ANTHROPIC, **rest: Any) -> Provider:
    return Provider(name, f"http://127.0.0.1:{port}", paths, key_needed=False, local=True, params=GREEDY, **rest)


def _hosted(name: str, host: str, paths: Mapping[str, str], **rest: Any) -> Provider:
    """Return a preset whose key is in the variable NAME_API_KEY."""
    return Provider(name, f"https://{host}", paths, (f"{name.upper()}_API_KEY",), **rest)


_PRESETS = (
    _local(
        "ollama",
        11434,
        {"ollama": "", **_OPENAI_AND_ANTHROPIC},
        root_env="OLLAMA_HOST",
        key_envs=("OLLAMA_API_KEY",),
        key_origins=("https://ollama.com",),
        concurrency=1,
        start="ollama serve",
    ),
    _local("llamacpp", 8080, key_envs=("LLAMA_API_KEY",), concurrency=1, start="llama-server --jinja -m MODEL.gguf"),
    _local("lmstudio", 1234, key_envs=("LM_API_TOKEN",), concurrency=1, start="lms server start"),
    _local("mlx", 8080, {CHAT: "/v1"}, concurrency=1, start="mlx_lm.server --model MODEL"),
    _local(
        "vllm",
        8000,
        key_envs=("VLLM_API_KEY",),
        concurrency=16,
        start="vllm serve MODEL --enable-auto-tool-choice --tool-call-parser PARSER",
    ),
    _local("sglang", 30000, concurrency=16, start="sglang serve --model-path MODEL --tool-call-parser PARSER"),
    Provider(
        "litellm",
        "http://127.0.0.1:4000",
        {**_OPENAI_AND_ANTHROPIC, "gemini": "/v1beta"},
        ("LITELLM_PROXY_API_KEY",),
        key_needed=False,
        start="litellm --config CONFIG.yaml",
    ),
    Provider("openai-compatible", "", USUAL_PATHS, key_needed=False, params=GREEDY),
    _hosted(
        "openai",
        "api.openai.com",
        _OPENAI,
        preferred_dialect=RESPONSES,  # from GPT-5.6 on, Chat refuses function tools while reasoning is on
        optional_fields=_ENCRYPTED_REASONING,
        max_tokens_field="max_completion_tokens",
        concurrency=8,
    ),
    _hosted("anthropic", "api.anthropic.com", {ANTHROPIC: "", CHAT: "/v1"}, tool_preamble_tokens=480),
    Provider(
        "gemini",
        "https://generativelanguage.googleapis.com",
        {"gemini": "/v1beta", CHAT: "/v1beta/openai"},
        ("GEMINI_API_KEY", "GOOGLE_API_KEY"),
    ),
    Provider(
        "bedrock",
        "https://bedrock-runtime.{region}.amazonaws.com",
        {"bedrock": ""},
        ("AWS_BEARER_TOKEN_BEDROCK",),
        key_needed=False,
        aws=True,
        tool_preamble_tokens=400,
    ),
    Provider(
        "azure",
        "",
        {CHAT: "/openai/v1", RESPONSES: "/openai/v1"},
        ("AZURE_OPENAI_API_KEY",),
        key_origins=(
            "https://*.openai.azure.com",
            "https://*.services.ai.azure.com",
            "https://*.cognitiveservices.azure.com",
        ),
        key_headers={CHAT: ("api-key", ""), RESPONSES: ("api-key", "")},
        root_env="AZURE_OPENAI_ENDPOINT",
        preferred_dialect=RESPONSES,
        optional_fields=_ENCRYPTED_REASONING,
        max_tokens_field="max_completion_tokens",
    ),
    _hosted("openrouter", "openrouter.ai", {CHAT: "/api/v1", RESPONSES: "/api/v1", ANTHROPIC: "/api"}, concurrency=8),
    _hosted(
        "groq",
        "api.groq.com",
        {CHAT: "/openai/v1", RESPONSES: "/openai/v1"},
        refused={RESPONSES: ("store",)},
        max_tokens_field="max_completion_tokens",
    ),
    _hosted("mistral", "api.mistral.ai", {CHAT: "/v1"}, stream_usage=False),
    _hosted(
        "deepseek",
        "api.deepseek.com",
        {CHAT: "", RESPONSES: "", ANTHROPIC: "/anthropic"},
        tool_preamble_tokens=200,
        concurrency=8,
    ),
    _hosted("together", "api.together.ai", {CHAT: "/v1"}, stream_usage=False),
    _hosted(
        "fireworks", "api.fireworks.ai", {CHAT: "/inference/v1", RESPONSES: "/inference/v1", ANTHROPIC: "/inference"}
    ),
    _hosted("cerebras", "api.cerebras.ai", {CHAT: "/v1"}, max_tokens_field="max_completion_tokens"),
    _hosted("xai", "api.x.ai", _OPENAI, optional_fields=_ENCRYPTED_REASONING, tool_preamble_tokens=200),
    Provider("huggingface", "https://router.huggingface.co", _OPENAI, ("HF_TOKEN",)),
)

PROVIDERS: Mapping[str, Provider] = {provider.name: provider for provider in _PRESETS}
