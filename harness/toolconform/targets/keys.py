"""Reads a target's key and its own headers from the environment, when its first request is sent."""

import re

from toolconform.core.errors import ToolconformError
from toolconform.formats import jsontext
from toolconform.targets.aws import Signer
from toolconform.targets.environment import for_header, variable
from toolconform.targets.params import KEY_IN_SETTINGS
from toolconform.targets.secrecy import AUTH_SCHEME, REFERENCE, is_secret_header, is_secret_name
from toolconform.targets.target import Target

# A key such as `x` or `EMPTY`, for a server that checks none, is no secret.
_PLACEHOLDER = re.compile(r".{0,5}|[A-Za-z]{6,7}|[0-9]{6,7}")
_OPAQUE = re.compile(r"(?!https?://)(?=.*\d)\S{12,}")
_SHORTEST_UNUSUAL = 12  # a shorter key may be an ordinary word, such as the server's name


class Credentials:
    """A target's secret headers. This is not a dataclass, so that no repr or traceback shows a key."""

    def __init__(self, target: Target) -> None:
        """Read the target's key and headers from the environment. Raises ToolconformError if one is missing."""
        self._headers: dict[str, str] = {}
        self._secrets: set[str] = set()
        if target.key_env and not target.replaces_key:
            key = _value(target, target.key_env, "its key").strip("\"'")  # Docker's --env-file and cmd.exe keep quotes
            self._headers = {name: prefix + key for name, prefix in target.key_headers.items()}
            self._secrets.add(key)
        for name, template in target.spec.headers.items():
            self._add_header(target, name, template)
        settings = jsontext.dump([target.name, target.model, target.base_url, target.spec.params, target.spec.body])
        if any(len(each) >= _SHORTEST_UNUSUAL and jsontext.dump(each)[1:-1] in settings for each in self._secrets):
            raise ToolconformError(f"A target has its key in its name, URL, params or body, where it {KEY_IN_SETTINGS}")
        self._signer = Signer(target.base_url) if target.signed else None

    def _add_header(self, target: Target, name: str, template: str) -> None:
        values = {found: _value(target, found, f"the header {name}") for found in REFERENCE.findall(template)}
        value = self._headers[name.lower()] = REFERENCE.sub(lambda match: values[match[1]], template).strip()
        self._secrets |= {text for found, text in values.items() if is_secret_name(found) or _OPAQUE.fullmatch(text)}
        if is_secret_header(name, value):
            self._secrets |= {AUTH_SCHEME.sub("", text) for text in (value, *values.values())}

    def headers(self, url: str, body: bytes) -> dict[str, str]:
        """Return the auth headers and the target's own, in lower case, for a POST of this body."""
        return self._signer.headers(url, body, self._headers) if self._signer else dict(self._headers)

    @property
    def secrets(self) -> tuple[str, ...]:
        """The values to scrub from replies, longest first. Read this for each request, since AWS renews its own."""
        secrets = self._secrets | self._signer.secrets if self._signer else self._secrets
        return tuple(sorted((each for each in secrets if not _PLACEHOLDER.fullmatch(each)), key=lambda s: (-len(s), s)))


def _value(target: Target, name: str, use: str) -> str:
    if not (value := variable(name)):
        raise ToolconformError(f"{target.name} needs {name} for {use}. Set it in the environment or in .env.")
    return for_header(name, value)
