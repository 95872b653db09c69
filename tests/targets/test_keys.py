import os
import sys
from pathlib import Path

import pytest

from toolconform.core.errors import ToolconformError
from toolconform.targets.keys import Credentials
from toolconform.targets.providers import PROVIDERS
from toolconform.targets.target import TargetSpec, resolve

KEY = "fake-0123456789"
BEARER = {"authorization": f"Bearer {KEY}"}
AWS = {"AWS_REGION": "eu-west-1", "AWS_ACCESS_KEY_ID": "FAKEKEYID1", "AWS_SECRET_ACCESS_KEY": "fake/secret+1"}


def found(provider, **fields):
    return Credentials(resolve(TargetSpec(provider, "m", **fields)))


def sent(provider, **fields):
    return found(provider, **fields).headers("https://box/path", b"{}")


def refusal(provider, **fields):
    with pytest.raises(ToolconformError) as caught:
        found(provider, **fields)
    return str(caught.value)


@pytest.mark.parametrize(
    ("provider", "dialect", "variable", "headers"),
    [
        ("openai", None, "OPENAI_API_KEY", BEARER),
        ("anthropic", None, "ANTHROPIC_API_KEY", BEARER | {"x-api-key": KEY}),
        ("anthropic", "openai-chat", "ANTHROPIC_API_KEY", BEARER),
        ("gemini", None, "GEMINI_API_KEY", {"x-goog-api-key": KEY}),
        ("gemini", "openai-chat", "GOOGLE_API_KEY", BEARER),
        ("azure", "openai-responses", "AZURE_OPENAI_API_KEY", {"api-key": KEY}),
        ("bedrock", None, "AWS_BEARER_TOKEN_BEDROCK", BEARER),
        ("openrouter", "anthropic", "OPENROUTER_API_KEY", BEARER | {"x-api-key": KEY}),
        ("vllm", "anthropic", "VLLM_API_KEY", BEARER | {"x-api-key": KEY}),
    ],
)
def test_each_key_goes_in_its_header(env, provider, dialect, variable, headers):
    env(**{variable: KEY}, AWS_REGION="us-east-1", AZURE_OPENAI_ENDPOINT="https://r.openai.azure.com/")
    assert sent(provider, dialect=dialect) == headers
    assert found(provider, dialect=dialect).secrets == (KEY,)
    assert KEY not in repr(found(provider, dialect=dialect))


@pytest.mark.parametrize("provider", PROVIDERS)
def test_with_a_base_url_only_a_named_key_is_sent(env, provider):
    env(**{name: "fake-preset-key" for preset in PROVIDERS.values() for name in preset.key_envs}, **AWS, MINE=KEY)
    assert sent(provider, base_url="https://box") == {}
    values = sent(provider, base_url="https://box", api_key_env="MINE").values()
    assert {value.removeprefix("Bearer ") for value in values} == {KEY}


@pytest.mark.parametrize(
    ("provider", "address", "gets_key"),
    [
        ("ollama", "ollama.com", True),
        ("ollama", "http://ollama.com", False),
        ("ollama", "box", False),
        ("ollama", "", False),
        ("azure", "https://r.services.ai.azure.com", True),
        ("azure", "https://r.openai.azure.com.example.net", False),
        ("azure", "https://example.net/r.openai.azure.com", False),
        ("azure", "http://r.openai.azure.com", False),
    ],
)
def test_an_address_from_a_variable_gets_the_key_only_if_it_is_the_presets_own(env, provider, address, gets_key):
    env(**{PROVIDERS[provider].root_env: address, PROVIDERS[provider].key_envs[0]: KEY})
    assert bool(sent(provider)) == gets_key


def test_only_hosted_presets_need_a_key(env):
    assert sent("vllm") == sent("litellm") == {}
    env(OPENAI_API_KEY=" ")
    assert (
        refusal("openai", dialect="openai-chat")
        == "openai/m needs OPENAI_API_KEY for its key. Set it in the environment or in .env."
    )
    assert "needs MINE" in refusal("vllm", api_key_env="MINE")


