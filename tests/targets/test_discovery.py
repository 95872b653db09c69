import shlex

import pytest

from toolconform.core.escaping import printable
from toolconform.targets.discovery import describe_server, fatal_message
from toolconform.targets.providers import PROVIDERS
from toolconform.targets.target import TargetSpec, resolve

KINDS = ["unreachable", "auth", "quota", "model-unknown", "wrong-address"]
TAGS = {"http://127.0.0.1:11434/api/tags": {"models": [{"name": "qwen3:8b"}, {"name": "llama3.2:latest"}]}}


def target(provider, model="m", **fields):
    return resolve(TargetSpec(provider, model, **fields), offline=True)


def serving(pages):
    return lambda url, json_body=None: pages.get(url)


def no_fetch(*request):
    raise AssertionError(request)


@pytest.mark.parametrize("dialect", PROVIDERS["ollama"].paths)
def test_ollama_describes_itself_in_any_dialect(dialect):
    def fetch(url, json_body=None):
        if (url, json_body) == ("http://box:9/api/show", {"model": "m"}):
            return {"details": {"quantization_level": "Q4_K_M"}}
        return {"version": "0.24.0"} if (url, json_body) == ("http://box:9/api/version", None) else None

    assert describe_server(target("ollama", dialect=dialect, base_url="box:9"), fetch) == ("Ollama 0.24.0", "Q4_K_M")


@pytest.mark.parametrize(
    ("provider", "path", "page", "description"),
    [
        (
            "llamacpp",
            "/props",
            {"build_info": "b1-3c5", "model_path": "/me/a-q4_k_m.gguf"},
            ("llama.cpp b1-3c5", "Q4_K_M"),
        ),
        ("llamacpp", "/props", {"model_path": "C:\\me\\a.IQ2_XXS-00001-of-00002.gguf"}, ("", "IQ2_XXS")),
        ("llamacpp", "/props", {"build_info": "/me/build", "model_path": "/me/Q8_0/sha256-5a"}, ("", "")),
        ("vllm", "/version", {"version": "0.11.2+cpu"}, ("vLLM 0.11.2+cpu", "")),
        ("vllm", "/version", {"version": "gpu.internal"}, ("", "")),
        ("litellm", "/health/readiness/details", {"litellm_version": "1.108.22"}, ("LiteLLM 1.108.22", "")),
        ("sglang", "/server_info", {"version": "0.5.2", "quantization": "fp8"}, ("SGLang 0.5.2", "fp8")),
        ("lmstudio", "/api/v1/models", {"models": [{"key": "m", "quantization": {"name": "Q4_0"}}]}, ("", "Q4_0")),
    ],
)
def test_other_servers_describe_themselves_without_paths_or_hosts(provider, path, page, description):
    assert describe_server(target(provider), serving({PROVIDERS[provider].root + path: page})) == description


@pytest.mark.parametrize(
    "provider", [name for name, provider in PROVIDERS.items() if not provider.local and name != "litellm"]
)
def test_no_request_where_there_is_no_endpoint(provider):
    assert describe_server(target(provider), no_fetch) == ("", "")


@pytest.mark.parametrize("page", [None, 3, "text", [None, {"id": 1}], {"data": 1, "models": [[]], "version": {}}])
def test_any_reply_will_do(page):
    for provider in PROVIDERS:
        assert describe_server(target(provider), lambda *_: page) == ("", "")
        for kind in KINDS:
            assert "(it said no)" in fatal_message(target(provider), kind, "it said no", lambda *_: page)


def test_ollama_is_down():
    assert fatal_message(target("ollama"), "unreachable", "Connection refused", no_fetch) == (
        "Cannot reach http://127.0.0.1:11434 (Connection refused). "
        "Start the server with `ollama serve`, or set OLLAMA_HOST to its address."
    )


def test_ollama_lacks_the_model():
    assert fatal_message(target("ollama", "qwen3", dialect="openai-chat"), "model-unknown", "", serving(TAGS)).endswith(
        "Installed: llama3.2:latest, qwen3:8b. Did you mean 'qwen3:8b'? To get it, run: ollama pull qwen3"
    )


def test_the_pull_line_is_shell_safe_and_goes_to_the_right_server():
    model = "a'; touch $(ran)"
    line = fatal_message(target("ollama", model, base_url="box:9"), "model-unknown", "", serving({})).partition(
        "run: "
    )[2]
    assert shlex.split(line) == ["OLLAMA_HOST=http://box:9", "ollama", "pull", model]


@pytest.mark.parametrize(
    ("provider", "dialect", "url", "page"),
    [
        ("vllm", None, "http://127.0.0.1:8000/v1/models", {"data": [{"id": "big-model"}]}),
        ("vllm", "anthropic", "http://127.0.0.1:8000/v1/models", {"data": [{"id": "big-model"}]}),
        ("together", None, "https://api.together.ai/v1/models", [{"id": "big-model"}]),
        (
            "gemini",
            None,
            PROVIDERS["gemini"].root + "/v1beta/models?pageSize=1000",
            {"models": [{"name": "models/big-model"}]},
        ),
    ],
)
def test_others_list_their_models(provider, dialect, url, page):
    message = fatal_message(target(provider, "big-modle", dialect=dialect), "model-unknown", "", serving({url: page}))
    assert "It lists big-model. Did you mean 'big-model'?" in message


def test_a_servers_words_stay_short_and_printable():
    page = {"data": [{"id": f"\x1b[2J\n{number}" + "x" * 500} for number in range(400)]}
    message = fatal_message(target("vllm"), "model-unknown", "\x1b]0;\n" * 9000, lambda *_: page)
    assert message == printable(message)
    assert "\n" not in message
    assert "and 388 more" in message
    assert len(message) < 2000


@pytest.mark.parametrize(
    ("provider", "fields", "words"),
    [
        ("openai", {}, "The key in OPENAI_API_KEY was sent"),
        ("openai", {"base_url": "http://box"}, "only if you name it. Add --api-key-env OPENAI_API_KEY."),
        ("openai", {"headers": {"Authorization": "${A}"}}, "own authorization header was sent"),
        ("vllm", {}, "No key was sent. Set VLLM_API_KEY"),
        ("ollama", {}, "OLLAMA_API_KEY goes only to https://ollama.com"),
        ("bedrock", {}, "signed with your AWS credentials"),
        ("bedrock", {"base_url": "http://box"}, "--api-key-env AWS_ACCESS_KEY_ID for AWS credentials"),
    ],
)
def test_a_refusal_says_which_key_was_sent(provider, fields, words):
    assert words in fatal_message(target(provider, **fields), "auth", "no", no_fetch)


def test_a_wrong_address_offers_other_dialects():
    message = fatal_message(target("vllm", dialect="anthropic"), "wrong-address", "404", no_fetch)
    assert message.endswith("another --dialect: openai-chat, openai-responses.")
