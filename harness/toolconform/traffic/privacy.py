"""Keeps secrets, private addresses and this machine's folders out of results, which may be published."""

import ipaddress
import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import msgspec
from msgspec.structs import asdict, replace

from toolconform.results.model import CaseResult, TurnResult
from toolconform.targets.address import HIDDEN, is_loopback
from toolconform.targets.providers import PROVIDERS
from toolconform.targets.redaction import Redaction, without_stream_events
from toolconform.targets.scrubbing import scrub_text
from toolconform.targets.secrecy import secrets_in
from toolconform.targets.target import Target

HIDDEN_HOST = "[host]"

_NAME = r"[A-Za-z0-9][\w-]{0,62}"
_DOTTED = rf"{_NAME}(?:\.{_NAME}){{0,8}}"
_DOMAIN_ENDINGS = "internal|local|localdomain|lan|corp|intranet|svc|arpa|invalid|com|net|org|io|ai|cloud|dev|app"
# Each way in which an error message shows that a word is a host. The host is the one group that matches.
_HOST = "|".join(
    (
        rf":(?:\\?/){{2}}(?:[^\s/@\"]{{1,200}}@)?(\[[0-9a-fA-F:.]+\]|{_DOTTED})",  # in a URL
        r"(?<![\w.])(\d{1,3}(?:\.\d{1,3}){3})(?!\.?\w)",
        r"(\[[0-9a-fA-F]*:[0-9a-fA-F:]+\]):\d",
        rf"(?<![\w.-])(?=[A-Za-z])({_DOTTED})(?<!\.py)(?<!\.go)(?<!\.cpp)(?<!\.rs)(?<!\.js):\d{{3,5}}\b",
        rf"(?:\bhost(?:name)?[=:] ?\\?['\"]|\blookup |ENOTFOUND |resolve host:? )({_DOTTED})",
        rf"(?<![\w.-])({_DOTTED}\.(?:{_DOMAIN_ENDINGS}))(?!\.?[\w-])",
    )
)
# Errors link to these, and to the presets' own domains, for documentation.
_PUBLIC_DOMAINS = ("github.com", "pydantic.dev", "json-schema.org", "google.dev", "google.com", "litellm.ai", "w3.org")

_MOST_REMEMBERED = 4096
_searched: dict[str, set[str]] = {}  # the secrets of each part, by its repr


def private_hosts(error: str) -> set[str]:
    """Return the hosts that an error message names, such as a gateway's upstream, but for loopback and public ones."""
    hosts = (next(filter(None, match.groups())) for match in re.finditer(_HOST, error))
    return {host for host in hosts if not _is_public(host.lower())}


def _is_public(host: str) -> bool:
    try:
        if is_loopback(f"//{host}"):
            return True
        return ipaddress.ip_address(host.strip("[]")).is_unspecified
    except ValueError:
        roots = (urlsplit(each.root).hostname or "" for each in PROVIDERS.values() if not each.aws)
        domains = (*_PUBLIC_DOMAINS, *(".".join(root.split(".")[-2:]) for root in roots))
        return any(f".{host}".endswith(f".{domain}") for domain in domains if domain)


class Redactor:
    """Hides what is private to one target."""

    def __init__(self, target: Target, cassettes: Path) -> None:
        self._cassettes = cassettes
        self._own_host = urlsplit(target.base_url).hostname if target.public_base_url == HIDDEN else None
        # The first release let some secrets into a target's settings, and its recordings still replay.
        self._stored_secrets = [*secrets_in(target.spec.params), *secrets_in(target.spec.body)]

    def error(self, message: str) -> str:
        """Return an error message as it may be published."""
        message = self._without_own_details(message)
        return _without_hosts(message, private_hosts(message))

    def case(self, case: CaseResult, hosts: set[str]) -> CaseResult:
        """Return a case as it may be published. `hosts` are the private hosts that the server's errors named."""
        case = _without_conversations_secrets(case)
        if not (hosts or self._own_host or self._stored_secrets or case.verdict == "error"):
            return case
        if case.verdict == "error":
            hosts = hosts | private_hosts(self._without_own_details(case.reason))
        return _map_text(case, lambda text: _without_hosts(self._without_own_details(text), hosts))  # type: ignore[no-any-return]

    def params(self, params: dict[str, Any]) -> dict[str, Any]:
        """Return a target's parameters as they may be published."""
        return _map_text(params, self.error)  # type: ignore[no-any-return]

    def _without_own_details(self, text: str) -> str:
        text = text.replace(f"{self._cassettes}{os.sep}", f"{self._cassettes.name}/")
        if self._stored_secrets:
            text = scrub_text(text, self._stored_secrets)
        if not self._own_host:
            return text
        in_url = rf"https?://\[?{re.escape(self._own_host)}(?![\w.-]\w)[^\s'\"]*"
        return re.sub(f"{in_url}|{_as_host(self._own_host)}", HIDDEN, text)


def _secrets_of(value: Any) -> set[str]:
    """Return the secrets in a part of a conversation. Most parts come again in each mode, and on each target."""
    key = repr(value)
    if (secrets := _searched.get(key)) is None:
        if len(_searched) >= _MOST_REMEMBERED:
            _searched.clear()
        secrets = _searched[key] = Redaction().learn(value)
    return secrets


def _without_conversations_secrets(case: CaseResult) -> CaseResult:
    """Return a judged case without the secrets of its scenario, its tools' results and its model's answers."""
    parts: list[Any] = [case.about]
    for turn in (turn for attempt in case.attempts for turn in attempt.turns):
        parts += [sent.text for sent in turn.sent], turn.expected, turn.text, turn.curl
        parts += (replace(call, id="") for call in turn.calls)  # an id is never searched, and never comes again
    redaction = Redaction(secret for part in parts if part for secret in _secrets_of(part))
    if not redaction.secrets:
        return case
    case = redaction.apply(case)  # a copy
    turns = [turn for attempt in case.attempts for turn in attempt.turns]
    for turn in turns:
        turn.body = without_stream_events(turn.body)
    holders: list[CaseResult | TurnResult] = [case, *turns]
    for holder in holders:
        holder.findings = [
            replace(found, evidence=tuple(map(without_stream_events, found.evidence))) for found in holder.findings
        ]
    return case


def _without_hosts(text: str, hosts: Iterable[str]) -> str:
    for host in sorted(hosts, key=len, reverse=True):
        if host in text:
            text = re.sub(_as_host(host), HIDDEN_HOST, text)
    return text


def _as_host(host: str) -> str:
    """Return a pattern for `host`. One plain word may be ordinary text too, and counts only where it is an address."""
    name = re.escape(host)
    if host.isalpha():
        return rf"(?:(?<=//)|(?<=/\\/)|(?<=@)|(?<=lookup )){name}\b|(?<='){name}(?=')|\b{name}(?=:\d)"
    return rf"(?<![\w.-]){name}(?![\w-])"


def _map_text(value: Any, change: Callable[[str], str]) -> Any:
    """Return a copy of structs and JSON data with `change` applied to each piece of text."""
    if type(value) is str:
        return change(value)
    if isinstance(value, msgspec.Struct):
        return replace(value, **_map_text(asdict(value), change))
    if isinstance(value, dict):
        return {key: _map_text(item, change) for key, item in value.items()}
    if type(value) in (list, tuple):
        return type(value)(_map_text(item, change) for item in value)
    return value
