"""Decides whether a recorded exchange is with a model, and runs the wire checks on it."""

import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote

from msgspec import Struct, field
from msgspec.structs import replace

from toolconform.audit.bodies import BodyLost, recorded_body
from toolconform.audit.recordings import ForeignExchange, headers
from toolconform.core.codes import Code
from toolconform.core.conversation import Tool
from toolconform.core.findings import Finding
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_object, as_text
from toolconform.judge.expectation import argument_symptoms
from toolconform.scenario.regexes import SearchUnfinished
from toolconform.scenario.schemas import schema_problem
from toolconform.targets.scrubbing import scrub
from toolconform.targets.secrecy import AUTH_SCHEME, is_secret_header, looks_like_key
from toolconform.wire.choices import read_choices
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects import dialect_at
from toolconform.wire.exchange import read_foreign_reply
from toolconform.wire.framing import decode
from toolconform.wire.reply import Reply
from toolconform.wire.request import RequestSummary
from toolconform.wire.request_reading import ReadRequest

NO_REPLY = "no reply was recorded"
# Of a request's headers, only those that change the API's behaviour are kept or sent again. Others may hold keys.
BEHAVIOUR_HEADERS = ("anthropic-beta", "anthropic-version", "openai-beta")
# Not urlsplit: recorders put placeholders such as <API_BASE> where the scheme and host were.
URL = re.compile(
    r"(?:[^/?#]*//)?(?:(?P<user>[^/?#]*)@)?(?P<host>[^/?#]*)(?P<path>[^?#]*)\??(?P<query>[^#]*)", re.DOTALL
)
_PROMPT_FIELDS = {"messages", "input", "contents", "prompt", "promptVariables", "previous_response_id"}
_NO_GENERATION = re.compile(r"tokens|tokenize|embed|moderation|rerank|template|render|threads", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"redact|scrub|filtered|masked|placeholder|<[\w -]+>|\*{3}", re.IGNORECASE)
_SHORTEST_KEY = 8  # anything shorter is a dummy, and may be an ordinary word
_LONGEST_WORD = 14
_SERVED_BY = re.compile(rb'"(?:model|provider)": ?"([^"]*)"')


class Audited(Struct):
    """One exchange with a model, from any recording or log, with the findings in its reply."""

    file: Path
    position: int = 0  # in the file, from 0
    dialect: str = ""
    host: str = ""
    model: str = ""
    status: int = 0  # 0 if the file holds no reply
    reply: Reply = field(default_factory=Reply)  # of several choices, the first
    skipped: str = ""  # why there is nothing to judge
    path: str = ""  # of the request, with its query
    request: dict[str, Any] | None = None  # the body, if the file holds it. For a transcript, the whole of that
    keys: tuple[str, ...] = ()  # those that the request's URL and headers hold
    headers: Mapping[str, str] = {}  # of the request
    response: Mapping[str, Any] = {}  # as a cassette or a HAR file stores it
    line: int = 0  # where the file has a record on each line
    read: ReadRequest | None = None  # for a span or a transcript. All turns of a transcript share one
    turn_start: int | None = None  # for a turn of a transcript: how many of its messages came before the reply
    is_disowned: bool = False  # a fine-tuning file marks the reply as one not to learn from
    served_by: frozenset[bytes] = frozenset()  # the model and provider that the reply names, which a router may vary

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.line else f"{self.file} #{self.position}"


def audit_exchange(file: Path, position: int, exchange: ForeignExchange) -> Audited | None:
    """Run the checks on an exchange with a model. Return None for any other traffic."""
    if not exchange.url or not exchange.method:
        return Audited(file, position, skipped="the entry has no method and URL")
    url, sent = URL.match(exchange.url), headers(exchange.request)
    if url is None or exchange.method != "POST":
        return None
    request, problem = _request_fields(exchange)
    if not request and "form" in sent.get("content-type", ""):  # curl calls JSON a form unless told otherwise
        return None
    audited = Audited(file, position, host=url["host"], status=exchange.status, keys=keys_in(url, sent), headers=sent)
    dialect = dialect_at(url["path"])
    if dialect is None:
        return _with_unknown_api(audited, url["path"], request)
    path = f"{url['path']}?{url['query']}"
    summary = dialect.summarize(path, request)
    audited = replace(audited, dialect=dialect.name, model=summary.model, response=exchange.response)
    if problem:
        return replace(audited, skipped=f"the request's body {problem}")
    if _PROMPT_FIELDS.isdisjoint(request) or request.get("_debug_render_only"):  # Ollama then only renders a prompt
        return None
    audited = replace(audited, path=path, request=request)
    try:
        if exchange.status:
            audited = with_reply(audited, dialect, summary, recorded_body(exchange.response))
        else:
            audited.skipped = NO_REPLY
    except BodyLost as lost:
        audited.skipped = f"the reply's body {lost}"
    if _was_abandoned(audited):
        return replace(audited, status=0, reply=Reply(), skipped="")
    # A web app's own route, such as /api/chat, takes a prompt too, and answers in its own way.
    may_be_an_app = not summary.tools and (not summary.model or dialect.name == "ollama")
    return None if may_be_an_app and is_unread(audited.reply) else audited


