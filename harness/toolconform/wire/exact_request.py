"""Reads a request as its vendor would, so that it can be compared with another.

`request_reading` saves what it can from any log. Here parts, reasoning, signatures and options are kept too, and
whatever is written in another dialect's way is not read, since the vendor would not read it either.
"""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from toolconform.core.conversation import (
    AssistantMessage,
    Call,
    Conversation,
    Image,
    Namespace,
    Part,
    SystemMessage,
    Text,
    Tool,
    ToolReference,
    ToolResult,
    UserMessage,
)
from toolconform.formats import jsontext
from toolconform.formats.jsonpaths import value_at
from toolconform.formats.jsonvalues import as_object, as_objects, as_text, parsed_if_json
from toolconform.wire.dialect import Dialect
from toolconform.wire.layout import tool_entries
from toolconform.wire.request import RequestSummary
from toolconform.wire.request_reading import History, as_result_text, data_url, listed, read_call
from toolconform.wire.spelling import camel_keys
from toolconform.wire.tool_declarations import from_gemini_schema

_OPTION_GROUPS = ("generationConfig", "inferenceConfig", "options", "additionalModelRequestFields")
_REASONING_OPTIONS = ("reasoningEffort", "reasoning", "thinking", "thinkingConfig", "think", "reasoningConfig")
_FORMAT_OPTIONS = ("responseFormat", "text", "outputConfig", "outputFormat")
_JSON_MODES = {"json_object", "application/json", "json"}
_SIGNATURE_KEYS = ("signature", "thoughtSignature", "encryptedContent", "redactedContent", "data")
_TOOL_SEARCH = "tool_search"


class ExactRequest(Struct, frozen=True):
    """All that a request says. The system prompt is among the conversation's messages."""

    dialect: Dialect
    conversation: Conversation  # an assistant's `signature` holds each opaque text of its turn, one on a line
    summary: RequestSummary
    options: dict[str, Any]  # by their names in no dialect, those that are set
    must_call: bool
    callable_tools: frozenset[str]  # those that the tool choice allows


def read_exactly(dialect: Dialect, path: str, body: dict[str, Any]) -> ExactRequest:
    """Return what a request body means to the dialect's vendor."""
    fields = camel_keys(body)
    summary = dialect.summarize(path, body)
    history = _ExactHistory(dialect)
    roles = (None, *dialect.roles.split())
    messages = [each for each in listed(fields.get(dialect.messages_field)) if as_object(each).get("role") in roles]
    history.read([fields.get(dialect.system_field)], messages)
    tools = tuple(_tools(body, summary))
    conversation = Conversation(tuple(history.messages), tools)
    must_call, allowed = _tool_choice(fields, summary)
    names = frozenset(tool.name for tool in tools if allowed is None or tool.name in allowed)
    return ExactRequest(dialect, conversation, summary, _options(fields), must_call, names)


def _tools(body: dict[str, Any], summary: RequestSummary) -> Iterator[Tool]:
    for entry in tool_entries(body):
        declared = value_at(body, entry.declaration)
        name, description = as_text(declared.get("name")), as_text(declared.get("description"))
        namespace = Namespace(entry.namespace) if entry.namespace else None
        is_deferred = declared.get("defer_loading") is True
        if entry.kind == _TOOL_SEARCH:
            yield Tool(_TOOL_SEARCH, description, entry.schema, kind="tool_search")
        elif entry.kind.startswith("web_search"):
            yield Tool("web_search", kind="web_search")
        elif entry.kind == "custom" and "input_schema" not in declared:
            yield Tool(name, description, kind="custom", namespace=namespace)
        elif name in summary.tools:
            schema, is_strict = as_object(summary.tools[name]), name in summary.strict_tools
            strict = is_strict or (False if declared.get("strict") is False else None)
            yield Tool(name, description, schema, strict=strict, deferred=is_deferred, namespace=namespace)


def _tool_choice(fields: dict[str, Any], summary: RequestSummary) -> tuple[bool, set[str] | None]:
    """Return whether the model must call a tool, and the tools to which it is limited, if it is."""
    choice = summary.tool_choice
    mode = choice.mode if choice else "auto"
    if choice and mode in ("named", "none"):
        return mode == "named", {choice.name}
    must_call = mode == "required"
    openai = as_object(fields.get("toolChoice"))
    if subset := as_objects(as_object(openai.get("allowed_tools", openai)).get("tools")):
        return must_call, {as_text(as_object(tool.get("function", tool)).get("name")) for tool in subset}
    gemini = camel_keys(camel_keys(fields.get("toolConfig")).get("functionCallingConfig"))
    return must_call, set(map(as_text, listed(gemini.get("allowedFunctionNames")))) or None


def _options(body: dict[str, Any]) -> dict[str, Any]:
    fields = dict(body)
    for group in _OPTION_GROUPS:
        fields |= camel_keys(body.get(group))
    reasoning = [fields[name] for name in _REASONING_OPTIONS if fields.get(name)]
    if "input" in body:  # Responses refuses the settings of other dialects, which some gateways pass on
        reasoning = [setting for setting in reasoning if as_object(setting).keys() & {"effort", "summary"}]
    options = {
        "temperature": fields.get("temperature"),
        "top_p": fields.get("topP"),
        "top_k": fields.get("topK"),
        "seed": fields.get("seed"),
        "frequency_penalty": fields.get("frequencyPenalty") or None,
        "presence_penalty": fields.get("presencePenalty") or None,
        "stop": listed(fields.get("stop") or fields.get("stopSequences")) or None,
        "reasoning": None if {"none", "disabled"} & {*jsontext.strings_in(reasoning)} else next(iter(reasoning), None),
        "output schema": _output_schema(fields),
    }
    return {name: value for name, value in options.items() if value is not None}


