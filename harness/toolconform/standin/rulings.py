"""Decides whether a difference between what a stand-in was to write and what arrived counts against the server.

No difference is a model's doing. The only excuse is a grammar that forbade a token for which a real model has another
choice. The stand-in then leaves its script and writes filler, until the token limit or the grammar stops it.
"""

import json
import re
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Call, Conversation
from toolconform.core.findings import Finding, finding
from toolconform.formats.jsontext import brief, strings_in
from toolconform.judge.blame import blame_for
from toolconform.judge.controls.refusals import quoted, rule_on_failure
from toolconform.judge.differences import faults_in
from toolconform.judge.expectation import Symptom
from toolconform.judge.observation import UNKNOWN, Observation, broken, unknown
from toolconform.judge.requests import NoAnswer, Play, RequestLog
from toolconform.judge.rounds import Round, Ruling
from toolconform.standin import cue
from toolconform.standin.script import TEXT_AFTER_CALL, Intent, Script
from toolconform.wire.reply import Failure, Reply

_STEERED = (
    "the stand-in left its script, as it does when the server's grammar forbids a token or its template moves the cue, "
    "so the reply says nothing about the parser"
)
_CUE_LOST = "the stand-in wrote nothing, as it does when its cue is lost, which stood in a list of content parts"
_LEFT_SCRIPT = "the stand-in was stopped, or forced off its script"
_STALLED = "the server had answered until then, and was silent on the plain request that followed"
_UNCOUNTED = "the server gives no exact count of output tokens, so its grammar may have changed what the model wrote"
_ENDED = "the reply did not run into the token limit, as that of a steered stand-in does"
# The server gave an error in place of the reply's end. That is wrong for the script and for all that a grammar allows.
_BROKEN_OFF = (Code.CALL_REFUSED, Code.STREAM_UNTERMINATED)
_PLAIN_TEXT = re.compile(r"[A-Za-z][A-Za-z_ ]*")
_LARGEST_PLAIN_INTEGER = 999


def rule_on(log: RequestLog, played: Round, intent: Intent, script: Script) -> Play[Ruling]:
    """Return the round's findings, or the reason for which it shows nothing."""
    reply = played.reply
    compare = _faults_after_slip if intent.slip else faults_in
    faults = [] if reply.failure else compare(reply, intent)
    if played.answer.exchange.stalled:
        error = [quoted(reply.failure)] if reply.failure else []
        hang = finding(Code.REQUEST_HANGS_SERVER, "after this request, the model answers no other", *error, _STALLED)
        return Ruling([*faults, hang])
    if reply.failure:
        return (yield from _rule_on_error(log, played, intent, script, reply.failure))
    # What was measured of real clients is about a stream's form, on which no grammar has any bearing.
    errors = {found.code for found in faults if found.severity == "error" and not found.breaks}
    if intent.slip and reply.finish == "length":
        return Ruling([], _STEERED)
    if not errors or errors.intersection(_BROKEN_OFF):
        return Ruling(faults)
    return (yield from _weigh_count(log, played, intent, script, faults))


def _faults_after_slip(reply: Reply, intent: Intent) -> list[Finding]:
    """A server may repair a slip, refuse it or pass it on as text. It may not lose it or deliver other values."""
    if any(found.code in (Code.GENERATION_REJECTED, Code.ERROR_IN_200) for found in reply.findings):
        return []
    if unterminated := [found for found in reply.findings if found.code == Code.STREAM_UNTERMINATED]:
        return unterminated
    missing = [Call(call.name, call.arguments) for call in intent.calls]
    for delivered in (Call(call.name, call.arguments) for call in reply.calls if call.arguments is not None):
        if delivered not in missing:
            message = f"a slip became a call that the model did not make: {delivered.name} {brief(delivered.arguments)}"
            return [finding(Code.SLIP_MISHANDLED, message, path=delivered.name)]
        missing.remove(delivered)
    faults, passed_on = [], reply.reasoning + reply.text
    # A call whose arguments are no JSON runs no tool, and tells the client that the model tried.
    unusable = {call.name for call in reply.calls if call.arguments is None}
    for call in missing:
        last_string = [call.name, *strings_in(call.arguments)][-1]
        if last_string not in passed_on and call.name not in unusable:
            message = f"after a slip, the call to {call.name} arrived neither as a call nor as text, and no error came"
            faults.append(finding(Code.SLIP_MISHANDLED, message, path=call.name))
    if intent.slip == "text-after-call" and TEXT_AFTER_CALL not in passed_on:
        faults.append(finding(Code.SLIP_MISHANDLED, "the text after the last call did not arrive", path="text"))
    return faults