def _was_abandoned(audited: Audited) -> bool:
    """Return whether `watch` saw the client hang up before the reply's end. What is missing is then nobody's fault."""
    reply = audited.reply
    has_no_end = reply.finish == "none" and not reply.failure
    is_cut = has_no_end or any(found.code == Code.STREAM_UNTERMINATED for found in reply.all_findings)
    return is_cut and as_object(audited.response.get("toolconform")).get("ending") == "abandoned"


def with_reply(audited: Audited, dialect: Dialect, summary: RequestSummary, body: bytes) -> Audited:
    """Return the exchange with the reply that this body holds, and every finding in it."""
    # Servers quote keys in their errors. Evidence is cut short, so a key must go before the reply is read.
    body = scrub(body, audited.keys, "[key]")
    try:
        reply = read_choices(dialect, summary, body, partial(_checked_reply, dialect, audited.status))
    except SearchUnfinished as error:
        return replace(audited, skipped=str(error))
    return replace(audited, reply=reply, served_by=frozenset(_SERVED_BY.findall(body[:1000])))


def _checked_reply(dialect: Dialect, status: int, summary: RequestSummary, body: bytes) -> Reply:
    reply = read_foreign_reply(dialect, status, summary, body)
    if reply.calls and all(_PLACEHOLDER.search(call.id) for call in reply.calls):  # the recorder hid the ids
        reply.findings = [found for found in reply.findings if found.code != Code.ID_DUPLICATE]
    reply.findings += _schema_findings(reply, summary)
    return reply


def _schema_findings(reply: Reply, summary: RequestSummary) -> list[Finding]:
    """Return where calls break their tools' schemas, unless a fault that is already found may be the cause."""
    if reply.is_openly_cut or any(found.severity == "error" for found in reply.findings):
        return []
    findings = []
    for call in reply.calls:
        schema = summary.tools.get(call.name)
        if schema and isinstance(schema, dict) and schema_problem(schema) is None:
            findings += [symptom.finding for symptom in argument_symptoms(call, Tool(call.name, parameters=schema))]
    # Only a control could show that the schema reached the model.
    return [replace(found, blame="undecided") for found in findings]


def _with_unknown_api(audited: Audited, path: str, request: dict[str, Any]) -> Audited | None:
    """Return a request that asks a model for a reply as skipped, and None for any other."""
    has_prompt = not request.keys().isdisjoint((*_PROMPT_FIELDS, "message"))
    names_model = "messages" in request and not request.keys().isdisjoint(("model", "max_tokens"))
    if _NO_GENERATION.search(path) or not (names_model or (has_prompt and request.get("tools"))):
        return None
    ending = "/".join("…" if looks_like_key(part) else part for part in path.split("/")[-2:])
    reason = f"toolconform does not read the API at /{ending.lstrip('/')}"
    return replace(audited, model=as_text(request.get("model")), skipped=reason)


def _request_fields(exchange: ForeignExchange) -> tuple[dict[str, Any], str]:
    """Return the request's fields, and what is wrong with its body if it has none."""
    try:
        return as_object(jsontext.parse(decode(recorded_body(exchange.request)))), ""
    except BodyLost as lost:
        return {}, str(lost)
    except ValueError:
        return {}, "is not JSON"


def keys_in(url: re.Match[str], sent_headers: Mapping[str, str]) -> tuple[str, ...]:
    """Return the keys that a request's URL and headers hold."""
    named = [*parse_qsl(url["query"]), *sent_headers.items()]
    keys = {AUTH_SCHEME.sub("", value) for name, value in named if is_secret_header(name, value)}
    keys |= {unquote(part) for part in (url["user"] or "").split(":")}
    words = {key for key in keys if key.isalpha() and len(key) <= _LONGEST_WORD}
    return tuple(key for key in keys - words if len(key) >= _SHORTEST_KEY and not _PLACEHOLDER.search(key))


def is_unread(reply: Reply) -> bool:
    """Return whether the dialect found nothing of its own in a reply."""
    return bool(reply.findings) and not (reply.calls or reply.text) and reply.finish == "none"
