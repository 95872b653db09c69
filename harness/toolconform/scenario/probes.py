"""Reads a probe, and makes sure that the scenario gives it something to test."""

from toolconform.core.conversation import Conversation, Tool, ToolResult
from toolconform.core.errors import did_you_mean
from toolconform.scenario.model import Probe, ProbeKind
from toolconform.scenario.node import Node
from toolconform.scenario.subschemas import subschemas


def read_probe(probe: Node, opening: Conversation, about: Tool | None) -> Probe:
    options = probe.value if isinstance(probe.value, dict) else {"kind": probe.value}
    kind: ProbeKind = options["kind"]
    for option, owner in (("keywords", "schema"), ("style", "history")):
        if option in options and kind != owner:
            raise probe.error(f"only a {owner} probe takes '{option}'", option)
    if need := _unmet_need(kind, opening):
        raise probe.error(f"a {kind} probe needs {need}")
    keywords = tuple(options.get("keywords", ()))
    if keywords:
        present = {
            keyword
            for tool in ((about,) if about else opening.tools)
            for _, node in subschemas(tool.parameters)
            for keyword, value in node.items()
            if keyword != "type" or isinstance(value, list)
        }
        for index, keyword in enumerate(keywords):
            if keyword not in present:
                what = "type array" if keyword == "type" else f"keyword '{keyword}'"
                where = f"the schema of '{about.name}'" if about else "any tool's schema"
                raise probe.error(f"there is no {what} in {where}.{did_you_mean(keyword, present)}", "keywords", index)
    return Probe(kind, keywords)


def _unmet_need(kind: ProbeKind, opening: Conversation) -> str | None:
    match kind:
        case "tools" | "schema" | "token-limit" if not opening.tools:
            return "tools"
        case "system" if opening.system is None:
            return "'system'"
        case "tool-result" | "history" if not isinstance(opening.messages[-1], ToolResult):
            return "a history that ends in a call with its result"
        case "token-limit" if opening.max_tokens is None:
            return "'max_tokens'"
        case "control":
            forced = opening.tool_choice is not None and opening.tool_choice.mode != "auto"
            if not (forced or opening.parallel_tool_calls is False or opening.strict):
                return "a 'tool_choice' other than auto, 'parallel_tool_calls: false' or 'strict: true'"
    return None
