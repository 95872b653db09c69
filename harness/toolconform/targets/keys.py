"""Reads a target's key and its own headers from the environment, when its first request is sent."""

import re

from toolconform.core.errors import ToolconformError
from toolconform.formats import jsontext
from toolconform.targets.address import aws_region, region_in
from toolconform.targets.aws import Signer
from toolconform.targets.environment import variable
from toolconform.targets.params import KEY_IN_SETTINGS
from toolconform.targets.secrecy import AUTH_SCHEME, REFERENCE, is_secret_header, is_secret_name
from toolconform.targets.target import Target

# A key such as `x` or `EMPTY`, for a server that checks none, is no secret.
_PLACEHOLDER = re.compile(r".{0,5}|[A-Za-z]{6,7}|[0-9]{6,7}")
_OPAQUE = re.compile(r"(?!https?://)(?=.*\d)\S{12,}")


class Credentials:
    """A target's secret headers. This is not a dataclass, so that no repr or traceback shows a key."""

    def __init__(self, headers: dict[str, str], secrets: set[str], signer: Signer | None) -> None:
        self._headers = headers
        self._secrets = _longest_first(secrets)
        self._signer = signer

    def headers(self, url: str, body: bytes) -> dict[str, str]:
        """Return the auth headers and the target's own, in lower case, for a POST of this body."""
        return self._signer.headers(url, body, self._headers) if self._signer else dict(self._headers)

    @property
    def secrets(self) -> tuple[str, ...]:
        """The values to scrub from replies. Read this for each request, since AWS credentials get renewed."""
        return _longest_first({*self._secrets, *self._signer.secrets}) if self._signer else self._secrets


def credentials(target: Target) -> Credentials:
    """Read the target's key and headers from the environment. Raises ToolconformError if one is missing."""
    headers: dict[str, str] = {}
    secrets: set[str] = set()
    if target.key_env and not target.replaces_key:
        key = _value(target, target.key_env, "its key").strip("\"'")  # Docker's --env-file and cmd.exe keep quotes
        headers = {name: prefix + key for name, prefix in target.key_headers.items()}
        secrets.add(key)
    for name, template in target.spec.headers.items():
        headers[name.lower()], hidden = _header(target, name, template)
        secrets |= hidden
    _refuse_pasted(target, secrets)
    signer = Signer(region_in(target.base_url) or aws_region()) if target.signed else None
    return Credentials(headers, secrets, signer)


def _longest_first(secrets: set[str]) -> tuple[str, ...]:
    return tuple(sorted((text for text in secrets if not _PLACEHOLDER.fullmatch(text)), key=lambda s: (-len(s), s)))


def _value(target: Target, name: str, use: str) -> str:
    value = variable(name)
    if not value:
        raise ToolconformError(f"{target.name} needs {name} for {use}. Set it in the environment or in .env.")
    if not (value.isascii() and value.isprintable()):
        raise ToolconformError(
            f"{name} cannot be sent in a header: it holds a line break or a character outside ASCII. Copy it again."
        )
    return value


def _header(target: Target, name: str, template: str) -> tuple[str, set[str]]:
    """Return a header's value, and the parts of it that are secret."""
    values = {found: _value(target, found, f"the header {name}") for found in REFERENCE.findall(template)}
    value = REFERENCE.sub(lambda match: values[match[1]], template).strip()
    secrets = {text for found, text in values.items() if is_secret_name(found) or _OPAQUE.fullmatch(text)}
    if is_secret_header(name, value):
        secrets |= {AUTH_SCHEME.sub("", text) for text in (value, *values.values())}
    return value, secrets


def _refuse_pasted(target: Target, secrets: set[str]) -> None:
    settings = jsontext.dump([target.name, target.model, target.base_url, target.spec.params, target.spec.body])
    # A short key may be an ordinary word, such as the server's name.
    if any(len(secret) >= 12 and jsontext.dump(secret)[1:-1] in settings for secret in secrets):
        raise ToolconformError(f"A target has its key in its name, URL, params or body, where it {KEY_IN_SETTINGS}")
