"""Decides whether a recorded exchange is with a model, and runs the wire checks on it."""

import re
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote

from toolconform.audit.bodies import BodyLost, recorded_body
from toolconform.audit.recordings import ForeignExchange, headers
from toolconform.core.codes import Code
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_object
from toolconform.scenario.regexes import SearchUnfinished
from toolconform.targets.scrubbing import scrub
from toolconform.targets.secrecy import AUTH_SCHEME, is_secret_header
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects import dialect_at
from toolconform.wire.exchange import read_foreign_reply
from toolconform.wire.framing import decode
from toolconform.wire.reply import Reply
from toolconform.wire.request import RequestSummary

# Not urlsplit: recorders put placeholders such as <API_BASE> where the scheme and host were.
_URL = re.compile(
    r"(?:[^/?#]*//)?(?:(?P<user>[^/?#]*)@)?(?P<host>[^/?#]*)(?P<path>[^?#]*)\??(?P<query>[^#]*)", re.DOTALL
)
_PROMPT_FIELDS = {"messages", "input", "contents", "prompt", "promptVariables", "previous_response_id"}
_PLACEHOLDER = re.compile(r"redact|scrub|filtered|masked|placeholder|<[\w -]+>|\*{3}", re.IGNORECASE)
_SHORTEST_KEY = 8  # anything shorter is a dummy, and may be an ordinary word


class Audited(NamedTuple):
    """One exchange with a model, with the findings in its reply."""

    file: Path
    position: int  # in the recording, from 0
    dialect: str
    host: str
    model: str
    status: int
    reply: Reply
    skipped: str = ""  # why there is nothing to judge
    path: str = ""  # of the request, with its query
    request: dict[str, Any] | None = None
    keys: tuple[str, ...] = ()  # those that the request's URL and headers hold


def audit_exchange(file: Path, position: int, exchange: ForeignExchange) -> Audited | None:
    """Run the wire checks on an exchange with a model. Return None for any other traffic."""
    if not exchange.url or not exchange.method:
        return Audited(file, position, "", "", "", 0, Reply(), "the entry has no method and URL")
    url = _URL.match(exchange.url)
    is_form = "form" in headers(exchange.request).get("content-type", "") and not _is_json(exchange)
    if url is None or exchange.method != "POST" or is_form:
        return None
    path = url["path"]
    dialect = dialect_at(path)
    if dialect is None:
        return None
    audited = Audited(file, position, dialect.name, url["host"], "", exchange.status, Reply())
    try:
        request = _request_fields(exchange)
    except BodyLost as lost:
        return audited._replace(model=dialect.summarize(path, {}).model, skipped=f"the request's body {lost}")
    if _PROMPT_FIELDS.isdisjoint(request):
        return None
    audited = audited._replace(path=f"{path}?{url['query']}", request=request, keys=tuple(_keys(url, exchange)))
    summary = dialect.summarize(audited.path, request)
    audited = audited._replace(model=summary.model)
    if not exchange.status:
        return audited._replace(skipped="no reply was recorded")
    try:
        body = recorded_body(exchange.response)
    except BodyLost as lost:
        return audited._replace(skipped=f"the reply's body {lost}")
    # Servers quote keys in their errors. Evidence is cut short, so a key must go before the reply is read.
    try:
        reply = read_foreign_reply(dialect, summary, exchange.status, scrub(body, audited.keys, "[key]"))
    except SearchUnfinished as error:
        return audited._replace(skipped=str(error))
    if _is_another_api(dialect, summary, reply):
        return None
    _excuse_scrubbed_ids(reply)
    return audited._replace(reply=reply)


def _request_fields(exchange: ForeignExchange) -> dict[str, Any]:
    try:
        return as_object(jsontext.parse(decode(recorded_body(exchange.request))))
    except ValueError:
        raise BodyLost("is not JSON") from None


def _is_json(exchange: ForeignExchange) -> bool:
    """Return whether the request is JSON. curl labels JSON as a form unless it is told otherwise."""
    try:
        return bool(_request_fields(exchange))
    except BodyLost:
        return False


def _keys(url: re.Match[str], exchange: ForeignExchange) -> list[str]:
    named = [*parse_qsl(url["query"]), *headers(exchange.request).items()]
    keys = {AUTH_SCHEME.sub("", value) for name, value in named if is_secret_header(name, value)}
    keys |= {unquote(part) for part in (url["user"] or "").split(":")}
    return [key for key in keys if len(key) >= _SHORTEST_KEY and not key.isalpha() and not _PLACEHOLDER.search(key)]


def _is_another_api(dialect: Dialect, summary: RequestSummary, reply: Reply) -> bool:
    """Return whether this is a web app's own route, such as /api/chat, which takes a prompt and answers otherwise."""
    is_unread = bool(reply.findings) and not (reply.calls or reply.text) and reply.finish == "none"
    return is_unread and not summary.tools and (not summary.model or dialect.name == "ollama")


def _excuse_scrubbed_ids(reply: Reply) -> None:
    """Drop `id-duplicate` where the recorder has replaced every id with one placeholder."""
    if reply.calls and all(_PLACEHOLDER.search(call.id) for call in reply.calls):
        reply.findings = [found for found in reply.findings if found.code != Code.ID_DUPLICATE]