def _rule_on_error(log: RequestLog, played: Round, intent: Intent, script: Script, failure: Failure) -> Play[Ruling]:
    """Rule on an error status. It is about the reply if the server takes the same request without its cue."""
    request, is_too_long = cue.without_cue(played.conversation), failure.kind == "too-long"
    if is_too_long:
        request = cue.blank(request, script)
    uncued = None
    if not played.answer.exchange.interruption:
        with suppress(NoAnswer):
            uncued = yield from log.control("without the cue", request, played.stream)
    if uncued is None or uncued.reply.failure:
        if is_too_long:
            return Ruling([], f"the request is too long for the server's context. {quoted(failure)}")
        return (yield from rule_on_failure(log, played, failure))
    if intent.slip:
        return Ruling([])
    written = "a call that the token limit cut" if intent.cut else "a well-formed reply"
    proof = "it accepts the same request when the model writes nothing"
    return Ruling([finding(Code.CALL_REFUSED, f"the server answered {written} with an error", quoted(failure), proof)])


def _weigh_count(log: RequestLog, played: Round, intent: Intent, script: Script, faults: list[Finding]) -> Play[Ruling]:
    """Return the faults as proved, as undecided or not at all, by how the reply ended and by its count of tokens."""
    reply, request = played.reply, played.conversation
    counted = yield from _exact_count(log, played, script)
    may_be_steered = request.has_tool_option() or (script.steerable and not _has_one_spelling(intent, request))
    if counted is not None and counted == script.count:
        if may_be_steered and (yield from _is_count_a_coincidence(log, played, script, counted)):
            return _rule_on_steering(played, intent, script, "")
        proof = f"the server counted the script's {counted} tokens, so the model wrote exactly its script"
        return _ruled(faults, reply, broken(proof))
    # Calibration tried the cue only in plain content. With none to follow, the model writes just its end token.
    if request.messages[-1].parts and not (reply.text or reply.calls or reply.reasoning) and (counted or 0) <= 1:
        return Ruling([], _CUE_LOST)
    tally = "" if counted is None else f" ({counted} tokens were written, not {script.count})"
    if reply.finish == "length" and counted is not None and counted < (script.count or 0):
        return Ruling([], f"the server stopped after {counted} of {script.count} tokens: its context is too small")
    ran_into_limit = not intent.cut and (reply.finish == "length" or counted == script.limit)
    # One token less may be a way of counting. With fewer still, the limit cut nothing: a grammar ended the reply.
    ended_before_cut = intent.cut and script.steerable and counted is not None and counted < script.limit - 1
    was_steered = ran_into_limit or ended_before_cut
    # The count shows that the later calls were never written, so no parser lost them.
    ended_early = script.steerable and counted is not None and 0 < len(reply.calls) < len(intent.calls)
    is_blocked = _is_plain(intent, request) if was_steered else ended_early and not may_be_steered
    if is_blocked:
        calls = "parallel calls" if len(intent.calls) > 1 else "a plain call"
        message = f"the server does not let the model write {calls} as the family's template does"
        return Ruling([finding(Code.CALL_BLOCKED, message, _LEFT_SCRIPT + tally)])
    if was_steered:
        return _rule_on_steering(played, intent, script, tally)
    # A grammar can also force a steered reply to its end.
    if not may_be_steered or _has_cut_string(reply, intent):
        return _ruled(faults, reply, broken(_ENDED + tally))
    if counted is None:
        return _ruled(faults, reply, unknown(_UNCOUNTED))
    return _rule_on_steering(played, intent, script, tally)


def _rule_on_steering(played: Round, intent: Intent, script: Script, tally: str) -> Ruling:
    """Excuse a steered reply, unless its call was opened and its only argument, which has one spelling, was not let in.

    With several calls or arguments, the grammar may only have wanted them in another order or layout.
    """
    request, is_usual = played.conversation, not (intent.is_about_text or intent.cut)
    if not (script.steerable and is_usual) or request.has_tool_option():
        return Ruling([], _STEERED + tally)
    match intent.calls, played.reply.calls:
        case [written], [arrived] if arrived.name == written.name and arrived.arguments != written.arguments:
            if _has_lone_fixed_argument(written, request, script):
                message = f"the server's grammar does not let the model write {written.name} {brief(written.arguments)}"
                delivered = brief(arrived.raw_arguments or arrived.arguments)
                proof = f"the value has no other spelling, and the arguments arrived as {delivered}"
                return Ruling([finding(Code.CALL_BLOCKED, message, proof, _LEFT_SCRIPT + tally, path=written.name)])
    return Ruling([], _STEERED + tally)


