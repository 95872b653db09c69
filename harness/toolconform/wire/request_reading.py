"""Reads a request body of any dialect back into a Conversation, so that it can be shrunk or saved as a scenario.

All dialects build their messages from the same few kinds of block under different names, so one reader serves all.
It also takes the messages of OpenTelemetry's GenAI conventions, which are built in the same way.
"""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from toolconform.core.conversation import (
    AssistantMessage,
    Call,
    Conversation,
    Image,
    Message,
    Part,
    SystemMessage,
    Text,
    ToolResult,
    UserMessage,
)
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_object, as_objects, as_text, parsed_if_json
from toolconform.wire.dialect import Dialect
from toolconform.wire.dialects import DIALECTS, dialect_at
from toolconform.wire.layout import MESSAGE_FIELDS
from toolconform.wire.message_groups import leading_system
from toolconform.wire.spelling import camel_keys
from toolconform.wire.tool_declarations import DeclaredTool, UnreadableTool, read_tools

_SYSTEM_FIELDS = ("system", "instructions", "systemInstruction")
_SERVER_STATE_FIELDS = ("previous_response_id", "conversation", "cachedContent", "cached_content")
_ROLES = {"model": "assistant", "ai": "assistant", "human": "user", "function": "tool", "": "user"}
_REASONING_BLOCKS = ("thinking", "redacted_thinking", "reasoning", "reasoning_text")
_CALL_BLOCKS = ("tool_use", "function_call", "tool_call")
_RESULT_BLOCKS = ("tool_result", "function_call_output", "tool_call_response")


class ReadRequest(Struct, frozen=True):
    """A request's body, read back into a conversation."""

    conversation: Conversation
    model: str
    stream: bool
    notes: tuple[str, ...]  # one sentence for each part of the request that the conversation does not hold
    is_partial: bool  # the server held some of the prompt, or the model saw content that cannot be sent again


def dialect_of(body: dict[str, Any], path: str = "") -> Dialect | None:
    """Return the dialect that the URL's path shows, or else the body's shape. None if it is no request to a model."""
    if path and (by_path := dialect_at(path)):
        return by_path
    if "contents" in body:
        return DIALECTS["gemini"]
    if "messages" not in body:
        return DIALECTS["openai-responses"] if "input" in body else None
    messages = as_objects(body["messages"])
    blocks = [block for message in messages for block in as_objects(message.get("content"))]
    tools = as_objects(body.get("tools"))
    calls = [as_object(call.get("function")) for message in messages for call in as_objects(message.get("tool_calls"))]
    if "toolConfig" in body or "inferenceConfig" in body or any("type" not in block for block in blocks):
        return DIALECTS["bedrock"]
    has_anthropic_blocks = any(block.get("type") in ("tool_use", "tool_result") for block in blocks)
    if "system" in body or has_anthropic_blocks or any("input_schema" in tool for tool in tools):
        return DIALECTS["anthropic"]
    has_object_arguments = any(isinstance(call.get("arguments"), dict) for call in calls)
    if has_object_arguments or not body.keys().isdisjoint(("options", "think", "keep_alive")):
        return DIALECTS["ollama"]
    return DIALECTS["openai-chat"]


def read_request(dialect: Dialect, body: dict[str, Any], path: str = "") -> ReadRequest:
    """Return what a request says.

    Sampling parameters, reasoning, signatures and cache marks are not kept, since they belong to one model or server.
    """
    summary = dialect.summarize(path, body)
    history = History()
    fields = camel_keys(body)
    history.read([fields.get(name) for name in _SYSTEM_FIELDS], listed(_first_field(body, *MESSAGE_FIELDS)))
    in_config = listed(as_object(body.get("toolConfig")).get("tools"))
    entries = [*listed(body.get("tools")), *history.tools, *in_config, *listed(body.get("functions"))]
    for name in _SERVER_STATE_FIELDS:
        if body.get(name):
            history.lose(f"the earlier conversation, which the server keeps under {name}")
    declared: list[DeclaredTool] = []
    for index, tool in enumerate(entries):
        try:
            if "cachePoint" not in as_object(tool):
                declared += read_tools(tool, f"tools[{index}]", history.notes)
        except UnreadableTool as error:
            history.lose(f"a tool that cannot be read ({error})")
    all_strict = bool(declared) and all(each.tool.name in summary.strict_tools for each in declared)
    tools = tuple(replace(each.tool, strict=True) if each.strict and not all_strict else each.tool for each in declared)
    opening = leading_system(history.messages)
    conversation = Conversation(
        tuple(history.messages[len(opening) :]),
        tools,
        "\n\n".join(each.text for each in opening) or None,
        summary.tool_choice if tools else None,
        summary.parallel_tool_calls if tools else None,
        all_strict or None,
        summary.max_tokens,
    )
    notes = tuple(dict.fromkeys(history.notes))
    return ReadRequest(conversation, summary.model, summary.stream, notes, history.is_partial)


