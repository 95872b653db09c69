"""Tells keys and other secrets from ordinary text, so that they can be refused or hidden."""

import re
from functools import lru_cache
from typing import Any

from toolconform.core.wording import words_in_name
from toolconform.formats.jsonvalues import as_list, as_object

REFERENCE = re.compile(r"\$\{([A-Za-z_][A-Za-z0-9_]*)\}")
AUTH_SCHEME = re.compile(r"(?i)^(bearer|basic|token|api-key) +")

# A key with a provider's prefix, such as `sk-`. This is sure enough to refuse it.
ISSUED_KEY = re.compile(
    r"(?<![A-Za-z0-9])(?:(?:sk-|csk-|xai-|gsk_|hf_|fw_|tgp_v1_|gh[pousr]_|github_pat_|glpat-|xox[abpr]-|nvapi-|pplx-"
    r"|npm_|pypi-|r8_|whsec_|shp(?:at|ss|ca)_|do[opr]_v1_|sq0(?:csp|atp)-|xapp-|gl(?:dt|rt|ptt|cbt)-|lin_api_|ntn_|sbp_"
    r"|tvly-|lsv2_(?:pt|sk)_|pcsk_|GOCSPX-|ya29\.|hv[sb]\.|SG\.|dp\.(?:pt|st)\.|ATATT|PMAK-|AGE-SECRET-KEY-"
    r"|[sr]k_(?:live|test)_)(?=[\w-]{0,80}[A-Za-z0-9]{16})|sk-(?:proj|ant)-|AIza|ABSK"
    r"|bedrock-api-key-|eyJ)[\w-]{16,}|\bA[KS]IA[A-Z0-9]{16}\b|\bdapi[0-9a-f]{32}\b|\b\d{8,10}:AA[\w-]{33}"
)
_RANDOM_RUN = re.compile(
    r"[A-Za-z0-9]{28}|(?=[A-Za-z]{0,19}\d)[A-Za-z0-9]{20}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
)
_URL_WITH_PASSWORD = re.compile(r"://[^/\s:@]*+:[^/\s@]++@")
_WITH_AUTH_SCHEME = re.compile(r"(?i)(bearer|basic|token|api-key) +((?=\S*[\d=_-])\S{6,}|\S{16,})")

# Names are matched as whole words, in lower case and with spaces between, so `x-portkey-provider` names no secret.
_SURELY_SECRET = re.compile(
    r"\b(authorization|bearer|jwt|cookies?|credentials?|pat|pwd|dsn|\w*(secrets?|passwords?|passwd|passphrase)"
    r"|\w*(api|access|secret|private|master|auth|app|license|subscription) ?keys?"
    r"|\w*(api|access|auth|session|refresh) ?token)\b|\bauth(entication)?$"
)
_PERHAPS_SECRET = re.compile(r"\b(key|\w*token|pass|signature)\b")
_HARMLESS = re.compile(
    r"\b(sort|primary|foreign|partition|cache|idempotency|routing|object|group|row|lookup|issue|project|public"
    r"|page|next|continuation|pagination|eos|bos|pad|unk|sep|stop|end|start|think|per|first|last) ?(key|token)$"
    r"| (type|name|env|file|path|url|mode|method|count|limit|length|budget|policy|required)$"
)
_OPAQUE_VALUE = re.compile(r"(?![A-Z]+-\d+$)(?=.*\d)[\w.~+/=-]{8,}|[\w.~+/=-]{20,}")
_HEADER_GROUPS = ("headers", "extra_headers", "default_headers")


def looks_like_key(text: str) -> bool:
    """Return whether `text` holds an issued key or a long random run. Use it where a word or a name is expected."""
    return bool(ISSUED_KEY.search(text) or _RANDOM_RUN.search(text))


@lru_cache(maxsize=4096)
def words_of(name: str) -> str:
    return " ".join(words_in_name(name))


@lru_cache(maxsize=4096)
def is_secret_name(name: str) -> bool:
    """Return whether a header, variable or field of this name may hold a secret, as `X-Api-Key` and `dbPassword` do."""
    words = words_of(name)
    return bool(_SURELY_SECRET.search(words) or _PERHAPS_SECRET.search(words)) and not _HARMLESS.search(words)


@lru_cache(maxsize=4096)
def is_surely_secret_name(name: str) -> bool:
    """Return whether any text under this name is a secret, as under `password` and unlike under `key`."""
    return is_secret_name(name) and bool(_SURELY_SECRET.search(words_of(name)))


def is_secret(name: str, value: object) -> bool:
    """Return whether `value`, found under `name`, must stay out of files and messages.

    It must if it is text, and either its name or its form marks it as a secret. Give an empty name if it has none.
    """
    if not isinstance(value, str) or not value.strip():
        return False
    if ISSUED_KEY.search(value) or _URL_WITH_PASSWORD.search(value) or _WITH_AUTH_SCHEME.fullmatch(value.strip()):
        return True
    # A name such as `key` is not enough, since its value may be a column's name.
    return is_surely_secret_name(name) or (is_secret_name(name) and bool(_OPAQUE_VALUE.fullmatch(value)))


def is_secret_header(name: str, value: str) -> bool:
    """Return whether a header is secret. Any long random value counts, since gateways name key headers freely."""
    return is_secret_name(name) or is_secret(name, value) or looks_like_key(value)


def secrets_in(value: Any, path: tuple[str, ...] = ()) -> dict[str, tuple[str, ...]]:
    """Return each secret in some JSON, with the keys that lead to it. Those hold no secret themselves."""
    found = {}
    if isinstance(value, str):
        is_header = any(part.lower() in _HEADER_GROUPS for step in path for part in step.split("."))
        if value and (is_secret_header if is_header else is_secret)(path[-1] if path else "", value):
            found[AUTH_SCHEME.sub("", value)] = path
    for key, item in as_object(value).items():
        # Where the space is missing in `{api_key:abc}`, the key holds the secret.
        name, _, joined = key.replace("=", ":").partition(":")
        if ISSUED_KEY.search(key) or is_secret(name, joined):
            found[AUTH_SCHEME.sub("", key)] = path
        else:
            found |= secrets_in(item, (*path, key))
    for item in as_list(value):
        found |= secrets_in(item, path)
    return found


def safe_name(name: str) -> str:
    """Return a mapping's key for a message, without a value that a missing colon or space has joined to it."""
    start = re.split(r"[:=\s]", name, maxsplit=1)[0]
    if looks_like_key(start):
        return "(not shown)"
    return name if start == name else f"{start}…"


def header_without_value(name: str, value: str) -> str:
    """Return the value if it only refers to a variable, or else a reference to a variable named after the header."""
    if REFERENCE.fullmatch(AUTH_SCHEME.sub("", value)):
        return value
    return "${" + re.sub(r"\W|^(?=\d)", "_", name.upper()) + "}"