@pytest.mark.parametrize("value", [f" {KEY}\r\n", f'"{KEY}"'])
def test_stray_whitespace_and_quotes_are_dropped(env, value):
    env(OPENAI_API_KEY=value)
    assert sent("openai") == BEARER


@pytest.mark.parametrize("value", [f"{KEY}\nmore", f"{KEY}…", f"\u200b{KEY}"])
def test_a_key_that_cannot_be_a_header_is_refused_unseen(env, value):
    env(OPENAI_API_KEY=value)
    assert refusal("openai").startswith("OPENAI_API_KEY cannot be sent")
    assert KEY not in refusal("openai")


@pytest.mark.parametrize(
    "key", [KEY, "gsk_" + "aB" * 20, "aB3" * 11, "AB12" * 8, "AKIA" + "Q" * 16, "hunter2", "$MINE"]
)
def test_a_key_in_place_of_its_variable_is_refused_unseen(key):
    message = refusal("openai", api_key_env=key)
    assert "takes the name of a variable" in message
    assert key not in message


@pytest.mark.parametrize("name", ["my_key", "MYCOMPANYOPENAIAPIKEY", "HF_TOKEN_2"])
def test_unusual_variable_names_work(env, name):
    env(**{name: KEY})
    assert sent("openai", api_key_env=name) == BEARER


@pytest.mark.parametrize(
    "fields",
    [
        {"params": {"api_key": "hunter2"}},
        {"params": {"extra.api_key": "hunter2"}},
        {"params": {"user": "sk-proj-hunter2-" + "a" * 20}},
        {"body": {"extra_headers": [{"Authorization": "hunter2"}]}},
        {"body": {"user": "own-hunter2-key"}},
        {"label": "own-hunter2-key"},
    ],
)
def test_a_pasted_key_is_refused_unseen(env, fields):
    env(OPENAI_API_KEY="own-hunter2-key")
    assert "would reach cassettes" in refusal("openai", **fields)
    assert "hunter2" not in refusal("openai", **fields)


def test_ordinary_params_are_not_taken_for_keys():
    params = {"prompt_cache_key": "a1", "eos_token": "</s>", "user": "sk-learn-and-other-long-words", "max_tokens": 5}
    assert resolve(TargetSpec("vllm", "m", params=params)).settings.params == {"temperature": 0, **params}


def test_own_headers_and_which_of_them_are_secret(env):
    env(GATE="gate-value", TITLE="Weather tools", AUTHOR="Ada Lovelace", STAGE="production", ORG="org-4f9a27c1d3")
    headers = {
        "X-Title": "${TITLE}",
        "X-Author": "${AUTHOR}",
        "X-Stage": "${STAGE}",
        "HTTP-Referer": "https://example.com/app2",
        "anthropic-beta": "fine-grained-tool-streaming-2025-05-14",
        "X-Org": "${ORG}",
        "X-Gate": "Bearer ${GATE}",
        "X-Auth": "typed-in-the-file",
    }
    assert sent("vllm", headers=headers)["x-gate"] == "Bearer gate-value"
    assert sent("vllm", headers=headers)["x-title"] == "Weather tools"
    assert found("vllm", headers=headers).secrets == ("typed-in-the-file", "org-4f9a27c1d3", "gate-value")
    assert "needs UNSET for the header X-Gate" in refusal("vllm", headers={"X-Gate": "${UNSET}"})


def test_an_own_auth_header_takes_the_keys_place(env):
    env(MINE=KEY)
    assert sent("openai", headers={"Authorization": "Token ${MINE}"}) == {"authorization": f"Token {KEY}"}


@pytest.mark.parametrize(("key", "scrubbed"), [("x", False), ("EMPTY", False), ("ollama", False), ("sk-1234", True)])
def test_a_dummy_key_is_not_scrubbed_from_replies(env, key, scrubbed):
    env(VLLM_API_KEY=key)
    assert found("vllm").secrets == ((key,) if scrubbed else ())


@pytest.mark.parametrize("line", [f"OPENAI_API_KEY={KEY}", f'\ufeffexport OPENAI_API_KEY = "{KEY}" # mine\r\n'])
def test_dotenv_supplies_a_key_and_leaves_the_environment_alone(line):
    Path(".env").write_bytes(line.encode())
    assert sent("openai") == BEARER
    assert "OPENAI_API_KEY" not in os.environ


