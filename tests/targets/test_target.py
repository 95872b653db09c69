import subprocess
import sys

import msgspec
import pytest
from msgspec import structs

from toolconform.core.conversation import Conversation, Tool, UserMessage
from toolconform.core.errors import ToolconformError
from toolconform.formats import jsontext
from toolconform.targets.curl import curl_line
from toolconform.targets.providers import PROVIDERS
from toolconform.targets.target import TargetSpec, parse_param, public_params, resolve, stored_spec
from toolconform.wire.dialects import DIALECTS

EVERY_PAIR = [(name, dialect) for name, provider in PROVIDERS.items() for dialect in provider.paths]
HELLO = Conversation((UserMessage("Hello"),), (Tool("wave", "Wave.", {"type": "object", "properties": {}}),))


def request(target):
    return target.dialect.build(HELLO, target.settings, True)


def body(provider, dialect=None, **fields):
    return request(resolve(TargetSpec(provider, "m", dialect, **fields), offline=True)).body


def test_names():
    assert resolve(TargetSpec("ollama", "qwen3:8b")).name == "ollama/qwen3:8b"
    assert resolve(TargetSpec("ollama", "qwen3", "ollama")).name == "ollama/qwen3"
    assert resolve(TargetSpec("ollama", "qwen3", "anthropic")).name == "ollama/qwen3@anthropic"
    assert resolve(TargetSpec("ollama", "qwen3", "anthropic", label="mine")).name == "mine"
    assert resolve(TargetSpec("ollama", "qwen3", label="my\xa0👩\u200d💻\n")).name == "my 👩\u200d💻"


def test_openai_compatible_takes_every_dialect():
    assert set(PROVIDERS["openai-compatible"].paths) == set(DIALECTS)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"provider": "olama"}, "Did you mean 'ollama'"),
        ({"provider": "llama.cpp"}, "Did you mean 'llamacpp'"),
        ({"provider": "zzz"}, "The providers are ollama, "),
        ({"dialect": "chat"}, "Did you mean 'openai-chat'"),
        ({"dialect": "gemini"}, "use the provider openai-compatible"),
        ({"model": " "}, "model is empty"),
        ({"label": "a\x1b[2J"}, "holds a control character"),
        ({"concurrency": 0}, "`concurrency` must be a number above 0"),
        ({"timeout": float("nan")}, "`timeout` must be a number above 0"),
        ({"params": {"max_tokens": "many"}}, "max_tokens must be a whole number"),
        ({"params": {"options.": 1}}, "is not a parameter name"),
        ({"headers": {"a b": "c"}}, "header's name"),
        ({"headers": {"a": "b\r\nc: d"}}, "one line of ASCII"),
        ({"headers": {"Host": "b"}}, "cannot be set"),
        ({"headers": {"a": "Bearer $TOKEN"}}, r"write a variable as \$\{NAME\}"),
    ],
)
def test_refusals(fields, message):
    with pytest.raises(ToolconformError, match=message):
        resolve(TargetSpec(**{"provider": "ollama", "model": "m", **fields}))


def test_only_local_presets_and_openai_compatible_send_a_temperature():
    sending = {name for name in PROVIDERS if '"temperature": 0' in jsontext.dump(body(name))}
    assert sending == {"ollama", "llamacpp", "lmstudio", "mlx", "vllm", "sglang", "openai-compatible"}


@pytest.mark.parametrize(("provider", "dialect"), EVERY_PAIR)
def test_every_request_is_capped(provider, dialect):
    assert jsontext.dump(body(provider, dialect)).count(": 4096") == 1


def test_fields_that_providers_refuse_are_not_sent():
    assert body("openai", "openai-chat")["max_completion_tokens"] == 4096
    assert "max_tokens" not in body("openai", "openai-chat")
    assert "stream_options" in body("openai", "openai-chat")
    assert "stream_options" not in body("mistral")
    assert set(body("openai", "openai-responses")) - set(body("groq", "openai-responses")) == {"store"}


def test_params_nest_override_and_remove():
    params = {"options": {"seed": 1}, "options.num_thread": 2, "temperature": None, "max_tokens": 50}
    assert body("ollama", params=params)["options"] == {"seed": 1, "num_thread": 2, "num_predict": 50}
    assert params["options"] == {"seed": 1}
    bare = body("vllm", params={"max_tokens": None, "stream_options": None})
    assert not {"max_tokens", "stream_options"} & set(bare)


