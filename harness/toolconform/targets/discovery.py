"""Looks up what a server says about itself, and words the advice for one that cannot be asked.

None of the endpoints that are tried here has to exist.
"""

import re
from collections.abc import Callable, Iterable
from shlex import quote
from typing import Any, Final, Literal

from toolconform.core.errors import did_you_mean
from toolconform.core.escaping import one_line
from toolconform.core.wording import some_of
from toolconform.formats.jsonpaths import value_at
from toolconform.formats.jsontext import encode
from toolconform.formats.jsonvalues import as_list, as_text
from toolconform.targets.address import is_loopback
from toolconform.targets.providers import CHAT, RESPONSES
from toolconform.targets.target import AWS_CREDENTIALS, Target

# fetch(url, json_body=None) gives the reply's JSON, or None on any failure. With a body it is a POST.
Fetch = Callable[..., Any]

# The kinds of trouble that end a target's run, because asking again cannot help.
FatalKind = Literal["unreachable", "auth", "quota", "model-unknown", "wrong-address"]
FATAL_KINDS: Final = ("auth", "quota", "model-unknown", "wrong-address")

MOST_MODELS_SHOWN = 12
LONGEST_QUOTE = 300

# Preset to the software's name, the path that gives its version, and the field there.
_VERSIONS = {
    "ollama": ("Ollama", "/api/version", "version"),
    "llamacpp": ("llama.cpp", "/props", "build_info"),
    "vllm": ("vLLM", "/version", "version"),
    "sglang": ("SGLang", "/server_info", "version"),
    "litellm": ("LiteLLM", "/health/readiness/details", "litellm_version"),
}
_VERSION = re.compile(r"[bv]?\d[\w.+-]{0,59}", re.ASCII)
# mlx-lm tells its version only in a reply, where MLX's version and the platform follow it.
_MLX_VERSION = re.compile(rb'"system_fingerprint": ?"(\d[\w.+]{0,59})-\d')
_QUANTISATION = re.compile(r"[\w-]{1,24}", re.ASCII)
_GGUF_QUANTISATION = re.compile(r"(?i)[._-](I?Q\d(?:_[A-Z0-9]{1,3}){1,2}|B?F16|F32|MXFP4)(?:-\d+-of-\d+)?\.gguf$")


def describe_server(target: Target, fetch: Fetch) -> tuple[str, str]:
    """Return the software with its version, and the model's quantisation. Each is empty if the server does not tell."""
    preset, root = target.provider.name, target.root
    server, about = "", None
    if preset in _VERSIONS:
        software, path, field = _VERSIONS[preset]
        about = fetch(root + path)
        version = _text(about, field)
        # These get published, so anything that is not shaped like a version is dropped.
        server = f"{software} {version}" if _VERSION.fullmatch(version) else ""
    elif preset == "mlx":
        greeting = {"model": target.model, "messages": [{"role": "user", "content": "Hi"}], "max_tokens": 1}
        server = server_named_in(target, [encode(fetch(target.base_url + "/chat/completions", greeting))])
    server = server or one_line(target.spec.server or "")
    quantisation = ""
    if preset == "ollama":
        shown = fetch(root + "/api/show", {"model": target.model})
        quantisation = _text(shown, "details", "quantization_level")
    elif preset == "llamacpp" and (found := _GGUF_QUANTISATION.search(_text(about, "model_path"))):
        quantisation = found[1].upper()
    elif preset == "sglang":
        quantisation = _text(about, "quantization")
    elif preset == "lmstudio":
        models = _items(fetch(root + "/api/v1/models"), "models")
        model = next((item for item in models if _text(item, "key") == target.model), None)
        quantisation = _text(model, "quantization", "name")
    return server, quantisation if _QUANTISATION.fullmatch(quantisation) and quantisation != "unknown" else ""


def server_named_in(target: Target, replies: Iterable[bytes]) -> str:
    """Return the software with its version, if it is a server that names them in its replies. It is empty otherwise."""
    found = next(filter(None, map(_MLX_VERSION.search, replies)), None) if target.provider.name == "mlx" else None
    return f"mlx-lm {found[1].decode()}" if found else ""


def can_unload(target: Target) -> bool:
    """Return whether the server can be made to load its model afresh, which ends a hang."""
    return target.provider.name == "ollama"


def unload_model(target: Target, fetch: Fetch) -> None:
    fetch(target.root + "/api/chat", {"model": target.model, "keep_alive": 0})


