import json
import os
from pathlib import Path

import httpx
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from toolconform.core.errors import ToolconformError
from toolconform.targets.providers import PROVIDERS
from toolconform.targets.target import TargetSpec, resolve, stored_spec

CHAT, RESPONSES = "openai-chat", "openai-responses"
quick = settings(
    derandomize=True, max_examples=300, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


def target(provider, dialect=None, base_url=None):
    return resolve(TargetSpec(provider, "m", dialect, base_url))


@pytest.mark.parametrize(
    ("value", "url"),
    [
        ("", "http://127.0.0.1:11434"),
        ("10.1.2.3", "http://10.1.2.3:11434"),
        ("box", "http://box:11434"),
        ("box:99", "http://box:99"),
        ("box:", "http://box:11434"),
        (":99", "http://127.0.0.1:99"),
        (":70000", "http://127.0.0.1:11434"),
        ("box:-1", "http://box:11434"),
        ("0.0.0.0", "http://127.0.0.1:11434"),
        ("0.0.0.0:99", "http://127.0.0.1:99"),
        ("::", "http://[::1]:11434"),
        ("[::]:99", "http://[::1]:99"),
        ("::1", "http://[::1]:11434"),
        ("[fd00::2]", "http://[fd00::2]:11434"),
        ("http://box", "http://box"),
        ("https://box", "https://box"),
        ("https://box:99/", "https://box:99"),
        ("https://box/llm/", "https://box/llm"),
        ("box/llm", "http://box:11434/llm"),
        (' " box " ', "http://box:11434"),
        ("'box:99'\r", "http://box:99"),
        ("ollama.com", "https://ollama.com"),
    ],
)
def test_ollama_host(env, value, url):
    env(OLLAMA_HOST=value)
    assert target("ollama").base_url == url
    assert target("ollama", CHAT).base_url == url + "/v1"


@quick
@given(
    st.sampled_from(["", "http://", "https://"]),
    st.sampled_from(["box", "a.example.com", "10.0.0.1", "[fd00::2]"]),
    st.sampled_from(["", ":80", ":443", ":5678"]),
    st.sampled_from(["", "/", "/llm", "/a/b/"]),
)
def test_ollama_host_is_read_as_the_sdk_reads_it(env, scheme, host, port, path):
    from ollama._client import _parse_host

    env(OLLAMA_HOST=scheme + host + port + path)
    assert httpx.URL(target("ollama").base_url) == httpx.URL(_parse_host(scheme + host + port + path))


@pytest.mark.parametrize("provider", ["ollama", "llamacpp", "vllm", "litellm", "openai-compatible"])
@pytest.mark.parametrize("end", ["", "/", "/v1", "/v1/", "/v1/chat/completions", "/v1/responses", "/v1/messages"])
def test_any_spelling_of_a_server_works_in_every_dialect(provider, end):
    for dialect in PROVIDERS[provider].paths:
        wanted = "http://box:99/v1" if dialect in (CHAT, RESPONSES) else "http://box:99"
        if dialect == "gemini":  # which keeps a version that was typed
            wanted += "/v1beta" if end in ("", "/", "/v1/messages") else "/v1"
        assert target(provider, dialect, "http://box:99" + end).base_url == wanted


@pytest.mark.parametrize(
    ("provider", "dialect", "typed", "url"),
    [
        ("ollama", None, "box", "http://box:11434"),
        ("ollama", None, "http://box:99/api", "http://box:99"),
        ("ollama", CHAT, "http://box:99/api/chat", "http://box:99/v1"),
        ("vllm", None, "https://box/gpu2", "https://box/gpu2/v1"),
        ("vllm", "anthropic", "https://box/gpu2/v1", "https://box/gpu2"),
        ("vllm", None, "localhost:8000", "http://localhost:8000/v1"),
        ("vllm", None, " HTTP://0.0.0.0:8000 ", "http://127.0.0.1:8000/v1"),
        ("openai-compatible", None, "https://box/api/paas/v4", "https://box/api/paas/v4"),
        ("openai-compatible", None, "https://box/chat/completions", "https://box"),
        ("openai-compatible", "gemini", "https://box/google/v1beta/", "https://box/google/v1beta"),
        ("openrouter", "anthropic", "https://box/api/v1", "https://box/api"),
        ("openrouter", None, "https://box/api", "https://box/api/v1"),
        ("deepseek", "anthropic", "https://box/v1", "https://box/anthropic"),
        ("gemini", CHAT, "https://box/v1beta", "https://box/v1beta/openai"),
        ("azure", None, "https://r.openai.azure.com/", "https://r.openai.azure.com/openai/v1"),
        ("azure", None, "https://r.openai.azure.com/openai", "https://r.openai.azure.com/openai/v1"),
    ],
)
def test_base_url(provider, dialect, typed, url):
    live = target(provider, dialect, typed)
    assert live.base_url == url
    assert resolve(stored_spec(live), offline=True).base_url == url


@pytest.mark.parametrize(
    "typed", ["", "example.com", "ftp://box", "http://", "http://box:port", "http://a b", "http://["]
)
def test_what_is_no_url_is_refused(typed):
    with pytest.raises(ToolconformError, match="not a URL such as"):
        target("vllm", None, typed)


@pytest.mark.parametrize("provider", ["ollama", "vllm"])
@pytest.mark.parametrize(
    "typed",
    ["http://me:hunter2@box", "me:hunter2@box:80", "http://box/v1?key=hunter2", "http://box/sk-hunter2" + "a" * 20],
)
def test_credentials_in_a_url_are_refused_unseen(provider, typed):
    with pytest.raises(ToolconformError, match=r"credentials|query") as caught:
        target(provider, None, typed)
    assert "hunter2" not in str(caught.value)


@quick
@given(
    st.sampled_from(["ollama", "vllm", "openai-compatible"]),
    st.lists(
        st.sampled_from(["http://", "box", ":", "99", "/", "/v1", "[", "]", "::1", "@", ".", " ", "é", "%", "\n"])
    ),
)
def test_any_text_gives_a_url_that_httpx_takes_or_a_message(provider, pieces):
    try:
        url = target(provider, None, "".join(pieces)).base_url
    except ToolconformError as error:
        assert str(error).startswith("The base URL")
    else:
        assert httpx.URL(url).host


@pytest.mark.parametrize(
    ("provider", "typed", "public"),
    [
        ("ollama", None, "http://127.0.0.1:11434"),
        ("vllm", "http://localhost:9/v1", "http://localhost:9/v1"),
        ("vllm", "http://[::1]:9", "http://[::1]:9/v1"),
        ("openai", None, "https://api.openai.com/v1"),
        ("openai", "https://api.openai.com:443", "https://api.openai.com/v1"),
        ("openai", "https://api.openai.com.example.net", "$BASE_URL"),
        ("vllm", "http://10.0.0.5:8000", "$BASE_URL"),
        ("vllm", "http://127.0.0.1.example.net", "$BASE_URL"),
        ("azure", "https://acme.openai.azure.com", "$BASE_URL"),
        (
            "bedrock",
            "https://bedrock-runtime.eu-west-1.amazonaws.com",
            "https://bedrock-runtime.eu-west-1.amazonaws.com",
        ),
        ("bedrock", "https://vpce-1.bedrock-runtime.eu-west-1.vpce.amazonaws.com", "$BASE_URL"),
    ],
)
def test_public_base_url(provider, typed, public):
    assert target(provider, None, typed).public_base_url == public


@pytest.mark.parametrize(
    ("provider", "cure"),
    [("openai-compatible", "Give --base-url"), ("azure", "Set AZURE_OPENAI_ENDPOINT"), ("bedrock", "Set AWS_REGION")],
)
def test_a_missing_address_names_its_cure(provider, cure):
    with pytest.raises(ToolconformError, match=cure):
        target(provider)


def test_the_region_comes_from_a_variable_before_the_profile(env):
    Path(os.environ["AWS_CONFIG_FILE"]).write_text("[default]\nregion = eu-west-3\n")
    assert target("bedrock").base_url == "https://bedrock-runtime.eu-west-3.amazonaws.com"
    env(AWS_DEFAULT_REGION="us-gov-west-1")
    assert target("bedrock").base_url == "https://bedrock-runtime.us-gov-west-1.amazonaws.com"


def test_a_region_cannot_move_the_key_to_another_host(env):
    env(AWS_REGION="example.net/")
    with pytest.raises(ToolconformError, match="needs a region"):
        target("bedrock")


@pytest.mark.skipif("TOOLCONFORM_TRAFFIC" not in os.environ, reason="needs recorded traffic")
def test_presets_use_paths_that_real_hosts_answered():
    answered = {}
    for dialect, end in {CHAT: "/chat/completions", RESPONSES: "/responses", "anthropic": "/v1/messages"}.items():
        with Path(os.environ["TOOLCONFORM_TRAFFIC"], f"{dialect}.jsonl").open() as lines:
            for exchange in map(json.loads, lines):
                if exchange["status"] == 200:
                    answered.setdefault((f"https://{exchange['host']}", dialect), set()).add(
                        exchange["path"].removesuffix(end)
                    )
    pairs = [(provider, dialect) for provider in PROVIDERS.values() for dialect in provider.paths]
    seen = [(provider, dialect) for provider, dialect in pairs if (provider.root, dialect) in answered]
    assert seen
    for provider, dialect in seen:
        assert provider.paths[dialect] in answered[provider.root, dialect]
