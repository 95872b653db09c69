"""Says what an error reply means. Servers agree on little, so their words count for more than their status."""

import re
from typing import Any, NamedTuple

from toolconform.formats import jsontext
from toolconform.wire.reply import FailureKind
from toolconform.wire.request import RequestSummary

MESSAGE_LIMIT = 1000

_MESSAGE_KEYS = ("error", "message", "Message", "errorMessage", "detail", "errors", "msg", "title")
_LABEL_KEYS = ("code", "type", "__type", "status", "reason", "quotaId")

# The patterns are for lower case. They stay strings, so that a run without errors does not pay to compile them.
_GENERATION = (
    r"tool_use_failed|output_parse_failed|tool_call_error|malformed[_ ](function[_ ]call|tool[_ ]use)"
    r"|error parsing tool call|failed to (parse|generate) (the |a valid )?tool.calls?(?! arg)|invalid tool generation"
    r"|tool call (validation|parsing) failed|invalid sequence as part of tooluse|failed to parse input at pos"
    r"|xml syntax error|unexpected tokens remaining in message header|model (produced|generated) .{0,30}(invalid|tool)"
    r"|model produced output that does not match"
)
_AUTH = (
    r"(invalid|incorrect|missing|wrong|expired|no)[ _-](x-)?(api[ _-]?key|credentials|(access|bearer|auth)[ _]token)"
    r"|api[ _-]?key[ _](is )?(not valid|invalid|expired|missing|required)|(valid|provide an) api key"
    r"|unauthori[sz]ed|unauthenticated|authentication[ _](error|fail)|security token"
)
_SPENT = (
    r"insufficient[ _](quota|credit|balance|fund)|credit balance|(no|any|enough|more|out of|available) credits"
    r"|spend(ing)? limit|payment required|billing_(error|hard_limit|not_active)|billing is not enabled"
    r"|budget (has been )?exceeded|specified api .{0,20}(limit|quota)"
)
# These are everyday words, so they count only beside others that speak of a limit.
_LONG_PERIOD = r"depleted|per.?(day|month)|(daily|weekly|monthly) .{0,20}(limit|quota)|limit: 0\b"
_LIMIT_REACHED = r"quota|rate.?limit|(limit|allowance).{0,30}(reached|exceeded)|(reached|exceeded).{0,30}limit"
# OpenRouter weighs each request's prompt and output limit against the balance, before it runs the request.
_OVER_BALANCE = r"fewer max_tokens(?!.{0,80}afford 0)|prompt tokens limit exceeded"
_OVER_ALLOWANCE = r"request too large.{0,300}per.?min"
_BRIEF_LIMIT = r"per.?(minute|second|min\b)|retry in|try again|rate.?limit"
_BUSY = r"rate.?limit|too many requests|throttl|resource.exhausted"
_UPSTREAM_DOWN = (
    r"upstream connect error|no healthy upstream|bad gateway|gateway time.?out|(service|temporarily) unavailable"
    r"|(server|service|model|engine) is (currently )?overloaded|overloaded_error"
)
_TOO_LONG = (
    r"context[ _](length|window|size|limit)|(prompt|input) (is )?too long|too many (input )?tokens"
    r"|maximum (prompt|model|input) length|token count .{0,30}exceeds|reduce the length of the messages"
    r"|`inputs` tokens"
)
_OPAQUE_STATE = (
    r"thought.?signature|reasoning.(content|details|text).{0,60}(passed back|missing|required|preserved)"
    r"|missing .{0,20}reasoning|without its required .reasoning|invalid .signature. in .thinking"
    r"|expected .thinking. or|start with a thinking block|thinking. .{0,40}(passed back|cannot be modified)"
    r"|thinking\.signature|invalid_encrypted_content|items are not persisted"
)
_FILTERED = r"content[ _](filter|policy|management|moderation)|data.?inspection|flagged|responsibleai|inappropriate"
_NO_ENDPOINT = (
    r"(invalid|unknown|unrecognized|requested) (request )?(url|path|route)|cannot post|no route|page not found"
    r"|(unexpected|unknown|no such) endpoint|unknownoperation|method not allowed|unsupported method"
)
_ABOUT_REQUEST = r"\b(tool|call|item|role|(system|user) message)"  # mlx-lm answers a template's error with 404
_NO_MODEL = (
    r"model_not_(found|available|supported)|deploymentnotfound|(invalid|unknown|no such|unsupported)[ _]model\b"
    r"|\bmodels?\b.{0,160}(not.found|not exist|n't exist|decommissioned|deprecated|no longer available)"
    r"|^model: |not a valid model|model identifier is invalid|no endpoints found for|no models? loaded"
    r"|(find|access( to)?) (the )?model\b|on-demand throughput|model.{0,40}end of (its )?life"
    r"|supported (api )?model names|model (does )?not.exist|model.{0,40}marked by provider as legacy"
)
_TOOL_FEATURE = r"\btools?\b|tool[_ -]?(choice|call|use|config)|function.?call|\bfunctions?\b|\bstrict\b"
_CANNOT = (
    r"unsupported|(not|n't|n’t) (\w+ )?support|supported (string )?values|only .{0,40}support|cannot use"
    r"|not (be )?(yet )?(enabled|implemented|available)|incompatible|requires? .{0,10}--|that support"
)
_IN_HISTORY = r"\b(messages|input|contents)(\[|\.)\d"
_COMPOUND = r"\w[ _-]+\w|[a-z][A-Z]"
_URL_PATH = r"(?<!\w)/[\w./:%-]+"


