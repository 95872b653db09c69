"""Probes that judge the reply: whether calls come through, a cut is reported, and a tool option is enforced."""

from msgspec.structs import replace

from toolconform.core.codes import Code
from toolconform.core.conversation import Conversation, Tool
from toolconform.core.findings import Finding, finding
from toolconform.formats.jsontext import dump
from toolconform.formats.jsonvalues import as_object
from toolconform.judge.blame import proven_damage
from toolconform.judge.controls import easy_calls
from toolconform.judge.expectation import ANY_CALL, Symptom, answer_in, judge_calls
from toolconform.judge.masking import shows_cut_call, symptoms_of
from toolconform.judge.probes.method import (
    ask_with_room,
    inconclusive,
    lacked_room,
    of_server,
)
from toolconform.judge.requests import ParsedExchange, Play, RequestLog, if_recorded
from toolconform.judge.rounds import Round, Ruling, Step, is_all_thinking, play_round
from toolconform.scenario.model import Expectation, Scenario
from toolconform.wire.checks.tool_options import tool_option_findings
from toolconform.wire.leaks import reasoning_of
from toolconform.wire.reply import Reply
from toolconform.wire.tokens import has_markers

OPTION_CODES = (Code.TOOL_CHOICE_IGNORED, Code.PARALLEL_FALSE_IGNORED, Code.STRICT_NOT_ENFORCED)
_CHARACTERS_A_SPARED_TOKEN = 8  # a token holds under six, so the limit falls near the middle of the arguments
_ROOM = 8  # times the limit that cut a call


