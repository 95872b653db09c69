"""What Bedrock's Converse refuses."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from toolconform.formats.jsonvalues import as_object, as_objects, as_text
from toolconform.serving.rules.rule import Body, Rule, rule_adder

RULES: list[Rule] = []
rule = rule_adder(RULES, "Bedrock", r"anthropic\.claude-|amazon\.nova-")

# The API checks these before it looks at the model. Any id with a vendor's prefix is in their scope.
_ANY_MODEL = r"[a-z]\.[a-z]"
_ID, _NAME = re.compile(r"[a-zA-Z0-9_.:-]+"), re.compile(r"[a-zA-Z0-9_-]+")
_LONGEST_NAME = 64  # and id


@rule("tontinton/maki#38", models=_ANY_MODEL)
def _id_pattern(body: Body) -> Iterator[str]:
    for outer, inner, block in _blocks(body):
        if use := as_object(block.get("toolUse")):
            place = f"messages.{outer + 1}.member.content.{inner + 1}.member.toolUse.toolUseId"
            yield from _violations(f"Value at '{place}'", as_text(use.get("toolUseId")), _ID)


@rule("BerriAI/litellm#19384", models=_ANY_MODEL)
def _tool_name(body: Body) -> Iterator[str]:
    for index, spec in _specs(body):
        name = as_text(spec.get("name"))
        yield from _violations(f"Value '{name}' at 'toolConfig.tools.{index + 1}.member.toolSpec.name'", name, _NAME)


@rule("BerriAI/litellm#19384", models=_ANY_MODEL)
def _empty_description(body: Body) -> Iterator[str]:
    for index, spec in _specs(body):
        if spec.get("description") == "":
            subject = f"Value '' at 'toolConfig.tools.{index + 1}.member.toolSpec.description'"
            yield _violation(subject, "have length greater than or equal to 1")


@rule("Portkey-AI/gateway#1124", models=_ANY_MODEL)
def _empty_tool_list(body: Body) -> Iterator[str]:
    if as_object(body.get("toolConfig")).get("tools") == []:
        yield _violation("Value at 'toolConfig.tools'", "have length greater than or equal to 1")


@rule("aaif-goose/goose#5064")
def _untyped_schema(body: Body) -> Iterator[str]:
    for index, spec in _specs(body):
        if as_object(as_object(spec.get("inputSchema")).get("json")).get("type") != "object":
            place = f"toolConfig.tools.{index}.toolSpec.inputSchema.json.type"
            yield f"The value at {place} must be one of the following: object."


@rule("langgenius/dify#17545")
def _missing_tools(body: Body) -> Iterator[str]:
    if not body.get("toolConfig") and any("toolUse" in block for _, _, block in _blocks(body)):
        yield "The toolConfig field must be defined when using toolUse and toolResult content blocks."


@rule("NousResearch/hermes-agent#55092", models=r"anthropic\.claude-")
def _blank_text(body: Body) -> Iterator[str]:
    for outer, inner, block in _blocks(body):
        if block.get("text") == "":
            yield (
                f"The text field in the ContentBlock object at messages.{outer}.content.{inner} is blank. "
                "Add text to the text field, and try again."
            )


@rule("anomalyco/opencode#41780")
def _call_without_result(body: Body) -> Iterator[str]:
    for index, (message, later) in enumerate(pairwise(as_objects(body.get("messages"))), start=1):
        answered = {*_ids("toolResult", message), *_ids("toolResult", later)}  # a tool that Bedrock ran has its result
        if missing := [call_id for call_id in _ids("toolUse", message) if call_id not in answered]:
            yield f"Expected toolResult blocks at messages.{index}.content for the following Ids: {', '.join(missing)}"


def _violations(subject: str, value: str, pattern: re.Pattern[str]) -> Iterator[str]:
    if not pattern.fullmatch(value):
        yield _violation(subject, f"satisfy regular expression pattern: {pattern.pattern}")
    if len(value) > _LONGEST_NAME:
        yield _violation(subject, f"have length less than or equal to {_LONGEST_NAME}")


def _violation(subject: str, constraint: str) -> str:
    return f"1 validation error detected: {subject} failed to satisfy constraint: Member must {constraint}"


def _specs(body: Body) -> Iterator[tuple[int, dict[str, Any]]]:
    for index, tool in enumerate(as_objects(as_object(body.get("toolConfig")).get("tools"))):
        if spec := as_object(tool.get("toolSpec")):
            yield index, spec


def _blocks(body: Body) -> Iterator[tuple[int, int, dict[str, Any]]]:
    for outer, message in enumerate(as_objects(body.get("messages"))):
        for inner, block in enumerate(as_objects(message.get("content"))):
            yield outer, inner, block


def _ids(kind: str, message: dict[str, Any]) -> list[str]:
    blocks = as_objects([block.get(kind) for block in as_objects(message.get("content"))])
    return [as_text(block.get("toolUseId")) for block in blocks]
