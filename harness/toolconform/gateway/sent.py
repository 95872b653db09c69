"""Compares the request that was sent with the one that reached the upstream."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from toolconform.core.codes import Code, Severity
from toolconform.core.conversation import Tool, ToolResult
from toolconform.core.findings import Finding
from toolconform.formats import jsontext
from toolconform.formats.jsonvalues import as_object
from toolconform.gateway.additions import added_texts, added_tools
from toolconform.gateway.evidence import contrast, fault, unavoidable
from toolconform.gateway.far_side import SHARED_ID, FarSide, calls_in, role_of
from toolconform.gateway.schemas import SchemaChange, schema_changes
from toolconform.judge.prompt.delivery import Delivery, damage_finding
from toolconform.judge.prompt.parts import Part, description_part, message_parts, tool_part, visible_tools
from toolconform.wire.dialect import Dialect
from toolconform.wire.exact_request import ExactRequest

_SEED_AND_PENALTIES = ("seed", "frequency_penalty", "presence_penalty")
# What each dialect's vendor has no field for.
_NO_PLACE_FOR = {
    "openai-chat": {"top_k"},
    "openai-responses": {"top_k", "stop", *_SEED_AND_PENALTIES},
    "anthropic": {"a choice among some tools", *_SEED_AND_PENALTIES},
    "gemini": {"a ban on parallel calls", "a strict tool"},
    "bedrock": {"a ban on parallel calls", "a ban on calls", "a choice among some tools", *_SEED_AND_PENALTIES},
    "ollama": {
        *("a ban on parallel calls", "a strict tool", "a ban on calls"),
        *("a required call", "a named tool choice", "a choice among some tools"),
    },
}
# Vendors refuse these for some of their models, so a gateway may have good reason to drop or scale them.
_MODEL_DEPENDENT = ("temperature", "top_p", "top_k", "stop", "reasoning", "output schema", *_SEED_AND_PENALTIES)
_SHAPING = ("stop", "output schema")  # no model needs these added, and they change what it can reply
_NEUTRAL = 1  # the vendors' own temperature and top_p
_HINTS = ("default", "format")  # no value becomes right or wrong by them
_SMALLEST_MODEL_LIMIT = 4096  # an output limit above this may be lowered to the model's own
_PART_NAMES = {
    "call": "a call in the history",
    "reasoning": "reasoning in the history",
    "empty-result": "an empty result",
    "error-flag": "a result's error flag",
    "description": "a tool's description",
}


def request_faults(
    sent: ExactRequest, received: ExactRequest, *, has_written_history: bool, judges_defaults: bool
) -> list[Finding]:
    """Return each way in which `received` means something else than `sent`.

    Reasoning is compared only in a history that a scenario wrote. What the upstream wrote is for `delivered.py`.
    `judges_defaults` adds the options that every request has, so that one fault in them need not fail every case.
    """
    far_side = FarSide(sent.conversation, received.conversation)
    # A tool that may not be called need not be offered.
    tools = [tool for tool in visible_tools(sent.conversation) if tool.name in sent.callable_tools]
    parts = [part for part in message_parts(sent.conversation) if has_written_history or part.kind != "reasoning"]
    parts += (part for tool in tools for part in (tool_part(tool), description_part(tool)))
    additions = list(far_side.additions())
    if any(topic == SHARED_ID for topic, _, _ in additions):  # that is why results seem lost or swapped
        parts = [part for part in parts if part.path != "tool-result"]
    findings = []
    for part in parts:
        if (delivery := far_side.delivery(part)).is_damaged:
            findings.append(_part_finding(part, delivery, far_side, sent, received))
    if all(found.severity != "error" for found in findings):  # or else what is new may be a damaged part
        findings += added_texts(sent, received)
    findings += added_tools(sent, received)
    findings += (fault(Code.INPUT_ALTERED, topic, *contrast(*ends), path="history") for topic, *ends in additions)
    pairs = [(tool, far_side.tools[tool.name]) for tool in tools if tool.name in far_side.tools]
    for tool, arrived in pairs:
        findings += _schema_findings(tool, arrived)
        findings += _added_strictness(tool, arrived, sent, received)
    defaults = _changed_defaults(sent, received) if judges_defaults else ()
    for name, before, after in (*_changed_options(sent, received, pairs), *defaults):
        findings.append(_option_finding(name, before, after, received))
    return list({(found.topic, found.path): found for found in reversed(findings)}.values())[::-1]


def lacking_a_place(sent: ExactRequest, upstream: Dialect) -> list[Finding]:
    """Return a note for each thing in the request that the upstream's dialect cannot say at all."""
    asked = {*sent.options, _choice_name(sent)}
    if sent.summary.parallel_tool_calls is False:
        asked.add("a ban on parallel calls")
    if any(tool.strict for tool in sent.conversation.tools):
        asked.add("a strict tool")
    lacking = sorted(asked & _NO_PLACE_FOR[upstream.name])
    if not upstream.name.startswith("openai") and any(call.arguments is None for call in calls_in(sent.conversation)):
        lacking.append("arguments that are not JSON")
    return [unavoidable(what, upstream.name, path=what) for what in lacking]