def _output_schema(fields: dict[str, Any]) -> Any:
    if gemini := as_object(fields.get("responseSchema")):
        return from_gemini_schema(gemini)
    formats = [fields.get(name) for name in _FORMAT_OPTIONS]
    nested = (value for path, value in jsontext.parts(formats) if path[-1:] == ("schema",))
    schema = fields.get("responseJsonSchema") or as_object(fields.get("format")) or next(nested, {})
    if schema and isinstance(schema, str):  # as Bedrock takes it
        return parsed_if_json(schema)
    modes = {*jsontext.strings_in([formats, fields.get("responseMimeType"), fields.get("format")])}
    return schema or ({"type": "object"} if modes & _JSON_MODES else None)


class _ExactHistory(History):
    def __init__(self, dialect: Dialect) -> None:
        super().__init__()
        self._block_types = dialect.block_types.split()
        self._reasoning: list[str] = []  # of the assistant's turn that is being read
        self._signatures: list[str] = []
        self._beside_result: list[Part] = []  # parts of the next result that stand outside its content

    def add(self, given: Any) -> None:
        message = as_object(given)
        self._reasoning += (as_text(message.get(key)) for key in ("reasoning_content", "reasoning", "thinking"))
        extras = [message.get("reasoning_details"), message.get("thinking_blocks")]
        extras += (call.get("extra_content") for call in as_objects(message.get("tool_calls")))
        self._signatures += jsontext.strings_in(extras)
        if message.get("role") == "tool":
            self._beside_result = [Image(data_url("image/png", data)) for data in listed(message.get("images"))]
        super().add(given)

    def _read_block(self, given: Any) -> Call | Part | None:
        block = camel_keys(given)
        kind = as_text(block.get("type"))
        if kind and kind not in self._block_types:
            return None
        if self._note_reasoning(block, kind):
            return None
        if kind in ("custom_tool_call", "tool_search_call"):
            arguments = {"input": block.get("input")} if "input" in block else block.get("arguments")
            return read_call(block.get("callId"), block.get("name", _TOOL_SEARCH), arguments)
        if kind in ("custom_tool_call_output", "tool_search_output"):
            self._beside_result = [ToolReference(as_text(tool.get("name"))) for tool in as_objects(block.get("tools"))]
            self._add_result(block.get("callId"), None, block.get("output"))
            return None
        if kind == "tool_reference":
            return ToolReference(as_text(block.get("toolName")))
        if response := as_object(block.get("functionResponse")):
            self._beside_result = list(filter(None, map(self._read_part, listed(response.get("parts")))))
            given = {"functionResponse": response | {"name": response.get("name") or "?"}}  # Gemini goes by the name
        return super()._read_block(given)

    def _read_part(self, given: Any) -> Part | None:
        found = self._read_block(given)
        return None if isinstance(found, Call) else found

    def _note_reasoning(self, block: dict[str, Any], kind: str) -> bool:
        """Keep a block's reasoning and signature, and return whether that is all that it holds."""
        bedrock = camel_keys(block.get("reasoningContent"))
        block = block | bedrock | as_object(bedrock.get("reasoningText"))
        self._signatures += (as_text(block.get(key)) for key in _SIGNATURE_KEYS)
        if not (bedrock or block.get("thought") or kind in ("thinking", "redacted_thinking", "reasoning")):
            return False
        pieces = [block, *as_objects(block.get("summary")), *as_objects(block.get("content"))]
        self._reasoning += (as_text(piece.get("thinking") or piece.get("text")) for piece in pieces)
        return True

    def _add_message(self, role: str, parts: list[Part], calls: list[Call]) -> None:
        content = tuple(part for part in parts if part != Text(""))
        reasoning, signatures = [*filter(None, self._reasoning)], [*filter(None, self._signatures)]
        self._reasoning, self._signatures = [], []
        if role == "assistant" or calls or reasoning or signatures:
            self._unanswered += calls
            # Responses has an item for each part of a turn.
            last = self.messages[-1] if self.messages else None
            if isinstance(last, AssistantMessage):
                self.messages.pop()
            else:
                last = AssistantMessage()
            turn = AssistantMessage(
                calls=(*last.calls, *calls),
                parts=(*last.parts, *content),
                reasoning="\n".join(dict.fromkeys(filter(None, (last.reasoning, *reasoning)))),
                signature="\n".join(filter(None, (last.signature, *signatures))),
            )
            self.messages.append(turn)
        elif content:
            self.messages.append((SystemMessage if role in ("system", "developer") else UserMessage)("", content))

    def _add_result(self, call_id: Any, name: Any, content: Any, is_error: bool = False) -> None:
        """Give the result its call: by id where both have one, or else by name and order. It may have none."""
        named = [call for call in self._unanswered if not name or call.name == name]
        call = next((call for call in named if not (call_id and call.id) or call.id == call_id), None)
        if call:
            self._unanswered.remove(call)
        parts: list[Part] = [Text(as_result_text(content))]
        if isinstance(content, list):
            parts = list(filter(None, map(self._read_part, content)))
        parts = [part for part in (*parts, *self._beside_result) if part != Text("")]
        self._beside_result = []
        self.messages.append(ToolResult(call or Call("", None, as_text(name or call_id)), "", is_error, tuple(parts)))
