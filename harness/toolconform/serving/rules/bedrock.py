"""What Bedrock's Converse refuses."""

import re
from itertools import pairwise
from typing import Any

from toolconform.formats.jsonpaths import value_at
from toolconform.formats.jsonvalues import as_object, as_objects, as_text
from toolconform.serving.rules.anthropic import FORCED_THINKING
from toolconform.serving.rules.rule import Breaches, rules_of

_SOURCES = {
    "id-pattern": "tontinton/maki#38",
    "tool-name": "BerriAI/litellm#19384",
    "empty-description": "BerriAI/litellm#19384",
    "empty-tool-list": "Portkey-AI/gateway#1124",
    "untyped-schema": "aaif-goose/goose#5064",
    "missing-tools": "langgenius/dify#17545",
    "blank-text": "NousResearch/hermes-agent#55092",
    "call-without-result": "anomalyco/opencode#41780",
    "forced-thinking": "can1357/oh-my-pi#341",
}
# The API checks these before it looks at the model. Any id with a vendor's prefix is in their scope.
_ANY_MODEL = dict.fromkeys(("id-pattern", "tool-name", "empty-description", "empty-tool-list"), r"[a-z]\.[a-z]")
_CLAUDE = r"anthropic\.claude-"
_ONLY_CLAUDE = dict.fromkeys(("blank-text", "forced-thinking"), _CLAUDE)
RULES = rules_of("Bedrock", _SOURCES, rf"{_CLAUDE}|amazon\.nova-", _ANY_MODEL | _ONLY_CLAUDE)

_ID, _NAME = re.compile(r"[a-zA-Z0-9_.:-]+"), re.compile(r"[a-zA-Z0-9_-]+")
_LONGEST_NAME = 64  # and id
_VIOLATION = "1 validation error detected: {} failed to satisfy constraint: Member must {}"
_NOT_EMPTY = "have length greater than or equal to 1"
_NO_TOOLS = "The toolConfig field must be defined when using toolUse and toolResult content blocks."
_BLANK = "The text field in the ContentBlock object at {} is blank. Add text to the text field, and try again."
_NO_RESULT = "Expected toolResult blocks at messages.{}.content for the following Ids: {}"


def breaches(body: dict[str, Any]) -> Breaches:
    tools, messages = value_at(body, ("toolConfig", "tools")), as_objects(body.get("messages"))
    is_forced = as_object(value_at(body, ("toolConfig", "toolChoice"))).keys() & {"any", "tool"}
    if is_forced and value_at(body, ("additionalModelRequestFields", "thinking", "type")) == "enabled":
        yield "forced-thinking", f"The model returned the following errors: {FORCED_THINKING}"
    if tools == []:
        yield "empty-tool-list", _VIOLATION.format("Value at 'toolConfig.tools'", _NOT_EMPTY)
    for index, tool in enumerate(as_objects(tools)):
        if spec := as_object(tool.get("toolSpec")):
            yield from _in_tool(index, spec)
    for outer, message in enumerate(messages):
        for inner, block in enumerate(as_objects(message.get("content"))):
            if use := as_object(block.get("toolUse")):
                subject = f"Value at 'messages.{outer + 1}.member.content.{inner + 1}.member.toolUse.toolUseId'"
                yield from _in_identifier("id-pattern", subject, as_text(use.get("toolUseId")), _ID)
            if "toolUse" in block and not body.get("toolConfig"):
                yield "missing-tools", _NO_TOOLS
            if block.get("text") == "":
                yield "blank-text", _BLANK.format(f"messages.{outer}.content.{inner}")
    for index, (message, later) in enumerate(pairwise(messages), start=1):
        answered = {*_ids("toolResult", message), *_ids("toolResult", later)}  # a tool that Bedrock ran has its result
        if missing := [call_id for call_id in _ids("toolUse", message) if call_id not in answered]:
            yield "call-without-result", _NO_RESULT.format(index, ", ".join(missing))


def _in_tool(index: int, spec: dict[str, Any]) -> Breaches:
    name, member = as_text(spec.get("name")), f"toolConfig.tools.{index + 1}.member.toolSpec"
    yield from _in_identifier("tool-name", f"Value '{name}' at '{member}.name'", name, _NAME)
    if spec.get("description") == "":
        yield "empty-description", _VIOLATION.format(f"Value '' at '{member}.description'", _NOT_EMPTY)
    if value_at(spec, ("inputSchema", "json", "type")) != "object":
        place = f"toolConfig.tools.{index}.toolSpec.inputSchema.json.type"
        yield "untyped-schema", f"The value at {place} must be one of the following: object."


def _in_identifier(rule: str, subject: str, value: str, pattern: re.Pattern[str]) -> Breaches:
    if not pattern.fullmatch(value):
        yield rule, _VIOLATION.format(subject, f"satisfy regular expression pattern: {pattern.pattern}")
    if len(value) > _LONGEST_NAME:
        yield rule, _VIOLATION.format(subject, f"have length less than or equal to {_LONGEST_NAME}")


def _ids(kind: str, message: dict[str, Any]) -> list[str]:
    blocks = as_objects([block.get(kind) for block in as_objects(message.get("content"))])
    return [as_text(block.get("toolUseId")) for block in blocks]