def test_the_environment_wins_over_dotenv(env):
    Path(".env").write_text("GEMINI_API_KEY=from-the-file\nOLLAMA_HOST=box\nAWS_REGION=eu-west-1\n")
    assert resolve(TargetSpec("ollama", "m")).base_url == "http://box:11434"
    env(GOOGLE_API_KEY=KEY, OLLAMA_HOST="other", AWS_DEFAULT_REGION="us-east-2")
    assert sent("gemini") == {"x-goog-api-key": KEY}
    assert resolve(TargetSpec("ollama", "m")).base_url == "http://other:11434"
    assert "us-east-2" in resolve(TargetSpec("bedrock", "m")).base_url


def test_a_folder_named_dotenv_is_passed_over():
    Path(".env").mkdir()
    assert sent("ollama") == {}


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "cp1252"])
def test_a_dotenv_as_windows_saves_it(encoding):
    Path(".env").write_bytes(f"OPENAI_API_KEY={KEY}\r\n# clé\r\n".encode(encoding))
    assert sent("openai") == {"authorization": f"Bearer {KEY}"}


def test_aws_credentials_sign_as_botocores_own_client_does(env, monkeypatch):
    import datetime

    import botocore.auth
    from botocore.session import Session

    env(**AWS, AWS_SESSION_TOKEN="fake-session-1")
    monkeypatch.setattr(botocore.auth, "get_current_datetime", lambda: datetime.datetime(2026, 1, 2))

    class Caught(Exception):
        pass

    def catch(request, **_):
        raise Caught(request)

    client = Session().create_client("bedrock-runtime", "eu-west-1")
    client.meta.events.register("before-send", catch)
    with pytest.raises(Caught) as caught:
        client.converse(modelId="us.vendor.model-v1:0", messages=[{"role": "user", "content": [{"text": "Hi"}]}])
    [theirs] = caught.value.args

    ours = found("bedrock", headers={"content-type": "application/json"})
    assert theirs.url.startswith(resolve(TargetSpec("bedrock", "m")).base_url + "/model/")
    assert ours.headers(theirs.url, theirs.body)["authorization"] == theirs.headers["Authorization"].decode()
    assert set(ours.secrets) == {"FAKEKEYID1", "fake/secret+1", "fake-session-1"}


def test_aws_credentials_from_dotenv_or_a_profile():
    Path(os.environ["AWS_SHARED_CREDENTIALS_FILE"]).write_text(
        "[work]\naws_access_key_id = FAKEPROFILE1\naws_secret_access_key = fake-secret-2\n"
    )
    Path(".env").write_text("AWS_REGION=eu-west-1\nAWS_PROFILE=work\n")
    assert "Credential=FAKEPROFILE1/" in sent("bedrock")["authorization"]
    Path(".env").write_text("".join(f"{name}={value}\n" for name, value in AWS.items()))
    assert "Credential=FAKEKEYID1/" in sent("bedrock")["authorization"]


def test_named_aws_credentials_sign_for_the_region_in_the_url(env):
    env(**AWS)
    url = "https://vpce-1.bedrock-runtime.ap-south-1.vpce.amazonaws.com"
    headers = sent("bedrock", base_url=url, api_key_env="AWS_ACCESS_KEY_ID")
    assert "/ap-south-1/bedrock/aws4_request" in headers["authorization"]


def test_missing_aws_credentials_name_the_cure(env):
    env(AWS_REGION="eu-west-1")
    assert refusal("bedrock").startswith("No AWS credentials were found")
    env(AWS_PROFILE="absent")
    assert "ProfileNotFound" in refusal("bedrock")


def test_only_signing_needs_the_aws_extra(env, monkeypatch):
    env(**AWS)
    monkeypatch.setitem(sys.modules, "botocore.session", None)
    assert "`aws` extra" in refusal("bedrock")
    env(AWS_BEARER_TOKEN_BEDROCK=KEY)
    assert sent("bedrock") == BEARER
