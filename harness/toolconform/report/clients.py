"""Works out from a target's probes whether each agent client will work on it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec import Struct

from toolconform.core.codes import Code
from toolconform.results.model import CaseResult, was_refused
from toolconform.scenario.clients import Client

ClientState = Literal[
    "works",
    "limited",  # only something that the client sends at times is broken, such as images
    "breaks",
    "unconfirmed",  # nothing is broken, but some probes were not run or were inconclusive
]


class Problem(Struct, frozen=True):
    scenario: str  # the probe's id
    summary: str  # as in "namespaced tools: lost"
    symptom: str  # what the client's user would see


class ClientStatus(Struct, frozen=True):
    state: ClientState
    problems: tuple[Problem, ...]  # the first is the first thing that breaks
    unconfirmed: tuple[str, ...]  # the ids of probes that were not run, or were inconclusive
    scenarios: tuple[str, ...]  # the ids of all the client's probes


class Feature(NamedTuple):
    name: str
    if_lost: str = "The model answers without seeing part of the conversation."


_UNSEEN_TOOLS = "The model never learns of these tools, and says that it cannot do the task."
_UNSEEN_RESULT = "The model repeats the call, or makes up its result."
_UNSEEN_INSTRUCTIONS = "The model ignores those instructions."
_UNSEEN_SCHEMA = "The model guesses at arguments, and the tool refuses them."
_UNSEEN_IMAGE = "The model makes up what the image shows."
_UNSEEN_REASONING = "The model loses its plan after each call."

FEATURES = {
    "tools-delivered": Feature("tools", _UNSEEN_TOOLS),
    "calls-come-through": Feature("tool calls"),
    "system-prompt-delivered": Feature("system prompt", _UNSEEN_INSTRUCTIONS),
    "long-system-prompt": Feature("40 kB request", "The model forgets its instructions, its tools or the question."),
    "high-output-limit": Feature("output limit of 32,000"),
    "no-output-limit": Feature("request with no output limit"),
    "tool-choice-auto": Feature("tool_choice: auto", _UNSEEN_TOOLS),
    "reasoning-settings": Feature("reasoning settings"),
    "codex-fields": Feature("cache and metadata fields"),
    "claude-code-fields": Feature("beta flags and metadata"),
    "gemini-cli-fields": Feature("topK"),
    "empty-include": Feature("empty include"),
    "system-after-user": Feature("second system message", _UNSEEN_INSTRUCTIONS),
    "system-after-result": Feature("second system message", _UNSEEN_INSTRUCTIONS),
    "developer-messages": Feature("developer messages", _UNSEEN_INSTRUCTIONS),
    "system-text-in-parts": Feature("system prompt in parts", _UNSEEN_INSTRUCTIONS),
    "user-text-in-parts": Feature("user text in parts", "The model misses the question or its context."),
    "user-after-result": Feature("user message after a result"),
    "namespaced-tools": Feature("namespaced tools", _UNSEEN_TOOLS),
    "web-search-tool": Feature("web_search tool", _UNSEEN_TOOLS),
    "custom-tool": Feature("custom tools", _UNSEEN_TOOLS),
    "custom-tool-call": Feature("custom tool calls", _UNSEEN_RESULT),
    "deferred-tool-found": Feature("tool search", _UNSEEN_TOOLS),
    "additional-tools": Feature("additional_tools item", _UNSEEN_TOOLS),
    "strict-on-some-tools": Feature("strict tools", _UNSEEN_TOOLS),
    "tool-without-parameters": Feature("tool without parameters", _UNSEEN_TOOLS),
    "long-description": Feature("long tool description", "The model misuses the tool."),
    "parameters-named-as-keywords": Feature("parameter named as a schema keyword", _UNSEEN_SCHEMA),
    "untyped-parameter": Feature("untyped parameter", _UNSEEN_SCHEMA),
    "zod-schema": Feature("zod's schemas", _UNSEEN_SCHEMA),
    "pydantic-schema": Feature("Pydantic's schemas", _UNSEEN_SCHEMA),
    "schema-with-large-bounds": Feature("large bounds and patterns", _UNSEEN_SCHEMA),
    "schema-ref-in-any-of": Feature("$ref inside anyOf", _UNSEEN_SCHEMA),
    "schema-one-of": Feature("oneOf", _UNSEEN_SCHEMA),
    "schema-type-array": Feature("type array", _UNSEEN_SCHEMA),
    "history-standard": Feature("tool results", _UNSEEN_RESULT),
    "history-parallel-results": Feature("parallel results", _UNSEEN_RESULT),
    "history-bare-result": Feature("result with no id or name", _UNSEEN_RESULT),
    "tools-after-result": Feature("tools after a result", "The model stops after its first call."),
    "calls-in-history": Feature("earlier calls", "The model cannot see what it did, and repeats its calls."),
    "call-to-withdrawn-tool": Feature("call to a tool no longer offered", _UNSEEN_RESULT),
    "text-beside-calls": Feature("text beside calls", "The model forgets what it said, and repeats itself."),
    "empty-text-beside-calls": Feature("empty text beside calls", _UNSEEN_RESULT),
    "results-reversed": Feature("results out of order", "The model takes one call's result for another's."),
    "error-result": Feature("error result", _UNSEEN_RESULT),
    "result-in-parts": Feature("result in parts", _UNSEEN_RESULT),
    "image-in-result": Feature("images", _UNSEEN_IMAGE),
    "image-after-result": Feature("images", _UNSEEN_IMAGE),
    "reasoning-content-in-history": Feature("reasoning in the history", _UNSEEN_REASONING),
    "reasoning-in-history": Feature("reasoning in the history", _UNSEEN_REASONING),
    "items-with-ids": Feature("items with ids"),
    "items-without-types": Feature("messages with no type"),
    "item-reference": Feature("item references", "The model forgets its own earlier answers."),
}

_LOSSES = {Code.INPUT_DROPPED: "lost", Code.CONTEXT_TRUNCATED: "cut", Code.RESULTS_SWAPPED: "swapped"}
_REFUSALS = (Code.FORM_REJECTED, Code.REQUEST_REJECTED, Code.OWN_TURN_REJECTED, Code.OPAQUE_STATE_LOST)


def client_status(client: Client, dialect: str, cases: Iterable[CaseResult]) -> ClientStatus | None:
    """Return how a client fares on one target, or None if the target ran none of its probes in its dialect."""
    probes = client.probes.get(dialect)
    if probes is None:
        return None
    ids = (*probes.always, *probes.sometimes)
    ran = {case.scenario: case for case in cases if case.probe and case.scenario in ids}
    if not ran:
        return None
    problems = {name: problem for name in ids if name in ran and (problem := _problem(ran[name]))}
    confirmed = {name for name, case in ran.items() if _is_confirmed(case, probes.streams)}
    unconfirmed = tuple(name for name in ids if name not in problems and name not in confirmed)
    state: ClientState = "works"
    if any(name in problems and name not in confirmed for name in probes.always):
        state = "breaks"
    elif not set(unconfirmed).isdisjoint(probes.always):
        state = "unconfirmed"
    elif problems:
        state = "limited"
    return ClientStatus(state, tuple(problems.values()), unconfirmed, ids)


def _is_confirmed(case: CaseResult, streams: bool) -> bool:
    """Return whether a probe passed when it was last run and, if it is about the reply, in the client's own mode."""
    if case.verdict != "pass" or case.later_error:
        return False
    return case.probe != "parser" or any(one.stream == streams and one.verdict == "pass" for one in case.attempts)


def _problem(case: CaseResult) -> Problem | None:
    """Return what a probe found that a client would run into. An honest refusal stops a client too."""
    if case.verdict == "error":
        return None
    feature = FEATURES[case.scenario]
    if case.verdict == "pass":
        refused = [attempt for attempt in case.attempts if was_refused(attempt)]
        if not refused:
            return None
        feature = Feature(f"{'streamed' if refused[0].stream else 'unstreamed'} {feature.name}")
    for found in sorted(case.findings, key=lambda found: found.severity != "error"):
        if found.code in _REFUSALS:
            detail = f": {found.evidence[0]}" if found.evidence else "."
            return Problem(case.scenario, f"{feature.name}: refused", f"The request fails{detail}")
        if found.severity == "error" and found.code in _LOSSES:
            return Problem(case.scenario, f"{feature.name}: {_LOSSES[found.code]}", feature.if_lost)
        if found.severity == "error":
            return Problem(case.scenario, f"{feature.name}: {found.code}", found.code.kind.breaks)
    return None
