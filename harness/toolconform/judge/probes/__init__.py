"""Probes: scenarios that test the server alone, however weak its model is. This is the table of their kinds."""

from toolconform.judge.probes import histories, images, isolation, messages, replies, sizes, tools
from toolconform.judge.probes.method import ProbeMethod
from toolconform.scenario.model import ProbeKind

PROBES: dict[ProbeKind, ProbeMethod] = {
    "accepted": messages.ACCEPTED,
    "system": messages.SYSTEM,
    "tool-result": messages.TOOL_RESULT,
    "messages": messages.MESSAGES,
    "tools": tools.TOOLS,
    "each-tool": tools.EACH_TOOL,
    "properties": tools.PROPERTIES,
    "schema": tools.SCHEMA,
    "history": histories.HISTORY,
    "calls": histories.CALLS,
    "reasoning": histories.REASONING,
    "result-order": histories.RESULT_ORDER,
    "item-reference": histories.ITEM_REFERENCE,
    "images": images.IMAGES,
    "long-prompt": sizes.LONG_PROMPT,
    "long-system": sizes.LONG_SYSTEM,
    "long-description": sizes.LONG_DESCRIPTION,
    "long-result": sizes.LONG_RESULT,
    "output-limit": sizes.OUTPUT_LIMIT,
    "parser": replies.PARSER,
    "overlap": isolation.OVERLAP,
    "call-ids": isolation.CALL_IDS,
    "token-limit": replies.TOKEN_LIMIT,
    "control": replies.TOOL_OPTION,
}
