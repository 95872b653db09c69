"""Compares the request that was sent with the one that reached the upstream: its tools, options and added words."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from toolconform.core.codes import Code, Severity
from toolconform.core.conversation import Conversation, Tool, ToolResult
from toolconform.core.findings import Finding
from toolconform.formats import jsontext
from toolconform.formats.jsonpaths import value_at
from toolconform.formats.jsonvalues import as_object
from toolconform.gateway.evidence import altered, contrast, damaged, fault, unavoidable
from toolconform.gateway.far_side import FarSide, calls_in, role_of, text_in
from toolconform.gateway.schemas import schema_changes
from toolconform.judge.prompt.parts import description_part, tool_part, visible_tools
from toolconform.wire.dialect import Dialect
from toolconform.wire.exact_request import ExactRequest

_NO_PARALLEL, _STRICT, _NO_CALLS = "a ban on parallel calls", "a strict tool", "a ban on calls"
_REQUIRED, _NAMED, _SOME = "a required call", "a named tool choice", "a choice among some tools"
_CLAUDES_BAN = ("additionalModelRequestFields", "tool_choice", "disable_parallel_tool_use")  # which Bedrock passes on
_SEED_AND_PENALTIES = ("seed", "frequency_penalty", "presence_penalty")
# What each dialect's vendor has no field for.
_NO_PLACE_FOR = {
    "openai-chat": {"top_k"},
    "openai-responses": {"top_k", "stop", *_SEED_AND_PENALTIES},
    "anthropic": {_SOME, *_SEED_AND_PENALTIES},
    "gemini": {_NO_PARALLEL, _STRICT},
    "bedrock": {_NO_PARALLEL, _NO_CALLS, _SOME, *_SEED_AND_PENALTIES},
    "ollama": {_NO_PARALLEL, _STRICT, _NO_CALLS, _REQUIRED, _NAMED, _SOME},
}
# Vendors refuse these for some of their models, so a gateway may have good reason to drop or scale them.
_MODEL_DEPENDENT = ("temperature", "top_p", "top_k", "stop", "reasoning", "output schema", *_SEED_AND_PENALTIES)
_SHAPING = ("stop", "output schema")  # no model needs these added, and they change what it can reply
_NEUTRAL = 1  # the vendors' own temperature and top_p
_HINTS = ("default", "format")  # no value becomes right or wrong by them
_SMALLEST_MODEL_LIMIT = 4096  # an output limit above this may be lowered to the model's own
_FEWEST_WORDS = 4  # fewer added words are a label, or fill a turn that the upstream's dialect needs
_DESCRIPTION = "a tool's description"

_Changes = Iterator[tuple[str, Any, Any]]  # each option that means something else, with its value at each end


def request_faults(far_side: FarSide, *, has_written_history: bool, judges_defaults: bool) -> list[Finding]:
    """Return each way in which the request that arrived means something else than the one that was sent.

    Reasoning is compared only in a history that a scenario wrote. What the upstream wrote is for `delivered.py`.
    `judges_defaults` adds the options that every request has, so that one fault in them need not fail every case.
    """
    sent, received = far_side.sent, far_side.received
    # A tool that may not be called need not be offered.
    tools = [tool for tool in visible_tools(sent.conversation) if tool.name in sent.callable_tools]
    pairs = [(tool, far_side.tools[tool.name]) for tool in tools if tool.name in far_side.tools]
    findings = [*far_side.losses(with_reasoning=has_written_history), *_lost_tools(tools, far_side)]
    if all(found.severity != "error" for found in findings):  # or else what is new may be a damaged part
        findings += _added_texts(sent, received)
    findings += _added_tools(sent, received)
    findings += far_side.history_faults()
    for tool, arrived in pairs:
        findings += _schema_findings(tool, arrived)
        findings += _added_strictness(tool, arrived, far_side)
    defaults = _changed_defaults(sent, received) if judges_defaults else ()
    for name, before, after in (*_changed_options(sent, received, pairs), *defaults):
        findings.append(_option_finding(name, before, after, far_side))
    return list({(found.topic, found.path): found for found in reversed(findings)}.values())[::-1]


def lacking_a_place(sent: ExactRequest, upstream: Dialect) -> list[Finding]:
    """Return a note for each thing in the request that the upstream's dialect cannot say at all."""
    asked = {*sent.options, _choice_name(sent)}
    if sent.summary.parallel_tool_calls is False:
        asked.add(_NO_PARALLEL)
    if any(tool.strict for tool in sent.conversation.tools):
        asked.add(_STRICT)
    lacking = sorted(asked & _NO_PLACE_FOR[upstream.name])
    if not upstream.name.startswith("openai") and any(call.arguments is None for call in calls_in(sent.conversation)):
        lacking.append("arguments that are not JSON")
    return [unavoidable(what, upstream, path=what) for what in lacking]


