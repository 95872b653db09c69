"""Reads a scenario's `messages`, in this format's short form or in OpenAI's Chat format."""

import re
from collections.abc import Iterator
from itertools import count
from typing import Any, get_args

from toolconform.core.conversation import (
    AssistantMessage,
    Call,
    Image,
    Json,
    Message,
    Part,
    ReasoningField,
    SystemMessage,
    Text,
    ToolReference,
    ToolResult,
    UserMessage,
)
from toolconform.core.errors import did_you_mean
from toolconform.formats import jsontext
from toolconform.scenario.digest import digest
from toolconform.scenario.node import Node
from toolconform.scenario.tools import Toolset, tool_name

_KEYS_OF_ONE_ROLE = {
    **dict.fromkeys(("calls", "tool_calls", "reasoning", "reasoning_content", "signature"), "assistant"),
    **dict.fromkeys(("tool_call_id", "is_error"), "tool"),
}
_PART_TYPES_BY_ROLE = {
    "system": ("text",),
    "developer": ("text",),
    "user": ("text", "image_url"),
    "assistant": ("text", "refusal"),
    "tool": ("text", "image_url", "json", "tool_reference"),
}
_IMAGE_URL = re.compile(r"data:image/[\w.+-]+;base64,(?:[A-Za-z0-9+/]{2}[A-Za-z0-9+/=]{2})++|https?://\S+")


class SharedHistory:
    """One of a file's `histories`. It is read once, however many scenarios send its first messages."""

    def __init__(self, source: Node, toolset: Toolset) -> None:
        self._messages: list[Message] = []
        self._ends: dict[int, tuple[int, str]] = {}  # by number of entries: how many messages they are, and a digest
        length, version = 0, ""
        for entries in _read_entries(source.items(), toolset, self._messages):
            length, version = len(self._messages), digest([version, self._messages[length:]])
            self._ends[entries] = length, version

    def first(self, reference: Node) -> tuple[list[Message], str]:
        """Return the messages that a scenario's `history` asks for, and their digest."""
        last = max(self._ends)
        entries = reference.get("first", last)
        if entries not in self._ends:
            problem = f"the history has only {last} messages" if entries > last else "this parts a call from its result"
            raise reference.error(problem, "first")
        length, version = self._ends[entries]
        return self._messages[:length], version


def read_history(scenario: Node, toolset: Toolset) -> list[Message]:
    """Return the messages, after checking that each call has one result before anyone else speaks."""
    messages: list[Message] = []
    list(_read_entries(scenario.each("messages"), toolset, messages))
    return messages


def _read_entries(entries: list[Node], toolset: Toolset, messages: list[Message]) -> Iterator[int]:
    """Add the entries to `messages`. Yield how many have been read whenever no call is waiting for its result."""
    # Nine letters and digits, since Mistral takes no other id.
    default_ids = (f"call{number:05}" for number in count(1))
    unanswered: list[tuple[Call, Node]] = []
    for number, entry in enumerate(entries, 1):
        role = entry.get("role")
        for key, owner in _KEYS_OF_ONE_ROLE.items():
            if entry.get(key) is not None and role != owner:
                raise entry.error(f"only the {owner}'s message has '{key}'", key)
        if role == "tool":
            messages.append(_result(entry, _take_call(entry, unanswered), toolset))
        elif role == "assistant":
            _check_answered(unanswered)
            calls = _calls(entry, default_ids, toolset)
            messages.append(_assistant_message(entry, [call for call, _ in calls], toolset))
            for call, source in calls:
                content, is_error = source.outcome()
                if content is None:
                    unanswered.append((call, source))
                else:
                    messages.append(ToolResult(call, content, is_error))
        else:
            _check_answered(unanswered)
            messages.append(_prompt(entry, toolset))
        if not unanswered:
            yield number
    _check_answered(unanswered)


def _prompt(entry: Node, toolset: Toolset) -> UserMessage | SystemMessage:
    role = entry.get("role")
    if entry.get("content") in (None, []):
        raise entry.error(f"a {role} message needs 'content'")
    parts = _parts(entry, toolset)
    text = "" if parts else entry.prose("content")
    return UserMessage(text, parts) if role == "user" else SystemMessage(text, parts, role)


def _assistant_message(entry: Node, calls: list[Call], toolset: Toolset) -> AssistantMessage:
    parts = _parts(entry, toolset)
    text = "" if isinstance(entry.get("content"), list) else entry.optional_text("content")
    text = text or entry.optional_text("refusal")
    if not (calls or parts or text.strip()):
        raise entry.error("an assistant's message needs 'content' or 'calls'")
    fields = tuple(field for field in get_args(ReasoningField) if entry.optional_text(field))
    return AssistantMessage(
        text,
        tuple(calls),
        parts=parts,
        reasoning=entry.text(fields[0]) if fields else "",
        reasoning_fields=fields or ("reasoning_content",),
        signature=entry.optional_text("signature") or _gemini_signature(entry.get("tool_calls") or []),
        sends_empty_text=bool(entry.get("tool_calls")) and entry.get("content") == "",
    )


