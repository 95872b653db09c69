"""Probes: scenarios that test the server alone, however weak its model is. This is the table of their kinds."""

from toolconform.judge.probes import arrival, histories, images, isolation, pairs, replies, sizes, turns
from toolconform.judge.probes.method import ProbeMethod
from toolconform.scenario.model import ProbeKind

PROBES: dict[ProbeKind, ProbeMethod] = {
    "accepted": arrival.ACCEPTED,
    "system": arrival.SYSTEM,
    "tool-result": arrival.TOOL_RESULT,
    "messages": arrival.MESSAGES,
    "tools": arrival.TOOLS,
    "each-tool": arrival.EACH_TOOL,
    "properties": arrival.PROPERTIES,
    "schema": arrival.SCHEMA,
    "history": histories.HISTORY,
    "calls": arrival.CALLS,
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
    "turn": turns.TURN,
    "overlap": isolation.OVERLAP,
    "call-ids": isolation.CALL_IDS,
    "token-limit": replies.TOKEN_LIMIT,
    "control": replies.TOOL_OPTION,
    "features": pairs.FEATURES,
}
