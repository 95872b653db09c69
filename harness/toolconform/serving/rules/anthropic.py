"""What Anthropic's Messages refuses."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Any

from toolconform.formats.jsonvalues import as_object, as_objects, as_text
from toolconform.serving.rules.rule import Body, Rule, rule_adder

RULES: list[Rule] = []
rule = rule_adder(RULES, "Anthropic", r"claude-")

_ID = re.compile(r"[a-zA-Z0-9_-]+")
_Blocks = list[tuple[str, dict[str, Any]]]  # each with its place, as errors name it


@rule("su-kaka/gcli2api#392")
def _missing_schema(body: Body) -> Iterator[str]:
    for place, tool in _own_tools(body):
        if "input_schema" not in tool:
            yield f"{place}: Field required"


@rule("Kilo-Org/kilocode#12238")
def _untyped_schema(body: Body) -> Iterator[str]:
    for place, tool in _own_tools(body):
        if "type" not in as_object(tool.get("input_schema")):
            yield f"{place}.type: Field required"


@rule("PCIRCLE-AI/claude-code-buddy#32")
def _top_level_union(body: Body) -> Iterator[str]:
    for place, tool in _own_tools(body):
        if as_object(tool.get("input_schema")).keys() & {"oneOf", "allOf", "anyOf"}:
            yield f"{place}: input_schema does not support oneOf, allOf, or anyOf at the top level"


@rule("vybestack/llxprt-code#964")
def _id_pattern(body: Body) -> Iterator[str]:
    for place, block in _blocks(body, "tool_use"):
        if not _ID.fullmatch(as_text(block.get("id"))):
            yield f"{place}.tool_use.id: String should match pattern '^{_ID.pattern}$'"


@rule("anthropics/claude-code#26542")
def _missing_signature(body: Body) -> Iterator[str]:
    for place, block in _blocks(body, "thinking"):
        if "signature" not in block:
            yield f"{place}.thinking.signature: Field required"


@rule("anthropics/claude-code#10627")
def _empty_signature(body: Body) -> Iterator[str]:
    """Only Anthropic can verify a signature, but an empty one is never valid."""
    for place, block in _blocks(body, "thinking"):
        if not block.get("signature"):
            yield f"{place}: Invalid `signature` in `thinking` block"


@rule("anthropics/claude-code#49171")
def _empty_text(body: Body) -> Iterator[str]:
    if any(block.get("text") == "" for _, block in _blocks(body, "text")):
        yield "messages: text content blocks must be non-empty"


@rule("anthropics/claude-code#18947")
def _result_without_call(body: Body) -> Iterator[str]:
    for earlier, turn in pairwise([[], *_turns(body)]):
        calls = {as_text(block.get("id")) for _, block in _of_type("tool_use", earlier)}
        for place, block in _of_type("tool_result", turn):
            if as_text(block.get("tool_use_id")) not in calls:
                yield (
                    f"{place}: unexpected `tool_use_id` found in `tool_result` blocks: {block.get('tool_use_id')}. "
                    "Each `tool_result` block must have a corresponding `tool_use` block in the previous message."
                )


@rule("anthropics/claude-code#8210")
def _call_without_result(body: Body) -> Iterator[str]:
    for turn, later in pairwise(_turns(body)):
        results = {as_text(block.get("tool_use_id")) for _, block in _of_type("tool_result", later)}
        for place, block in _of_type("tool_use", turn):
            if as_text(block.get("id")) not in results:
                yield (
                    f"{place.partition('.content')[0]}: `tool_use` ids were found without `tool_result` blocks "
                    f"immediately after: {block.get('id')}. Each `tool_use` block must have a corresponding "
                    "`tool_result` block in the next message."
                )


def _own_tools(body: Body) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield the tools that the client defines, each with the place of its schema."""
    for index, tool in enumerate(as_objects(body.get("tools"))):
        if tool.get("type") in (None, "custom"):
            yield f"tools.{index}.custom.input_schema", tool


def _turns(body: Body) -> list[_Blocks]:
    """Return the blocks of each turn. Anthropic takes consecutive messages of one role as one turn."""
    runs = groupby(enumerate(as_objects(body.get("messages"))), lambda numbered: numbered[1].get("role"))
    return [
        [
            (f"messages.{outer}.content.{inner}", block)
            for outer, message in run
            for inner, block in enumerate(as_objects(message.get("content")))
        ]
        for _, run in runs
    ]


def _blocks(body: Body, kind: str) -> _Blocks:
    return [found for turn in _turns(body) for found in _of_type(kind, turn)]


def _of_type(kind: str, blocks: _Blocks) -> _Blocks:
    return [(place, block) for place, block in blocks if block.get("type") == kind]