@pytest.mark.parametrize(
    ("text", "pair"),
    [
        ("temperature=0.7", ("temperature", 0.7)),
        ("think=false", ("think", False)),
        ("temperature=null", ("temperature", None)),
        ('stop=["a=b"]', ("stop", ["a=b"])),
        ("keep_alive=5m", ("keep_alive", "5m")),
        ("user=NaN", ("user", "NaN")),
        ('user="1"', ("user", "1")),
        ("seed = 1", ("seed", 1)),
        ("user=", ("user", "")),
    ],
)
def test_parse_param(text, pair):
    assert parse_param(text) == pair


@pytest.mark.parametrize("text", ["temperature", "=1", ""])
def test_a_param_needs_a_key_and_a_value(text):
    with pytest.raises(ToolconformError, match="KEY=VALUE"):
        parse_param(text)


def test_limits():
    assert resolve(TargetSpec("ollama", "m")).concurrency == 1
    assert resolve(TargetSpec("ollama", "m", concurrency=3)).concurrency == 3
    assert resolve(TargetSpec("ollama", "m")).min_max_tokens == 1
    assert resolve(TargetSpec("ollama", "m", "openai-responses")).min_max_tokens == 16
    assert resolve(TargetSpec("groq", "m")).min_max_tokens == 16


def test_public_params():
    spec = TargetSpec("openrouter", "m", params={"seed": 1}, body={"provider": {"only": ["groq"]}}, headers={"a": "b"})
    assert public_params(resolve(spec)) == {"max_tokens": 4096, "seed": 1, "body": {"provider": {"only": ["groq"]}}}


@pytest.mark.parametrize(("provider", "dialect"), EVERY_PAIR)
def test_a_stored_spec_outlives_the_environment_and_the_preset(monkeypatch, provider, dialect):
    spec = TargetSpec(
        provider,
        "m",
        dialect,
        base_url="http://box:99" if provider == "openai-compatible" else None,
        params={"top_p": 0.5, "extra.deep": 1, "stream_options": None},
        body={"a.b": 1},
        headers={"x-team": "hunter2", "x-gate": "Bearer ${GATE}"},
    )
    with monkeypatch.context() as patch:
        patch.setenv("OLLAMA_HOST", "box")
        patch.setenv("AWS_REGION", "eu-west-1")
        patch.setenv("AZURE_OPENAI_ENDPOINT", "https://r.openai.azure.com")
        live = resolve(spec)
    stored = msgspec.json.encode(stored_spec(live))
    assert b"hunter2" not in stored

    old = PROVIDERS[provider]
    changed = structs.replace(
        old,
        paths=dict(reversed(old.paths.items())),
        params={"seed": 7, "max_tokens": 9},
        max_tokens_field="other",
        stream_usage=not old.stream_usage,
    )
    monkeypatch.setitem(PROVIDERS, provider, changed)
    replayed = resolve(msgspec.json.decode(stored, type=TargetSpec), offline=True)
    assert jsontext.encode(request(replayed).body) == jsontext.encode(request(live).body)
    assert (replayed.name, replayed.base_url, public_params(replayed)) == (
        live.name,
        live.base_url,
        public_params(live),
    )
    assert curl_line(replayed, request(live)) == curl_line(live, request(live))


def test_replay_can_repeat_the_params_of_the_recording():
    params = {"options.seed": 1, "temperature": None}
    live = resolve(TargetSpec("ollama", "m", params=params))
    stored = stored_spec(live)
    assert resolve(structs.replace(stored, params=stored.params | params), offline=True).settings == live.settings


@pytest.mark.parametrize("provider", PROVIDERS)
def test_offline_reads_no_environment(env, tmp_path, provider):
    (tmp_path / ".env").write_bytes(b"\xff")
    env(OLLAMA_HOST="not a host", AZURE_OPENAI_ENDPOINT="not a host", AWS_REGION="nowhere")
    assert resolve(TargetSpec(provider, "m"), offline=True).name.partition("@")[0] == f"{provider}/m"


def test_imports_are_light():
    code = (
        "import sys; from toolconform.targets import curl, discovery, keys, target;"
        "keys.Credentials(target.resolve(target.TargetSpec('ollama', 'm')));"
        "print({'httpx', 'dotenv', 'botocore', 'yaml'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
