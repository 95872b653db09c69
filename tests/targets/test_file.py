from pathlib import Path

import pytest

from toolconform.core.errors import InputError
from toolconform.targets.file import load_targets
from toolconform.targets.target import TargetSpec

START = "targets:\n  - provider: ollama\n    model: a\n"


def load(text):
    Path("t.yaml").write_bytes(text.encode())
    return load_targets(Path("t.yaml"))


def test_every_field():
    text = """\
targets:
  - provider: ollama
    models: [qwen3:8b, 3.10]
    tags: smoke
    params:
  - provider: vllm
    model: m
    dialect: anthropic
    base_url: http://box:8000
    api_key_env: MINE
    label: 1.10
    params: {options.seed: 1, temperature: null}
    body: {top_k: 5}
    headers:
      X-Gate: Bearer ${GATE}
      X-Cache: true
      X-Version: 2023-06-01
    tags: [a, b]
    concurrency: 2
    requests_per_minute: 0.5
    timeout: 30
"""
    assert load(text) == [
        TargetSpec("ollama", "qwen3:8b", tags=("smoke",)),
        TargetSpec("ollama", "3.10", tags=("smoke",)),
        TargetSpec(
            "vllm",
            "m",
            dialect="anthropic",
            base_url="http://box:8000",
            api_key_env="MINE",
            label="1.10",
            params={"options.seed": 1, "temperature": None},
            body={"top_k": 5},
            headers={"X-Gate": "Bearer ${GATE}", "X-Cache": "true", "X-Version": "2023-06-01"},
            tags=("a", "b"),
            concurrency=2,
            requests_per_minute=0.5,
            timeout=30,
        ),
    ]


@pytest.mark.parametrize("text", ["- {provider: ollama, model: a}", "\ufeff" + START.replace("\n", "\r\n")])
def test_a_bare_list_and_a_file_from_windows(text):
    assert load(text) == [TargetSpec("ollama", "a")]


def test_targets_can_share_settings_through_an_anchor():
    text = "- &first {provider: ollama, model: 1.0, timeout: 5}\n- {<<: *first, dialect: anthropic}"
    assert load(text)[1] == TargetSpec("ollama", "1.0", "anthropic", timeout=5)


def test_loading_needs_no_environment():
    assert len(load("- {provider: azure, model: a}\n- {provider: bedrock, model: a}")) == 2


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("", 1, "the file is empty. It needs a list under 'targets'."),
        ("# mine\ntargets: []", 2, "'targets' is empty"),
        ("target:\n  - {}", 1, "Did you mean 'targets'"),
        ("targets:\n  - ollama/a", 2, "this item of 'targets' must be a mapping"),
        (START + "  - model: b", 4, "needs 'provider'"),
        (START + "  - provider: ollama", 4, "no `model`"),
        (START + "  - model: b\n    provider: olama", 5, "Did you mean 'ollama'"),
        (START + "    base-url: x", 4, "Did you mean 'base_url'"),
        (START + "    temperature: 1", 4, "go under `params`"),
        (START + "    max_tokens: 1", 4, "go under `params`"),
        (START + "    api_key: hunter2", 4, "name that with `api_key_env`"),
        (START + "    api_key_env: sk-hunter2", 4, "takes the name of a variable"),
        (START + "    base_url: http://me:hunter2@box", 4, "holds credentials"),
        (START + "    body:\n      a:\n        password: hunter2", 6, "`body.a.password` seems to hold a key"),
        (START + "    headers: Bearer hunter2", 4, "'headers' must be a mapping"),
        (START + "    headers:\n      X-Key:hunter2:", 5, "'X-Key…' has no value"),
        (START + "    api_key=hunter2: x", 4, "unknown key 'api_key…'"),
        (START + "    models: [b]", 4, "not both"),
        (START + "    tags: a, b", 4, "as a list"),
        (START + "    concurrency: 1.5", 4, "a whole number"),
        (START + "    concurrency: true", 4, "a whole number"),
        (START + "    timeout: 30s", 4, "must be a number, not text. Write it with no quotes or unit."),
        (START + "    timeout: -1", 4, "above 0"),
        (START + "    params: [a]", 4, "a mapping"),
        (START + "    headers:\n      a: b\n      c: [d]", 6, "'c' must be text"),
        ("- provider: ollama\n  model: [a, b]", 2, "use `models`"),
        ("- provider: ollama\n  models: [a, b]\n  label: x", 3, "names one model"),
        ("- provider: ollama\n  models: [a, a]", 2, "lists a twice"),
        (START + "  - {provider: ollama, model: a, dialect: ollama}", 4, "on line 2 is also named ollama/a"),
    ],
)
def test_faults_point_at_their_line(text, line, message):
    with pytest.raises(InputError) as caught:
        load(text)
    assert str(caught.value).startswith(f"t.yaml:{line}: ")
    assert message in str(caught.value)
    assert "hunter2" not in str(caught.value)
