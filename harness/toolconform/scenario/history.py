"""Reads a scenario's `messages`, in this format's short form or in OpenAI's Chat format."""

import re
from functools import cached_property
from itertools import count, pairwise
from typing import get_args

from toolconform.core import conversation
from toolconform.core.conversation import AssistantMessage, Call, Message, Part, SystemMessage, ToolResult, UserMessage
from toolconform.core.errors import did_you_mean
from toolconform.formats import jsontext
from toolconform.formats.jsonpaths import value_at
from toolconform.formats.jsonvalues import as_text, parsed_if_json
from toolconform.formats.node import Node
from toolconform.scenario.digest import digest
from toolconform.scenario.tools import Toolset, tool_name

_ROLES_THAT_TAKE = {
    **dict.fromkeys(("calls", "tool_calls", "reasoning", "reasoning_content", "signature"), ("assistant",)),
    **dict.fromkeys(("tool_call_id", "is_error"), ("tool",)),
}
_PART_TYPES_BY_ROLE = {
    "system": ("text",),
    "developer": ("text",),
    "user": ("text", "image_url"),
    "assistant": ("text", "refusal"),
    "tool": ("text", "image_url", "json", "tool_reference"),
}
_GEMINI_SIGNATURE = ("tool_calls", 0, "extra_content", "google", "thought_signature")
_IMAGE_URL = re.compile(r"data:image/[\w.+-]+;base64,(?:[A-Za-z0-9+/]{2}[A-Za-z0-9+/=]{2})++|https?://\S+")


def read_result(call: Node) -> tuple[str | None, bool]:
    """Return the text to send back for a call, if it has any, and whether that is an error."""
    call.refuse_together("result", "error", " Put the failure's message in 'error'.")
    if "error" not in call and "result" not in call:
        return None, False
    result = call["error" if "error" in call else "result"]
    result.refuse_no_value('Write null or "" if that is meant.')
    return result.text if isinstance(result.value, str | float) else jsontext.dump(result.value), "error" in call