def rule_on_parser(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    """Pass if a whole call comes through. Fail if the server damages the call, or leaves all calls in the text."""
    findings = (yield from damage_to_calls(log, played)) if played.reply.calls else of_server(played.reply.findings)
    is_damaged = bool(played.reply.calls) and any(found.severity == "error" for found in findings)
    if is_damaged or has_usable_call(played.answer):
        return Ruling(findings)
    easy = yield from easy_calls.ask_easy_call(log, 1, played, played.stream)
    if has_usable_call(easy):
        return Ruling(findings + of_server(easy.reply.findings))
    for answer in (played.answer, easy):
        symptoms = [Symptom(found) for found in answer.reply.findings if found.blame == "undecided"]
        if proven := (yield from proven_damage(log, replace(played, answer=answer), symptoms)):
            return Ruling(findings + proven)
    return inconclusive("no call came through, and nothing shows that the model wrote one rightly", *findings)


def has_usable_call(answer: ParsedExchange) -> bool:
    """Return whether the reply calls an offered tool, with the arguments that the tool requires."""
    tools = tuple(Tool(name, "", schema) for name, schema in answer.pending.summary.tools.items())
    for call in answer.reply.calls:
        mistakes = {found.code for found in judge_calls(ANY_CALL, [call], tools).findings}
        if call.arguments is not None and mistakes.isdisjoint((Code.TOOL_UNKNOWN, Code.ARG_MISSING)):
            return True
    return False


def damage_to_calls(log: RequestLog, played: Round, expected: Expectation = ANY_CALL) -> Play[list[Finding]]:
    """Return the server's faults in a reply, with any damage to its calls that the controls put on the server."""
    step = Step(judge_calls(expected, played.reply.calls, played.conversation.tools).symptoms, expected)
    return proven_damage(log, replace(played, step=step), symptoms_of(played.reply, step))


def play_token_limit(log: RequestLog, opening: Conversation, stream: bool, repeat: int) -> Play[Round]:
    """Send the request. If its limit falls in the thinking, measure the whole reply and set one inside the call."""
    played = yield from play_round(log, opening, stream, repeat)
    if not is_all_thinking(played.reply):
        return played
    return (yield from if_recorded(_play_with_limit_in_call(log, opening, stream, repeat))) or played


def _play_with_limit_in_call(log: RequestLog, opening: Conversation, stream: bool, repeat: int) -> Play[Round | None]:
    whole = (yield from log.control("with room to think", replace(opening, max_tokens=None))).reply
    if not (whole.calls and whole.usage.output):
        return None
    limit = whole.usage.output - len(dump(whole.calls[-1].arguments)) // _CHARACTERS_A_SPARED_TOKEN
    return (yield from play_round(log, replace(opening, max_tokens=max(limit, 1)), stream, repeat))


def rule_on_token_limit(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    reply, findings = played.reply, of_server(played.reply.findings)
    findings += yield from _cut_call_in_text(log, played)
    if reply.finish != "length":
        if any(found.code == Code.LENGTH_MASKED for found in findings):
            return Ruling(findings)
        return inconclusive("nothing shows that the token limit cut the reply", *findings)
    is_past_thinking = _thought_to_the_end(reply, log.known(replace(scenario.opening, max_tokens=None), stream=False))
    is_held_back = not answer_in(reply.text).strip() and (is_past_thinking or not lacked_room(reply))
    if reply.calls or is_held_back or shows_cut_call(reply):
        return Ruling(findings)
    return inconclusive("the model began no call before the token limit", *findings)


def _cut_call_in_text(log: RequestLog, played: Round) -> Play[list[Finding]]:
    """Blame a server that shows a cut call as text, if it reads the same call when that is whole.

    Only a marker tells a server that a call has begun. Bare JSON may be the start of an answer.
    """
    text = answer_in(played.reply.text)
    if played.reply.finish != "length" or not has_markers(text):
        return []
    roomy = replace(played.conversation, max_tokens=_ROOM * (played.conversation.max_tokens or 0))
    whole = yield from log.control("with room for the whole call", roomy)
    if shows_cut_call(whole.reply) or not any(call.name in text for call in whole.reply.calls):
        return []
    message = "a call that the token limit cuts is left in the text as raw markup"
    proof = "with a higher limit the server reads this call, so it knows the marker"
    cure = "Raise the output limit, and discard the text of a reply that the limit cut."
    return [finding(Code.CALL_LEAKED_TO_TEXT, message, text, proof, blame="server", cure=cure)]


def _thought_to_the_end(cut: Reply, whole: ParsedExchange | None) -> bool:
    """Return whether a cut reply holds all the reasoning of the whole one, and spent tokens after it."""
    if whole is None or (cut.usage.reasoning or 0) >= (cut.usage.output or 1):
        return False
    return reasoning_of(cut).strip() == reasoning_of(whole.reply).strip()


def rule_on_tool_option(log: RequestLog, scenario: Scenario, played: Round) -> Play[Ruling]:
    """Pass an option that the reply keeps to, if the same request without the option breaks it."""
    reply, conversation = played.reply, played.conversation
    symptoms = [Symptom(found) for found in reply.findings]
    findings = yield from proven_damage(log, played, symptoms)
    if any(found.code in (*OPTION_CODES, Code.CALL_LEAKED_TO_TEXT) for found in findings):
        return Ruling(findings)
    if shows_cut_call(reply) or not (answer_in(reply.text) if played.forbids_calls else reply.calls):
        wanted = "answer" if played.forbids_calls else "call"
        return inconclusive(f"the reply has no whole {wanted} to judge", *findings)
    tools = tuple(replace(tool, strict=None) for tool in conversation.tools)
    free = replace(conversation, tools=tools, tool_choice=None, parallel_tool_calls=None, strict=None)
    if (yield from _breaks_option(log, played, "without the control", free)):
        return Ruling(findings)
    if played.summary.strict_tools:
        # Some servers enforce every schema. The model can be shown one that the server cannot read.
        in_words = replace(free, tools=tuple(map(_with_schema_in_words, tools)))
        if (yield from _breaks_option(log, played, "with the schema only in the description", in_words)):
            return Ruling(findings)
    return inconclusive("the model behaves the same without the tool option", *findings)


def _breaks_option(log: RequestLog, played: Round, label: str, conversation: Conversation) -> Play[bool]:
    """Return whether the reply to `conversation` breaks a tool option of the request that was played."""
    reply = yield from ask_with_room(log, label, conversation, played.stream, played.resampled)
    return not reply.failure and bool(tool_option_findings(played.summary, reply))


def _with_schema_in_words(tool: Tool) -> Tool:
    properties = (tool.parameters or {}).get("properties", {})
    types = {name: {"type": as_object(schema).get("type", "string")} for name, schema in properties.items()}
    description = f"{tool.description} Its schema is {dump(tool.parameters)}"
    return replace(tool, description=description, parameters={"type": "object", "properties": types})