def read_messages(messages: Any) -> list[Message]:
    """Return a list of messages in any dialect as neutral messages."""
    history = History()
    history.read([], listed(messages))
    return history.messages


def listed(value: Any) -> list[Any]:
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


class History:
    """Collects neutral messages, and gives each result the call that it answers."""

    def __init__(self) -> None:
        self.messages: list[Message] = []
        self.tools: list[Any] = []  # declared among the messages
        self.notes: list[str] = []
        self.is_partial = False
        self._unanswered: list[Call] = []

    def read(self, system_prompts: list[Any], messages: list[Any]) -> None:
        for system in filter(None, system_prompts):
            self.add({"role": "system", "content": as_object(system).get("parts", system)})
        for message in messages:
            self.add(message)

    def lose(self, what: str) -> None:
        self.notes.append(f"Left out {what}.")
        self.is_partial = True

    def add(self, given: Any) -> None:
        message = given if isinstance(given, dict) else {"content": given}
        if message.get("type") == "additional_tools":
            self.tools += listed(message.get("tools"))
            return
        role = as_text(message.get("role"))
        role = _ROLES.get(role, role)
        is_bare_block = "role" not in message and message.keys().isdisjoint(("content", "parts"))
        if is_bare_block or message.get("type") in _REASONING_BLOCKS:
            blocks = [message]
        else:
            blocks = listed(message.get("parts", message.get("content")))
        if role == "tool" and "parts" not in message:
            call_id, name = message.get("tool_call_id"), message.get("tool_name") or message.get("name")
            self._add_result(call_id, name, message.get("content"))
            return
        parts: list[Part] = [Image(data_url("image/png", data)) for data in listed(message.get("images"))]
        calls = []
        for block in blocks:
            found = self._read_block(block)
            if isinstance(found, Call):
                calls.append(found)
            elif found:
                parts.append(found)
        for call in as_objects(message.get("tool_calls")):
            function = as_object(call.get("function", call))
            if custom := as_object(call.get("custom")):
                function = {"name": custom.get("name"), "arguments": {"input": custom.get("input")}}
            arguments = _first_field(function, "arguments", "args")
            calls.append(read_call(call.get("id"), function.get("name"), arguments))
        if function := as_object(message.get("function_call")):
            calls.append(read_call("", function.get("name"), function.get("arguments")))
        self._add_message(role, parts, calls)

    def _add_message(self, role: str, parts: list[Part], calls: list[Call]) -> None:
        text, other_parts = _text_and_parts(parts)
        if not (text or other_parts or calls):
            return
        if calls or role == "assistant":
            self._unanswered += calls
            last = self.messages[-1] if self.messages else None
            if isinstance(last, AssistantMessage) and (calls or last.calls):  # Responses has an item for each call
                self.messages.pop()
                text, calls = "\n".join(filter(None, (last.text, text))), [*last.calls, *calls]
            self.messages.append(AssistantMessage(text, tuple(calls)))
        elif role in ("system", "developer"):
            self.messages.append(SystemMessage(text, role="system" if role == "system" else "developer"))
        elif role in ("user", "tool"):
            self.messages.append(UserMessage(text, other_parts))
        else:
            self.lose(f"a message with the role {jsontext.brief(role, 40)}")

    def _add_result(self, call_id: Any, name: Any, content: Any, is_error: bool = False) -> None:
        # Gemini and Ollama have no ids, and some recorders hide them: the name or the order then decides.
        candidates = [call for call in self._unanswered if call_id and call.id == call_id]
        candidates += [call for call in self._unanswered if call.name == name]
        candidates += [call for call in self._unanswered if not (call_id and call.id)]
        if not candidates:
            self.lose("a result that answers no call")
            return
        self._unanswered.remove(candidates[0])
        if isinstance(content, list) and all(map(_is_content_block, content)):
            found = [self._read_block(block) for block in content]
            text, parts = _text_and_parts([part for part in found if isinstance(part, Text | Image)])
        else:
            text, parts = as_result_text(content), ()
        self.messages.append(ToolResult(candidates[0], text, is_error, parts))

    def _read_block(self, given: Any) -> Call | Part | None:
        """Return what a block holds. A result is added to the messages at once, and reasoning is dropped."""
        if not isinstance(given, dict):
            return Text(as_result_text(given))
        block = {key: value for key, value in camel_keys(given).items() if value is not None}
        kind = as_text(block.get("type"))
        if kind in _REASONING_BLOCKS or block.get("thought") or "reasoningContent" in block or "cachePoint" in block:
            return None
        if kind in _CALL_BLOCKS or "toolUse" in block or "functionCall" in block:
            call = camel_keys(block.get("toolUse", block.get("functionCall", block)))
            arguments = _first_field(call, "input", "arguments", "args")
            return read_call(call.get("callId") or call.get("toolUseId") or call.get("id"), call.get("name"), arguments)
        if kind in _RESULT_BLOCKS or "toolResult" in block:
            result = camel_keys(block.get("toolResult", block))
            content = _first_field(result, "content", "output", "response", "result")
            is_error = result.get("isError") is True or result.get("status") == "error"
            call_id = result.get("callId") or result.get("toolUseId") or result.get("id")
            self._add_result(call_id, result.get("name"), content, is_error)
            return None
        if response := as_object(block.get("functionResponse")):
            content = response.get("response")
            wrapper = next((key for key in ("output", "error") if list(as_object(content)) == [key]), None)
            content = as_object(content)[wrapper] if wrapper else content
            self._add_result(response.get("id"), response.get("name"), as_result_text(content), wrapper == "error")
            return None
        if "json" in block:
            return Text(jsontext.dump(block["json"]))
        text = block.get("text", block.get("refusal", block.get("content") if kind == "text" else None))
        if isinstance(text, str):
            return Text(text)
        if url := _image_url(block):
            return Image(url)
        if block.keys() - {"thoughtSignature"}:
            self.lose(f"content of the kind {jsontext.brief(kind or next(iter(block)), 40)}")
        return None