def _lost_tools(tools: list[Tool], far_side: FarSide) -> Iterator[Finding]:
    for tool in tools:
        arrived = far_side.tools.get(tool.name)
        if arrived is None:
            kinds = {"a tool in a namespace": tool.namespace, "a tool that a search found": tool.deferred}
            what = next((name for name, is_so in kinds.items() if is_so), f"a {tool.kind} tool")
            ends = far_side.sent.conversation, far_side.received.conversation
            ours, theirs = ([f"{each.kind} {each.name}" for each in end.tools] for end in ends)
            yield damaged(tool_part(tool), what, ours, theirs, is_lost=True)
        elif tool.description.strip() not in arrived.description:
            yield damaged(description_part(tool), _DESCRIPTION, tool.description, arrived.description or None)


def _added_tools(sent: ExactRequest, received: ExactRequest) -> Iterator[Finding]:
    ours, theirs = ([tool.name for tool in each.conversation.tools] for each in (sent, received))
    # A tool may stand for the schema of the output, and Bedrock refuses a history of calls with no tool at all.
    may_add_one = "output schema" in sent.options or bool(calls_in(sent.conversation) and not ours)
    if len(theirs) > len(ours) + may_add_one:
        yield altered("the request gains a tool", ours, theirs, path="added-tool")


def _added_texts(sent: ExactRequest, received: ExactRequest) -> Iterator[Finding]:
    """Yield each message and description that says more than all the texts of the request do.

    A gateway may have to explain a part that it moves, or an option that it imitates. A plain question has neither.
    """
    roles = [role_of(each) for each in sent.conversation.messages]
    is_plain = set(roles[:-1]) <= {"system"} and not sent.must_call and "output schema" not in sent.options
    ours = _texts(sent.conversation)
    for holder, text in _texts(received.conversation):
        if (holder, text) in ours:
            continue
        rest = text
        for known in sorted(map(str.strip, jsontext.strings_in(sent.summary.body)), key=len, reverse=True):
            rest = rest.replace(known, "") if len(known) > 1 else rest
        if len(re.findall(r"[^\W\d]{2,}", rest)) >= _FEWEST_WORDS:
            original = next((each for at, each in ours if at == holder and each in text), None)
            severity: Severity = "error" if is_plain and holder != _DESCRIPTION else "warning"
            yield altered(f"{holder} gains words", original, text, severity=severity, path="added-text")


def _texts(conversation: Conversation) -> list[tuple[str, str]]:
    messages = [each for each in conversation.messages if not isinstance(each, ToolResult)]
    texts = [(f"the {role_of(each)} text", text_in(each)) for each in messages]
    return texts + [(_DESCRIPTION, tool.description) for tool in conversation.tools]


def _schema_findings(tool: Tool, arrived: Tool) -> Iterator[Finding]:
    """Yield one finding for each keyword that has changed, and for each parameter that is gone or new."""
    changes = schema_changes(tool.parameters or {}, arrived.parameters or {}) if tool.kind == "function" else []
    told = set()
    for location, keyword, sent, received, parameter in changes:
        if (keyword, parameter) in told:
            continue
        told.add((keyword, parameter))
        code, verb = _outcome(received)
        topic, message = f"schema keywords are {verb}", f"{keyword} in the schema of {tool.name} is {verb}"
        if parameter and sent is None:
            topic, message = "schemas gain parameters", f"{tool.name} gains the parameter {parameter}"
        elif parameter:
            topic = "schemas lose parameters of some names"
            message = f"the parameter {parameter} of {tool.name} is deleted"
        # Closing an object only forbids arguments that the tool never declared.
        is_closed = (keyword, sent, received) == ("additionalProperties", None, False)
        severity: Severity = "warning" if keyword in _HINTS or is_closed else "error"
        pointer = "/".join(map(str, (*location, keyword, *filter(None, [parameter]))))
        found = fault(code, topic, *contrast(sent, received), severity=severity, path=f"{tool.name}#{pointer}")
        yield replace(found, message=message)


