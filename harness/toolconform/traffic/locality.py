"""Which targets share one server's hardware."""

from collections.abc import Hashable
from urllib.parse import urlsplit

from toolconform.targets.address import is_loopback
from toolconform.targets.target import Target


def is_local(target: Target) -> bool:
    """An unknown server on this machine is taken to run its models here. A known gateway is not."""
    return target.provider.local or (target.provider.name == "openai-compatible" and is_loopback(target.base_url))


def server_of(target: Target) -> Hashable:
    """Targets on one local server share its cores. A hosted one has limits of its own."""
    if not is_local(target):
        return target.name
    address = urlsplit(target.base_url)
    return "loopback" if is_loopback(target.base_url) else address.hostname, address.port
