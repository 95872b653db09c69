"""Identifies the server that gave a recording, so that its answers never pass for another server's."""

import hashlib
from collections.abc import Iterable, Mapping

from msgspec import Struct

from toolconform.formats import jsontext
from toolconform.targets.address import canonical_url
from toolconform.targets.environment import variable
from toolconform.targets.secrecy import REFERENCE, header_without_value, is_secret, is_secret_name

UNKNOWN_VERSION = "unknown version"
_AND = " + "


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


def route_digest(base_url: str, headers: Mapping[str, str], *, read_variables: bool = True) -> str:
    """Return a digest of all that decides which server gets a request: its address, and the target's own headers.

    A key counts only by the name of its variable, so that rotating it keeps the recordings.
    """
    routing = {}
    for name, template in headers.items():
        value = REFERENCE.sub(lambda match: variable(match[1]), template) if read_variables else template
        is_key = is_secret_name(name) or is_secret(name, value)
        routing[name.lower()] = header_without_value(name, template) if is_key else value.strip()
    return hashlib.sha256(jsontext.encode([canonical_url(base_url), sorted(routing.items())])).hexdigest()[:12]


def joint_version(versions: Iterable[ServerVersion]) -> ServerVersion:
    """Name every version among several. One that is not known is named as such, not passed off as another."""
    distinct = set(versions)
    servers = {name for version in distinct for name in version.server.split(_AND)}
    if len(servers) > 1:
        servers = {name or UNKNOWN_VERSION for name in servers}
    quantisations = {name for version in distinct for name in version.quantisation.split(_AND) if name}
    return ServerVersion(_AND.join(sorted(servers)), _AND.join(sorted(quantisations)))