def _gemini_signature(tool_calls: list[dict[str, Any]]) -> str:
    match tool_calls:
        case [{"extra_content": {"google": {"thought_signature": str(signature)}}}, *_]:
            return signature
    return ""


def _calls(entry: Node, default_ids: Iterator[str], toolset: Toolset) -> list[tuple[Call, Node]]:
    """Return each call of an assistant's message, with the place where it is written."""
    if entry.get("calls") and entry.get("tool_calls"):
        raise entry.error("a message takes 'calls' or 'tool_calls', not both", "tool_calls")
    calls = []
    for source in entry.each("tool_calls" if entry.get("tool_calls") else "calls"):
        default_id = next(default_ids)
        call_id = source.optional_text("id") or default_id
        if "custom" in source:
            call = Call(tool_name(source["custom"]), {"input": source["custom"].text("input")}, call_id)
            if toolset.named(call.name, source).kind != "custom":
                raise source.error(f"the tool '{call.name}' needs 'type: custom' for this call", "custom")
        elif "function" in source:
            call = _function_call(source["function"], call_id)
        elif "name" in source:
            call = Call(tool_name(source), source.get("args", {}), call_id)
        else:
            raise source.error("a call in 'tool_calls' needs 'function' or 'custom'")
        calls.append((call, source))
    return calls


def _function_call(function: Node, call_id: str) -> Call:
    """Return a call in OpenAI's form. Arguments that are no JSON object are kept as text, since models write such."""
    name, arguments = tool_name(function), function.get("arguments", {})
    if isinstance(arguments, dict):
        return Call(name, arguments, call_id)
    try:
        parsed = jsontext.parse(arguments)
    except ValueError:
        parsed = None
    return Call(name, parsed, call_id) if isinstance(parsed, dict) else Call(name, None, call_id, arguments)


def _take_call(result: Node, unanswered: list[tuple[Call, Node]]) -> Call:
    """Remove and return the call that a tool's message answers: the one with its id, or else the first."""
    wanted = result.optional_text("tool_call_id")
    ids = [call.id for call, _ in unanswered]
    if not ids:
        raise result.error("no call is waiting for this result. It must follow the assistant's message with its call.")
    if wanted and wanted not in ids:
        hint = did_you_mean(wanted, ids) or f" The ids are {jsontext.brief(ids)}."
        raise result.error(
            f"no call with the id {jsontext.brief(wanted)} is waiting for a result.{hint}", "tool_call_id"
        )
    return unanswered.pop(ids.index(wanted) if wanted else 0)[0]


def _check_answered(unanswered: list[tuple[Call, Node]]) -> None:
    if unanswered:
        raise unanswered[0][1].error("a call in a history needs 'result' or 'error', or a tool message after it")


def _result(entry: Node, call: Call, toolset: Toolset) -> ToolResult:
    content, is_error = entry.get("content"), entry.get("is_error", False)
    if isinstance(content, dict):
        return ToolResult(call, jsontext.dump(content), is_error)
    if isinstance(content, list):
        return ToolResult(call, "", is_error, _parts(entry, toolset))
    return ToolResult(call, entry.optional_text("content"), is_error)


def _parts(entry: Node, toolset: Toolset) -> tuple[Part, ...]:
    """Return the parts of a message's content, or none if the content is plain text."""
    if isinstance(entry.get("content"), dict):
        raise entry.error("'content' must be text or a list of parts. Put quotes around text with ': '.", "content")
    if not isinstance(entry.get("content"), list):
        return ()
    role = entry.get("role")
    for part in entry.each("content"):
        if part.get("type") not in _PART_TYPES_BY_ROLE[role]:
            raise part.error(
                f"the parts of a {role} message are of type {', '.join(_PART_TYPES_BY_ROLE[role])}", "type"
            )
    return tuple(_part(part, toolset) for part in entry.each("content"))


def _part(part: Node, toolset: Toolset) -> Part:
    kind = part.get("type")
    key = "tool_name" if kind == "tool_reference" else kind
    if part.get(key) is None:
        raise part.error(f"a part of type {kind} needs '{key}'")
    match kind:
        case "image_url":
            url = part.get(key)["url"] if isinstance(part.get(key), dict) else part.get(key)
            if not _IMAGE_URL.fullmatch(url):
                raise part.error("an image is an http(s) address, or starts like data:image/png;base64,", key)
            return Image(url)
        case "json":
            return Json(part.get(key))
        case "tool_reference":
            tool = toolset.named(part.text(key), part[key])
            if not tool.deferred:
                raise part.error(f"a result can refer only to a deferred tool. Give '{tool.name}' defer_loading.", key)
            return ToolReference(tool.name)
    return Text(part.text(key), cached=part.get("cache_control") is not None)
