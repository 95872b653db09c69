"""Probes: scenarios that test the server alone, however weak its model is."""

from collections.abc import Callable

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation, UserMessage
from toolconform.core.findings import Finding, finding
from toolconform.judge.blame import run_controls
from toolconform.judge.controls import response_format, tool_choice_none
from toolconform.judge.controls.dropped_input import dropped
from toolconform.judge.controls.dropped_keyword import dropped_keyword
from toolconform.judge.controls.prompt_tokens import Delivery, PromptTokenTest, count, server_accepts, with_min_output
from toolconform.judge.controls.refusals import quoted, weigh_refusal
from toolconform.judge.expectation import Symptom, answer_in
from toolconform.judge.keywords import STRUCTURE, UNCOUNTABLE, KeywordLocation, all_sites
from toolconform.judge.masking import shows_cut_call
from toolconform.judge.requests import Play, RequestLog
from toolconform.judge.rounds import Round, Ruling
from toolconform.scenario.model import Probe, Scenario
from toolconform.wire.checks.tool_options import tool_option_findings

# These judge the reply, which can differ between modes and repeats. The rest judge the request, once.
JUDGES_REPLY = ("control", "token-limit")

_NO_COUNT = "the server gives no prompt-token count that follows its input"
_LINE = "The old road runs past the mill and home.\n"  # ten tokens
_LONG, _MEDIUM, _SHORT = 1000, 12, 2  # lines
_CONTROL_CODES = (Code.TOOL_CHOICE_IGNORED, Code.PARALLEL_FALSE_IGNORED, Code.STRICT_NOT_ENFORCED)


def probe_request(log: RequestLog, scenario: Scenario, probe: Probe) -> Conversation:
    if probe.kind in JUDGES_REPLY:
        return scenario.opening
    return with_min_output(log, _padded(scenario.opening, _LONG) if probe.kind == "long-prompt" else scenario.opening)


def rule_on_probe(log: RequestLog, scenario: Scenario, probe: Probe, played: Round) -> Play[Ruling]:
    if probe.kind == "long-prompt":
        return (yield from _long_prompt(log, scenario.opening, played))
    if probe.kind == "history":
        return (yield from _history(log, played))
    if played.reply.failure:
        return (yield from weigh_refusal(log, played, played.reply.failure))
    if probe.kind == "token-limit":
        return _token_limit(played)
    if probe.kind == "control":
        return (yield from _control(log, played))
    if probe.kind == "accepted":
        return Ruling(_unreadable(played))
    meter = _meter(log, played)
    parts: dict[str, tuple[str, Callable[[], Play[Delivery]]]] = {
        "system": ("the system prompt", meter.system),
        "tool-result": ("a tool result", meter.tool_results),
    }
    part, measure = parts.get(probe.kind, ("the tools", meter.tools))
    delivery = yield from measure()
    if delivery.state == "unknown":
        return _inconclusive(_NO_COUNT)
    if delivery.state == "lost":
        return Ruling([dropped(part, delivery)])
    return (yield from _schema(meter, scenario, probe)) if probe.kind == "schema" else Ruling([])


def _meter(log: RequestLog, played: Round) -> PromptTokenTest:
    return PromptTokenTest(log, played.conversation, played.reply.usage.prompt, played.stream)


def _inconclusive(why: str, *others: Finding) -> Ruling:
    return Ruling([*others, finding(Code.PROBE_INCONCLUSIVE, why)], f"inconclusive: {why}")


def _server_findings(played: Round) -> list[Finding]:
    return [found for found in played.reply.findings if found.blame == "server"]


def _unreadable(played: Round) -> list[Finding]:
    """Of a one-token reply, only its envelope can be judged. What a cut does to that is for the token-limit probe."""
    if played.reply.finish == "length":
        return []
    return [found for found in played.reply.findings if found.code == Code.ENVELOPE_MALFORMED]


def _schema(meter: PromptTokenTest, scenario: Scenario, probe: Probe) -> Play[Ruling]:
    findings = []
    unmeasured = []
    followed = set()
    for tool in scenario.opening.tools:
        if scenario.about not in ("", tool.name):
            continue
        lost: list[KeywordLocation] = []
        for site in _distinct_sites(tool.parameters, probe.keywords):
            followed.add(site.keyword)
            if any(site.is_under(outer) for outer in lost):
                continue
            delivery = yield from meter.keyword(tool, site)
            if delivery.state == "lost":
                lost.append(site)
                findings.append(
                    dropped_keyword(tool, site, delivery, "error" if site.keyword in STRUCTURE else "warning")
                )
            elif delivery.state == "unknown":
                unmeasured.append(site.keyword)
    unmeasured += [keyword for keyword in probe.keywords if keyword not in followed]
    if unmeasured:
        return _inconclusive(f"no count could be had for {', '.join(dict.fromkeys(unmeasured))}", *findings)
    return Ruling(findings)


def _distinct_sites(schema: object, keywords: tuple[str, ...]) -> list[KeywordLocation]:
    """One site for each keyword and route to it."""
    first: dict[tuple[str, ...], KeywordLocation] = {}
    for site in all_sites(schema):
        if site.keyword in keywords or not (keywords or site.keyword in UNCOUNTABLE):
            first.setdefault((*site.route, site.keyword), site)
    return list(first.values())


