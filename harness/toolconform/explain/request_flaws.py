"""Finds what makes a request invalid for any server, so that a server is not blamed for refusing it."""

from collections.abc import Iterator
from typing import Any

from toolconform.explain.layout import Body, message_entries, tool_entries
from toolconform.formats.jsontext import brief
from toolconform.formats.jsonvalues import as_objects
from toolconform.scenario.schemas import schema_problem

_RESULT_ID_KEYS = ("tool_call_id", "tool_use_id")


def request_flaw(body: Body, dialect: str) -> str:
    """Return the first flaw in words, or "" if none is known."""
    if dialect != "gemini":  # its schemas need not be JSON Schema
        for tool in tool_entries(body):
            if problem := schema_problem(tool.schema):
                return f"the schema of {tool.name} is invalid: {problem[1]}"
    if "previous_response_id" in body or "conversation" in body:  # the server holds the other half of a pair
        return ""
    calls: list[Any] = []
    results: list[Any] = []
    for item in _items(body):
        kind = item.get("type")
        calls += [call.get("id") for call in as_objects(item.get("tool_calls"))]
        results += [item[key] for key in _RESULT_ID_KEYS if key in item]
        if kind in ("tool_use", "function_call"):
            calls.append(item.get("call_id", item.get("id")))
        elif kind == "function_call_output":
            results.append(item.get("call_id"))
    if dialect == "ollama":  # it pairs by position
        return ""
    flaws = [f"the call {brief(each)} has no result" for each in calls if each not in results]
    flaws += [f"the result {brief(each)} answers no call" for each in results if each not in calls]
    return flaws[0] if flaws else ""


def _items(body: Body) -> Iterator[dict[str, Any]]:
    """Yield each message, and each block of its content."""
    for _, message in message_entries(body):
        yield message
        yield from as_objects(message.get("content"))