def _added_strictness(tool: Tool, arrived: Tool, far_side: FarSide) -> Iterator[Finding]:
    """Yield a finding if a tool becomes strict, since OpenAI then demands each of its optional parameters."""
    schema, upstream, what = tool.parameters or {}, far_side.upstream, "a tool with optional parameters"
    has_optional = any(name not in (schema.get("required") or ()) for name in as_object(schema.get("properties")))
    if tool.strict or not has_optional or not upstream.name.startswith("openai"):
        return
    if arrived.strict:
        yield altered(f"{what} becomes strict", {"strict": False}, {"strict": True}, path="options.strict")
    elif arrived.strict is None and upstream.name == "openai-responses" and far_side.client is not upstream:
        topic = f"{what} lacks strict: false, so Responses may make it strict"
        yield altered(topic, {"strict": False}, {}, severity="warning", path="options.strict")


def _changed_options(sent: ExactRequest, received: ExactRequest, pairs: list[tuple[Tool, Tool]]) -> _Changes:
    # What the model must and may call is compared, however each dialect says that.
    is_limited = len(sent.callable_tools) < len(sent.conversation.tools)
    wanted = frozenset(arrived.name for _, arrived in pairs)
    allowed = received.callable_tools if is_limited else received.callable_tools & wanted
    has_choice = pairs or (sent.conversation.tools and not sent.callable_tools)
    if has_choice and (sent.must_call, wanted) != (received.must_call, allowed):
        ours, theirs = (
            {"must call": end.must_call, "may call": sorted(end.callable_tools)} for end in (sent, received)
        )
        yield _choice_name(sent), ours, theirs
    is_banned = received.summary.parallel_tool_calls is False or value_at(received.summary.body, _CLAUDES_BAN) is True
    if sent.summary.parallel_tool_calls is False and not is_banned and pairs:
        yield _NO_PARALLEL, {"parallel_tool_calls": False}, None
    for tool, arrived in pairs:
        if tool.strict and not arrived.strict:
            yield _STRICT, {tool.name: {"strict": True}}, None
    for name, value in sent.options.items():
        arrived_value = received.options.get(name)
        is_in_tool = name == "output schema" and len(received.conversation.tools) > len(sent.conversation.tools)
        if not is_in_tool and (arrived_value is None or not _means_the_same(name, value, arrived_value)):
            yield name, value, arrived_value


def _changed_defaults(sent: ExactRequest, received: ExactRequest) -> _Changes:
    if received.summary.parallel_tool_calls is False and sent.summary.parallel_tool_calls is not False:
        yield "the freedom to call in parallel", {"parallel_tool_calls": True}, {"parallel_tool_calls": False}
    limit, arrived_limit = sent.summary.max_tokens, received.summary.max_tokens
    if limit and not _is_fair_limit(limit, arrived_limit, received):
        yield "the output limit", limit, arrived_limit
    for name, value in received.options.items():
        if name not in sent.options and value != _NEUTRAL:
            yield name, None, value


def _choice_name(sent: ExactRequest) -> str:
    if len(sent.callable_tools) == len({tool.name for tool in sent.conversation.tools}):
        return _REQUIRED if sent.must_call else "a free tool choice"
    return {0: _NO_CALLS, 1: _NAMED}.get(len(sent.callable_tools), _SOME)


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


def _option_finding(name: str, sent: Any, arrived: Any, far_side: FarSide) -> Finding:
    evidence, path, upstream = contrast(sent, arrived), f"options.{name}", far_side.upstream
    if sent is not None and name in _NO_PLACE_FOR[upstream.name]:
        return unavoidable(name, upstream, *evidence, path=path)
    code, verb = _outcome(arrived)
    # Claude refuses the pair: "Thinking may not be enabled when tool_choice forces tool use."
    reasons = "reasoning" in far_side.sent.options and "reasoning" in far_side.received.options
    is_freed = name in (_REQUIRED, _NAMED) and far_side.received.callable_tools and not far_side.received.must_call
    if is_freed and reasons and upstream.name in ("anthropic", "bedrock"):
        return fault(code, f"{name} gives way, as Claude demands", *evidence, severity="warning", path=path)
    if name not in _MODEL_DEPENDENT:
        return fault(code, f"{name} is {verb}", *evidence, path=path)
    severity: Severity = "error" if sent is None and name in _SHAPING else "warning"
    topic = f"the option {name} is {'added' if sent is None else verb}"
    return fault(code, topic, *evidence, severity=severity, path=path)


def _outcome(received: Any) -> tuple[Code, str]:
    return (Code.INPUT_DROPPED, "lost") if received is None else (Code.INPUT_ALTERED, "altered")
