"""Works out a base URL from a preset, the environment and what the user typed."""

import ipaddress
import re
from urllib.parse import urlsplit

from toolconform.core.errors import ToolconformError
from toolconform.targets.environment import variable
from toolconform.targets.providers import CHAT, RESPONSES, USUAL_PATHS, Provider
from toolconform.targets.secrecy import holds_issued_key

UNKNOWN_ROOT = "http://unknown.invalid"  # for replay, which never connects
HIDDEN = "$BASE_URL"

_ENDPOINTS = {CHAT: "/chat/completions", RESPONSES: "/responses", "anthropic": "/v1/messages", "ollama": "/api/chat"}
_LABEL = "[a-z0-9-]+"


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
        raise ToolconformError(f"The provider {provider.name} has no address of its own. {either} --base-url.")
    root = provider.root.format(region=aws_region()) if provider.aws else provider.root
    return root + provider.paths[dialect]


def origin_of(typed: str, what: str) -> str:
    """Return the scheme, host and port of a typed URL. `what` names it in an error."""
    url = checked_url(typed, what)
    return url.removesuffix(urlsplit(url).path)


def as_typed(provider: Provider, dialect: str, url: str) -> str:
    """Return what to type to get exactly this base URL."""
    return url if _for_dialect(provider, dialect, url) == url else url + _ENDPOINTS.get(dialect, "")


def names_endpoint(url: str, dialect: str) -> bool:
    """Return whether a typed base URL is the whole endpoint of `dialect`."""
    return dialect in _ENDPOINTS and url.strip().rstrip("/").endswith(_ENDPOINTS[dialect])


def server_root(provider: Provider, dialect: str, url: str) -> str:
    """Return a base URL without the dialect's own path."""
    return url.removesuffix(provider.paths[dialect])


def takes_key(provider: Provider, url: str) -> bool:
    """Return whether `url` is on the preset's own host, to which its key may go."""
    return _is_among(url, provider.key_origins or (provider.root,))


def public_url(provider: Provider, url: str) -> str:
    """Return `url` if reports may show it, which is so for loopback and the preset's own host, or else `$BASE_URL`."""
    fixed = [origin for origin in (provider.root, *provider.key_origins) if "*" not in origin]
    return url if is_loopback(url) or _is_among(url, tuple(fixed)) else HIDDEN


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    address = _ip(host)
    if address is None:
        return host.removesuffix(".").rpartition(".")[2] == "localhost"
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def canonical_url(url: str) -> str:
    """Spell this machine's usual names in one way, so that URLs can be compared."""
    return re.sub(r"^(https?://)(localhost|\[::1\])(?=[:/]|$)", r"\g<1>127.0.0.1", url)


def region_in(url: str) -> str | None:
    """Return the AWS region that a URL names, if it names one."""
    found = re.search(r"\.([a-z]{2}(?:-[a-z]+)+-\d+)\.(?:vpce\.)?(?:amazonaws\.com|api\.aws)(?:[:/]|$)", url)
    return found[1] if found else None


def aws_region() -> str:
    """Return the AWS region from the environment or the profile, or raise an error if there is none."""
    region = variable("AWS_REGION", "AWS_DEFAULT_REGION")
    if not region:
        from toolconform.targets.aws import profile_region

        region = profile_region()
    if not region or not re.fullmatch(r"[a-z]+(-[a-z]+)+-\d+", region):
        raise ToolconformError("Bedrock needs a region. Set AWS_REGION to one, such as us-east-1.")
    return region


def _is_among(url: str, origins: tuple[str, ...]) -> bool:
    patterns = (re.escape(origin.format(region="*")).replace(r"\*", _LABEL) for origin in origins if origin)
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


def checked_url(
    text: str,
    what: str,
    key_advice: str = "Put the key in a variable and name that with --api-key-env, or use `headers` in a targets file.",
) -> str:
    """Validate a URL and return it in one spelling. No error repeats it, since it may hold a key."""
    text = text.strip()
    if re.match(r"[^/@]+:\d+(/|$)", text):
        text = "http://" + text
    if "@" in text or holds_issued_key(text):
        raise ToolconformError(f"{what} holds credentials, which would reach cassettes. {key_advice}")
    if "?" in text or "#" in text:
        raise ToolconformError(
            f"{what} cannot have a query or a fragment. Give only the part before the endpoint's path."
        )
    try:
        parts = urlsplit(text)
        host, port = parts.hostname or "", parts.port
        address = _ip(host)
        valid = parts.scheme in ("http", "https") and (address or re.fullmatch(r"[\w-]+(\.[\w-]+)*\.?", host))
    except ValueError:
        valid = False
    if not valid or not text.isprintable() or " " in text:
        raise ToolconformError(f"{what} is not a URL such as http://127.0.0.1:8000/v1 or https://example.com/v1.")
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
    path = _without_end(path, tuple(_ENDPOINTS.values()))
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


def _without_end(path: str, ends: tuple[str, ...]) -> str:
    return next((path.removesuffix(end) for end in ends if path.endswith(end)), path)