def fatal_message(target: Target, kind: FatalKind, message: str, fetch: Fetch) -> str:
    """Return the cause and the cure for a target that cannot go on. `message` is the server's own, already scrubbed."""
    detail = one_line(message)
    if len(detail) > LONGEST_QUOTE:
        detail = detail[: LONGEST_QUOTE - 1] + "…"
    detail = f" ({detail})" if detail else ""
    url = target.base_url
    if kind == "unreachable":
        text = f"Cannot reach {url}{detail}. {_how_to_reach(target)}"
    elif kind == "auth":
        text = f"{url} refused access{detail}. {_how_to_authorise(target)}"
    elif kind == "quota":
        cure = "Add to it or wait; --record then resumes a recorded run."
        text = f"The credit or quota at {url} is spent{detail}. {cure}"
    elif kind == "model-unknown":
        text = f"{url} does not have the model {quote(target.model)}{detail}. {_how_to_choose_model(target, fetch)}"
    else:
        text = f"{url} does not serve the {target.dialect.name} dialect{detail}. {_how_to_readdress(target)}"
    return one_line(text)


def _text(value: Any, *keys: str) -> str:
    return as_text(value_at(value, keys))


def _items(value: Any, key: str) -> list[Any]:
    return as_list(value.get(key) if isinstance(value, dict) else value)


def _address_option(target: Target) -> str:
    root_env = target.provider.root_env
    return root_env if root_env and target.spec.base_url is None else "--base-url"


def _how_to_reach(target: Target) -> str:
    provider = target.provider
    if provider.start:
        where = "" if is_loopback(target.base_url) else " on that host"
        return f"Start the server{where} with `{provider.start}`, or set {_address_option(target)} to its address."
    if target.spec.base_url is not None or provider.root_env:
        return f"Check that the server is running, and that {_address_option(target)} is right."
    return f"Check {'AWS_REGION, ' if provider.aws else ''}your network and any proxy (HTTPS_PROXY)."


def _how_to_authorise(target: Target) -> str:
    provider = target.provider
    own = ", ".join(target.spec.headers)
    if target.signed:
        return "The request was signed with your AWS credentials. Check that they are current and may use this model."
    if target.replaces_key:
        return f"The target's own {next(iter(target.key_headers))} header was sent. Check its value."
    if target.key_env:
        return f"The key in {target.key_env} was sent. Check that it is current and may use this model."
    none = f"No key was sent besides the target's own headers ({own})" if own else "No key was sent"
    if target.spec.base_url is not None:
        none += ", since with --base-url a key goes only if you name it"
    elif provider.key_origins:
        none += f", since {provider.key_envs[0]} goes only to {', '.join(provider.key_origins)} unless you name it"
    elif provider.key_envs:
        return f"{none}. Set {provider.key_envs[0]}, or name another variable with --api-key-env."
    option = f"--api-key-env {provider.key_envs[0] if provider.key_envs else 'VARIABLE'}"
    return f"{none}. Add {option}{f', or --api-key-env {AWS_CREDENTIALS} for AWS credentials' if provider.aws else ''}."


def _how_to_choose_model(target: Target, fetch: Fetch) -> str:
    models = _list_models(target, fetch)
    hint = did_you_mean(target.model, [name for name in models if name != target.model])
    listed = some_of([name[:100] for name in models], MOST_MODELS_SHOWN)
    if target.provider.name == "ollama":
        installed = f"Installed: {listed}.{hint} " if models else ""
        root = target.root
        host = "" if root == target.provider.root else f"OLLAMA_HOST={quote(root)} "
        dashes = "-- " if target.model.startswith("-") else ""
        return f"{installed}To get it, run: {host}ollama pull {dashes}{quote(target.model)}"
    if target.provider.name == "gemini" and target.base_url.endswith("/v1"):
        hint += " Aliases and preview models are only under /v1beta."
    if models:
        return f"It lists {listed}.{hint}"
    if target.provider.name == "azure":
        return "--model takes the name of a deployment."
    if target.provider.aws:
        return "Check --model and AWS_REGION. Many models need the id of an inference profile, such as us.MODEL."
    return f"Check --model.{hint}"


def _list_models(target: Target, fetch: Fetch) -> list[str]:
    dialect, url = target.dialect.name, target.base_url
    if target.provider.name == "ollama" or dialect == "ollama":
        url, key, field = target.root + "/api/tags", "models", "name"
    elif dialect == "gemini":
        url, key, field = url + "/models?pageSize=1000", "models", "name"
    elif dialect == "bedrock" or target.provider.name == "azure":  # no list here holds the names that they take
        return []
    else:
        url, key, field = url + ("/models" if dialect in (CHAT, RESPONSES) else "/v1/models"), "data", "id"
    names = {_text(item, field) for item in _items(fetch(url), key)}
    return sorted({name.removeprefix("models/") if dialect == "gemini" else name for name in names} - {""})


def _how_to_readdress(target: Target) -> str:
    others = [name for name in target.provider.paths if name != target.dialect.name]
    also = f" The server may speak another --dialect: {', '.join(others)}." if others else ""
    return f"Check {_address_option(target)}; redirects are not followed.{also}"