def _padded(conversation: Conversation, lines: int) -> Conversation:
    *earlier, last = conversation.messages
    if isinstance(last, UserMessage):
        return replace(conversation, messages=(*earlier, UserMessage(_LINE * lines + last.text)))
    return replace(conversation, messages=(*conversation.messages, UserMessage(_LINE * lines)))


def _long_prompt(log: RequestLog, opening: Conversation, played: Round) -> Play[Ruling]:
    """An honest refusal passes, and so does a count that two short prompts predict."""
    if failure := played.reply.failure:
        honest = failure.kind == "too-long" or (
            failure.kind == "rejected"
            and (yield from server_accepts(log, "short", _padded(opening, _SHORT), played.stream))
        )
        return Ruling([]) if honest else (yield from weigh_refusal(log, played, failure))
    tokens = played.reply.usage.prompt
    short = yield from count(log, "short", _padded(opening, _SHORT), played.stream)
    medium = yield from count(log, "a little longer", _padded(opening, _MEDIUM), played.stream)
    if not (tokens and short and medium and medium > short):
        return _inconclusive(_NO_COUNT)
    predicted = short + (medium - short) * (_LONG - _SHORT) // (_MEDIUM - _SHORT)
    if tokens >= 0.85 * predicted:
        return Ruling([])
    # Under a short prompt's count, it may be leaving out what was cached.
    if (tokens >= 0.7 * predicted or tokens < medium) and (yield from _meter(log, played).start()).state == "reached":
        return _inconclusive("the count is lower than predicted, yet still grows with the prompt")
    proof = f"prompt tokens: {short} for {_SHORT} lines, {medium} for {_MEDIUM}, {tokens} for {_LONG}"
    message = f"a prompt of about {predicted} tokens was cut to {tokens}, with no error"
    return Ruling([finding(Code.CONTEXT_TRUNCATED, message, proof)])


def _history(log: RequestLog, played: Round) -> Play[Ruling]:
    conversation, failure = played.conversation, played.reply.failure
    if failure is None:
        delivery = yield from _meter(log, played).tool_results()
        return Ruling([dropped("a tool result", delivery)] if delivery.state == "lost" else _unreadable(played))
    if failure.kind == "opaque-state":
        # The client left the field out, so this limits portability and is no fault.
        message = "the server takes no history without its own extra fields"
        return Ruling([finding(Code.OPAQUE_STATE_LOST, message, quoted(failure), severity="warning")], message)
    prompt_only = replace(conversation, messages=conversation.messages[:1], history_style="standard")
    is_refusal = failure.kind in ("rejected", "unsupported", "outage")
    if is_refusal and (yield from server_accepts(log, "no history", prompt_only, played.stream)):
        message = f"the server refuses a history of calls in the {conversation.history_style} form"
        return Ruling([finding(Code.OWN_TURN_REJECTED, message, quoted(failure), "it takes the prompt without them")])
    return (yield from weigh_refusal(log, played, failure))


def _token_limit(played: Round) -> Ruling:
    reply, findings = played.reply, _server_findings(played)
    if reply.finish != "length":
        if any(found.code == Code.LENGTH_MASKED for found in findings):
            return Ruling(findings)
        return _inconclusive("nothing shows that the token limit cut the reply", *findings)
    if reply.calls and not (played.stream or reply.calls[-1].arguments or reply.calls[-1].raw_arguments):
        findings.append(finding(Code.ARGS_EMPTY, "the cut call is delivered as a whole one with no arguments"))
    held_back = not (reply.text.strip() or reply.reasoning or reply.usage.reasoning)
    if reply.calls or held_back or shows_cut_call(reply):
        return Ruling(findings)
    return _inconclusive("the model began no call before the token limit", *findings)


def _control(log: RequestLog, played: Round) -> Play[Ruling]:
    """A control counts as honoured only if the same request without it breaks it."""
    reply, conversation = played.reply, played.conversation
    symptoms = [Symptom(found) for found in reply.findings]
    weighed = yield from run_controls(log, played, symptoms, (response_format.CONTROL, tool_choice_none.CONTROL))
    findings = [found for found in weighed if found.blame == "server"]
    if any(found.code in (*_CONTROL_CODES, Code.CALL_LEAKED_TO_TEXT) for found in findings):
        return Ruling(findings)
    forbids = conversation.tool_choice is not None and conversation.tool_choice.mode == "none"
    if shows_cut_call(reply) or not (answer_in(reply.text) if forbids else reply.calls):
        return _inconclusive(f"the reply has no whole {'answer' if forbids else 'call'} to judge", *findings)
    free = replace(conversation, tool_choice=None, parallel_tool_calls=None, strict=None)
    answer = yield from log.control("without the control", free, played.stream)
    if answer and not answer.reply.failure and tool_option_findings(played.answer.pending.summary, answer.reply):
        return Ruling(findings)
    return _inconclusive("the model behaves the same without the control", *findings)
