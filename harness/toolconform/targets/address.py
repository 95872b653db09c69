"""Works out a base URL from a preset, the environment and what the user typed."""

import ipaddress
import re
from collections.abc import Iterable
from urllib.parse import urlsplit

from toolconform.targets.aws import default_region
from toolconform.targets.environment import variable
from toolconform.targets.providers import CHAT, RESPONSES, USUAL_PATHS, Provider
from toolconform.targets.secrecy import ISSUED_KEY
from toolconform.targets.spec import SpecError

UNKNOWN_ROOT = "http://unknown.invalid"  # for replay, which never connects
HIDDEN = "$BASE_URL"

_ENDPOINTS = {CHAT: "/chat/completions", RESPONSES: "/responses", "anthropic": "/v1/messages", "ollama": "/api/chat"}
_KEY_ADVICE = "Put the key in a variable and name that with --api-key-env, or use `headers` in a targets file."


def base_url(provider: Provider, dialect: str, typed: str | None, *, offline: bool) -> str:
    """Return the URL that the dialect's request paths follow. Offline, no variable is read and none is needed."""
    if typed is not None:
        text = _ollama_host(typed) if provider.name == "ollama" and "://" not in typed and typed.strip() else typed
        return _for_dialect(provider, dialect, checked_url(text, "The base URL"))
    if not offline and provider.root_env and (text := variable(provider.root_env)):
        text = _ollama_host(text) if provider.name == "ollama" else text
        return _for_dialect(provider, dialect, checked_url(text, provider.root_env))
    if offline and (provider.aws or not provider.root):
        return UNKNOWN_ROOT + provider.paths[dialect]
    if not provider.root:
        either = f"Set {provider.root_env}, or give" if provider.root_env else "Give"
        raise SpecError(f"The provider {provider.name} has no address of its own. {either} --base-url.")
    root = provider.root.format(region=default_region()) if provider.aws else provider.root
    return root + provider.paths[dialect]


def as_typed(provider: Provider, dialect: str, url: str) -> str:
    """Return what to type to get exactly this base URL."""
    return url if _for_dialect(provider, dialect, url) == url else url + _ENDPOINTS.get(dialect, "")


def names_endpoint(url: str, dialect: str) -> bool:
    """Return whether a typed base URL is the whole endpoint of `dialect`."""
    return dialect in _ENDPOINTS and url.strip().rstrip("/").endswith(_ENDPOINTS[dialect])


def public_url(provider: Provider, url: str) -> str:
    """Return `url` if reports may show it, which is so for loopback and the preset's own host, or else `$BASE_URL`."""
    fixed = [origin for origin in (provider.root, *provider.key_origins) if "*" not in origin]
    return url if is_loopback(url) or is_among(url, fixed) else HIDDEN


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    address = _ip(host)
    if address is None:
        return host.removesuffix(".").rpartition(".")[2] == "localhost"
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def canonical_url(url: str) -> str:
    """Spell this machine's usual names in one way, so that URLs can be compared."""
    return re.sub(r"^(https?://)(localhost|\[::1\])(?=[:/]|$)", r"\g<1>127.0.0.1", url)


def is_among(url: str, origins: Iterable[str]) -> bool:
    """Return whether `url` is at one of these origins, in which `*` or `{region}` is one part of a host's name."""
    patterns = (re.escape(origin.format(region="*")).replace(r"\*", "[a-z0-9-]+") for origin in origins if origin)
    return any(re.match(pattern + "(/|$)", url) for pattern in patterns)


def _ip(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _ollama_host(text: str) -> str:
    """Expand a host as Ollama does: every part is optional, quotes are dropped, and a bad port means the default."""
    text = text.strip().strip("\"'").strip()
    if text == "ollama.com":
        return "https://ollama.com"
    scheme, has_scheme, rest = text.rpartition("://")
    authority, slash, path = rest.partition("/")
    if "@" in rest:
        return f"http://{rest}"  # to be refused for its credentials, which must not pass for a port
    host, port = authority, ""
    if _ip(authority.strip("[]")):
        host = authority.strip("[]")
    elif ":" in authority:
        host, _, port = authority.rpartition(":")
    if not (re.fullmatch("[0-9]{1,5}", port) and int(port) <= 65535):
        port = "" if has_scheme else "11434"
    host = host.strip("[]") or "127.0.0.1"
    authority = f"{_bracketed(host)}:{port}" if port else _bracketed(host)
    return f"{scheme or 'http'}://{authority}{slash}{path}"


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def checked_url(text: str, what: str, key_advice: str = _KEY_ADVICE, *, field: str = "base_url") -> str:
    """Validate a URL and return it in one spelling. No error repeats it, since it may hold a key."""
    text = text.strip()
    if re.match(r"[^/@]+:\d+(/|$)", text):
        text = "http://" + text
    if "@" in text or ISSUED_KEY.search(text):
        raise SpecError(f"{what} holds credentials, which would reach cassettes. {key_advice}", field)
    if "?" in text or "#" in text:
        raise SpecError(f"{what} cannot have a query or a fragment. End it before the endpoint's path.", field)
    try:
        parts = urlsplit(text)
        host, port = parts.hostname or "", parts.port
        address = _ip(host)
        valid = parts.scheme in ("http", "https") and (address or re.fullmatch(r"[\w-]+(\.[\w-]+)*\.?", host))
    except ValueError:
        valid = False
    if not valid or not text.isprintable() or " " in text:
        raise SpecError(f"{what} is not a URL such as http://127.0.0.1:8000/v1 or https://example.com/v1.", field)
    if address and address.is_unspecified:  # an address to listen on, which not every system can connect to
        host = "127.0.0.1" if address.version == 4 else "::1"
    origin = f"{parts.scheme}://{_bracketed(host)}"
    if port not in (None, 80 if parts.scheme == "http" else 443):
        origin += f":{port}"
    return origin + parts.path.rstrip("/")


def _for_dialect(provider: Provider, dialect: str, url: str) -> str:
    """Return the dialect's base URL, given a server's root, its base URL in any dialect, or a whole endpoint."""
    path = urlsplit(url).path
    origin, wanted = url.removesuffix(path), provider.paths[dialect]
    if dialect in _ENDPOINTS and path.endswith(_ENDPOINTS[dialect]):
        return url.removesuffix(_ENDPOINTS[dialect])
    path = next((path.removesuffix(end) for end in _ENDPOINTS.values() if path.endswith(end)), path)
    if "ollama" in (provider.name, dialect):
        path = path.removesuffix("/api")
    if dialect == "gemini" and re.search(r"/v1(alpha|beta)?$", path):  # a version that was typed stands
        return origin + path
    if provider.local:  # its layout is known, so any other path leads to its root
        return origin + path.removesuffix("/v1") + wanted
    if not path or path in provider.paths.values() or wanted.startswith(path + "/"):
        return origin + wanted
    # A base URL that holds the version is taken as it is. The other dialects add the version themselves.
    return origin + (path if USUAL_PATHS[dialect] else path.removesuffix("/v1") or wanted)
