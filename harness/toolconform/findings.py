"""What can be wrong with a reply, and whose fault it is before any control has run."""

from typing import Literal, NamedTuple

from msgspec import Struct

Blame = Literal["model", "server", "undecided"]
Severity = Literal["error", "warning"]

EVIDENCE_LIMIT = 600


class Finding(Struct, frozen=True, omit_defaults=True):
    code: str
    blame: Blame
    severity: Severity
    message: str
    evidence: tuple[str, ...] = ()  # the offending bytes, then what each control showed
    path: str = ""  # where expected and actual differ, as in `add.a`


class Kind(NamedTuple):
    blame: Blame
    severity: Severity
    meaning: str


KINDS: dict[str, Kind] = {
    # Stream assembly and call identity
    "index-missing": Kind("server", "error", "A streamed call has no index."),
    "index-reused": Kind("server", "error", "Separate calls share one index."),
    "index-not-dense": Kind("server", "error", "Call indexes do not count up from 0."),
    "call-split": Kind("server", "error", "One call is spread over several indexes."),
    "id-or-type-missing": Kind("server", "error", "A call has no id, or no type."),
    "id-duplicate": Kind("server", "error", "Two calls have the same id."),
    "id-unstable": Kind("server", "error", "An id changes during the stream."),
    "name-repeated": Kind("server", "error", "Each delta repeats the call's name or id."),
    "args-resent": Kind("server", "error", "Argument deltas repeat what was already sent."),
    "block-sequence-broken": Kind("server", "error", "Content blocks do not start, continue and stop in order."),
    "responses-events-broken": Kind("server", "error", "A Responses stream lacks required events or fields."),
    # Arguments
    "args-not-string": Kind("server", "error", "Arguments come in the wrong JSON type for the dialect."),
    "args-empty": Kind("server", "warning", "A call without arguments has an empty string, not {}."),
    "args-double-encoded": Kind("undecided", "error", "Arguments are a JSON string that holds JSON."),
    "args-invalid-json": Kind("undecided", "error", "Arguments are not a JSON object."),
    "args-wrong-type": Kind("undecided", "error", "An argument has another JSON type than its schema."),
    "args-value-altered": Kind("undecided", "error", "A value lost or changed a few characters."),
    # The call is not where it belongs
    "call-leaked-to-text": Kind("undecided", "error", "Call markup is in the text."),
    "name-has-markup": Kind("server", "error", "A tool name holds control tokens or markup."),
    "call-swallowed": Kind("undecided", "error", "Output was generated and never delivered."),
    "call-phantom": Kind("undecided", "error", "A call is doubled, or was made from an example in the reasoning."),
    # How the turn ends
    "finish-not-tool-calls": Kind("server", "warning", "There are calls, but the finish reason does not say so."),
    "finish-without-call": Kind("server", "error", "The finish reason announces a call that is not there."),
    "length-masked": Kind("server", "error", "The token limit cut the reply, and the finish reason hides it."),
    "stream-unterminated": Kind("server", "error", "The stream ends without its closing signal."),
    "error-in-200": Kind("server", "error", "An error arrived after status 200."),
    "envelope-malformed": Kind("server", "error", "The body is not in the dialect's format."),
    "generation-rejected": Kind("model", "error", "The server refused to pass on the model's malformed call."),
    "status-misleading": Kind("server", "warning", "A 5xx status stands for a bad call, not for an outage."),
    "output-cut": Kind("undecided", "error", "The token limit or a filter ended the reply before it could be judged."),
    # Request controls
    "tool-choice-ignored": Kind("server", "error", "tool_choice was accepted and not enforced."),
    "parallel-false-ignored": Kind("server", "error", "Several calls came despite parallel_tool_calls: false."),
    "strict-not-enforced": Kind("server", "error", "Arguments break their schema despite strict."),
    "format-blocks-tools": Kind("server", "error", "A response format makes calls impossible."),
    "request-rejected": Kind("server", "warning", "The server honestly refused a valid request."),
    "request-crashes-server": Kind("server", "error", "One request always gets a 500 from a healthy server."),
    # The model never saw it, and the next turn
    "input-dropped": Kind("server", "error", "Part of the request never reached the model."),
    "context-truncated": Kind("server", "error", "A long prompt was cut without an error."),
    "own-turn-rejected": Kind("server", "error", "The server refuses its own turn, or its standard form, as history."),
    "opaque-state-lost": Kind("server", "error", "The server misses a signature or reasoning in the history."),
    "probe-inconclusive": Kind("undecided", "warning", "A probe could not provoke what it tests."),
    # The model's choices
    "call-missing": Kind("model", "error", "An expected call was not made."),
    "call-unexpected": Kind("model", "error", "A call was made that nothing asked for."),
    "tool-wrong": Kind("model", "error", "Another of the offered tools was called."),
    "tool-unknown": Kind("model", "error", "A tool was called that was not offered."),
    "arg-missing": Kind("model", "error", "A needed argument is absent."),
    "arg-invented": Kind("model", "error", "An argument is given that should not be."),
    "arg-off-schema": Kind("model", "error", "An argument breaks a constraint of its schema."),
    "arg-wrong-value": Kind("model", "error", "An argument has the wrong value."),
    "text-wrong": Kind("model", "error", "The answer is empty, or is not what was expected."),
    "assertion-failed": Kind("undecided", "error", "A plain assertion in a Python test failed."),
}

# These say how an answer was wrong. Where one is the server's, another finding names the cause.
EFFECTS = frozenset(
    {code for code, kind in KINDS.items() if kind.blame == "model"} - {"generation-rejected"} | {"output-cut"}
)


def finding(
    code: str,
    message: str,
    *evidence: str,
    blame: Blame | None = None,
    severity: Severity | None = None,
    path: str = "",
) -> Finding:
    kind = KINDS[code]
    shown = tuple(item if len(item) <= EVIDENCE_LIMIT else item[:EVIDENCE_LIMIT] + "…" for item in evidence if item)
    return Finding(code, blame or kind.blame, severity or kind.severity, message, shown, path)