def _first_field(fields: dict[str, Any], *keys: str) -> Any:
    return next((fields[key] for key in keys if key in fields), None)


def read_call(call_id: Any, name: Any, arguments: Any) -> Call:
    value = parsed_if_json(arguments or {})
    if isinstance(value, dict):
        return Call(as_text(name), value, as_text(call_id))
    return Call(as_text(name), None, as_text(call_id), as_result_text(arguments))


def _is_content_block(value: Any) -> bool:
    """Return whether an item of a result is a block of content, and not the tool's own data."""
    block = as_object(value)
    if "type" not in block:
        return len(block) == 1 and next(iter(block)) in ("text", "json", "image", "document", "video")
    kinds = ("text", "input_text", "output_text", "image", "image_url", "input_image", "input_file", "document")
    return block["type"] in (*kinds, "search_result", "tool_reference")


def as_result_text(content: Any) -> str:
    if content is None:
        return ""
    return content if isinstance(content, str) else jsontext.dump(content)


def _text_and_parts(parts: list[Part]) -> tuple[str, tuple[Part, ...]]:
    """Return content that is all text as one text, and any other content as parts."""
    texts = [part.text for part in parts if isinstance(part, Text)]
    if len(texts) == len(parts):
        return "\n".join(filter(None, texts)), ()
    return "", tuple(part for part in parts if part != Text(""))


def _image_url(block: dict[str, Any]) -> str:
    if linked := block.get("imageUrl"):  # openai-chat, openai-responses
        return as_text(as_object(linked).get("url", linked))
    if block.get("type") == "image":  # anthropic
        source = as_object(block.get("source"))
        return as_text(source.get("url")) or data_url(source.get("media_type"), source.get("data"))
    if image := as_object(block.get("image")):  # bedrock
        return data_url(f"image/{image.get('format')}", as_object(image.get("source")).get("bytes"))
    if block.get("modality") == "image":  # OpenTelemetry
        return as_text(block.get("uri")) or data_url(block.get("mimeType"), block.get("content"))
    inline = camel_keys(block.get("inlineData"))  # gemini
    return data_url(inline.get("mimeType"), inline.get("data"))


def data_url(media_type: Any, data: Any) -> str:
    is_image = as_text(media_type).startswith("image/") and as_text(data)
    return f"data:{media_type};base64,{data}" if is_image else ""