def _part_finding(
    part: Part, delivery: Delivery, far_side: FarSide, sent: ExactRequest, received: ExactRequest
) -> Finding:
    evidence = tuple(delivery.evidence.split("\n"))
    what, upstream = _kind_of(part, sent), received.dialect
    if part.kind == "error-flag" and not upstream.has_error_flag:
        return unavoidable(what, upstream.name, *evidence, path=part.path)
    if part.kind == "reasoning" and upstream.signs_reasoning:
        return unavoidable("reasoning that its vendor did not sign", upstream.name, *evidence, path=part.path)
    if holder := far_side.misplaced(part):
        topic = (
            "a result answers another call than its own" if holder.call.name else "a result's id or name is no call's"
        )
        return fault(Code.RESULTS_SWAPPED, topic, *evidence, path=part.path)
    if delivery.is_minor:
        topic = "a result arrives encoded as JSON once more"
        return fault(Code.INPUT_ALTERED, topic, *evidence, severity="warning", path=part.path)
    is_in_result = part.kind == "image" and isinstance(sent.conversation.messages[part.place], ToolResult)
    # OpenAI's own Chat has neither reasoning nor images in results, though many servers that speak it do.
    is_extension = (part.kind == "reasoning" and upstream.name == "openai-chat") or (
        is_in_result and not sent.dialect.has_images_in_results
    )
    severity: Severity = "warning" if is_extension else "error"
    topic = f"{what} is {delivery.state}"
    path = "options.error flag" if part.kind == "error-flag" else part.path
    return replace(damage_finding(part, delivery), topic=topic, evidence=evidence, severity=severity, path=path)


def _kind_of(part: Part, sent: ExactRequest) -> str:
    """Name a part in words that hold for every request."""
    if part.kind == "tool":
        kinds = {"a tool in a namespace": part.tool.namespace, "a tool that a search found": part.tool.deferred}
        return next((name for name, is_so in kinds.items() if is_so), f"a {part.tool.kind} tool")
    if part.kind in _PART_NAMES:
        return _PART_NAMES[part.kind]
    role = role_of(sent.conversation.messages[part.place])
    holder = {"tool": "a result", "assistant": "an assistant's message"}.get(role, f"a {role} message")
    return f"an image in {holder}" if part.kind == "image" else f"the text of {holder}"


def _schema_findings(tool: Tool, arrived: Tool) -> Iterator[Finding]:
    if tool.kind != "function":
        return
    told = set()
    for change in schema_changes(tool.parameters or {}, arrived.parameters or {}):
        if (change.keyword, change.parameter) not in told:
            told.add((change.keyword, change.parameter))
            yield _schema_finding(tool, change)


def _added_strictness(tool: Tool, arrived: Tool, sent: ExactRequest, received: ExactRequest) -> Iterator[Finding]:
    """Yield a finding if a tool becomes strict, since OpenAI then demands each of its optional parameters."""
    schema = tool.parameters or {}
    has_optional = any(name not in (schema.get("required") or ()) for name in as_object(schema.get("properties")))
    if tool.strict or not has_optional or not received.dialect.name.startswith("openai"):
        return
    if arrived.strict:
        evidence = contrast({"strict": False}, {"strict": True})
        yield fault(
            Code.INPUT_ALTERED, "a tool with optional parameters becomes strict", *evidence, path="options.strict"
        )
    elif (
        arrived.strict is None and received.dialect.name == "openai-responses" and sent.dialect is not received.dialect
    ):
        topic = "a tool with optional parameters lacks strict: false, so Responses may make it strict"
        yield fault(
            Code.INPUT_ALTERED, topic, *contrast({"strict": False}, {}), severity="warning", path="options.strict"
        )


def _schema_finding(tool: Tool, change: SchemaChange) -> Finding:
    steps = (*change.location, change.keyword, *filter(None, [change.parameter]))
    path = f"{tool.name}#{'/'.join(map(str, steps))}"
    evidence = contrast(change.sent, change.received)
    if change.parameter and change.sent is None:
        found = fault(Code.INPUT_ALTERED, "schemas gain parameters", *evidence, path=path)
        return replace(found, message=f"{tool.name} gains the parameter {change.parameter}")
    if change.parameter:
        found = fault(Code.INPUT_DROPPED, "schemas lose parameters of some names", *evidence, path=path)
        return replace(found, message=f"the parameter {change.parameter} of {tool.name} is deleted")
    code, verb = (Code.INPUT_DROPPED, "lost") if change.received is None else (Code.INPUT_ALTERED, "altered")
    # Closing an object only forbids arguments that the tool never declared.
    is_closed = (change.keyword, change.sent, change.received) == ("additionalProperties", None, False)
    severity: Severity = "warning" if change.keyword in _HINTS or is_closed else "error"
    found = fault(code, f"schema keywords are {verb}", *evidence, severity=severity, path=path)
    return replace(found, message=f"{change.keyword} in the schema of {tool.name} is {verb}")