class History:
    """A list of messages in which each call has one result before anyone else speaks."""

    def __init__(self, entries: Node, toolset: Toolset) -> None:
        self.messages: list[Message] = []
        self._toolset = toolset
        self._call_numbers = count(1)
        self._unanswered: list[tuple[Call, Node]] = []
        self._lengths: dict[int, int] = {}  # how many messages so many entries make, wherever no call is unanswered
        for number, entry in enumerate(entries, 1):
            self._add(entry)
            if not self._unanswered:
                self._lengths[number] = len(self.messages)
        self._check_answered()

    def first(self, wanted: Node) -> tuple[list[Message], str]:
        """Return the messages of the first so many entries, or else of all, and their digest."""
        last = max(self._lengths)
        entries = wanted.value or last
        if entries > last:
            raise wanted.error(f"the history has only {last} messages")
        if entries not in self._lengths:
            raise wanted.error("this parts a call from its result")
        return self.messages[: self._lengths[entries]], self._digests[self._lengths[entries]]

    @cached_property
    def _digests(self) -> dict[int, str]:
        """By number of messages, their digest. Each builds on the one before, so that no message is hashed twice."""
        digests = {0: ""}
        for start, end in pairwise([0, *self._lengths.values()]):
            digests[end] = digest([digests[start], self.messages[start:end]])
        return digests

    def _add(self, entry: Node) -> None:
        role, content = entry.get("role"), entry["content"]
        entry.refuse_keys_of_others(role, "message", _ROLES_THAT_TAKE)
        if isinstance(content.value, dict) and role != "tool":
            raise content.error("'content' must be text or a list of parts. Put quotes around text with ': '.")
        text = ""
        parts: tuple[Part, ...] = ()
        if isinstance(content.value, list):
            parts = tuple(self._part(part, role) for part in content)
        else:
            text = jsontext.dump(content.value) if isinstance(content.value, dict) else content.text
        if role == "tool":
            self.messages.append(ToolResult(self._answered_call(entry), text, entry.get("is_error", False), parts))
            return
        self._check_answered()
        if role == "assistant":
            self._add_assistant(entry, text or entry["refusal"].text, parts)
        elif not (parts or text.strip()):
            raise content.error(f"a {role} message needs 'content' that is not blank")
        else:
            self.messages.append(UserMessage(text, parts) if role == "user" else SystemMessage(text, parts, role))

    def _add_assistant(self, entry: Node, text: str, parts: tuple[Part, ...]) -> None:
        if entry.get("calls") and entry.get("tool_calls"):
            raise entry.error("a message takes 'calls' or 'tool_calls', not both", "tool_calls")
        sources = [*entry["calls"], *entry["tool_calls"]]
        if not (sources or parts or text.strip()):
            raise entry.error("an assistant's message needs 'content' or 'calls'")
        fields = tuple(field for field in get_args(conversation.ReasoningField) if entry.get(field))
        message = AssistantMessage(
            text,
            tuple(map(self._call, sources)),
            parts=parts,
            reasoning=entry.get(fields[0]) if fields else "",
            reasoning_fields=fields or ("reasoning_content",),
            signature=entry["signature"].text or as_text(value_at(entry.value, _GEMINI_SIGNATURE)),
            sends_empty_text=bool(entry.get("tool_calls")) and entry.get("content") == "",
        )
        self.messages.append(message)
        for call, source in zip(message.calls, sources, strict=True):
            content, is_error = read_result(source)
            if content is None:
                self._unanswered.append((call, source))
            else:
                self.messages.append(ToolResult(call, content, is_error))

    def _call(self, source: Node) -> Call:
        default_id = f"call{next(self._call_numbers):05}"  # nine letters and digits, since Mistral takes no other id
        call_id = source["id"].text or default_id
        if "custom" in source:
            tool = self._toolset.named(source["custom"]["name"])
            if tool.kind != "custom":
                raise source.error(f"the tool '{tool.name}' needs 'type: custom' for this call", "custom")
            return Call(tool.name, {"input": source["custom"].get("input")}, call_id)
        if "name" in source:
            return Call(tool_name(source), source.get("args", {}), call_id)
        if "function" not in source:
            raise source.error("a call in 'tool_calls' needs 'function' or 'custom'")
        name, written = tool_name(source["function"]), source["function"].get("arguments", {})
        # Arguments that are no JSON object are kept as text, since models write such.
        arguments = parsed_if_json(written)
        return Call(name, arguments, call_id) if isinstance(arguments, dict) else Call(name, None, call_id, written)

    def _answered_call(self, result: Node) -> Call:
        """Return the call that a tool's message answers: the one with its id, or else the first."""
        wanted = result["tool_call_id"]
        ids = [call.id for call, _ in self._unanswered]
        if not ids:
            raise result.error(
                "no call is waiting for this result. It must follow the assistant's message with its call."
            )
        if wanted.text and wanted.text not in ids:
            hint = did_you_mean(wanted.text, ids) or f" The ids are {jsontext.brief(ids)}."
            raise wanted.error(f"no call with the id {jsontext.brief(wanted.text)} is waiting for a result.{hint}")
        return self._unanswered.pop(ids.index(wanted.text or ids[0]))[0]

    def _check_answered(self) -> None:
        for _, source in self._unanswered:
            raise source.error("a call in a history needs 'result' or 'error', or a tool message after it")

    def _part(self, part: Node, role: str) -> Part:
        kind, allowed = part.get("type"), _PART_TYPES_BY_ROLE[role]
        if kind not in allowed:
            raise part.error(f"the parts of a {role} message are of type {', '.join(allowed)}", "type")
        content = part["tool_name" if kind == "tool_reference" else kind]
        if content.value is None:
            raise part.error(f"a part of type {kind} needs '{content.key}'")
        match kind:
            case "image_url":
                url = content.get("url") if isinstance(content.value, dict) else content.text
                if not _IMAGE_URL.fullmatch(url):
                    raise content.error("an image is an http(s) address, or starts like data:image/png;base64,")
                return conversation.Image(url)
            case "json":
                return conversation.Json(content.value)
            case "tool_reference":
                if not self._toolset.named(content).deferred:
                    raise content.error(
                        f"a result can refer only to a deferred tool. Give '{content.text}' defer_loading."
                    )
                return conversation.ToolReference(content.text)
        return conversation.Text(content.text, cached=part.get("cache_control") is not None)
