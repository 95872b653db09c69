"""Decides what a route is sent for a scenario, in which modes, and what the upstream is to write."""

from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from toolconform.core.conversation import Call, Conversation, ToolResult, UserMessage
from toolconform.gateway.delivered import BREAKS
from toolconform.judge.prompt.parts import visible_tools
from toolconform.scenario.examples import example_arguments
from toolconform.scenario.model import ExpectedCall, Scenario
from toolconform.serving.contract import ScriptedReply
from toolconform.standin.intents import Indefinite, IntendedTurn, intended_turns
from toolconform.standin.script import Intent
from toolconform.wire.request import Inexpressible

PACKED = "packed"  # the tag of a scenario whose one call holds the values of many
_ANSWER = IntendedTurn(None, Intent(text="It is mild."), ())
_CALLING_PROBES = ("parser", "overlap", "call-ids", "token-limit", "control", "each-tool")
_PROBE_SCRIPTS: dict[str, dict[str, Any]] = {"call-ids": {"omits_ids": True}, "token-limit": {"ending": "cut-call"}}
_LONG = "".join(f"\nLine {number}: the old road runs past the mill." for number in range(1000))  # 43 kB


def _extras(scenario: Scenario) -> dict[str, Any]:
    if scenario.probe:
        return _PROBE_SCRIPTS.get(scenario.probe.kind, {})
    return scenario.turns[0].upstream or {}


def modes_for(scenario: Scenario, streams: tuple[bool, ...]) -> tuple[bool, ...]:
    """Return those of the run's modes that can show something new. Most probes are about the request alone."""
    extras, kind = _extras(scenario), scenario.probe.kind if scenario.probe else ""
    is_about_streams = "chunking" in extras or extras.get("ending") in BREAKS or kind == "overlap"
    if is_about_streams:
        return (True,)
    return streams[:1] if kind not in ("", "parser", "turn") else streams


def opening_of(scenario: Scenario) -> Conversation:
    """Return the first request. That of a long probe is padded where the probe says."""
    opening = scenario.opening
    *earlier, last = opening.messages
    match scenario.probe and scenario.probe.kind, last:
        case "long-system", _:
            return replace(opening, system=f"{opening.system}{_LONG}")
        case "long-description", _:
            first, *others = opening.tools
            return replace(opening, tools=(replace(first, description=first.description + _LONG[:5000]), *others))
        case "long-prompt", UserMessage():
            return replace(opening, messages=(*earlier, replace(last, text=last.text + _LONG)))
        case "long-result", ToolResult():
            return replace(opening, messages=(*earlier, replace(last, content=last.content + _LONG[:5000])))
    return opening


def turns_of(scenario: Scenario) -> list[IntendedTurn]:
    """Return the replies to write. Where a scenario names none, any will do, since its request is still compared."""
    with suppress(Indefinite):
        return intended_turns(scenario)
    kind = scenario.probe.kind if scenario.probe else "parser"
    if kind == "item-reference":
        return [_ANSWER, _ANSWER._replace(prompt="Say it again.")]
    opening, choice = scenario.opening, scenario.opening.tool_choice
    tools = [tool for tool in visible_tools(opening) if tool.kind == "function" and not tool.namespace]
    if choice and choice.mode in ("named", "none"):
        tools = [tool for tool in tools if tool.name == choice.name]
    if kind not in _CALLING_PROBES or not tools:
        return [_ANSWER]
    call = Call(tools[-1].name, next(example_arguments(tools[-1].parameters or {})))
    turn = IntendedTurn(None, Intent((call,)), (ExpectedCall(call.name, result="done"),))
    return [turn, turn] if kind == "call-ids" else [turn]


def script_for(scenario: Scenario, conversation: Conversation, intent: Intent, turn: int) -> ScriptedReply:
    """Return what the upstream is to write in a turn, which counts from 1."""
    if intent.is_about_text:
        raise Inexpressible("the scenario is about a model's raw text, which a provider never shows")
    extras = dict(_extras(scenario) if turn == 1 or scenario.probe else {})
    calls = intent.calls
    if intent.cut:
        is_in_call = intent.cut not in ("reasoning", "text")
        extras["ending"], calls = ("cut-call", calls) if is_in_call else ("length", ())
    script = msgspec.convert({"reasoning": intent.reasoning, "text_after": intent.between} | extras, ScriptedReply)
    offered = tuple(tool.name for tool in conversation.tools) if calls else ()
    return replace(script, text=intent.text, calls=calls, offered=offered)
