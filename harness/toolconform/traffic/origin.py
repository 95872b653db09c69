"""Identifies the server that gave a recording, so that its answers never pass for another server's."""

import hashlib
from collections.abc import Collection, Iterable, Mapping
from itertools import combinations, islice

from msgspec import Struct

from toolconform.formats import jsontext
from toolconform.targets.address import canonical_url
from toolconform.targets.environment import variable
from toolconform.targets.secrecy import REFERENCE, header_without_value, is_secret, is_secret_name

UNKNOWN_VERSION = "unknown version"
_AND = " + "
_MOST_CHOICES = 2**10  # every choice of keys among ten headers


class ServerVersion(Struct, frozen=True, omit_defaults=True):
    """What a server says of itself and of the model. Each is empty where it does not tell."""

    server: str = ""
    quantisation: str = ""

    def contradicts(self, other: "ServerVersion") -> bool:
        pairs = (self.server, other.server), (self.quantisation, other.quantisation)
        return any(ours and theirs and ours != theirs for ours, theirs in pairs)


class Origin(Struct, frozen=True, omit_defaults=True):
    """The server that gave a recording."""

    route: str = ""  # from `route_digest`; empty if it is not known
    version: ServerVersion = ServerVersion()


def route_digest(base_url: str, headers: Mapping[str, str]) -> str:
    """Return a digest of all that decides which server gets a request: its address, and the target's own headers.

    A key counts only by the name of its variable, so that rotating it keeps the recordings.
    """
    keys = [name for name in headers if is_secret_name(name) or is_secret(name, _value(headers[name]))]
    return _digest(base_url, headers, keys)


def route_without_values(base_url: str, headers: Mapping[str, str]) -> str:
    """Return the digest of a route of which only the address and the names of the headers are known."""
    return _digest(base_url, headers, headers)


def is_same_route(route: str, base_url: str, headers: Mapping[str, str]) -> bool:
    """Return whether `route` is the digest of this address and these headers, whichever of them it took for keys."""
    choices = (keys for size in range(len(headers), -1, -1) for keys in combinations(headers, size))
    return any(_digest(base_url, headers, keys) == route for keys in islice(choices, _MOST_CHOICES))


def _digest(base_url: str, headers: Mapping[str, str], keys: Collection[str]) -> str:
    routing = {
        name.lower(): header_without_value(name, template) if name in keys else _value(template).strip()
        for name, template in headers.items()
    }
    return hashlib.sha256(jsontext.encode([canonical_url(base_url), sorted(routing.items())])).hexdigest()[:12]


def _value(template: str) -> str:
    return REFERENCE.sub(lambda match: variable(match[1]), template)


def joint_version(versions: Iterable[ServerVersion]) -> ServerVersion:
    """Name every version among several. One that is not known is named as such, not passed off as another."""
    distinct = set(versions)
    servers = {name for version in distinct for name in version.server.split(_AND)}
    if len(servers) > 1:
        servers = {name or UNKNOWN_VERSION for name in servers}
    quantisations = {name for version in distinct for name in version.quantisation.split(_AND) if name}
    return ServerVersion(_AND.join(sorted(servers)), _AND.join(sorted(quantisations)))