class Report(NamedTuple):
    """An error reply, whatever format the server gave it."""

    status: int
    message: str
    words: str  # the message and every code beside it, in lower case, without the request's own names
    generated: str  # the model's output, where the error shows it


def read_report(error: Any, status: int, summary: RequestSummary) -> Report:
    """Read an error, which is JSON of any shape or plain text. Under a 2xx status, the status that it names counts."""
    parts = _parts(error)
    texts = [part[key] for part in parts for key in _MESSAGE_KEYS if isinstance(part.get(key), str)]
    # A router passes on the words of the server behind it.
    texts += [part["raw"] for part in parts if isinstance(part.get("raw"), str)]
    message = ": ".join(dict.fromkeys(filter(None, texts))) or _plain(error)
    message = " ".join(message[: 4 * MESSAGE_LIMIT].split())[:MESSAGE_LIMIT]
    labels = [part[key][:100] for part in parts for key in _LABEL_KEYS if isinstance(part.get(key), str)]
    if 200 <= status < 300:
        named = (part.get(key) for part in parts for key in ("code", "status_code", "status"))
        status = next((code for code in named if isinstance(code, int) and 400 <= code < 600), status)
    shown = next((part["failed_generation"] for part in parts if part.get("failed_generation")), "")
    generated = shown if isinstance(shown, str) else jsontext.dump(shown)
    return Report(status, message, " ".join([_without_our_words(message, summary), *labels]).lower(), generated)


def _without_our_words(message: str, summary: RequestSummary) -> str:
    """Blank out what a message quotes from the request, since `price_per_day` says nothing of a quota.

    A single plain word stays, because it may be the server's own.
    """
    ours = {*summary.tools, *jsontext.strings_in(list(summary.tools.values()))}
    # Elsewhere in a request only prose counts, since a server rightly names fields such as `tool_choice`.
    ours.update(text for text in jsontext.strings_in(summary.body) if " " in text)
    quoted = (" ".join(text.split()) for text in ours if re.search(_COMPOUND, text))
    for text in sorted(quoted, key=len, reverse=True):
        if text and text in message:
            message = re.sub(rf"(?<![\w-]){re.escape(text)}(?![\w-])", "_", message)
    return message


def _parts(error: Any, depth: int = 0) -> list[dict[str, Any]]:
    """List the objects that describe an error. Others, which may quote the request, are passed over."""
    if depth > 6:
        return []
    if isinstance(error, list):
        return [part for item in error[:5] for part in _parts(item, depth + 1)]
    if not isinstance(error, dict):
        return []
    inner = (error.get(key) for key in (*_MESSAGE_KEYS, "metadata", "details", "violations"))
    return [error, *(part for value in inner for part in _parts(value, depth + 1))]


def _plain(error: Any) -> str:
    if not isinstance(error, str):
        return jsontext.dump(error)
    title = re.search(r"(?i)<title>([^<]{1,200})<", error)
    return title[1] if title else error


def is_about_generation(report: Report) -> bool:
    """Return whether the server refused what the model wrote, and not the request."""
    if re.search(_IN_HISTORY, report.words):
        return False
    if report.status == 424 and re.search(r"tool|invalid|malformed", report.words):
        return True
    return bool(report.generated or re.search(_GENERATION, report.words))


def speaks_of_quota(body: Any) -> bool:
    """Return whether a request holds words that would read as a spent quota if an error quoted them."""
    return any(re.search(f"{_SPENT}|{_LONG_PERIOD}", text.lower()) for text in jsontext.strings_in(body))


def classify(report: Report) -> FailureKind:
    """Return the kind of the first rule that an error meets."""
    status, words = report.status, re.sub(_URL_PATH, "", report.words)

    def says(pattern: str) -> bool:
        return re.search(pattern, words) is not None

    # A complaint about one message is about our history, whatever feature it names.
    in_general = not says(_IN_HISTORY)
    rules: list[tuple[FailureKind, bool]] = [
        ("wrong-address", 300 <= status < 400),
        ("over-allowance", says(_OVER_BALANCE)),
        ("quota", status == 402 or says(_SPENT)),
        ("quota", says(_LONG_PERIOD) and (status in (403, 429) or says(_LIMIT_REACHED))),
        ("auth", status in (401, 407) or (status < 500 and status != 429 and says(_AUTH))),
        ("quota", status == 429 and says("quota") and says("billing") and not says(_BRIEF_LIMIT)),
        ("over-allowance", says(_OVER_ALLOWANCE)),
        ("rate-limit", status == 413 and says(_BUSY)),
        ("too-long", status == 413),
        ("rate-limit", status == 429 or (status < 500 and says(_BUSY))),
        ("outage", status in (408, 424, 498, 499, 503, 504, 529)),
        ("too-long", says(_TOO_LONG)),
        ("opaque-state", says(_OPAQUE_STATE) and not says("unsupported|not permitted|unknown (name|field|param)")),
        ("filtered", says(_FILTERED)),
        ("auth", status == 403),
        ("wrong-address", status == 405 or (status in (200, 400, 404, 501) and says(_NO_ENDPOINT))),
        ("model-unknown", in_general and says(_NO_MODEL) and not says(r"(?<![\w-])(tools?|functions?) ")),
        ("unsupported", in_general and says(_TOOL_FEATURE) and says(_CANNOT)),
        ("wrong-address", status == 404 and in_general and not says(_ABOUT_REQUEST)),
        ("outage", in_general and says(_UPSTREAM_DOWN)),
        ("rejected", 400 <= status < 500 or status == 501),  # what is not implemented will not be on a retry
    ]
    return next((kind for kind, applies in rules if applies), "outage")
