"""Telling a key from ordinary text, so that it can be refused or hidden."""

import re
from typing import Any

REFERENCE = re.compile(r"\$\{([A-Za-z_][A-Za-z0-9_]*)\}")
AUTH_SCHEME = re.compile(r"(?i)^(bearer|basic|token|api-key) +")

_ISSUED_KEY = re.compile(
    r"(?<![A-Za-z0-9])(?:(?:sk-|csk-|xai-|gsk_|hf_|fw_|tgp_v1_)(?=[\w-]*[A-Za-z0-9]{16})|sk-(?:proj|ant)-|AIza|ABSK"
    r"|bedrock-api-key-|eyJ)[\w-]{16,}|\bA[KS]IA[A-Z0-9]{16}\b"
)
_RANDOM_RUN = re.compile(
    r"[A-Za-z0-9]{28}|(?=[A-Za-z]{0,19}\d)[A-Za-z0-9]{20}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
)
_SECRET_NAME = re.compile(r"(?i)auth(?!or(?!i))|key|token|secret|passw|credential|cookie|signature|jwt")
_SECRET_FIELD = re.compile(
    r"(?i)(.*[._-])?(api[_-]?key|authorization|password|secret|(secret|access)[_-]?key|(access|auth|api|session)[_-]?token)"
)


def holds_issued_key(text: str) -> bool:
    """By the prefixes that providers give their keys. Sure enough to refuse a value."""
    return bool(_ISSUED_KEY.search(text))


def looks_like_key(text: str) -> bool:
    """Looser: for places where a word or a name is expected."""
    return holds_issued_key(text) or bool(_RANDOM_RUN.search(text))


def is_secret_name(name: str) -> bool:
    return bool(_SECRET_NAME.search(name))


def is_secret_header(name: str, value: str) -> bool:
    return is_secret_name(name) or looks_like_key(value) or bool(AUTH_SCHEME.match(value))


def key_path(value: Any, path: tuple[str, ...] = ()) -> tuple[str, ...] | None:
    """Where in some JSON a key was pasted, if anywhere. The path itself holds no key."""
    if isinstance(value, str):
        return path if holds_issued_key(value) or (value and path and _SECRET_FIELD.fullmatch(path[-1])) else None
    if isinstance(value, dict):
        if any(map(holds_issued_key, value)):
            return path
        found = (key_path(item, (*path, name)) for name, item in value.items())
    elif isinstance(value, list):
        found = (key_path(item, path) for item in value)
    else:
        return None
    return next((place for place in found if place is not None), None)


def header_without_value(name: str, value: str) -> str:
    """The value if it only refers to a variable; otherwise a reference to a variable named after the header."""
    if REFERENCE.fullmatch(AUTH_SCHEME.sub("", value)):
        return value
    return "${" + re.sub(r"\W|^(?=\d)", "_", name.upper()) + "}"
