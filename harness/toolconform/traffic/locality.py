"""Tells which targets share one server's hardware."""

from collections.abc import Hashable
from urllib.parse import urlsplit

from toolconform.targets.address import is_loopback
from toolconform.targets.target import Target


def is_local(target: Target) -> bool:
    """Return whether the target runs on the user's own hardware. An unknown server on loopback is taken to."""
    return target.provider.local or (target.provider.name == "openai-compatible" and is_loopback(target.base_url))


def server_of(target: Target) -> Hashable:
    """Return a key that is the same for all targets on one local server. Each hosted target has its own."""
    if not is_local(target):
        return target.name
    address = urlsplit(target.base_url)
    return "loopback" if is_loopback(target.base_url) else address.hostname, address.port