def _changed_options(
    sent: ExactRequest, received: ExactRequest, pairs: list[tuple[Tool, Tool]]
) -> Iterator[tuple[str, Any, Any]]:
    """Yield the name of each option that means something else, with its value at each end."""
    if pairs or not sent.callable_tools:
        yield from _changed_choice(sent, received, pairs)
    if sent.summary.parallel_tool_calls is False and received.summary.parallel_tool_calls is not False and pairs:
        yield "a ban on parallel calls", {"parallel_tool_calls": False}, None
    for tool, arrived in pairs:
        if tool.strict and not arrived.strict:
            yield "a strict tool", {tool.name: {"strict": True}}, None
    for name, value in sent.options.items():
        arrived_value = received.options.get(name)
        # A tool may stand for the schema of the output.
        has_stand_in = name == "output schema" and len(received.conversation.tools) > len(sent.conversation.tools)
        if not has_stand_in and (arrived_value is None or not _means_the_same(name, value, arrived_value)):
            yield name, value, arrived_value


def _changed_defaults(sent: ExactRequest, received: ExactRequest) -> Iterator[tuple[str, Any, Any]]:
    if received.summary.parallel_tool_calls is False and sent.summary.parallel_tool_calls is not False:
        yield "the freedom to call in parallel", {"parallel_tool_calls": True}, {"parallel_tool_calls": False}
    limit, arrived_limit = sent.summary.max_tokens, received.summary.max_tokens
    if limit and not _is_fair_limit(limit, arrived_limit, received):
        yield "the output limit", limit, arrived_limit
    for name, value in received.options.items():
        if name not in sent.options and value != _NEUTRAL:
            yield name, None, value


def _changed_choice(
    sent: ExactRequest, received: ExactRequest, pairs: list[tuple[Tool, Tool]]
) -> Iterator[tuple[str, Any, Any]]:
    """Compare what the model must and may call, however each dialect says that."""
    is_limited = len(sent.callable_tools) < len(sent.conversation.tools)
    wanted = frozenset(arrived.name for _, arrived in pairs)
    allowed = received.callable_tools if is_limited else received.callable_tools & wanted
    if (sent.must_call, wanted) == (received.must_call, allowed) or not sent.conversation.tools:
        return
    ends = [{"must call": each.must_call, "may call": sorted(each.callable_tools)} for each in (sent, received)]
    yield _choice_name(sent), ends[0], ends[1]


def _choice_name(sent: ExactRequest) -> str:
    if len(sent.callable_tools) == len({tool.name for tool in sent.conversation.tools}):
        return "a required call" if sent.must_call else "a free tool choice"
    return {0: "a ban on calls", 1: "a named tool choice"}.get(len(sent.callable_tools), "a choice among some tools")


def _means_the_same(option: str, sent: Any, received: Any) -> bool:
    if option == "output schema":
        return not schema_changes(as_object(sent), as_object(received))
    if option == "reasoning":  # each dialect has its own scale, so only named efforts can be compared
        efforts = [{*jsontext.strings_in(each)} & {"low", "medium", "high"} for each in (sent, received)]
        return not all(efforts) or efforts[0] == efforts[1]
    if {type(sent), type(received)} <= {int, float}:  # a 32-bit float loses a little
        return bool(abs(sent - received) < 1e-6)
    return bool(sent == received)


def _is_fair_limit(limit: int, arrived: int | None, received: ExactRequest) -> bool:
    if arrived is None:
        return False
    if arrived < limit:
        return arrived >= _SMALLEST_MODEL_LIMIT
    # A budget for reasoning may come on top.
    return arrived <= max(limit, received.dialect.min_max_tokens) or "reasoning" in received.options


def _option_finding(name: str, sent: Any, arrived: Any, received: ExactRequest) -> Finding:
    evidence = contrast(sent, arrived)
    if sent is not None and name in _NO_PLACE_FOR[received.dialect.name]:
        return unavoidable(name, received.dialect.name, *evidence, path=f"options.{name}")
    code, verb = (Code.INPUT_DROPPED, "lost") if arrived is None else (Code.INPUT_ALTERED, "altered")
    if name in _MODEL_DEPENDENT:
        severity: Severity = "error" if sent is None and name in _SHAPING else "warning"
        topic = f"the option {name} is {'added' if sent is None else verb}"
        return fault(code, topic, *evidence, severity=severity, path=f"options.{name}")
    return fault(code, f"{name} is {verb}", *evidence, path=f"options.{name}")
