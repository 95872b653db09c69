"""Finds what makes a request itself wrong, so that a server is not blamed for refusing it."""

import re
from collections.abc import Iterator
from math import inf
from typing import Any

from toolconform.formats.jsontext import brief
from toolconform.formats.jsonvalues import as_object, as_objects
from toolconform.scenario.matchers import is_number
from toolconform.scenario.schemas import schema_problem
from toolconform.wire.dialects import DIALECTS
from toolconform.wire.reply import Failure
from toolconform.wire.request import RequestSummary

_RESULT_ID_KEYS = ("tool_call_id", "tool_use_id")
_HOLD_PARAMETERS = ("options", "generationConfig", "inferenceConfig")
# The widest range that a dialect documents, by the parameter's name in lower case and without underscores.
_RANGES = {
    "temperature": (0, 2),
    "topp": (0, 1),
    "presencepenalty": (-2, 2),
    "frequencypenalty": (-2, 2),
    "n": (1, inf),
    **dict.fromkeys(("maxtokens", "maxcompletiontokens", "maxoutputtokens"), (1, inf)),
}
# Each model takes its own values for these, so a server that names one has told the user what to change.
_CHOSEN_BY_USER = {"temperature", "topp", "topk", "minp", "seed", "stop", "logitbias", "reasoningeffort", "servicetier"}


def request_flaw(request: RequestSummary, dialect: str, failure: Failure) -> str:
    """Return, in words, what is wrong with a request that the server refused, or "" if nothing is known to be."""
    if failure.kind == "outage":
        return ""  # however wrong the request, a crash is no right answer to it
    choice = request.tool_choice
    flaws = [*_parameter_flaws(request, failure), *_schema_flaws(request, dialect), *unpaired(request, dialect)]
    if choice and choice.mode == "named" and request.tools and choice.name not in request.tools:
        flaws.append(f"tool_choice names {brief(choice.name)}, which is not among the tools")
    return flaws[0] if flaws else ""


def _parameter_flaws(request: RequestSummary, failure: Failure) -> Iterator[str]:
    body = request.body
    own_words = re.findall(r"\w+", re.split(r"""\{\\?['"]""", failure.message)[0].lower())  # before any echo of ours
    for holder in (body, *(as_object(body.get(name)) for name in _HOLD_PARAMETERS)):
        for name, value in holder.items():
            key = name.lower().replace("_", "")
            is_named = name.lower() in own_words
            if request.tools and not is_named:
                continue  # some servers take wider ranges, so the tools may be what was refused
            lowest, highest = _RANGES.get(key, (-inf, inf))
            if key in _RANGES and value is not None and not (is_number(value) and lowest <= value <= highest):
                yield f"{name} cannot be {brief(value)}"
            elif key in _CHOSEN_BY_USER and is_named:
                yield f"this model does not take {brief(value)} for {name}"


def _schema_flaws(request: RequestSummary, dialect: str) -> Iterator[str]:
    if dialect == "gemini":  # its schemas need not be JSON Schema
        return
    for name, schema in request.tools.items():
        if schema and (problem := schema_problem(schema)):
            yield f"the schema of {name} is invalid: {problem[1]}"


def unpaired(request: RequestSummary, dialect: str) -> Iterator[str]:
    """Yield each call without a result, and each result without a call."""
    body = request.body
    messages = as_objects(body.get("messages") or body.get("input"))
    items = [item for message in messages for item in (message, *as_objects(message.get("content")))]
    # Anthropic's own tools, such as its web search, are run by the server, which also pairs them.
    items = [item for item in items if not str(item.get("type")).endswith("_tool_result")]
    is_stored = "previous_response_id" in body or "conversation" in body
    if not DIALECTS[dialect].needs_ids or is_stored or any(item.get("type") == "item_reference" for item in items):
        return  # Ollama pairs by position, and a server that stores replies holds the other half of a pair
    calls: list[Any] = []
    results: list[Any] = []
    for item in items:
        calls += [call.get("id") for call in as_objects(item.get("tool_calls"))]
        results += [item[key] for key in _RESULT_ID_KEYS if key in item]
        calls += [as_object(item["toolUse"]).get("toolUseId")] if "toolUse" in item else []
        results += [as_object(item["toolResult"]).get("toolUseId")] if "toolResult" in item else []
        if item.get("type") in ("tool_use", "function_call"):
            calls.append(item.get("call_id", item.get("id")))
        elif item.get("type") == "function_call_output":
            results.append(item.get("call_id"))
    yield from (f"the call {brief(each)} has no result" for each in calls if each not in results)
    yield from (f"the result {brief(each)} answers no call" for each in results if each not in calls)