def _has_lone_fixed_argument(call: Call, request: Conversation, script: Script) -> bool:
    """Return whether the call's only argument is an integer, or a string in a format that has no quotes or escapes."""
    match list((call.arguments or {}).items()):
        case [(key, value)] if _PLAIN_TEXT.fullmatch(key):
            schema = request.tool_named(call.name).parameters or {}
            declared = schema.get("properties", {}).get(key, schema.get("additionalProperties"))
        case _:
            return False
    # Under any other schema, a grammar may want the value as JSON, or enforce a keyword that we do not.
    if not isinstance(declared, dict) or declared.keys() - {"description"} != {"type"}:
        return False
    if declared["type"] == "string":
        quoted_forms = (json.dumps(value), json.dumps(value, ensure_ascii=False), repr(value))
        return value in script.written and not any(form in script.written for form in quoted_forms)
    return declared["type"] == "integer" and type(value) is int


def _exact_count(log: RequestLog, played: Round, script: Script) -> Play[int | None]:
    """Return how many tokens the model wrote, or None if the server's counts are not exact."""
    counted = None if script.count is None else played.reply.usage.output
    if not played.stream or counted == script.count:
        return counted
    # A stream may lack its count, or have a gateway's estimate. The model writes the same in both modes.
    twin = yield from log.control(f"{played.label}, unstreamed", played.conversation)
    return twin.reply.usage.output


def _is_count_a_coincidence(log: RequestLog, played: Round, script: Script, counted: int) -> Play[bool]:
    """Return whether the count is off when the same text is cued in more tokens, as if a grammar forced its end."""
    if not script.finer_codes:
        return False
    more = len(script.finer_codes) - len(script.codes)
    finer = replace(script, codes=script.finer_codes, limit=script.limit + more)
    answer = yield from log.control("in more tokens", cue.cued(cue.without_cue(played.conversation), finer))
    return answer.reply.usage.output not in (None, counted + more)


def _ruled(faults: list[Finding], reply: Reply, way_out: Observation) -> Ruling:
    """Return the faults with the judge's blame. What a wire check found is the server's whatever the model wrote."""
    ruled = []
    for found in faults:
        blame = found.blame if found in reply.findings else blame_for(Symptom(found), UNKNOWN, way_out)
        ruled.append(replace(found, blame=blame, evidence=(*found.evidence, *way_out.evidence)))
    return Ruling(ruled)


def _has_cut_string(reply: Reply, intent: Intent) -> bool:
    """Return whether only the start of a string arrived. Filler never closes a string, so no grammar explains that."""
    written, delivered = (set(strings_in([call.arguments for call in one.calls])) for one in (intent, reply))
    return any(whole.startswith(part) for whole in written - delivered for part in delivered - written)


def _has_one_spelling(intent: Intent, request: Conversation) -> bool:
    """Return whether a model has no other way to write the reply, so that no grammar may forbid this one.

    Numbers, the order of keys and the layout of containers can all be written in several ways.
    """
    if intent.is_about_text or intent.between:
        return False
    values = [value for call in intent.calls for value in (call.arguments or {}).values()]
    return all(map(_is_simple, values)) and all(_follows_schema(call, request) for call in intent.calls)


def _is_plain(intent: Intent, request: Conversation) -> bool:
    """Return whether the reply is only calls whose names and strings are ordinary words."""
    if not intent.calls or intent.text or request.has_tool_option() or not _has_one_spelling(intent, request):
        return False
    words = [word for call in intent.calls for pair in (call.arguments or {}).items() for word in (call.name, *pair)]
    return all(_PLAIN_TEXT.fullmatch(word) for word in words if isinstance(word, str))


def _is_simple(value: Any) -> bool:
    return isinstance(value, str) or (isinstance(value, int) and 0 <= value <= _LARGEST_PLAIN_INTEGER)


def _follows_schema(call: Call, request: Conversation) -> bool:
    """Return whether each argument is declared with one type, and they come in the order of their declarations."""
    schema = request.tool_named(call.name).parameters or {}
    properties, given = schema.get("properties", {}), list(call.arguments or {})
    typed = [key for key, part in properties.items() if isinstance(part, dict) and isinstance(part.get("type"), str)]
    required_first = sorted(typed, key=lambda key: key not in schema.get("required", ()))
    return all([key for key in order if key in given] == given for order in (typed, required_first))
